"""What a check found, and where."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import PlainSerializer

from toolkit.core.errors import Place, ToolkitError, redact


@dataclass(frozen=True)
class Finding:
    code: str
    message: str
    file: Annotated[Path, PlainSerializer(lambda path: str(Place(path)), str)] | None = None
    line: int | None = None
    severity: Literal["error", "warning", "note"] = "error"

    @classmethod
    def from_error(cls, code: str, error: ToolkitError, file: Path | None) -> "Finding":
        """The finding names `file`, so an error about that file need not."""
        own = error.place if file and error.place and Path(error.place.file) == file else None
        lines = (error.cause if own else error.headline, *error.details, error.remedy)
        return cls(code, redact("\n".join(filter(None, lines))), file, own.line if own else None)

    def __str__(self) -> str:
        place = f"{Place(self.file, self.line)}: " if self.file else ""
        return f"{self.severity} [{self.code}] {place}" + self.message.replace("\n", "\n  ")
