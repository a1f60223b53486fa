"""Whether a run was given what its task gives now: the same prompt, image and inputs."""

from functools import cached_property

from toolkit.core import progress
from toolkit.core.errors import ToolkitError
from toolkit.core.files import hash_bytes, hash_file
from toolkit.inputs.locate import Locator
from toolkit.inputs.staging import stage
from toolkit.model.cases.load import load_cases
from toolkit.model.cases.model import Case
from toolkit.model.locks.lock import Lock, load_lock
from toolkit.model.records.image import load_image_record
from toolkit.model.records.run import RunRecord
from toolkit.model.tasks.task import Task
from toolkit.model.terms import INPUTS
from toolkit.workspace import Workspace

_JOB = f"{INPUTS}/job.json"


class Present:
    """A task as it is now. Its inputs are read once, however many runs are held against them."""

    def __init__(self, workspace: Workspace, task: Task) -> None:
        self.workspace, self.task = workspace, task
        self._inputs: dict[str, dict[str, str] | None] = {}
        self._doubts: set[str] = set()

    @cached_property
    def _lock(self) -> Lock | None:
        return load_lock(self.task)

    @cached_property
    def _cases(self) -> dict[str, Case]:
        return {case.name: case for case in load_cases(self.task)}

    def changes(self, record: RunRecord, case: str | None, *, needs_case: bool) -> list[str]:
        """With no `case`, the inputs are not compared."""
        found = [self._prompt_change(record), self._image_change(record)]
        if case and case in self._cases:
            found.append(self._input_change(record, self._cases[case]))
        elif case == record.case and needs_case:
            found.append(f"the task no longer has the case {case}, so name one with --case")
        return [change for change in found if change]

    def _doubt(self, what: str, reason: str) -> None:
        if reason not in self._doubts:
            self._doubts.add(reason)
            progress.warn(f"runs count without being compared with the task's {what}: {reason}", self.task.id)

    def _prompt_change(self, record: RunRecord) -> str | None:
        file = self.task.prompt_file(record.prompt)
        if not file.exists():
            self._doubt("prompt", f"there is no {file.name}")
            return None
        is_same = hash_bytes(self.task.prompt(record.prompt).encode()) == record.prompt_sha256
        return None if is_same else f"{file.name} has changed since the run"

    def _image_change(self, record: RunRecord) -> str | None:
        image = load_image_record(self.task)
        if image is None or self._lock is None:
            self._doubt("image", "none is recorded, until `toolkit build` has run")
            return None
        if image.lock != self._lock.fingerprint:
            return "the task has a new lock, and only `toolkit build` can tell whether that gives the run's image"
        if image.digest != record.digest:
            return f"it ran in the image {record.digest[:19]}, and the task's is now {image.digest[:19]}"
        return None

    def _input_change(self, record: RunRecord, case: Case) -> str | None:
        if case.name not in self._inputs:
            self._inputs[case.name] = self._checksums(case)
        if (now := self._inputs[case.name]) is None:
            return None
        then = record.inputs | {_JOB: record.job_sha256 or now[_JOB]}  # format 1 has no checksum of the job
        if changed := sorted(name for name in now | then if now.get(name) != then.get(name)):
            more = f" and {len(changed) - 3} more" if changed[3:] else ""
            return f"its inputs are not those that the case {case.name} has now: {', '.join(changed[:3])}{more}"
        return None

    def _checksums(self, case: Case) -> dict[str, str] | None:
        """Scoring may need no inputs, so none is fetched for this."""
        locator, lock = Locator(self.workspace, online=False, use_mirrors=False), self._lock
        with self.workspace.store.scratch() as scratch:
            try:
                staged = stage(case, lambda file: locator.find(file, lock), scratch / "inputs")
            except ToolkitError as error:
                self._doubt("inputs", f"{case.name}: {error.headline}")
                return None
            return staged.checksums | {_JOB: hash_file(scratch / "inputs/job.json")}
