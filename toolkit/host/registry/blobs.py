"""Layers on their way to a registry: compressed once, and sent only where the registry lacks them."""

import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from toolkit.core import progress
from toolkit.core.concurrency import in_parallel, pause
from toolkit.core.files import chunks, hash_file, hash_json, write_files
from toolkit.host.registry.client import Repository
from toolkit.host.store import Store, admit

_LAYER = "application/vnd.oci.image.layer.v1.tar+gzip"


def push_layers(store: Store, repository: Repository, tars: list[Path], title: str) -> tuple[list[dict[str, Any]], int]:
    """The layers' descriptors, and the bytes that had to be sent."""
    blobs = in_parallel(lambda tar: _compressed(store, tar), tars, 4)
    absent = {digest: path for digest, path in blobs if not repository.has_blob(digest)}

    def send(digest: str) -> int:
        # A registry can copy a blob between its repositories, if it is told where to look.
        note, holder = store.indexes / hash_json(["blob", repository.registry.url, digest]), None
        with suppress(OSError, ValueError):
            holder = note.read_text()
        sent = repository.upload(digest, absent[digest], meter, None if holder == repository.name else holder)
        write_files({note: repository.name})
        return absent[digest].stat().st_size if sent else 0

    with progress.meter("uploading", sum(path.stat().st_size for path in absent.values()), title) as meter:
        total = sum(in_parallel(send, absent, 3))
    return [{"mediaType": _LAYER, "digest": digest, "size": path.stat().st_size} for digest, path in blobs], total


def _compressed(store: Store, tar: Path) -> tuple[str, Path]:
    target, note = tar.with_suffix(".gz"), tar.with_suffix(".json")
    with store.lock(str(target)):
        with suppress(OSError, ValueError, KeyError, TypeError):
            if (sha256 := json.loads(note.read_text())["gzip"]) == hash_file(target):
                return f"sha256:{sha256}", target
        packer = zlib.compressobj(6, wbits=31)
        with store.scratch() as scratch:
            with tar.open("rb") as source, (scratch / "layer.gz").open("wb") as file:
                for chunk in chunks(source):
                    pause()
                    file.write(packer.compress(chunk))
                file.write(packer.flush())
            sha256 = hash_file(admit(scratch / "layer.gz", target))
        write_files({note: json.dumps({"gzip": sha256})})
    return f"sha256:{sha256}", target
