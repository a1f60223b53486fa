"""How far a task has come. Read from its files alone: no network and no engine."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from toolkit.model.cases.load import UPSTREAM, awaits_upstream, load_cases
from toolkit.model.cases.model import Case
from toolkit.model.catalogue.catalogue import Catalogue
from toolkit.model.catalogue.galaxy_tools import ToolId
from toolkit.model.catalogue.request import Request, enable_command, resolve
from toolkit.model.locks.lock import Lock, load_lock
from toolkit.model.locks.staleness import changes
from toolkit.model.records.image import ImageRecord, current_record
from toolkit.model.records.pins import Pins, count_pins
from toolkit.model.records.pulled import load_pulled
from toolkit.model.records.receipt import Receipt, is_current, last_receipts, receipt_path
from toolkit.model.status.audits import AuditFacts, audit_facts
from toolkit.model.status.verdict import Earned, Verdict
from toolkit.model.tasks.rubric import Step
from toolkit.model.tasks.task import Task
from toolkit.model.workflows.files import has_workflow

TaskStatus = Literal["unresolved", "resolved", "locked", "verified-substitute", "verified-author", "verified"]
FULL = ("verified", "verified-author")  # a task can earn only one of the two


@dataclass(frozen=True)
class State:
    task: Task
    request: Request
    cases: list[Case]
    stored_lock: Lock | None
    stale: list[str]  # why that lock is out of date
    image: ImageRecord | None
    verdict: Verdict
    catalogue: Catalogue

    def resolved_by(self, step: Step) -> str | None:
        """Where the packages of a step's Galaxy tool are known from. None for a tool that is named directly."""
        for tool in step.primary_tools:
            if not self.catalogue.name_of(tool.name):
                resolution = self.catalogue.resolve_galaxy(ToolId.parse(tool.name))
                return resolution.source if resolution else "unresolved"
        return step.resolved_by

    @property
    def receipts(self) -> dict[str, Receipt]:
        """The current ones, by case."""
        return self.verdict.receipts

    @cached_property
    def audits(self) -> list[AuditFacts]:
        """They stand beside the status, and change none."""
        return audit_facts(self.task, self.cases, self.lock, self.image)

    @property
    def lock(self) -> Lock | None:
        return None if self.stale else self.stored_lock

    @cached_property
    def pins(self) -> Pins | None:
        """They stand beside the status too. None without a current lock."""
        return count_pins(self.task, self.request, self.lock) if self.lock else None

    @property
    def has_reference(self) -> bool:
        return self.task.reference_file.exists() or has_workflow(self.task)

    @property
    def status(self) -> TaskStatus:
        if self.request.unknown:
            return "unresolved"
        if self.lock is None:
            return "resolved"
        return self.verdict.earned or "locked"

    @property
    def is_verified(self) -> bool:
        """On any kind of data. That is what `publish` asks."""
        return self.status in get_args(Earned)

    @property
    def why_not_verified(self) -> list[str]:
        """What stands between the task and a full status: the task's own word first."""
        if self.status in FULL:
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
        if (pulled := load_pulled(self.task)) and not pulled.has_answers:
            yield "it was published without its answers"
            return
        if not self.has_reference:
            yield "it has no reference.sh and no workflow"
            return
        yield from self.verdict.faults
        yield from self.verdict.shortfalls


def task_state(task: Task, catalogue: Catalogue) -> State:
    request, lock, cases = resolve(task, catalogue), load_lock(task), load_cases(task)
    stale = changes(task, request, lock)
    image = current_record(task, lock) if lock and not stale else None
    last, current = {}, {}
    if lock and image:
        last = last_receipts(task, [*(case.name for case in cases), *_not_downloaded(task, cases)])
        known = (case for case in cases if case.name in last)
        current = {case.name: last[case.name] for case in known if is_current(last[case.name], task, case, lock, image)}
    return State(
        task, request, cases, lock, stale, image, Verdict(task, cases, current, last), catalogue.for_task(task)
    )


def _not_downloaded(task: Task, cases: list[Case]) -> list[str]:
    """The upstream cases that ran elsewhere. One that failed there still fails where the store lacks its tests."""
    if not awaits_upstream(task, cases):
        return []
    return sorted(path.stem for path in receipt_path(task, UPSTREAM).parent.glob(f"{UPSTREAM}*.json"))
