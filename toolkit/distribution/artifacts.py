"""What lies in a registry beside an image: its tags and attachments."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from toolkit.core.errors import BadInput
from toolkit.host.registry.blobs import LayerCompression
from toolkit.host.registry.client import INDEX, MANIFEST, Manifest, Repository, encode
from toolkit.model.records.image_names import short
from toolkit.workspace import Workspace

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


def artifact(repository: Repository, layers: Sequence[dict[str, Any]], **more: Any) -> Manifest:
    fields = {"schemaVersion": 2, "mediaType": MANIFEST, "artifactType": layers[0]["mediaType"], "layers": layers}
    return Manifest(encode(fields | {"config": repository.put_bytes(_EMPTY, b"{}")} | more))


def documents_artifact(repository: Repository, documents: Sequence[Document], **more: Any) -> Manifest:
    layers = [
        repository.put_bytes(each.media_type, each.content)
        | {"annotations": {"org.opencontainers.image.title": each.name}}
        for each in documents
    ]
    return artifact(repository, layers, **more)


def attach(repository: Repository, image: Manifest, artifacts: Sequence[Manifest]) -> None:
    """Store these referrers of the image. Where the registry does not list referrers, a tag does."""
    tag = digest_tag(image.digest)
    listed = repository.manifest(tag)
    known: list[dict[str, Any]] = listed.fields.get("manifests", []) if listed else []
    added = [
        each.descriptor | {"artifactType": each.fields["artifactType"]}
        for each in artifacts
        if all(entry.get("digest") != each.digest for entry in known) and not repository.put_manifest(each)
    ]
    if added:
        repository.put_manifest(
            Manifest(encode({"schemaVersion": 2, "mediaType": INDEX, "manifests": known + added})), tag
        )


def registry_of(workspace: Workspace) -> str:
    if name := workspace.settings.registry:
        return name
    raise BadInput("no registry is set", remedy="pass --registry HOST/PATH, or set TOOLKIT_REGISTRY")
