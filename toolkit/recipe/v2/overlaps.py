"""Paths that two packages of an environment hold with different content. Runs in the image.

The package that is installed last wins, as under conda and pip, but a tool keeps its own commands. Layers know nothing
of that, so where they left another's file, the right one is taken from its archive.
"""

import os
import shutil
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypedDict

from ..v1 import RecipeError
from ..v1.tarstream import FILE, HARD_LINK, SYMLINK
from .contents import LINK, Contents, file_mark, link_mark
from .files import hash_file, package_file, put, put_link
from .placing import placed_files
from .plan import Installed, PlanTool


class Overlap(TypedDict):
    prefix: str
    winner: str
    loser: str
    paths: list[str]


def settle(
    installed: Sequence[tuple[Installed, Contents]], tools: Sequence[PlanTool], packages: str
) -> tuple[list[Overlap], list[str]]:
    """Put the winners' files in place in one environment, and return those too. `installed` is in order."""
    restored = _follow_links(installed, packages)
    holders: dict[str, list[int]] = defaultdict(list)
    for number, (_, contents) in enumerate(installed):
        for path in contents:
            holders[path].append(number)
    lost: dict[tuple[int, int], list[str]] = defaultdict(list)
    for path, numbers in holders.items():
        if len(numbers) > 1:
            winner = max(numbers, key=lambda number: (_claim(installed[number][0], path, tools), number))
            for number in numbers:
                if installed[number][1][path] != installed[winner][1][path]:
                    lost[winner, number].append(path)
    overlaps: list[Overlap] = []
    for (winner, loser), paths in sorted(lost.items()):
        package, contents = installed[winner]
        prefix = package.environment["prefix"]
        if wrong := {f"{prefix}/{path}" for path in paths if _differs(f"{prefix}/{path}", contents[path])}:
            _restore(package, wrong, packages)
            restored += wrong
        if named := sorted(path for path in paths if not path.endswith(".pyc")):
            overlaps.append(Overlap(prefix=prefix, winner=str(package), loser=str(installed[loser][0]), paths=named))
    return overlaps, restored


def _follow_links(installed: Sequence[tuple[Installed, Contents]], packages: str) -> list[str]:
    """Where one package has a link and another a folder, the folder's files belong behind the link.

    Between layers, the upper one would hide the other. The contents are brought up to date.
    """
    links = {path: mark for _, contents in installed for path, mark in contents.items() if mark.startswith(LINK)}
    changed: list[str] = []
    for package, contents in installed:
        prefix = package.environment["prefix"]
        for link in sorted(links.keys() & _folders(contents)):
            if not os.path.islink(place := _real(f"{prefix[1:]}/{link}")):
                shutil.rmtree(place)
                put_link(place, links[link].removeprefix(LINK))
            if os.path.isfile(place):
                raise RecipeError(f"{place} is a folder of {package}, and in another package a link to a file")
            moved = {path: _real(f"{prefix[1:]}/{path}") for path in contents if path.startswith(f"{link}/")}
            _restore(package, list(moved.values()), packages)
            contents.update({os.path.relpath(real, prefix): contents.pop(path) for path, real in moved.items()})
            changed += [place, *moved.values()]
    return changed


def _folders(paths: Iterable[str]) -> set[str]:
    found: set[str] = set()
    for path in paths:
        while (path := path.rpartition("/")[0]) and path not in found:
            found.add(path)
    return found


def _claim(installed: Installed, path: str, tools: Sequence[PlanTool]) -> tuple[int, ...]:
    """A command goes to the tool that the catalogue gives it to, else to the one of its name, else to the first."""
    folder, _, command = path.rpartition("/")
    for number, tool in enumerate(tools if folder == "bin" else ()):
        if (tool["source"], tool["package"]) == (installed.source, installed.package["name"]):
            return command in tool["commands"], command == tool["package"], -number
    return ()


def _differs(path: str, mark: str) -> bool:
    """A folder stays, since other files lie in it."""
    if os.path.islink(path):
        return link_mark(os.readlink(path)) != mark
    return os.path.isfile(path) and file_mark(hash_file(path)) != mark


def _restore(installed: Installed, paths: Collection[str], packages: str) -> None:
    is_built = installed.file != installed.package["file"]
    file = f"{packages}/{installed.file}" if is_built else package_file(installed.package, packages)
    wanted: Mapping[str, list[str]] = {path: [path] for path in paths}
    while wanted:
        wanted = _unpack(installed, file, wanted)


def _unpack(installed: Installed, file: str, wanted: Mapping[str, list[str]]) -> dict[str, list[str]]:
    """Write each entry of `wanted` to its paths. Returns the same for what hard links among them lead to."""
    behind_links: dict[str, list[str]] = defaultdict(list)
    for entry, paths in placed_files(installed.source, file, installed.package, [installed.environment]):
        if not (targets := wanted.get(_real(*paths.values()))):
            continue
        if entry.kind == HARD_LINK:
            behind_links[_real(entry.link)] += targets
        elif entry.kind == SYMLINK:
            for target in targets:
                put_link(target, entry.link)
        elif entry.kind == FILE:
            put(targets[0], entry.data, entry.mode)
            for target in targets[1:]:
                with open(targets[0], "rb") as first:
                    put(target, first, entry.mode)
    return behind_links


def _real(path: str) -> str:
    folder, name = os.path.split(f"/{path}")
    return f"{os.path.realpath(folder)}/{name}"
