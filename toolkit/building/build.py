"""Getting a task's image into the engine: it is there, or is pulled, or is built. Its digest is the recorded one."""

from typing import Literal, NamedTuple

from toolkit.core import progress
from toolkit.core.errors import BadInput, CheckFailed, MachineError
from toolkit.core.files import write_files
from toolkit.core.validation import dump_record
from toolkit.generating.generate import dockerfile
from toolkit.host.engine import images
from toolkit.host.engine.discovery import engine_of
from toolkit.model.locks.lock import Lock, Locked, load_lock
from toolkit.model.records.image import (
    FILE,
    ImageRecord,
    RecordedLayer,
    configuration,
    current_record,
    load_image_record,
)
from toolkit.model.records.pulled import load_pulled
from toolkit.model.tasks.task import Task
from toolkit.workspace import Workspace

Action = Literal["present", "pulled", "built"]
_MOST_FILES_SHOWN = 25


class Image(NamedTuple):
    record: ImageRecord
    action: Action
    id: str  # the engine's, which no tag can redirect; start containers by it


def id_of(workspace: Workspace, lock: Lock, record: ImageRecord) -> str:
    config = configuration(lock, record.diff_ids, record.variables)
    return images.image_id(engine_of(workspace), config, [layer.size for layer in record.layers])


def holds(workspace: Workspace, lock: Lock, record: ImageRecord) -> bool:
    return images.holds(engine_of(workspace), record.reference, id_of(workspace, lock, record))


def is_present(workspace: Workspace, record: ImageRecord) -> bool:
    """Whether the engine has the image, and it is that of its task's lock."""
    try:
        lock = load_lock(workspace.task(record.task))
    except BadInput:  # the work on that task reports it
        return False
    return lock is not None and lock.fingerprint == record.lock and holds(workspace, lock, record)


def ensure_image(workspace: Workspace, locked: Locked, *, no_cache: bool = False, accept: bool = False) -> Image:
    """A build that gives another digest than the recorded one fails, unless `accept` lets it be recorded."""
    lock, exchange = locked.lock, workspace.settings.exchange
    record = current_record(locked.task, lock)
    action: Action
    if record and not no_cache and holds(workspace, lock, record):
        action = "present"
    elif record and not no_cache and _pulled(workspace, locked.task, record) and holds(workspace, lock, record):
        action = "pulled"
    elif load_pulled(locked.task):
        cause = f"the files of {locked.task.id} do not describe the image that was published with them"
        raise CheckFailed(cause, remedy="ask its publisher to publish again")
    else:
        record, action = _build(workspace, locked, None if accept else record, reuse=not no_cache), "built"
    if exchange and action != "pulled":
        from toolkit.distribution.exchange import offer

        offer(workspace, lock, record, exchange)
    return Image(record, action, id_of(workspace, lock, record))


def _pulled(workspace: Workspace, task: Task, record: ImageRecord) -> bool:
    """Whether the exchange, or else the registry, had the image."""
    from toolkit.distribution.exchange import take
    from toolkit.distribution.pull import pull

    settings = workspace.settings
    if settings.exchange and take(workspace, record, settings.exchange):
        return True
    if not settings.registry:
        return False
    try:
        pull(workspace, record.task, settings.registry, settings.verify_key)
    except MachineError as error:  # a wrong digest or signature is no such error, and is never passed over
        if load_pulled(task):
            raise
        progress.say(f"building, since it could not be pulled: {error.headline}", record.task)
        return False
    return True


def _build(workspace: Workspace, locked: Locked, expected: ImageRecord | None, *, reuse: bool) -> ImageRecord:
    from toolkit.building.assemble import Assembly
    from toolkit.building.smoke_test import smoke_test
    from toolkit.layers import listing
    from toolkit.layers.cache import LayerCache
    from toolkit.layers.wheels import build_wheels

    task, store = locked.task, workspace.store
    progress.say(f"building with {engine_of(workspace).name}", task.id)
    with LayerCache(store, reuse=reuse).in_use() as cache:
        build_wheels(workspace, locked, cache)
        if reuse and not locked.lock.image:  # on a container, each layer is read to be moved
            for layer in _held_and_listed(workspace, task):
                cache.spare(layer.diff_id, layer.size)
        built = Assembly(workspace, locked.lock, cache).run()
        tars = [cache.path(diff_id) for diff_id in built.diff_ids]
        if expected and built.digest != expected.digest:
            was = listing.recorded_listing(task.lock_folder, expected)
            changed = listing.differences(was, listing.built_listing(store, built, tars)) if was else []
            only_moved = was and not changed and built.diff_ids != expected.diff_ids
            same = ["every file is the same, but some lie in other layers"] if only_moved else []
            raise _another_digest(expected, built, [*map(listing.describe, changed), *same])
        image = id_of(workspace, locked.lock, built)
        smoke_test(engine_of(workspace), locked.lock, built, image, is_recorded=bool(expected), reuse=reuse)
        with store.lock(str(task.lock_folder)):
            old = load_image_record(task)
            files = listing.listing_files(store, task, built, tars)
            if old is None or old.sealed() != built:  # one of an earlier format stays as it is
                files[task.lock_folder / FILE] = dump_record(built)
            write_files(files)
            write_files({task.dockerfile: dockerfile(task, locked.lock)})
    return built


def _held_and_listed(workspace: Workspace, task: Task) -> list[RecordedLayer]:
    """The layers of the task's last image that the engine has."""
    from toolkit.layers.listing import is_listed

    if (last := load_image_record(task)) is None:
        return []
    lacking = images.lacking(engine_of(workspace), last.diff_ids)
    return [layer for layer in last.layers if layer.diff_id not in lacking and is_listed(task, layer)]


def _another_digest(expected: ImageRecord, built: ImageRecord, files: list[str]) -> CheckFailed:
    details = [f"recorded {expected.digest}", f"built    {built.digest}"]
    if layers := [layer.name for layer in built.layers if layer not in expected.layers]:
        details.append(f"layers that differ: {', '.join(layers)}")
    if variables := sorted({name for name, _ in built.variables.items() ^ expected.variables.items()}):
        details.append(f"variables that differ: {', '.join(variables)}")
    details += files[:_MOST_FILES_SHOWN]
    if more := files[_MOST_FILES_SHOWN:]:
        details.append(f"and {len(more)} more: toolkit diff {built.task} {built.reference}")
    return CheckFailed(
        f"the build of {built.task} gave another digest than the recorded one",
        *details,
        remedy=f"pull the published image, or accept this one with `toolkit build {built.task} --record`",
    )
