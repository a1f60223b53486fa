"""What went wrong in a Galaxy run, in the workflow's terms."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from toolkit.core.findings import Finding
from toolkit.galaxy.folder import Refused
from toolkit.galaxy.jobs import GalaxyJob
from toolkit.galaxy.plan import WorkflowPlan
from toolkit.galaxy.wrappers.pinning import tool_of
from toolkit.model.cases.model import Case
from toolkit.model.workflows.model import ToolStep
from toolkit.sandbox.container import Ran, limit_met
from toolkit.sandbox.script import what_is_missing

_GENOME = "if that is a genome from a data table, supply it under `genomes` in task.yml; other rows, under `databases`"


def _named(step: ToolStep) -> str:
    return f"step {step.id} ({step.name or tool_of(step).tool})"


def title(plan: WorkflowPlan, job: dict[str, Any]) -> str:
    if step := plan.step(job["step"]):
        return _named(step) + (f" on {'/'.join(job['element'])}" if job["element"] else "")
    return "the upload" if job["tool_name"] == "__DATA_FETCH__" else f"Galaxy's conversion {job['tool_name']}"


def _quoted(heading: str, lines: Iterable[str]) -> list[str]:
    shown = [f"| {line}" for line in lines]
    return [heading, *shown] if shown else []


def _account(job: GalaxyJob) -> list[str]:
    lines = [
        *_quoted("its command:", job.command.splitlines()),
        *_quoted("its standard error ends:", job.stream("stderr")),
    ]
    return lines + ([] if job.stream("stderr") else _quoted("its standard output ends:", job.stream("stdout")))


def of_job(plan: WorkflowPlan, failed: dict[str, Any], job: GalaxyJob | None) -> Finding:
    """`job` is None if it never came to run in the image."""
    name = f"the job of {title(plan, failed)}" if failed["step"] else title(plan, failed)
    lines = [f"{name} failed with status {job.status}" if job else f"{name} failed"]
    lines += [re.sub(r" for tool '.*'$| \(\)$", "", note) for note in failed["notes"]]
    lines += _account(job) if job else _quoted("Galaxy says:", failed["stderr"].splitlines()[-15:])
    code, remedy = what_is_missing(failed["stderr"], "the job") or ("job-failed", "")
    step = plan.step(failed["step"])
    if step and (pin := plan.wrappers[tool_of(step)].pin) and pin.requirements:
        wanted = (f"{name} {version or ''}".strip() for name, version in pin.requirements.items())
        lines.append(f"its wrapper requires {', '.join(wanted)}")
    return Finding(code, "\n".join(filter(None, [*lines, remedy])), plan.workflow.path)


def of_container(plan: WorkflowPlan, case: Case, job: GalaxyJob, ran: Ran, log: str) -> Finding:
    name = title(plan, job.given)
    if ran.stop or ran.lost_a_process:
        stop = ran.stop or "out-of-memory"
        lines = [f"the job of {name} was {limit_met(stop, case.resources)}", *_account(job)]
        return Finding(stop, "\n".join(lines), plan.workflow.path)
    code, remedy = what_is_missing(log, "the job") or ("job-failed", "")
    message = f"the files of the job of {name} could not be prepared or collected; the log ends:\n{log}\n{remedy}"
    return Finding(code, message.strip(), plan.workflow.path)


def timeout(plan: WorkflowPlan, case: Case, doing: str) -> Finding:
    message = f"the run was stopped at its limit of {case.resources.time} s, while {doing}"
    return Finding("timeout", f"{message}: raise `time` under `resources`", plan.workflow.path)


def of_invocation(plan: WorkflowPlan, reasons: list[dict[str, Any]]) -> Finding:
    steps = ((plan.step(each["step"]), each["text"]) for each in reasons)
    lines = [f"{_named(step)}: {text}" if step else text for step, text in steps]
    return _stopped(plan, "Galaxy could not schedule the workflow", lines)


def refusal(plan: WorkflowPlan, refused: Refused) -> Finding:
    return _stopped(plan, "Galaxy refused the workflow or the case's inputs", [str(refused)])


def _stopped(plan: WorkflowPlan, headline: str, causes: list[str]) -> Finding:
    hint = (
        [_GENOME] if any(word in " ".join(causes) for word in ("legal values", "invalid option", "No options")) else []
    )
    return Finding("invocation-failed", "\n".join([headline, *dict.fromkeys(causes), *hint]), plan.workflow.path)


def no_genome(plan: WorkflowPlan, step: str, detail: str) -> Finding:
    message = f"{step} takes an entry of a data table that the case does not supply: {detail}\n{_GENOME}"
    return Finding("invocation-failed", message, plan.workflow.path)


def corrections(plan: WorkflowPlan, by_step: dict[str, dict[str, list[str]]]) -> Iterator[Finding]:
    """Where the workflow and a wrapper do not agree. Galaxy would go on in silence."""
    for uuid, found in by_step.items():
        if step := plan.step(uuid):
            yield from (no_genome(plan, _named(step), text) for text in found.get("from_tables", ()))
            for name in found["unused"]:
                message = f"{_named(step)} has no parameter `{name}` in its state, so Galaxy ignores that connection"
                yield Finding("unused-connection", f"{message}: correct either", plan.workflow.path, None, "warning")
            if texts := found.get("corrected"):
                message = "\n".join([f"Galaxy corrected the parameters of {_named(step)}:", *texts[:10]])
                is_only_new = all("No value found" in text for text in texts)
                finding = Finding("parameters-corrected", message, plan.workflow.path, None, "warning")
                yield replace(finding, severity="note") if is_only_new else finding
