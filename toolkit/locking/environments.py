"""Which tools share a conda environment: all of them, unless the solver says that they cannot.

The tools of one step stay together, because a script needs its interpreter and its libraries in one place. The first
environment is the one on PATH, so programs leave it before libraries do.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from toolkit.locking.choices import Choice, Conflict
from toolkit.model.locks.lock import MAIN

Solved = TypeVar("Solved")
_Unit = list[Choice]


def partition(
    choices: Sequence[Choice], solve: Callable[[Sequence[Choice]], Solved]
) -> dict[str, tuple[list[Choice], Solved]]:
    """Each environment's tools and solution, by its name. Packages named in task.yml go into the first."""
    extras = [choice for choice in choices if choice.need.role == "extra"]
    pending = _units([choice for choice in choices if choice not in extras])
    environments: dict[str, tuple[list[Choice], Solved]] = {}
    while pending or not environments:
        here, pending = pending, []
        while True:
            members = [c for c in choices if any(c in unit for unit in here) or (c in extras and not environments)]
            try:
                solved = solve(members)
                break
            except Conflict as conflict:
                # A pin in task.yml is meant for the tools beside it, so no tool may move away from one.
                if any(c in extras for c in conflict.core) or not (moved := _move_one(here, conflict.core)):
                    raise
                pending.insert(0, moved)
        placed = [choice for earlier, _ in environments.values() for choice in earlier]
        name = next(n for n in _names([c for c in members if c not in placed] or members) if n not in environments)
        environments[name] = (members, solved)
    return environments


def _units(choices: Sequence[Choice]) -> list[_Unit]:
    """In the order of the steps. An alternative stands alone."""
    steps: dict[tuple[str, str], _Unit] = {}
    for choice in choices:
        if choice.need.role != "alternative":
            for step in choice.need.steps:
                steps.setdefault(("step", step), []).append(choice)
    steps |= {("alternative", c.need.name): [c] for c in choices if c.need.role == "alternative"}
    units: list[_Unit] = []
    for unit in steps.values():
        if unit not in units:
            units.append(unit)
    return units


def _is_program(choice: Choice) -> bool:
    return bool(choice.need.commands) and not choice.need.is_interpreter


def _move_one(units: list[_Unit], core: Sequence[Choice]) -> _Unit | None:
    """Take out of `units` what ends the conflict of `core`. None means that nothing can."""
    if whole := next((unit for unit in units if len(core) > 1 and all(choice in unit for choice in core)), None):
        program = next((choice for choice in reversed(core) if _is_program(choice)), None)
        if program:
            whole.remove(program)
        return [program] if program else None
    holders = [unit for unit in units if any(choice in unit for choice in core)]
    if len(units) < 2 or not holders:
        return None
    moved = max(reversed(holders), key=lambda unit: all(_is_program(choice) for choice in unit if choice in core))
    units.remove(moved)
    return moved


def _names(members: Sequence[Choice]) -> Iterator[str]:
    yield MAIN
    tool = next((choice for choice in members if _is_program(choice)), members[0])
    name = re.sub(r"[^a-z0-9.-]+", "-", tool.need.name.lower()).strip(".-") or "tools"
    yield name
    yield from (f"{name}-{number}" for number in range(2, 1000))
