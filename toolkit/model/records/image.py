"""image.json: the digest that a lock gives, and all that its configuration is made of."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from toolkit.core.validation import Digest, Model, Name, Sha256, Stored, load_record
from toolkit.model.locks.lock import Lock, recipe_of
from toolkit.model.records.image_names import local_reference
from toolkit.model.tasks.task import Task

FILE = "image.json"


class RecordedLayer(Model):
    name: Name
    diff_id: Digest
    size: int


class ImageRecord(Stored):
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
    return load_record(ImageRecord, path, "restore it from version control, or delete it and build")


def current_record(task: Task, lock: Lock) -> ImageRecord | None:
    """The record, if it was made from this lock."""
    record = load_image_record(task)
    return record if record and record.lock == lock.fingerprint else None


class LayerFiles(Stored):
    """files/LAYER.json.xz: by path, each file's kind, mode, owner, and hash or target."""

    diff_id: Digest
    files: dict[Any, Any]  # a path need not be valid Unicode


def configuration(lock: Lock, diff_ids: Sequence[str], variables: Mapping[str, str]) -> bytes:
    """The document whose sha256 is the digest, as the lock's recipe writes it."""
    recipe = recipe_of(lock)
    return recipe.image_config(diff_ids, variables, recipe.image_labels(lock.task))
