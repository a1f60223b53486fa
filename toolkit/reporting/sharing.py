"""Which images have which layers, and the bytes that this saves."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from toolkit.model.records.image import ImageRecord


@dataclass(frozen=True)
class SharedLayer:
    name: str
    diff_id: str
    size: int
    tasks: list[str] = field(default_factory=list)

    @property
    def saved(self) -> int:
        return self.size * (len(self.tasks) - 1)


@dataclass(frozen=True)
class Sharing:
    layers: dict[str, SharedLayer]  # every one, by its digest
    images: int
    apart: int  # the bytes of all images, with nothing shared
    stacked: int  # as an engine keeps them: it shares a layer only when all below it are the same

    @property
    def distinct(self) -> int:
        """As a registry or the store keeps them."""
        return sum(layer.size for layer in self.layers.values())

    @property
    def shared(self) -> list[SharedLayer]:
        """Those in several images, the one that saves most first."""
        return sorted((each for each in self.layers.values() if each.tasks[1:]), key=lambda each: -each.saved)

    def of(self, image: ImageRecord) -> list[SharedLayer]:
        return [self.layers[diff_id] for diff_id in image.diff_ids]


def sharing(images: Mapping[str, ImageRecord]) -> Sharing:
    """`images` is by task id."""
    layers: dict[str, SharedLayer] = {}
    stacks: dict[tuple[str, ...], int] = {}
    for task, image in images.items():
        for depth, layer in enumerate(image.layers, start=1):
            tasks = layers.setdefault(layer.diff_id, SharedLayer(layer.name, layer.diff_id, layer.size)).tasks
            if task not in tasks[-1:]:
                tasks.append(task)
            stacks[tuple(image.diff_ids[:depth])] = layer.size
    return Sharing(layers, len(images), sum(image.size for image in images.values()), sum(stacks.values()))
