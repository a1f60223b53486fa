"""pulled.json: the mark of a task that came from a registry."""

from toolkit.core.validation import Digest, Stored, load_record
from toolkit.model.tasks.task import Task

PULLED = "pulled.json"


class PulledTask(Stored):
    registry: str
    package: Digest
    has_answers: bool


def load_pulled(task: Task) -> PulledTask | None:
    return load_record(PulledTask, task.lock_folder / PULLED, "run `toolkit prune --all`")
