"""Solving Debian packages with apt, which runs in a container and checks the index's signature there."""

import lzma
import os
import re
import shutil
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from functools import cached_property
from pathlib import Path

from debian.deb822 import Deb822, PkgRelation

from toolkit.core.errors import BadInput, MachineError, did_you_mean
from toolkit.core.versions import is_wanted
from toolkit.host.engine import containers, images
from toolkit.host.engine.client import Engine, is_full_disk
from toolkit.host.engine.containers import ContainerSpec
from toolkit.host.mounts import Mount
from toolkit.host.net.download import Remote, fetch, fetch_index
from toolkit.host.net.mirrors import Mirrors
from toolkit.host.net.packages import fetch_packages, stored
from toolkit.host.store import Store
from toolkit.layers.cache import LayerCache
from toolkit.layers.steps import seed_layer
from toolkit.locking.choices import VERSION_ORDER, Choice, conflict
from toolkit.model.locks.base import SUITE, base_lock
from toolkit.model.locks.package import Package
from toolkit.recipe import RECIPES
from toolkit.recipe.v1 import SYSTEM_PATH
from toolkit.recipe.v1.seed import dpkg_status

_INDEX = "main/binary-amd64/Packages"
_SCRIPT = Path(__file__).with_name("solve_debian.sh")
_BAD_INDEX, _UNSOLVABLE = 10, 11


class DebianIndex:
    def __init__(self, store: Store, mirrors: Mirrors, engine: Callable[[], Engine]) -> None:
        self.store, self.mirrors, self.engine = store, mirrors, engine

    @cached_property
    def _dists(self) -> str:
        return f"{self.mirrors.debian(base_lock().debian_snapshot)}/dists/{SUITE}"

    @cached_property
    def _release(self) -> bytes:
        return fetch_index(self.store, f"{self._dists}/InRelease").read_bytes()

    def _release_field(self, pattern: str) -> str:
        if match := re.search(pattern, self._release.decode(errors="replace"), re.MULTILINE):
            return match[1]
        raise MachineError(f"{self._dists}/InRelease is not Debian's index", remedy="check TOOLKIT_DEBIAN_MIRROR")

    @cached_property
    def _packed(self) -> Path:
        sha256 = self._release_field(rf"^ ([0-9a-f]{{64}}) +\d+ {_INDEX}\.xz$")
        remote = Remote(f"{self._dists}/{_INDEX}.xz", "Debian's package index", {"sha256": sha256})
        return fetch(self.store, remote, self.store.indexes / sha256)

    @cached_property
    def _text(self) -> bytes:
        try:
            return b"\n\n" + lzma.decompress(self._packed.read_bytes())
        except lzma.LZMAError:
            raise MachineError(
                f"{self._dists}/{_INDEX}.xz is not Debian's index", remedy="check TOOLKIT_DEBIAN_MIRROR"
            ) from None

    @cached_property
    def _offsets(self) -> dict[str, list[int]]:
        offsets: dict[str, list[int]] = {}
        for match in re.finditer(rb"\n\nPackage: (\S+)", self._text):
            offsets.setdefault(match[1].decode(), []).append(match.start() + 2)
        return offsets

    @property
    def snapshot(self) -> str:
        """A time at which the snapshot archive held this index: the midnight after it was signed."""
        signed: datetime = parsedate_to_datetime(self._release_field(r"^Date: (.+)$")).astimezone(UTC)
        return f"{signed + timedelta(days=1):%Y%m%d}T000000Z"

    def stanzas(self, name: str) -> list[Deb822]:
        ends = ((start, self._text.find(b"\n\n", start)) for start in self._offsets.get(name, ()))
        found = (Deb822(self._text[start : end if end > 0 else None]) for start, end in ends)
        return sorted(found, key=lambda stanza: VERSION_ORDER["debian"](stanza["Version"]))

    def versions(self, name: str) -> list[str]:
        return [stanza["Version"] for stanza in self.stanzas(name)]

    def solve(
        self, choices: Sequence[Choice], installed: Sequence[Package], data: Sequence[str] = ()
    ) -> tuple[list[Package], list[Package]]:
        """What apt would add to `installed` for `choices`, and the packages named in `data`, on their own."""
        data_stanzas = [self._find(name, "")[-1] for name in data]
        wanted = [f"{c.package}={self._find(c.package, c.constraint)[-1]['Version']}" for c in choices]
        status, output = self._run_apt(wanted, installed)
        if status == _UNSOLVABLE:
            explanation, _, core = output.rpartition("CORE:")
            named = [choice for choice, spec in zip(choices, wanted, strict=True) if spec in core.split()]
            raise conflict(named, re.sub(r"(?s).*(?=The following packages have unmet)", "", explanation))
        planned = re.findall(r"(?m)^Inst (\S+) (?:\[\S+\] )?\((\S+) ", output)
        stanzas = [next(s for s in self.stanzas(name) if s["Version"] == version) for name, version in planned]
        return to_packages(stanzas, installed), [_package(stanza) for stanza in data_stanzas]

    def _find(self, name: str, constraint: str) -> list[Deb822]:
        stanzas = self.stanzas(name)
        if not stanzas:
            raise BadInput(
                f"Debian 12 has no package `{name}`{did_you_mean(name, self._offsets)}",
                remedy="correct it in task.yml or in the catalogue",
            )
        version = constraint.lstrip("= ")
        fitting = [s for s in stanzas if s["Version"] == version or is_wanted(version, s["Version"], "debian")]
        if not fitting:
            raise BadInput(
                f"Debian 12 has {name} {stanzas[-1]['Version']}, and task.yml asks for {constraint}",
                remedy=f"write `{name}` with no version, or take it from another source",
            )
        return fitting

    def _run_apt(self, wanted: Sequence[str], installed: Sequence[Package]) -> tuple[int, str]:
        engine, base = self.engine(), base_lock()
        solver, recipe = (*base.base, *base.solver), RECIPES[1]  # its seed can start apt
        fetch_packages(self.store, self.mirrors, (*solver, *installed), base.debian_snapshot, "apt")
        with (
            LayerCache(self.store).in_use() as cache,
            self.store.scratch() as scratch,
            images.stages(engine, recipe) as stages,
        ):
            dists = scratch / "mirror/dists" / SUITE
            (dists / _INDEX).parent.mkdir(parents=True)
            (dists / "InRelease").write_bytes(self._release)
            shutil.copyfile(self._packed, dists / f"{_INDEX}.xz")
            (scratch / "status").write_text(dpkg_status([str(stored(self.store, each)) for each in installed]))
            shutil.copyfile(_SCRIPT, scratch / "solve.sh")
            if keyring := self.mirrors.settings.debian_keyring:
                shutil.copyfile(keyring, scratch / "keyring.gpg")
            spec = ContainerSpec(
                stages.load([seed_layer(cache, solver).located]),
                ["/bin/sh", "/solve/solve.sh", SUITE, *wanted],
                scratch / "log",
                [Mount(scratch, "/solve")],
                {"PATH": SYSTEM_PATH, "LC_ALL": "C"},
            )
            status = containers.run(engine, spec).status
            output = spec.log.read_text(errors="replace")
            if is_full_disk(output) or status not in (os.EX_OK, _BAD_INDEX, _UNSOLVABLE):
                raise engine.failure("run apt", containers.tail(spec.log))
            if status == _BAD_INDEX:
                raise MachineError(
                    f"apt does not trust {self._dists}/InRelease",
                    containers.tail(spec.log, 6),
                    remedy="use another mirror; for one that signs with its own key, set TOOLKIT_DEBIAN_KEYRING",
                )
        return status, output


