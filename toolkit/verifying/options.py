"""What a user can ask of `verify`."""

from dataclasses import dataclass
from pathlib import Path

from toolkit.core.findings import Finding
from toolkit.model.terms import ReferenceKind


@dataclass(frozen=True)
class VerifyOptions:
    level: int = 2
    case: str | None = None
    online: bool = False
    strict: bool = False
    repeat: int = 1
    reference: ReferenceKind | None = None  # by default, as each task has a script or a workflow
    wrappers: tuple[Path, ...] = ()
    record: bool = False
    registry: str | None = None
    junit: Path | None = None
    again: bool = False  # with many tasks, also the cases that have passed here before
    passed: frozenset[str] = frozenset()  # cases whose receipts stand for a run

    def is_fault(self, finding: Finding) -> bool:
        return finding.severity == "error" or (self.strict and finding.severity == "warning")
