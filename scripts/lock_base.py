"""Write toolkit/data/base.json again from today's indexes. Existing locks keep the base that they name."""

import argparse
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

from toolkit.locking.choices import Choice
from toolkit.locking.conda import to_packages
from toolkit.locking.locker import Locker
from toolkit.model.catalogue.request import DEFAULT_CHANNEL, Candidate, Need
from toolkit.model.locks.base import FILE, VIRTUAL_PACKAGES, BaseLock, base_lock
from toolkit.model.locks.lock import render
from toolkit.model.locks.package import Package
from toolkit.workspace import Workspace

ESSENTIAL = """base-files base-passwd bash bsdutils coreutils dash debianutils diffutils dpkg findutils grep gzip
hostname init-system-helpers libc-bin login ncurses-base ncurses-bin perl-base sed sysvinit-utils tar usr-is-merged
util-linux"""
SHELL = "bzip2 ca-certificates gawk procps python3 unzip xz-utils zstd"
EXPECTED = "libnss-myhostname libnss-unknown locales tzdata"  # of any machine, by many tools
SOLVER = "apt debian-archive-keyring gpgv"
PROGRAMS = {"podman": ["podman", "conmon", "runc"], "cosign": ["cosign"], "apptainer": ["apptainer"]}
# These run on the host, which may be older than the base.
HOST = VIRTUAL_PACKAGES | {"__glibc": "2.28"}
# The toolkit's dependencies that scoring never imports.
NOT_FOR_SCORING = ("cryptography", "gxformat2", "py-rattler", "python-debian", "tomlkit", "typer", "uv")


def verifier_wheels(locker: Locker, base: tuple[Package, ...]) -> tuple[Package, ...]:
    """conda's Python only tells the solver which wheels fit: they run on the base's, of the same series."""
    series = ".".join(next(each.version for each in base if each.name == "python3").split(".")[:2])
    records = locker.conda.solve([DEFAULT_CHANNEL], [], also=[f"python {series}.*"])
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
    choices = [
        Choice(Need(each.name, ()), Candidate(source="pypi", package=each.name), str(each).removeprefix(each.name))
        for each in map(Requirement, project["dependencies"])
        if each.name not in NOT_FOR_SCORING
    ]
    wheels = locker.pypi.solve([DEFAULT_CHANNEL], records, choices, (), (), sources=False).wheels
    return tuple(sorted(wheels, key=lambda package: package.name))


def whole_base(locker: Locker) -> BaseLock:
    def debian(names: str, installed: tuple[Package, ...]) -> tuple[Package, ...]:
        choices = [Choice(Need(name, ()), Candidate(source="debian", package=name), "") for name in names.split()]
        return tuple(sorted(locker.debian.solve(choices, installed)[0], key=lambda package: package.name))

    base = debian(f"{ESSENTIAL} {SHELL} {EXPECTED}", ())
    programs = {
        name: tuple(to_packages(locker.conda.solve([DEFAULT_CHANNEL], [], also=specs, virtual=HOST)))
        for name, specs in PROGRAMS.items()
    }
    solver = debian(SOLVER, base)
    return BaseLock(debian_snapshot=locker.debian.snapshot, base=base, solver=solver, programs=programs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only-verifier", action="store_true", help="renew only the wheels of Harbor's verifier")
    options, locker = parser.parse_args(), Locker(Workspace(Path.cwd()))
    lock = base_lock() if options.only_verifier else whole_base(locker)
    FILE.write_text(render(lock.model_copy(update={"verifier": verifier_wheels(locker, lock.base)})))


if __name__ == "__main__":
    main()