def _package(stanza: Deb822, depends: Sequence[str] = (), pre_depends: Sequence[str] = ()) -> Package:
    return Package(
        source="debian",
        name=stanza["Package"],
        version=stanza["Version"],
        path=stanza["Filename"],
        sha256=stanza["SHA256"],
        size=int(stanza["Size"]),
        installed_size=int(stanza.get("Installed-Size", 0)) * 1024,
        depends=tuple(sorted({*depends, *pre_depends})),
        pre_depends=tuple(sorted(set(pre_depends))),
    )


def to_packages(stanzas: Sequence[Deb822], installed: Sequence[Package]) -> list[Package]:
    """Each with the packages that meet its dependencies: of alternatives, an installed one, else the first present."""

    def relations(stanza: Deb822, field: str) -> list[list[str]]:
        parsed = PkgRelation.parse_relations(stanza[field]) if stanza.get(field) else []
        return [[option["name"] for option in alternatives] for alternatives in parsed]

    present = {package.name for package in installed}
    providers = {name: name for name in (*present, *(stanza["Package"] for stanza in stanzas))}
    for stanza in sorted(stanzas, key=lambda stanza: stanza["Package"]):
        for (virtual,) in relations(stanza, "Provides"):
            providers.setdefault(virtual, stanza["Package"])

    def met_by(stanza: Deb822, field: str) -> Iterable[str]:
        for alternatives in relations(stanza, field):
            found = sorted(
                (providers[name] for name in alternatives if name in providers), key=lambda n: n not in present
            )
            yield from (name for name in found[:1] if name != stanza["Package"])

    return [_package(each, list(met_by(each, "Depends")), list(met_by(each, "Pre-Depends"))) for each in stanzas]
