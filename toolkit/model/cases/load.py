"""Reading a file of cases."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, get_args

from toolkit.core.checksums import is_unchanged
from toolkit.core.documents import LocatedDict, read_yaml
from toolkit.core.errors import BadInput, Place, did_you_mean
from toolkit.core.files import hash_json
from toolkit.core.findings import Finding
from toolkit.core.names import data_name
from toolkit.core.validation import validate
from toolkit.model.cases.job import JobReader
from toolkit.model.cases.model import Case, Data, Input, Preparation
from toolkit.model.cases.origin import sign_of_upstream
from toolkit.model.cases.outputs import OutputReader
from toolkit.model.cases.reader import DUPLICATE_KEY, INVALID, UNCHECKED, Reader, beside, report_duplicates
from toolkit.model.cases.sameness import Comparer
from toolkit.model.tasks.spec import Resources
from toolkit.model.tasks.task import ID_PATTERN, Task
from toolkit.model.workflows.files import tests_of, workflows_in

UPSTREAM = "upstream"
_KEYS = ("name", "data", "doc", "prepare", "job", "outputs", "added_outputs", "resources")


def load_cases(task: Task) -> list[Case]:
    """The task's own cases. If none is upstream's, those of the upstream tests follow, once they are downloaded."""
    return [replace(case, databases=task.spec.databases) for case in _all_cases(task)]


def _all_cases(task: Task) -> list[Case]:
    own, tests = _own_cases(task), task.downloaded_tests
    if tests is None or not awaits_upstream(task, own) or not is_unchanged(tests):
        return own
    taken = {case.name.lower() for case in own}
    names = (name for n in count(1) if (name := UPSTREAM if n == 1 else f"{UPSTREAM}-{n}") not in taken)
    found = read_cases(tests, task.spec.resources, url=task.spec.upstream["tests"].url)
    return [*own, *(replace(case, name=name, data="upstream") for case, name in zip(found, names, strict=False))]


def awaits_upstream(task: Task, cases: list[Case]) -> bool:
    """Whether the task has upstream tests by URL alone, and `cases` lack them."""
    is_local = bool(workflows_in(task.workflow_folder))
    return "tests" in task.spec.upstream and not is_local and all(case.data != "upstream" for case in cases)


def job_urls(tests: Path, url: str) -> list[str]:
    """The job files that the tests from `url` name."""
    document = read_yaml(tests)
    entries = [each for each in document if isinstance(each, LocatedDict)] if isinstance(document, list) else []
    return [beside(url, job) for entry in entries if isinstance(job := entry.get("job"), str)]


def _own_cases(task: Task) -> list[Case]:
    """A case that does not say what its data is counts as upstream's if it repeats one of the workflow's tests."""
    workflow = next(iter(workflows_in(task.workflow_folder)), None)
    tests = tests_of(workflow) if workflow else None
    source = task.cases_file if task.cases_file.exists() else tests
    cases = read_cases(source, task.spec.resources, task.root) if source else []
    originals: list[Case] = []
    with suppress(BadInput):  # Level 1 reports that
        if tests and not all(case.states_data for case in cases):
            originals = read_cases(tests, task.spec.resources, task.root)
    return [
        replace(case, data="upstream")
        if not case.states_data and Comparer(task.spec).repeated(case, originals)
        else _without_false_authorship(task, case)
        for case in cases
    ]


def _without_false_authorship(task: Task, case: Case) -> Case:
    """`data: author` is no way round upstream's tests."""
    if case.data != "author" or not (sign := sign_of_upstream(task)):
        return case
    message = f"`data: author` is only for a task with no upstream, and {sign}: mark the case `data: substitute`"
    return replace(
        case, data="substitute", findings=(*case.findings, Finding("has-upstream", message, case.file, case.line))
    )


def read_cases(path: Path, resources: Resources, within: Path | None = None, url: str | None = None) -> list[Case]:
    """Faults inside a case are its findings. Only a file that is not a list of cases is refused.

    A job file must lie in the folder `within`, by default that of `path`. `url` is where a file in the store
    came from.
    """
    document = read_yaml(path) or []
    if not isinstance(document, list) or not all(isinstance(entry, LocatedDict) for entry in document):
        raise BadInput(
            "is not a list of cases",
            subject=Place(path),
            remedy="start each case with `- `; it has `job` and `outputs`",
        )
    cases: dict[str, Case] = {}
    for number, entry in enumerate(document, start=1):
        case = _case(path, entry, f"case-{number}", resources, within or path.parent, url)
        if cases.setdefault(case.name.lower(), case) is not case:
            raise BadInput(f"two cases are named `{case.name}`", place=Place(path, entry.line), remedy="rename one")
    return list(cases.values())


def faults_of(case: Case) -> list[Finding]:
    """The findings that keep it from running. With a repeated key it runs, and both values are checked."""
    return [each for each in case.findings if each.severity == "error" and each.code != DUPLICATE_KEY]


