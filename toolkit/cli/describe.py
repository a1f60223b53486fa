"""A task's state as `list` and `show` print it."""

from typing import Any

from toolkit import progress
from toolkit.cli.common import table
from toolkit.facts import checks_of, packages_of
from toolkit.status import State
from toolkit.tasks.request import enable_command


def summary(state: State) -> dict[str, object]:
    task = state.task
    return {"id": task.id, "benchmark": task.spec.benchmark, "status": state.status, "title": task.spec.title}


def details(state: State) -> dict[str, Any]:
    task, image = state.task, state.image
    return summary(state) | {
        "steps": [
            {
                "id": step.id,
                "name": step.name,
                "tools": [tool.name for tool in step.primary_tools],
                "alternatives": [tool.name for tool in step.alternatives],
                "galaxy_tool": step.galaxy_tool,
                "resolved_by": state.resolved_by(step),
                "optional": step.id in task.spec.optional_steps,
                "reason": task.spec.optional_steps.get(step.id),
                "omitted": task.spec.omitted_steps.get(step.id),
            }
            for step in task.rubric.expected_steps
        ],
        "packages": list(packages_of(state)),
        "unresolved": list(dict.fromkeys(tool.name for tool in state.request.unknown)),
        "left_out": [need.name for need in state.request.unavailable],
        "without": task.spec.packages.without,
        "stale": state.stale,
        "not_verified": state.why_not_verified,
        "image": image.reference if image else None,
        "digest": image.digest if image else None,
        "cases": [
            {
                "name": case.name,
                "data": case.data,
                "findings": [finding.as_json() for finding in case.findings],
                "status": receipt.status if (receipt := state.receipts.get(case.name)) else None,
            }
            for case in state.cases
        ],
        "assertions": [
            {"case": case.name, "output": name, "check": check, "line": line}
            for case in state.cases
            for label, test in case.outputs
            for name, check, line in checks_of(label, test)
        ],
    }


def details_text(state: State) -> str:
    task, facts = state.task, details(state)
    lines = [f"{task.id}{f': {task.spec.title}' if task.spec.title else ''}", f"  status  {state.status}"]
    lines += [f"  why     {reason}" for reason in state.why_not_verified]
    if state.image:
        lines += [
            f"  image   {state.image.reference} ({progress.size(state.image.size)})",
            f"  digest  {state.image.digest}",
        ]
    lines += [f"  lock    out of date: {reason}" for reason in state.stale if state.stored_lock]
    steps = [
        [
            step["id"],
            ", ".join(step["tools"]) or "-",
            f"({step['resolved_by']})" if step["resolved_by"] else "",
            f"or {', '.join(step['alternatives'])}" if step["alternatives"] else "",
            f"optional: {step['reason']}" if step["optional"] else "",
            f"not in the reference: {step['omitted']}" if step["omitted"] else "",
        ]
        for step in facts["steps"]
    ]
    packages = [
        [each["name"], each["channel"] or each["source"], each["wanted"] or "any", each["locked"] or "-", each["role"]]
        for each in facts["packages"]
    ]
    lines += ["", "Steps", table(steps, "  "), "", "Packages"]
    lines.append(table([["TOOL", "SOURCE", "WANTED", "LOCKED", "ROLE"], *packages], "  "))
    for environment in state.lock.environments[1:] if state.lock else ():
        names = ", ".join(each["name"] for each in facts["packages"] if each["environment"] == environment.name)
        lines.append(f"  In an environment apart, {environment.prefix}: {names}")
    for need in state.request.unavailable:
        lines.append(
            f"  {need.name} is not in the image: it needs {need.candidates[0].channel}. "
            f"Run `{enable_command(task, need)}`."
        )
    lines += [f"  {name} is not in the image: {reason}" for name, reason in task.spec.packages.without.items()]
    for tool in state.request.unknown:
        near = f"; did you mean {' or '.join(tool.near)}?" if tool.near else ""
        lines.append(f"  {tool.name} (step {tool.step}) is unresolved: the catalogue has no package for it{near}")
    for case, written in zip(facts["cases"], state.cases, strict=True):
        checks = [[each["output"], each["check"]] for each in facts["assertions"] if each["case"] == case["name"]]
        lines += [
            "",
            f"Case {case['name']} ({case['data']} data): {case['status'] or 'no current receipt'}",
            table(checks, "  "),
        ]
        lines += [f"  {finding}" for finding in written.findings]
    return "\n".join(lines)
