"""The files of a layer or an image, each with its kind, mode, owner and a hash of its content."""

import hashlib
import json
import lzma
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from toolkit.core.concurrency import in_parallel, pause
from toolkit.core.errors import BadInput, Place
from toolkit.core.files import write_files
from toolkit.core.validation import validate
from toolkit.host.store import Store
from toolkit.model.records.image import ImageRecord, LayerFiles, RecordedLayer
from toolkit.model.tasks.task import Task
from toolkit.recipe.v1.tarstream import FILE, FOLDER, HARD_LINK, SYMLINK, TarEntry, read_tar

# By path: "file 755 0:0 HASH", "folder 755 0:0" or "link 777 0:0 TARGET".
Listing = dict[str, str]

_KINDS = {FILE: "file", FOLDER: "folder", SYMLINK: "link"}
_OPAQUE = ".wh..wh..opq"
# Enough to tell which files differ. It is the digest that proves that none does.
_HASH_DIGITS = 8


def list_entries(entries: Iterable[TarEntry]) -> Listing:
    listing: Listing = {}
    for entry in entries:
        pause()
        if entry.kind == HARD_LINK:
            listing[entry.path] = listing.get(entry.link, f"file like {entry.link}")
        elif entry.path:
            detail = entry.link
            if entry.kind == FILE:
                content = hashlib.sha256()
                for chunk in entry.data:
                    content.update(chunk)
                detail = content.hexdigest()[:_HASH_DIGITS]
            kind = _KINDS.get(entry.kind, "special")
            listing[entry.path] = f"{kind} {entry.mode:o} {entry.uid}:{entry.gid} {detail}".rstrip()
    return listing


def flatten(layers: Iterable[Listing]) -> Listing:
    """The file system that these layers make, bottom first."""
    files: Listing = {}
    for layer in layers:
        markers = {path: path.rpartition("/") for path in layer if path.rpartition("/")[2].startswith(".wh.")}
        gone = tuple(
            folder + slash + ("" if name == _OPAQUE else f"{name.removeprefix('.wh.')}/")
            for folder, slash, name in markers.values()
        )
        replaced = (path for path, state in layer.items() if not _is_folder(state) and _is_folder(files.get(path, "")))
        gone += tuple(f"{path}/" for path in replaced)
        if gone:
            files = {path: state for path, state in files.items() if not f"{path}/".startswith(gone)}
        files |= {path: state for path, state in layer.items() if path not in markers}
    return files


def _is_folder(state: str) -> bool:
    return state.startswith(_KINDS[FOLDER])


def differences(before: Listing, after: Listing) -> list[dict[str, str | None]]:
    paths = sorted(path for path in before.keys() | after.keys() if before.get(path) != after.get(path))
    return [{"path": f"/{path}", "a": before.get(path), "b": after.get(path)} for path in paths]


def describe(change: dict[str, str | None]) -> str:
    if change["a"] and change["b"]:
        return f"~ {change['path']} ({change['a']} -> {change['b']})"
    return f"{'+' if change['b'] else '-'} {change['path']}"


def _stored(store: Store, diff_id: str, tar: Path) -> tuple[bytes, Listing]:
    """A layer's listing, packed and not. The store's copy is made again unless its checksum vouches for it."""
    cached = store.layers / f"{diff_id.removeprefix('sha256:')}.files"
    with suppress(OSError):
        packed = cached.read_bytes()
        if (document := _unpacked(packed, diff_id)) and not document.is_unsealed:
            return packed, document.files
    with tar.open("rb", buffering=1 << 20) as file:
        document = LayerFiles.model_construct(diff_id=diff_id, files=list_entries(read_tar(file))).sealed()
    packed = lzma.compress(json.dumps(dict(document), indent=0, sort_keys=True).encode(), preset=2)
    write_files({cached: packed})
    return packed, document.files


def _unpacked(packed: bytes, diff_id: str) -> LayerFiles | None:
    try:
        document = validate(LayerFiles, json.loads(lzma.decompress(packed)), Path(diff_id))
    except (lzma.LZMAError, ValueError, RecursionError, BadInput):
        return None
    return document if document.diff_id == diff_id and not document.seal_is_broken else None


def _recorded_path(folder: Path, layer: RecordedLayer) -> Path:
    return folder / "files" / f"{layer.name}.json.xz"


def _recorded(folder: Path, layer: RecordedLayer) -> Listing | None:
    path = _recorded_path(folder, layer)
    document = _unpacked(path.read_bytes(), layer.diff_id) if path.exists() else None
    return document.files if document else None


def is_listed(task: Task, layer: RecordedLayer) -> bool:
    return _recorded_path(task.lock_folder, layer).exists()


def listing_files(store: Store, task: Task, record: ImageRecord, tars: list[Path]) -> dict[Path, str | bytes | None]:
    """What to write beside the lock, so that a build elsewhere can name the files in which it differs."""
    folder, layers = task.lock_folder, zip(record.layers, tars, strict=True)
    due = [(layer, tar) for layer, tar in layers if _recorded(folder, layer) is None]
    contents = in_parallel(lambda item: _stored(store, item[0].diff_id, item[1])[0], due, 2)
    paths = {_recorded_path(folder, layer) for layer in record.layers}
    outdated = (path for path in folder.glob("files/*.json.xz") if path not in paths)
    written = {_recorded_path(folder, layer): packed for (layer, _), packed in zip(due, contents, strict=True)}
    return {**dict.fromkeys(outdated), **written}


def check_listings(task: Task, record: ImageRecord) -> None:
    """A listing may be absent, since only `diff` needs it. One that is there must be right."""
    for layer in record.layers:
        path = _recorded_path(task.lock_folder, layer)
        if path.exists() and _recorded(task.lock_folder, layer) is None:
            raise BadInput(
                "was edited or is damaged: it does not list the recorded layer",
                subject=Place(path),
                remedy=f"restore it from version control, or run `toolkit build {task.id} --no-cache`",
            )


def recorded_listing(folder: Path, record: ImageRecord) -> Listing | None:
    layers = [_recorded(folder, layer) for layer in record.layers]
    return None if None in layers else flatten(filter(None, layers))


def built_listing(store: Store, record: ImageRecord, tars: list[Path]) -> Listing:
    return flatten(_stored(store, diff_id, tar)[1] for diff_id, tar in zip(record.diff_ids, tars, strict=True))
