"""Running the install scripts of Debian packages whose files are in place. Runs in the image.

Where the outcome depends on how dpkg unpacks, as when two packages hold one path, dpkg unpacks those packages itself.
"""

import os
import re
import shutil
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from ..v1.debian import SCRIPT_VARIABLES, stages
from ..v1.finish import _dependencies_first
from ..v1.plan import PlanPackage
from ..v1.stable import keeping_setgid_folders, stabilise
from .base import settle_accounts
from .debs import Note
from .dpkg import STAND_INS, dpkg, info, read_note, register, run_preinst, watched_paths
from .files import package_file, put
from .left_out import FOR_A_SCREEN
from .plan import ADDED, BASE, BuildPlan, debian_layers

_NO_SERVICES = "/usr/sbin/policy-rc.d"
_STEERS_UNPACKING = re.compile(r"dpkg-(divert|statoverride)")
_OF_JAVA = ("java-runtime", *(f"java{version}-runtime" for version in range(2, 18)))


def configure(plan: BuildPlan, number: int, packages: str) -> None:
    """Install the Debian packages of one round."""
    new, old, upgrades = _round(plan, number)
    put(_NO_SERVICES, "#!/bin/sh\nexit 101\n", 0o755)
    with keeping_setgid_folders():
        if number == BASE:
            _bootstrap(list(new))
        else:
            put(f"{STAND_INS}/py3compile", "#!/bin/sh\n", 0o755)  # the layers hold the bytecode
            if number == ADDED:
                _touch_folders(new)
            _install(new, old, upgrades, packages)
    os.unlink(_NO_SERVICES)
    stabilise(SCRIPT_VARIABLES)


def runs_no_script(plan: BuildPlan, number: int) -> bool:
    """Whether installing the round only tells dpkg's database of its packages."""
    new, old, upgrades = _round(plan, number)
    if upgrades:
        return False
    notes = {name: read_note(name) for name in old | new}
    streamed = {name: notes[name] for name in new}
    has_scripts = any(info(note, kind) for note in streamed.values() for kind in ("preinst", "postinst", "triggers"))
    return not (has_scripts or watched_paths(list(streamed.values())) or _shared_paths(notes, streamed))


def _round(plan: BuildPlan, number: int) -> tuple[dict[str, PlanPackage], dict[str, PlanPackage], set[str]]:
    """Its packages, those of earlier rounds, and the names of the base's packages that it replaces."""
    layers = debian_layers(plan, number)
    new = {each["name"]: each for layer in layers for each in layer["packages"]}
    old = {each["name"]: each for n in range(number) for layer in debian_layers(plan, n) for each in layer["packages"]}
    return new, old, {name for layer in layers for name in layer["upgrades"]}


def _bootstrap(names: list[str]) -> None:
    first = ["base-passwd", "base-files", "gawk", "libc-bin"]  # other scripts count on these without saying so
    for batch, action in (
        (first, ["--force-depends", "--configure", *first]),
        ([name for name in names if name not in first], ["--configure", "--pending"]),
    ):
        notes = list(map(read_note, batch))
        for note in notes:
            run_preinst(note)
        register(notes)
        dpkg(*action)
    settle_accounts()


def _touch_folders(names: Iterable[str]) -> None:
    """As unpacking would. The caches that earlier scripts made, such as that of fonts, go by a folder's time."""
    for folder in filter(os.path.isdir, {folder for name in names for folder in read_note(name)["folders"]}):
        os.utime(folder)


def _install(new: dict[str, PlanPackage], old: dict[str, PlanPackage], upgrades: set[str], packages: str) -> None:
    known = old | new
    notes = {name: read_note(name) for name in known}
    streamed = {name: notes[name] for name in new if name not in upgrades}
    shared = _shared_paths(notes, streamed)
    by_dpkg = upgrades | {name for names in shared.values() for name in names}
    by_dpkg |= {name for name, note in streamed.items() if _STEERS_UNPACKING.search(info(note, "preinst"))}
    files = {name: package_file(known[name], packages) for name in by_dpkg}
    _clear(sorted(shared), [streamed[name] for name in sorted(by_dpkg & streamed.keys())], [notes[n] for n in old])
    absent = [name for name in FOR_A_SCREEN if name not in known]
    ignored = [f"--ignore-depends={name}" for name in (*absent, *_OF_JAVA * ("openjdk-17-jre" in absent))]
    if again := sorted(by_dpkg - new.keys()):
        dpkg(*ignored, "--install", *(files[name] for name in again))
    for stage in stages(list(new.values())):
        order = _dependencies_first({each["name"]: each for each in stage})
        in_place = [name for name in order if name not in by_dpkg and run_preinst(notes[name])]
        register([notes[name] for name in in_place])
        if others := [name for name in order if name not in in_place]:
            dpkg(*ignored, "--unpack", *(files.get(name) or package_file(new[name], packages) for name in others))
        dpkg(*ignored, "--configure", "--pending")


def _shared_paths(notes: Mapping[str, Note], streamed: Mapping[str, Note]) -> dict[str, list[str]]:
    """The paths that a new package holds with another, unless both have a folder there. Each with its holders."""
    holders: dict[str, list[str]] = defaultdict(list)
    for name, note in notes.items():
        for path in note["files"]:
            holders[path].append(name)
    for name, note in notes.items():
        for path in holders.keys() & note["folders"]:
            holders[path].append(name)
    return {path: names for path, names in holders.items() if len(set(names)) > 1 and streamed.keys() & names}


def _clear(shared: Sequence[str], unpacked_anew: Sequence[Note], installed: Sequence[Note]) -> None:
    """Take away what layers have put where dpkg would have found nothing, or something else."""
    in_use = {path for note in installed for path in note["files"]}
    own = (path for note in unpacked_anew for path in note["files"] if path not in in_use)
    for path in (*own, *shared):
        if os.path.isdir(path) and not os.path.islink(path):
            shutil.rmtree(path)
        elif os.path.lexists(path) and path not in in_use:
            os.unlink(path)
