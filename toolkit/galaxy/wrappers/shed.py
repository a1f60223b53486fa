"""Fetching a repository from a Tool Shed. The host comes from the tool's id, or from the setting `tool_shed`."""

import json
import os
import re
import shutil
import stat
import sys
import tarfile
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any
from urllib.parse import quote, urlencode

from toolkit.core import progress
from toolkit.core.errors import BadInput, MachineError
from toolkit.core.files import hash_bytes, new_folder
from toolkit.core.unpacking import Member, Refusal, unpack
from toolkit.galaxy.install import failure_of, install_mercurial
from toolkit.host.net import http
from toolkit.host.net.download import Remote, fetch
from toolkit.model.catalogue.galaxy_tools import ToolId
from toolkit.workspace import Workspace

_REVISION = re.compile("[0-9a-f]{12,40}")
_MOST_BYTES = 1 << 30


class Shed:
    def __init__(self, workspace: Workspace, written_id: str) -> None:
        self.workspace, self.tool = workspace, ToolId.parse(written_id)
        host = written_id.rpartition("/repos/")[0]
        if not (workspace.settings.tool_shed or host):
            raise BadInput(f"the tool id {written_id} names no Tool Shed", remedy="set `tool_shed` to its address")
        if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", self.tool.repository):
            raise BadInput(
                f"the tool id {written_id} names no repository of a Tool Shed", remedy="correct the workflow"
            )
        self.address = (workspace.settings.tool_shed or f"https://{host}").rstrip("/")

    def _json(self, path: str, attempts: int | None = None) -> Any:
        url = f"{self.address}/api/{path}"

        def attempt() -> bytes:
            with http.send("GET", url) as response:
                http.raise_for_status(response, url)
                return response.content

        try:
            return json.loads(http.with_retries(url, attempt, attempts=attempts))
        except ValueError:
            raise MachineError(f"{url} did not answer as a Tool Shed does", remedy="check `tool_shed`") from None

    def revisions(self) -> list[str]:
        """Those that may hold the tool, the best first: the one with its version, or else all from the newest."""
        owner, name = self.tool.repository.split("/")
        try:
            path = f"tools/{quote(f'{owner}~{name}~{self.tool.tool}', '')}/versions/{quote(self.tool.version, '')}"
            # For some tools the Tool Shed always fails here, after cloning them, so it is asked only once.
            found = [self._json(path, attempts=1)["repository_revision"]["changeset_revision"]]
        except (MachineError, KeyError, TypeError):
            found = self._json(
                f"repositories/get_ordered_installable_revisions?{urlencode({'name': name, 'owner': owner})}"
            )
        listed = reversed(found) if isinstance(found, list) else ()
        return [each for each in listed if isinstance(each, str) and _REVISION.fullmatch(each)]

    def repository(self, revision: str) -> Path:
        """Its files at that revision. They stay until this process ends."""
        store, url = self.workspace.store, f"{self.address}/repos/{self.tool.repository}"
        if not _REVISION.fullmatch(revision):
            raise BadInput(
                f"`{revision}` is not a revision of {self.tool.repository}", remedy="pin it again, with --update"
            )
        folder = store.session / f"shed-{hash_bytes(f'{url}/{revision}'.encode())[:16]}"
        with store.lock(str(folder)):
            if not folder.exists():
                progress.say(f"fetching the wrappers of {self.tool.repository} at {revision}")
                with new_folder(folder) as fresh:
                    self._bring(url, revision, fresh)
        return folder

    def _bring(self, url: str, revision: str, folder: Path) -> None:
        store, archive = self.workspace.store, Remote(f"{url}/archive/{revision}.tar.gz", f"{revision}.tar.gz")
        try:
            file = fetch(store, archive, folder.with_name(f"{folder.name}.tar.gz"))
        except MachineError as refused:
            # A Tool Shed need not serve archives. Galaxy itself clones.
            mercurial = install_mercurial(self.workspace)
            clone = [sys.executable, "-sP", f"{mercurial}/bin/hg", "clone", "-r", revision]
            variables = os.environ | {"HGRCPATH": "", "PYTHONPATH": str(mercurial)}
            if cause := failure_of([*clone, "--config=subrepos.allowed=no", "--", url, str(folder)], variables):
                raise MachineError(
                    refused.headline, "nor could it be cloned:", cause, remedy="try again later"
                ) from None
            for link in [path for path in folder.rglob("*") if path.is_symlink()]:
                if not link.resolve().is_relative_to(folder.resolve()):
                    link.unlink()
        else:
            unpack_repository(file, folder, archive.url)
            file.unlink()


def unpack_repository(archive: Path, folder: Path, url: str) -> None:
    try:
        with tarfile.open(archive) as tar:
            unpack(_files_in(tar), folder, most_bytes=_MOST_BYTES)
    except (Refusal, tarfile.TarError, EOFError, zlib.error) as error:
        raise MachineError(f"{url} cannot be unpacked: {error}", remedy="try again later, or use --wrappers") from None


def _files_in(tar: tarfile.TarFile) -> Iterator[Member]:
    """Less the top folder and test data. A link becomes the file that it names in the archive."""

    def write(content: IO[bytes], path: Path) -> None:
        content.seek(0)
        with path.open("wb") as output:
            shutil.copyfileobj(content, output)

    for entry in tar:
        name = PurePosixPath(entry.name)
        if len(name.parts) < 2 or "test-data" in name.parts:
            continue
        try:
            content = tar.extractfile(entry)
        except (KeyError, RecursionError):  # a link to something that is not in the archive
            continue
        if content:
            yield Member(
                "/".join(name.parts[1:]), stat.S_IFREG | 0o644, content.seek(0, os.SEEK_END), partial(write, content)
            )
