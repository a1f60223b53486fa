"""`has_archive_member` on large outputs. The archive and its members stay on disk."""

import re
import shutil
import tarfile
import tempfile
import zipfile
from collections.abc import Callable
from contextlib import ExitStack
from io import BufferedReader, BytesIO
from pathlib import Path
from typing import IO

from toolkit.checks.streaming.large_text import assert_count
from toolkit.model.cases.model import Assertion


def assert_on_large_archive(assertion: Assertion, file: IO[bytes], check: Callable[[Assertion, Path], None]) -> bool:
    """False if the assertion is not the one that is handled here."""
    if assertion.kind != "has_archive_member":
        return False
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        path = Path(file.name) if isinstance(file, BufferedReader) else _saved(file, scratch / "unpacked")
        names, read = _open(path, stack)
        matching = [name for name in names if re.match(assertion.attributes["path"], name)]
        assert_count(assertion, len(matching), f"found {len(matching)} such member(s)")
        if not assertion.children and not assertion.attributes.get("all"):
            return True
        # In the archive's own order, since a packed one is unpacked again for each step back.
        for name in dict.fromkeys(matching) if assertion.attributes.get("all") else sorted(matching)[:1]:
            try:
                with read(name) as source:
                    member = _saved(source, scratch / "member")
                for child in assertion.children:
                    check(child, member)
            except AssertionError as error:
                raise AssertionError(f"in the member {name}: {error}") from None
    return True


def _saved(file: IO[bytes], target: Path) -> Path:
    with target.open("wb") as output:
        shutil.copyfileobj(file, output)
    return target


def _open(path: Path, stack: ExitStack) -> tuple[list[str], Callable[[str], IO[bytes]]]:
    if zipfile.is_zipfile(path):
        archive = stack.enter_context(zipfile.ZipFile(path))
        return archive.namelist(), archive.open
    if not tarfile.is_tarfile(path):
        raise AssertionError("found a file that is neither a zip nor a tar archive")
    tar = stack.enter_context(tarfile.open(path))  # noqa: SIM115
    members = {member.name: member for member in tar}

    def read(name: str) -> IO[bytes]:
        if (member := BytesIO() if members[name].isdir() else tar.extractfile(members[name])) is None:
            raise AssertionError("it is not a file")
        return member

    return tar.getnames(), read
