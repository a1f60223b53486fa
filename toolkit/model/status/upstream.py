"""Whether a case that is marked `data: upstream` is shown to be upstream's."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from toolkit.core.errors import BadInput
from toolkit.core.files import hash_file
from toolkit.core.validation import load_record
from toolkit.model.cases.load import read_cases
from toolkit.model.cases.model import Case, File
from toolkit.model.cases.sameness import Comparer
from toolkit.model.records.imported import IMPORTED, ImportRecord
from toolkit.model.tasks.task import Task
from toolkit.model.terms import WORKFLOW_FOLDER
from toolkit.model.workflows.files import local_workflow, tests_of


@dataclass(frozen=True)
class UpstreamTests:
    task: Task
    originals: list[Case]
    faults: tuple[str, ...] = ()  # why no case can be shown to repeat them
    located: Mapping[File, Path] = field(default_factory=dict)  # the files of a case that is about to run

    def repeated_by(self, case: Case) -> tuple[int, ...]:
        return () if self.faults else Comparer(self.task.spec, self.located).repeated(case, self.originals)

    def objections(self, case: Case) -> list[str]:
        """None for a case that repeats a test. For another, how it differs from the nearest."""
        found = (Comparer(self.task.spec, self.located).differences(case, original) for original in self.originals)
        return list(self.faults) or min(found, key=len, default=["the task has no upstream test"])


def read_upstream_tests(task: Task, file: Path, url: str | None = None) -> UpstreamTests:
    """`file` is in the task's folder, or came from `url`."""
    try:
        originals = read_cases(file, task.spec.resources, None if url else task.root, url)
    except BadInput as error:
        return UpstreamTests(task, [], (f"upstream's tests cannot be read: {error.cause}",))
    return UpstreamTests(task, originals, () if url else tuple(_alterations(task, file, originals)))


def known_tests(task: Task, cases: list[Case]) -> UpstreamTests | None:
    """Those that the task's folder holds, or that gave it `cases`. None where only their address is known."""
    if workflow := local_workflow(task):
        file = tests_of(workflow)
        return read_upstream_tests(task, file) if file else UpstreamTests(task, [])
    if downloaded := [case for case in cases if case.file == task.downloaded_tests]:
        return UpstreamTests(task, downloaded)
    return None if "tests" in task.spec.upstream else UpstreamTests(task, [])


def _alterations(task: Task, tests: Path, originals: Sequence[Case]) -> Iterator[str]:
    """Why `tests`, in the task's folder, with the files that they name, cannot be taken for upstream's."""
    if (named := task.spec.upstream.get("tests")) and named.sha256 != hash_file(tests):
        yield f"{WORKFLOW_FOLDER}/{tests.name} does not have the `sha256` of the tests that task.yml names"
    imported = _imported(task)
    if imported and os.path.relpath(tests, task.folder) not in imported and hash_file(tests) not in imported.values():
        yield f"{WORKFLOW_FOLDER}/{tests.name} is not among the files that were imported"
    paths = {tests, *(each.job_file for each in originals), *(file.path for each in originals for file in each.files)}
    for path in sorted(filter(None, paths)):
        name = os.path.relpath(path, task.folder)
        if name in imported and path.is_file() and hash_file(path) != imported[name]:
            yield f"{name} has changed since it was imported"


def _imported(task: Task) -> dict[str, str]:
    """The checksums of what `import` put into the workflow's folder."""
    record = load_record(ImportRecord, task.folder / IMPORTED, "restore it, or delete it and import the task again")
    files = record.files if record else {}
    return {name: checksum for name, checksum in files.items() if name.startswith(f"{WORKFLOW_FOLDER}/")}
