"""What a user can ask of `verify`."""

from dataclasses import dataclass
from pathlib import Path

from toolkit.findings import Finding


@dataclass(frozen=True)
class Options:
    level: int = 2
    case: str | None = None
    online: bool = False
    strict: bool = False
    repeat: int = 1
    engine: str | None = None  # script, galaxy or replay; by default, as each task has a script or a workflow
    wrappers: tuple[Path, ...] = ()
    record: bool = False
    passed: frozenset[str] = frozenset()  # cases whose receipts stand for a run

    def is_fault(self, finding: Finding) -> bool:
        return finding.severity == "error" or (self.strict and finding.severity == "warning")
