"""Images into and out of the engine. Nothing here pulls."""

import json
import secrets
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import docker.errors

from toolkit.core import progress
from toolkit.core.concurrency import workers
from toolkit.core.errors import MachineError
from toolkit.core.files import write_files
from toolkit.host.engine.client import Engine, is_full_disk
from toolkit.host.engine.image_archives import diff_ids, image_archive, oci_archive, oci_manifest
from toolkit.model.records.image_names import LOCAL_REPOSITORY, digest_of
from toolkit.recipe import Recipe
from toolkit.recipe.v1.image import IMAGE_LABEL
from toolkit.recipe.v2.joining import BASE_VARIABLE

_layers_by_id: dict[str, Sequence[str]] = {}  # an id is a hash that covers the layers, so no entry goes stale


def inspect(engine: Engine, reference: str) -> dict[str, Any] | None:
    with engine.doing("look for an image"):
        try:
            details: dict[str, Any] = engine.api.inspect_image(reference)
        except docker.errors.NotFound:
            return None
    return details


def base_python(engine: Engine, image: str) -> str:
    """The base's Python, which an image on a foreign one does not have at the usual place."""
    variables = ((inspect(engine, image) or {}).get("Config") or {}).get("Env") or ()
    return f"{dict(each.partition('=')[::2] for each in variables).get(BASE_VARIABLE, '')}/usr/bin/python3"


def image_id(engine: Engine, config: bytes, sizes: Sequence[int]) -> str:
    """The id that the engine gives the image with this configuration and layers of these sizes."""
    return digest_of(oci_manifest(config, sizes) if engine.uses_containerd_store else config)


def holds(engine: Engine, reference: str, wanted_id: str) -> bool:
    """Whether the engine has the image with this id. If so, `reference` names it afterwards, wherever it pointed."""
    named = inspect(engine, reference)
    if named is not None and named["Id"].endswith(wanted_id.removeprefix("sha256:")):
        return True
    if inspect(engine, wanted_id) is None:
        return False
    with engine.doing("name an image"):
        engine.api.tag(wanted_id, *reference.rsplit(":", 1), force=True)
    return True


def has_image(engine: Engine, reference: str, digest: str, layers: Sequence[str]) -> bool:
    """`holds`, for a caller that does not know the layers' sizes. They are in the manifest that `load` has kept."""
    if not engine.uses_containerd_store:
        return holds(engine, reference, digest)
    try:
        manifest = _kept_manifest(engine, digest).read_bytes()
        fields = json.loads(manifest)
        named = [each["digest"] for each in (fields["config"], *fields["layers"])]
    except (OSError, ValueError, KeyError, TypeError):
        return False
    return named == [digest, *layers] and holds(engine, reference, digest_of(manifest))


def _kept_manifest(engine: Engine, digest: str) -> Path:
    return engine.store.layers / f"{digest.removeprefix('sha256:')}.manifest"


def shared_depth(engine: Engine, layers: Sequence[str]) -> int:
    """How many of `layers`, from the bottom, the engine holds already in that order."""
    return _depth(_stacks(engine), layers)


def lacking(engine: Engine, layers: Sequence[str]) -> set[str]:
    """Which of `layers` must be sent. The containerd store finds a layer by its digest, others by all that is below."""
    stacks = _stacks(engine)
    return set(layers).difference(*stacks) if engine.uses_containerd_store else set(layers[_depth(stacks, layers) :])


def _depth(stacks: Sequence[Sequence[str]], layers: Sequence[str]) -> int:
    same = ([ours == theirs for ours, theirs in zip(layers, stack, strict=False)] for stack in stacks)
    return max(([*each, False].index(False) for each in same), default=0)


def _stacks(engine: Engine) -> list[Sequence[str]]:
    """The layers of each of the toolkit's images. Only an image that this process has not met is inspected."""
    with engine.doing("list images"):
        listed = engine.api.images(filters={"label": IMAGE_LABEL})
    if engine.uses_containerd_store:  # of an image that it has pulled itself, it holds other blobs: compressed ones
        listed = [image for image in listed if _was_loaded(image)]
    ids = [image["Id"] for image in listed]
    for each in ids:
        if each not in _layers_by_id and (details := inspect(engine, each)):
            _layers_by_id[each] = details["RootFS"].get("Layers", ())
    return [_layers_by_id.get(each, ()) for each in ids]


