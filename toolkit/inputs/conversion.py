"""What Galaxy's upload does to the bytes of a file: it unpacks on request, and mends the line endings of text."""

import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from toolkit.core import progress
from toolkit.core.compression import DAMAGED, compression_of, is_of_the_disk, open_as
from toolkit.core.errors import BadInput
from toolkit.core.files import chunks
from toolkit.model.cases.model import File

_SNIFFED = 1 << 20
_BLOCK = 128 << 10  # Galaxy's. A run of spaces across two blocks becomes two tabs there, and so here
_NOT_IN_TEXT = re.compile(rb"[\x01-\x06\x0e-\x1a\x1c-\x1f\x7f]")  # as libmagic has it, in the first 64 KiB
_SPACES = re.compile(rb"[^\S\r\n]+")
# Galaxy's datatypes of which the packing is a part, so that `decompress` leaves them as they are.
_PACKED_TYPE = re.compile(
    r".*\.(gz|bz2|xz)|(.*[._])?(zip|tar|bgzip|bam|npz|archive)|rdata(\..*)?|dada2_(dada|errorrates|mergepairs)"
    r"|ampvis2|augustus|bcf|deeptools_coverage_matrix|docx|eland|flowframe|flowset|fsom|genenotebook|meryldb|mongodb"
    r"|phyloseq|postgresql|pptx|prj|probam|qza|qzv|rds|vg|xlsx"
)


@dataclass(frozen=True)
class Conversion:
    file: File
    source: Path
    packing: str | None  # of the source
    unpacks: bool = False
    member: str | None = None  # the one file of a zip archive that is unpacked

    @property
    def stays_packed(self) -> bool:
        return self.packing is not None and not self.unpacks

    def write(self, target: Path) -> bool:
        """False, with nothing written, if the upload would leave the file as it is."""
        if self.stays_packed:
            return False
        to_lf = self.file.to_posix_lines and self.file.contents is None
        to_tabs = bool(self.file.galaxy.get("space_to_tab"))
        with _unpacking(self.file), self._open() as content:
            if _is_binary(content.read(_SNIFFED)):
                to_lf = to_tabs = False
            content.seek(0)
            if not (self.unpacks or to_tabs or (to_lf and _needs_lf(content))):
                return False
            content.seek(0)
            blocks: Iterator[bytes] = iter(partial(content.read, _BLOCK), b"")
            blocks = _with_lf(blocks) if to_lf else blocks
            with target.open("wb") as output:
                output.writelines(map(partial(_SPACES.sub, b"\t"), blocks) if to_tabs else blocks)
        return True

    def _open(self) -> IO[bytes]:
        if self.member is None:
            return open_as(compression_of(self.source), self.source)
        with zipfile.ZipFile(self.source) as archive:
            return archive.open(self.member)


def conversion_of(file: File, source: Path) -> Conversion:
    with source.open("rb") as opened:
        packing = "zip" if opened.peek(4).startswith(b"PK\x03\x04") else compression_of(opened)
    if not (packing and file.decompress):
        return Conversion(file, source, packing)
    with _unpacking(file):
        members = _members(source) if packing == "zip" else []
        reason = _why_packed(file, source, packing, members)
    if reason:
        progress.warn(f"`decompress` is ignored for {file.name}, as in Galaxy: {reason}")
        return Conversion(file, source, packing)
    if packing == "zip" and len(members) != 1:
        raise BadInput(
            f"{file.name} holds {len(members)} files, and `decompress` takes a zip archive of one",
            remedy="pack that file alone, or remove `decompress`",
        )
    return Conversion(file, source, packing, True, members[0] if members else None)


def _why_packed(file: File, source: Path, packing: str, members: list[str]) -> str | None:
    stated = file.galaxy.get("filetype", "auto")
    suffix = Path(file.name).suffix[1:].lower()
    datatype = suffix if stated == "auto" and suffix != "zip" else stated
    if _PACKED_TYPE.fullmatch(datatype):
        return f"the type {datatype} is a packed one"
    if packing in ("xz", "zstd"):
        return f"it unpacks gzip, bzip2 and zip, and this is {packing}"
    if stated == "auto" and members[1:]:
        return "it is an archive of several files"
    if packing == "gzip":
        with open_as("gzip", source) as content:
            if content.read(4) in (b"BAM\x01", b"BCF\x02"):
                return "gzip is part of its format"
    return None


def _members(archive: Path) -> list[str]:
    """Less the folders, and what macOS adds."""
    with zipfile.ZipFile(archive) as opened:
        names = opened.namelist()
    return [name for name in names if not name.endswith(("/", ".DS_Store")) and not name.startswith("__MACOSX/")]


@contextmanager
def _unpacking(file: File) -> Iterator[None]:
    try:
        yield
    except (*DAMAGED, RuntimeError) as error:  # the last is zipfile's, for a password or an unknown method
        if is_of_the_disk(error):
            raise
        raise BadInput(
            f"{file.name} cannot be decompressed: {error}", remedy="replace it, or remove `decompress`"
        ) from None


def _is_binary(start: bytes) -> bool:
    if b"\0" in start or start.startswith(b"%PDF-"):
        return True
    try:
        start.decode()
    except UnicodeDecodeError:
        return bool(_NOT_IN_TEXT.search(start, 0, 64 << 10))
    return False


def _needs_lf(content: IO[bytes]) -> bool:
    last = b"\n"
    for last in chunks(content):
        if b"\r" in last:
            return True
    return not last.endswith(b"\n")


def _with_lf(blocks: Iterator[bytes]) -> Iterator[bytes]:
    """CRLF and a lone CR become LF, and the last line gets one."""
    before = b"\n"
    for block in blocks:
        rest = block.removeprefix(b"\n") if before.endswith(b"\r") else block
        yield rest.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        before = block
    if not before.endswith((b"\r", b"\n")):
        yield b"\n"
