"""The usual way to the same packages: a Dockerfile with apt, micromamba and pip.

It starts from an image that has apt and micromamba, as a pulled one would. Its packages come from a loopback server, so
it neither waits for a network nor carries them in a layer.
"""

import os
import re
import secrets
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from bench.measure import Cost, measure
from toolkit.host.net.packages import fetch_packages, stored
from toolkit.model.locks.lock import Lock
from toolkit.model.locks.package import Package
from toolkit.recipe.v1.seed import dpkg_status
from toolkit.recipe.v2.left_out import FOR_A_SCREEN
from toolkit.workspace import Workspace

# It is spared the packages that the toolkit leaves out.
_NO_SCREEN = f"-o DPkg::Options::=--ignore-depends={','.join(FOR_A_SCREEN)}"
_ON_A_SCREEN = re.compile(rf", ({'|'.join(FOR_A_SCREEN)})( \([^)]*\))?(?=,|$)", re.MULTILINE)


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


class Usual:
    def __init__(self, workspace: Workspace, base_image: str, folder: Path, address: str) -> None:
        self.workspace, self.base_image, self.folder, self.address = workspace, base_image, folder, address
        self.tags: list[str] = []

    def build(self, lock: Lock) -> Cost:
        """Docker's cache is on, so a second build reuses the steps that have not changed."""
        context = self.folder / "context"
        shutil.rmtree(context, ignore_errors=True)
        context.mkdir()
        fetch_packages(self.workspace.store, self.workspace.mirrors, lock.packages(), lock.debian_snapshot, "usual")
        lines = [f"FROM {self.base_image}"]
        if debian := [each for layer in lock.layers[1:] if layer.source == "debian" for each in layer.packages]:
            (self.folder / "Packages").write_text("".join(map(self._stanza, debian)))
            names = " ".join(tool.package for tool in lock.tools if tool.source == "debian")
            lines.append(
                f"RUN echo 'deb [trusted=yes] {self.address} ./' >/etc/apt/sources.list && apt-get update && "
                f"DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends {_NO_SCREEN} {names} && "
                "apt-get clean"
            )
        (context / "conda.txt").write_text("\n".join(["@EXPLICIT", *map(self._serve, lock.packages("conda")), ""]))
        lines += [
            "COPY conda.txt /tmp/",
            "RUN micromamba create -y -q -r /tmp/root -p /opt/env -f /tmp/conda.txt && rm -r /tmp/root",
        ]
        if wheels := " ".join(map(self._serve, lock.packages("pypi"))):
            lines.append(
                "RUN /opt/env/bin/pip install -q --no-cache-dir --disable-pip-version-check "
                f"--no-index --no-deps {wheels}"
            )
        (context / "Dockerfile").write_text("\n".join([*lines, ""]))
        self.tags.append(f"gtn-toolkit-bench:{secrets.token_hex(4)}")
        command = ["docker", "build", "--network", "host", "--force-rm", "--tag", self.tags[-1], "."]
        return measure(command, context, DOCKER_BUILDKIT="0")

    def forget(self) -> None:
        """Its images, and with them Docker's cache."""
        measure(["docker", "rmi", *reversed(self.tags)], self.folder, allowed=(0, 1))
        self.tags.clear()

    def _serve(self, package: Package) -> str:
        link = self.folder / package.path
        link.parent.mkdir(parents=True, exist_ok=True)
        if not os.path.lexists(link):
            link.symlink_to(stored(self.workspace.store, package))
        return f"{self.address}/{package.path}"

    def _stanza(self, package: Package) -> str:
        self._serve(package)
        status = dpkg_status([str(stored(self.workspace.store, package))])
        control = _ON_A_SCREEN.sub("", status.replace("Status: install ok installed\n", ""))
        return f"{control.strip()}\nFilename: {package.path}\nSize: {package.size}\nSHA256: {package.sha256}\n\n"


@contextmanager
def usual_way(workspace: Workspace, base_image: str, folder: Path) -> Iterator[Usual]:
    folder.mkdir()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        usual = Usual(workspace, base_image, folder, f"http://127.0.0.1:{server.server_port}")
        try:
            yield usual
        finally:
            server.shutdown()
            usual.forget()
