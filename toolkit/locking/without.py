"""Leaving dependencies out: conda's by `packages.without`, and Debian's that need a screen."""

from collections.abc import Collection, Iterable, Sequence

from packaging.utils import canonicalize_name
from rattler import RepoDataRecord

from toolkit.core.errors import BadInput, Place
from toolkit.core.wording import counted, sized
from toolkit.locking.conda import spec_name, to_packages
from toolkit.model.catalogue.request import Request
from toolkit.model.locks.package import Package, closure
from toolkit.model.tasks.task import Task
from toolkit.recipe.v2.left_out import FOR_A_SCREEN

_SCREEN = "xserver-common"  # of every X server, Xvfb among them


def leave_out(records: Sequence[RepoDataRecord], roots: Iterable[str], without: Sequence[str]) -> list[RepoDataRecord]:
    """`records` less the dependencies in `without`, and less what only those needed."""
    unwanted = {each.name.normalized for each in records if canonicalize_name(each.name.normalized) in without}
    if not unwanted:
        return list(records)
    packages = {package.name: package for package in to_packages(records) if package.name not in unwanted}
    needed = closure(roots, packages)
    kept = [record for record in records if record.name.normalized in needed]
    for record in kept:
        record.depends = [spec for spec in record.depends if spec_name(spec) not in unwanted]
    return kept


def without_a_screen(packages: Sequence[Package], named: Collection[str]) -> tuple[list[Package], str]:
    """Debian's `packages` less those that need a screen and what only they need, unless the task has a screen.

    With them comes what to tell the user.
    """
    by_name = {package.name: package for package in packages}
    unwanted = (FOR_A_SCREEN.keys() & by_name.keys()).difference(named)
    if not unwanted or _SCREEN in by_name:
        return list(packages), ""

    def rewired(package: Package) -> Package:
        depends = {each for name in package.depends for each in (FOR_A_SCREEN[name] if name in unwanted else (name,))}
        return package.model_copy(update={"depends": tuple(sorted(depends))})

    rest = {name: rewired(package) for name, package in by_name.items() if name not in unwanted}
    needed = closure({*named, *(rest.keys() - closure(unwanted, by_name))}, rest)
    gone = [package for package in packages if package.name not in needed]
    size = sized(sum(package.unpacked_size for package in gone))
    note = (
        f"left out {counted(len(gone), 'package')} ({size}) that only a screen has use for; "
        f"to keep them, add {' and '.join(sorted(unwanted))} under `packages.debian` in task.yml"
    )
    return [package for name, package in rest.items() if name in needed], note


def refuse_leaving_out_tools(task: Task, request: Request) -> None:
    for need in request.needs:
        needed = {canonicalize_name(each.package) for each in need.candidates}
        if any(each.source == "pypi" for each in need.candidates):
            needed.add(canonicalize_name("python"))
        if named := needed.intersection(request.without):
            raise BadInput(
                f"packages.without names {min(named)}, and {need.describe()} cannot do without it",
                place=Place(task.spec_file),
                remedy="`without` is for dependencies: take the entry out, or take the tool out of the task",
            )


def refuse_leaving_out_debian(task: Task, request: Request, packages: Iterable[Package]) -> None:
    if named := [package.name for package in packages if canonicalize_name(package.name) in request.without]:
        raise BadInput(
            f"packages.without names {named[0]}, which a Debian package needs, and dpkg leaves no dependency out",
            place=Place(task.spec_file),
            remedy="take the entry out, or take the tool that needs it from another source under `tools`",
        )
