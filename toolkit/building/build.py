"""Getting a task's image into the engine: it is there, or is pulled, or is built. Its digest is the recorded one."""

from typing import NamedTuple

from toolkit import progress
from toolkit.building.record import FILE, ImageRecord, current_record, load_image_record
from toolkit.engine import images
from toolkit.errors import CheckFailed, MachineError
from toolkit.files import write_files
from toolkit.formats import dump_record
from toolkit.generate import dockerfile
from toolkit.locking.update import Locked
from toolkit.workspace import Workspace

_MOST_FILES_SHOWN = 25


class Image(NamedTuple):
    record: ImageRecord
    action: str  # present, pulled or built


def is_present(workspace: Workspace, record: ImageRecord) -> bool:
    return images.has_image(workspace.engine, record.reference, record.digest, record.diff_ids)


def ensure_image(
    workspace: Workspace, locked: Locked, *, no_cache: bool = False, accept: bool = False, registry: str | None = None
) -> Image:
    """A build that gives another digest than the recorded one fails, unless `accept` lets it be recorded."""
    recorded, exchange = current_record(locked.task, locked.lock), workspace.settings.exchange
    if recorded and not no_cache:
        if is_present(workspace, recorded):
            return _shared(workspace, Image(recorded, "present"))
        if exchange and _taken(workspace, recorded, exchange):
            return Image(recorded, "pulled")
        if (registry := registry or workspace.settings.registry) and _pulled(workspace, locked, registry):
            return Image(recorded, "pulled")
    built = _build(workspace, locked, None if accept else recorded, reuse=not no_cache)
    return _shared(workspace, Image(built, "built"))


def _taken(workspace: Workspace, record: ImageRecord, exchange: str) -> bool:
    from toolkit.registry.exchange import take

    return take(workspace, record, exchange)


def _shared(workspace: Workspace, image: Image) -> Image:
    if workspace.settings.exchange:
        from toolkit.registry.exchange import offer

        offer(workspace, image.record, workspace.settings.exchange)
    return image


def _pulled(workspace: Workspace, locked: Locked, registry: str) -> bool:
    from toolkit.registry.pull import pull

    try:
        pull(workspace, locked.task.id, registry, workspace.settings.verify_key)
    except MachineError as error:  # a wrong digest or signature is no such error, and is never passed over
        progress.say(f"{locked.task.id}: building, since it could not be pulled: {error.args[0]}")
        return False
    return True


def _build(workspace: Workspace, locked: Locked, expected: ImageRecord | None, *, reuse: bool) -> ImageRecord:
    from toolkit.building import listing
    from toolkit.building.assemble import Assembly
    from toolkit.building.cache import LayerCache
    from toolkit.building.starting import start_tools

    task, store = locked.task, workspace.store
    progress.say(f"{task.id}: building with {workspace.engine.name}")
    with LayerCache(store, reuse=reuse).in_use() as cache:
        built = Assembly(workspace, locked.lock, cache).run()
        tars = [cache.path(diff_id) for diff_id in built.diff_ids]
        if expected and built.digest != expected.digest:
            was = listing.recorded_listing(task.lock_folder, expected)
            changed = listing.differences(was, listing.built_listing(store, built, tars)) if was else []
            only_moved = was and not changed and built.diff_ids != expected.diff_ids
            same = ["every file is the same, but some lie in other layers"] if only_moved else []
            raise _another_digest(expected, built, [*map(listing.describe, changed), *same])
        start_tools(workspace.engine, locked.lock, built.reference)
        with store.lock(str(task.lock_folder)):
            lists = listing.listing_files(store, task, load_image_record(task), built, tars)
            write_files(lists | {task.lock_folder / FILE: dump_record(built)})
            write_files({task.dockerfile: dockerfile(task, locked.lock)})
    return built


def _another_digest(expected: ImageRecord, built: ImageRecord, files: list[str]) -> CheckFailed:
    layers = [layer.name for layer in built.layers if layer not in expected.layers]
    variables = sorted({name for name, _ in built.variables.items() ^ expected.variables.items()})
    more = len(files) - _MOST_FILES_SHOWN
    return CheckFailed(
        f"the build of {built.task} gave another digest than the recorded one",
        f"recorded {expected.digest}\nbuilt    {built.digest}",
        layers and f"layers that differ: {', '.join(layers)}",
        variables and f"variables that differ: {', '.join(variables)}",
        *files[:_MOST_FILES_SHOWN],
        more > 0 and f"and {more} more: toolkit diff {built.task} {built.reference}",
        f"pull the published image, or accept this one with `toolkit build {built.task} --record`",
    )
