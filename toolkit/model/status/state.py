"""How far a task has come. Read from its files alone: no network and no engine."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from toolkit.model.cases.load import awaits_upstream, load_cases
from toolkit.model.cases.model import Case
from toolkit.model.catalogue.catalogue import Catalogue
from toolkit.model.catalogue.galaxy_tools import ToolId
from toolkit.model.catalogue.request import Request, enable_command, resolve
from toolkit.model.locks.lock import Lock, load_lock
from toolkit.model.locks.staleness import changes
from toolkit.model.records.image import ImageRecord, current_record
from toolkit.model.records.receipt import Receipt, current_receipts
from toolkit.model.tasks.rubric import Step
from toolkit.model.tasks.task import Task
from toolkit.model.workflows.files import has_workflow

TaskStatus = Literal["unresolved", "resolved", "locked", "verified-substitute", "verified"]


@dataclass(frozen=True)
class State:
    task: Task
    request: Request
    cases: list[Case]
    stored_lock: Lock | None
    stale: list[str]  # why that lock is out of date
    image: ImageRecord | None
    receipts: dict[str, Receipt]  # the current ones, by case
    catalogue: Catalogue

    def resolved_by(self, step: Step) -> str | None:
        """Where the packages of a step's Galaxy tool are known from. None for a tool that is named directly."""
        for tool in step.primary_tools:
            if not self.catalogue.name_of(tool.name):
                resolution = self.catalogue.resolve_galaxy(ToolId.parse(tool.name))
                return resolution.source if resolution else "unresolved"
        return step.resolved_by

    @property
    def lock(self) -> Lock | None:
        return None if self.stale else self.stored_lock

    @property
    def has_reference(self) -> bool:
        return self.task.reference_file.exists() or has_workflow(self.task)

    @property
    def status(self) -> TaskStatus:
        if self.request.unknown:
            return "unresolved"
        if self.lock is None:
            return "resolved"
        if not self.receipts or any(receipt.status == "failed" for receipt in self.receipts.values()):
            return "locked"
        upstream = [case.name for case in self.cases if case.data == "upstream"]
        return "verified" if upstream and self.receipts.keys() >= set(upstream) else "verified-substitute"

    @property
    def why_not_verified(self) -> list[str]:
        """What stands between the task and `verified`: the task's own word first."""
        if self.status == "verified":
            return []
        return [
            *filter(None, [self.task.spec.not_verified, "" if self.lock else self.task.spec.not_locked]),
            *self._obstacles(),
        ]

    def _obstacles(self) -> Iterator[str]:
        if unknown := dict.fromkeys(tool.name for tool in self.request.unknown):
            yield f"no package is known for {', '.join(unknown)}"
        elif blocking := self.request.blocking:
            names, channel = ", ".join(need.name for need in blocking), blocking[0].candidates[0].channel
            yield f"only {channel} has {names}: run `{enable_command(self.task, blocking[0])}`"
        elif self.lock is None and not self.task.spec.not_locked:
            yield f"it has no current lock: run `toolkit lock {self.task.id}`"
        if not self.has_reference:
            yield "it has no reference.sh and no workflow"
            return
        for name, receipt in self.receipts.items():
            if receipt.status == "failed":
                yield f"the case {name} fails: {'; '.join(receipt.failures)}"
        upstream = [case.name for case in self.cases if case.data == "upstream"]
        if awaits_upstream(self.task, self.cases):
            yield f"its upstream case has not been run: `toolkit download {self.task.id}` brings its tests and inputs"
        elif not upstream:
            yield "it has no case with upstream's inputs and assertions"
        yield from (f"the case {name} has no current receipt" for name in upstream if name not in self.receipts)


def task_state(task: Task, catalogue: Catalogue) -> State:
    request, lock, cases = resolve(task, catalogue), load_lock(task), load_cases(task)
    stale = changes(task, request, lock)
    image = current_record(task, lock) if lock and not stale else None
    receipts = current_receipts(task, cases, lock, image) if lock and image else ()
    return State(
        task,
        request,
        cases,
        lock,
        stale,
        image,
        {receipt.case: receipt for receipt in receipts},
        catalogue.for_task(task),
    )
