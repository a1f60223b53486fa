"""What each package brought to an environment. A layer notes it, and the last step reads it."""

import json

from ..v1.tarstream import TarEntry, file_entry

Contents = dict[str, str]  # by path in the environment: a mark of each file, or of each link's target
LINK = "-> "


def file_mark(sha256: str) -> str:
    return sha256[:16]


def link_mark(target: str) -> str:
    return LINK + target


def _path(prefix: str, source: str, name: str) -> str:
    return f"{prefix}/conda-meta/contents/{source}-{name}.json"


def contents_entry(prefix: str, source: str, name: str, contents: Contents) -> TarEntry:
    return file_entry(_path(prefix, source, name)[1:], json.dumps(contents, sort_keys=True, indent=0).encode())


def read_contents(prefix: str, source: str, name: str) -> Contents:
    with open(_path(prefix, source, name), encoding="utf-8") as file:
        contents: Contents = json.load(file)
    return contents
