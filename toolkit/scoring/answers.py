"""An answer is untrusted. It is looked over before anything reads it."""

import bz2
import gzip
import lzma
import os
import stat
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from toolkit.concurrency import pause
from toolkit.documents import read_text
from toolkit.errors import BadInput
from toolkit.files import chunks
from toolkit.scoring.metric import MalformedAnswer
from toolkit.verifying.checks import printable

MOST_FILES = 100_000
# A file may unpack to this much in any case, and to RATIO times its size beyond that. Real reads pack about 5 to 1.
FREE_BYTES = 256 << 20
RATIO = 100
_OPENERS: dict[bytes, Any] = {b"\x1f\x8b": gzip.open, b"BZh": bz2.open, b"\xfd7zXZ": lzma.open}
UNREADABLE = (EOFError, OSError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)


def open_packed(path: Path) -> IO[bytes]:
    """By its content, not its name."""
    with path.open("rb") as file:
        start = file.read(6)
    stream: IO[bytes] = next((opener for magic, opener in _OPENERS.items() if start.startswith(magic)), open)(
        path, "rb"
    )
    return stream


def inspect_answer(answer: Path) -> None:
    if answer.is_symlink():
        raise MalformedAnswer(f"refused: {answer.name} is a link")
    if not answer.is_dir():
        raise MalformedAnswer(f"there is no {answer.name} folder")
    count, pending = 0, [answer]
    while pending:
        for path in sorted(pending.pop().iterdir()):
            name, status, count = printable(str(path.relative_to(answer))), path.lstat(), count + 1
            if count > MOST_FILES or len(name) > 2000:
                raise MalformedAnswer(
                    f"refused: the answer has more than {MOST_FILES:,} files, or is nested too deeply"
                )
            if stat.S_ISLNK(status.st_mode):
                if os.path.isabs(os.readlink(path)) or not Path(os.path.realpath(path)).is_relative_to(
                    answer.resolve()
                ):
                    raise MalformedAnswer(f"refused: {name} is a link that leads outside the answer")
            elif not os.access(path, os.R_OK):
                raise MalformedAnswer(f"{name} cannot be read")
            elif stat.S_ISDIR(status.st_mode):
                pending.append(path)
            elif not stat.S_ISREG(status.st_mode):
                raise MalformedAnswer(f"refused: {name} is a pipe, a socket or a device")
            elif _expands_past(path, limit := max(FREE_BYTES, RATIO * min(status.st_size, status.st_blocks * 512))):
                raise MalformedAnswer(f"refused: {name} expands to more than {limit >> 20:,} MiB")


def _expands_past(path: Path, limit: int) -> bool:
    """A sparse file counts as packed too."""
    if path.stat().st_size > limit:
        return True
    total = 0
    with suppress(*UNREADABLE):  # what reads it then says what is wrong
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:  # zipfile reads no more of a member than is stated
                if sum(member.file_size for member in archive.infolist()) > limit:
                    return True
        with open_packed(path) as stream:
            for chunk in chunks(stream) if hasattr(stream, "_buffer") else ():
                pause()
                if (total := total + len(chunk)) > limit:
                    return True
    return False


def find_file(folder: Path, *names: str) -> Path:
    for name in names:
        if os.path.isfile(folder / name):
            return folder / name
    held = sorted(map(printable, os.listdir(folder)))
    raise MalformedAnswer(f"{names[0]} is missing; the folder holds {', '.join(held[:10]) or 'nothing'}")


def read_answer_text(path: Path) -> str:
    """Spreadsheets also save Windows-1252, which differs from UTF-8 only outside what a metric reads."""
    try:
        return read_text(path)
    except BadInput as error:
        if "not UTF-8" in error.args[0] and b"\0" not in (data := path.read_bytes()):
            return data.decode("cp1252", errors="replace").replace("\r\n", "\n").replace("\r", "\n")
        raise MalformedAnswer(
            f"{path.name}: {error.args[0].rpartition(': ')[2]}; save it as plain UTF-8 text"
        ) from None
