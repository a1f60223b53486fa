"""A task as `show` prints it."""

from toolkit.core.terminal import one_line
from toolkit.core.wording import sized, table
from toolkit.model.locks.staleness import NO_LOCK
from toolkit.model.status.rows import PackageFacts
from toolkit.operations.show import StepFacts, TaskDetails


def described_task(task: TaskDetails) -> str:
    lines = [f"{task.id}: {task.title}" if task.title else task.id, f"  status  {task.status}"]
    lines += [f"  why     {reason}" for reason in task.not_verified]
    if task.size:
        lines += [f"  image   {task.image} ({sized(task.size)})", f"  digest  {task.digest}"]
    lines += [f"  lock    out of date: {reason}" for reason in task.stale if reason != NO_LOCK]
    lines = list(map(one_line, lines))
    packages = [["TOOL", "SOURCE", "WANTED", "LOCKED", "ROLE"], *map(_package, task.packages)]
    lines += ["", "Steps", table(list(map(_step, task.steps)), "  "), "", "Packages", table(packages, "  ")]
    lines += [f"  {one_line(note)}" for note in task.notes]
    for case in task.cases:
        checks = [[each.output, each.check] for each in task.assertions if each.case == case.name]
        lines += [
            "",
            f"Case {case.name} ({case.data} data): {case.status or 'no current receipt'}",
            table(checks, "  "),
        ]
        lines += [f"  {finding}" for finding in case.findings]
    return "\n".join(lines)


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
