"""The bytes of the bundled package sets in recipe 2's layers, from the sizes that their locks give."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from bench.measure import REPOSITORY, Figure
from toolkit.core.wording import sized
from toolkit.layers.plan import make_plan
from toolkit.locking.shared_layers import assign_shared
from toolkit.model.locks.lock import FILE, Lock, read_lock, recipe_of


def laid_out_anew(locks: Mapping[str, Lock]) -> list[Lock]:
    """One task after another, as `lock --update` would if no version had moved."""
    done = dict(locks)
    for task, lock in locks.items():
        from_debian = [each for layer in lock.layers[1:] if layer.source == "debian" for each in layer.packages]
        environments = {each.name: list(lock.packages_in(each.name)) for each in lock.environments}
        others = [other for name, other in done.items() if name != task]
        layers = assign_shared(lock.base, from_debian, environments, None, others.copy)
        done[task] = lock.model_copy(update={"recipe": 2, "layers": layers})
    return list(done.values())


def layers(_: Path) -> Iterator[Figure]:
    found = {path.parent.name: read_lock(path) for path in sorted(REPOSITORY.glob(f"lockfiles/*/{FILE}"))}
    locks = laid_out_anew({task: lock for task, lock in found.items() if lock})
    distinct = {
        repr(inputs): sum(package.unpacked_size for package in layer.packages)
        for lock in locks
        for layer, inputs in zip(
            lock.layers, recipe_of(lock).layer_inputs(make_plan(lock, lambda each: each.sha256)), strict=True
        )
    }
    packages = [package for lock in locks for package in lock.packages()]
    size, once = sum(distinct.values()), sum({each.sha256: each.unpacked_size for each in packages}.values())
    share = size / sum(each.unpacked_size for each in packages)
    detail = f"{len(locks)} tasks: {sized(size)} against {sized(once)}, or {share:.2f} of their sum"
    yield Figure("distinct layers over each package once", size / once, "x", at_most=1.25, detail=detail)
    counts = sorted(len(lock.layers) for lock in locks)
    yield Figure("layers of packages, at most", counts[-1], "", detail=f"median {counts[len(counts) // 2]}")
