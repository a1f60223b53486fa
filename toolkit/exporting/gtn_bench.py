"""A task in GTN-bench's layout. What that layout has no place for goes along, so that importing it loses nothing."""

import json
import shutil
from pathlib import Path

import yaml

from toolkit.core import progress
from toolkit.core.documents import read_yaml
from toolkit.core.files import copy_tree, new_folder
from toolkit.generating.generate import generate
from toolkit.inputs.upstream import stored_upstream, upstream_files
from toolkit.model.catalogue.catalogue import FILE, load_catalogue
from toolkit.model.records.imported import IMPORTED, LOCK_FOLDER
from toolkit.model.tasks.task import Task
from toolkit.model.terms import WORKFLOW_FOLDER
from toolkit.workspace import Workspace


def export_gtn_bench(workspace: Workspace, task: Task, out: Path) -> Path:
    generate(task, workspace.catalogue, allow_unknown=True)
    with new_folder(out / "tasks" / task.id) as folder:
        copy_tree(task.folder, folder, within=workspace.root)
        (folder / IMPORTED).unlink(missing_ok=True)
        shutil.copyfile(task.dockerfile, folder / "Dockerfile")
        if not task.spec_file.exists():
            (folder / "task.yml").write_text("format: 1\n")
        if task.lock_folder.is_dir():
            copy_tree(task.lock_folder, folder / LOCK_FOLDER, within=workspace.root)
        _bring_catalogue(workspace, task, folder / FILE)
        for role, file in upstream_files(task).items():
            if (folder / WORKFLOW_FOLDER / file.name).exists():
                continue
            if found := stored_upstream(workspace, task, role):
                (folder / WORKFLOW_FOLDER).mkdir(exist_ok=True)
                shutil.copyfile(found, folder / WORKFLOW_FOLDER / file.name)
            else:
                progress.say(f"{file.name} is not on this machine; `toolkit download {task.id}` brings it", task.id)
    return out / "tasks" / task.id


def _bring_catalogue(workspace: Workspace, task: Task, target: Path) -> None:
    """The workspace's entries that the task needs join its own. With none, its file stays as it is."""
    needed = workspace.catalogue.for_task(task).additions_for(task.rubric)
    if needed != load_catalogue(target).additions_for(task.rubric):
        entries = json.loads(json.dumps(read_yaml(target) or {})) if target.exists() else {}
        entries |= {table: (entries.get(table) or {}) | added for table, added in needed.items()}
        target.write_text(yaml.safe_dump(entries | {"format": 1}))
