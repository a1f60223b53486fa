"""A workflow's tests as a task's cases.yml.

The text stays as it is, line for line, so that a finding's line holds for the upstream file too. Only paths change.
"""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from toolkit.core.documents import read_text, yaml_events
from toolkit.core.errors import BadInput
from toolkit.core.files import hash_bytes
from toolkit.importing.draft import Draft
from toolkit.model.cases.load import read_cases
from toolkit.model.cases.model import Case
from toolkit.model.tasks.spec import Resources
from toolkit.model.terms import WORKFLOW_FOLDER

_PATH_KEYS = ("path", "location", "file", "job", "composite_data")


def add_tests(draft: Draft, tests: Path) -> list[Case]:
    """Copy the tests and the files that they name, and write cases.yml."""
    draft.copy(f"{WORKFLOW_FOLDER}/{tests.name}", tests)
    try:
        cases, text = read_cases(tests, Resources(), draft.boundary), read_text(tests)
    except BadInput as error:
        draft.copy("cases.yml", tests)  # Level 1 then reports it, and it can be mended there
        draft.notes.append(f"the tests cannot be read: {error.headline}")
        return []
    named = {Path(os.path.normpath(file.path)) for case in cases for file in case.files if file.path}
    places = {path: _place(path, tests.parent) for path in named}
    known = (named | {folder for path in named for folder in path.parents}) - {tests.parent}
    edits = []
    for key, start, end, anchor, written in _path_scalars(text):
        path = Path(os.path.normpath(tests.parent / written.removeprefix("file://").replace("\0", "")))
        if key == "job" or path in known:
            quoted = json.dumps(_place(path, tests.parent), ensure_ascii=False)
            edits.append((start, end, f"&{anchor} {quoted}" if anchor else quoted))
        if key == "job":
            places[path] = _place(path, tests.parent)
    for path, place in sorted(places.items()):
        draft.copy(place, path)
    pieces, done = [], 0
    for start, end, replacement in edits:
        pieces += [text[done:start], replacement, "\n" * text.count("\n", start, end)]
        done = end
    draft.put("cases.yml", "".join(pieces) + text[done:])
    return cases


def _place(path: Path, folder: Path) -> str:
    if path.is_relative_to(folder):
        return f"{WORKFLOW_FOLDER}/{path.relative_to(folder)}"
    elsewhere = hash_bytes(os.fsencode(os.path.relpath(path.parent, folder)))[:8]
    return f"{WORKFLOW_FOLDER}/elsewhere/{elsewhere}/{path.name}"


@dataclass
class _Open:
    is_mapping: bool
    key: str | None  # of the value that comes next
    in_assertion: bool = False  # where `path` is inside an archive or an XML document


def _path_scalars(text: str) -> Iterator[tuple[str, int, int, str | None, str]]:
    """Each value of a key that can hold a path: the key, its start and end in `text`, its anchor, and the value."""
    stack = [_Open(False, None)]
    anchored: dict[str | None, str] = {}
    for event in yaml_events(text):
        top = stack[-1]
        if isinstance(event, yaml.CollectionEndEvent):
            stack.pop()
        elif isinstance(event, yaml.NodeEvent):
            key, value, is_alias = top.key, getattr(event, "value", ""), isinstance(event, yaml.AliasEvent)
            if is_alias:
                value = anchored[event.anchor]
            elif event.anchor:
                anchored[event.anchor] = value
            if top.is_mapping:
                top.key = value if key is None else None
            if isinstance(event, yaml.CollectionStartEvent):
                is_mapping = isinstance(event, yaml.MappingStartEvent)
                stack.append(_Open(is_mapping, None if is_mapping else key, top.in_assertion or key == "asserts"))
                continue
            # A case is third on the stack. In its job and its outputs, fourth, a key is a label.
            is_path = len(stack) == 3 if key == "job" else len(stack) > 4 and not top.in_assertion
            if value and is_path and key in _PATH_KEYS and event.start_mark and event.end_mark:
                yield key, event.start_mark.index, event.end_mark.index, None if is_alias else event.anchor, value
