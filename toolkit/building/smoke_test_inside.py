"""`python3 smoke_test_inside.py TOOLS`, in a finished image: start each command and load each library once.

TOOLS is JSON, and so is what it prints: what could not start, the libraries that the interpreter on PATH cannot see,
and the paths that packages share. It uses the standard library alone. An exit status says little, because many tools
have no `--version`; what counts is a loader's or an interpreter's complaint.
"""

import glob
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple

_SECONDS = 120  # a tool that is still running by then has started
_BROKEN = re.compile(
    r"error while loading shared libraries|symbol lookup error|bad interpreter|required file not found"
    r"|^(ModuleNotFoundError|ImportError)\b|Can't locate \S+ in @INC|there is no package called"
    r"|unable to load shared object|NoClassDefFoundError|Could not find or load main class"
    r'|-packages/\w+/__init__\.py", line \d+, in <module>'  # any error while a package is imported
    r"|UnsupportedClassVersionError|Unable to access jarfile|java: (command )?not found",
    re.MULTILINE,
)
_MODULE = re.compile(r"(?:^|/)(?:site|dist)-packages/([a-zA-Z]\w*)/__init__\.py$")
_R_LIBRARY = re.compile(r"lib/R/(?:site-)?library/([\w.]+)/DESCRIPTION$")
_NOT_LIBRARIES = {"test", "tests", "doc", "docs", "examples", "scripts", "benchmarks"}
_NOTES = f"{os.environ.get('GTN_BASE', '')}/usr/local/lib/in-env"  # from recipe 2 on


class Attempt(NamedTuple):
    what: str
    commands: list[list[str]]  # one of them must start
    interpreter: str | None = None  # its usual name, for a library. That must load with no error


def _noted(name: str) -> Any:
    with suppress(FileNotFoundError), open(f"{_NOTES}/{name}.json") as file:
        return json.load(file)
    return {}


def _files(tool: dict[str, Any]) -> list[str]:
    prefix, package = tool["prefix"], tool["package"]
    if tool["source"] == "debian":
        return subprocess.run(["dpkg-query", "-L", package], capture_output=True, text=True).stdout.splitlines()
    for path in glob.glob(f"{prefix}/conda-meta/{package.lower()}-*.json"):
        with open(path) as file:
            if (record := json.load(file))["name"] == package.lower():
                return list(record["files"])
    wanted = re.sub(r"[-_.]+", "_", package).lower()
    for path in glob.glob(f"{prefix}/lib/python*/site-packages/*.dist-info/RECORD"):
        if re.sub(r"[_.]+", "_", path.split("/")[-2].partition("-")[0]).lower() == wanted:
            with open(path, errors="replace") as file:
                return [f"site-packages/{line.partition(',')[0]}" for line in file]
    return []


def _programs(tool: dict[str, Any]) -> list[str]:
    """A few of those that the package has. One among many may well need what the tool's own work does not."""
    owner, folder = f"{tool['source']}:{tool['package']}", f"{tool['prefix']}/bin/"
    names = [os.path.basename(path) for path, of in _noted("tools").items() if owner in of and path.startswith(folder)]
    return [name for name in names if name.lower() == tool["package"].lower()] or names[:3]


def _attempts(tool: dict[str, Any]) -> list[Attempt]:
    enter, folder = tool["enter"], f"{tool['prefix']}/bin"
    if tool["commands"]:
        way = [] if tool["is_default"] else enter
        return [Attempt(f"`{command}`", [[*way, command, "--version"]]) for command in tool["commands"]]
    files, programs = _files(tool), _programs(tool)
    modules = sorted({found[1] for path in files if (found := _MODULE.search(path))} - _NOT_LIBRARIES)
    libraries = sorted({found[1] for path in files if (found := _R_LIBRARY.search(path))})
    python = "python3" if os.path.exists(f"{folder}/python3") else "python"
    attempts = [
        *(
            Attempt(f"the module {name}", [[*enter, f"{folder}/{python}", "-c", f"import {name}"]], python)
            for name in modules[:3]
        ),
        *(
            Attempt(f"the library {name}", [[*enter, f"{folder}/Rscript", "-e", f"library({name})"]], "Rscript")
            for name in libraries[:1]
        ),
    ]
    if programs and not attempts:
        return [Attempt(f"`{programs[0]}`", [[*enter, program, "--version"] for program in programs])]
    return attempts


def _try(attempt: Attempt) -> str | None:
    complaints = []
    for command in attempt.commands:
        if not (complaint := _complaint(command, attempt.interpreter is not None)):
            return None
        complaints.append(complaint)
    return complaints[0]


def _is_unseen(tool: dict[str, Any], attempt: Attempt) -> bool:
    """Whether the interpreter on PATH lacks a library. A tool that is used through its commands does not count."""
    if not (attempt.interpreter and tool["is_default"]) or tool["package"] in _programs(tool):
        return False
    own, *arguments = attempt.commands[0][len(tool["enter"]) :]
    return shutil.which(attempt.interpreter) != own and bool(_complaint([attempt.interpreter, *arguments], True))


def _complaint(command: list[str], must_succeed: bool) -> str | None:
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
        try:
            process = subprocess.Popen(
                ["/bin/sh", "-c", 'exec "$@"', "sh", *command],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=folder,
                start_new_session=True,
            )
            status = process.wait(_SECONDS)
        except subprocess.TimeoutExpired:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            return None
        log.seek(max(0, log.seek(0, os.SEEK_END) - 65536))
        output = log.read().decode(errors="replace")
    broken = status != 0 and (must_succeed or _BROKEN.search(output))
    return (output or f"exit status {status}") if broken else None


def main(tools: list[dict[str, Any]]) -> None:
    overlaps = _noted("overlaps")  # where there are any, an added package may have replaced a file of another
    tools = [tool for tool in tools if overlaps or not tool["started_below"]]
    attempts = [(tool, attempt) for tool in tools for attempt in _attempts(tool)]
    firsts = list({id(tool): (tool, attempt) for tool, attempt in reversed(attempts)}.values())[::-1]
    attempts = [(tool, attempt) for tool, attempt in attempts if not tool["is_recorded"]]
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        complaints = zip(attempts, pool.map(lambda each: _try(each[1]), attempts), strict=True)
        hidden = zip(firsts, pool.map(lambda each: _is_unseen(*each), firsts), strict=True)
    found = {
        "failed": [[tool["name"], attempt.what, said] for (tool, attempt), said in complaints if said],
        "unseen": [[tool, attempt.interpreter] for (tool, attempt), is_unseen in hidden if is_unseen],
        "overlaps": overlaps,
    }
    print(json.dumps(found))


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
