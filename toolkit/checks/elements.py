"""Which file of an output's folder is which element of the collection."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from toolkit.core.names import can_be_visible_file, marked_name, safe_name, stems_of
from toolkit.model.cases.model import Case, Collection, Input


def files_of_elements(folder: Path, identifiers: Iterable[str], case: Case) -> dict[str, list[str]]:
    """The names in `folder` that each element could have. Only where there is one is the element found.

    An element goes by its identifier or by the name that it has in /inputs, with any extension. The other samples
    of the case's inputs keep their names too, whether they are tested or not.
    """
    tested = set(identifiers)
    owners = _owners(tested.union(*(group for group in _groups(case.job.values()) if group & tested)))
    own: dict[str | None, list[str]] = {}
    derived: dict[str | None, list[str]] = {}
    for name in sorted(os.listdir(folder)):
        stem = next((stem for stem in stems_of(name) if stem in owners), None)
        if stem and not name[len(stem) + 1 :].partition(".")[0].isdigit():  # the 1 of `s.1.txt` is no extension
            (own if owners[stem] == stem else derived).setdefault(owners[stem], []).append(name)
    return {each: _without_companions(own.get(each) or derived.get(each) or []) for each in tested}


def expected_name(identifier: str) -> str:
    """What to call the file of an element, so that it cannot be taken for another."""
    return identifier if can_be_visible_file(identifier) else marked_name(identifier)


def _groups(items: Iterable[Input]) -> Iterator[set[str]]:
    for item in items:
        if isinstance(item, Collection):
            yield set(item.elements)
            yield from _groups(item.elements.values())


def _owners(identifiers: set[str]) -> dict[str, str | None]:
    """By each name, the element that it stands for. A safe form that two share stands for neither."""
    uses = Counter(map(safe_name, identifiers))
    safe = {safe_name(each): each if uses[safe_name(each)] == 1 else None for each in identifiers}
    return safe | {marked_name(each): each for each in identifiers} | {each: each for each in identifiers}


def _without_companions(names: list[str]) -> list[str]:
    """`s.bam.bai` belongs to `s.bam`."""
    present = set(names)
    return [name for name in names if not any(stem in present for stem in stems_of(name) if stem != name)]
