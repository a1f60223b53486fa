"""Which of many lines a text lacks, without a search of the whole text for each."""

import re
from collections.abc import Iterable, Iterator
from typing import AnyStr

FEW = 100  # this many searches cost about as much as looking up each slice of the text


def absent_from(text: AnyStr, lines: Iterable[AnyStr], newline: AnyStr) -> Iterator[AnyStr]:
    """Each once. Those of one length are looked for together."""
    wanted = dict.fromkeys(filter(None, lines))
    if len(wanted) > FEW:
        for whole in _lines(text, newline):
            wanted.pop(whole, None)
    by_length: dict[int, list[AnyStr]] = {}
    for line in wanted:
        by_length.setdefault(len(line), []).append(line)
    for length, alike in by_length.items():
        if len(alike) > FEW:
            present = set(filter(wanted.__contains__, (text[at : at + length] for at in range(len(text) - length + 1))))
            yield from (line for line in alike if line not in present)
        else:
            yield from (line for line in alike if line not in text)


def _lines(text: AnyStr, newline: AnyStr) -> Iterator[AnyStr]:
    start = 0
    for end in re.finditer(newline, text):
        yield text[start : end.start()]
        start = end.end()
