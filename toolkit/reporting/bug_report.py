"""The outcome of `verify-all` as text that its user can pass on: it has no secret, address or path of the machine."""

import os
import platform
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from toolkit import __version__
from toolkit.core.errors import Exit
from toolkit.core.terminal import visible
from toolkit.core.wording import table
from toolkit.model.records.outcome import TaskResult
from toolkit.running.redacting import Redactor
from toolkit.workspace import Workspace

_SECRET_NAME = re.compile(r"(?i)TOKEN|SECRET|PASSW|KEY|CREDENTIAL|AUTH")
_ADDRESS = re.compile(r"(?i)\b[a-z][a-z0-9+.-]*://\S+")
_IN_A_CONTAINER = r"(?:inputs|task|reference|prepare|agent|databases|galaxy|opt/conda|opt/envs|usr/bin|usr/lib|bin)\b"
_PATH = re.compile(rf"(?<![\w./>-])(?:~|\.\.)?/(?!{_IN_A_CONTAINER})[\w.][^\s'\"`,)]*")


@dataclass(frozen=True)
class Checked(TaskResult):
    """How each stage ended. One that was not reached is None."""

    lock: str | None = None
    download: str | None = None
    level_2: str | None = None
    audit: str | None = None
    status: str | None = None  # of the task, afterwards
    problems: tuple[str, ...] = ()
    blame: Annotated[Exit, Field(exclude=True)] = Exit.OK

    @property
    def exit_code(self) -> Exit:
        return self.blame


def outcome_table(rows: Sequence[Checked]) -> str:
    cells = ((row.task, row.lock, row.download, row.level_2, row.audit, row.status) for row in rows)
    head = ["TASK", "LOCK", "DOWNLOAD", "LEVEL 2", "AUDIT", "STATUS"]
    return table([head, *([cell or "-" for cell in each] for each in cells)])


def bug_report(workspace: Workspace, rows: Sequence[Checked], setting: str) -> str:
    lines = [
        f"gtn-toolkit {__version__}, Python {platform.python_version()}, {platform.system()} {platform.machine()}",
        setting,
        "",
        outcome_table(rows),
    ]
    problems = (f"\n== {row.task}\n" + "\n".join(row.problems) for row in rows if row.problems)
    return "\n".join([*lines, *(_without_the_machine(workspace, each) for each in problems), ""])


def _without_the_machine(workspace: Workspace, text: str) -> str:
    secrets = Redactor({name: value for name, value in os.environ.items() if _SECRET_NAME.search(name)})
    text = _ADDRESS.sub("<address>", secrets.text(text))
    for folder, name in sorted(_folders(workspace), key=lambda each: -len(str(each[0]))):
        for form in {str(folder), os.path.realpath(folder)} - {"/"}:
            text = re.sub(rf"(?<![\w/]){re.escape(form)}(?![\w-])", f"<{name}>", text)
    return visible(_PATH.sub("<path>", text))


def _folders(workspace: Workspace) -> Iterator[tuple[Path, str]]:
    """By name, since they may have spaces."""
    yield from ((workspace.root, "workspace"), (workspace.store.root, "store"), (Path.home(), "home"))
    settings = dict(workspace.settings) | workspace.settings.channel_urls
    yield from ((Path(value), name) for name, value in settings.items() if str(value).startswith("/"))
