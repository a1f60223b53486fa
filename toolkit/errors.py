"""Expected failures: each says what happened, why, and what to do next."""

import difflib
import errno
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import IntEnum

_CREDENTIALS = re.compile(r"(?<=://)(?:[^/\s]+|[^/\s:]+:(?!\d+/)\S*)@")  # a password may hold a raw `/`
_CONDA_TOKEN = re.compile(r"(://[^/\s]+/t/)[^/\s]+")
_SIGNED_QUERY = re.compile(r"(?i)([?&][\w-]*(?:token|signature|key|secret|password|_state)=)[^&\s]+")


class Exit(IntEnum):
    OK = 0
    CHECK_FAILED = 1
    BAD_INPUT = 2
    MACHINE = 3
    INTERRUPTED = 130


def redact(text: str) -> str:
    """Remove the passwords and tokens that addresses in `text` carry."""
    return _SIGNED_QUERY.sub(r"\1***", _CONDA_TOKEN.sub(r"\1***", _CREDENTIALS.sub("", text)))


class ToolkitError(Exception):
    """A failure that is shown without a traceback: a headline, then causes and the next step."""

    exit_code = Exit.MACHINE

    def __str__(self) -> str:
        lines = "\n".join(str(part) for part in self.args if part).splitlines()
        return redact("\n  ".join(lines))


class CheckFailed(ToolkitError):
    exit_code = Exit.CHECK_FAILED


class BadInput(ToolkitError):
    exit_code = Exit.BAD_INPUT


class MachineError(ToolkitError):
    exit_code = Exit.MACHINE


FREE_SPACE = "free some space with `toolkit prune`, or set TOOLKIT_CACHE_DIR to a folder on a larger disk"


@contextmanager
def naming(path: object) -> Iterator[None]:
    """Give `path` to a failure that names no file, as those of reads and writes do not."""
    try:
        yield
    except OSError as error:
        if error.errno and not error.filename:
            error.filename = str(path)
        raise


def from_os_error(error: OSError) -> MachineError:
    where = f"{error.filename}: " if error.filename else ""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return MachineError(f"{where}the disk is full", FREE_SPACE, "then run the command again; it carries on")
    return MachineError(f"{where}{error.strerror or error}", "put that right, then run the command again")


def near_matches(word: str, known: Iterable[str]) -> list[str]:
    by_lower = {name.lower(): name for name in known}
    return [by_lower[match] for match in difflib.get_close_matches(word.lower(), by_lower, n=3, cutoff=0.7)]


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A clause to append to a message; empty where nothing is near."""
    matches = near_matches(word, known)
    return f" (did you mean {' or '.join(matches)}?)" if matches else ""
