"""A task as `list` and `show` print it, and the table of an audit."""

import json
from collections.abc import Iterator, Sequence

from toolkit.core.terminal import one_line
from toolkit.core.wording import sized, table
from toolkit.model.locks.staleness import NO_LOCK
from toolkit.model.records.audit import Trial, needed
from toolkit.model.records.pins import Pins
from toolkit.model.status.rows import PackageFacts
from toolkit.operations.show import StepFacts, TaskDetails, TaskSummary


def described_task(task: TaskDetails) -> str:
    lines = [f"{task.id}: {task.title}" if task.title else task.id, f"  status  {task.status}"]
    if task.pins:
        lines += [f"  pins    {task.pins}", *(f"            {line}" for line in task.pins.others)]
    lines += [f"  why     {reason}" for reason in task.not_verified]
    lines += [f"  audit   {_audit_of(task)}"] if task.audit or task.not_audited else []
    lines += [f"  why     {task.not_audited}"] if task.not_audited else []
    if task.size:
        lines += [f"  image   {task.image} ({sized(task.size)})", f"  digest  {task.digest}"]
    lines += [f"  lock    out of date: {reason}" for reason in task.stale if reason != NO_LOCK]
    lines = list(map(one_line, lines))
    packages = [["TOOL", "SOURCE", "WANTED", "LOCKED", "ROLE"], *map(_package, task.packages)]
    lines += ["", "Steps", table(list(map(_step, task.steps)), "  ")]
    if versions := [
        [step.id, ", ".join(map(str, step.versions)), step.in_env or ""]
        for step in task.steps
        if step.versions or step.in_env
    ]:
        lines += ["", "Versions", table(versions, "  ")]
    lines += ["", "Packages", table(packages, "  ")]
    lines += [f"  {one_line(note)}" for note in task.notes]
    for case in task.cases:
        checks = [[each.output, each.check] for each in task.assertions if each.case == case.name]
        lines += [
            "",
            f"Case {case.name} ({case.data} data): {case.status or 'no current receipt'}",
            table(checks, "  "),
        ]
        lines += [f"  {finding}" for finding in case.findings]
    return "\n".join([*lines, *_scoring(task)])


def described_tasks(tasks: Sequence[TaskSummary]) -> str:
    rows = [
        [each.id, each.benchmark or "-", each.status, _pins_of(each), _audit_of(each), each.title or "-"]
        for each in tasks
    ]
    lines = [table([["ID", "BENCHMARK", "STATUS", "PINS", "AUDIT", "TITLE"], *rows])]
    if others := [[each.id, _other_pins(each.pins)] for each in tasks if each.pins and each.pins.others]:
        lines += ["", "Pins that are not met (`toolkit show ID` gives the steps and versions)", table(others, "  ")]
    if reasons := [[each.id, one_line(each.not_audited)] for each in tasks if each.not_audited]:
        lines += ["", "Tasks that cannot pass an audit, and so cannot rank agents", table(reasons, "  ")]
    return "\n".join(lines)


def _pins_of(task: TaskSummary) -> str:
    return f"{task.pins.met}/{task.pins.total}" if task.pins and task.pins.total else "-"


def _other_pins(pins: Pins) -> str:
    missed = (f"{pin.tool} {pin.wanted}" for pin in pins.missed)
    guessed = (f"{pin.tool} {pin.wanted} (guessed)" for pin in pins.guessed)
    return ", ".join(dict.fromkeys([*missed, *guessed, *(f"{pin.tool} (unknown)" for pin in pins.unknown)]))


def _audit_of(task: TaskSummary) -> str:
    word = "cannot pass" if task.not_audited else task.audit or "-"
    return word if task.floor is None else f"{word}, floor {task.floor:.2f}"


def trial_table(trials: Sequence[Trial]) -> str:
    rows = [["AGENT", "KIND", "ACC", "STEPS", "TOTAL", "NEEDED", "VERDICT"]]
    for trial in trials:
        scores = ("-" if part is None else f"{part:.2f}" for part in (trial.acc, trial.step_score, trial.total))
        verdict = "FAILED" if trial.verdict == "failed" else trial.verdict
        rows.append([trial.agent, trial.kind, *scores, needed(trial.kind), verdict])
    return table(rows, "  ")


def _scoring(task: TaskDetails) -> Iterator[str]:
    yield f"\nAgents are scored by {task.metric}"
    for file, rule in task.outputs.items():
        options = ", ".join(f"{key}: {json.dumps(value)}" for key, value in rule.items() if key != "metric")
        yield one_line(f"  {file}: {rule['metric']}" + (f" ({options})" if options else ""))
    if not task.audits:
        yield f"  No audit has shown that this tells work from no work: run `toolkit audit {task.id}`."
    for audit in task.audits:
        yield f"\nAudit of the case {audit.case} ({audit.date}): {audit.status}"
        if audit.trials:
            yield trial_table(audit.trials)
        yield from (f"  {one_line(reason)}" for reason in audit.why)
        yield from (f"  {each.severity}: {one_line(each.message)}" for each in audit.warnings)


def _step(step: StepFacts) -> list[str]:
    return [
        step.id,
        ", ".join(step.tools) or "-",
        f"({step.resolved_by})" if step.resolved_by else "",
        f"or {', '.join(step.alternatives)}" if step.alternatives else "",
        f"optional: {step.reason}" if step.optional else "",
        f"not in the reference: {step.omitted}" if step.omitted else "",
    ]


def _package(package: PackageFacts) -> list[str]:
    return [
        package.name,
        package.channel or package.source,
        package.wanted or "any",
        package.locked or "-",
        package.role,
    ]
