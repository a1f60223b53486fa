"""Text assertions on large outputs.

Galaxy's functions hold the text several times over, and a list of every line or match. Here the counting is done
without that, and Galaxy still judges the count.
"""

import codecs
import io
import re
from collections.abc import Iterable, Iterator, Sized
from typing import IO

from toolkit.core.files import CHUNK, chunks
from toolkit.model.cases.model import Assertion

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


def joined(pieces: Iterable[str]) -> str:
    """CPython grows the text in place, where `str.join` would hold it twice."""
    text = ""
    for piece in pieces:
        text += piece
    return text


def decoded(file: IO[bytes]) -> Iterable[str]:
    return codecs.iterdecode(chunks(file), "utf-8", "replace")


def is_counted(assertion: Assertion) -> bool:
    return bool(assertion.attributes.keys() & {"n", "min", "max"})


def assert_count(assertion: Assertion, found: int, message: str) -> None:
    """Hold `found` to the assertion's bounds. With none, it asks for at least one."""
    from galaxy.tool_util.verify.asserts.text import assert_has_n_lines

    bounds = {key: value for key, value in assertion.attributes.items() if key in _BOUNDS}
    if not is_counted(assertion):
        bounds = {"min": 1, "negate": assertion.kind == "not_has_text" or bounds.get("negate", False)}
    try:
        assert_has_n_lines(Length(found), **bounds)
    except AssertionError:
        raise AssertionError(message) from None


def assert_on_large_text(assertion: Assertion, file: IO[bytes]) -> bool:
    """False if the assertion is not one of those that are handled here."""
    if assertion.kind == "has_n_lines":
        found = _count_lines(file)
        message = f"found {found} line(s)"
    elif assertion.kind == "has_n_columns":
        found = _count_columns(file, assertion.attributes.get("sep", "\t"), assertion.attributes.get("comment", ""))
        message = f"found {found} column(s)"
    elif assertion.kind in SEARCHES:
        found = _count_matches(assertion, file, all_of_them=is_counted(assertion))
        message = f"found it {found} time(s)" if is_counted(assertion) else "found it" if found else "found no match"
    else:
        return False
    assert_count(assertion, found, message)
    return True


def _count_lines(file: IO[bytes]) -> int:
    reader = io.TextIOWrapper(file, encoding="utf-8", errors="replace")  # this makes one `\n` of `\r\n`
    count, last = 0, "\n"
    while chunk := reader.read(CHUNK):
        count, last = count + sum(map(chunk.count, _LINE_ENDS)), chunk[-1]
    reader.detach()
    return count + (last not in _LINE_ENDS)


def _count_columns(file: IO[bytes], sep: str, comment: str) -> int:
    """In the first line that is neither empty nor a comment. With `comment`, Galaxy joins an empty line to the next."""
    start = re.compile(f"[^{comment}]" if comment else ".")
    while line := file.readline():
        if start.match(line[:4].decode(errors="replace")):
            line = line + file.readline() if line == b"\n" else line
            end = len(line) - (len(line) > 1 and line.endswith(b"\n"))
            if "\ufffd" in sep:
                return line[:end].decode(errors="replace").count(sep) + 1
            return line.count(sep.encode(), 0, end) + 1
    return 1


def _count_matches(assertion: Assertion, file: IO[bytes], *, all_of_them: bool) -> int:
    pattern = pattern_of(assertion)
    # A literal is found in the bytes, unless it is empty or stands for bytes that are not UTF-8.
    if "expression" in assertion.attributes or "\ufffd" in pattern or not pattern:
        matches: Iterator[object] = re.finditer(pattern, joined(decoded(file)))
    else:
        matches = re.finditer(pattern.encode(), file.read())
    return sum(1 for _ in matches) if all_of_them else int(next(matches, None) is not None)
