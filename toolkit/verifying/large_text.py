"""Text assertions on large outputs.

Galaxy's functions hold the text several times over, and a list of every line or match. Here the counting is done
without that, and Galaxy still judges the count.
"""

import io
import re
from collections.abc import Sized
from typing import IO

from toolkit.cases.model import Assertion
from toolkit.files import CHUNK

LARGE = 8 << 20
SEARCHES = ("has_text", "not_has_text", "has_line", "has_text_matching", "has_line_matching")
_BOUNDS = ("n", "delta", "min", "max", "negate")
_LINE_ENDS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"  # those of str.splitlines


class Length(Sized):
    """Stands in for content of which only a length is asked: its own, or that of its list of lines."""

    def __init__(self, length: int) -> None:
        self.length = length

    def __len__(self) -> int:
        return self.length

    def splitlines(self) -> "Length":
        return self


def pattern_of(assertion: Assertion) -> str:
    attributes = assertion.attributes
    pattern = (
        attributes["expression"]
        if "expression" in attributes
        else re.escape(attributes.get("text", attributes.get("line", "")))
    )
    return f"(?m)^{pattern}$" if assertion.kind.startswith("has_line") else str(pattern)


def assert_on_large_text(assertion: Assertion, file: IO[bytes]) -> bool:
    """False if the assertion is not one of those that are handled here."""
    from galaxy.tool_util.verify.asserts import tabular, text

    bounds = {key: value for key, value in assertion.attributes.items() if key in _BOUNDS}
    if assertion.kind == "has_n_lines":
        text.assert_has_n_lines(Length(_count_lines(file)), **bounds)
    elif assertion.kind == "has_n_columns":
        tabular.assert_has_n_columns(_head(file, assertion.attributes.get("comment", "")), **assertion.attributes)
    elif assertion.kind in SEARCHES:
        is_counted = bool(bounds.keys() & {"n", "min", "max"})
        found = _count_matches(assertion, file, all_of_them=is_counted)
        presence = {"min": 1, "negate": assertion.kind == "not_has_text" or bounds.get("negate", False)}
        try:
            text.assert_has_n_lines(Length(found), **(bounds if is_counted else presence))
        except AssertionError:
            raise AssertionError(
                f"found it {found} time(s)" if is_counted else "found it" if found else "found no match"
            ) from None
    else:
        return False
    return True


def _count_lines(file: IO[bytes]) -> int:
    reader = io.TextIOWrapper(file, encoding="utf-8", errors="replace")  # this makes one `\n` of `\r\n`
    count, last = 0, "\n"
    while chunk := reader.read(CHUNK):
        count, last = count + sum(map(chunk.count, _LINE_ENDS)), chunk[-1]
    reader.detach()
    return count + (last not in _LINE_ENDS)


def _head(file: IO[bytes], comment: str) -> str:
    """From the first line that is not a comment, as much as Galaxy looks at."""
    while line := file.readline().decode(errors="replace"):
        if not comment or re.match(f"[^{comment}]", line):
            return line + file.readline().decode(errors="replace")
    return ""


def _count_matches(assertion: Assertion, file: IO[bytes], *, all_of_them: bool) -> int:
    pattern = pattern_of(assertion)
    if "expression" in assertion.attributes or "\ufffd" in pattern:
        matches = re.finditer(pattern, file.read().decode(errors="replace"))
        return sum(1 for _ in matches) if all_of_them else int(next(matches, None) is not None)
    found = re.finditer(pattern.encode(), file.read())
    return sum(1 for _ in found) if all_of_them else int(next(found, None) is not None)
