"""What the toolkit asks of Galaxy's database. The public API needs many requests for each of these, or cannot tell."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from galaxy import model
from galaxy.tools.parameters import visit_input_values
from sqlalchemy import select

_ENDED = ("ok", "skipped")
_FAILED = ("error", "failed", "deleted", "deleting")


def _with_inner(invocation: Any) -> Iterator[Any]:
    yield invocation
    for link in invocation.subworkflow_invocations:
        yield from _with_inner(link.subworkflow_invocation)


def place_of(session: Any, job_id: int) -> dict[str, Any]:
    """The uuid of a job's step, and the identifiers of the element that it makes. Galaxy's own jobs have neither."""
    job = session.get(model.Job, job_id)
    step = job.workflow_invocation_step
    element: list[str] = []
    if mapped := job.implicit_collection_jobs_association:
        steps = select(model.WorkflowInvocationStep).filter_by(implicit_collection_jobs=mapped.implicit_collection_jobs)
        step = session.scalars(steps).first()
        outputs = step.output_dataset_collections if step else ()
        element = next(filter(None, (_element_of(job, output) for output in outputs)), [])
    return {
        "step": str(step.workflow_step.uuid) if step else None,
        "element": element or ([str(mapped.order_index)] if mapped else []),
    }


def _element_of(job: Any, output: Any) -> list[str] | None:
    made = {each.dataset for each in job.output_datasets}
    made |= {each.dataset_collection for each in job.output_dataset_collections}

    def search(collection: Any) -> list[str] | None:
        for element in collection.elements:
            if element.element_object in made:
                return [element.element_identifier]
            if element.child_collection and (inner := search(element.child_collection)):
                return [element.element_identifier, *inner]
        return None

    return search(output.dataset_collection.collection)


def state_of(session: Any, history: int, invocation: int | None) -> dict[str, Any]:
    """An invocation is `scheduled` once its jobs exist, whatever becomes of them. So every job is looked at."""
    invocations = list(_with_inner(session.get(model.WorkflowInvocation, invocation))) if invocation else []
    is_scheduled = all(each.state in ("scheduled", "completed") for each in invocations)
    jobs = session.execute(select(model.Job.id, model.Job.state).filter_by(history_id=history).order_by("id")).all()
    failed = next((job for job, state in jobs if state in _FAILED), None)
    stopped = [each for each in invocations if each.state in ("failed", "cancelled")]
    if failed is None and all(state in (*_ENDED, "paused") for _, state in jobs):
        failed = next((job for job, state in jobs if state == "paused"), None)
    return {
        "is_done": is_scheduled and all(state in _ENDED for _, state in jobs),
        "failed_job": failed and _failure(session, session.get(model.Job, failed)),
        "stopped": [_reason(session, message) for each in stopped for message in each.messages or [None]],
    }


def _failure(session: Any, job: Any) -> dict[str, Any]:
    notes = [job.info, *(each.get("desc") if isinstance(each, dict) else each for each in job.job_messages or ())]
    # The exception that the last one was raised from says what is wrong with a template.
    notes += (job.traceback or "").split("\n\nThe above exception")[0].strip().splitlines()[-1:]
    return place_of(session, job.id) | {
        "id": job.id,
        "tool_name": job.tool_id.split("/")[-2] if "/repos/" in job.tool_id else job.tool_id,
        "stderr": job.tool_stderr or "",
        "notes": list(dict.fromkeys(filter(None, notes))),
    }


def _reason(session: Any, message: Any) -> dict[str, Any]:
    step = session.get(model.WorkflowStep, message.workflow_step_id) if message and message.workflow_step_id else None
    parts = (message.reason, message.details, message.output_name) if message else ("no reason was given",)
    return {
        "step": step and str(step.uuid),
        "text": ": ".join(str(part).replace("_", " ", 3) for part in parts if part),
    }


def outputs_of(session: Any, invocation_id: int) -> dict[str, Any]:
    """By label: a `file`, a `value`, or `elements`, which are more of these by identifier."""

    def described(item: Any) -> dict[str, Any]:
        if isinstance(item, model.DatasetCollection):
            return {"elements": {each.element_identifier: described(each.element_object) for each in item.elements}}
        return {"file": item.get_file_name()}

    run = session.get(model.WorkflowInvocation, invocation_id)
    found = {each.workflow_output.label: {"value": each.value} for each in run.output_values}
    found |= {each.workflow_output.label: described(each.dataset) for each in run.output_datasets}
    collections = run.output_dataset_collections
    found |= {each.workflow_output.label: described(each.dataset_collection.collection) for each in collections}
    return {label: output for label, output in found.items() if label}


def origin_of(session: Any, path: str) -> dict[str, Any]:
    """For a file of the object store: its name and the jobs that may have made it, or the dataset that it indexes."""
    named = re.search(r"/(dataset|metadata)_([0-9a-f-]{36})", path)
    if named and named[1] == "metadata":
        file = session.scalars(select(model.MetadataFile).filter_by(uuid=named[2])).one()
        return {"name": file.name, "indexes": file.dataset.get_file_name()}
    dataset = session.scalars(select(model.Dataset).filter_by(uuid=named[2])).first() if named else None
    if dataset is None:
        return {"jobs": [], "name": None}
    # Galaxy sets `job_id` only on the outputs that a tool declares.
    makers = (link.job_id for each in dataset.history_associations for link in each.creating_job_associations)
    return {"jobs": [dataset.job_id, *sorted(makers)], "name": dataset.created_from_basename}


def corrections_in(workflow: Any, injector: Any) -> Iterator[tuple[str, dict[str, list[str]]]]:
    """By step: what Galaxy would correct, what needs a data table, and the connections that it ignores."""
    injector.inject_all(workflow, allow_tool_state_corrections=True)
    for step in workflow.steps:
        if step.subworkflow:
            yield from corrections_in(step.subworkflow, injector)
        elif step.type == "tool":
            injector.compute_runtime_state(step)
            parameters, found = _parameters(step.module), defaultdict(list)
            for name, text in (step.upgrade_messages or {}).items():
                if _needs_a_table(parameters.get(name)):
                    found["from_tables"].append(f"{name}: {str(text).partition(' Using default')[0]}")
                elif "RuntimeValue" not in str(text):  # an optional file that is left out
                    found["corrected"].append(f"{name}: {text}")
            # A connection may also feed the step's condition, or only order the steps.
            others = f"{step.when_expression or ''} {model.WorkflowStepConnection.NON_DATA_CONNECTION}"
            connected = {each.input_name for each in step.input_connections}
            found["unused"] = sorted(name for name in connected if name not in parameters and name not in others)
            yield str(step.uuid), found


def _parameters(module: Any) -> dict[str, Any]:
    found = {}

    def visit(input: Any, prefixed_name: str, **context: Any) -> None:
        found[prefixed_name] = input

    visit_input_values(module.tool.inputs, module.state.inputs, visit)
    return found


def _needs_a_table(parameter: Any) -> bool:
    return bool(getattr(getattr(parameter, "options", None), "tool_data_table_name", None)) and not parameter.optional
