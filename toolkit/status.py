"""How far a task has come. Read from its files alone: no network and no engine."""

from dataclasses import dataclass
from typing import Literal

from toolkit.building.record import ImageRecord, current_record
from toolkit.cases.load import load_cases
from toolkit.cases.model import Case
from toolkit.locking.model import Lock, load_lock
from toolkit.locking.staleness import changes
from toolkit.tasks.catalogue import Catalogue
from toolkit.tasks.galaxy_tools import ToolId
from toolkit.tasks.request import Request, resolve
from toolkit.tasks.rubric import Step
from toolkit.tasks.task import Task
from toolkit.verifying.receipts import Receipt, current_receipts

Status = Literal["unresolved", "resolved", "locked", "verified-substitute", "verified"]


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
    def status(self) -> Status:
        if self.request.unknown:
            return "unresolved"
        if self.lock is None:
            return "resolved"
        if not self.receipts or any(receipt.status == "failed" for receipt in self.receipts.values()):
            return "locked"
        upstream = [case.name for case in self.cases if case.data == "upstream"]
        return "verified" if upstream and self.receipts.keys() >= set(upstream) else "verified-substitute"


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
        catalogue.for_task(task.folder),
    )
