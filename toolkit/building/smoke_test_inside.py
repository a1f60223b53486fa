"""`python3 smoke_test_inside.py TOOLS`, in a finished image: start each command and load each library once.

TOOLS is JSON. What could not start is printed as JSON. It uses the standard library alone. An exit status says little,
because many tools have no `--version`; what counts is a loader's or an interpreter's complaint.
"""

import glob
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

_SECONDS = 120  # a tool that is still running by then has started
_BROKEN = re.compile(
    r"error while loading shared libraries|symbol lookup error|bad interpreter|required file not found"
    r"|^(ModuleNotFoundError|ImportError)\b|Can't locate \S+ in @INC|there is no package called"
    r"|unable to load shared object|NoClassDefFoundError|Could not find or load main class"
    r"|UnsupportedClassVersionError|Unable to access jarfile|java: (command )?not found",
    re.MULTILINE,
)
_MODULE = re.compile(r"(?:^|/)(?:site|dist)-packages/([a-zA-Z]\w*)/__init__\.py$")
_R_LIBRARY = re.compile(r"lib/R/(?:site-)?library/([\w.]+)/DESCRIPTION$")
_NOT_LIBRARIES = {"test", "tests", "doc", "docs", "examples", "scripts", "benchmarks"}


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


def _attempts(tool: dict[str, Any]) -> list[tuple[str, list[str], bool]]:
    """What is tried, its command, and whether that must end well."""
    if tool["commands"]:
        return [(f"`{command}`", [command, "--version"], False) for command in tool["commands"]]
    files, folder = _files(tool), f"{tool['prefix']}/bin"
    modules = sorted({found[1] for path in files if (found := _MODULE.search(path))} - _NOT_LIBRARIES)
    libraries = sorted({found[1] for path in files if (found := _R_LIBRARY.search(path))})
    return [
        *((f"the module {name}", [f"{folder}/python3", "-c", f"import {name}"], True) for name in modules[:3]),
        *((f"the library {name}", [f"{folder}/Rscript", "-e", f"library({name})"], True) for name in libraries[:1]),
    ]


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
    attempts = [(tool["name"], *attempt) for tool in tools for attempt in _attempts(tool)]
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        complaints = pool.map(lambda attempt: _complaint(attempt[2], attempt[3]), attempts)
    failed = [[name, what, said] for (name, what, _, _), said in zip(attempts, complaints, strict=True) if said]
    print(json.dumps(failed))


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
