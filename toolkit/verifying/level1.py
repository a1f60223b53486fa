"""Level 1: whether a task is sound on paper. It runs nothing, and needs no network unless asked to try the URLs."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from toolkit.core.concurrency import in_parallel
from toolkit.core.errors import BadInput, Place, ToolkitError, redact
from toolkit.core.findings import Finding
from toolkit.core.wording import counted
from toolkit.galaxy.tables.needs import present_uses, table_findings
from toolkit.galaxy.wrappers.sources import Sources
from toolkit.host.net import http
from toolkit.inputs.databases import check_database
from toolkit.inputs.locate import Locator
from toolkit.inputs.upstream import fetch_tests, is_pending, not_downloaded, stored_upstream
from toolkit.model.cases.addresses import current_address
from toolkit.model.cases.load import UPSTREAM, load_cases, read_cases, select
from toolkit.model.cases.model import Case, File
from toolkit.model.catalogue.containers import container_advice
from toolkit.model.catalogue.request import resolve
from toolkit.model.records.result import Result
from toolkit.model.status.upstream import UpstreamTests, known_tests, read_upstream_tests
from toolkit.model.tasks.task import Task
from toolkit.model.workflows.files import local_workflow, stem, stray_tests, tests_of, workflows_in
from toolkit.model.workflows.model import Workflow
from toolkit.model.workflows.read import read_workflow
from toolkit.verifying import agreement
from toolkit.verifying.addresses import retired_addresses
from toolkit.verifying.futile import NEVER_FAILS, futile_checks
from toolkit.verifying.options import VerifyOptions
from toolkit.verifying.provenance import not_upstream
from toolkit.verifying.versions import doubtful_versions
from toolkit.workspace import Workspace

FEWEST_ASSERTIONS = 3


def verify_level1(workspace: Workspace, task: Task, options: VerifyOptions) -> Iterator[Result]:
    """A result for each case. What is wrong with the task as a whole is among the findings of each."""
    review = _Review(workspace, task, options)
    only_upstream = review.is_pending and options.case == UPSTREAM
    cases = [] if only_upstream else select(task, review.cases, options.case)
    shared = tuple(review.of_task())
    for case in cases or (None,):
        findings = (*shared, *(dict.fromkeys(review.of_case(case)) if case else ()))
        failed = any(options.is_fault(finding) for finding in findings)
        name, data, checks = (case.name, case.data, case.checks) if case else (None, None, 0)
        yield Result(task.id, 1, name, data, "failed" if failed else "passed", findings, checks)
    if review.is_pending and options.case in (None, UPSTREAM):
        yield not_downloaded(task, 1)


class _Review:
    def __init__(self, workspace: Workspace, task: Task, options: VerifyOptions) -> None:
        self.workspace, self.task, self.online = workspace, task, options.online
        self.locator = Locator(workspace, online=False)
        self.unreadable: list[Finding] = []
        local = local_workflow(task)
        self.workflow_file = local or self._upstream("workflow")
        self.tests_file = tests_of(local) if local else self._upstream("tests")
        self.workflow: Workflow | None = None
        self.cases: list[Case] = []
        self.upstream: list[Case] = []
        with self._noting("invalid-workflow", self.workflow_file):
            self.workflow = read_workflow(self.workflow_file) if self.workflow_file else None
        url = task.spec.upstream["tests"].url if self.tests_file and not local else None
        with self._noting("url-unreachable", task.spec_file):
            if url and self.online:
                fetch_tests(workspace, task)
        with self._noting("invalid-test", self.tests_file):
            within = None if url else task.root
            self.upstream = read_cases(self.tests_file, task.spec.resources, within, url) if self.tests_file else []
        with self._noting("invalid-test", task.cases_file):
            self.cases = load_cases(task)
        self.is_pending = is_pending(task, self.cases)

    @contextmanager
    def _noting(self, code: str, file: Path | None) -> Iterator[None]:
        """An expected error becomes a finding, and the review goes on."""
        try:
            yield
        except ToolkitError as error:
            self.unreadable.append(Finding.from_error(code, error, file))

    def _upstream(self, role: str) -> Path | None:
        with self._noting("url-unreachable", self.task.spec_file):
            return stored_upstream(self.workspace, self.task, role, online=self.online)
        return None

    def of_task(self) -> Iterator[Finding]:
        task = self.task
        yield from self.unreadable
        if self.workflow:
            yield from self.workflow.findings
            yield from agreement.rubric_against_workflow(task, self.workflow)
            yield from self._tables(self.workflow)
        elif self.workflow_file is None and "workflow" in task.spec.upstream:
            message = f"the workflow was not checked: pass --online, or fetch it with `toolkit download {task.id}`"
            yield Finding("not-run", message, task.spec_file, None, "note")
        if workflows_in(task.workflow_folder):
            yield from map(self._stray, stray_tests(task.workflow_folder))
        idle = [each for case in self.cases for each in futile_checks(case) if each.code == NEVER_FAILS]
        count = max(0, sum(case.checks for case in self.cases) - len(idle))
        if count < FEWEST_ASSERTIONS and (self.cases or not self.is_pending):
            found = counted(count, "valid assertion") if self.cases else "no tests"
            message = f"the task has {found}, and needs {FEWEST_ASSERTIONS} assertions: add them under `asserts`"
            line = self.cases[0].line if self.cases else None
            yield Finding("too-few-assertions", message, self.cases[0].file if self.cases else task.cases_file, line)
        for name in task.spec.databases:
            try:
                check_database(self.locator, task, name)
            except BadInput as error:
                yield Finding.from_error("bad-database", error, task.spec_file)
        yield from agreement.steps_against_each_other(task)
        yield from agreement.rubric_against_cases(task, self.cases)
        yield from agreement.prompts_against_rubric(task, self.workspace.catalogue)
        yield from doubtful_versions(task, self.workspace.catalogue)
        for tool in {tool.name: tool for tool in resolve(task, self.workspace.catalogue).unknown}.values():
            near = f" (did you mean {' or '.join(tool.near)}?)" if tool.near else ""
            message = f"no package is known for {tool.name}{near}: add it to catalogue.yml, or write bioconda::NAME"
            yield Finding(
                "unresolved-tool",
                container_advice(task, tool.name) or message,
                task.rubric_file,
                agreement.line_with(task.rubric_file, tool.name),
                "warning",
            )

    def _tables(self, workflow: Workflow) -> list[Finding]:
        try:
            uses = present_uses(self.task, workflow, Sources(self.workspace, (), online=False))
            return list(table_findings(self.task, workflow, uses, self.cases))
        except BadInput as error:
            return [replace(Finding.from_error("not-run", error, None), severity="warning")]

    def _stray(self, stray: Path) -> Finding:
        workflow = self.workflow_file or stray
        fix = f"join it with {self.tests_file.name}, or remove it" if self.tests_file else None
        fix = fix or f"rename it to {stem(workflow)}-tests.yml"
        return Finding(
            "test-file-not-found", f"Planemo would not find this file, so its tests never run: {fix}", stray, 1
        )

    def of_case(self, case: Case) -> Iterator[Finding]:
        inherited = {(each.code, each.line) for test in self.upstream for each in test.findings}
        for finding in case.findings:
            is_inherited = (
                self.tests_file and finding.file != self.tests_file and (finding.code, finding.line) in inherited
            )
            also = f" (also in {Place(self.tests_file, finding.line)})" if is_inherited and self.tests_file else ""
            yield replace(finding, message=finding.message + also)
        if self.workflow:
            yield from agreement.case_against_workflow(self.task, case, self.workflow)
        for finding in agreement.case_against_rubric(self.task, case):
            # The task was written without these tests. An output that the rubric lacks is named for its label.
            yield replace(finding, severity="warning") if case.file == self.task.downloaded_tests else finding
        if case.data == "upstream" and (tests := self._upstream_tests()):
            yield from not_upstream(tests, case)
        yield from futile_checks(case)
        for file in case.inputs:
            yield from self._file(file, case.job_file, is_input=True)
        for file in case.sources:
            yield from self._file(file, case.file, is_input=file.url is not None)
        for file in case.expected:
            yield from self._file(file, case.file, is_input=False)
        yield from retired_addresses(self.task, case)
        if self.online:
            yield from _unanswered(case)

    def _upstream_tests(self) -> UpstreamTests | None:
        tests = known_tests(self.task, self.cases)
        if tests is None and self.tests_file:
            return read_upstream_tests(self.task, self.tests_file, self.task.spec.upstream["tests"].url)
        return tests

    def _file(self, file: File, place: Path, *, is_input: bool) -> Iterator[Finding]:
        if file.path or file.contents is not None:
            try:
                self.locator.find(file, None)
            except BadInput as error:
                is_there = file.path is None or os.path.isfile(file.path)
                yield Finding("bad-input-file" if is_there else "missing-file", str(error), place, file.line)
        if is_input and not file.hashes and (file.url or file.path or file.prepared):
            message = f"{file.name} has no checksum, so a changed file would go unnoticed: add `hashes`"
            yield Finding("no-checksum", message, place, file.line, "warning")


def _unanswered(case: Case) -> Iterable[Finding]:
    def ask(file: File) -> Finding | None:
        url, place = current_address(str(file.url)), case.job_file if file in case.inputs else case.file

        def attempt() -> None:
            # Many data hosts refuse HEAD. The body is not read.
            with http.send("GET", url, {"Range": "bytes=0-0"}) as response:
                if response.status_code != 416:  # an empty file
                    http.raise_for_status(response, url)

        if not url.startswith(("http://", "https://")):
            return Finding("not-run", f"{redact(url)} was not tried: only http and https are", place, file.line, "note")
        try:
            http.with_retries(url, attempt)
        except ToolkitError as error:
            return Finding("url-unreachable", f"{redact(error.headline)}: correct the address", place, file.line)
        return None

    return filter(None, in_parallel(ask, {file.url: file for file in case.files if file.url}.values(), 8))
