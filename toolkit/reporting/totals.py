"""The tasks counted by status, within each domain, difficulty and benchmark."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from toolkit.reporting.entries import UNKNOWN, TaskEntry

# The best first, each with its meaning.
STATUSES = {
    "verified": "upstream's own tests pass",
    "verified-author": "no upstream; its author's cases pass",
    "verified-substitute": "a case passes, on stand-in data",
    "locked": "no case passes yet, or one is at fault",
    "resolved": "every tool is known; no current lock",
    "unresolved": "a tool has no known package",
    "unreadable": "a file of the task is at fault",
}
_DIFFICULTIES = ("easy", "medium", "hard", "expert")


class Segment(NamedTuple):
    status: str
    tasks: int
    start: int


@dataclass(frozen=True)
class TaskGroup:
    name: str
    statuses: Counter[str]

    @property
    def total(self) -> int:
        return self.statuses.total()

    @property
    def segments(self) -> Iterator[Segment]:
        start = 0
        for status in filter(self.statuses.get, STATUSES):
            yield Segment(status, self.statuses[status], start)
            start += self.statuses[status]


def _grouped(entries: Sequence[TaskEntry], name_of: Callable[[TaskEntry], str]) -> list[TaskGroup]:
    groups: dict[str, TaskGroup] = {}
    for entry in entries:
        groups.setdefault(name_of(entry), TaskGroup(name_of(entry), Counter())).statuses[entry.status] += 1
    return sorted(groups.values(), key=lambda group: (group.name == UNKNOWN, -group.total, group.name.lower()))


def facets(entries: Sequence[TaskEntry]) -> dict[str, list[TaskGroup]]:
    """The groups of each, in the order in which the page shows and sorts them."""

    def ranked(groups: list[TaskGroup], order: Sequence[str]) -> list[TaskGroup]:
        return sorted(groups, key=lambda group: order.index(group.name) if group.name in order else len(order))

    return {
        "status": ranked(_grouped(entries, lambda entry: entry.status), list(STATUSES)),
        "domain": _grouped(entries, lambda entry: entry.domain),
        "difficulty": ranked(_grouped(entries, lambda entry: entry.difficulty), _DIFFICULTIES),
        "benchmark": ranked(_grouped(entries, lambda entry: entry.benchmark), ("gtn", "iwc")),
    }
