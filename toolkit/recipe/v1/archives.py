"""Opening .deb and conda packages without unpacking them."""

import bz2
import gzip
import io
import lzma
import shutil
import subprocess
import threading
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any, cast

from . import RecipeError
from .tarstream import Readable, TarEntry, read_tar

_BUFFER = 1 << 18


class _Checked:
    """A decompressing stream that reports damage as the package's fault. Each format has its own error for it."""

    def __init__(self, stream: Readable, *damage: type[Exception]) -> None:
        self._stream = stream
        self._damage: tuple[type[Exception], ...] = (EOFError, OSError, lzma.LZMAError, zlib.error, *damage)

    def read(self, size: int, /) -> bytes:
        try:
            return self._stream.read(size)
        except self._damage as error:
            if getattr(error, "errno", None):  # the disk failed, not the archive
                raise
            raise RecipeError(f"its archive is damaged: {error}") from None


@contextmanager
def _unzstd(source: IO[bytes]) -> Iterator[Readable]:
    try:
        import zstandard
    except ImportError:  # in the image, which has the program
        pass
    else:
        decompressor = zstandard.ZstdDecompressor(max_window_size=1 << 31)
        with decompressor.stream_reader(source, read_across_frames=True, closefd=False) as reader:
            yield _Checked(io.BufferedReader(cast(Any, reader), _BUFFER), zstandard.ZstdError)
        return
    process = subprocess.Popen(["zstd", "-dcq", "--long=31"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    pipe_in, pipe_out = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)

    def feed() -> None:
        with suppress(BrokenPipeError), pipe_in:
            shutil.copyfileobj(source, pipe_in)

    feeder = threading.Thread(target=feed)
    feeder.start()
    try:
        yield pipe_out
    finally:
        pipe_out.close()
        feeder.join()
        process.wait()


def _entries(name: str, source: IO[bytes]) -> Iterator[TarEntry]:
    suffix = name.rpartition(".")[2]
    if suffix == "zst":
        with _unzstd(source) as stream:
            yield from read_tar(stream)
    elif suffix == "tar":
        yield from read_tar(source)
    else:
        opener: Any = {"xz": lzma.open, "gz": gzip.open, "bz2": bz2.open}[suffix]
        with opener(source) as stream:
            yield from read_tar(_Checked(io.BufferedReader(stream, _BUFFER)))


def deb_entries(path: str, part: str = "data") -> Iterator[TarEntry]:
    """The entries of a .deb's `data` or `control` archive."""
    with open(path, "rb") as file:
        if file.read(8) != b"!<arch>\n":
            raise RecipeError("this is not a Debian package")
        while header := file.read(60):
            name, size = header[:16].decode().strip(" /"), int(header[48:58])
            if name.startswith(f"{part}.tar"):
                # The data archive is the last member, so only the small control archive needs cutting out.
                yield from _entries(name, file if part == "data" else io.BytesIO(file.read(size)))
                return
            file.seek(size + size % 2, io.SEEK_CUR)
    raise RecipeError(f"the package has no {part} archive")


def write_uncompressed_deb(path: str, target: str) -> None:
    """The same package, with its data archive unpacked from xz."""
    with open(path, "rb") as file, open(target, "wb") as output:
        output.write(file.read(8))
        while not (header := file.read(60)).startswith(b"data.tar.xz"):
            output.write(header + file.read(int(header[48:58]) + int(header[48:58]) % 2))
        start = output.tell()
        output.write(header)
        with lzma.open(file) as data:
            shutil.copyfileobj(data, output, 1 << 20)
        size = output.tell() - start - len(header)
        output.seek(start)
        output.write(b"data.tar".ljust(16) + header[16:48] + b"%-10d" % size + header[58:])


def conda_entries(path: str, part: str) -> Iterator[TarEntry]:
    """The entries of a conda package's `pkg` or `info` archive. A .tar.bz2 has one archive for both."""
    with open(path, "rb") as file:
        if file.read(3) == b"BZh":
            file.seek(0)
            yield from _entries("bz2", file)
            return
        with zipfile.ZipFile(file) as archive:
            for name in archive.namelist():
                if name.startswith(f"{part}-"):
                    with archive.open(name) as member:
                        yield from _entries(name, member)
