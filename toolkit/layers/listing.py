"""The files of a layer or an image, each with its kind, mode, owner and a hash of its content."""

import hashlib
import json
import lzma
from collections.abc import Iterable
from pathlib import Path

from toolkit.core.concurrency import in_parallel, pause
from toolkit.core.errors import BadInput
from toolkit.core.files import write_files
from toolkit.core.validation import validate
from toolkit.host.store import Store
from toolkit.model.records.image import ImageRecord, LayerFiles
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
        if gone:
            files = {path: state for path, state in files.items() if not f"{path}/".startswith(gone)}
        files |= {path: state for path, state in layer.items() if path not in markers}
    return files


def differences(before: Listing, after: Listing) -> list[dict[str, str | None]]:
    paths = sorted(path for path in before.keys() | after.keys() if before.get(path) != after.get(path))
    return [{"path": f"/{path}", "a": before.get(path), "b": after.get(path)} for path in paths]


def describe(change: dict[str, str | None]) -> str:
    if change["a"] and change["b"]:
        return f"~ {change['path']} ({change['a']} -> {change['b']})"
    return f"{'+' if change['b'] else '-'} {change['path']}"


def _packed(store: Store, diff_id: str, tar: Path) -> bytes:
    cached = store.layers / f"{diff_id.removeprefix('sha256:')}.files"
    if not cached.exists():
        with tar.open("rb", buffering=1 << 20) as file:
            document = dict(LayerFiles.model_construct(diff_id=diff_id, files=list_entries(read_tar(file))))
        write_files({cached: lzma.compress(json.dumps(document, indent=0, sort_keys=True).encode(), preset=2)})
    return cached.read_bytes()


def _unpacked(packed: bytes, diff_id: str) -> Listing | None:
    try:
        document = validate(LayerFiles, json.loads(lzma.decompress(packed)), Path(diff_id))
    except (lzma.LZMAError, ValueError, BadInput):
        return None
    return document.files if document.diff_id == diff_id else None


def _recorded_path(folder: Path, layer: str) -> Path:
    return folder / "files" / f"{layer}.json.xz"


def listing_files(
    store: Store, task: Task, old: ImageRecord | None, new: ImageRecord, tars: list[Path]
) -> dict[Path, str | bytes | None]:
    """What to write beside the lock, so that a build elsewhere can name the files in which it differs."""
    paths = {
        _recorded_path(task.lock_folder, layer.name): (layer, tar) for layer, tar in zip(new.layers, tars, strict=True)
    }
    due = [path for path, (layer, _) in paths.items() if not (old and layer in old.layers and path.exists())]
    contents = in_parallel(lambda path: _packed(store, paths[path][0].diff_id, paths[path][1]), due, 2)
    outdated = (path for path in task.lock_folder.glob("files/*.json.xz") if path not in paths)
    return {**dict.fromkeys(outdated), **dict(zip(due, contents, strict=True))}


def recorded_listing(folder: Path, record: ImageRecord) -> Listing | None:
    layers = []
    for layer in record.layers:
        path = _recorded_path(folder, layer.name)
        if not path.exists() or (listing := _unpacked(path.read_bytes(), layer.diff_id)) is None:
            return None
        layers.append(listing)
    return flatten(layers)


def built_listing(store: Store, record: ImageRecord, tars: list[Path]) -> Listing:
    pairs = zip(record.diff_ids, tars, strict=True)
    return flatten(_unpacked(_packed(store, diff_id, tar), diff_id) or {} for diff_id, tar in pairs)
