"""What runs a case at Level 2: a script, the workflow in Galaxy, or a recording of that."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from toolkit.core.errors import Unavailable
from toolkit.core.findings import Finding
from toolkit.galaxy.environments import job_selectors, unmet_requirements
from toolkit.galaxy.image_jobs import Setting
from toolkit.galaxy.install import VERSION
from toolkit.galaxy.plan import WorkflowPlan, plan_workflow
from toolkit.galaxy.recording_store import facts_of, find_recording
from toolkit.galaxy.run import WorkflowRun
from toolkit.galaxy.server import SharedGalaxy
from toolkit.galaxy.tables.needs import recorded_uses, table_findings
from toolkit.galaxy.wrappers.sources import Sources
from toolkit.host.engine.discovery import engine_of
from toolkit.inputs.staging import Staged
from toolkit.locking.update import ensure_locked
from toolkit.model.cases.model import Case
from toolkit.model.locks.lock import Lock, Locked
from toolkit.model.records.recording import RecordingFacts
from toolkit.model.records.run import TRACE
from toolkit.model.tasks.task import Task
from toolkit.model.terms import ReferenceKind
from toolkit.model.workflows.files import has_only_a_workflow
from toolkit.references.steps import steps_not_run
from toolkit.sandbox.description import describe
from toolkit.sandbox.script import Execution, run_script
from toolkit.workspace import Workspace


class Reference(Protocol):
    """A task's known solution."""

    @property
    def kind(self) -> ReferenceKind: ...

    def obstacle(self, case: Case) -> Finding | None:
        """Why the case cannot run here, if so."""

    def run(self, case: Case, image: str, staged: Staged, folder: Path) -> Execution:
        """Fill `folder`/task/final_answer, and write `folder`/log.txt."""

    def facts(self, case: Case) -> RecordingFacts | None:
        """Of the Galaxy run behind the result, if there is one."""


@dataclass(frozen=True)
class ScriptReference:
    workspace: Workspace
    task: Task
    kind: ReferenceKind = "script"

    def obstacle(self, case: Case) -> Finding | None:
        if self.task.reference_file.exists():
            return None
        message = "the task has no reference: write this file, with the commands that fill final_answer/"
        return Finding("no-reference", message, self.task.reference_file, None, "note")

    def run(self, case: Case, image: str, staged: Staged, folder: Path) -> Execution:
        task, sandbox = self.task, describe(self.task, case, image, self.workspace)
        execution = run_script(engine_of(self.workspace), task, sandbox, staged.mounts, folder)
        if execution.failure:
            return execution
        findings = list(steps_not_run(task, self.workspace.catalogue, folder / TRACE, execution.logs))
        undone = tuple(each for each in findings if each.severity == "error")
        warnings = (each for each in findings if each not in undone)
        return replace(execution, undone=undone, warnings=(*execution.warnings, *warnings))

    def facts(self, case: Case) -> None:
        return None


@dataclass(frozen=True)
class ReplayReference:
    workspace: Workspace
    locked: Locked
    kind: ReferenceKind = "replay"

    def obstacle(self, case: Case) -> Finding | None:
        command = f"toolkit verify {self.locked.task.id} --engine galaxy --record"
        message = (
            f"the store has no recording of this case with its present workflow, wrappers and versions: run `{command}`"
        )
        return None if self._script(case) else Finding("no-reference", message, severity="note")

    def run(self, case: Case, image: str, staged: Staged, folder: Path) -> Execution:
        engine, task = engine_of(self.workspace), self.locked.task
        sandbox = describe(task, case, image, self.workspace)
        execution = run_script(engine, task, sandbox, staged.mounts, folder, recording=self._script(case))
        substitutions = facts.substitutions if (facts := self.facts(case)) else ()
        return replace(execution, warnings=(*execution.warnings, *map(_other_version, substitutions)))

    def facts(self, case: Case) -> RecordingFacts | None:
        return facts_of(script) if (script := self._script(case)) else None

    def _script(self, case: Case) -> Path | None:
        return find_recording(self.workspace.store, self.locked.task, case, self.locked.lock)


@dataclass(frozen=True)
class GalaxyReference:
    workspace: Workspace
    galaxy: SharedGalaxy
    plan: WorkflowPlan | Unavailable
    lock: Lock
    kind: ReferenceKind = "galaxy"

    def obstacle(self, case: Case) -> Finding | None:
        if isinstance(self.plan, Unavailable):
            return replace(Finding.from_error("workflow-unavailable", self.plan, None), severity="note")
        return None

    def run(self, case: Case, image: str, staged: Staged, folder: Path) -> Execution:
        plan = self._planned()
        inputs = plan.inputs_of(case)
        sandbox = describe(plan.task, case, image, self.workspace)
        setting = Setting(engine_of(self.workspace), sandbox, plan.task, case, staged, folder)
        execution = WorkflowRun(self.galaxy.running(), setting, plan, job_selectors(plan, self.lock)).execute(inputs)
        others = (*map(_other_version, plan.substitutions), *plan.changed_wrappers())
        others += tuple(unmet_requirements(plan, self.lock))
        if execution.failure:
            others += tuple(table_findings(plan.task, plan.workflow, recorded_uses(plan.task), [case]))
        return replace(execution, warnings=(*others, *execution.warnings))

    def facts(self, case: Case) -> RecordingFacts:
        plan = self._planned()
        return RecordingFacts(task=plan.task.id, case=case.name, galaxy=VERSION, substitutions=plan.substitutions)

    def _planned(self) -> WorkflowPlan:
        if isinstance(self.plan, Unavailable):
            raise self.plan
        return self.plan


def _other_version(substitution: str) -> Finding:
    return Finding("other-tool-version", f"the wrapper of {substitution}", severity="warning")


def kind_for(task: Task, asked: ReferenceKind | None) -> ReferenceKind:
    """For a task with a workflow and no reference.sh, Galaxy is the default and a recording is the script."""
    if asked in (None, "script") and has_only_a_workflow(task):
        return "replay" if asked else "galaxy"
    return asked or "script"


def open_reference(
    workspace: Workspace,
    task: Task,
    kind: ReferenceKind,
    galaxy: SharedGalaxy,
    wrappers: Sequence[Path],
    *,
    online: bool,
) -> tuple[Reference, Locked]:
    """The task is locked too, after its wrappers are pinned, since they may tell what the image needs."""
    if kind == "galaxy":
        plan: WorkflowPlan | Unavailable
        try:
            plan = plan_workflow(task, Sources(workspace, wrappers, online=online))
        except Unavailable as error:
            plan = error
        locked = ensure_locked(workspace, task)
        return GalaxyReference(workspace, galaxy, plan, locked.lock), locked
    locked = ensure_locked(workspace, task)
    return ReplayReference(workspace, locked) if kind == "replay" else ScriptReference(workspace, task), locked
