"""JSON assertions on large outputs. Each object is searched as it is parsed, and then dropped."""

import json
from collections.abc import Iterator
from typing import IO, Any

from toolkit.checks.streaming.large_text import decoded, joined
from toolkit.core.documents import children
from toolkit.model.cases.model import Assertion

_HAS_IT, _LACKS_IT = object(), object()


def assert_on_large_json(assertion: Assertion, file: IO[bytes]) -> bool:
    """False if the assertion is not one of those that are handled here."""
    if not assertion.kind.startswith("has_json_"):
        return False
    attributes = assertion.attributes
    name, wanted = (
        attributes["property"],
        attributes["text"] if "text" in attributes else json.loads(attributes["value"]),
    )
    parts = list(_objects(wanted))

    def reduce(entries: dict[str, Any]) -> object:
        if (name in entries and entries[name] == wanted) or _has_it(list(entries.values())):
            return _HAS_IT
        return parts[parts.index(entries)] if entries in parts else _LACKS_IT  # it may yet be part of the value

    if not _has_it([json.loads(joined(decoded(file)), object_hook=reduce)]):
        raise AssertionError(f"found no property {name!r} with that value")
    return True


def _has_it(values: list[Any]) -> bool:
    return _HAS_IT in values or any(_has_it(value) for value in values if isinstance(value, list))


def _objects(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
    for child in children(value):
        yield from _objects(child)
