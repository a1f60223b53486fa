"""A task from a Galaxy workflow and its tests."""

from pathlib import Path
from typing import Any

from toolkit.galaxy.wrappers.sources import Sources
from toolkit.importing.draft import Draft
from toolkit.importing.prompts import draft_prompts, neutral_text
from toolkit.importing.rubric import WEIGHTS, make_artifacts, make_metadata, make_steps, resolve_step
from toolkit.importing.tests import add_tests
from toolkit.model.catalogue.catalogue import Catalogue
from toolkit.model.catalogue.mentions import ToolNames
from toolkit.model.terms import WORKFLOW_FOLDER
from toolkit.model.workflows.files import stray_tests, tests_of
from toolkit.model.workflows.read import read_workflow


def draft_workflow(path: Path, boundary: Path, catalogue: Catalogue, wrappers: Sources) -> Draft:
    workflow, draft = read_workflow(path), Draft(boundary)
    draft.files[f"{WORKFLOW_FOLDER}/{path.name}"] = path
    for part in workflow.imported_files:
        draft.copy(f"{WORKFLOW_FOLDER}/{part.relative_to(path.parent.resolve())}", part)
    tests = tests_of(path)
    cases = add_tests(draft, tests) if tests else []
    for stray in stray_tests(path.parent):
        draft.copy(f"{WORKFLOW_FOLDER}/{stray.name}", stray)
    if not tests:
        draft.notes.append("the workflow has no tests that Planemo would find, so the task cannot pass Level 1")

    resolutions = {step.id: resolve_step(step, catalogue, wrappers) for step in workflow.steps}
    if new := catalogue.lacking(resolutions.values()):
        draft.put("catalogue.yml", {"format": 1, "tools": new})
        catalogue = catalogue.with_tools(new)
    steps = make_steps(workflow, resolutions, catalogue)
    tools = [tool["name"] for step in steps for tool in step["primary_tools"]]
    names = ToolNames([*tools, *(name for step in steps for name in step["alternatives"])], catalogue)
    benchmark, domain = _provenance(path)
    rubric: dict[str, Any] = {
        "format": 1,
        "expected_steps": steps,
        "expected_artifacts": list(make_artifacts(workflow, cases, names)),
        "metadata": make_metadata(workflow, steps, domain),
        "scoring_weights": WEIGHTS,
    }
    draft.put("rubric.json", rubric)
    inputs = [
        f"{each.label or 'the input'} ({'' if each.required else 'optional '}{each.kind})" for each in workflow.inputs
    ]
    for name, text in draft_prompts(workflow.name, workflow.doc, inputs, rubric, names).items():
        draft.put(name, text)
    if not neutral_text(workflow.doc, names):
        draft.notes.append("the workflow gives no description without tool names: state the goal in prompt_open.md")
    draft.source = f"the workflow `{workflow.name}` in {path.name}"
    origin = f"the Galaxy workflow {path.name}" + (f", by {', '.join(workflow.creators)}" if workflow.creators else "")
    spec = {"format": 1, "title": workflow.name, "benchmark": benchmark, "origin": origin, "licence": workflow.licence}
    draft.put("task.yml", {key: value for key, value in spec.items() if value})
    return draft


def _provenance(path: Path) -> tuple[str | None, str]:
    """The benchmark and the domain, where the folders around the workflow are the GTN's or IWC's."""
    folders = path.parent.parts
    if folders[-5:-4] == ("topics",) and folders[-3] == "tutorials":
        return "gtn", folders[-4]
    if (path.parent / ".dockstore.yml").exists() and "workflows" in folders[:-1]:
        return "iwc", folders[len(folders) - folders[::-1].index("workflows")]
    return None, "unknown"
