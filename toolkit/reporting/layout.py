"""A layered drawing of a graph, from top to bottom, after Sugiyama: choose rows, order each row, then place it.

The edges that leave one box share a single lane through the rows that they pass, which keeps a large graph readable.
"""

import statistics
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple

WIDTH, HEIGHT = 172, 58  # of a box
MOST_IN_A_ROW = 6
_SPACE, _MARGIN = 14, 10
_SWEEPS = 8


class Point(NamedTuple):
    x: int
    y: int


@dataclass(frozen=True)
class Layout:
    boxes: dict[str, Point]  # the top left corner of each
    edges: dict[tuple[str, str], list[Point]]  # the two ends of each stretch between rows; in a row it runs straight
    width: int
    height: int


class _Slot(NamedTuple):
    """A box, or the lane that its edges take through a later row."""

    name: str
    row: int
    is_lane: bool = False

    @property
    def width(self) -> int:
        return 0 if self.is_lane else WIDTH


_Links = Mapping[_Slot, Sequence[_Slot]]


def lay_out(dependencies: Mapping[str, Sequence[str]]) -> Layout:
    """An edge from an unknown name is left out, and so is one edge of each cycle."""
    earlier = _acyclic(dependencies)
    row_of = _rows(earlier)
    routes = {
        (source, target): [
            _Slot(source, row_of[source]),
            *(_Slot(source, row, True) for row in range(row_of[source] + 1, row_of[target])),
            _Slot(target, row_of[target]),
        ]
        for target, sources in earlier.items()
        for source in sources
    }
    links = list(dict.fromkeys(link for route in routes.values() for link in pairwise(route)))
    above: dict[_Slot, list[_Slot]] = defaultdict(list)
    below: dict[_Slot, list[_Slot]] = defaultdict(list)
    for upper, lower in links:
        below[upper].append(lower)
        above[lower].append(upper)
    boxes = [_Slot(name, row_of[name]) for name in earlier]
    rows = _untangled(_first_order(boxes, below), above, below)
    x = _centres(rows, above, below)
    # An edge that goes far sideways needs more height, or it could not be told from its neighbours.
    reach = [max((abs(x[slot] - x[other]) for slot in row for other in below[slot]), default=0) for row in rows[:-1]]
    tops = list(accumulate((HEIGHT + 24 + min(48, each // 12) for each in reach), initial=_MARGIN))
    return Layout(
        {slot.name: Point(x[slot] - WIDTH // 2, tops[slot.row]) for slot in boxes},
        {
            edge: [
                point
                for upper, lower in pairwise(route)
                for point in (Point(x[upper], tops[upper.row] + HEIGHT), Point(x[lower], tops[lower.row]))
            ]
            for edge, route in routes.items()
        },
        max((x[slot] + slot.width // 2 for slot in x), default=0) + _MARGIN,
        tops[-1] + HEIGHT + _MARGIN,
    )


def _acyclic(dependencies: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    place = {name: number for number, name in enumerate(dependencies)}
    earlier = {name: [each for each in dict.fromkeys(dependencies[name]) if each in place] for name in place}
    while True:
        try:
            TopologicalSorter(earlier).prepare()
        except CycleError as error:
            source, target = max(pairwise(error.args[1]), key=lambda edge: place[edge[0]] - place[edge[1]])
            earlier[target].remove(source)
        else:
            return earlier


def _rows(earlier: Mapping[str, Sequence[str]]) -> dict[str, int]:
    """Each name as high as it can be. In a full row, those with the longest chain below them go first."""
    later: dict[str, list[str]] = {name: [] for name in earlier}
    for name, sources in earlier.items():
        for source in sources:
            later[source].append(name)
    from_the_end = list(TopologicalSorter(later).static_order())
    chain: dict[str, int] = {}
    for name in from_the_end:
        chain[name] = 1 + max((chain[each] for each in later[name]), default=0)
    row_of: dict[str, int] = {}
    row = 0
    while waiting := [name for name in earlier if name not in row_of]:
        ready = [name for name in waiting if all(source in row_of for source in earlier[name])]
        row_of |= dict.fromkeys(sorted(ready, key=lambda name: -chain[name])[:MOST_IN_A_ROW], row)
        row += 1
    # What reads from nothing belongs just above its first reader.
    filled = Counter(row_of.values())
    for name in (name for name in from_the_end if later[name] and not earlier[name]):
        filled[row_of[name]] -= 1
        choices = range(row_of[name], min(row_of[each] for each in later[name]))
        row_of[name] = max(each for each in choices if filled[each] < MOST_IN_A_ROW)
        filled[row_of[name]] += 1
    used = sorted(set(row_of.values()))
    return {name: used.index(row) for name, row in row_of.items()}


def _first_order(boxes: Sequence[_Slot], below: _Links) -> list[list[_Slot]]:
    """Depth first, which draws a tree with no crossing."""
    rows: list[list[_Slot]] = [[] for _ in range(1 + max((slot.row for slot in boxes), default=0))]
    pending, seen = list(reversed(boxes)), set()
    while pending:
        if (slot := pending.pop()) not in seen:
            seen.add(slot)
            rows[slot.row].append(slot)
            pending += reversed(below[slot])
    return rows


def _untangled(rows: list[list[_Slot]], above: _Links, below: _Links) -> list[list[_Slot]]:
    """Sort each row by where its neighbours are, down and up in turn, and keep the order with the fewest crossings."""
    place = {slot: number for row in rows for number, slot in enumerate(row)}

    def crossings(left: _Slot, right: _Slot, *sides: _Links) -> int:
        return sum(place[one] > place[other] for side in sides for one in side[left] for other in side[right])

    def total() -> int:
        return sum(crossings(left, right, below) for row in rows for left, right in combinations(row, 2))

    fewest, best = total(), [list(row) for row in rows]
    for sweep in range(_SWEEPS if fewest else 0):
        side = below if sweep % 2 else above
        for row in reversed(rows) if sweep % 2 else rows:
            pull = {slot: statistics.fmean(place[each] for each in side[slot]) for slot in row if side[slot]}
            moved = iter(sorted(pull, key=pull.__getitem__))
            row[:] = [next(moved) if slot in pull else slot for slot in row]
            place |= {slot: number for number, slot in enumerate(row)}
        for row in rows * 2:
            for number in range(len(row) - 1):
                left, right = row[number : number + 2]
                if crossings(right, left, above, below) < crossings(left, right, above, below):
                    row[number : number + 2] = right, left
                    place[right], place[left] = number, number + 1
        if (count := total()) < fewest:
            fewest, best = count, [list(row) for row in rows]
    return best


def _centres(rows: Sequence[Sequence[_Slot]], above: _Links, below: _Links) -> dict[_Slot, int]:
    """Each slot as near to its neighbours as its row allows, and no row outside the widest one by much."""
    offsets = [
        list(accumulate(((one.width + other.width) / 2 + _SPACE for one, other in pairwise(row)), initial=0.0))
        for row in rows
    ]
    spaced = list(zip(rows, offsets, strict=True))
    x = {slot: own[number] - own[-1] / 2 for row, own in spaced for number, slot in enumerate(row)}
    if not x:
        return {}
    bound = max(max(abs(at) + slot.width / 2 for slot, at in x.items()), WIDTH * 1.5)
    for sweep in range(2 * _SWEEPS + 1):
        sides = (above, below) if sweep < 2 * _SWEEPS else (above,)
        for row, own in reversed(spaced) if sweep % 2 else spaced:
            wishes = []
            for slot, offset in zip(row, own, strict=True):
                near = [x[each] for side in sides for each in side[slot]] or [x[each] for each in below[slot]]
                wishes.append((statistics.median(near or [x[slot]]) - offset, 3 if slot.is_lane else 1))
            least, most = row[0].width / 2 - bound, bound - row[-1].width / 2 - own[-1]
            for slot, offset, start in zip(row, own, _rising(wishes), strict=True):
                x[slot] = offset + max(least, min(most, start))
    left = min(at - slot.width / 2 for slot, at in x.items())
    return {slot: round(at - left) + _MARGIN for slot, at in x.items()}


def _rising(wishes: Sequence[tuple[float, int]]) -> list[float]:
    """The series that never falls and is nearest to these weighted values: neighbours that would cross move as one."""
    blocks: list[tuple[float, int, int]] = []
    for value, weight in wishes:
        count = 1
        while blocks and blocks[-1][0] > value:
            other, other_weight, other_count = blocks.pop()
            value = (value * weight + other * other_weight) / (weight + other_weight)
            weight, count = weight + other_weight, count + other_count
        blocks.append((value, weight, count))
    return [value for value, _, count in blocks for _ in range(count)]
