"""`wrappers`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from toolkit.core.wording import table
from toolkit.galaxy.plan import plan_workflow
from toolkit.galaxy.wrappers.pinning import Chosen
from toolkit.galaxy.wrappers.sources import Sources
from toolkit.model.records.outcome import Failed, TaskResult
from toolkit.operations.each import Show, for_each
from toolkit.operations.selection import Selection, chosen
from toolkit.workspace import Workspace


@dataclass(frozen=True)
class WrapperOptions:
    folders: Sequence[Path] = ()
    online: bool = False
    update: bool = False


@dataclass(frozen=True)
class WrapperFacts:
    tool: str
    wanted: str
    version: str
    source: Literal["built-in", "tool-shed", "folder"] = "built-in"
    revision: str | None = None
    sha256: str | None = None
    requirements: dict[str, str | None] = field(default_factory=dict)


@dataclass(frozen=True)
class PinnedWrappers(TaskResult):
    wrappers: list[WrapperFacts]

    def __str__(self) -> str:
        rows = [
            [each.tool, each.wanted, each.version, each.source, (each.revision or "")[:12]] for each in self.wrappers
        ]
        return f"{self.task}:\n" + table([["TOOL", "WANTED", "VERSION", "SOURCE", "REVISION"], *rows], "  ")


def pin_wrappers(
    workspace: Workspace,
    selection: Selection,
    options: WrapperOptions,
    jobs: int = 1,
    show: Show[PinnedWrappers] = None,
) -> list[PinnedWrappers | Failed]:
    sources = Sources(workspace, options.folders, online=options.online)

    def one(task_id: str) -> PinnedWrappers:
        plan = plan_workflow(workspace.task(task_id), sources, update=options.update)
        return PinnedWrappers(task_id, list(map(_facts, plan.wrappers.values())))

    return for_each(chosen(workspace, selection), one, jobs, show)


def _facts(wrapper: Chosen) -> WrapperFacts:
    pinned = wrapper.pin.model_dump(include={"source", "revision", "sha256", "requirements"}) if wrapper.pin else {}
    return WrapperFacts(str(wrapper.tool._replace(version="")), wrapper.tool.version, wrapper.version, **pinned)
