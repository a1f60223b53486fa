"""`export`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from toolkit.exporting.apptainer import export_apptainer
from toolkit.exporting.context import export_context
from toolkit.exporting.gtn_bench import export_gtn_bench
from toolkit.harnesses.harbor import export_harbor
from toolkit.harnesses.inspect_ai import export_inspect
from toolkit.harnesses.shared import ExportOptions
from toolkit.locking.update import ensure_locked
from toolkit.model.records.outcome import TaskResult
from toolkit.operations.each import warn_ignored
from toolkit.workspace import Workspace


@dataclass(frozen=True)
class Exported(TaskResult):
    path: Path


@dataclass(frozen=True)
class ExportedCase(Exported):
    case: str | None


@dataclass(frozen=True)
class ExportedToHarness(ExportedCase):
    prompt: str
    image: str
    digest: str


def to_context(workspace: Workspace, task_id: str, out: Path, case: str | None = None) -> Exported:
    warn_ignored({"--case": case}, "an image holds no case")
    locked = ensure_locked(workspace, workspace.task(task_id))
    export_context(workspace, locked, out)
    return Exported(locked.task.id, out)


def to_apptainer(workspace: Workspace, task_id: str, out: Path, case: str | None = None) -> ExportedCase:
    locked = ensure_locked(workspace, workspace.task(task_id))
    return ExportedCase(locked.task.id, *export_apptainer(workspace, locked, out, case))


def to_gtn_bench(workspace: Workspace, task_id: str, out: Path, case: str | None = None) -> Exported:
    warn_ignored({"--case": case}, "the task is exported with all its cases")
    task = workspace.task(task_id)
    return Exported(task.id, export_gtn_bench(workspace, task, out))


def to_harness(
    workspace: Workspace, task_id: str, out: Path, harness: Literal["harbor", "inspect"], options: ExportOptions
) -> ExportedToHarness:
    write = export_harbor if harness == "harbor" else export_inspect
    export = write(workspace, ensure_locked(workspace, workspace.task(task_id)), out, options)
    return ExportedToHarness(path=out, **export.facts)
