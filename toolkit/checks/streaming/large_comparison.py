"""Text comparisons of large files, line by line. What cannot be decided that way is left to Galaxy."""

import filecmp
import itertools
import re
from pathlib import Path
from typing import IO, Any

from toolkit.checks.streaming import large_text
from toolkit.core.files import CHUNK

_BUCKETS = 1 << 16
_UNCOUNTED = ("--", "++")  # in a diff, Galaxy can take such lines for its header


def compare_large(expected: Path, found: Path, options: dict[str, Any]) -> bool:
    """True if the files match, and False if that is not decided here."""
    from galaxy.util.compression_utils import get_fileobj

    mode, allowed, is_sorted = options["compare"], options.get("lines_diff", 0), options.get("sort", False)
    if mode in ("sim_size", "image_diff") or (is_sorted and mode != "diff"):
        return False
    if mode == "diff" and filecmp.cmp(expected, found, shallow=False):
        return True

    def opened(path: Path, how: str = "r") -> Any:
        return get_fileobj(str(path), mode=how, compressed_formats=None if options["decompress"] else [])

    with opened(expected, "rb") as one, opened(found, "rb") as other:
        if all(len(file.read(large_text.LARGE + 1)) <= large_text.LARGE for file in (one, other)):
            return False
    try:
        with opened(expected) as one, opened(found) as other:
            if mode == "diff":
                return _diff(one, other, allowed, is_sorted)
            if mode == "re_match":
                return _re_match(one, other, allowed)
            text = large_text.joined(iter(lambda: other.read(CHUNK), ""))
            if mode == "contains":
                return _contains(one, text, allowed)
            if not re.match(one.read(), text, re.MULTILINE):
                raise AssertionError("the expression does not match from the start")
            return True
    except UnicodeDecodeError:
        return False


def _diff(expected: IO[str], found: IO[str], allowed: int, is_sorted: bool) -> bool:
    """A line that one file has more often than the other is in every diff of them, which gives a lower bound."""
    surplus, total, first, has_uncounted = [0] * _BUCKETS, 0, "", False
    for number, (one, other) in enumerate(itertools.zip_longest(expected, found, fillvalue=""), start=1):
        if one == other:
            has_uncounted = has_uncounted or one.startswith(_UNCOUNTED)
            continue
        first = first or f"the first is line {number}:\n-{one[:200].rstrip()}\n+{other[:200].rstrip()}"
        for line, sign in ((one, 1), (other, -1)):
            total += sign * hash(line)
            if line.startswith(_UNCOUNTED):
                has_uncounted = True
            elif line:
                surplus[hash(line) % _BUCKETS] += sign
    fewest = sum(map(abs, surplus))
    if not first or (is_sorted and not total and not fewest):
        return True
    if fewest > allowed or not (allowed or has_uncounted):
        raise AssertionError(f"at least {max(fewest, 1)} line(s) differ; {first}")
    return False


def _re_match(expected: IO[str], found: IO[str], allowed: int) -> bool:
    failed, first, is_uneven = 0, "", False
    for number, (pattern, line) in enumerate(itertools.zip_longest(expected, found), start=1):
        if pattern is None or line is None:
            is_uneven = True
        elif not re.match(pattern.rstrip("\n"), line.rstrip("\n")):
            failed += 1
            first = first or f"the first is line {number}: {line[:200]!r} against {pattern[:200]!r}"
    if is_uneven:
        raise AssertionError("the files have different numbers of lines")
    if failed > allowed:
        raise AssertionError(f"{failed} line(s) do not match; {first}")
    return True


def _contains(expected: IO[str], text: str, allowed: int) -> bool:
    absent = (line for line in expected if line.rstrip("\n") not in text)
    if line := next(itertools.islice(absent, allowed, None), None):
        while expected.read(CHUNK):  # Galaxy compares bytes if the rest is not text
            pass
        raise AssertionError(f"found no {line.rstrip()[:200]!r}")
    return True
