"""Reading a trace: JSON Lines, one program or one shell command to a line."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeGuard

from toolkit.core.errors import BadInput, Place
from toolkit.core.text import as_text
from toolkit.scoring.steps.shell import commands_that_ran, script_of

_FORM = 'write one object to a line: {"argv": ["bowtie2", "-x", "index"], "exit_status": 0}'


class TracedCall(NamedTuple):
    program: str
    arguments: tuple[str, ...]
    exit_status: int | None  # None if it had not ended
    libraries: tuple[str, ...] = ()
    process: str | None = None  # the same for the programs that one process started in turn

    @property
    def is_interpreter(self) -> bool:
        return bool(re.fullmatch(r"python[\d.]*|perl[\d.]*|Rscript|R", self.program.rpartition("/")[2]))


def read_trace(path: Path) -> Iterator[TracedCall]:
    if not path.is_file():
        raise BadInput("is not a file, so it is no trace", subject=Place(path), remedy="correct the path")
    with as_text(path.open("rb"), errors="replace") as lines:
        for number, line in enumerate(lines, start=1):
            try:
                yield from _calls(json.loads(line)) if line.strip() else ()
            except (ValueError, RecursionError) as error:
                raise BadInput(
                    f"this is not a line of a trace: {error}", place=Place(path, number), remedy=_FORM
                ) from None


def _calls(record: Any) -> Iterator[TracedCall]:
    if not isinstance(record, dict) or "exit_status" not in record:
        raise ValueError("it needs `exit_status`, a number or null")
    status, argv, libraries = record["exit_status"], record.get("argv"), record.get("libraries") or []
    if isinstance(status, bool) or not isinstance(status, int | None):
        raise ValueError("`exit_status` must be a number or null")
    if not _is_words(libraries):
        raise ValueError("`libraries` must be a list of text")
    if _is_words(argv):
        process = None if record.get("process") is None else str(record["process"])
        yield TracedCall(
            str(record.get("program") or "".join(argv[:1])), tuple(argv[1:]), status, tuple(libraries), process
        )
        # A trace that follows processes has lines of their own for what a shell started.
        script = script_of(argv) if process is None else None
        commands = commands_that_ran(script[0], stops_on_error=script[1]) if script else []
    elif argv is None and isinstance(record.get("command"), str):
        commands = commands_that_ran(record["command"])
    else:
        raise ValueError("it needs `argv`, a list of text, or `command`, a line of shell")
    yield from (TracedCall(words[0], tuple(words[1:]), status, tuple(libraries)) for words in commands)


def _is_words(value: object) -> TypeGuard[list[str]]:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)
