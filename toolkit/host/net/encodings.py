"""Taking a transport encoding off a download.

An object store sends `Content-Encoding` for a file that was uploaded with it, whatever the request accepts. Other
servers send it for every `.gz` file, and mean the file as it is.
"""

import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path

import urllib3

from toolkit.core.compression import compression_of, open_as
from toolkit.core.files import CHUNK, chunks

_GZIP = ("gzip", "x-gzip")
_COMPRESSING = (*_GZIP, "deflate", "br", "zstd", "compress", "x-compress")
_GZIPPED_FORMATS = (".gz", ".tgz", ".bgz", ".bam", ".bcf", ".tbi", ".csi", ".svgz")


class Undecodable(Exception):
    pass


def encoding_in(header: str) -> str | None:
    """The compression that a `Content-Encoding` names. Servers also write a character set or `none` there."""
    named = (each.strip() for each in header.lower().split(","))
    return ", ".join(each for each in named if each in _COMPRESSING) or None


def is_only_a_label(path: Path, encoding: str, *names: str) -> bool:
    """Whether the header describes the file itself, or is plainly wrong, so that nothing is to be taken off."""
    if encoding not in _GZIP:
        return False
    if compression_of(path) != "gzip":
        return True
    is_named_so = any(name.lower().endswith(_GZIPPED_FORMATS) for name in names)
    return is_named_so and not next(decoded(path, encoding), b"").startswith(b"\x1f\x8b")


def decoded(path: Path, encoding: str) -> Iterator[bytes]:
    if not set(encoding.split(", ")) <= set(urllib3.HTTPResponse.CONTENT_DECODERS):
        raise Undecodable("the toolkit cannot read that encoding")
    try:
        with path.open("rb") as file:
            if encoding in _GZIP:  # unlike urllib3, gzip notices a missing end
                with open_as("gzip", file) as plain:
                    yield from chunks(plain)
            else:
                headers = {"Content-Encoding": encoding}
                yield from urllib3.HTTPResponse(file, headers, preload_content=False).stream(CHUNK, True)
    except (gzip.BadGzipFile, EOFError, zlib.error, urllib3.exceptions.DecodeError) as error:
        raise Undecodable(str(error)) from None
