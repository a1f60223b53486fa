"""Getting a task's image into the engine."""

from dataclasses import dataclass

from toolkit import progress
from toolkit.building.record import FILE, ImageRecord, current_record
from toolkit.engine import images
from toolkit.files import write_files
from toolkit.formats import dump_record
from toolkit.generate import dockerfile
from toolkit.locking.update import Locked
from toolkit.workspace import Workspace


@dataclass(frozen=True)
class Image:
    record: ImageRecord
    action: str  # present or built


def is_present(workspace: Workspace, record: ImageRecord) -> bool:
    return images.has_image(workspace.engine, record.reference, record.digest, record.diff_ids)


def ensure_image(workspace: Workspace, locked: Locked, *, no_cache: bool = False) -> Image:
    task, lock = locked.task, locked.lock
    recorded = current_record(task, lock)
    if recorded and not no_cache and is_present(workspace, recorded):
        return Image(recorded, "present")
    from toolkit.building.assemble import Assembly

    progress.say(f"{task.id}: building with {workspace.engine.name}")
    record = Assembly(workspace, lock, reuse=not no_cache).run()
    write_files({task.lock_folder / FILE: dump_record(record)})
    write_files({task.dockerfile: dockerfile(task, lock)})
    return Image(record, "built")
