"""Checksums of stored files for which no lock or case gives one. Each is noted when the file arrives."""

from contextlib import suppress
from pathlib import Path

from toolkit.core.files import hash_bytes, hash_file, write_files


def _note(path: Path) -> Path:
    return path.with_name(f"checksum-{hash_bytes(path.name.encode())}")


def note_checksum(source: Path, target: Path) -> None:
    """Call this before `source` is moved to `target`, so that the file is never there with an older note."""
    write_files({_note(target): hash_file(source)})


def is_unchanged(path: Path) -> bool:
    """Whether the file is there, and as it arrived. One with no note, as in an older store, is noted as it is now."""
    if not path.is_file():
        return False
    found = hash_file(path)
    if path.name.startswith("sha256-"):
        return path.name == f"sha256-{found}"
    if _note(path).exists():
        return _note(path).read_bytes() == found.encode()
    with suppress(PermissionError):  # a store that may only be read still serves
        write_files({_note(path): found})
    return True
