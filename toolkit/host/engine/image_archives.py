"""The two forms in which an engine takes an image, as streams."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from toolkit.core.concurrency import pause
from toolkit.core.files import chunks, hash_bytes
from toolkit.model.records.image_names import digest_of
from toolkit.recipe.v1.tarstream import END, TarEntry, header, padding

_OCI = "application/vnd.oci.image"


def image_archive(reference: str, config: bytes, layers: Sequence[Path | None]) -> Iterator[bytes]:
    """What `docker save` would write. A layer given as None becomes an empty file."""
    names = [f"layer{number}.tar" for number in range(len(layers))]
    config_name = f"{hash_bytes(config)}.json"
    manifest = _encode([{"Config": config_name, "RepoTags": [reference], "Layers": names}])
    files = [(name, layer or b"") for name, layer in zip(names, layers, strict=True)]
    return _tar([("manifest.json", manifest), (config_name, config), *files])


def oci_manifest(config: bytes, sizes: Sequence[int]) -> bytes:
    """The manifest of the uncompressed layers. The containerd store takes its sha256 as the image's id."""
    layers = [
        {"mediaType": f"{_OCI}.layer.v1.tar", "digest": diff_id, "size": size}
        for diff_id, size in zip(diff_ids(config), sizes, strict=True)
    ]
    fields = {"mediaType": f"{_OCI}.manifest.v1+json", "config": _descriptor("config", config), "layers": layers}
    return _encode({"schemaVersion": 2} | fields)


def oci_archive(reference: str, config: bytes, manifest: bytes, layers: Sequence[Path | None]) -> Iterator[bytes]:
    """An OCI layout. A layer given as None is left out."""
    named = _descriptor("manifest", manifest) | {"annotations": {"io.containerd.image.name": reference}}
    blobs: dict[str, bytes | Path] = {digest_of(manifest): manifest, digest_of(config): config}
    blobs |= {diff_id: layer for diff_id, layer in zip(diff_ids(config), layers, strict=True) if layer}
    return _tar(
        [
            ("oci-layout", _encode({"imageLayoutVersion": "1.0.0"})),
            ("index.json", _encode({"schemaVersion": 2, "manifests": [named]})),
            *((f"blobs/{digest.replace(':', '/')}", blob) for digest, blob in blobs.items()),
        ]
    )


def diff_ids(config: bytes) -> list[str]:
    return list(json.loads(config)["rootfs"]["diff_ids"])


def _descriptor(kind: str, content: bytes) -> dict[str, object]:
    return {"mediaType": f"{_OCI}.{kind}.v1+json", "digest": digest_of(content), "size": len(content)}


def _encode(document: object) -> bytes:
    return json.dumps(document, sort_keys=True, separators=(",", ":")).encode()


def _tar(files: Iterable[tuple[str, bytes | Path]]) -> Iterator[bytes]:
    for name, content in files:
        size = len(content) if isinstance(content, bytes) else content.stat().st_size
        if isinstance(content, bytes):
            yield header(TarEntry(name, size=size)) + content
        else:
            yield header(TarEntry(name, size=size))
            with content.open("rb") as file:
                for chunk in chunks(file):
                    pause()
                    yield chunk
        if size % 512:  # an empty chunk would end the request
            yield padding(size)
    yield END
