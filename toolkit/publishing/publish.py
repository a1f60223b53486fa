"""Publishing a verified image."""

import re
from dataclasses import dataclass
from functools import cache

from toolkit.building.build import ensure_image
from toolkit.core import progress
from toolkit.core.errors import BadInput, CheckFailed
from toolkit.core.files import write_files
from toolkit.core.validation import dump_record
from toolkit.distribution.artifacts import attach, documents_artifact, own_tag, registry_of
from toolkit.distribution.index import Entry, Index
from toolkit.distribution.packages import push_package
from toolkit.distribution.push import SOURCE, push_image
from toolkit.distribution.signing import Signer
from toolkit.host.registry.blobs import LayerCompression, compression_in
from toolkit.host.registry.client import Manifest, Registry, Repository
from toolkit.model.locks.lock import Locked
from toolkit.model.records.image import ImageRecord
from toolkit.model.records.image_names import repository_name
from toolkit.model.records.publication import PUBLISHED, Publication
from toolkit.model.status.state import State, task_state
from toolkit.model.tasks.task import Task
from toolkit.publishing.attestations import attachments
from toolkit.publishing.task_files import prepared_inputs, split_task
from toolkit.workspace import Workspace


@dataclass(frozen=True)
class PublishOptions:
    registry: str | None = None  # by default, the setting
    tag: str = "latest"
    move_tag: bool = False
    allow_unverified: bool = False
    key: str | None = None
    source: str | None = None
    compression: LayerCompression = "gzip"
    without_answers: bool = False


@dataclass(frozen=True)
class Pushed:
    publication: Publication
    image: str
    tags: list[str]
    uploaded: int
    package: str | None


@cache
def open_destination(workspace: Workspace, key: str | None) -> tuple[Registry, Signer | None]:
    """Once for all the tasks of a command, which so share a login."""
    if (registry := Registry(registry_of(workspace))).release:
        raise BadInput("a release cannot be changed", remedy=f"publish to {registry}, which makes a new one")
    return registry, Signer(workspace, key) if key else None


def publish(workspace: Workspace, task: Task, options: PublishOptions) -> Pushed:
    if not re.fullmatch(r"\w[\w.-]{0,127}", options.tag, re.ASCII) or options.tag.startswith("sha256-"):
        raise BadInput(f"`{options.tag}` cannot be a tag", remedy="use letters, digits, `_`, `.` and `-`")
    state = task_state(task, workspace.catalogue)
    if state.lock is None or state.image is None:
        reasons = state.stale or ["no build of its lock is recorded"]
        raise CheckFailed(
            f"{task.id} has no image to publish", *reasons, remedy=f"run `toolkit verify {task.id} --level 2`"
        )
    unverified = not state.is_verified
    if unverified and not options.allow_unverified:
        raise _not_verified(state)
    registry, signer = open_destination(workspace, options.key)
    record, repository = state.image, registry.repository(repository_name(task.id), push=True)
    tagged = {tag: repository.manifest(tag) for tag in (own_tag(record.digest, options.compression), options.tag)}
    _guard_tags(repository, tagged, record, options)
    locked = Locked(task, state.request, state.lock, [])
    # The same image, compressed by another machine, is taken as it is.
    same = (each for each in tagged.values() if each and each.config_digest == record.digest)
    image, uploaded = next((each for each in same if compression_in(each) == options.compression), None), 0
    if image is None or not all(repository.has_blob(layer.get("digest", "")) for layer in image.layers):
        ensure_image(workspace, locked)
        image, uploaded = push_image(workspace, repository, state.lock, record, options.source, options.compression)
    elif options.source and image.fields.get("annotations", {}).get(SOURCE) != options.source:
        progress.warn("--source is ignored: the registry has this image already, and its manifest is kept", task.id)
    publication = Publication(
        task=task.id, digest=record.digest, manifest=image.digest, status=state.status, unverified=unverified
    )
    shown, answers = split_task(workspace, state, prepared_inputs(workspace, locked, state.cases))
    package = push_package(workspace, repository, image, [shown] if options.without_answers else [shown, answers])
    receipts = [] if options.without_answers else list(state.receipts.values())
    groups = filter(None, attachments(state.lock, record, publication, receipts))
    evidence = [documents_artifact(repository, each, subject=image.descriptor) for each in groups]
    attach(repository, image, [*evidence, *filter(None, [package])])
    if signer:
        for manifest in filter(None, (image, package)):
            signer.sign(repository, manifest)
    # Tags come last, so that whoever sees one finds everything else there. A long upload gave them time to change.
    tagged = {tag: repository.manifest(tag) for tag in tagged}
    _guard_tags(repository, tagged, record, options)
    entry = Entry(publication=publication, package=package.digest if package else None)
    Index(registry, push=True).write(entry)
    for tag, current in tagged.items():
        if current != image:
            repository.put_manifest(image, tag)
            if current:
                progress.say(f"moved the tag {tag} from {current.digest}", task.id)
    write_files({task.lock_folder / PUBLISHED: dump_record(publication)})
    return Pushed(publication, f"{repository}@{image.digest}", list(tagged), uploaded, entry.package)


def _not_verified(state: State) -> CheckFailed:
    faults = state.verdict.faults
    cause = "a case is at fault" if faults else "it has no current passing receipt"
    return CheckFailed(
        f"{state.task.id} is not published, because {cause}",
        *faults or ["no case has passed with this image, reference and cases"],
        remedy=f"run `toolkit verify {state.task.id} --level 2`, or pass --allow-unverified, which is recorded",
    )


def _guard_tags(
    repository: Repository, tagged: dict[str, Manifest | None], record: ImageRecord, options: PublishOptions
) -> None:
    """A change of compression counts as a move, since not everyone who pulls the tag can read both."""
    remedy = "no tag was changed; pass --move-tag to move it, or publish under another --tag"
    for tag, current in tagged.items():
        if current is None or options.move_tag:
            continue
        if current.config_digest != record.digest:
            raise CheckFailed(
                f"the tag {repository}:{tag} names another image",
                f"it has   {current.config_digest or current.digest}\nthis is  {record.digest}",
                remedy=remedy,
            )
        if (found := compression_in(current)) != options.compression:
            raise CheckFailed(
                f"the tag {repository}:{tag} names this image with {found} layers, not {options.compression}",
                remedy=f"{remedy}, or with --compression {found}",
            )