def select(task: Task, cases: list[Case], name: str | None) -> list[Case]:
    names = [case.name for case in cases]
    if name is not None and name not in names:
        raise BadInput(
            f"{task.id} has no case `{name}`{did_you_mean(name, names)}",
            remedy=f"its cases are: {', '.join(names) or 'none'}",
        )
    return [case for case in cases if name in (None, case.name)]


def _case(
    path: Path, entry: LocatedDict, default_name: str, resources: Resources, within: Path, url: str | None
) -> Case:
    findings: list[Finding] = []
    reader = Reader(path, path.parent, findings, url)
    report_duplicates(entry, path, findings)
    for key, _, line in entry.pairs:
        if key not in _KEYS:
            hint = did_you_mean(key, _KEYS) or ": if it is an output, indent it under `outputs`"
            reader.report(UNCHECKED, f"a case has no key `{key}`, so it is ignored{hint}", line)
    name = reader.text(entry, "name") or default_name
    if not re.fullmatch(ID_PATTERN, name):
        raise BadInput(
            f"`{name}` cannot name a case",
            place=Place(path, entry.line),
            remedy="use letters, digits, `_`, `.` and `-`",
        )
    data = reader.text(entry, "data") or "substitute"
    if data not in get_args(Data):
        reader.report(INVALID, f"`data` is `upstream`, `substitute` or `author`, not `{data}`", entry.line_of("data"))
    if entry.get("resources") is not None:
        own = validate(Resources, entry["resources"], path)
        resources = resources.model_copy(update=own.model_dump(exclude_unset=True))
    preparation = _preparation(reader, entry)
    job_file, written_job, job = _job(reader, entry, within, preparation)
    blocks = [pair for pair in entry.pairs if pair.key in ("outputs", "added_outputs") and pair.value is not None]
    for block in (block for block in blocks if not isinstance(block.value, LocatedDict)):
        reader.report(UNCHECKED, f"`{block.key}` must be a mapping from each label to its test", block.line)
    tests = OutputReader(path, path.parent, findings, url)
    outputs = tuple(
        (label, replace(test, is_added=block.key == "added_outputs"))
        for block in blocks
        if isinstance(block.value, LocatedDict)
        for label, test in tests.outputs(block.value)
    )
    written = [data, _as_written(written_job), [_as_written(block.value) for block in blocks]]
    return Case(
        name=name,
        data=next((each for each in get_args(Data) if each == data), "substitute"),
        states_data=entry.get("data") is not None,
        file=path,
        line=entry.line,
        doc=reader.text(entry, "doc") or "",
        job=job,
        job_file=job_file,
        job_lines={pair.key: pair.line for pair in written_job.pairs} if written_job else {},
        outputs=outputs,
        resources=resources,
        findings=tuple(findings),
        fingerprint=hash_json([*written, preparation.fingerprint] if preparation else written),
        preparation=preparation,
    )


def _preparation(reader: Reader, entry: LocatedDict) -> Preparation | None:
    if (written := entry.get("prepare")) is None:
        return None
    job = written.get("job") if isinstance(written, LocatedDict) else None
    script = reader.text(written, "script") if isinstance(written, LocatedDict) else None
    if not script or not isinstance(job, LocatedDict | None):
        message = "`prepare` needs `script`, a file of the task, and may have a mapping `job` with what that reads"
        reader.report(INVALID, message, entry.line_of("prepare"))
        return None
    reader.unknown_keys(written, ("script", "job"), "`prepare`")
    inputs = JobReader(reader.file, reader.folder, reader.findings, reader.url).job(job) if job else {}
    return Preparation(reader.located(script, written.line_of("script")), inputs, hash_json(_as_written(written)))


def _job(
    reader: Reader, entry: LocatedDict, within: Path, preparation: Preparation | None
) -> tuple[Path, LocatedDict | None, dict[str, Input]]:
    job, file, url = entry.get("job"), reader.file, reader.url
    if isinstance(job, str):
        url = url and beside(url, job)
        file = reader.folder / (data_name(url) if url else job.replace("\0", ""))
        try:
            if not Path(os.path.realpath(file)).is_relative_to(within.resolve()):
                raise BadInput(f"{job} leads outside {within}: put it beside the tests")
            job = read_yaml(file)
        except BadInput as error:
            reader.report(INVALID, f"the job file cannot be read: {error.headline}", entry.line_of("job"))
            return file, None, {}
        report_duplicates(job, file, reader.findings)
    if not isinstance(job, LocatedDict):
        reader.report(
            INVALID, "a case needs `job`: a mapping from each input's label to its value", entry.line_of("job")
        )
        return file, None, {}
    inputs = JobReader(file, file.parent, reader.findings, url)
    inputs.preparation = preparation
    return file, job, inputs.job(job)


def _as_written(value: Any) -> Any:
    """Every key and value, repeats included, and nothing of layout or comments."""
    if isinstance(value, LocatedDict):
        return {"pairs": [[pair.key, _as_written(pair.value)] for pair in value.pairs]}
    return [_as_written(child) for child in value] if isinstance(value, list) else value
