"""Galaxy tool wrappers in local folders, and the packages that they require."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from toolkit import progress
from toolkit.tasks.galaxy_tools import Match

_TOOL = re.compile(rb"<tool[\s>]")


class Wrapper(NamedTuple):
    path: Path
    id: str
    version: str
    requirements: tuple[Match, ...]


class Wrappers:
    def __init__(self, folders: Iterable[Path]) -> None:
        self.folders = list(folders)
        self._parsed: dict[Path, Wrapper | None] = {}

    def find(self, tool_id: str, version: str | None) -> Wrapper | None:
        """The wrapper of that id: in that version where there is one, else in any."""
        paths = (*self._by_id.get(tool_id, ()), *self._by_id.get("", ()))
        found = [wrapper for path in paths if (wrapper := self._parse(path)) and wrapper.id == tool_id]
        return next((wrapper for wrapper in found if wrapper.version == version), next(iter(found), None))

    @cached_property
    def _by_id(self) -> dict[str, list[Path]]:
        """A wrapper whose id comes from a macro is listed under the empty id."""
        listed: dict[str, list[Path]] = {}
        for path, start in self._tool_files():
            written = re.search(rb"""<tool\s[^>]*?\bid=["']([^"'@]+)["']""", start)
            listed.setdefault(written[1].decode(errors="replace") if written else "", []).append(path)
        return listed

    def _tool_files(self) -> Iterator[tuple[Path, bytes]]:
        for path in sorted({path for folder in self.folders for path in folder.rglob("*.xml")}):
            with suppress(OSError):
                if path.is_file() and "test-data" not in path.parts:
                    with path.open("rb") as file:
                        if _TOOL.search(start := file.read(4096)):
                            yield path, start

    def _parse(self, path: Path) -> Wrapper | None:
        if path not in self._parsed:
            self._parsed[path] = _read(path)
        return self._parsed[path]


def _read(path: Path) -> Wrapper | None:
    from galaxy.util.xml_macros import load

    try:
        tool = load(str(path)).getroot()
    except Exception as error:  # Galaxy's macro expansion raises anything
        progress.say(f"warning: the wrapper {path} cannot be read, and is passed over: {error}")
        return None
    requirements = tuple(
        Match((each.text or "").strip().lower(), each.get("version") or None)
        for each in tool.findall("requirements/requirement")
        if each.get("type", "package") == "package"
    )
    sound = tuple(
        Match(name, version if re.fullmatch(r"\w[\w.+-]*", version or "", re.ASCII) else None)
        for name, version in requirements
        if re.fullmatch(r"\w[\w.+-]*", name, re.ASCII)
    )
    return Wrapper(path, tool.get("id", ""), tool.get("version", "1.0.0"), sound)
