"""Which package goes into which layer in recipe 1, which a task keeps until it is updated as a whole.

Runtimes that many tasks use get a layer of their own, so that tasks with the same packages share it byte for byte.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from toolkit.model.locks.lock import ADDED, MAIN, Layer
from toolkit.model.locks.package import Package, closure
from toolkit.model.tasks.spec import Source

# With the layer that finishes the image, that makes ten.
MAX_LAYERS = 9
SOURCES: tuple[Source, ...] = ("debian", "conda", "pypi")
_NUMERIC = ("numpy", "scipy", "pandas")
_COMPILERS = (
    *(f"{name}_impl_linux-64" for name in ("binutils", "gcc", "gfortran", "gxx")),
    *(f"{name}_linux-64" for name in ("kernel-headers", "libgcc-devel", "libstdcxx-devel", "sysroot")),
)


class LayerGroup(NamedTuple):
    source: Source
    name: str
    anchors: tuple[str, ...]
    alone: bool = False  # without their dependencies, which lie in other layers from task to task


# In the order of the layers: what more tasks use lies lower.
GROUPS = (
    LayerGroup("debian", "java", ("openjdk-17-jre-headless",)),
    LayerGroup("debian", "java-desktop", ("openjdk-17-jre",)),
    LayerGroup("debian", "perl", ("perl",)),
    LayerGroup("debian", "r", ("r-base-core",)),
    LayerGroup("debian", "ggplot2", ("r-cran-ggplot2",)),
    LayerGroup("debian", "numeric", ("python3-numpy",)),
    LayerGroup("conda", "python", ("python",)),
    LayerGroup("conda", "perl", ("perl",)),
    LayerGroup("conda", "java", ("openjdk",)),
    LayerGroup("conda", "compilers", _COMPILERS, alone=True),  # R brings them, and they are most of its size
    LayerGroup("conda", "r", ("r-base",)),
    LayerGroup("conda", "ggplot2", ("r-ggplot2",)),
    LayerGroup("conda", "numeric", _NUMERIC),
    LayerGroup("conda", "plots", ("matplotlib-base",)),
    LayerGroup("conda", "single-cell", ("scanpy",)),
    LayerGroup("conda", "torch", ("pytorch",)),
    LayerGroup("pypi", "numeric", _NUMERIC),
    LayerGroup("pypi", "multiqc", ("multiqc",)),
)


def assign(base: Layer, packages: Sequence[Package], previous: Sequence[Layer] = ()) -> tuple[Layer, ...]:
    """Layers for `packages`. Where it can, it keeps the previous ones and puts what is new on top."""
    previous = [layer for layer in previous if layer.environment in (None, MAIN)]
    return (base, *((previous and previous[0] == base and _extend(previous[1:], packages)) or _pack(packages)))


def apart(environment: str, packages: Sequence[Package]) -> list[Layer]:
    """The layers of an environment after the first. They lie on top, outside the limit."""
    by_source = {source: [each for each in packages if each.source == source] for source in SOURCES}
    return [layer_of(source, f"env-{environment}", found, environment) for source, found in by_source.items() if found]


def layer_of(source: Source, name: str, packages: Iterable[Package], environment: str = MAIN) -> Layer:
    return Layer(
        name=f"{source}-{name}",
        source=source,
        environment=None if source == "debian" else environment,
        packages=tuple(sorted(packages, key=lambda package: (package.name, package.path))),
    )


def _pack(packages: Sequence[Package]) -> list[Layer]:
    groups = list(GROUPS)
    while True:
        left = {source: {each.name: each for each in packages if each.source == source} for source in SOURCES}
        shared = {}
        for group in groups:
            pool = left[group.source]
            names = pool.keys() & set(group.anchors) if group.alone else closure(group.anchors, pool)
            if members := [pool.pop(name) for name in names]:
                shared[group] = layer_of(group.source, group.name, members)
        layers = [
            *shared.values(),
            *(layer_of(source, "tools", left[source].values()) for source in left if left[source]),
        ]
        if len(layers) < MAX_LAYERS - 1:  # room for the base, and for a tool that is added later
            return layers
        groups.remove(min(shared, key=lambda group: sum(package.size for package in shared[group].packages)))


def _extend(previous: Sequence[Layer], packages: Sequence[Package]) -> list[Layer] | None:
    now = {(package.source, package.name): package for package in packages}
    members = {layer.name: (layer.source, list[Package]()) for layer in previous}
    for layer in previous:
        for old in layer.packages:
            if package := now.pop((old.source, old.name), None):
                if package.sha256 != old.sha256:
                    return None
                members[layer.name][1].append(package)
    if any((group.source, anchor) in now for group in GROUPS for anchor in group.anchors):
        return None
    for package in sorted(now.values(), key=lambda package: SOURCES.index(package.source)):
        members.setdefault(f"{package.source}-{ADDED}", (package.source, []))[1].append(package)
    layers = [layer_of(source, name.partition("-")[2], kept) for name, (source, kept) in members.items() if kept]
    return layers if len(layers) < MAX_LAYERS and _in_order(layers) else None


def _in_order(layers: list[Layer]) -> bool:
    """dpkg and post-link scripts need each dependency in the same layer or below it. The compilers have no script."""
    height = {(each.source, each.name): number for number, layer in enumerate(layers) for each in layer.packages}
    return all(
        height.get((package.source, name), 0) <= number
        for number, layer in enumerate(layers)
        for package in layer.packages
        if package.name not in _COMPILERS
        for name in package.depends
    )
