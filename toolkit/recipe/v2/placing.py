"""The files of one package in each environment that holds it, from one pass over its archive."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..v1 import conda
from ..v1.archives import conda_entries
from ..v1.plan import PlanEnvironment, PlanPackage
from ..v1.python import entry_point, site_packages, wheel_files
from ..v1.tarstream import FILE, FOLDER, HARD_LINK, SYMLINK, TarEntry, file_entry
from .bytecode import restamped
from .left_out import is_left_out_of_conda
from .linking import kept


class Placed(NamedTuple):
    """One entry, for the environments in which it is the same."""

    entry: TarEntry
    paths: dict[str, str]  # by prefix


def _alone(entry: TarEntry, environment: PlanEnvironment) -> Placed:
    return Placed(entry, {environment["prefix"]: entry.path})


def placed_files(
    source: str, file: str, package: PlanPackage, environments: Sequence[PlanEnvironment]
) -> Iterator[Placed]:
    return _conda_files(file, package, environments) if source == "conda" else _wheel_files(file, environments)


def _wheel_files(file: str, environments: Sequence[PlanEnvironment]) -> Iterator[Placed]:
    for entries in zip(*(wheel_files(file, each) for each in environments), strict=True):
        if isinstance(entries[0].data, tuple):  # written for its environment, as a script is
            yield from map(_alone, entries, environments)
        else:  # a member is unpacked when it is read, and only the first is
            yield Placed(entries[0], {each["prefix"]: e.path for each, e in zip(environments, entries, strict=True)})


def _conda_files(file: str, package: PlanPackage, environments: Sequence[PlanEnvironment]) -> Iterator[Placed]:
    info = conda._metadata(file)
    index, placeholders = json.loads(info["info/index.json"]), conda._placeholders(info)
    is_noarch_python = index.get("noarch") == "python"

    def place(path: str, environment: PlanEnvironment) -> str:
        top, _, rest = path.partition("/")
        if is_noarch_python and top in ("site-packages", "python-scripts"):
            path = f"{site_packages(environment) if top == 'site-packages' else 'bin'}/{rest}".rstrip("/")
        return f"{environment['prefix'][1:]}/{path}"

    installed = []
    for entry in conda_entries(file, "pkg"):
        if entry.path.partition("/")[0] in ("info", "") or entry.kind not in (FILE, FOLDER, HARD_LINK, SYMLINK):
            continue
        if is_left_out_of_conda(f"{entry.path}/" if entry.kind == FOLDER else entry.path):
            continue
        if entry.kind != FOLDER:
            installed.append(entry.path)
        mode = 0o777 if entry.kind == SYMLINK else 0o755 if entry.kind == FOLDER or entry.mode & 0o100 else 0o644
        entry = TarEntry(entry.path, entry.kind, mode, entry.size, entry.data, entry.link)
        paths = {each["prefix"]: place(entry.path, each) for each in environments}
        if entry.kind == HARD_LINK:
            for each in environments:
                yield _alone(entry._replace(path=paths[each["prefix"]], link=place(entry.link, each)), each)
        elif entry.kind == FILE and entry.path in placeholders:
            yield from _relocated(entry, *placeholders[entry.path], paths)
        elif entry.kind == FILE and entry.path.endswith(".pyc"):
            yield Placed(entry._replace(data=(restamped(b"".join(entry.data)),)), paths)
        else:
            yield Placed(entry, paths)
    link = json.loads(info.get("info/link.json", "{}")) if is_noarch_python else {}
    definitions = [definition.partition("=") for definition in link.get("noarch", {}).get("entry_points", ())]
    for each in environments:
        scripts = [entry_point(command, target, each) for command, _, target in definitions]
        root = f"{each['prefix'][1:]}/"
        files = [*(place(path, each) for path in installed), *(script.path for script in scripts)]
        record = conda._record(index, package, each["prefix"], [path.removeprefix(root) for path in files])
        for entry in (*scripts, record, file_entry(f"{root}conda-meta/history", b"")):
            yield _alone(entry, each)


def _relocated(entry: TarEntry, placeholder: bytes, mode: str, paths: dict[str, str]) -> Iterator[Placed]:
    if len(paths) == 1:
        yield Placed(conda._relocate(entry, placeholder, mode, next(iter(paths)).encode()), paths)
        return
    with kept(entry) as data:
        for prefix, path in paths.items():
            yield Placed(
                conda._relocate(entry._replace(data=data()), placeholder, mode, prefix.encode()), {prefix: path}
            )
