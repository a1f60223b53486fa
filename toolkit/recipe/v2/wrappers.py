"""Making each program start under its own environment, whichever is active. Runs in the image."""

import os
import re
import shlex
from collections.abc import Iterator, Mapping, Sequence

from .activation import Activated
from .commands import INTERPRETER, RUNNER, Home, Programs, Tool
from .files import put, put_link
from .plan import SYSTEM

BIN = "/usr/local/bin"
FOLDER = "/usr/local/lib/in-env"
_THROUGH_ENV = re.compile(rb"#![ \t]*(?:/usr)?/bin/env[ \t]+(?:-S[ \t]*)?(\w[\w.+-]*)((?:[ \t]+\S+)?[ \t]*\n)")


def write_variables(prefix: str, activated: Activated, plain: Mapping[str, str]) -> None:
    """What switch.sh reads to enter or leave an environment."""
    lines = [f"_ie_programs={shlex.quote(':'.join(activated.folders))}"]
    for name, value in sorted(activated.variables.items()):
        if value != plain.get(name) and name != "CONDA_PREFIX":
            lines.append(f"$_ie_each {shlex.join([name, value, plain.get(name, '')])}")
    put(f"{FOLDER}{prefix}/variables", "\n".join(lines) + "\n")


def write_wrapper(folder: str, prefix: str, program: str, how: str, *, is_default: bool = False) -> None:
    """`how` names a function of switch.sh. A default gives way to an environment that a caller chose."""
    command = os.path.basename(program)
    if RUNNER.fullmatch(command):
        os.makedirs(folder, exist_ok=True)
        put_link(f"{folder}/{command}", program)
        return
    lines = [
        "#!/bin/sh",
        f". {FOLDER}/switch.sh",
        f"_ie_prefix={prefix} _ie_program={shlex.quote(program)}",
        *([f"_ie_prefer_chosen {shlex.quote(command)}"] if is_default else []),
        f'_ie_{how} "$_ie_prefix"',
        'exec "$_ie_program" "$@"',
    ]
    put(f"{folder}/{command}", "\n".join(lines) + "\n", 0o755)


def write_defaults(default: Mapping[str, Home], tools: Sequence[Tool], homes: Sequence[Home], added: Programs) -> None:
    """A wrapper for each command. One of the base needs none, unless an environment may be chosen in its place."""
    of_tools = {command for tool in tools for command in tool.programs}
    for command, home in default.items():
        is_interpreter = INTERPRETER.fullmatch(command)
        is_shim = home.programs[command].startswith(FOLDER)
        if home.prefix == SYSTEM and not is_shim and (is_interpreter or command not in added):
            has_rival = any(command in other.programs for other in homes)
            if not (has_rival and (is_interpreter or command in of_tools)):
                continue
        write_wrapper(BIN, home.prefix, home.programs[command], "lend" if is_interpreter else "choose", is_default=True)


def pin_interpreters(programs: Programs, interpreters: Programs) -> Iterator[str]:
    """Name the interpreter in scripts that would search PATH for it. Yields the files that changed."""
    for path in sorted({os.path.realpath(path) for path in programs.values()}):
        with open(path, "rb") as file:
            found = _THROUGH_ENV.fullmatch(file.readline(256))
            if found and INTERPRETER.fullmatch(name := found[1].decode()) and name in interpreters:
                put(
                    path,
                    [b"#!", os.fsencode(interpreters[name]), found[2], file.read()],
                    os.stat(path).st_mode & 0o7777,
                )
                yield path
