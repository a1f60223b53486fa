"""Which package goes into which layer in recipe 2, by what the task has in common with others.

Packages that the same tasks hold belong together, and get a layer if that saves enough. Each task decides this for
itself, and all come to the same layers. The others' locks are only read.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from toolkit.locking.layers import SOURCES, layer_of
from toolkit.model.locks.lock import ADDED, MAIN, Layer, Lock
from toolkit.model.locks.package import Package, python_of
from toolkit.model.tasks.spec import Source

# With the base, the task's own packages, those added later and what scripts write, that makes at most 40 layers.
MOST_SHARED = 30
_WORTH_A_LAYER = 40_000_000  # bytes saved over all tasks. Each layer costs time as an image loads and runs
_SMALLEST = 1_000_000
_MOST_ADDED = 200_000_000  # more than that is no quick build anyway, and is better shared
_OWN = "tools"

Name = tuple[Source, str]  # all its versions lie in one layer, where their files can be shared
Holdings = dict[Name, set[tuple[str, str | None, str | None]]]  # all that shapes a name's part of a layer


class Group(NamedTuple):
    names: frozenset[Name]
    size: int
    holders: int  # the other tasks


def assign_shared(
    base: Layer,
    from_debian: Sequence[Package],
    environments: Mapping[str, Sequence[Package]],
    previous: Lock | None,
    others: Callable[[], Sequence[Lock]],
) -> tuple[Layer, ...]:
    """Where it can, it keeps the previous layers and puts what is new on top."""
    packages = _by_name(from_debian, environments)
    holdings = _holdings(from_debian, environments)
    return (base, *((previous and _extend(previous, packages, holdings)) or _pack(packages, holdings, others)))


def _by_name(
    from_debian: Sequence[Package], environments: Mapping[str, Sequence[Package]]
) -> dict[Name, list[Package]]:
    copies: dict[tuple[Source, str, str], dict[str, Package]] = defaultdict(dict)
    for environment, held in environments.items():
        for package in held:
            copies[package.source, package.name, package.sha256][environment] = package
    packages: dict[Name, list[Package]] = defaultdict(list)
    for package in (*from_debian, *map(_placed, copies.values())):
        packages[package.source, package.name].append(package)
    return packages


def _placed(copies: dict[str, Package]) -> Package:
    """One file, from what each environment has of it."""
    if list(copies) == [MAIN]:
        return copies[MAIN].model_copy(update={"environments": ()})
    depends = tuple(sorted({name for package in copies.values() for name in package.depends}))
    return next(iter(copies.values())).model_copy(update={"environments": tuple(copies), "depends": depends})


def _holdings(from_debian: Sequence[Package], environments: Mapping[str, Sequence[Package]]) -> Holdings:
    holdings: Holdings = defaultdict(set)
    for place, packages in ((None, from_debian), *environments.items()):
        python = python_of(packages)
        for each in packages:
            holdings[each.source, each.name].add((each.sha256, place, python if each.is_for_python else None))
    return dict(holdings)


def holdings_of(lock: Lock) -> Holdings:
    from_debian = [each for layer in lock.layers[1:] if layer.source == "debian" for each in layer.packages]
    return _holdings(from_debian, {each.name: list(lock.packages_in(each.name)) for each in lock.environments})


def _names(layer: Layer) -> frozenset[Name]:
    return frozenset((package.source, package.name) for package in layer.packages)


def _members(packages: Mapping[Name, list[Package]], names: Iterable[Name]) -> list[Package]:
    return [package for name in names for package in packages[name]]


def _size(packages: Mapping[Name, list[Package]], names: Iterable[Name]) -> int:
    return sum(package.unpacked_size for package in _members(packages, names))


def _by_source(title: str, packages: Sequence[Package]) -> list[Layer]:
    found = {source: [each for each in packages if each.source == source] for source in SOURCES}
    return [layer_of(source, title, held) for source, held in found.items() if held]


def _extend(previous: Lock, packages: Mapping[Name, list[Package]], holdings: Holdings) -> list[Layer] | None:
    if any(holdings.get(name, held) != held for name, held in holdings_of(previous).items()):
        return None
    kept = {layer.name: (layer, _names(layer) & packages.keys()) for layer in previous.layers[1:] if not layer.is_added}
    below = {name for _, names in kept.values() for name in names}
    added = packages.keys() - below
    # The scripts of the lower layers run without the added ones.
    needed = {
        ("debian", name) for each in _members(packages, below) if each.source == "debian" for name in each.depends
    }
    if not below or added & needed or _size(packages, added) > _MOST_ADDED:
        return None
    layers = (
        layer_of(layer.source, layer.name.partition("-")[2], _members(packages, names))
        for layer, names in kept.values()
        if names
    )
    return [*layers, *_by_source(ADDED, _members(packages, added))]


def _pack(
    packages: Mapping[Name, list[Package]], holdings: Holdings, others: Callable[[], Sequence[Lock]]
) -> list[Layer]:
    left = set(packages)
    shared: list[Group] = []
    for group in _groups(packages, holdings, others() if _size(packages, left) >= _SMALLEST else (), left):
        if group.size >= _SMALLEST and group.size * group.holders >= _WORTH_A_LAYER and group.names <= left:
            shared.append(group)
            left -= group.names
            if len(shared) == MOST_SHARED:
                break
    # An engine shares a layer only if all below it are the same, so what more tasks hold lies lower.
    shared.sort(key=lambda group: (-group.holders, -group.size, min(group.names)))
    layers = [
        *(_shared_layer(_members(packages, each.names)) for each in shared),
        *_by_source(_OWN, _members(packages, left)),
    ]
    return sorted(layers, key=lambda layer: SOURCES.index(layer.source))


def _groups(
    packages: Mapping[Name, list[Package]], holdings: Holdings, others: Sequence[Lock], left: set[Name]
) -> Iterator[Group]:
    """The layers of other tasks that this one could have, and then groups of what is `left` by then. The best first."""
    theirs = [holdings_of(lock) for lock in others]
    same = {
        name: frozenset(n for n, each in enumerate(theirs) if each.get(name) == holdings[name]) for name in packages
    }

    def best_first(candidates: Iterable[tuple[Iterable[Name], frozenset[int]]]) -> list[Group]:
        groups = {Group(frozenset(names), _size(packages, names), len(tasks)) for names, tasks in candidates}
        return sorted(groups, key=lambda group: (-group.size * group.holders, sorted(group.names)))

    yield from best_first(
        (names, frozenset.intersection(*(same[name] for name in names)))
        for number, lock in enumerate(others)
        if lock.recipe > 1
        for names in map(_names, lock.layers[1:])
        if names and all(number in same.get(name, ()) for name in names)
    )
    together: dict[tuple[Source, bool, frozenset[int]], list[Name]] = defaultdict(list)
    for name in left:
        # A version that no other task has yet is the one that they will get when they are updated.
        tasks = same[name] or frozenset(n for n, each in enumerate(theirs) if name in each)
        together[name[0], bool(same[name]), tasks].append(name)
    yield from best_first((names, tasks) for (_, _, tasks), names in together.items())


def _shared_layer(packages: Sequence[Package]) -> Layer:
    largest = max(packages, key=lambda package: (package.unpacked_size, package.name))
    return layer_of(largest.source, largest.name + "-shared" * (largest.name in (_OWN, ADDED)), packages)
