"""What a command has to say of one task. The fields are those of `--json`."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from toolkit.core.errors import Exit


@dataclass(frozen=True)
class TaskResult:
    task: str

    @property
    def exit_code(self) -> Exit:
        return Exit.OK


@dataclass(frozen=True)
class Failed(TaskResult):
    """The task could not be worked on."""

    error: str
    blame: Annotated[Exit, Field(exclude=True)]

    @property
    def exit_code(self) -> Exit:
        return self.blame
