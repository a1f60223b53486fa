"""image.json: the digest that a lock gives, and all that its configuration is made of."""

from pathlib import Path

from toolkit.building.plan import image_labels
from toolkit.formats import Digest, Model, Name, Sha256, load_record
from toolkit.locking.model import Lock
from toolkit.oci import image_config, local_reference
from toolkit.tasks.task import Task

FILE = "image.json"


class RecordedLayer(Model):
    name: Name
    diff_id: Digest
    size: int


class ImageRecord(Model):
    format: int = 1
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

    @property
    def config(self) -> bytes:
        return image_config(self.diff_ids, self.variables, image_labels(self.task))


def load_image_record(task: Task) -> ImageRecord | None:
    return read_image_record(task.lock_folder / FILE)


def read_image_record(path: Path) -> ImageRecord | None:
    return load_record(ImageRecord, path, "restore it from version control, or delete it and build")


def current_record(task: Task, lock: Lock) -> ImageRecord | None:
    """The record, if it was made from this lock."""
    record = load_image_record(task)
    return record if record and record.lock == lock.fingerprint else None
