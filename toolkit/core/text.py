"""Bytes as text."""

import codecs
import io
import re
from typing import IO, TextIO

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: None,
}


def as_text(file: IO[bytes], encoding: str = "utf-8", errors: str = "strict") -> TextIO:
    """A file that people wrote, with LF line endings. A byte order mark of UTF-16 or UTF-32 overrides `encoding`."""
    start = file.read(4)
    mark = next((mark for mark in _MARKS if start.startswith(mark)), b"")
    file.seek(len(mark))
    return io.TextIOWrapper(file, _MARKS.get(mark) or encoding, errors)


def is_text(start: bytes) -> bool:
    return not re.search(rb"[\x00-\x08\x0e-\x1a]", start) and not start.startswith(b"%PDF")
