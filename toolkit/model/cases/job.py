"""Reading a case's job: files, collections at any depth, and parameters."""

import itertools
import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from toolkit.core.documents import MAX_DEPTH, LocatedDict
from toolkit.core.errors import did_you_mean
from toolkit.core.names import printable
from toolkit.model.cases.model import Collection, File, Input, Parameter
from toolkit.model.cases.reader import IGNORED, INVALID, Reader

_MOST_FOLDERS = 10_000
_CLASSES = ("File", "Collection", "Directory")
_COMMON = ("class", "identifier", "name", "tags")
_FILE = (
    "location",
    "path",
    "contents",
    "composite_data",
    "hashes",
    "filetype",
    "format",
    "decompress",
    "to_posix_lines",
)
# Galaxy's upload takes these too.
_GALAXY_ONLY = ("dbkey", "ftype", "ext", "info", "deferred", "space_to_tab", "secondaryFiles")
_TYPED_OPTIONS = ("tags", "rows", "column_definitions", "fields")
_COLLECTION = ("collection_type", "type", "elements", "rows", "column_definitions", "fields")
_DIRECTORY = ("location", "path", "filetype", "format", "ftype", "ext", "dbkey", "info")
_SOURCES = ("composite_data", "location", "path", "contents")  # the first that is given counts
_CONVERSIONS = ("decompress", "to_posix_lines", "space_to_tab")


