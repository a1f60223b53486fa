"""Outputs that are links to the case's inputs, as a step with nothing to do leaves them."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from toolkit.core.links import MountedFolder
from toolkit.inputs.staging import Staged
from toolkit.model.terms import ANSWER, INPUTS, WORK

_MOST_FOLDERS = 100


def copy_linked_inputs(work: Path, staged: Staged) -> None:
    """Each link of the answer to a file or folder of /inputs becomes a copy. No input is copied twice."""
    inputs, copies, folders = MountedFolder(staged.folder, INPUTS), dict[Path, str | Path](), 0

    def copy(source: str | Path, target: str | Path) -> None:
        path = Path(source)
        if path in copies:
            os.link(copies[path], target)
        else:  # never a hard link, through which a change to the answer would reach the input
            shutil.copyfile(staged.contents.get(f"{INPUTS}/{path.relative_to(staged.folder)}", path), target)
            copies[path] = target

    for link, inside in list(_links_out(work)):
        source = inputs.on_host(inside)
        if source and os.path.isfile(source):
            link.unlink()
            copy(source, link)
        elif source and os.path.isdir(source) and (folders := folders + 1) <= _MOST_FOLDERS:
            link.unlink()
            shutil.copytree(source, link, copy_function=copy)


def _links_out(work: Path) -> Iterator[tuple[Path, PurePosixPath]]:
    """The links that lead out of /task, from the answer or from what it links to, each with where it leads."""
    task, pending, seen = MountedFolder(work, WORK), [work / ANSWER], {work}
    while pending:
        if (path := pending.pop()) in seen:
            continue
        seen.add(path)
        if os.path.islink(path):
            inside = task.follow(PurePosixPath(WORK, path.relative_to(work)))
            if inside and (host := task.on_host(inside)):
                pending.append(host)
            elif inside:
                yield path, inside
        elif os.path.isdir(path):
            pending += path.iterdir()
