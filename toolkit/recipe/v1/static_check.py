"""A check, without running them, that the commands of the tools can start. Runs in the image."""

import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterator

from . import RecipeError

_CATALOGUE = "correct `commands` or `debian_shims` in the catalogue"
_ADD = "which neither the lock nor the base has: add its package under `packages` in task.yml"


def check_commands(commands: dict[str, str], shims: dict[str, str], variables: dict[str, str]) -> None:
    problems = []
    for command, tool in sorted(commands.items()):
        program = shutil.which(command, path=variables["PATH"])
        if program is None:
            problems.append(f"{tool} has no command `{command}`: {_CATALOGUE}")
            continue
        if command in shims:
            target = shlex.split(shims[command])[0]
            shim, program = program, shutil.which(target, path=variables["PATH"])
            if program is None or program == shim:
                fault = "the shim itself" if program else "not in the image"
                problems.append(f"`{command}` of {tool} is a shim for {target}, which is {fault}: {_CATALOGUE}")
                continue
        problems += [f"`{command}` of {tool} needs {need}, {_ADD}" for need in _unmet(program, variables)]
    if problems:
        raise RecipeError("\n".join(problems))


def _unmet(program: str, variables: dict[str, str]) -> Iterator[str]:
    with open(program, "rb") as file:
        start = file.readline(256)
    if start.startswith(b"#!"):
        words = os.fsdecode(start[2:]).split()
        through_env = len(words) > 1 and words[0].endswith("/env") and re.fullmatch(r"\w[\w.+-]*", words[1])
        for interpreter in words[: 2 if through_env else 1]:
            if shutil.which(interpreter, path=variables["PATH"]) is None:
                yield f"the interpreter {interpreter}"
        return
    command = ["/usr/bin/ldd", os.path.realpath(program)]
    result = subprocess.run(command, env=variables, capture_output=True, text=True, errors="replace")
    missing = re.findall(r"(\S+) => not found", result.stdout)
    too_old = re.findall(r"(\S+): version `([^']+)' not found", result.stdout + result.stderr)
    yield from (f"the library {library}" for library in sorted(set(missing)))
    yield from (f"the library {library} in version {version}" for library, version in sorted(set(too_old)))
