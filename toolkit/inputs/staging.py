"""Laying out /inputs for a case."""

import json
import os
import re
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from toolkit.core.compression import DAMAGED, compression_of, is_of_the_disk, open_as
from toolkit.core.errors import BadInput
from toolkit.core.files import chunks, hash_file
from toolkit.core.names import free_name, safe_name
from toolkit.core.text import is_text
from toolkit.host.mounts import Mount
from toolkit.model.cases.model import Case, Collection, File, Input
from toolkit.model.terms import INPUTS

_RESERVED = ("job.json", "prompt.md")
_EXTENSION = re.compile(r"(\.[A-Za-z][A-Za-z0-9]{0,15})?\.(gz|bz2|xz|zst)$|\.[A-Za-z0-9]{1,16}$")


def _extension(file: File) -> str:
    match = _EXTENSION.search(file.name)
    extension = match[0] if match else f".{safe_name(file.filetype)}" if file.filetype else ""
    return re.sub(r"\.(gz|bz2)$", "", extension) if file.decompress else extension


@dataclass
class Staged:
    mounts: list[Mount]
    checksums: dict[str, str] = field(default_factory=dict)  # by path in the container
    sources: dict[str, Path] = field(default_factory=dict)  # likewise
    contents: dict[str, Path] = field(default_factory=dict)  # likewise: the bytes that the container sees
    described: dict[str, Any] = field(default_factory=dict)  # the inputs, as job.json gives them


def stage(case: Case, locate: Callable[[File], Path], folder: Path) -> Staged:
    """Fill `folder`. Files are linked or mounted, not copied, unless Galaxy's upload would change them."""
    staged = Staged([Mount(folder, INPUTS)])

    def place(items: dict[str, Input], parent: Path, taken: set[str]) -> dict[str, Any]:
        parent.mkdir()
        described: dict[str, Any] = {}
        for label, item in items.items():
            if isinstance(item, File | Collection):
                path = parent / free_name(safe_name(label), _extension(item) if isinstance(item, File) else "", taken)
                inside = f"{INPUTS}/{path.relative_to(folder)}"
            if isinstance(item, File):
                source = locate(item)
                staged.checksums[inside], staged.sources[inside] = hash_file(source), source
                staged.contents[inside] = path if _bring(item, source, path) else source
                if staged.contents[inside] is source:
                    staged.mounts.append(Mount(source.resolve(), inside))
                described[label] = inside
            else:
                described[label] = place(item.elements, path, set()) if isinstance(item, Collection) else item.value
        return described

    staged.described = place(case.job, folder, set(_RESERVED))
    job = {"format": 1, "threads": case.resources.threads, "inputs": staged.described}
    (folder / "job.json").write_text(json.dumps(job, indent=2) + "\n")
    return staged


def copy_inputs(case: Case, locate: Callable[[File], Path], folder: Path) -> None:
    """Fill `folder` with copies, for use where the toolkit does not mount it."""
    for inside, source in stage(case, locate, folder).sources.items():
        target = folder / inside.removeprefix(f"{INPUTS}/")
        if target.samefile(source) or not target.stat().st_size:  # a link, or a placeholder
            target.unlink()
            shutil.copyfile(source, target)


def _bring(file: File, source: Path, target: Path) -> bool:
    """Put the file at `target`. False means that only a placeholder is there, to mount it over."""
    compression = compression_of(source)
    unpack = file.decompress and compression in ("gzip", "bzip2")  # Galaxy's upload unpacks no other
    try:
        with open_as(compression if unpack else None, source) as original:
            start = original.read(65536)
            if start.startswith(b"BAM\x01"):  # gzip is part of this format, and no tool reads it without
                unpack = False
            to_lf = file.to_posix_lines and file.contents is None and b"\r\n" in start and is_text(start)
            if unpack or to_lf:
                original.seek(0)
                with target.open("wb") as output:
                    output.writelines(_with_lf(original) if to_lf else chunks(original))
                return True
    except DAMAGED as error:
        if is_of_the_disk(error):
            raise
        raise BadInput(
            f"{file.name} cannot be decompressed: {error}", remedy="replace it, or remove `decompress`"
        ) from None
    try:
        os.link(source.resolve(), target)
    except OSError:
        target.touch()
        return False
    return True


def _with_lf(original: IO[bytes]) -> Iterator[bytes]:
    for chunk in chunks(original):
        while chunk.endswith(b"\r") and (following := original.read(1)):
            chunk += following
        yield chunk.replace(b"\r\n", b"\n")
