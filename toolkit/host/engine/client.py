"""A connected engine, and what kind it is."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import docker
import docker.errors
import requests
import urllib3

from toolkit.core.errors import FREE_SPACE, MachineError
from toolkit.host.store import Store

SESSION_LABEL = "org.gtn-toolkit.session"
PRIVATE = "private Podman"
_FAILURES = (docker.errors.DockerException, requests.RequestException, urllib3.exceptions.HTTPError, ConnectionError)


def is_full_disk(message: str) -> bool:
    return "no space left on device" in message.lower() or "disk quota exceeded" in message.lower()


class Engine:
    def __init__(self, api: docker.APIClient, origin: str, address: str, store: Store) -> None:
        self.api: Any = api
        self.origin, self.address, self.store = origin, address, store
        with self.doing("report its state"):
            self.info: dict[str, Any] = self.api.info()
        self._swept = False

    @contextmanager
    def doing(self, what: str) -> Iterator[None]:
        """Turn the SDK's failures into one that says what the engine was asked for."""
        try:
            yield
        except _FAILURES as error:
            raise self.failure(what, str(getattr(error, "explanation", None) or error)) from None

    def failure(self, what: str, cause: str) -> MachineError:
        remedy = FREE_SPACE if is_full_disk(cause) else "`toolkit doctor` checks the engine"
        return MachineError(f"the engine ({self.origin}) could not {what}", cause, remedy=remedy)

    @property
    def is_private(self) -> bool:
        """Whether it is the Podman that the toolkit installs and starts."""
        return self.origin == PRIVATE

    @property
    def is_podman(self) -> bool:
        return "BuildahVersion" in self.info

    @property
    def name(self) -> str:
        return f"{'Podman' if self.is_podman else 'Docker'} {self.info.get('ServerVersion', '')}"

    @property
    def is_rootless(self) -> bool:
        return bool(self.info.get("Rootless")) or "name=rootless" in (self.info.get("SecurityOptions") or ())

    @property
    def uses_containerd_store(self) -> bool:
        return any("io.containerd.snapshotter" in str(row) for row in self.info.get("DriverStatus") or ())

    @property
    def architecture(self) -> str:
        reported = str(self.info.get("Architecture", ""))
        return {"x86_64": "amd64", "aarch64": "arm64"}.get(reported, reported)

    @property
    def data_folder(self) -> Path | None:
        """Where the engine keeps images, if that is on this machine."""
        folder = Path(self.info.get("DockerRootDir") or "")
        with suppress(OSError):
            if self.address.startswith("unix://") and folder.is_absolute() and folder.exists():
                return folder
        return None

    def temporary_labels(self) -> dict[str, str]:
        """Labels for a container or image that must not outlive this process."""
        if not self._swept:
            self.sweep()
        return {SESSION_LABEL: str(self.store.session)}

    def sweep(self) -> None:
        """Remove what processes that shared this store left behind when they were killed."""
        self._swept = True
        for listing, remove in (
            (self.api.containers, self.api.remove_container),
            (self.api.images, self.api.remove_image),
        ):
            with self.doing("list what it holds"):
                found = listing(all=True, filters={"label": SESSION_LABEL})
            for item in found:
                if self.store.is_abandoned(Path(item["Labels"][SESSION_LABEL])):
                    with suppress(docker.errors.APIError):
                        remove(item["Id"], force=True)
