"""Comparisons of large files, in linear time. What cannot be decided that way is left to Galaxy."""

import filecmp
import itertools
import re
from pathlib import Path
from typing import IO, Any, AnyStr

from toolkit.checks.streaming import large_text
from toolkit.checks.streaming.labels import compare_labels
from toolkit.core.files import CHUNK

_BUCKETS = 1 << 16
_FEW_LINES = 500  # Galaxy's `diff` and `contains` take time by the square of the lines, or worse
_UNCOUNTED = ("--", "++")  # in a diff, Galaxy can take such lines for its header


def compare_large(expected: Path, found: Path, options: dict[str, Any]) -> bool:
    """True if the files match, and False if that is not decided here."""
    from galaxy.util.compression_utils import get_fileobj

    mode, allowed, is_sorted = options["compare"], options.get("lines_diff", 0), options.get("sort", False)
    if mode == "image_diff":
        return options.get("metric") == "iou" and compare_labels(expected, found, options)
    if mode == "sim_size" or (is_sorted and mode != "diff"):
        return False
    if mode == "diff" and filecmp.cmp(expected, found, shallow=False):
        return True

    def opened(path: Path, how: str = "r") -> Any:
        return get_fileobj(str(path), mode=how, compressed_formats=None if options["decompress"] else [])

    with opened(expected, "rb") as one, opened(found, "rb") as other:
        if _is_small(one, mode) and _is_small(other, mode):
            return False
    try:
        with opened(expected) as one, opened(found) as other:
            if mode == "re_match":
                return _re_match(one, other, allowed)
            if mode != "diff":
                text = large_text.joined(iter(lambda: other.read(CHUNK), ""))
                if mode == "contains":
                    return _contains(one, text, "\n", allowed)
                if not re.match(one.read(), text, re.MULTILINE):
                    raise AssertionError("the expression does not match from the start")
                return True
            if (difference := _first_difference(one, other, allowed, is_sorted)) is None:
                return True
        with opened(expected) as one, opened(found) as other:
            from toolkit.checks.streaming.line_diff import differs_by_more

            if differs_by_more(sorted(one) if is_sorted else one, sorted(other) if is_sorted else other, allowed):
                raise AssertionError(f"more than {allowed} line(s) differ; {difference}")
        return True
    except UnicodeDecodeError:
        if mode != "contains":
            return False
    with expected.open("rb") as raw:  # as Galaxy does, if either is not text
        return _contains(raw, found.read_bytes(), b"\n", allowed)


def _is_small(file: IO[bytes], mode: str) -> bool:
    start = file.read(large_text.LARGE + 1)
    has_many_lines = mode in ("diff", "contains") and max(map(start.count, b"\n\r")) > _FEW_LINES
    return len(start) <= large_text.LARGE and not has_many_lines


def _first_difference(expected: IO[str], found: IO[str], allowed: int, is_sorted: bool) -> str | None:
    """None if there is none. Most wrong outputs fail here, where no file is held in memory.

    A line that one file has more often than the other is in every diff of them, which gives a lower bound.
    """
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
        return None
    if fewest > allowed or not (allowed or has_uncounted):
        raise AssertionError(f"at least {max(fewest, 1)} line(s) differ; {first}")
    return first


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


def _contains(expected: IO[AnyStr], text: AnyStr, newline: AnyStr, allowed: int) -> bool:
    from toolkit.checks.streaming.substrings import absent_from

    absent = absent_from(text, [line.rstrip(newline) for line in expected], newline)
    if line := next(itertools.islice(absent, allowed, None), None):
        raise AssertionError(f"found no {line[:200]!r}")
    return True
