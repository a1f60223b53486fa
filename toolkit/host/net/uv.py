"""Starting uv, with nothing of the user's configuration."""

import os
import re
import subprocess
import sys
from functools import cache

from toolkit.core.errors import MachineError


def _command(name: str, *arguments: str) -> list[str]:
    """uv wants an interpreter, and gets the toolkit's so that it looks for no other."""
    from uv import find_uv_bin

    try:
        program = find_uv_bin()
    except FileNotFoundError:
        raise MachineError("the program uv is missing", remedy="install gtn-toolkit again") from None
    isolated = ("--no-config", "--no-cache", "--no-python-downloads", "--python", sys.executable)
    return [program, "pip", name, *isolated, "--color=never", *arguments]


def compile_command(*arguments: str) -> list[str]:
    return _command("compile", "--no-build", "--no-header", "--no-annotate", *arguments)


def install_command(*arguments: str) -> list[str]:
    return _command("install", "--quiet", "--require-hashes", "--no-deps", *arguments)


def variables() -> dict[str, str]:
    """For a uv that reaches no other machine, and so gets no proxy and no certificates."""
    return {name: value for name, value in os.environ.items() if not re.match(r"(?i)UV_|PIP_|SSL_|.*_PROXY$", name)}


def variables_for(index: str, certificates: str | None) -> dict[str, str]:
    """The index may have a password, and other users can read a command line."""
    given = {name: value for name, value in os.environ.items() if not re.match(r"(?i)UV_|PIP_|SSL_", name)}
    if certificates:
        given["SSL_CERT_DIR" if os.path.isdir(certificates) else "SSL_CERT_FILE"] = certificates
    return given | {"UV_DEFAULT_INDEX": index}


@cache
def default_index() -> str:
    command = compile_command("--offline", "--emit-index-url", "-")
    result = subprocess.run(command, env=variables(), input="", capture_output=True, text=True)
    if not (found := re.search(r"--index-url (\S+)", result.stdout)):
        raise MachineError("uv does not tell its default index", result.stderr, remedy="set TOOLKIT_PYPI_INDEX")
    return found[1].rstrip("/")
