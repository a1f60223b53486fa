"""Pulling an image by digest. No tag decides what arrives."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from toolkit.core import progress
from toolkit.core.errors import BadInput, CheckFailed, MachineError, did_you_mean
from toolkit.core.validation import load_record
from toolkit.distribution.artifacts import own_tag
from toolkit.distribution.delivery import Delivery
from toolkit.distribution.index import Index
from toolkit.distribution.signing import first_signed, load_public_key
from toolkit.host.engine import images
from toolkit.host.engine.discovery import engine_of
from toolkit.host.registry.auth import Denied
from toolkit.host.registry.blobs import COMPRESSIONS
from toolkit.host.registry.client import Manifest, Registry, Repository
from toolkit.layers.cache import LayerCache
from toolkit.model.locks.lock import load_lock
from toolkit.model.records.image import current_record
from toolkit.model.records.image_names import local_reference, repository_name
from toolkit.model.records.outcome import TaskResult
from toolkit.model.records.publication import PUBLISHED, Publication
from toolkit.model.tasks.task import ID_PATTERN
from toolkit.recipe.v1.image import TASK_LABEL
from toolkit.workspace import Workspace


@dataclass(frozen=True)
class Pulled(TaskResult):
    image: str
    digest: str
    manifest: str
    signed: bool  # its signature was checked
    downloaded: int

    def __str__(self) -> str:
        checked = "digest and signature checked" if self.signed else "digest checked"
        return f"{self.task}: {self.image} ({checked})\n  digest {self.digest}"


def pull(workspace: Workspace, task_id: str, registry_name: str, key_file: Path | None) -> Pulled:
    if not re.fullmatch(ID_PATTERN, task_id):
        raise BadInput(f"`{task_id}` cannot be a task id", remedy="give the id alone, with no tag or registry")
    key = load_public_key(key_file) if key_file else None
    registry = Registry(registry_name)
    repository = registry.repository(repository_name(task_id))
    digest, manifest = _find(workspace, registry, repository, task_id)
    if key:
        manifest = first_signed(repository, [manifest, *_tagged(repository, digest)], key)
    config = repository.small_blob(digest)
    diff_ids = _layers_of(config, manifest, task_id, repository)
    reference, downloaded = local_reference(task_id, digest), 0
    if not images.has_image(engine_of(workspace), reference, digest, diff_ids):
        with LayerCache(workspace.store).in_use() as cache:
            downloaded = Delivery(engine_of(workspace), cache, repository, manifest, config).load_as(reference)
        if not images.has_image(engine_of(workspace), reference, digest, diff_ids):
            raise CheckFailed(
                f"the engine loaded {reference}, but not with the digest {digest}", remedy="run `toolkit doctor`"
            )
    return Pulled(task_id, reference, digest, manifest.digest, key is not None, downloaded)


def _find(workspace: Workspace, registry: Registry, repository: Repository, task_id: str) -> tuple[str, Manifest]:
    """The digest that the workspace records, else the one in the registry's index, and a manifest that has it."""
    task = workspace.task(task_id) if task_id in workspace.task_ids() else None
    lock = load_lock(task) if task else None
    record = current_record(task, lock) if task and lock else None
    index = Index(registry)
    indexed = None if record else index.entry(task_id)
    if record is None and indexed is None:
        known = [each.publication.task for each in index.entries()]
        raise MachineError(
            f"the index of {registry} has no task `{task_id}`{did_you_mean(task_id, known)}",
            f"it has: {', '.join(known)}" if known else "nothing was published there",
            remedy="check the task's id, and --registry",
        )
    digest = record.digest if record else str(indexed and indexed.publication.digest)

    is_index_closed = False

    def publications() -> Iterator[Publication | None]:
        nonlocal is_index_closed
        yield load_record(Publication, task.lock_folder / PUBLISHED, "delete it") if task else None
        try:
            yield entry.publication if (entry := indexed or index.entry(task_id)) else None
        except Denied:  # a new repository is private on most registries, and the digest is known without it
            is_index_closed = True

    for publication in publications():
        if publication and publication.digest == digest and (manifest := repository.manifest(publication.manifest)):
            if manifest.config_digest != digest:
                raise CheckFailed(
                    f"{repository}@{manifest.digest} is the image {manifest.config_digest}, not {digest}",
                    remedy="nothing was pulled; publish the task again",
                )
            if publication.unverified:
                progress.warn(f"{task_id} was published without a passing receipt")
            return digest, manifest
    # An earlier image of the task, which the index no longer names. The tag is only a hint.
    if manifest := next(_tagged(repository, digest), None):
        if is_index_closed:
            progress.warn(
                f"{index.repository} may not be read, so it is not known whether {task_id} was published as verified"
            )
        return digest, manifest
    raise MachineError(
        f"{repository} does not have the image {digest}",
        remedy=f"publish it, or build it with `toolkit build {task_id}`",
    )


def _tagged(repository: Repository, digest: str) -> Iterator[Manifest]:
    """The image in each compression that it was published with."""
    manifests = (repository.manifest(own_tag(digest, compression)) for compression in COMPRESSIONS)
    return (manifest for manifest in manifests if manifest and manifest.config_digest == digest)


def _layers_of(config: bytes, manifest: Manifest, task_id: str, repository: Repository) -> list[str]:
    try:
        fields = json.loads(config)
        made_for, diff_ids = fields["config"]["Labels"][TASK_LABEL], list(fields["rootfs"]["diff_ids"])
    except (ValueError, KeyError, TypeError):
        made_for, diff_ids = None, []
    is_sound = len(diff_ids) == len(manifest.layers) and all(
        re.fullmatch("sha256:[0-9a-f]{64}", str(d)) for d in diff_ids
    )
    if made_for != task_id or not is_sound:
        raise CheckFailed(
            f"{repository}@{manifest.digest} is not an image of the task {task_id}", remedy="nothing was pulled"
        )
    return diff_ids
