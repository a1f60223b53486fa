"""`python3 -m recipe.v2 STEP [OUT]`, in the image. STEP is `bytecode`, one of SCRIPTS, `finish`, or `all`.

`all` installs everything in place. `bytecode` writes its archives into OUT, and any other step what it changed, as
layer.tar with result.json.
"""

import errno
import glob
import json
import os
import subprocess
import sys
import tempfile
from typing import IO, cast

from ..v1 import RecipeError, snapshot
from ..v1.tarstream import read_tar
from .configure import configure, runs_no_script
from .dpkg import DATABASE
from .files import PackageAbsent
from .finish import WRITES_TO, Finished, finish
from .host import PACKAGE_ABSENT
from .linking import LinkingWriter
from .plan import ADDED, BASE, SCRIPTS, BuildPlan, PlanLayer, debian_layers
from .post_link import post_link_scripts

PACKAGES = f"{snapshot.MOUNTED_AT}/packages"
_ROUNDS = {name: number for number, name in SCRIPTS.items()}


def _compile(plan: BuildPlan, out: str) -> None:
    from .compiling import compile_all

    compile_all(plan["bytecode"], PACKAGES, out)


def _extract(layer: PlanLayer) -> None:
    from .streamed import write_layer

    with subprocess.Popen(["tar", "-x", "-C", "/", "--delay-directory-restore"], stdin=subprocess.PIPE) as tar:
        write_layer(layer, PACKAGES, cast(IO[bytes], tar.stdin).write)
    if tar.returncode:
        raise RecipeError(f"the layer {layer['name']} could not be unpacked")


def _install_all(plan: BuildPlan) -> None:
    """On top of the base's files."""
    in_run = set(glob.glob("/run/*"))
    configure(plan, BASE, PACKAGES)
    _compile(plan, PACKAGES)
    for number in range(BASE + 1, ADDED + 1):
        for layer in cast(list[PlanLayer], plan["layers"]):
            if layer["round"] == number:
                _extract(layer)
        if debian_layers(plan, number):
            configure(plan, number, PACKAGES)
    finish(plan, PACKAGES)
    subprocess.run(["rm", "-rf", *set(glob.glob("/run/*")) - in_run], check=True)  # no layer has these either


def _record_scripts(plan: BuildPlan, number: int, file: IO[bytes]) -> str:
    before = snapshot.take()
    configure(plan, number, PACKAGES)
    return snapshot.write_changes(before, snapshot.take(), file.write)


def _record_finish(plan: BuildPlan, scratch: str, file: IO[bytes]) -> tuple[str, Finished]:
    has_scripts, has_added = any(post_link_scripts(plan)), bool(debian_layers(plan, ADDED))
    writes_anywhere = has_scripts or (has_added and not runs_no_script(plan, ADDED))
    roots = ("/",) if writes_anywhere else (*WRITES_TO, DATABASE)
    skip = () if has_scripts else plan["prefixes"]
    before = snapshot.take(roots, skip)
    if has_added:
        configure(plan, ADDED, PACKAGES)
    finished = finish(plan, PACKAGES)
    after = snapshot.take(roots, skip) | {path: os.lstat(path) for path in finished.changed if os.path.lexists(path)}
    # A post-link script writes the same files in each of its environments.
    with tempfile.TemporaryFile(dir=scratch) as changes:
        snapshot.write_changes(before | finished.removed, after, changes.write)
        changes.seek(0)
        archive = LinkingWriter(file.write)
        archive.add_all(read_tar(changes))
    return archive.close(), finished


def _record(plan: BuildPlan, step: str, out: str) -> None:
    with open(f"{out}/layer.tar", "wb") as file:
        if step in _ROUNDS:
            sha256, variables = _record_scripts(plan, _ROUNDS[step], file), dict[str, str]()
        else:
            sha256, (variables, _, _) = _record_finish(plan, out, file)
    with open(f"{out}/result.json", "w") as result:
        json.dump({"sha256": sha256, "variables": variables}, result)


def main(step: str, out: str = "") -> int:
    os.umask(0o022)
    with open(f"{snapshot.MOUNTED_AT}/plan.json", encoding="utf-8") as file:
        plan: BuildPlan = json.load(file)
    try:
        if step == "all":
            _install_all(plan)
        elif step == "bytecode":
            _compile(plan, out)
        else:
            _record(plan, step, out)
    except RecipeError as error:
        print(error, file=sys.stderr)
        return PACKAGE_ABSENT if isinstance(error, PackageAbsent) else 1
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
        print("No space left on device", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
