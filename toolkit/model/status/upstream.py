"""Whether a case that is marked `data: upstream` is shown to be upstream's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from toolkit.core.errors import BadInput
from toolkit.model.cases.load import read_cases
from toolkit.model.cases.model import Case, File
from toolkit.model.cases.origin import alterations
from toolkit.model.cases.sameness import Comparer
from toolkit.model.tasks.task import Task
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
    return UpstreamTests(task, originals, () if url else tuple(alterations(task, file, originals)))


def known_tests(task: Task, cases: list[Case]) -> UpstreamTests | None:
    """Those that the task's folder holds, or that gave it `cases`. None where only their address is known."""
    if workflow := local_workflow(task):
        file = tests_of(workflow)
        return read_upstream_tests(task, file) if file else UpstreamTests(task, [])
    if downloaded := [case for case in cases if case.file == task.downloaded_tests]:
        return UpstreamTests(task, downloaded)
    return None if "tests" in task.spec.upstream else UpstreamTests(task, [])
