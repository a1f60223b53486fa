"""A task in GTN-bench's layout. What that layout has no place for goes along, so that importing it loses nothing."""

import shutil
from pathlib import Path

import yaml

from toolkit import progress
from toolkit.files import copy_tree, new_folder
from toolkit.generate import generate
from toolkit.importing.draft import RECORD
from toolkit.importing.from_task import LOCK_FOLDER
from toolkit.importing.tests import WORKFLOW_FOLDER
from toolkit.tasks.task import Task
from toolkit.verifying.upstream import stored_upstream, upstream_files
from toolkit.workspace import Workspace


def export_gtn_bench(workspace: Workspace, task: Task, out: Path) -> Path:
    generate(task, workspace.catalogue, allow_unknown=True)
    with new_folder(out / "tasks" / task.id) as folder:
        copy_tree(task.folder, folder, within=workspace.root)
        (folder / RECORD).unlink(missing_ok=True)
        shutil.copyfile(task.dockerfile, folder / "Dockerfile")
        if not task.spec_file.exists():
            (folder / "task.yml").write_text("format: 1\n")
        if task.lock_folder.is_dir():
            copy_tree(task.lock_folder, folder / LOCK_FOLDER, within=workspace.root)
        if additions := workspace.catalogue.for_task(task.folder).additions_for(task.rubric):
            (folder / "catalogue.yml").write_text(yaml.safe_dump({"format": 1} | additions))
        for role, file in upstream_files(task).items():
            if found := stored_upstream(workspace, task, role):
                (folder / WORKFLOW_FOLDER).mkdir(exist_ok=True)
                shutil.copyfile(found, folder / WORKFLOW_FOLDER / Path(file.name).name)
            else:
                progress.say(f"{task.id}: {file.name} is not on this machine; `toolkit download {task.id}` brings it")
    return out / "tasks" / task.id
