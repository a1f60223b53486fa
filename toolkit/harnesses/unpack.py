"""An answer that left its sandbox as a tar archive. The agent may have made every byte of it."""

import errno
import os
import tarfile
from pathlib import Path, PurePosixPath

from toolkit.scoring.answers import MOST_FILES
from toolkit.scoring.metric import MalformedAnswer
from toolkit.verifying.checks import printable

MOST_BYTES = 32 << 30
_DEEPEST = 200  # Python removes a tree by recursion


def unpack_answer(archive: Path, answer: Path) -> None:
    """Links are made last, so nothing is written through one. Scoring then judges where they lead."""
    answer.mkdir()
    links, size = [], 0
    try:
        with tarfile.open(archive, "r:") as tar:
            for count, member in enumerate(tar):
                name, size = PurePosixPath(member.name), size + member.size
                if count > MOST_FILES or size > MOST_BYTES:
                    raise MalformedAnswer(f"refused: the answer is over {MOST_FILES:,} files or {MOST_BYTES >> 30} GiB")
                if len(name.parts) > _DEEPEST:
                    raise MalformedAnswer("refused: the answer is nested too deeply")
                if name.is_absolute() or ".." in name.parts:
                    raise MalformedAnswer(f"refused: {printable(member.name)} lies outside the answer")
                if member.isdir():
                    (answer / name).mkdir(exist_ok=True)
                elif member.isreg():
                    tar.makefile(member, str(answer / name))  # it keeps holes, and takes no mode or owner
                elif member.issym():
                    links.append((answer / name, member.linkname))
                else:
                    raise MalformedAnswer(f"refused: {printable(str(name))} is a pipe, a socket or a device")
        for link, target in links:
            if Path(os.path.realpath(link.parent)) != answer.resolve() / link.parent.relative_to(answer):
                raise MalformedAnswer(f"refused: {printable(link.name)} lies behind a link")
            link.symlink_to(target)
    except (tarfile.TarError, OSError, ValueError) as error:
        if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
            raise
        raise MalformedAnswer(f"the answer could not be taken out of the sandbox: {error}") from None
