"""The case that a command works on: the one named, or the first whose inputs are on this machine."""

from dataclasses import dataclass
from pathlib import Path

from toolkit.core import progress
from toolkit.core.errors import BadInput, Place, Unavailable
from toolkit.host.mounts import Mount
from toolkit.inputs.databases import database_mounts
from toolkit.inputs.locate import Locator, advice_on
from toolkit.inputs.upstream import is_pending
from toolkit.model.cases.load import load_cases, select
from toolkit.model.cases.model import Case, File
from toolkit.model.cases.reader import IGNORED, INVALID, RETYPED
from toolkit.model.locks.lock import Locked
from toolkit.references.preparing import find_or_prepare
from toolkit.workspace import Workspace


@dataclass(frozen=True)
class Runnable:
    case: Case
    _paths: dict[File, Path]
    databases: tuple[Mount, ...]

    def path_of(self, file: File) -> Path:
        return self._paths[file]


def runnable_case(workspace: Workspace, locked: Locked, name: str | None) -> Runnable:
    locator, task, reasons = Locator(workspace, online=False), locked.task, []
    cases = load_cases(task)
    for case in select(task, cases, name):
        if faults := [finding for finding in case.findings if finding.code == INVALID]:
            raise BadInput(*faults, remedy="correct the case")
        paths = {}
        try:
            for file in (*case.sources, *case.inputs):
                paths[file] = find_or_prepare(locator, locked, case, file)
        except Unavailable as error:
            reasons.append(f"{case.name}: {error}\n  {advice_on(task.id, file)}")
            continue
        for finding in (each for each in case.findings if each.code in (IGNORED, RETYPED)):
            progress.warn(f"{Place(finding.file or case.file, finding.line)}: {finding.message}")
        return Runnable(case, paths, database_mounts(locator, task))
    remedy = "" if reasons else "add one to cases.yml"  # each reason has its own
    if is_pending(task, cases):
        remedy = f"run `toolkit download {task.id}`"
    raise Unavailable(f"no case of {task.id} can run here", *reasons, remedy=remedy)
