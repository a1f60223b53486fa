"""What lies in a registry beside an image: its attachments, and the index of tasks."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from toolkit.core.errors import BadInput, CheckFailed
from toolkit.core.validation import NewerFormat, validate
from toolkit.host.registry.auth import Denied
from toolkit.host.registry.blobs import LayerCompression
from toolkit.host.registry.client import INDEX, MANIFEST, Manifest, Registry, Repository, encode
from toolkit.model.records.image_names import repository_name, short
from toolkit.model.records.publication import Publication
from toolkit.workspace import Workspace

# No task has this name: `__` in a task's name is followed by eight hex digits.
INDEX_REPOSITORY = "toolkit__index"
_INDEX_ENTRY = "application/vnd.gtn-toolkit.index-entry.v1+json"
_EMPTY = "application/vnd.oci.empty.v1+json"


class Document(NamedTuple):
    name: str
    media_type: str
    content: bytes


def own_tag(digest: str, compression: LayerCompression) -> str:
    """Each compression of an image has a tag of its own, so that publishing one never takes the other away."""
    return short(digest) if compression == "gzip" else f"{short(digest)}-{compression}"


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
    try:
        entry = _artifact(repository, [Document(f"{tag}.json", _INDEX_ENTRY, encode(publication.model_dump()))])
        if repository.manifest(tag) != entry:
            repository.put_manifest(entry, tag)
    except Denied as error:
        raise error.advising(
            f"the index of tasks lies in {repository}: create that repository, and let this login push to it"
        ) from None


def read_index(registry: Registry, tag: str) -> Publication | None:
    repository = registry.repository(INDEX_REPOSITORY)
    try:
        entry = repository.manifest(tag)
    except Denied as error:
        raise error.advising(
            f"{error.remedy}\nor have its owner make {repository} public: it is the index of tasks"
        ) from None
    if entry is None:
        return None
    try:
        content = repository.small_blob(entry.layers[0].get("digest"))
        if entry.layers[0].get("mediaType") != _INDEX_ENTRY:
            raise NewerFormat(
                f"{repository}:{tag} has a newer format than this toolkit reads", remedy="upgrade gtn-toolkit"
            )
        return validate(Publication, json.loads(content), Path(f"{repository}:{tag}"))
    except NewerFormat:
        raise
    except (BadInput, ValueError, RecursionError, IndexError):
        raise CheckFailed(
            f"{repository}:{tag} is not an entry of the toolkit's index", remedy="publish the task again"
        ) from None


def indexed_tasks(registry: Registry) -> list[str]:
    entries = (read_index(registry, tag) for tag in registry.repository(INDEX_REPOSITORY).tags())
    return sorted(entry.task for entry in entries if entry)


def registry_of(workspace: Workspace) -> str:
    if name := workspace.settings.registry:
        return name
    raise BadInput("no registry is set", remedy="pass --registry HOST/PATH, or set TOOLKIT_REGISTRY")
