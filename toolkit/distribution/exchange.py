"""The exchange: a place in a registry where machines leave their builds for each other.

Its images may be unverified, so they have no index and no tag but their digest. It only saves work: a machine that
cannot reach it says so, and goes on.
"""

from toolkit.core import progress
from toolkit.core.errors import MachineError
from toolkit.distribution.pull import pull
from toolkit.distribution.push import push_image
from toolkit.host.registry.client import Registry, Repository
from toolkit.model.locks.lock import Lock
from toolkit.model.records.image import ImageRecord
from toolkit.model.records.image_names import repository_name, short
from toolkit.workspace import Workspace


def _holds(repository: Repository, record: ImageRecord) -> bool:
    manifest = repository.manifest(short(record.digest))
    return manifest is not None and manifest.config_digest == record.digest


def offer(workspace: Workspace, lock: Lock, record: ImageRecord, exchange: str) -> None:
    repository = Registry(exchange).repository(repository_name(record.task), push=True)
    try:
        if not _holds(repository, record):
            repository.put_manifest(push_image(workspace, repository, lock, record, None)[0], short(record.digest))
    except MachineError as error:
        progress.warn(f"{record.task} was not left at {exchange} for other machines: {error.headline}")


def take(workspace: Workspace, record: ImageRecord, exchange: str) -> bool:
    """Whether the image was there, and is now in the engine."""
    try:
        if not _holds(Registry(exchange).repository(repository_name(record.task)), record):
            return False
        pull(workspace, record.task, exchange, None)
    except MachineError as error:
        progress.warn(f"{record.task} could not be taken from {exchange}: {error.headline}")
        return False
    progress.say(f"pulled from {exchange}", record.task)
    return True
