"""Taking the answer out of the work folder, so that its links mean on the host what they meant in the container."""

import os
import shutil
from pathlib import Path

from toolkit.checks.checker import confined
from toolkit.model.terms import ANSWER

_MOST_FOLDERS_COPIED = 100


def take_answer(work: Path, target: Path) -> None:
    """A link to something else in /task becomes that thing. One that leads outside stays, for scoring to refuse."""
    answer = confined(work / ANSWER, work)
    if answer is None:
        (work / ANSWER).rename(target)
    elif answer == work or not os.path.isdir(answer):
        target.mkdir()
    else:
        for link, source in _settle_files(answer, work)[:_MOST_FOLDERS_COPIED]:
            if source.is_relative_to(answer):
                link.unlink()
                link.symlink_to(os.path.relpath(source, link.parent))
            elif not answer.is_relative_to(source):
                _settle_files(source, work)
                link.unlink()
                shutil.copytree(source, link, symlinks=True, copy_function=_link_or_copy)
        answer.rename(target)


def _settle_files(root: Path, work: Path) -> list[tuple[Path, Path]]:
    """Replace the links to files under `root`. Returns the links to folders, each with its folder."""
    paths = (Path(parent, name) for parent, folders, files in os.walk(root) for name in (*folders, *files))
    links = [(path, source) for path in paths if path.is_symlink() and (source := confined(path, work))]
    for link, source in links:
        if os.path.isfile(source):
            link.unlink()
            _link_or_copy(source, link)
    return [(link, source) for link, source in links if os.path.isdir(source)]


def _link_or_copy(source: str | Path, target: str | Path) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copyfile(source, target)
