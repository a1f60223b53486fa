"""Pushing an image, with no tag."""

from toolkit import progress
from toolkit.building.cache import LayerCache
from toolkit.building.layers import layer_files
from toolkit.building.plan import image_labels
from toolkit.building.record import ImageRecord
from toolkit.errors import BadInput
from toolkit.oci import short
from toolkit.registry.blobs import push_layers
from toolkit.registry.client import MANIFEST, Manifest, Repository, encode
from toolkit.workspace import Workspace


def push_image(
    workspace: Workspace, repository: Repository, record: ImageRecord, source: str | None
) -> tuple[Manifest, int]:
    progress.say(f"{record.task}: pushing to {repository}")
    with LayerCache(workspace.store).in_use() as cache:
        tars = layer_files(cache, workspace.engine, record)
        layers, uploaded = push_layers(workspace.store, repository, tars, record.task)
    annotations = image_labels(record.task) | {"org.opencontainers.image.version": short(record.digest)}
    fields = {
        "schemaVersion": 2,
        "mediaType": MANIFEST,
        "config": repository.put_bytes("application/vnd.oci.image.config.v1+json", record.config),
        "layers": layers,
        "annotations": annotations | ({"org.opencontainers.image.source": source} if source else {}),
    }
    image = Manifest(encode(fields))
    if image.config_digest != record.digest:
        raise BadInput(f"image.json of {record.task} was edited: it does not give its own digest", "restore it")
    repository.put_manifest(image)
    return image, uploaded
