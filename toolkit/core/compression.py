"""Compressed files, told by their first bytes and never by their names."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from functools import partial
from pathlib import Path
from typing import IO, Any, Literal, cast

import zstandard

Compression = Literal["gzip", "bzip2", "xz", "zstd"]
# What reading a damaged or mistaken archive raises. `is_of_the_disk` tells the OSErrors that are not its fault.
DAMAGED = (EOFError, OSError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError, zstandard.ZstdError)
_MAGIC: dict[Compression, bytes] = {
    "gzip": b"\x1f\x8b\x08",
    "bzip2": b"BZh",
    "xz": b"\xfd7zXZ",
    "zstd": b"\x28\xb5\x2f\xfd",
}


def is_of_the_disk(error: Exception) -> bool:
    return bool(getattr(error, "errno", None))


def compression_of(source: "Path | io.BufferedReader[Any]") -> Compression | None:
    """A stream is left where it was."""
    if isinstance(source, Path):
        with source.open("rb") as file:
            return compression_of(file)
    start = source.peek(8)
    return next((name for name, magic in _MAGIC.items() if start.startswith(magic)), None)


def open_as(compression: Compression | None, source: Path | IO[bytes], mode: Literal["rb", "wb"] = "rb") -> IO[bytes]:
    """The content of `source`. zstd can only be read, and only forwards."""
    if compression in (None, "zstd"):
        file = source.open(mode) if isinstance(source, Path) else source
        if compression is None:
            return file
        return io.BufferedReader(cast(Any, zstandard.ZstdDecompressor().stream_reader(file, read_across_frames=True)))
    openers: dict[str, Any] = {"gzip": partial(gzip.open, compresslevel=6), "bzip2": bz2.open, "xz": lzma.open}
    return cast(IO[bytes], openers[compression](source, mode))


def open_packed(source: "Path | io.BufferedReader[Any]") -> IO[bytes]:
    """The content of `source`, whether it is compressed or not."""
    return open_as(compression_of(source), source)
