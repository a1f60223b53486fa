"""The files in final_answer, and their checksums."""

import os
from pathlib import Path

from toolkit.checks.checker import confined
from toolkit.core.files import hash_file
from toolkit.core.names import printable
from toolkit.model.terms import ANSWER


def has_links(answer: Path) -> bool:
    return answer.is_symlink() or any(path.is_symlink() for path in answer.rglob("*"))


def behind_links(work: Path) -> dict[str, str]:
    """The checksums of the outputs that are links, or lie in a folder that is one."""
    answer, found = work / ANSWER, {}
    for link in [answer] if answer.is_symlink() else filter(Path.is_symlink, answer.rglob("*")):
        name, target = Path(printable(str(link.relative_to(answer)))), confined(link, work)
        if target and os.path.isfile(target):
            found[str(name)] = hash_file(target)
        elif target and os.path.isdir(target):
            found |= {str(name / inner): checksum for inner, checksum in checksums(target).items()}
    return found


def checksums(answer: Path) -> dict[str, str]:
    files = (
        () if answer.is_symlink() else (path for path in answer.rglob("*") if not path.is_symlink() and path.is_file())
    )
    return {printable(str(path.relative_to(answer))): hash_file(path) for path in sorted(files)}
