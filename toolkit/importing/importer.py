"""Importing one item into a workspace."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from toolkit.errors import BadInput
from toolkit.files import copy_tree, new_folder
from toolkit.generate import generate
from toolkit.importing.discover import Item
from toolkit.importing.draft import Draft, Written, write_draft
from toolkit.importing.from_environment import draft_environment
from toolkit.importing.from_task import draft_task
from toolkit.importing.from_workflow import draft_workflow
from toolkit.tasks.request import resolve
from toolkit.workspace import Workspace
from toolkit.wrappers.sources import Sources


@dataclass(frozen=True)
class Imported:
    written: Written
    steps: dict[str, int]  # how many were resolved by each source
    unresolved: list[str]
    notes: list[str]

    def as_json(self) -> dict[str, object]:
        files = {"changed": self.written.changed, "kept": self.written.kept}
        return {
            "new": self.written.is_new,
            "steps": self.steps,
            "unresolved": self.unresolved,
            "notes": self.notes,
        } | files

    def __str__(self) -> str:
        changed = f"updated {', '.join(self.written.changed)}" if self.written.changed else "nothing new"
        sources = ", ".join(f"{count} {source}" for source, count in self.steps.items())
        lines = [f"{'imported' if self.written.is_new else changed} (steps: {sources or 'none'})"]
        lines += [
            f"kept your {name}; delete the task, or import under another --id, to see the new one"
            for name in self.written.kept
        ]
        lines += [f"no package is known for {name}; add it to catalogue.yml" for name in self.unresolved]
        return "\n  ".join(lines + self.notes)


def import_item(workspace: Workspace, item: Item, wrappers: Sources) -> Imported:
    draft, folder = _draft(workspace, item, wrappers), workspace.root / "tasks" / item.id
    if folder.is_symlink():
        raise BadInput(f"{folder} is a link", "give the import another name with --id")
    if twin := next(
        (each for each in workspace.task_ids() if each != item.id and each.lower() == item.id.lower()), None
    ):
        raise BadInput(
            f"the task {twin} differs from {item.id} only in case, which some file systems ignore",
            "give the import another name with --id",
        )
    with workspace.store.lock(str(folder)):
        written = write_draft(draft, folder, may_replace=item.is_named)
        _bring_lock(draft, workspace.root / "lockfiles" / item.id)
    task = workspace.task(item.id)
    unresolved = list(dict.fromkeys(tool.name for tool in resolve(task, workspace.catalogue).unknown))
    generate(task, workspace.catalogue, allow_unknown=True)
    steps = Counter(step.resolved_by or "rubric" for step in task.rubric.expected_steps)
    return Imported(written, dict(steps), unresolved, list(dict.fromkeys(draft.notes)))


def _draft(workspace: Workspace, item: Item, wrappers: Sources) -> Draft:
    if item.kind == "environment":
        return draft_environment(item.path, item.boundary, workspace.catalogue)
    drafter = draft_workflow if item.kind == "workflow" else draft_task
    return drafter(item.path, item.boundary, workspace.catalogue, wrappers)


def _bring_lock(draft: Draft, target: Path) -> None:
    if draft.lock_folder and not target.exists():
        with new_folder(target) as folder:
            copy_tree(draft.lock_folder, folder, within=draft.boundary)
