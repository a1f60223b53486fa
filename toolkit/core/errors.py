"""Expected failures: each says what happened, why, and what to do next."""

import copy
import difflib
import errno
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple, Self

_CREDENTIALS = re.compile(r"(?<=://)(?:[^/\s]+|[^/\s:]+:(?!\d+/)\S*)@")  # a password may hold a raw `/`
_CONDA_TOKEN = re.compile(r"(://[^/\s]+/t/)[^/\s]+")
_SIGNED_QUERY = re.compile(r"(?i)([?&][\w-]*(?:token|signature|key|secret|password|_state)=)[^&\s]+")


class Exit(IntEnum):
    OK = 0
    CHECK_FAILED = 1
    BAD_INPUT = 2
    MACHINE = 3
    INTERRUPTED = 130


def is_out_of_space(error: BaseException) -> bool:
    return getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)


def redact(text: str) -> str:
    """Remove the passwords and tokens that addresses in `text` carry."""
    return _SIGNED_QUERY.sub(r"\1***", _CONDA_TOKEN.sub(r"\1***", _CREDENTIALS.sub("", text)))


class Place(NamedTuple):
    """A file, and perhaps a line of it. One inside the current folder is shown relative to that."""

    file: str | os.PathLike[str]
    line: int | None = None

    def __str__(self) -> str:
        shown = Path(self.file)
        with suppress(OSError):  # the current folder may be gone
            if Path.cwd() in shown.parents:
                shown = shown.relative_to(Path.cwd())
        return f"{shown}:{self.line}" if self.line else str(shown)


class ToolkitError(Exception):
    """A failure that is shown without a traceback: its place and cause, any details, and the remedy.

    Give `place` for `FILE: CAUSE`, or `subject` where the cause goes on from the name, as in `FILE is missing`.
    """

    exit_code = Exit.MACHINE

    def __init__(
        self,
        cause: object = "",
        *details: object,
        remedy: str = "",
        place: Place | None = None,
        subject: Place | None = None,
    ) -> None:
        self.place, self.cause, self.remedy = place or subject, str(cause), remedy
        self.details = tuple(str(detail) for detail in details if detail)
        self.headline = f"{place}: {cause}" if place else f"{subject} {cause}" if subject else self.cause
        super().__init__(*filter(None, (self.headline, *self.details, remedy)))

    def __str__(self) -> str:
        return redact("\n  ".join("\n".join(self.args).splitlines()))

    def within(self, context: str) -> Self:
        """The same failure, said of the task or machine that `context` names."""
        return self._changed(headline=f"{context}: {self.headline}")

    def advising(self, remedy: str) -> Self:
        """The same failure, with the remedy that the caller knows."""
        return self._changed(remedy=remedy)

    def _changed(self, **fields: str) -> Self:
        error = copy.copy(self)
        vars(error).update(fields)
        error.args = tuple(filter(None, (error.headline, *error.details, error.remedy)))
        return error


class CheckFailed(ToolkitError):
    exit_code = Exit.CHECK_FAILED


class BadInput(ToolkitError):
    exit_code = Exit.BAD_INPUT


class MachineError(ToolkitError):
    exit_code = Exit.MACHINE


class Unavailable(MachineError):
    """A file is not here, and may not be fetched. That is no fault of the task."""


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


EXPECTED = (ToolkitError, OSError)  # what is shown without a traceback, through `explained`


def explained(error: ToolkitError | OSError) -> ToolkitError:
    """A failure of the operating system in the toolkit's terms. Any other stays as it is."""
    if isinstance(error, ToolkitError):
        return error
    if is_out_of_space(error):
        failure = MachineError("the disk is full", remedy=f"{FREE_SPACE}\nthen run the command again; it carries on")
    else:
        failure = MachineError(error.strerror or error, remedy="put that right, then run the command again")
    if not error.filename:
        return failure
    failure.place = Place(str(error.filename))
    return failure.within(str(error.filename))  # in full, since that tells the disk


def near_matches(word: str, known: Iterable[str]) -> list[str]:
    by_lower = {name.lower(): name for name in known}
    return [by_lower[match] for match in difflib.get_close_matches(word.lower(), by_lower, n=3, cutoff=0.7)]


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A clause to append to a message; empty where nothing is near."""
    matches = near_matches(word, known)
    return f" (did you mean {' or '.join(matches)}?)" if matches else ""
