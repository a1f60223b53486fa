"""An answer that left its sandbox as a tar archive. The agent may have made every byte of it."""

import stat
import tarfile
from pathlib import Path

from toolkit.core.errors import is_out_of_space
from toolkit.core.unpacking import Member, Refusal, unpack
from toolkit.scoring.answers import MOST_FILES
from toolkit.scoring.metric import MalformedAnswer

MOST_BYTES = 32 << 30


def unpack_answer(archive: Path, answer: Path) -> None:
    """Scoring then judges where its links lead."""
    answer.mkdir()
    try:
        with tarfile.open(archive, "r:") as tar:
            unpack((_member(tar, each) for each in tar), answer, most_bytes=MOST_BYTES, most_files=MOST_FILES)
    except Refusal as error:
        raise MalformedAnswer(f"refused: the answer cannot be unpacked: {error}") from None
    except (tarfile.TarError, OSError, ValueError) as error:
        if is_out_of_space(error):
            raise
        raise MalformedAnswer(f"the answer could not be taken out of the sandbox: {error}") from None


def _member(tar: tarfile.TarFile, entry: tarfile.TarInfo) -> Member:
    """Its holes are kept, and its mode and owner are not."""
    if entry.isreg():
        return Member(entry.name, stat.S_IFREG | 0o644, entry.size, lambda path: tar.makefile(entry, str(path)))
    kinds = {tarfile.DIRTYPE: stat.S_IFDIR, tarfile.SYMTYPE: stat.S_IFLNK}
    return Member(entry.name, kinds.get(entry.type, stat.S_IFIFO), link=entry.linkname)
