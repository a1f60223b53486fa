"""What lies in a registry beside an image: its attachments, and the index of tasks."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from pydantic import ValidationError

from toolkit.errors import BadInput, CheckFailed
from toolkit.formats import Digest, Model
from toolkit.oci import repository_name
from toolkit.registry.client import INDEX, MANIFEST, Manifest, Registry, Repository, encode

# No task has this name: `__` in a task's name is followed by eight hex digits.
INDEX_REPOSITORY = "toolkit__index"
PUBLISHED = "published.json"
_INDEX_ENTRY = "application/vnd.gtn-toolkit.index-entry.v1+json"
_EMPTY = "application/vnd.oci.empty.v1+json"


class Document(NamedTuple):
    name: str
    media_type: str
    content: bytes


class Publication(Model):
    """published.json in a workspace, and a task's entry in a registry's index."""

    format: int = 1
    task: str
    digest: Digest
    manifest: Digest
    status: str  # the task's, when it was published
    unverified: bool  # published with --allow-unverified, with no passing receipt


def digest_tag(manifest_digest: str) -> str:
    return manifest_digest.replace(":", "-")


def _artifact(repository: Repository, documents: Sequence[Document], **more: Any) -> Manifest:
    layers = [
        repository.put_bytes(each.media_type, each.content)
        | {"annotations": {"org.opencontainers.image.title": each.name}}
        for each in documents
    ]
    fields = {"schemaVersion": 2, "mediaType": MANIFEST, "artifactType": documents[0].media_type, "layers": layers}
    return Manifest(encode(fields | {"config": repository.put_bytes(_EMPTY, b"{}")} | more))


def attach(repository: Repository, image: Manifest, groups: Sequence[Sequence[Document]]) -> None:
    """Store each group as a referrer of the image. Where the registry does not list referrers, a tag does."""
    tag = digest_tag(image.digest)
    listed = repository.manifest(tag)
    known: list[dict[str, Any]] = listed.fields.get("manifests", []) if listed else []
    added = []
    for documents in filter(None, groups):
        artifact = _artifact(repository, documents, subject=image.descriptor)
        if all(entry.get("digest") != artifact.digest for entry in known) and not repository.put_manifest(artifact):
            added.append(artifact.descriptor | {"artifactType": documents[0].media_type})
    if added:
        repository.put_manifest(
            Manifest(encode({"schemaVersion": 2, "mediaType": INDEX, "manifests": known + added})), tag
        )


def write_index(registry: Registry, publication: Publication) -> None:
    """Each task has a tag of its own, so that publishers of different tasks cannot overwrite each other."""
    repository, tag = registry.repository(INDEX_REPOSITORY, push=True), repository_name(publication.task)
    entry = _artifact(repository, [Document(f"{tag}.json", _INDEX_ENTRY, encode(publication.model_dump()))])
    if repository.manifest(tag) != entry:
        repository.put_manifest(entry, tag)


def read_index(registry: Registry, tag: str) -> Publication | None:
    repository = registry.repository(INDEX_REPOSITORY)
    entry = repository.manifest(tag)
    if entry is None:
        return None
    with suppress(ValidationError, IndexError):
        content = repository.small_blob(entry.layers[0].get("digest"))
        if entry.layers[0].get("mediaType") != _INDEX_ENTRY:
            raise BadInput(f"{repository}:{tag} has a newer format than this toolkit reads", "upgrade gtn-toolkit")
        return Publication.model_validate_json(content)
    raise CheckFailed(f"{repository}:{tag} is not an entry of the toolkit's index", "publish the task again")


def indexed_tasks(registry: Registry) -> list[str]:
    entries = (read_index(registry, tag) for tag in registry.repository(INDEX_REPOSITORY).tags())
    return sorted(entry.task for entry in entries if entry)
