"""Pushing an image, with no tag."""

from toolkit.core import progress
from toolkit.core.errors import BadInput
from toolkit.host.engine.discovery import engine_of
from toolkit.host.registry.blobs import LayerCompression, push_layers
from toolkit.host.registry.client import MANIFEST, Manifest, Repository, encode
from toolkit.layers.cache import LayerCache
from toolkit.layers.tars import layer_files
from toolkit.model.locks.lock import Lock, recipe_of
from toolkit.model.records.image import ImageRecord, configuration
from toolkit.model.records.image_names import short
from toolkit.workspace import Workspace

SOURCE = "org.opencontainers.image.source"


def push_image(
    workspace: Workspace,
    repository: Repository,
    lock: Lock,
    record: ImageRecord,
    source: str | None,
    compression: LayerCompression = "gzip",
) -> tuple[Manifest, int]:
    progress.say(f"pushing to {repository}", record.task)
    with LayerCache(workspace.store).in_use() as cache:
        tars = layer_files(cache, engine_of(workspace), record)
        layers, uploaded = push_layers(workspace.store, repository, tars, record.task, compression)
    annotations = recipe_of(lock).image_labels(record.task) | {"org.opencontainers.image.version": short(record.digest)}
    config = configuration(lock, record.diff_ids, record.variables)
    fields = {
        "schemaVersion": 2,
        "mediaType": MANIFEST,
        "config": repository.put_bytes("application/vnd.oci.image.config.v1+json", config),
        "layers": layers,
        "annotations": annotations | ({SOURCE: source} if source else {}),
    }
    image = Manifest(encode(fields))
    if image.config_digest != record.digest:
        raise BadInput(f"image.json of {record.task} was edited: it does not give its own digest", remedy="restore it")
    repository.put_manifest(image)
    return image, uploaded
