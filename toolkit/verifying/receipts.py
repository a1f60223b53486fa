"""Receipts: a result of Level 2, bound to all that it depended on."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from toolkit.building.record import ImageRecord
from toolkit.cases.model import Case
from toolkit.documents import read_text
from toolkit.errors import BadInput
from toolkit.files import hash_bytes, hash_file, hash_json, write_files
from toolkit.formats import Digest, Model, Sha256, dump_record, load_record
from toolkit.locking.model import Lock
from toolkit.tasks.task import Task
from toolkit.verifying.result import Control


class Binding(Model):
    """A receipt is stale once any of these has changed."""

    digest: Digest
    reference: Sha256
    case: Sha256  # its job and tests, the file names of its outputs, and the packages and local files that it reads
    threads: int


class Receipt(Model):
    format: int = 1
    task: str
    case: str
    data: Literal["upstream", "substitute"]
    status: Literal["passed", "failed"]
    engine: str
    bound_to: Binding
    checks: int
    failures: tuple[str, ...] = ()
    inputs: dict[str, Sha256]
    outputs: dict[str, Sha256]
    left_out: tuple[str, ...] = ()
    controls: tuple[Control, ...] = ()
    runs: int = 1
    varying: tuple[str, ...] = ()  # the outputs that differed between those runs
    date: str
    toolkit: str


def binding(task: Task, case: Case, lock: Lock, image: ImageRecord) -> Binding:
    local = {
        os.path.relpath(file.path, task.folder): hash_file(file.path) if file.path.is_file() else None
        for file in case.files
        if file.path
    }
    used = {file.package[0] for file in case.files if file.package}
    packages = sorted(package.sha256 for package in lock.data if package.name in used)
    names = {label: artifact.file for label, _ in case.outputs if (artifact := task.rubric.artifact(label))}
    reference = read_text(task.reference_file) if task.reference_file.exists() else ""
    return Binding(
        digest=image.digest,
        reference=hash_bytes(reference.encode()),
        case=hash_json([case.fingerprint, names, packages, local]),
        threads=case.resources.threads,
    )


def receipt_path(task: Task, case: str) -> Path:
    return task.lock_folder / "receipts" / f"{case}.json"


def load_receipt(task: Task, case: str) -> Receipt | None:
    return load_record(Receipt, receipt_path(task, case), "delete it and verify the task again")


def current_receipts(task: Task, cases: list[Case], lock: Lock, image: ImageRecord) -> Iterator[Receipt]:
    for case in cases:
        if (receipt := load_receipt(task, case.name)) and receipt.bound_to == binding(task, case, lock, image):
            yield receipt


def save_receipt(task: Task, receipt: Receipt) -> Path:
    """A run that only confirms the stored receipt leaves it as it is, so that a checkout stays clean."""
    path, incidental = receipt_path(task, receipt.case), {"date", "toolkit", "outputs"}
    try:
        old = load_receipt(task, receipt.case)
    except BadInput:  # damaged, as by a merge
        old = None
    if old and old.runs > receipt.runs:  # what more runs showed still holds
        incidental |= {"runs", "varying"}
    if old is None or old.model_dump(exclude=incidental) != receipt.model_dump(exclude=incidental):
        write_files({path: dump_record(receipt)})
    return path
