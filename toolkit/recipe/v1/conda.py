"""The files that a conda package installs, as conda would link them into a prefix."""

import json
import re
import shlex
from collections.abc import Iterable, Iterator
from typing import Any

from . import EPOCH, RecipeError
from .archives import conda_entries
from .plan import PlanEnvironment, PlanPackage
from .python import entry_point, site_packages
from .tarstream import FILE, FOLDER, HARD_LINK, SYMLINK, TarEntry, file_entry

_OLD_PLACEHOLDER = "/opt/anaconda1anaconda2" + "anaconda3"
_METADATA = {"info/index.json", "info/paths.json", "info/link.json", "info/has_prefix"}


def conda_files(file: str, package: PlanPackage, environment: PlanEnvironment) -> Iterator[TarEntry]:
    info = _metadata(file)
    index = json.loads(info["info/index.json"])
    placeholders = _placeholders(info)
    prefix = environment["prefix"]
    noarch_python = index.get("noarch") == "python"

    def place(path: str) -> str:
        top, _, rest = path.partition("/")
        if noarch_python and top in ("site-packages", "python-scripts"):
            return f"{site_packages(environment) if top == 'site-packages' else 'bin'}/{rest}".rstrip("/")
        return path

    installed = []
    for entry in conda_entries(file, "pkg"):
        if entry.path.partition("/")[0] in ("info", "") or entry.kind not in (FILE, FOLDER, HARD_LINK, SYMLINK):
            continue
        if entry.kind == FILE and entry.path in placeholders:
            entry = _relocate(entry, *placeholders[entry.path], prefix.encode())
        elif entry.kind == FILE and entry.path.endswith(".pyc"):
            entry = entry._replace(data=(_restamp(b"".join(entry.data)),))
        path = place(entry.path)
        if entry.kind != FOLDER:
            installed.append(path)
        mode = 0o777 if entry.kind == SYMLINK else 0o755 if entry.kind == FOLDER or entry.mode & 0o100 else 0o644
        link = f"{prefix[1:]}/{place(entry.link)}" if entry.kind == HARD_LINK else entry.link
        yield TarEntry(f"{prefix[1:]}/{path}", entry.kind, mode, entry.size, entry.data, link)
    if noarch_python:
        for definition in json.loads(info.get("info/link.json", "{}")).get("noarch", {}).get("entry_points", ()):
            command, _, target = definition.partition("=")
            script = entry_point(command, target, environment)
            installed.append(script.path.removeprefix(f"{prefix[1:]}/"))
            yield script
    yield _record(index, package, prefix, installed)
    yield file_entry(f"{prefix[1:]}/conda-meta/history", b"")


def _metadata(file: str) -> dict[str, bytes]:
    info: dict[str, bytes] = {}
    for entry in conda_entries(file, "info"):
        if entry.path in _METADATA:
            info[entry.path] = b"".join(entry.data)
        if {"info/index.json", "info/paths.json"} <= info.keys() and (
            "info/link.json" in info or json.loads(info["info/index.json"]).get("noarch") != "python"
        ):
            break  # a .tar.bz2 would otherwise be unpacked twice
    if "info/index.json" not in info:
        raise RecipeError("this is not a conda package: it has no info/index.json")
    return info


def _placeholders(info: dict[str, bytes]) -> dict[str, tuple[bytes, str]]:
    """For each file that holds the prefix it was built in: that prefix, and whether it is `text` or `binary`."""
    if "info/paths.json" in info:
        return {
            path["_path"]: (path["prefix_placeholder"].encode(), path.get("file_mode", "text"))
            for path in json.loads(info["info/paths.json"])["paths"]
            if path.get("prefix_placeholder")
        }
    rows = filter(None, map(shlex.split, info.get("info/has_prefix", b"").decode().splitlines()))
    full = (row if len(row) == 3 else [_OLD_PLACEHOLDER, "text", row[0]] for row in rows)
    return {path: (placeholder.encode(), mode) for placeholder, mode, path in full}


def _relocate(entry: TarEntry, placeholder: bytes, mode: str, prefix: bytes) -> TarEntry:
    if mode == "text":
        return file_entry(entry.path, b"".join(entry.data).replace(placeholder, prefix), entry.mode)
    if len(prefix) > len(placeholder):
        raise RecipeError(f"{entry.path} has no room for a prefix as long as {prefix.decode()}")
    return entry._replace(data=replace_in_binary(entry.data, placeholder, prefix))


def replace_in_binary(chunks: Iterable[bytes], placeholder: bytes, prefix: bytes) -> Iterator[bytes]:
    """Replace inside C strings, and pad each with NULs so that no offset moves."""
    pattern = re.compile(re.escape(placeholder) + rb"[^\0]*")

    def replace(data: bytes) -> bytes:
        if placeholder not in data:
            return data
        return pattern.sub(lambda match: match[0].replace(placeholder, prefix).ljust(len(match[0]), b"\0"), data)

    pending = b""
    for chunk in chunks:
        whole, end, pending = (pending + chunk).rpartition(b"\0")
        yield replace(whole + end)
    yield replace(pending)


def _restamp(pyc: bytes) -> bytes:
    """Make bytecode that is checked by time (PEP 552) match the time that its source gets."""
    is_pep_552 = 3392 <= int.from_bytes(pyc[:2], "little") < 10000 and pyc[2:8] == b"\r\n\0\0\0\0"
    return pyc[:8] + EPOCH.to_bytes(4, "little") + pyc[12:] if is_pep_552 and len(pyc) > 16 else pyc


def _record(index: dict[str, Any], package: PlanPackage, prefix: str, files: list[str]) -> TarEntry:
    channel, subdir, filename = package["path"].rsplit("/", 2)
    record = index | {"channel": channel, "subdir": subdir, "fn": filename, "sha256": package["sha256"]}
    content = json.dumps(record | {"files": sorted(files)}, indent=1, sort_keys=True)
    name = f"{index['name']}-{index['version']}-{index['build']}".replace("/", "_")
    return file_entry(f"{prefix[1:]}/conda-meta/{name}.json", content.encode())
