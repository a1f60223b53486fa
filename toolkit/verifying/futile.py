"""Checks that no output can pass, or that every output passes. Only what is certain is named."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from toolkit.core.findings import Finding
from toolkit.model.cases.model import Assertion, Case, Comparison, OutputTest

NEVER_HOLDS = "never-holds"
NEVER_FAILS = "never-fails"

# Each of these counts something that any file has a number of.
_SEARCHES = {
    "has_text": "text",
    "has_line": "line",
    "has_text_matching": "expression",
    "has_line_matching": "expression",
}
_MEASURES = ("has_size", "has_n_lines", "has_n_columns")
_EXACT = ("n", "size", "value", "width", "height", "depth", "frames", "channels")
_BOUNDS = (*_EXACT, "delta", "min", "max", "negate")
_CONTEXT = re.compile(r"(?<!\[)\^|\$|\\[bBAZ]|\(\?")  # what can make a match of nothing depend on its place
_ANY_LINE = re.compile(r"\^?\.\*\??\$?")


@dataclass(frozen=True)
class _Count:
    """What an assertion demands of a count: to lie inside each of the ranges or, if negated, outside each."""

    subject: tuple[str, str]  # what is counted
    least: int  # in any file
    ranges: tuple[tuple[float, float], ...]
    is_negated: bool

    def allows(self, count: int) -> bool:
        return all((low <= count <= high) != self.is_negated for low, high in self.ranges)


def futile_checks(case: Case) -> Iterator[Finding]:
    """Upstream's checks may not be changed, so one that cannot fail is only a warning."""
    for name, tests in _by_output(case.outputs).items():
        for code, cause, line in _of_output(tests):
            if code == NEVER_HOLDS:
                yield Finding(code, f"no {name} can pass {cause}: correct that", case.file, line)
            else:
                yield Finding(code, f"any {name} passes {cause}: add a stricter check", case.file, line, "warning")


def _by_output(outputs: Sequence[tuple[str, OutputTest]]) -> dict[str, list[OutputTest]]:
    """The tests of one output are taken together, wherever they are written."""
    found: dict[str, list[OutputTest]] = {}
    for label, test in outputs:
        found.setdefault(label, []).append(test)
        for name, tests in _by_output(test.elements or ()).items():
            found.setdefault(f"{label}/{name}", []).extend(tests)
    return found


_Cause = tuple[str, str, int | None]  # the code, the check, and its line


def _of_output(tests: list[OutputTest]) -> Iterator[_Cause]:
    for is_unpacked in (False, True):
        yield from _of_assertions(
            [each for test in tests if test.decompress == is_unpacked for each in test.assertions]
        )
    for one, other in combinations((each for test in tests for each in test.checksums), 2):
        if one.algorithm == other.algorithm and one.value != other.value:
            yield NEVER_HOLDS, f"two different {one.algorithm} checksums", other.line
    for test in tests:
        yield from _of_elements(test)
        if test.comparison:
            yield from _of_comparison(test.comparison)


def _of_elements(test: OutputTest) -> Iterator[_Cause]:
    counts, named = test.counts, len(dict(test.elements or ()))
    least = max(named, counts.get("min", 0), counts.get("count", 0))
    most = min(counts.get("max", math.inf), counts.get("count", math.inf))
    if least > most:
        yield NEVER_HOLDS, f"a test for at least {least} and at most {most} elements", test.line
    elif counts.get("min") == 0:
        yield NEVER_FAILS, "a test for at least 0 elements", test.line


def _of_comparison(comparison: Comparison) -> Iterator[_Cause]:
    for key in ("delta", "delta_frac", "eps"):
        if comparison.options.get(key, 0) < 0:
            yield NEVER_HOLDS, f"a comparison with a negative `{key}`", comparison.line
    path = comparison.expected.path
    if comparison.options["compare"] == "contains" and path and path.is_file() and not path.stat().st_size:
        yield NEVER_FAILS, f"`contains` with the empty file {path.name}", comparison.line


def _of_assertions(assertions: Sequence[Assertion]) -> Iterator[_Cause]:
    possible: dict[tuple[str, str], list[tuple[Assertion, _Count]]] = {}
    for assertion in assertions:
        if not assertion.attributes.get("negate"):
            yield from _of_assertions(assertion.children)
        if (count := _count(assertion)) is None:
            if _has_empty_range(assertion):
                yield NEVER_HOLDS, str(assertion), assertion.line
            continue
        outcomes = set(map(count.allows, _telling_counts(count)))
        if True not in outcomes:
            yield NEVER_HOLDS, str(assertion), assertion.line
        elif False not in outcomes:
            yield NEVER_FAILS, str(assertion), assertion.line
        else:
            earlier = possible.setdefault(count.subject, [])
            if rival := next((each for each, other in earlier if _exclude_each_other(count, other)), None):
                yield NEVER_HOLDS, f"both {rival} and {assertion}", assertion.line
            earlier.append((assertion, count))


def _exclude_each_other(one: _Count, other: _Count) -> bool:
    return not any(one.allows(count) and other.allows(count) for count in _telling_counts(one) | _telling_counts(other))


def _telling_counts(count: _Count) -> set[int]:
    """The outcome changes only at the end of a range, so the counts around those ends stand for all."""
    ends = (math.floor(end) for each in count.ranges for end in each if math.isfinite(end))
    return {count.least, *(max(count.least, end + step) for end in ends for step in (-1, 0, 1))}


def _count(assertion: Assertion) -> _Count | None:
    kind, attributes = assertion.kind, assertion.attributes
    if kind == "not_has_text":
        kind, attributes = "has_text", attributes | {"negate": True}
    if kind not in (*_SEARCHES, *_MEASURES):
        return None
    subject = repr(sorted((key, value) for key, value in attributes.items() if key not in _BOUNDS))
    is_always_there = kind == "has_n_columns" or (kind in _SEARCHES and _is_anywhere(kind, attributes[_SEARCHES[kind]]))
    ranges = _ranges(assertion) or ((1, math.inf),)
    return _Count((kind, subject), int(is_always_there), ranges, attributes.get("negate", False))


def _is_anywhere(kind: str, sought: str) -> bool:
    """Whether every file has a match."""
    if kind == "has_text_matching" and not _CONTEXT.search(sought.removeprefix("^")):
        return re.search(sought, "") is not None
    if kind == "has_line_matching":
        return _ANY_LINE.fullmatch(sought) is not None
    return kind == "has_text" and not sought


def _ranges(assertion: Assertion) -> tuple[tuple[float, float], ...]:
    given = {key: _number(value) for key, value in assertion.attributes.items() if key in _BOUNDS}
    delta = given.get("delta", 0)
    ranges = [(given[key] - delta, given[key] + delta) for key in _EXACT if key in given]
    if "min" in given or "max" in given:
        ranges.append((given.get("min", -math.inf), given.get("max", math.inf)))
    return tuple(ranges)


def _has_empty_range(assertion: Assertion) -> bool:
    """For a count or a measure of an image, an archive or XML. Those fail on a file of another kind in any case."""
    if assertion.attributes.get("negate") or not assertion.attributes.keys() & {"min", "max", "delta"}:
        return False
    ranges = _ranges(assertion)
    return any(low > high for low, _ in ranges for _, high in ranges)


def _number(value: float | str) -> float:
    if not isinstance(value, str):
        return value
    from galaxy.util.bytesize import parse_bytesize  # on use, because Galaxy is slow to import

    return float(parse_bytesize(value))
