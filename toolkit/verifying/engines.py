"""What runs a case at Level 2: a script, the workflow in Galaxy, or a recording of that."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from toolkit.cases.model import Case
from toolkit.findings import Finding
from toolkit.galaxy import recordings
from toolkit.galaxy.install import VERSION
from toolkit.galaxy.plan import Plan, make_plan
from toolkit.galaxy.run import Setting, run_workflow
from toolkit.locking.update import Locked, ensure_locked
from toolkit.tasks.task import Task
from toolkit.verifying.locate import Unavailable
from toolkit.verifying.options import Options
from toolkit.verifying.receipts import of_the_workflow
from toolkit.verifying.script import Execution, run_script
from toolkit.verifying.staging import Staged
from toolkit.workflows.files import has_only_a_workflow
from toolkit.workspace import Workspace
from toolkit.wrappers.sources import Sources


class ScriptEngine:
    """Runs reference.sh. The other engines change what they must of this."""

    name = "script"

    def __init__(self, workspace: Workspace, task: Task, options: Options) -> None:
        self.workspace, self.task, self.options = workspace, task, options

    @cached_property
    def locked(self) -> Locked:
        return ensure_locked(self.workspace, self.task)

    def obstacle(self, case: Case) -> Finding | None:
        """Why the case cannot run here, if so."""
        if self.task.reference_file.exists():
            return None
        message = "the task has no reference: write this file, with the commands that fill final_answer/"
        return Finding("no-reference", message, self.task.reference_file, None, "note")

    def checkable(self, case: Case) -> Case:
        """The case, with the tests of those outputs that this engine makes."""
        return case

    def run(self, case: Case, image: str, staged: Staged, folder: Path) -> Execution:
        execution = run_script(self.workspace.engine, self.task, image, staged.mounts, case.resources, folder)
        skipped = () if execution.failure else self._steps_not_run(execution)
        return replace(execution, warnings=(*execution.warnings, *skipped))

    def facts(self, case: Case) -> recordings.Facts | None:
        """Of the Galaxy run behind the result."""
        return None

    def _steps_not_run(self, execution: Execution) -> Iterator[Finding]:
        """Only a reference that announces its steps can be seen to leave one out."""
        steps, spec = self.task.rubric.expected_steps, self.task.spec
        excused = {*execution.logs, *spec.omitted_steps, *spec.optional_steps}
        if any(step.id in execution.logs for step in steps):
            for step in (step for step in steps if step.id not in excused):
                message = f"the reference did not announce the step {step.id}: run it, or list it in `omitted_steps`"
                yield Finding("step-not-run", message, self.task.reference_file, None, "warning")


class _OfTheWorkflow(ScriptEngine):
    def checkable(self, case: Case) -> Case:
        return of_the_workflow(self.task, case)


class ReplayEngine(_OfTheWorkflow):
    name = "replay"

    def script(self, case: Case) -> Path | None:
        return recordings.find_recording(self.workspace.store, self.task, case, self.locked.lock)

    def obstacle(self, case: Case) -> Finding | None:
        command = f"toolkit verify {self.task.id} --engine galaxy --record"
        message = f"the store has no recording of this case with its present workflow and wrappers: run `{command}`"
        return None if self.script(case) else Finding("no-reference", message, severity="note")

    def run(self, case: Case, image: str, staged: Staged, folder: Path) -> Execution:
        engine, limits = self.workspace.engine, case.resources
        execution = run_script(engine, self.task, image, staged.mounts, limits, folder, recording=self.script(case))
        substitutions = facts.substitutions if (facts := self.facts(case)) else ()
        return replace(execution, warnings=(*execution.warnings, *map(other_version, substitutions)))

    def facts(self, case: Case) -> recordings.Facts | None:
        return recordings.facts_of(script) if (script := self.script(case)) else None


class GalaxyEngine(_OfTheWorkflow):
    name = "galaxy"

    @cached_property
    def locked(self) -> Locked:
        """The wrappers are pinned first, since they may tell what the image needs."""
        self._unavailable  # noqa: B018
        return ensure_locked(self.workspace, self.task)

    @cached_property
    def plan(self) -> Plan:
        return make_plan(self.task, Sources(self.workspace, self.options.wrappers, online=self.options.online))

    @cached_property
    def _unavailable(self) -> Finding | None:
        try:
            self.plan  # noqa: B018
        except Unavailable as error:
            return Finding("workflow-unavailable", str(error).replace("\n  ", "\n"), severity="note")
        return None

    def obstacle(self, case: Case) -> Finding | None:
        return self._unavailable

    def run(self, case: Case, image: str, staged: Staged, folder: Path) -> Execution:
        inputs = self.plan.inputs_of(case)
        setting = Setting(self.workspace.galaxy, self.workspace.engine, image, self.plan)
        execution = run_workflow(setting, case, inputs, staged, folder)
        others = (*map(other_version, self.plan.substitutions), *self.plan.changed_wrappers())
        own = (each for each in execution.warnings if self.options.record or each.code != "recorded-output")
        return replace(execution, warnings=(*others, *own))

    def facts(self, case: Case) -> recordings.Facts:
        return recordings.Facts(
            task=self.task.id, case=case.name, galaxy=VERSION, substitutions=self.plan.substitutions
        )


def other_version(substitution: str) -> Finding:
    return Finding("other-tool-version", f"the wrapper of {substitution}", severity="warning")


def choose_engine(workspace: Workspace, task: Task, options: Options) -> ScriptEngine:
    """For a task with a workflow and no reference.sh, Galaxy is the default and a recording is the script."""
    lacks_a_script = has_only_a_workflow(task)
    if options.engine == "galaxy" or (options.engine is None and lacks_a_script):
        return GalaxyEngine(workspace, task, options)
    is_replay = options.engine == "replay" or lacks_a_script
    return (ReplayEngine if is_replay else ScriptEngine)(workspace, task, options)