class JobReader(Reader):
    def job(self, job: LocatedDict) -> dict[str, Input]:
        return {label: self.input(value, job.line_of(label)) for label, value in job.items()}

    def input(self, value: Any, line: int | None, kind: str = "") -> Input:
        if isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
            return Collection("list", {str(number): self.input(item, line) for number, item in enumerate(value)})
        if not isinstance(value, LocatedDict):
            return Parameter(self.value(value, line))
        named = self.text(value, "class")
        if named == "File":
            return self._with_upload_options(self._file(value), value)
        if named == "Collection" or (named is None and kind and "elements" in value):
            return self._with_upload_options(self._collection(value, kind), value)
        if named == "Directory":
            return self._with_upload_options(self._directory(value), value)
        if named is not None:
            self.report(INVALID, f"unknown class `{named}`{did_you_mean(named, _CLASSES)}", value.line_of("class"))
        elif isinstance(value.get("path") or value.get("location"), str):
            self.report(INVALID, "this input has a path and no class: add `class: File`", value.line)
        return Collection("record", self.job(value))

    def _with_upload_options(self, item: File | Collection, value: LocatedDict) -> File | Collection:
        options = {
            key: self.value(value[key], value.line_of(key)) for key in _TYPED_OPTIONS if value.get(key) is not None
        }
        options |= {key: str(value[key]) for key in ("name", "dbkey", "info") if isinstance(value.get(key), str)}
        if filetype := next(filter(None, map(value.get, ("filetype", "format", "ftype", "ext"))), None):
            options["filetype"] = str(filetype)
        if self.flag(value, "space_to_tab"):
            options["space_to_tab"] = True
        return replace(item, galaxy=options)

    def _ignored(self, value: LocatedDict, keys: Iterable[str], why: str) -> None:
        for key in (key for key in keys if value.get(key)):
            self.warn(IGNORED, f"`{key}` is ignored{why}", value.line_of(key))

    def _file(self, value: LocatedDict) -> File | Collection:
        self.unknown_keys(value, (*_COMMON, *_FILE, *_GALAXY_ONLY), "an input file")
        self._ignored(value, ["secondaryFiles"], ": give each of these files as an input of its own")
        if given := [key for key in _SOURCES if value.get(key)]:
            others = (key for key in given[1:] if value[key] != value[given[0]])
            self._ignored(value, others, f" beside `{given[0]}`: keep one")
        if "composite_data" in value:
            self._ignored(value, (*_CONVERSIONS, "hashes"), " beside `composite_data`: remove it")
            return self._composite(value)
        name = self.text(value, "name")
        details: dict[str, Any] = {
            "hashes": self.hashes(value),
            "filetype": self.text(value, "filetype", "format"),
            "decompress": self.flag(value, "decompress"),
            "to_posix_lines": value.get("to_posix_lines") is None or self.flag(value, "to_posix_lines"),
        }
        if location := self.text(value, "location", "path"):
            return self.located(location, value.line, name=name, **details)
        contents = self.text(value, "contents")
        if contents is None and not details["hashes"]:
            self.report(INVALID, "an input file needs `location`, `path`, `contents` or `hashes`", value.line)
        return File(name or "file", value.line, contents=contents, **details)

    def _composite(self, value: LocatedDict) -> Collection:
        parts: dict[str, Input] = {}
        listed = value["composite_data"]
        for part in listed if isinstance(listed, list) else [listed]:
            location = self.text(part, "location", "path") if isinstance(part, LocatedDict) else part
            if isinstance(location, str):
                file = self.located(
                    location, value.line, hashes=self.hashes(part) if isinstance(part, LocatedDict) else {}
                )
                if parts.setdefault(file.name, file) is not file:
                    self.report(
                        INVALID, f"two parts of `composite_data` are named `{file.name}`: rename one", value.line
                    )
            else:
                self.report(INVALID, "each part of `composite_data` needs a path", value.line_of("composite_data"))
        return Collection("composite", parts)

    def _collection(self, value: LocatedDict, inherited: str) -> Collection:
        self.unknown_keys(value, (*_COMMON, *_COLLECTION), "a collection")
        kind = inherited or self.text(value, "collection_type", "type") or "list"
        if kind in ("directory", "composite"):  # the kinds of folders whose names are those of real files
            self.report(INVALID, f"`{kind}` is no type of collection: use `list`, or another `class`", value.line)
            kind = "list"
        listed = value.get("elements")
        if not isinstance(listed, list):
            self.report(INVALID, "a collection needs `elements`, a list whose items have an `identifier`", value.line)
            return Collection(kind, {})
        elements: dict[str, Input] = {}
        for element in listed:
            identifier = self.text(element, "identifier") if isinstance(element, LocatedDict) else None
            line = getattr(element, "line", value.line)
            if identifier is None:
                self.report(INVALID, "an element of a collection needs an `identifier`", line)
            elif identifier in elements:
                self.report(INVALID, f"the identifier `{identifier}` is used twice in one collection", line)
            else:
                elements[identifier] = self.input(element, line, kind.partition(":")[2])
        return Collection(kind, elements)

    def _directory(self, value: LocatedDict) -> Collection:
        self._ignored(value, [key for key in value if key not in (*_COMMON, *_DIRECTORY)], " in a Directory: remove it")
        listed = itertools.count()

        def listing(folder: Path, depth: int) -> Collection:
            if next(listed) > _MOST_FOLDERS or depth > MAX_DEPTH:
                raise OSError(0, f"it has more than {_MOST_FOLDERS:,} folders, or more than {MAX_DEPTH} levels")
            paths = sorted(folder.iterdir())
            if odd := next((path for path in paths if printable(path.name) != path.name), None):
                raise OSError(0, f"the name {printable(odd.name)} is not UTF-8")
            return Collection(
                "directory",
                {
                    path.name: listing(path, depth + 1)
                    if path.is_dir() and not path.is_symlink()
                    else File(path.name, value.line, path, to_posix_lines=False)
                    for path in paths
                },
            )

        place = self.located(self.text(value, "location", "path") or "", value.line)
        if place.path is None or place.path == self.folder or not os.path.isdir(place.path):
            self.report(INVALID, "a Directory needs the `path` of a folder that exists", value.line)
            return Collection("directory", {})
        try:
            return listing(place.path, 0)
        except OSError as error:
            self.report(INVALID, f"this Directory cannot be listed: {error.strerror}: check its `path`", value.line)
            return Collection("directory", {})
