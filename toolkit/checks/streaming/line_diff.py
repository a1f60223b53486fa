"""Galaxy's count of differing lines, in time that grows only with the files' length and the differences allowed.

The count is that of difflib, whose diff is not always the shortest. So this finds the very blocks that difflib does:
the longest run of equal lines, and then the same on either side of it. Lines are known by Python's hash, which is
salted anew in each process.
"""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Hashes = NDArray[np.int64]
Places = NDArray[np.intp]

_BASE = 0x1E3779B97F4A7C15
_INVERSE = pow(_BASE, -1, 1 << 64)


def differs_by_more(expected: Iterable[str], found: Iterable[str], allowed: int) -> bool:
    # Galaxy takes a removed line that starts with `--`, or an added one with `++`, for the diff's header.
    (one, is_removal), (other, is_addition) = _hashed(expected, "--"), _hashed(found, "++")
    uncounted = np.count_nonzero(~is_removal) + np.count_nonzero(~is_addition)
    runs = _Runs(one), _Runs(np.where(_is_common(other), hash("a line that equals no other\n\n"), other))
    pending, count, blocks = [(0, one.size, 0, other.size, one.size)], 0, 0
    while pending:
        a_start, a_end, b_start, b_end, longest = pending.pop()
        a, b, longest = _longest_run(runs, range(a_start, a_end), range(b_start, b_end), longest)
        before = _equal_at_start(one[a_start:a][::-1], other[b_start:b][::-1])
        a, b = a - before, b - before
        if size := _equal_at_start(one[a:a_end], other[b:b_end]):
            blocks += 1
            pending += [(a_start, a, b_start, b, longest), (a + size, a_end, b + size, b_end, longest)]
        else:
            count += int(is_removal[a_start:a_end].sum() + is_addition[b_start:b_end].sum())
        if count > allowed or blocks - 1 > allowed + uncounted:  # between any two blocks, a line differs
            return True
    return False


def _hashed(lines: Iterable[str], uncounted: str) -> tuple[Hashes, NDArray[np.bool_]]:
    table = np.fromiter(((hash(line), not line.startswith(uncounted)) for line in lines), "i8,?")
    return table["f0"].copy(), table["f1"].copy()


def _is_common(lines: Hashes) -> NDArray[np.bool_]:
    """difflib leaves these out as it looks for a run, and takes them in at the run's ends."""
    values, counts = np.unique(lines, return_counts=True)
    return np.isin(lines, values[(counts > lines.size // 100 + 1) & (lines.size >= 200)])


def _equal_at_start(one: Hashes, other: Hashes) -> int:
    size = min(one.size, other.size)
    return int(np.append(one[:size] != other[:size], True).argmax())


class _Runs:
    """A hash of any run of lines, in constant time."""

    def __init__(self, lines: Hashes) -> None:
        powers, self._inverses = (np.full(lines.size, each, np.uint64).cumprod() for each in (_BASE, _INVERSE))
        self._sums = np.append(np.uint64(0), (lines.view(np.uint64) * powers).cumsum())

    def at(self, starts: Places, length: int) -> NDArray[np.uint64]:
        hashes: NDArray[np.uint64] = (self._sums[starts + length] - self._sums[starts]) * self._inverses[starts]
        return hashes


def _longest_run(runs: tuple[_Runs, _Runs], one: range, other: range, at_most: int) -> tuple[int, int, int]:
    """Its start in each file, the first where there are several, and its length. By bisection of the length."""
    best, at_most = (one.start, other.start, 0), min(at_most, len(one), len(other))
    a_starts, b_starts, length = np.arange(one.start, one.stop), np.arange(other.start, other.stop), at_most
    while best[2] < at_most:
        a, b = a_starts[a_starts + length <= one.stop], b_starts[b_starts + length <= other.stop]
        a_hashes, b_hashes = runs[0].at(a, length), runs[1].at(b, length)
        if _is_among(np.sort(a_hashes), np.sort(b_hashes)).any():
            a_shared, b_shared = _shared(a_hashes, b_hashes)
            a_starts, b_starts = a[a_shared], b[b_shared]  # a longer run starts as one of these does
            best = int(a_starts[0]), int(b[np.argmax(b_hashes == a_hashes[a_shared[0]])]), length
        else:
            at_most = length - 1
        # Once a long run is ruled out, the order of magnitude comes first.
        is_open = 4 * (best[2] + 1) < at_most < len(one) // 5
        length = math.isqrt((best[2] + 1) * at_most) if is_open else (best[2] + at_most + 1) // 2
    return best


def _shared(one: NDArray[np.uint64], other: NDArray[np.uint64]) -> tuple[Places, Places]:
    """The places in each of the values that both have."""
    a_order, b_order = np.argsort(one), np.argsort(other)
    one, other = one[a_order], other[b_order]
    return np.sort(a_order[_is_among(one, other)]), np.sort(b_order[_is_among(other, one)])


def _is_among(values: NDArray[np.uint64], known: NDArray[np.uint64]) -> NDArray[np.bool_]:
    """Both are sorted, so this reads them in order."""
    if not known.size:
        return np.zeros(values.size, bool)
    return np.equal(known.take(np.searchsorted(known, values), mode="clip"), values, dtype=np.bool_)
