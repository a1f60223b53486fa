"""Reading a trace: JSON Lines, one program or one shell command to a line."""

import json
import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from toolkit.documents import at
from toolkit.errors import BadInput

_FORM = 'write one object to a line: {"argv": ["bowtie2", "-x", "index"], "exit_status": 0}'
_PREFIXES = {"time", "env", "nohup", "exec", "nice", "then", "do", "else", "{", "!"}


class Call(NamedTuple):
    program: str
    arguments: tuple[str, ...]
    exit_status: int | None  # None if it had not ended
    libraries: tuple[str, ...] = ()
    process: str | None = None  # the same for the programs that one process started in turn


def read_trace(path: Path) -> Iterator[Call]:
    if not path.is_file():
        raise BadInput(f"the trace {path} is not a file", "correct the path")
    with path.open(encoding="utf-8-sig", errors="replace") as lines:
        for number, line in enumerate(lines, start=1):
            try:
                yield from _calls(json.loads(line)) if line.strip() else ()
            except (ValueError, RecursionError) as error:
                raise BadInput(f"{at(path, number)}: this is not a line of a trace: {error}", _FORM) from None


def _calls(record: Any) -> Iterator[Call]:
    if not isinstance(record, dict) or "exit_status" not in record:
        raise ValueError("it needs `exit_status`, a number or null")
    status, argv, libraries = record["exit_status"], record.get("argv"), record.get("libraries", [])
    if isinstance(status, bool) or not isinstance(status, int | None):
        raise ValueError("`exit_status` must be a number or null")
    if (
        isinstance(argv, list)
        and isinstance(libraries, list)
        and all(isinstance(each, str) for each in (*argv, *libraries))
    ):
        yield Call(
            str(record.get("program") or "".join(argv[:1])),
            tuple(argv[1:]),
            status,
            tuple(libraries),
            record.get("process") and str(record["process"]),
        )
    elif argv is None and isinstance(record.get("command"), str):
        yield from _from_shell(record["command"], status)
    else:
        raise ValueError("it needs `argv`, a list of text, or `command`, a line of shell")


def _from_shell(command: str, status: int | None) -> Iterator[Call]:
    """A status speaks only for the last pipeline of a line, and for those that `&&` joins to it."""
    lexer = shlex.shlex(
        command.replace("\\\n", " ").partition("<<")[0].strip(), posix=True, punctuation_chars=";&|()\n"
    )
    lexer.whitespace, lexer.whitespace_split = " \t", True
    commands: list[list[str]] = [[]]
    try:
        words = list(lexer)
    except ValueError:  # quotes that do not close
        return
    while words[-1:] == [";"]:
        words.pop()
    for before, word in zip(["", *words], words, strict=False):
        if word == "||":
            return
        if word.strip("\n") in ("&&", "|", "|&", "(", ")"):
            commands.append([])
        elif word.strip("\n") in (";", "") or (word == "&" and not before.endswith(">")):
            commands = [[]]
        elif commands[-1] or not (word in _PREFIXES or re.match(r"\w+=", word)):
            commands[-1].append(word)
    yield from (Call(words[0], tuple(words[1:]), status) for words in commands if words)
