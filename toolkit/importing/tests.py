"""A workflow's tests as a task's cases.yml.

The text stays as it is, line for line, so that a finding's line holds for the upstream file too. Only paths change.
"""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from toolkit.cases.load import read_cases
from toolkit.cases.model import Case
from toolkit.documents import read_text
from toolkit.errors import BadInput
from toolkit.files import hash_bytes
from toolkit.importing.draft import Draft
from toolkit.tasks.spec import Resources

WORKFLOW_FOLDER = "workflow"
_PATH_KEYS = ("path", "location", "file", "job", "composite_data")


def add_tests(draft: Draft, tests: Path) -> list[Case]:
    """Copy the tests and the files that they name, and write cases.yml."""
    draft.copy(f"{WORKFLOW_FOLDER}/{tests.name}", tests)
    try:
        cases, text = read_cases(tests, Resources()), read_text(tests)
    except BadInput as error:
        draft.copy("cases.yml", tests)  # Level 1 then reports it, and it can be mended there
        draft.notes.append(f"the tests cannot be read: {error.args[0]}")
        return []
    named = {Path(os.path.normpath(file.path)) for case in cases for file in case.files if file.path}
    places = {path: _place(path, tests.parent) for path in named}
    edits = []
    for key, start, end, written in _path_scalars(text):
        path = Path(os.path.normpath(tests.parent / written.removeprefix("file://")))
        is_folder = any(each.is_relative_to(path) for each in named) and path != tests.parent
        if key == "job" or path in named or is_folder:
            edits.append((start, end, json.dumps(_place(path, tests.parent), ensure_ascii=False)))
        if key == "job":
            places[path] = _place(path, tests.parent)
    for path, place in sorted(places.items()):
        draft.copy(place, path)
    for start, end, replacement in reversed(edits):
        text = text[:start] + replacement + "\n" * text.count("\n", start, end) + text[end:]
    draft.put("cases.yml", text)
    return cases


def _place(path: Path, folder: Path) -> str:
    if path.is_relative_to(folder):
        return f"{WORKFLOW_FOLDER}/{path.relative_to(folder)}"
    elsewhere = hash_bytes(os.fsencode(os.path.relpath(path.parent, folder)))[:8]
    return f"{WORKFLOW_FOLDER}/elsewhere/{elsewhere}/{path.name}"


def _path_scalars(text: str) -> Iterator[tuple[str, int, int, str]]:
    """Each value of a key that can hold a path: the key, where the value starts and ends in `text`, and the value."""
    stack: list[dict[str, Any]] = [{"is_mapping": False, "key": None}]
    for event in yaml.parse(text, yaml.SafeLoader):
        top = stack[-1]
        if isinstance(event, yaml.CollectionEndEvent):
            stack.pop()
        elif isinstance(event, yaml.NodeEvent):
            key = top["key"]
            if top["is_mapping"]:
                top["key"] = getattr(event, "value", "") if key is None else None
            if isinstance(event, yaml.CollectionStartEvent):
                is_mapping = isinstance(event, yaml.MappingStartEvent)
                stack.append({"is_mapping": is_mapping, "key": None if is_mapping else key})
            elif isinstance(event, yaml.ScalarEvent) and key in _PATH_KEYS and event.start_mark and event.end_mark:
                # An anchor lies inside the value's span, and must stay.
                start = event.start_mark.index + (len(event.anchor) + 2 if event.anchor else 0)
                if event.value and (key != "job" or len(stack) == 3):
                    yield key, start, event.end_mark.index, event.value
