"""What a check found, and where."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from toolkit.documents import at
from toolkit.errors import ToolkitError


@dataclass(frozen=True)
class Finding:
    code: str
    message: str
    file: Path | None = None
    line: int | None = None
    severity: Literal["error", "warning", "note"] = "error"

    @classmethod
    def from_error(cls, code: str, error: ToolkitError, file: Path | None) -> "Finding":
        """An error about `file` starts with its name, and perhaps a line."""
        place = re.match(rf"{re.escape(at(file, None))}(?::(\d+))?:? *", str(error)) if file else None
        line = int(place[1]) if place and place[1] else None
        return cls(code, str(error)[place.end() if place else 0 :].replace("\n  ", "\n"), file, line)

    def as_json(self) -> dict[str, object]:
        file = at(self.file, None) if self.file else None
        return {"code": self.code, "message": self.message, "file": file, "line": self.line, "severity": self.severity}

    def __str__(self) -> str:
        place = f"{at(self.file, self.line)}: " if self.file else ""
        return f"{self.severity} [{self.code}] {place}" + self.message.replace("\n", "\n  ")
