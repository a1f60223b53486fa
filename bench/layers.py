"""The bytes of the bundled package sets in recipe 2's layers, from the sizes that their locks give."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from bench.measure import REPOSITORY, Figure
from toolkit.core.wording import sized
from toolkit.locking.shared_layers import assign_shared, holdings_of
from toolkit.model.locks.lock import FILE, Lock, read_lock
from toolkit.model.locks.package import Package

Swap = Callable[[Lock, Package], Package]
_OLD_PYTHONS = ("3.6", "3.7", "3.8", "3.9")


def _laid_out(lock: Lock, others: list[Lock], swap: Swap = lambda _, package: package) -> Lock:
    from_debian = [each for layer in lock.layers[1:] if layer.source == "debian" for each in layer.packages]
    environments = {each.name: [swap(lock, one) for one in lock.packages_in(each.name)] for each in lock.environments}
    layers = assign_shared(lock.base, from_debian, environments, None, others.copy)
    return lock.model_copy(update={"recipe": 2, "layers": layers})


def laid_out_anew(locks: Mapping[str, Lock]) -> list[Lock]:
    """One task after another, as `lock --update` would if no version had moved."""
    done = dict(locks)
    for task, lock in locks.items():
        done[task] = _laid_out(lock, [other for name, other in done.items() if name != task])
    return list(done.values())


def _distinct_size(locks: Sequence[Lock]) -> int:
    """By holdings, since the recipe's `layer_inputs` needs a plan, and a lock with swapped versions may have none."""
    sizes = {}
    for lock in locks:
        holdings = holdings_of(lock)
        for layer in lock.layers:
            shape = ((each.sha256, frozenset(holdings.get((each.source, each.name), ()))) for each in layer.packages)
            sizes[frozenset(shape)] = sum(each.unpacked_size for each in layer.packages)
    return sum(sizes.values())


def _share(locks: Sequence[Lock]) -> float:
    return _distinct_size(locks) / sum(each.unpacked_size for lock in locks for each in lock.packages())


def _with_common_versions(locks: Mapping[str, Lock]) -> Iterator[Figure]:
    """No solver is asked whether these versions go together, so real locks would share less."""
    packages = [package for lock in locks.values() for package in lock.packages()]
    uses = Counter(each.sha256 for each in packages)
    usual = {(each.source, each.name): each for each in sorted(packages, key=lambda each: uses[each.sha256])}

    def anywhere(_: Lock, package: Package) -> Package:
        return usual[package.source, package.name]

    def where_free(lock: Lock, package: Package) -> Package:
        is_bound = len(lock.environments) > 1 or lock.environments[0].python in _OLD_PYTHONS
        return package if is_bound or package.name.startswith("r-") else anywhere(lock, package)

    for where, swap in {"where free": where_free, "everywhere": anywhere}.items():
        swapped = {task: _laid_out(lock, [], swap) for task, lock in locks.items()}
        yield Figure(f"their share, with common versions {where}", _share(laid_out_anew(swapped)), "")


def layers(_: Path) -> Iterator[Figure]:
    paths = sorted(REPOSITORY.glob(f"lockfiles/*/{FILE}"))
    found = {path.parent.name: lock for path in paths if (lock := read_lock(path))}
    locks = laid_out_anew(found)
    size = _distinct_size(locks)
    once = sum({each.sha256: each.unpacked_size for lock in locks for each in lock.packages()}.values())
    detail = f"{len(locks)} tasks: {sized(size)} against {sized(once)}, or {_share(locks):.2f} of their sum"
    yield Figure("distinct layers over each package once", size / once, "x", at_most=1.25, detail=detail)
    yield from _with_common_versions(found)
    counts = sorted(len(lock.layers) for lock in locks)
    yield Figure("layers of packages, at most", counts[-1], "", detail=f"median {counts[len(counts) // 2]}")
