"""Whether a task's workflow, tests, cases, rubric and prompts speak of the same things."""

import json
from collections.abc import Iterator
from pathlib import Path

from toolkit.cases.model import Case, Collection, File, Parameter
from toolkit.cases.outputs import OutputReader
from toolkit.cases.planemo import claims, claims_of
from toolkit.documents import Mapping, parse_json, read_text
from toolkit.errors import did_you_mean
from toolkit.findings import Finding
from toolkit.tasks.catalogue import Catalogue
from toolkit.tasks.galaxy_tools import ToolId
from toolkit.tasks.mentions import ToolNames
from toolkit.tasks.task import Task
from toolkit.workflows.model import Workflow

DISAGREE = "rubric-disagrees"
_GIVEN = {File: "file", Collection: "collection", Parameter: "parameter"}


def line_with(path: Path, text: str) -> int | None:
    """JSON keeps no lines, so a value is found again in the text."""
    content = read_text(path)
    forms = (json.dumps(text, ensure_ascii=False), json.dumps(text), text)
    place = next((found for form in forms if (found := content.find(form)) >= 0), None)
    return None if place is None else content.count("\n", 0, place) + 1


def _choices(word: str, known: list[str]) -> str:
    listed = ", ".join(f"`{each}`" for each in known[:12]) + (", ..." if known[12:] else "")
    return did_you_mean(word, known) or f": it has {listed or 'none'}"


def case_against_workflow(task: Task, case: Case, workflow: Workflow) -> Iterator[Finding]:
    labels, given = [each.label or each.number for each in workflow.inputs], set()
    for label, item in case.job.items():
        known, line = workflow.input(label), case.job_lines.get(label)
        if known is None:
            if label not in task.spec.beyond_workflow:
                message = f"the workflow has no input `{label}`{_choices(label, labels)}"
                yield Finding("unknown-input", message, case.job_file, line)
            continue
        given.add(known)
        kind = (
            "file" if isinstance(item, Collection) and item.kind in ("composite", "directory") else _GIVEN[type(item)]
        )
        # Galaxy maps a step over a collection that is given for a file, and takes null for any optional input.
        is_fine = kind == known.kind or (kind, known.kind) == ("collection", "file") or item == Parameter(None)
        if not is_fine and not (isinstance(item, Parameter) and isinstance(item.value, list)):
            message = f"the input `{label}` takes a {known.kind}, and is given a {kind}"
            yield Finding("wrong-input-kind", message, case.job_file, line)
    for each in workflow.inputs:
        if each.required and each not in given and (each.label or not task.spec.beyond_workflow):
            message = f"the job gives nothing for the workflow's input `{each.label or each.number}`: add it"
            yield Finding(
                "missing-input", message, case.file, case.line, "warning" if each.kind == "parameter" else "error"
            )
    outputs = [output.label for output in workflow.outputs]
    for label, test in case.outputs:
        if label not in outputs and label not in task.spec.beyond_workflow:
            message = f"the workflow has no output `{label}`{_choices(label, outputs)}"
            yield Finding("unknown-output", message, case.file, test.line)


def case_against_rubric(task: Task, case: Case) -> Iterator[Finding]:
    labels = [artifact.label for artifact in task.rubric.expected_artifacts]
    for label, test in case.outputs:
        if task.rubric.artifact(label) is None:
            message = f"the rubric has no artifact `{label}`{did_you_mean(label, labels)}: add it, with its file's name"
            yield Finding(DISAGREE, message, case.file, test.line)


def case_against_upstream(case: Case, upstream: list[Case]) -> Iterator[Finding]:
    """A case that claims to be upstream's must make all the checks of one upstream test."""
    if case.data == "upstream" and upstream:
        lacking = min((claims_of(test) - claims_of(case) for test in upstream), key=len)
        for claim in sorted(lacking)[:5]:
            message = f"this upstream case lacks the check {claim}: add it, or mark the case `data: substitute`"
            yield Finding("not-upstream", message, case.file, case.line)


def rubric_against_cases(task: Task, cases: list[Case]) -> Iterator[Finding]:
    tested = {label for case in cases for label, _ in case.outputs}
    checked = set().union(*map(claims_of, cases))
    for artifact in task.rubric.expected_artifacts:
        if artifact.label not in tested and cases:
            message = f"no case tests the artifact `{artifact.label}`: add a test, or take it out"
            yield Finding(
                "untested-artifact", message, task.rubric_file, line_with(task.rubric_file, artifact.label), "warning"
            )
            continue
        for claim in sorted(set(_stated(task, artifact.label, artifact.assertions)) - checked)[:3]:
            message = f"the rubric states a check that no case makes, {claim}: change the one that is wrong"
            yield Finding(DISAGREE, message, task.rubric_file, line_with(task.rubric_file, artifact.label))


def _stated(task: Task, label: str, assertions: object) -> Iterator[str]:
    """The checks that an artifact states in Planemo's terms: tests of the output, or bare assertions."""
    if not assertions:
        return
    written = parse_json(json.dumps(assertions), task.rubric_file)
    for entry in written if isinstance(written, list) else [written]:
        if isinstance(entry, Mapping):
            test, outputs = Mapping(), Mapping()
            for pair in entry.pairs if "case" in entry else ():
                if pair.key != "case":
                    test.add(*pair)
            if "case" not in entry:
                test.add("asserts", [entry])
            outputs.add(label, test)
            # What cannot be read is in some other tool's terms, and is left alone.
            for _, parsed in OutputReader(task.rubric_file, task.folder, []).outputs(outputs):
                yield from claims(label, parsed)


def rubric_against_workflow(task: Task, workflow: Workflow) -> Iterator[Finding]:
    """Only a rubric that names Galaxy tools can be held to the workflow's."""
    in_rubric = {str(ToolId.parse(step.galaxy_tool)) for step in task.rubric.expected_steps if step.galaxy_tool}
    in_workflow = {str(ToolId.parse(step.tool_id)) for step in workflow.steps}
    for tool in sorted(in_workflow - in_rubric) if in_rubric else ():
        message = f"the workflow runs {tool}, and no step of the rubric does: add one, or import the workflow again"
        yield Finding(DISAGREE, message, workflow.path, line_with(workflow.path, tool))


def prompts_against_rubric(task: Task, catalogue: Catalogue) -> Iterator[Finding]:
    catalogue = catalogue.for_task(task.folder)
    references = {
        tool.name for step in task.rubric.expected_steps for tool in (*step.primary_tools, *step.alternatives)
    }
    names = ToolNames((match.name for name in references for match in (catalogue.find(name) or ())[:1]), catalogue)
    for path in (task.folder / "prompt_open.md", task.folder / "prompt_guided.md"):
        if not path.is_file():
            yield Finding("missing-prompt", "there is no such prompt: write it", path, None, "warning")
            continue
        text = read_text(path)
        for line, name in names.by_line(text) if path.name == "prompt_open.md" else ():
            message = f"the open prompt names the tool {name}, which gives the method away: describe the goal instead"
            yield Finding("prompt-names-tool", message, path, line, "warning")
        if unlisted := [artifact.file for artifact in task.rubric.expected_artifacts if artifact.file not in text]:
            message = (
                f"the prompt does not name {', '.join(unlisted[:5])}, so an agent cannot know to write it: list it"
            )
            yield Finding("prompt-lacks-output", message, path, None, "warning")
