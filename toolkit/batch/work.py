"""One piece of work on one task."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from toolkit.batch.capacity import NOTHING, Demand
from toolkit.workspace import Workspace

T = TypeVar("T")

# A worker's folder for one job. The work runs in the first, and reaches the other two by these paths.
WORKSPACE, GIVEN, OUT = "workspace", Path("../given"), Path("../out")


@dataclass(frozen=True)
class WorkItem(Generic[T]):
    """`work` must be a function that a module defines, or a `partial` of one, so that a worker can find it."""

    name: str
    task_id: str
    work: Callable[[Workspace, str], T]
    demand: Demand = NOTHING
    given: Mapping[str, Path] = field(default_factory=dict)  # more files for a worker, by their name in GIVEN
    out: Path | None = None  # takes what the work writes to OUT on a worker
