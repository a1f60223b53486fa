"""The tools that ship with the pinned Galaxy."""

import csv
from functools import cache
from pathlib import Path
from typing import NamedTuple

from toolkit.versions import version_key

TABLE = Path(__file__).parents[1] / "data/galaxy-built-in.tsv"


class BuiltIn(NamedTuple):
    id: str
    version: str
    path: str  # in the package `galaxy`
    packages: str  # what it requires, with spaces between


@cache
def _table() -> list[BuiltIn]:
    with TABLE.open(encoding="utf-8") as file:
        return [BuiltIn(**row) for row in csv.DictReader(file, delimiter="\t")]


def built_in(tool_id: str, version: str | None) -> BuiltIn | None:
    """In that version where Galaxy has it, else in the newest."""
    found = (tool for tool in _table() if tool.id == tool_id)
    return max(found, key=lambda tool: (tool.version == version, version_key(tool.version)), default=None)
