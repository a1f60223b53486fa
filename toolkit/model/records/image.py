"""image.json: the digest that a lock gives, and all that its configuration is made of."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from toolkit.core.errors import BadInput, Place
from toolkit.core.validation import Digest, Model, Name, Sha256, load_record
from toolkit.model.locks.lock import Lock, recipe_of
from toolkit.model.locks.seal import Sealed
from toolkit.model.records.image_names import digest_of, local_reference
from toolkit.model.tasks.task import Task
from toolkit.recipe import RECIPES

FILE = "image.json"
_REMEDY = "restore it from version control, or delete it and build"
_TAR_BLOCK = 512


class RecordedLayer(Model):
    name: Name
    diff_id: Digest
    size: int


class ImageRecord(Sealed):
    task: str
    lock: Sha256  # the lock's fingerprint
    digest: Digest
    layers: tuple[RecordedLayer, ...]
    variables: dict[str, str]

    @property
    def reference(self) -> str:
        return local_reference(self.task, self.digest)

    @property
    def diff_ids(self) -> list[str]:
        return [layer.diff_id for layer in self.layers]

    @property
    def size(self) -> int:
        return sum(layer.size for layer in self.layers)


def load_image_record(task: Task) -> ImageRecord | None:
    return read_image_record(task.lock_folder / FILE)


def read_image_record(path: Path) -> ImageRecord | None:
    record = load_record(ImageRecord, path, _REMEDY)
    if record and record.seal_is_broken:
        raise BadInput("was edited: its values do not give its checksum", subject=Place(path), remedy=_REMEDY)
    return record


def current_record(task: Task, lock: Lock) -> ImageRecord | None:
    """The record, if it was made from this lock."""
    record = load_image_record(task)
    if record is None or record.lock != lock.fingerprint:
        return None
    if record.is_unsealed and (sign := _contradiction(record, lock)):
        raise BadInput(f"was edited: {sign}", subject=Place(task.lock_folder / FILE), remedy=_REMEDY)
    return record


def _contradiction(record: ImageRecord, lock: Lock) -> str | None:
    if (record.task, [layer.name for layer in record.layers[:-1]]) != (lock.task, [each.name for each in lock.layers]):
        return "it does not name the task and the layers that lock.json does"
    if any(layer.size <= 0 or layer.size % _TAR_BLOCK for layer in record.layers):
        return "a layer has a size that no archive has"
    if lock.recipe in RECIPES and digest_of(configuration(lock, record.diff_ids, record.variables)) != record.digest:
        return "its layers and variables do not give its digest"
    return None


class LayerFiles(Sealed):
    """files/LAYER.json.xz: by path, each file's kind, mode, owner, and hash or target."""

    diff_id: Digest
    files: dict[Any, Any]  # a path need not be valid Unicode


def configuration(lock: Lock, diff_ids: Sequence[str], variables: Mapping[str, str]) -> bytes:
    """The document whose sha256 is the digest, as the lock's recipe writes it."""
    recipe = recipe_of(lock)
    return recipe.image_config(diff_ids, variables, recipe.image_labels(lock.task))