def _was_loaded(image: dict[str, Any]) -> bool:
    names = [*(image.get("RepoTags") or ()), *(image.get("RepoDigests") or ())]
    return bool(names) and all(name.startswith(LOCAL_REPOSITORY) for name in names)


def load(
    engine: Engine,
    reference: str,
    config: bytes,
    layers: Sequence[Path | None],
    held: int | None = None,
    after: Sequence[Future[Any]] = (),
) -> None:
    """Load an image. Layers that the engine holds are sent only if it turns out to need them.

    `held` is how many it holds from the bottom, for a caller that knows. It may count those of loads that are still
    running, if they are given as `after`: the engine receives this image meanwhile, and unpacks it after them.
    """
    if manifest := _load(engine, reference, config, layers, held, after):
        write_files({_kept_manifest(engine, digest_of(config)): manifest})


def _load(
    engine: Engine,
    reference: str,
    config: bytes,
    layers: Sequence[Path | None],
    held: int | None,
    after: Sequence[Future[Any]],
) -> bytes | None:
    """The manifest, where the engine takes one."""
    ids, manifest = diff_ids(config), None
    if engine.uses_containerd_store:
        if None in layers:
            raise engine.failure("load an image", "it needs the size of each layer, and the store lacks one")
        manifest = oci_manifest(config, [layer.stat().st_size for layer in layers if layer])
    rest = set(ids[held:])
    wanted = rest & lacking(engine, ids) if rest and (held is None or manifest) else rest
    fewest = [layer if diff_id in wanted else None for diff_id, layer in zip(ids, layers, strict=True)]

    def send(sent: Sequence[Path | None]) -> None:
        archive = oci_archive(reference, config, manifest, sent) if manifest else image_archive(reference, config, sent)
        _send(engine, reference, _ending_after(archive, after))

    try:
        send(fewest)
    except MachineError as error:
        if None not in fewest or None in layers or is_full_disk(str(error)):
            raise
        send(layers)
    _layers_by_id[digest_of(manifest or config)] = ids
    return manifest


def _ending_after(archive: Iterator[bytes], loads: Sequence[Future[Any]]) -> Iterator[bytes]:
    last = next(archive)
    for chunk in archive:
        yield last
        last = chunk
    wait(loads)
    yield last


def _send(engine: Engine, reference: str, archive: Iterator[bytes]) -> None:
    def transmit() -> None:
        progress.detail("load", f"{reference} into {engine.name}")
        with engine.doing("load an image"):
            messages = list(engine.api.load_image(archive, quiet=True) or ())
        for message in messages:
            if "error" in message:
                raise engine.failure("load an image", str(message["error"]))
            # The containerd store tells of this as progress, and keeps an image that cannot run.
            if (said := str(message.get("stream", ""))).startswith("Error unpacking image"):
                remove(engine, reference)
                raise engine.failure("load an image", said.strip())

    # The engine finishes a load even if its client has gone, so an interrupt must wait before it cleans up.
    with workers(1) as pool:
        pool.submit(transmit).result()


def remove(engine: Engine, reference: str) -> None:
    with suppress(docker.errors.DockerException, OSError):
        engine.api.remove_image(reference)


class Stages:
    """Unfinished images to run steps in. They keep their layers in the engine until the finished image has them."""

    def __init__(self, engine: Engine, recipe: Recipe) -> None:
        self.engine, self.recipe = engine, recipe
        self.references: list[str] = []
        self._loaded: dict[tuple[str, ...], str] = {}

    def load(
        self, layers: Sequence[tuple[str, Path | None]], held: int | None = None, after: Sequence[Future[Any]] = ()
    ) -> str:
        """An image of these layers. Only what the engine lacks is sent, so a stack may be loaded as it grows."""
        ids = tuple(diff_id for diff_id, _ in layers)
        if ids not in self._loaded:
            reference = f"{LOCAL_REPOSITORY}-stage:{secrets.token_hex(6)}"
            config = self.recipe.image_config(ids, {}, self.engine.temporary_labels() | {"stage": reference})
            self.references.append(reference)
            _load(self.engine, reference, config, [path for _, path in layers], held, after)
            self._loaded[ids] = reference
        return self._loaded[ids]


@contextmanager
def stages(engine: Engine, recipe: Recipe) -> Iterator[Stages]:
    temporary = Stages(engine, recipe)
    try:
        yield temporary
    finally:
        for reference in reversed(temporary.references):
            remove(engine, reference)
