"""Layers in the store: each tar under its own sha256, found through a hash of what it was made from."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

from toolkit.core import progress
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
        self._is_whole: dict[str, bool] = {}  # by diff id

    @contextmanager
    def in_use(self, *, alone: bool = False) -> Iterator[Self]:
        """Builds hold this together; whatever removes layers or packages holds it alone."""
        with locked(self.store.root / "locks" / "layers", "another toolkit process", shared=not alone):
            yield self

    def path(self, diff_id: str) -> Path:
        return self.store.layers / f"{diff_id.removeprefix('sha256:')}.tar"

    def spare(self, diff_id: str, size: int) -> None:
        """Take a layer for whole if it has this size. That is for one which the build will not read."""
        with suppress(OSError):
            if self.path(diff_id).stat().st_size == size:
                self._is_whole[diff_id] = True

    def find(self, recipe: Recipe, inputs: object) -> BuiltLayer | None:
        """The stored layer for `inputs`, if it is whole. Each is read through once, when it is first asked for."""
        layer = self._noted(self._entry(recipe, inputs)) if self.reuse else None
        if layer is None:
            return None
        if layer.diff_id not in self._is_whole:
            self._is_whole[layer.diff_id] = self._check(layer)
        return layer if self._is_whole[layer.diff_id] else None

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
            self._is_whole[diff_id] = True
            note = {"diff_id": diff_id, "variables": made.variables}
            write_files({entry: json.dumps(note | {"checksum": hash_json([entry.name, diff_id, made.variables])})})
            return BuiltLayer(diff_id, path, made.variables)

    def _entry(self, recipe: Recipe, inputs: object) -> Path:
        return self.store.layers / "keys" / hash_json([source_hash(recipe.FOLDER), inputs])

    def _noted(self, entry: Path) -> BuiltLayer | None:
        try:
            note = json.loads(entry.read_text())
            diff_id, variables = str(note["diff_id"]), note["variables"]
            layer = BuiltLayer(diff_id, self.path(diff_id), variables)
            # An earlier toolkit wrote no checksum. Its note will do if it holds only what the tar itself proves.
            checksum = hash_json([entry.name, diff_id, variables])
            is_sound = note["checksum"] == checksum if "checksum" in note else variables == {}
            return layer if is_sound and layer.path.is_file() else None
        except (OSError, ValueError, KeyError, TypeError):
            return None

    @staticmethod
    def _check(layer: BuiltLayer) -> bool:
        with suppress(OSError):
            if f"sha256:{hash_file(layer.path)}" == layer.diff_id:
                return True
        progress.warn(f"{layer.path} in the store is damaged, so it is made again")
        return False
