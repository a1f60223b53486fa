"""What a task's cases and receipts have earned, and what stands in the way of more."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from toolkit.model.cases.load import awaits_upstream, faults_of
from toolkit.model.cases.model import Case
from toolkit.model.cases.origin import sign_of_upstream
from toolkit.model.records.receipt import Receipt, as_run, of_the_workflow
from toolkit.model.status.upstream import UpstreamTests, known_tests
from toolkit.model.tasks.task import Task
from toolkit.model.workflows.files import has_only_a_workflow

Earned = Literal["verified-substitute", "verified-author", "verified"]


@dataclass(frozen=True)
class Verdict:
    task: Task
    cases: list[Case]
    receipts: dict[str, Receipt]  # the current ones, by case
    last: dict[str, Receipt]  # of each case's last run, current or not

    @property
    def earned(self) -> Earned | None:
        if self.faults or not self.receipts:
            return None
        if self.shortfalls:
            return "verified-substitute"
        return "verified" if self._marked("upstream") else "verified-author"

    @cached_property
    def faults(self) -> list[str]:
        """Any of these keeps the task from every kind of `verified`."""
        return [*filter(None, map(self._fault_on_paper, self.cases)), *self._faults_of_runs()]

    @cached_property
    def shortfalls(self) -> list[str]:
        """Any of these keeps it from a full status."""
        upstream, authors = self._marked("upstream"), self._marked("author")
        unrun = [
            f"the case {case.name} has no current receipt"
            for case in upstream + authors
            if case.name not in self.receipts
        ]
        if upstream:
            return [*unrun, *self._doubts(upstream, are_all_run=not unrun)]
        if awaits_upstream(self.task, self.cases):
            return [
                f"its upstream case has not been run: `toolkit download {self.task.id}` brings its tests and inputs"
            ]
        if sign_of_upstream(self.task):
            return ["it has no case with upstream's inputs and assertions"]
        return unrun if authors else ["it has no upstream, and no case is marked `data: author`"]

    def _marked(self, data: str) -> list[Case]:
        return [case for case in self.cases if case.data == data]

    def _fault_on_paper(self, case: Case) -> str | None:
        """What puts a case in error wherever it runs, so that no run is needed to tell."""
        if self.task.spec.beyond_workflow and has_only_a_workflow(self.task):
            case = of_the_workflow(self.task, case)
        causes = [finding.message for finding in faults_of(case)] or ([] if case.checks else ["it checks nothing"])
        causes += (f"{file.name} does not exist" for file in case.files if file.is_lost)
        return f"the case {case.name} is in error: {causes[0]}" if causes else None

    def _faults_of_runs(self) -> Iterator[str]:
        """A failure outlives its receipt's binding. Otherwise any edit, even of a comment, would clear it."""
        for name, receipt in self.last.items():
            causes = "; ".join(receipt.failures)
            if receipt.status == "error":
                yield f"the case {name} was in error when it last ran: {causes}"
            elif receipt.status == "failed":
                yield f"the case {name} {'fails' if name in self.receipts else 'failed when it last ran'}: {causes}"
            elif name in self.receipts and receipt.passes_an_empty_answer:
                yield f"the checks of the case {name} pass an empty answer: add one that needs some content"

    @cached_property
    def _tests(self) -> UpstreamTests | None:
        return known_tests(self.task, self.cases)

    def _doubts(self, upstream: list[Case], *, are_all_run: bool) -> list[str]:
        doubts = [doubt for case in upstream if (doubt := self._doubt(case))]
        if doubts or not are_all_run:
            return doubts
        if self._tests:
            count = len(self._tests.originals)
            repeated = {number for case in upstream for number in self._tests.repeated_by(self._as_run(case))}
        else:
            proofs = [proof for case in upstream if (proof := self.receipts[case.name].upstream)]
            count, repeated = max(each.tests for each in proofs), {number for each in proofs for number in each.repeats}
        return [f"no case repeats test {n} of upstream's {count}" for n in range(1, count + 1) if n not in repeated]

    def _doubt(self, case: Case) -> str | None:
        """Tests that the workspace holds are compared now. Those at an address were compared when the case ran."""
        receipt, verify = self.receipts.get(case.name), f"toolkit verify {self.task.id}"
        if self._tests and (objections := self._tests.objections(self._as_run(case))):
            return f"the case {case.name} is not upstream's: {objections[0]}"
        if receipt and receipt.data != "upstream":
            return f"the case {case.name} was found not to be upstream's: `{verify}` says how it differs"
        if receipt and not self._tests and not (receipt.upstream and receipt.upstream.is_of(self.task)):
            return f"the case {case.name} has not been compared with upstream's tests: run `{verify} --online`"
        return None

    def _as_run(self, case: Case) -> Case:
        receipt = self.receipts.get(case.name)
        return as_run(self.task, case, receipt.engine) if receipt else case
