"""The pinned Galaxy, in a virtual environment of its own in the store."""

import os
import subprocess
import sys
from pathlib import Path

from toolkit.core import progress
from toolkit.core.concurrency import BackgroundCall
from toolkit.core.errors import FREE_SPACE, MachineError
from toolkit.core.files import hash_file, hash_json, remove_tree
from toolkit.host.net.mirrors import Mirrors
from toolkit.host.store import Store
from toolkit.model.terms import DATA

VERSION = "26.1.2"
REQUIREMENTS = DATA / "galaxy-requirements.txt"
_COMPLETE = ".complete"


def galaxy_prefix(store: Store) -> Path:
    pinned = [hash_file(REQUIREMENTS), sys.version, os.path.realpath(sys.executable)]
    return store.programs / f"galaxy-{hash_json(pinned)[:8]}"


def galaxy_package(prefix: Path) -> Path:
    return next(prefix.glob("lib/python*/site-packages/galaxy"))


def install_galaxy(store: Store, mirrors: Mirrors) -> Path:
    """The prefix that holds Galaxy, installed now if need be."""
    prefix = galaxy_prefix(store)
    with store.lock(str(prefix), "another process to install Galaxy"):
        if not (prefix / _COMPLETE).exists():
            progress.say(f"installing Galaxy {VERSION} into the store, once: about 900 MB")
            remove_tree(prefix)
            pip: list[str | Path] = ["-m", "pip", "install", "--require-hashes", "--no-deps", "--no-compile", "--quiet"]
            variables = {"PIP_INDEX_URL": mirrors.pypi, "PIP_DISABLE_PIP_VERSION_CHECK": "1", "PIP_USER": "0"}
            venv: list[str | Path] = [sys.executable, "-m", "venv", prefix]
            for command in (
                venv,
                [prefix / "bin/python", "-I", *pip, "-r", REQUIREMENTS],
            ):
                if cause := failure_of(command, variables):
                    remedy = FREE_SPACE if "No space left" in cause else "check `pypi_index`, and run it again"
                    raise MachineError(f"Galaxy {VERSION} could not be installed", cause, remedy=remedy)
            (prefix / _COMPLETE).touch()
    return prefix


def failure_of(command: list[str | Path], variables: dict[str, str]) -> str | None:
    """Run a command on the host. Returns the end of its output if it fails."""
    with subprocess.Popen(
        command,
        env=os.environ | variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as process:
        try:
            output = BackgroundCall(process.communicate).result()[0]
        finally:
            process.kill()
    lines = output.splitlines()[-10:] or [f"status {process.returncode}"]
    return "\n".join(f"| {line[:300]}" for line in lines) if process.returncode else None
