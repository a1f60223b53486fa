"""Images into and out of the engine. Nothing here pulls."""

import json
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import docker.errors

from toolkit.core import progress
from toolkit.core.concurrency import pause, workers
from toolkit.core.errors import MachineError
from toolkit.core.files import chunks, hash_bytes
from toolkit.host.engine.client import Engine, is_full_disk
from toolkit.model.records.image_names import LOCAL_REPOSITORY
from toolkit.recipe import Recipe
from toolkit.recipe.v1.image import IMAGE_LABEL
from toolkit.recipe.v1.tarstream import END, TarEntry, header, padding


def inspect(engine: Engine, reference: str) -> dict[str, Any] | None:
    with engine.doing("look for an image"):
        try:
            details: dict[str, Any] = engine.api.inspect_image(reference)
        except docker.errors.NotFound:
            return None
    return details


def has_image(engine: Engine, reference: str, digest: str, layers: Sequence[str]) -> bool:
    """Whether `reference` names the image with this digest, as it does once the image is in the engine at all."""
    details = inspect(engine, reference)
    if engine.uses_containerd_store:  # its ids are those of manifests
        return details is not None and details["RootFS"]["Layers"] == list(layers)
    if details is not None and details["Id"].endswith(digest.removeprefix("sha256:")):
        return True
    if inspect(engine, digest) is None:
        return False
    with engine.doing("name an image"):
        engine.api.tag(digest, *reference.rsplit(":", 1), force=True)
    return True


def shared_depth(engine: Engine, layers: Sequence[str]) -> int:
    """How many of `layers`, from the bottom, the engine holds already in that order."""
    if engine.uses_containerd_store:  # it wants every layer in each archive
        return 0
    with engine.doing("list images"):
        listed = engine.api.images(filters={"label": IMAGE_LABEL})
    best = 0
    for details in filter(None, (inspect(engine, image["Id"]) for image in listed)):
        pairs = zip(layers, details["RootFS"].get("Layers", ()), strict=False)
        same = [ours == theirs for ours, theirs in pairs]
        best = max(best, [*same, False].index(False))
    return best


def load(engine: Engine, reference: str, config: bytes, layers: Sequence[Path | None], held: int = 0) -> None:
    """Load an image. The first `held` layers are in the engine, and are sent only if it turns out to need them."""
    try:
        _send(engine, reference, config, [*[None] * held, *layers[held:]])
    except MachineError as error:
        if not held or None in layers or is_full_disk(str(error)):
            raise
        _send(engine, reference, config, layers)


def _send(engine: Engine, reference: str, config: bytes, layers: Sequence[Path | None]) -> None:
    def transmit() -> None:
        progress.detail("load", f"{reference} into {engine.name}")
        with engine.doing("load an image"):
            for message in engine.api.load_image(image_archive(reference, config, layers), quiet=True) or ():
                if "error" in message:
                    raise engine.failure("load an image", str(message["error"]))

    # The engine finishes a load even if its client has gone, so an interrupt must wait before it cleans up.
    with workers(1) as pool:
        pool.submit(transmit).result()


def image_archive(reference: str, config: bytes, layers: Sequence[Path | None]) -> Iterator[bytes]:
    """What `docker save` would write. A layer given as None becomes an empty file."""
    names = [f"layer{number}.tar" for number in range(len(layers))]
    config_name = f"{hash_bytes(config)}.json"
    manifest = json.dumps([{"Config": config_name, "RepoTags": [reference], "Layers": names}]).encode()
    for name, content in (("manifest.json", manifest), (config_name, config)):
        yield header(TarEntry(name, size=len(content))) + content + padding(len(content))
    for name, layer in zip(names, layers, strict=True):
        size = layer.stat().st_size if layer else 0
        yield header(TarEntry(name, size=size))
        if layer:
            with layer.open("rb") as file:
                for chunk in chunks(file):
                    pause()
                    yield chunk
        if size % 512:
            yield padding(size)
    yield END


def remove(engine: Engine, reference: str) -> None:
    with suppress(docker.errors.DockerException, OSError):
        engine.api.remove_image(reference)


class Stages:
    """Unfinished images to run steps in. They keep their layers in the engine until the finished image has them."""

    def __init__(self, engine: Engine, recipe: Recipe) -> None:
        self.engine, self.recipe = engine, recipe
        self.references: list[str] = []

    def load(self, layers: Sequence[tuple[str, Path]]) -> str:
        reference = f"{LOCAL_REPOSITORY}-stage:{secrets.token_hex(6)}"
        ids = [diff_id for diff_id, _ in layers]
        config = self.recipe.image_config(ids, {}, self.engine.temporary_labels() | {"stage": reference})
        self.references.append(reference)
        load(self.engine, reference, config, [path for _, path in layers], shared_depth(self.engine, ids))
        return reference


@contextmanager
def stages(engine: Engine, recipe: Recipe) -> Iterator[Stages]:
    temporary = Stages(engine, recipe)
    try:
        yield temporary
    finally:
        for reference in reversed(temporary.references):
            remove(engine, reference)
