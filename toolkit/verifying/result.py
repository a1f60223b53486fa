"""The result of verifying one case."""

import textwrap
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from toolkit import progress
from toolkit.errors import Exit
from toolkit.findings import Finding
from toolkit.formats import Model

Status = Literal["passed", "failed", "error", "not-run"]


class Control(Model):
    """One wrong output, and what the checks of that output made of it."""

    output: str
    control: str
    accepted: bool  # by all of them
    accepted_by_upstream: bool | None = None  # by all but the added ones, where the case has both kinds


@dataclass(frozen=True)
class Result:
    task: str
    level: int
    case: str | None
    data: str | None
    status: Status
    findings: tuple[Finding, ...] = ()
    checks: int = 0
    seconds: float | None = None
    digest: str | None = None
    outputs: Path | None = None
    controls: tuple[Control, ...] = ()
    blame: Exit = Exit.BAD_INPUT  # the exit code, if the status is `error`

    def as_json(self) -> dict[str, object]:
        return {
            "task": self.task,
            "level": self.level,
            "case": self.case,
            "data": self.data,
            "status": self.status,
            "findings": [finding.as_json() for finding in self.findings],
            "checks": self.checks,
            "seconds": None if self.seconds is None else round(self.seconds, 2),
            "digest": self.digest,
            "outputs": str(self.outputs) if self.outputs else None,
            "controls": [control.model_dump() for control in self.controls],
        }

    def __str__(self) -> str:
        name = f"{self.task}/{self.case} ({self.data} data)" if self.case else self.task
        ran = f", {progress.count(self.checks, 'check')}, {self.seconds:.1f} s" if self.seconds is not None else ""
        lines = [f"{self.status.upper():8}{name}{ran if self.status == 'passed' else ''}"]
        lines += [textwrap.indent(str(finding), " " * 8) for finding in self.findings]
        return "\n".join(lines + ([f"        outputs and log: {self.outputs}"] if self.outputs else []))


def tally(results: Sequence[Result]) -> str:
    counts = Counter(result.status for result in results)
    words: dict[Status, str] = {"passed": "passed", "failed": "failed", "error": "in error", "not-run": "not run"}
    summary = ", ".join(f"{counts[status]} {word}" for status, word in words.items() if counts[status])
    return f"cases: {summary or 'none'}" + (
        "; no case ran, so nothing is verified" if counts.keys() <= {"not-run"} else ""
    )


def exit_code(results: Sequence[Result]) -> Exit:
    """The gravest among the results. A run in which nothing ran has shown nothing, so it is not 0."""
    codes = [Exit.CHECK_FAILED if r.status == "failed" else r.blame for r in results if r.status in ("failed", "error")]
    return max(codes, default=Exit.OK if any(result.status == "passed" for result in results) else Exit.MACHINE)
