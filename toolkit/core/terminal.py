"""Text that cannot drive a terminal. Titles, names and logs are other people's, and may hold anything."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

# Control characters but tab and newline, other ends of lines, and what reverses the direction of text.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


def visible(text: str) -> str:
    """With each control character written out, as in `\\x1b`."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    """For a cell or a title, which must not be able to start a row of its own."""
    return re.sub("[\t\n]", " ", visible(text).strip("\n"))


class _Guarded:
    """A stream that takes only visible text. Its `buffer` stays raw, for an agent's output and for a shell."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        self.stream.write(visible(text))
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        self.write("".join(lines))

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


@contextmanager
def guarded_output() -> Iterator[None]:
    """Within the block, all text on standard output and standard error is made visible."""
    stdout, stderr = (cast(TextIO, stream and _Guarded(stream)) for stream in (sys.stdout, sys.stderr))
    with redirect_stdout(stdout), redirect_stderr(stderr):
        yield


def raw_stderr() -> TextIO:
    """For the toolkit's own control codes."""
    stream: object = sys.stderr
    return stream.stream if isinstance(stream, _Guarded) else sys.stderr
