"""Layers in the store: each tar under its own sha256, found through a hash of what it was made from."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

from toolkit.core.files import hash_file, hash_json, locked, write_files
from toolkit.host.store import Store, admit
from toolkit.layers.plan import source_hash
from toolkit.recipe import Recipe


class Made(NamedTuple):
    """What a step says of the layer.tar that it wrote."""

    sha256: str
    variables: dict[str, str]


@dataclass(frozen=True)
class BuiltLayer:
    diff_id: str
    path: Path
    variables: dict[str, str] = field(default_factory=dict)  # of the finishing layer only

    @property
    def located(self) -> tuple[str, Path]:
        return self.diff_id, self.path


class LayerCache:
    def __init__(self, store: Store, *, reuse: bool = True) -> None:
        self.store, self.reuse = store, reuse

    @contextmanager
    def in_use(self, *, alone: bool = False) -> Iterator[Self]:
        """Builds hold this together; whatever removes layers or packages holds it alone."""
        with locked(self.store.root / "locks" / "layers", "another toolkit process", shared=not alone):
            yield self

    def path(self, diff_id: str) -> Path:
        return self.store.layers / f"{diff_id.removeprefix('sha256:')}.tar"

    def find(self, recipe: Recipe, inputs: object) -> BuiltLayer | None:
        if not self.reuse:
            return None
        try:
            entry = json.loads(self._entry(recipe, inputs).read_text())
            layer = BuiltLayer(entry["diff_id"], self.path(entry["diff_id"]), entry["variables"])
            return layer if self._stamp(layer.path) == entry["stamp"] or self._intact(layer) else None
        except (OSError, ValueError, KeyError, TypeError):
            return None

    def get(self, recipe: Recipe, inputs: object, make: Callable[[Path], Made]) -> BuiltLayer:
        """The layer for `inputs`. If there is none, `make` writes layer.tar into the folder that it is given."""
        entry = self._entry(recipe, inputs)
        with self.store.lock(str(entry)):
            if found := self.find(recipe, inputs):
                return found
            with self.store.scratch() as scratch:
                made = make(scratch)
                diff_id = f"sha256:{made.sha256}"
                path = admit(scratch / "layer.tar", self.path(diff_id))
            note = {"diff_id": diff_id, "stamp": self._stamp(path), "variables": made.variables}
            write_files({entry: json.dumps(note)})
            return BuiltLayer(diff_id, path, made.variables)

    def _entry(self, recipe: Recipe, inputs: object) -> Path:
        return self.store.layers / "keys" / hash_json([source_hash(recipe.FOLDER), inputs])

    @staticmethod
    def _stamp(path: Path) -> list[int]:
        status = path.stat()
        return [status.st_size, status.st_mtime_ns]

    @staticmethod
    def _intact(layer: BuiltLayer) -> bool:
        return f"sha256:{hash_file(layer.path)}" == layer.diff_id
