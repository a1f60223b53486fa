"""Tests of outputs written back in Planemo's terms, and compared check by check."""

import json
from collections.abc import Iterator
from typing import Any

from toolkit.model.cases.model import Assertion, Case, OutputTest


def _assertion(assertion: Assertion) -> dict[str, Any]:
    children = {"asserts": list(map(_assertion, assertion.children))} if assertion.children else {}
    return {"that": assertion.kind, **assertion.attributes, **children}


def as_planemo(test: OutputTest) -> dict[str, Any]:
    """An expected file is given by its name alone."""
    written: dict[str, Any] = {}
    if test.assertions:
        written["asserts"] = list(map(_assertion, test.assertions))
    if test.checksums:
        written["checksum"] = f"{test.checksums[0].algorithm}${test.checksums[0].value}"
    if test.comparison:
        written |= {"file": test.comparison.expected.name, **test.comparison.options}
    if test.decompress:
        written["decompress"] = True
    if test.value:
        written["value"] = test.value.value
    if test.elements is not None:
        written["element_tests"] = {identifier: as_planemo(element) for identifier, element in test.elements}
    return written | test.counts


def claims(name: str, test: OutputTest) -> Iterator[str]:
    """One line for each check, the same however the check was spelt."""
    name = f"{name} (unpacked)" if test.decompress else name
    for assertion in test.assertions:
        yield f"{name}: {json.dumps(_assertion(assertion), sort_keys=True, ensure_ascii=False)}"
    yield from (f"{name}: {checksum.algorithm} {checksum.value}" for checksum in test.checksums)
    yield from (f"{name}: {key} {number}" for key, number in test.counts.items())
    if test.comparison:
        yield f"{name}: like {test.comparison.expected.name} by {json.dumps(test.comparison.options, sort_keys=True)}"
    if test.value:
        yield f"{name}: equals {json.dumps(test.value.value)}"
    for identifier, element in test.elements or ():
        yield from claims(f"{name}/{identifier}", element)


def claims_of(case: Case) -> set[str]:
    return {claim for label, test in case.outputs for claim in claims(label, test)}
