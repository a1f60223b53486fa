"""`doctor`, `prune` and `diff`."""

from collections.abc import Callable
from dataclasses import replace

from toolkit.maintenance.diff import Difference, compare, read_side
from toolkit.maintenance.doctor import Diagnosis, diagnose
from toolkit.maintenance.prune import Pruning, Removable
from toolkit.workspace import Workspace


def doctor(workspace: Workspace, *, offline: bool = False) -> list[Diagnosis]:
    return list(diagnose(workspace, network=not offline))


def prune(workspace: Workspace, *, everything: bool, approve: Callable[[list[Removable]], bool]) -> list[Removable]:
    """`approve` is shown what would go, and says whether it shall."""
    pruning = Pruning(workspace, everything=everything)
    if not approve(pruning.items):
        return pruning.items
    pruning.carry_out()
    return [replace(item, removed=True) for item in pruning.items]


def diff(workspace: Workspace, a: str, b: str) -> Difference:
    return compare(read_side(workspace, a), read_side(workspace, b))
