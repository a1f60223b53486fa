"""Where a wrapper may come from: the user's folders, and with `--online` the Tool Shed."""

import subprocess
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from toolkit.core.errors import BadInput
from toolkit.galaxy.wrappers.folders import Wrapper, Wrappers
from toolkit.galaxy.wrappers.shed import Shed
from toolkit.model.catalogue.galaxy_tools import ToolId
from toolkit.workspace import Workspace


class Found(NamedTuple):
    wrapper: Wrapper
    repository: Path | None = None  # its files, if it came from the Tool Shed
    shed_revision: str | None = None

    @property
    def revision(self) -> str | None:
        if self.repository:
            return self.shed_revision
        with suppress(OSError, subprocess.CalledProcessError):
            command = ["git", "log", "-1", "--format=%H", "--", "."]
            log = subprocess.run(command, cwd=self.wrapper.path.parent, capture_output=True, text=True, check=True)
            return log.stdout.strip() or None
        return None


class Sources:
    def __init__(self, workspace: Workspace, folders: Iterable[Path], *, online: bool) -> None:
        self.workspace, self.online = workspace, online
        if (setting := workspace.settings.wrappers) and not setting.is_dir():
            raise BadInput(
                f"the setting `wrappers` names {setting}, which is not a folder", remedy="correct it, or remove it"
            )
        self.folders = Wrappers([*folders, *filter(None, [setting])])

    def find(self, written_id: str, version: str | None) -> Found | None:
        """That version, from a folder or else the Tool Shed. Failing that, the newest, in the same order."""
        tool = ToolId.parse(written_id)
        local = self.folders.find(tool.tool, version)
        if local and version in (None, local.version):
            return Found(local)
        newest = None
        for found in self.from_shed(written_id):
            if version in (None, found.wrapper.version):
                return found
            newest = newest or found
        return Found(local) if local else newest

    def from_shed(self, written_id: str, revision: str | None = None, version: str | None = None) -> Iterator[Found]:
        tool = ToolId.parse(written_id)
        if self.online and tool.repository:
            shed = Shed(self.workspace, written_id)
            for each in [revision] if revision else shed.revisions():
                repository = shed.repository(each)
                if wrapper := Wrappers([repository]).find(tool.tool, version or tool.version):
                    yield Found(wrapper, repository, each)
