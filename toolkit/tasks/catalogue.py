"""The tool catalogue: tool names and Galaxy tool ids, and the packages that provide them."""

import csv
import re
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import StringConstraints

from toolkit.documents import read_yaml
from toolkit.errors import near_matches
from toolkit.formats import Model, Name, Text, validate

DATA = Path(__file__).parent.parent / "data"


class Tool(Model):
    """One program. A source is listed only where its package is this very software."""

    conda: Annotated[str, StringConstraints(pattern=r"^[\w.-]+::[\w.+-]+$")] | None = None
    debian: Name | None = None
    pypi: Name | None = None
    in_base: bool = False
    family: Name | None = None  # an interpreter and its libraries, which must all come from one source
    commands: tuple[Name, ...] = ()
    aliases: tuple[Text, ...] = ()
    debian_shims: dict[Name, Text] = {}  # noqa: RUF012


class _CatalogueFile(Model):
    format: int = 1
    tools: dict[Name, Tool] = {}  # noqa: RUF012


class Match(NamedTuple):
    name: str
    version: str | None


def _key(name: str) -> str:
    """People write `Trim Galore!`, `trim_galore` and `trim-galore` for one tool."""
    return re.sub(r"[\s_!-]", "", name.lower())


class Catalogue:
    def __init__(self, tools: dict[str, Tool]) -> None:
        self.tools = tools
        self._names = {_key(command): name for name, tool in tools.items() for command in tool.commands}
        self._names |= {_key(alias): name for name, tool in tools.items() for alias in tool.aliases}
        self._names |= {_key(name): name for name in tools}

    def name_of(self, written: str) -> str | None:
        return written if written in self.tools else self._names.get(_key(written))

    def find(self, written: str) -> list[Match] | None:
        """The tools behind a name or a Galaxy tool id: none for a collection operation, None if it is unknown."""
        if name := self.name_of(written):
            return [Match(name, None)]
        tool_id = written.rpartition("/repos/")[2]
        exact, any_version = _galaxy_tools()
        if tool_id in exact:
            return exact[tool_id]
        other_version = any_version.get(_without_version(tool_id))
        return None if other_version is None else [Match(match.name, None) for match in other_version]

    def near(self, written: str) -> list[str]:
        short = written.split("/")[-2] if written.count("/") >= 3 else written.split("/")[-1]
        return list(dict.fromkeys(self._names[key] for key in near_matches(_key(short), self._names)))


def _without_version(tool_id: str) -> str:
    parts = tool_id.split("/")
    return "/".join(parts[:3]) if len(parts) > 2 else parts[0]


@cache
def _galaxy_tools() -> tuple[dict[str, list[Match]], dict[str, list[Match]]]:
    exact = {}
    with (DATA / "galaxy-tools.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            pins = (item.partition("=") for item in row["packages"].split())
            exact[row["id"]] = [Match(name, version or None) for name, _, version in pins]
    return exact, {_without_version(tool_id): matches for tool_id, matches in exact.items()}


@cache
def _bundled() -> dict[str, Tool]:
    return _read(DATA / "catalogue.yml")


def _read(path: Path) -> dict[str, Tool]:
    return validate(_CatalogueFile, read_yaml(path) or {}, path).tools


def load_catalogue(additions: Path) -> Catalogue:
    """The bundled catalogue, with the entries of `additions` added or put in place of those of the same name."""
    return Catalogue(_bundled() | (_read(additions) if additions.exists() else {}))
