"""Which file of an output's folder is which element of the collection."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from toolkit.core.names import can_be_visible_file, marked_name, safe_name, stems_of
from toolkit.model.cases.model import Case, Collection, File, Input


def files_of_elements(folder: Path, identifiers: Iterable[str], case: Case) -> dict[str, list[str]]:
    """The names in `folder` that each element could have. Only where there is one is the element found.

    An element goes by its identifier or by the name that it has in /inputs, with any extension. The other samples
    of the case's inputs keep their names too, whether they are tested or not.
    """
    tested = set(identifiers)
    samples = [each for group in _groups(case.job.values()) if group.keys() & tested for each in group.items()]
    owners = _owners(tested | {identifier for identifier, _ in samples}, samples)
    found: dict[str | None, dict[str, list[str]]] = {}  # by element, then by the name that it goes by
    for name in sorted(os.listdir(folder)):
        stem = next((stem for stem in stems_of(name) if stem in owners), None)
        if stem and not name[len(stem) + 1 :].partition(".")[0].isdigit():  # the 1 of `s.1.txt` is no extension
            found.setdefault(owners[stem], {}).setdefault(stem, []).append(name)

    def closest(identifier: str) -> list[str]:
        by_stem = found.get(identifier, {})
        exact = (by_stem.get(stem) for stem in (identifier, marked_name(identifier), safe_name(identifier)))
        return next(filter(None, exact), [name for names in by_stem.values() for name in names])

    return {each: _without_companions(closest(each)) for each in tested}


def expected_name(identifier: str) -> str:
    """What to call the file of an element, so that it cannot be taken for another."""
    return identifier if can_be_visible_file(identifier) else marked_name(identifier)


def _groups(items: Iterable[Input]) -> Iterator[dict[str, Input]]:
    for item in items:
        if isinstance(item, Collection):
            yield item.elements
            yield from _groups(item.elements.values())


def _owners(identifiers: set[str], samples: list[tuple[str, Input]]) -> dict[str, str | None]:
    """By each name, the element that it stands for. The closer a name is to an identifier, the more it counts."""
    bare = (
        (stem, identifier)  # the sample `a.fastq` is in /inputs/a.fastq, so `a.bam` is named for it
        for identifier, item in samples
        if isinstance(item, File)
        for stem in stems_of(safe_name(identifier))
        if any(name.endswith(safe_name(identifier).removeprefix(stem)) for name in stems_of(item.name))
    )
    safe = ((safe_name(each), each) for each in identifiers)
    marked = ((marked_name(each), each) for each in identifiers)
    return _unshared(bare) | _unshared(safe) | _unshared(marked) | {each: each for each in identifiers}


def _unshared(claims: Iterable[tuple[str, str]]) -> dict[str, str | None]:
    """A name that two elements claim stands for neither."""
    owners: dict[str, str | None] = {}
    for name, identifier in claims:
        owners[name] = identifier if owners.get(name, identifier) == identifier else None
    return owners


def _without_companions(names: list[str]) -> list[str]:
    """`s.bam.bai` belongs to `s.bam`."""
    present = set(names)
    return [name for name in names if not any(stem in present for stem in stems_of(name) if stem != name)]
