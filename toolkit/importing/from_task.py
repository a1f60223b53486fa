"""A task from a GTN-bench task folder, be it the benchmark's own or one that the toolkit exported."""

from pathlib import Path

import yaml

from toolkit.core.documents import read_json, typed
from toolkit.core.errors import BadInput
from toolkit.galaxy.wrappers.sources import Sources
from toolkit.importing.discover import ENVIRONMENT_FILES
from toolkit.importing.draft import Draft
from toolkit.importing.from_environment import read_environment
from toolkit.importing.from_workflow import draft_workflow
from toolkit.model.catalogue.catalogue import Catalogue
from toolkit.model.records.imported import IMPORTED, LOCK_FOLDER
from toolkit.model.tasks.rubric import Rubric, load_rubric
from toolkit.model.tasks.spec import load_spec
from toolkit.model.terms import WORKFLOW_FOLDER
from toolkit.model.workflows.files import workflows_in

_GENERATED = (*ENVIRONMENT_FILES, "apt.txt", "Dockerfile")


def draft_task(folder: Path, boundary: Path, catalogue: Catalogue, wrappers: Sources) -> Draft:
    """The folder's own files always win. The workflow supplies those that GTN-bench does not have."""
    own = Draft(boundary)
    own.copy_tree(".", folder)
    own.files = {
        name: path for name, path in own.files.items() if name != IMPORTED and not name.startswith(f"{LOCK_FOLDER}/")
    }
    generated = {name: own.files.pop(name) for name in _GENERATED if name in own.files}
    if "task.yml" in own.files:  # the toolkit wrote it, so nothing is missing
        load_rubric(folder / "rubric.json")
        own.source = f"the task `{load_spec(folder / 'task.yml').title or folder.name}`"
        own.lock_folder = folder / LOCK_FOLDER if (folder / LOCK_FOLDER).is_dir() else None
        return own
    workflows = workflows_in(folder / WORKFLOW_FOLDER)
    draft = draft_workflow(workflows[0], boundary, catalogue, wrappers) if workflows else Draft(boundary)
    try:
        rubric = load_rubric(folder / "rubric.json")
    except BadInput as error:
        if not workflows:
            raise
        read_json(folder / "rubric.json")  # one that is not even JSON is an error
        own.files["original/rubric.json"] = own.files.pop("rubric.json")
        own.notes.append(f"the rubric was made anew from the workflow, and kept in original/: {error.headline}")
        rubric = None
    made = draft.files.get("task.yml")
    spec = yaml.safe_load(made) if isinstance(made, bytes) else {"format": 1, "title": folder.name}
    environment = next((path for name in ENVIRONMENT_FILES if isinstance(path := generated.get(name), Path)), None)
    try:
        if environment and (packages := _beyond_the_rubric(environment, rubric, catalogue, own.notes)):
            spec["packages"] = packages
    except BadInput as error:
        own.notes.append(f"its packages were not taken over; add those that you need to task.yml: {error.headline}")
    draft.source = draft.source or f"the task `{folder.name}`"
    if "prompt_open.md" in own.files:
        draft.notes = [note for note in draft.notes if "prompt_open.md" not in note]
    draft.put("task.yml", typed(spec) | {"benchmark": "gtn"})
    draft.files |= own.files | {f"original/{name}": path for name, path in generated.items()}
    draft.notes += own.notes
    return draft


def _beyond_the_rubric(
    environment: Path, rubric: Rubric | None, catalogue: Catalogue, notes: list[str]
) -> dict[str, list[str]]:
    listed = read_environment(environment, catalogue)
    notes += listed.notes
    if rubric is None:
        return listed.packages
    references = (tool for step in rubric.expected_steps for tool in step.tools)
    named = {match.name for tool in references for match in catalogue.find(tool.name) or ()}
    packages = listed.packages
    for tool in listed.tools:
        entry = catalogue.tools[tool["name"]]
        if tool["name"] not in named and entry.conda:
            pin = f"={tool['version']}" if "version" in tool else ""
            packages.setdefault("conda", []).append(entry.conda.removeprefix("conda-forge::") + pin)
    return packages
