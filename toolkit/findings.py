"""What a check found, and where."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from toolkit.documents import at


@dataclass(frozen=True)
class Finding:
    code: str
    message: str
    file: Path | None = None
    line: int | None = None
    severity: Literal["error", "warning", "note"] = "error"

    def as_json(self) -> dict[str, object]:
        file = at(self.file, None) if self.file else None
        return {"code": self.code, "message": self.message, "file": file, "line": self.line, "severity": self.severity}

    def __str__(self) -> str:
        place = f"{at(self.file, self.line)}: " if self.file else ""
        return f"{self.severity} [{self.code}] {place}" + self.message.replace("\n", "\n  ")
