"""Which of many lines a text lacks, without a search of the whole text for each."""

import re
from collections.abc import Iterator
from itertools import compress, islice
from typing import AnyStr

import numpy as np

FEW = 100  # this many searches cost about as much as hashing each slice of the text
_AT_ONCE = 1 << 18


def absent_from(text: AnyStr, lines: list[AnyStr], newline: AnyStr) -> Iterator[AnyStr]:
    """Those of one length are looked for together."""
    by_length: dict[int, list[AnyStr]] = {}
    for line in _not_among(lines, _lines(text, newline)) if len(lines) > FEW else lines:
        by_length.setdefault(len(line), []).append(line)
    for length, alike in by_length.items():
        if length and len(alike) > FEW:
            yield from _not_among(alike, (text[at : at + length] for at in range(len(text) - length + 1)))
        else:
            yield from (line for line in alike if line not in text)


def _lines(text: AnyStr, newline: AnyStr) -> Iterator[AnyStr]:
    start = 0
    for end in re.finditer(newline, text):
        yield text[start : end.start()]
        start = end.end()


def _not_among(lines: list[AnyStr], pieces: Iterator[AnyStr]) -> Iterator[AnyStr]:
    """By Python's hash, which is salted anew in each process."""
    keys, numbers = np.unique(np.fromiter(map(hash, lines), np.int64), return_inverse=True)
    is_absent = np.ones(keys.size, bool)
    while (found := np.sort(np.fromiter(map(hash, islice(pieces, _AT_ONCE)), np.int64))).size:
        places = np.searchsorted(keys, found).clip(max=keys.size - 1)
        is_absent[places[keys[places] == found]] = False
    return compress(lines, is_absent[numbers])
