"""Layers on their way to a registry: compressed once, and sent only where the registry lacks them."""

import json
import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, get_args

import zstandard

from toolkit.core import progress
from toolkit.core.concurrency import in_parallel, pause
from toolkit.core.files import chunks, hash_file, hash_json, write_files
from toolkit.host.registry.client import Manifest, Repository
from toolkit.host.store import Store, admit

LayerCompression = Literal["gzip", "zstd"]
COMPRESSIONS: tuple[LayerCompression, ...] = get_args(LayerCompression)
_SUFFIXES = {"gzip": ".gz", "zstd": ".zst"}
_LEVEL = 6


def compression_in(image: Manifest) -> LayerCompression:
    """One zstd layer is enough to need a client that reads zstd."""
    return "zstd" if any(str(layer.get("mediaType")).endswith("zstd") for layer in image.layers) else "gzip"


def push_layers(
    store: Store, repository: Repository, tars: list[Path], title: str, compression: LayerCompression
) -> tuple[list[dict[str, Any]], int]:
    """The layers' descriptors, and the bytes that had to be sent."""
    blobs = in_parallel(lambda tar: _compressed(store, tar, compression), tars, 4)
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
    kind = f"application/vnd.oci.image.layer.v1.tar+{compression}"
    return [{"mediaType": kind, "digest": digest, "size": path.stat().st_size} for digest, path in blobs], total


def _compressed(store: Store, tar: Path, compression: LayerCompression = "gzip") -> tuple[str, Path]:
    """The note beside the tar has the checksum of each compressed copy."""
    target, note = tar.with_suffix(_SUFFIXES[compression]), tar.with_suffix(".json")
    with store.lock(str(note)), store.lock(str(target)):
        known: dict[str, str] = {}
        with suppress(OSError, ValueError, KeyError, TypeError):
            known = dict(json.loads(note.read_text()))
            if known[compression] == hash_file(target):
                return f"sha256:{known[compression]}", target
        packer = _packer(compression)
        with store.scratch() as scratch:
            with tar.open("rb") as source, (scratch / "blob").open("wb") as file:
                for chunk in chunks(source):
                    pause()
                    file.write(packer.compress(chunk))
                file.write(packer.flush())
            sha256 = hash_file(admit(scratch / "blob", target))
        write_files({note: json.dumps(known | {compression: sha256})})
    return f"sha256:{sha256}", target


def _packer(compression: LayerCompression) -> Any:
    if compression == "gzip":
        return zlib.compressobj(_LEVEL, wbits=31)
    # zstd writes the same bytes with any number of threads from 1 up. With 0 it writes others.
    return zstandard.ZstdCompressor(_LEVEL, threads=min(4, os.cpu_count() or 1)).compressobj()
