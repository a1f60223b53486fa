"""A case that is marked `data: upstream`, held against upstream's tests."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from toolkit.core import progress
from toolkit.core.errors import MachineError
from toolkit.core.files import hash_bytes, hash_file
from toolkit.core.findings import Finding
from toolkit.inputs.upstream import fetch_tests, stored_upstream
from toolkit.model.cases.model import Case, File
from toolkit.model.cases.origin import sign_of_upstream
from toolkit.model.records.receipt import UpstreamProof
from toolkit.model.status.upstream import UpstreamTests, known_tests, read_upstream_tests
from toolkit.model.tasks.task import Task
from toolkit.workspace import Workspace

_MOST_NAMED = 5


@dataclass(frozen=True)
class Standing:
    case: Case  # its `data` is `substitute` if it was found not to be upstream's
    proof: UpstreamProof | None = None
    findings: tuple[Finding, ...] = ()


def not_upstream(tests: UpstreamTests, case: Case) -> Iterator[Finding]:
    other = "substitute" if sign_of_upstream(tests.task) else "author"
    for objection in tests.objections(case)[:_MOST_NAMED] if case.data == "upstream" else ():
        message = f"this case is not upstream's, because {objection}: mend that, or mark it `data: {other}`"
        yield Finding("not-upstream", message, case.file, case.line)


class Provenance:
    def __init__(self, workspace: Workspace, task: Task, cases: list[Case], *, online: bool) -> None:
        self.workspace, self.task, self.cases, self.online = workspace, task, cases, online

    def standing(self, case: Case, earlier: UpstreamProof | None, located: Mapping[File, Path]) -> Standing:
        """`earlier` is what a receipt shows of this very case. It serves where the tests are not on this machine."""
        if case.data != "upstream":
            return Standing(case)
        if tests := known_tests(self.task, self.cases):
            return _compared(replace(tests, located=located), case)
        if file := self._stored:
            url = self.task.spec.upstream["tests"].url
            tests = replace(read_upstream_tests(self.task, file, url), located=located)
            if not (numbers := tests.repeated_by(case)):
                return _compared(tests, case)
            return Standing(
                case,
                UpstreamProof(
                    url_sha256=hash_bytes(url.encode()),
                    sha256=hash_file(file),
                    tests=len(tests.originals),
                    repeats=numbers,
                ),
            )
        if earlier and earlier.is_of(self.task):
            return Standing(case, earlier)
        message = (
            "upstream's tests are not on this machine, so the case is not shown to repeat one: "
            f"pass --online, or run `toolkit download {self.task.id}` and verify again"
        )
        return Standing(case, None, (Finding("not-compared", message, case.file, case.line, "note"),))

    @cached_property
    def _stored(self) -> Path | None:
        try:
            if self.online:
                fetch_tests(self.workspace, self.task)
        except MachineError as error:  # the case itself can still run
            progress.warn(f"upstream's tests were not fetched: {error.headline}", self.task.id)
        return stored_upstream(self.workspace, self.task, "tests")


def _compared(tests: UpstreamTests, case: Case) -> Standing:
    findings = tuple(replace(finding, severity="warning") for finding in not_upstream(tests, case))
    return Standing(replace(case, data="substitute") if findings else case, None, findings)
