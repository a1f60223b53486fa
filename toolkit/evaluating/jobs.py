"""What the process that runs a model is asked to do, and starting that process."""

import importlib.util
import pickle
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from toolkit.core.concurrency import pause
from toolkit.core.errors import BadInput, MachineError, ToolkitError
from toolkit.host.engine.containers import tail
from toolkit.model.records.evaluation import Condition
from toolkit.model.terms import Prompt
from toolkit.workspace import Workspace


class ModelUnusable(BadInput):
    """Its other runs would fail alike."""


@dataclass(frozen=True)
class Limits:
    messages: int = 200
    retries: int = 8  # of one request
    tokens: int | None = None  # what is left of the budget
    prices: dict[str, dict[str, float]] = field(default_factory=dict)


@dataclass(frozen=True)
class Cell:
    """One run of the matrix."""

    task: str
    model: str
    condition: Condition
    prompt: Prompt
    replicate: int


@dataclass(frozen=True)
class Solve:
    cell: Cell
    out: Path
    case: str | None
    agent: str | None
    limits: Limits


@dataclass(frozen=True)
class Judge:
    task: str
    model: str
    answer: Path
    case: str | None
    prompt: Prompt
    trace: Path | None
    keep: Path | None  # the folder for its transcript
    limits: Limits


def agent_name(agent: str | None) -> str | None:
    """Without the folder of its file."""
    return agent and agent.rpartition("/")[2]


def require_inspect() -> None:
    if importlib.util.find_spec("inspect_ai") is None:
        raise MachineError("running a model needs Inspect AI", remedy="pip install 'gtn-toolkit[eval]'")


def perform(workspace: Workspace, job: Solve | Judge) -> Any:
    """Inspect runs one evaluation at a time in a process, and takes over its logging and signals.

    The process ends when its standard input does, so it never outlives this one.
    """
    require_inspect()
    with workspace.store.scratch() as scratch, (scratch / "log").open("wb") as log:
        (scratch / "job").write_bytes(pickle.dumps((workspace.root, workspace.settings, workspace.runs, job)))
        command = [sys.executable, "-P", "-m", "toolkit.evaluating.inside", str(scratch)]
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=log, stderr=log, start_new_session=True
        ) as process:
            while process.poll() is None:
                pause(0.05)
        if not (scratch / "result").exists():
            cause = f"the process that runs the model ended with status {process.returncode}"
            raise MachineError(cause, tail(scratch / "log", 8), remedy="run the command again")
        result = pickle.loads((scratch / "result").read_bytes())
    if isinstance(result, ToolkitError):
        raise result
    return result
