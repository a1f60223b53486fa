"""Level 1: addresses that are known not to answer, found without asking them."""

from collections.abc import Iterator

from toolkit.core.findings import Finding
from toolkit.model.cases.addresses import ZENODO_FORM, current_address, is_retired
from toolkit.model.cases.model import Case
from toolkit.model.tasks.task import Task


def retired_addresses(task: Task, case: Case) -> Iterator[Finding]:
    for files, place in ((case.inputs, case.job_file), (case.expected, case.file)):
        for file in files:
            if not (file.url and is_retired(file.url)):
                continue
            now = current_address(file.url)
            cause = f"{file.name} has an address of a form that Zenodo has not served since October 2023"
            if now == file.url:
                message = f"{cause}: find its record, and write {ZENODO_FORM}"
                yield Finding("retired-address", message, place, file.line, "warning")
            elif case.file == task.downloaded_tests:  # not the user's to edit
                yield Finding("retired-address", f"{cause}: it is taken from {now}", place, file.line, "note")
            else:
                yield Finding("retired-address", f"{cause}: write {now}", place, file.line, "warning")
