"""The tools that ship with the pinned Galaxy."""

import csv
from functools import cache
from typing import NamedTuple

from toolkit.core.versions import wrapper_order
from toolkit.model.terms import DATA

TABLE = DATA / "galaxy-built-in.tsv"


class BuiltIn(NamedTuple):
    id: str
    version: str
    path: str  # in the package `galaxy`
    packages: str  # what it requires, with spaces between


@cache
def _table() -> list[BuiltIn]:
    with TABLE.open(encoding="utf-8") as file:
        return [BuiltIn(**row) for row in csv.DictReader(file, delimiter="\t")]


def built_in_ids() -> list[str]:
    """Of those that a user can choose, which leaves out the converters and the upload."""
    chosen = (tool.id for tool in _table() if tool.path.startswith("tools/") and tool.id != "__DATA_FETCH__")
    return list(dict.fromkeys(chosen))


def built_in(tool_id: str, version: str | None) -> BuiltIn | None:
    """In that version where Galaxy has it, else in the newest."""
    found = (tool for tool in _table() if tool.id == tool_id)
    return max(found, key=lambda tool: (tool.version == version, wrapper_order(tool.version)), default=None)
