"""The files beside reference.sh that it may use. Nothing that tells a case's answers is among them."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from toolkit.core.documents import read_text
from toolkit.core.errors import BadInput, Place
from toolkit.core.files import hash_bytes, hash_file, hash_json
from toolkit.model.cases.load import load_cases
from toolkit.model.tasks.task import Task
from toolkit.model.terms import DATA

MOST_BYTES = 64 << 20  # an export's oracle carries them in one script
# What the toolkit reads or writes in a task's folder, with an editor's copies of it, and what is for people.
_OWN = re.compile(
    r"(?i)(reference\.sh|(task|cases|catalogue|environment(\..+)?)\.yml|rubric\.json|apt\.txt"
    r"|prompt_\w+\.md|readme)(\..*)?|workflow|original|solutions|shortcuts|test[-_]data"
)
_JOB = "job.sh"  # the toolkit's, for a reference that names it
# Stands for job.sh in receipts, so that mending it makes none stale. Change it if `job` gives another answer.
_JOB_EDITION = "f742b6953ec9ab679f4d25ec61fb0dc362475bd3c778b09c3996930c7b8bbcb1"
_LITTER = re.compile(r"[.#].*|.*~|__pycache__", re.DOTALL)
_SCRIPT_NAME = re.compile(r"\$\{?0")
_FOLDER_OF = re.compile(r"\b(dirname|realpath|readlink)\b|%/\*")


def is_reserved(name: str) -> bool:
    """Whether a file or folder of this name, at the top of a task's folder, can be no helper file."""
    return bool(_OWN.fullmatch(name))


def looks_beside_itself(script: str) -> bool:
    """`$0` alone tells nothing, since awk has one too."""
    return "BASH_SOURCE" in script or bool(_SCRIPT_NAME.search(script) and _FOLDER_OF.search(script))


def helper_files(task: Task) -> dict[str, Path]:
    """By their paths from the reference. One that never looks for its own folder has none."""
    if not (task.reference_file.is_file() and looks_beside_itself(script := read_text(task.reference_file))):
        return {}
    root = task.root.resolve()
    withheld = {_real(path) for path in _withheld(task)}

    def walk(folder: Path, above: tuple[Path, ...]) -> Iterator[Path]:
        for path in sorted(folder.iterdir()):
            real = _real(path)
            is_inside = real.is_relative_to(above[0]) or (real.is_relative_to(root) and not _is_hidden(real, root))
            if _LITTER.fullmatch(path.name) or not is_inside or not withheld.isdisjoint((real, *real.parents)):
                continue
            if real.is_file():
                yield path
            elif real.is_dir() and not any(each.is_relative_to(real) for each in above):
                yield from walk(path, (*above, real))

    own = {path.relative_to(task.folder).as_posix(): path for path in walk(task.folder, (_real(task.folder),))}
    return {_JOB: DATA / _JOB, **own} if re.search(rf'[)}}]"?/{re.escape(_JOB)}\b', script) else own


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _is_hidden(path: Path, root: Path) -> bool:
    return any(part.startswith(".") for part in path.relative_to(root).parts)


def _withheld(task: Task) -> Iterator[Path]:
    yield from (path for path in task.folder.iterdir() if is_reserved(path.name))
    yield from (task.root / "lockfiles", task.root / "runs")
    yield from (task.folder / each.path for each in task.spec.databases.values() if each.path)
    for case in load_cases(task):
        yield case.job_file
        yield from (file.path for file in case.files if file.path)


def content_of(path: Path) -> bytes:
    """A script loses the BOM and CRLF that bash and the kernel cannot read."""
    if _is_script(path):
        with suppress(BadInput):  # it is not text throughout
            return read_text(path).encode()
    return path.read_bytes()


def _is_script(path: Path) -> bool:
    with path.open("rb") as file:
        return path.suffix in (".sh", ".bash") or file.read(5).removeprefix(b"\xef\xbb\xbf").startswith(b"#!")


def reference_checksum(task: Task) -> str:
    """Of reference.sh and its helper files."""
    own = hash_bytes(read_text(task.reference_file).encode() if task.reference_file.exists() else b"")
    helpers = {name: _checksum(path) for name, path in helper_files(task).items()}
    return hash_json([own, helpers]) if helpers else own


def _checksum(path: Path) -> str:
    if path == DATA / _JOB:
        return _JOB_EDITION
    return hash_bytes(content_of(path)) if _is_script(path) else hash_file(path)


def reference_files(task: Task) -> dict[str, bytes]:
    """reference.sh and its helper files, as a container gets them."""
    helpers = helper_files(task)
    sizes = {name: path.stat().st_size for name, path in helpers.items()}
    if sum(sizes.values()) > MOST_BYTES:
        raise BadInput(
            f"the files beside it are over {MOST_BYTES >> 20} MiB; the largest is {max(sizes, key=sizes.__getitem__)}",
            place=Place(task.reference_file),
            remedy="make data an input of a case, or declare it under `databases` in task.yml",
        )
    script = read_text(task.reference_file).encode()
    return {task.reference_file.name: script} | {name: content_of(path) for name, path in helpers.items()}


def write_reference(task: Task, folder: Path) -> Path:
    """Each file may be run: a checkout or an import can lose a mode, so no receipt rests on one."""
    for name, content in reference_files(task).items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        path.chmod(0o755)
    return folder
