"""Write toolkit/data/base.json again from today's indexes. Existing locks keep the base that they name."""

from pathlib import Path

from toolkit.locking.base import FILE, VIRTUAL_PACKAGES, BaseLock
from toolkit.locking.choices import Choice
from toolkit.locking.conda import to_packages
from toolkit.locking.locker import Locker
from toolkit.locking.model import Package, render
from toolkit.tasks.request import DEFAULT_CHANNEL, Candidate, Need
from toolkit.workspace import Workspace

ESSENTIAL = """base-files base-passwd bash bsdutils coreutils dash debianutils diffutils dpkg findutils grep gzip
hostname init-system-helpers libc-bin login ncurses-base ncurses-bin perl-base sed sysvinit-utils tar usr-is-merged
util-linux"""
SHELL = "bzip2 ca-certificates gawk procps python3 unzip xz-utils zstd"
SOLVER = "apt debian-archive-keyring gpgv"
PROGRAMS = {"podman": ["podman", "conmon", "runc"], "cosign": ["cosign"], "apptainer": ["apptainer"]}
# These run on the host, which may be older than the base.
HOST = VIRTUAL_PACKAGES | {"__glibc": "2.28"}


def main() -> None:
    locker = Locker(Workspace(Path.cwd()))

    def debian(names: str, installed: tuple[Package, ...]) -> tuple[Package, ...]:
        choices = [Choice(Need(name, ()), Candidate(source="debian", package=name), "") for name in names.split()]
        return tuple(sorted(locker.debian.solve(choices, installed)[0], key=lambda package: package.name))

    base = debian(f"{ESSENTIAL} {SHELL}", ())
    programs = {
        name: tuple(to_packages(locker.conda.solve([DEFAULT_CHANNEL], [], also=specs, virtual=HOST)))
        for name, specs in PROGRAMS.items()
    }
    solver = debian(SOLVER, base)
    lock = BaseLock(format=1, debian_snapshot=locker.debian.snapshot, base=base, solver=solver, programs=programs)
    FILE.write_text(render(lock))


if __name__ == "__main__":
    main()
