"""An answer is untrusted. It is looked over before anything reads it."""

import io
import os
import stat
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from toolkit.core.compression import DAMAGED, compression_of, open_as
from toolkit.core.concurrency import pause
from toolkit.core.documents import MAX_BYTES, read_text
from toolkit.core.errors import BadInput
from toolkit.core.files import chunks
from toolkit.core.names import printable
from toolkit.core.text import as_text
from toolkit.scoring.metric import MalformedAnswer

MOST_FILES = 100_000
_LONGEST_PATH = 700
# Each file may unpack to RATIO times its size, and all together to this much more. Real reads pack about 5 to 1.
FREE_BYTES = 256 << 20
RATIO = 100


def inspect_answer(answer: Path) -> None:
    if answer.is_symlink():
        raise MalformedAnswer(f"refused: {answer.name} is a link")
    if not answer.is_dir():
        raise MalformedAnswer(f"there is no {answer.name} folder")
    spare = FREE_BYTES
    sizes: dict[int, int] = {}  # by inode: a file may have any number of names, and is unpacked once
    for name, path in _entries(answer):
        status = path.lstat()
        if stat.S_ISLNK(status.st_mode):
            if os.path.isabs(os.readlink(path)) or not Path(os.path.realpath(path)).is_relative_to(answer.resolve()):
                raise MalformedAnswer(f"refused: {name} is a link that leads outside the answer")
        elif not stat.S_ISREG(status.st_mode):
            raise MalformedAnswer(f"refused: {name} is a pipe, a socket or a device")
        elif not os.access(path, os.R_OK):
            raise MalformedAnswer(f"{name} cannot be read")
        else:
            own = RATIO * min(status.st_size, status.st_blocks * 512)  # a sparse file counts as packed too
            size = sizes[status.st_ino] = sizes.get(status.st_ino) or _expanded_size(path, own + spare)
            if size > own + spare:
                raise MalformedAnswer(f"refused: {name} expands to more than {(own + spare) >> 20:,} MiB")
            spare -= max(0, size - own)


def _entries(answer: Path) -> Iterator[tuple[str, Path]]:
    """All but the folders, each with a name that is safe to show."""
    count, pending = 0, [answer]
    while pending:
        folder = pending.pop()
        if not os.access(folder, os.R_OK | os.X_OK):
            raise MalformedAnswer(f"the folder {printable(folder.name)} cannot be read")
        for path in sorted(folder.iterdir()):
            name, count = str(path.relative_to(answer)), count + 1
            if count > MOST_FILES or len(os.fsencode(name)) > _LONGEST_PATH:
                raise MalformedAnswer(
                    f"refused: the answer has more than {MOST_FILES:,} files, or is nested too deeply"
                )
            if stat.S_ISDIR(path.lstat().st_mode):
                pending.append(path)
            else:
                yield printable(name), path


def _expanded_size(path: Path, limit: int) -> int:
    """Counted no further than `limit`. Of a damaged archive, its reader says what is wrong."""
    size, unpacked = path.stat().st_size, 0
    if size > limit:
        return size
    with suppress(*DAMAGED, ValueError, NotImplementedError), zipfile.ZipFile(path) as archive:
        size = max(size, sum(member.file_size for member in archive.infolist()))  # zipfile reads no more than is stated
    if compression := compression_of(path):
        with suppress(*DAMAGED), open_as(compression, path) as stream:
            for chunk in chunks(stream):
                pause()
                if (unpacked := unpacked + len(chunk)) > limit:
                    break
    return max(size, unpacked)


def find_file(folder: Path, *names: str) -> Path:
    for name in names:
        if os.path.isfile(folder / name):
            return folder / name
    held = sorted(map(printable, os.listdir(folder)))
    raise MalformedAnswer(f"{names[0]} is missing; the folder holds {', '.join(held[:10]) or 'nothing'}")


def read_answer_text(path: Path) -> str:
    """Spreadsheets also save Windows-1252, which differs from UTF-8 only outside what a metric reads."""
    if path.stat().st_size > MAX_BYTES:
        raise MalformedAnswer(f"{path.name} is larger than {MAX_BYTES >> 20} MiB")
    data = path.read_bytes()
    if compression_of(path) or data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise MalformedAnswer(f"{path.name} is an archive or a workbook; save it as plain UTF-8 text")
    try:
        return read_text(path)
    except BadInput:
        if b"\0" in data:
            raise MalformedAnswer(f"{path.name} has NUL bytes; save it as plain UTF-8 text") from None
        return as_text(io.BytesIO(data), "cp1252", "replace").read()
