"""What both exports have: the pinned image, the agent's container, and the reference as a script."""

import json
import stat
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from toolkit.building.build import ensure_image
from toolkit.core.errors import BadInput, Place
from toolkit.core.validation import load_record
from toolkit.harnesses.oracle import oracle_of
from toolkit.host.registry.client import Registry
from toolkit.inputs.staging import copy_inputs
from toolkit.model.locks.lock import Locked
from toolkit.model.records.image import current_record
from toolkit.model.records.image_names import repository_name
from toolkit.model.records.publication import PUBLISHED, Publication
from toolkit.model.tasks.databases import with_databases
from toolkit.model.tasks.spec import Resources
from toolkit.model.tasks.task import Task
from toolkit.model.terms import ANSWER, INPUTS, WORK, Prompt
from toolkit.references.runnable import Runnable, runnable_case
from toolkit.sandbox.compose import sandbox_document
from toolkit.sandbox.description import Description, describe
from toolkit.workspace import Workspace

TEMPLATES = Path(__file__).with_name("templates")
# As after `run`, a link to a file in /task or /inputs becomes that file. This runs as the agent, in its container.
RESOLVE_LINKS = (
    f'find -H {WORK}/{ANSWER} -type l -exec sh -c \'for link; do file=$(realpath -e "$link") && '
    f'[ -f "$file" ] && case $file in {WORK}/*) rm "$link" && ln "$file" "$link";; '
    f'{INPUTS}/*) rm "$link" && cp "$file" "$link";; esac; done; true\' sh {{}} +'
)


@dataclass(frozen=True)
class ExportOptions:
    case: str | None = None
    prompt: Prompt = "open"
    registry: str | None = None


@dataclass(frozen=True)
class Export:
    task: Task
    runnable: Runnable
    prompt_kind: str
    prompt: str
    reference: str
    sandbox: Description
    digest: str

    @property
    def image(self) -> str:
        return self.sandbox.image

    @property
    def limits(self) -> Resources:
        return self.runnable.case.resources

    @property
    def is_local(self) -> bool:
        return "@" not in self.image

    @property
    def facts(self) -> dict[str, str]:
        names = {"task": self.task.id, "case": self.runnable.case.name, "prompt": self.prompt_kind}
        return names | {"image": self.image, "digest": self.digest}


def refuse_inside(task: Task, out: Path) -> None:
    if out.resolve().is_relative_to(task.folder.resolve()):
        raise BadInput(
            "is inside the task's folder, which the export copies", subject=Place(out), remedy="name a folder elsewhere"
        )


def prepare(workspace: Workspace, locked: Locked, options: ExportOptions) -> Export:
    task = locked.task
    prompt = task.prompt(options.prompt)
    if not prompt.strip():
        file = Place(task.prompt_file(options.prompt))
        raise BadInput("is empty", subject=file, remedy="write it: it becomes the agent's instruction")
    published = _published(locked, options.registry) if options.registry is not None else None
    runnable = runnable_case(workspace, locked, options.case)
    oracle = oracle_of(workspace.store, locked, runnable.case)
    image, digest = published or _local(workspace, locked)
    sandbox = describe(task, runnable.case, image, workspace)
    return Export(task, runnable, options.prompt, with_databases(prompt, task.spec.databases), oracle, sandbox, digest)


def _local(workspace: Workspace, locked: Locked) -> tuple[str, str]:
    """By the engine's id of the image, which no tag can redirect."""
    image = ensure_image(workspace, locked)
    return image.id, image.record.digest


def _published(locked: Locked, name: str) -> tuple[str, str]:
    task, registry = locked.task, Registry(name)
    remedy = f"run `toolkit publish {task.id} --registry {registry}`, or leave out --registry"
    publication = load_record(Publication, task.lock_folder / PUBLISHED, remedy)
    if publication is None:
        raise BadInput(f"{task.id} has not been published: it has no {PUBLISHED}", remedy=remedy)
    record = current_record(task, locked.lock)
    if record is None or record.digest != publication.digest:
        raise BadInput(f"the published image of {task.id} is not that of its present lock", remedy=remedy)
    return f"{registry}/{repository_name(task.id)}@{publication.manifest}", record.digest


def write_sandbox(export: Export, folder: Path, service: str, uploads: Sequence[str] = ()) -> dict[str, Any]:
    """Fill `folder` with all that the agent sees. Returns the document for a Compose file in that folder."""
    folder.mkdir()
    copy_inputs(export.runnable.case, export.runnable.path_of, folder / "inputs")
    (folder / "inputs/prompt.md").write_text(export.prompt, encoding="utf-8")
    return sandbox_document(export.sandbox, service, folder, uploads)


def write_compose(path: Path, document: dict[str, Any]) -> None:
    path.write_text(yaml.safe_dump(document, sort_keys=False))


def write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, indent=2) + "\n")


def open_to_all(root: Path) -> None:
    """The containers' users are not the caller, whose umask may hide files from them."""
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():  # a database may hold links, and programs
            path.chmod(0o755 if path.stat().st_mode & stat.S_IXUSR or path.suffix == ".sh" else 0o644)
