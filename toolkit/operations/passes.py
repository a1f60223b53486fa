"""Which cases have passed in runs that used this store, so that a second run of many tasks does only what is left.

A receipt alone cannot tell: it may have come with the checkout, from another machine.
"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from toolkit import __version__
from toolkit.core.errors import BadInput
from toolkit.core.files import hash_json, write_files
from toolkit.model.records.audit import load_audit
from toolkit.model.records.result import Result
from toolkit.model.status.state import task_state
from toolkit.verifying.options import VerifyOptions
from toolkit.workspace import Workspace


def _marks(workspace: Workspace, task_id: str, options: VerifyOptions) -> dict[str, Path]:
    """For each case with a current passing receipt, the file whose presence says that it passed here."""
    try:
        receipts = task_state(workspace.task(task_id), workspace.catalogue).receipts
    except (BadInput, OSError):  # verifying the task reports that
        return {}
    how = [__version__, options.strict, options.repeat, options.reference, options.record]
    return {
        case: workspace.store.passes / hash_json([task_id, case, receipt.bound_to.model_dump(), how])
        for case, receipt in receipts.items()
        if receipt.status == "passed" and receipt.bound_to
    }


def audit_mark(workspace: Workspace, task_id: str, case: str) -> Path | None:
    """The same, of a case with a current audit that has passed."""
    state = task_state(workspace.task(task_id), workspace.catalogue)
    has_passed = any((each.case, each.status) == (case, "passed") for each in state.audits)
    audit = load_audit(state.task, case) if has_passed else None
    return (
        workspace.store.passes / hash_json([task_id, case, audit.bound_to.model_dump(), __version__]) if audit else None
    )


def recall(workspace: Workspace, task_id: str, options: VerifyOptions) -> frozenset[str]:
    return frozenset(case for case, mark in _marks(workspace, task_id, options).items() if mark.exists())


def remember(workspace: Workspace, task_id: str, options: VerifyOptions, results: Sequence[Result]) -> None:
    judged = {result.case: result.status == "passed" for result in results if result.status != "not-run"}
    marks = _marks(workspace, task_id, options)
    with suppress(OSError):  # at worst the case runs again
        write_files({mark: "" if judged[case] else None for case, mark in marks.items() if case in judged})
