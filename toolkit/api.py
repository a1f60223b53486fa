"""The public Python API, for harnesses and metrics. docs/api.md describes it; everything else is internal."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from toolkit.core.errors import BadInput, Place, ToolkitError
from toolkit.model.cases.load import load_cases
from toolkit.model.terms import Prompt
from toolkit.operations.sources import from_registry, require_answers
from toolkit.references.targets import make_target
from toolkit.running.harness import CommandResult, Sandbox, open_sandbox
from toolkit.running.options import RunOptions
from toolkit.scoring.metric import MalformedAnswer, MetricInput, MetricResult
from toolkit.scoring.score import Score, ScoreOptions, score_folder
from toolkit.workspace import Workspace, find_workspace

__all__ = [
    "CommandResult",
    "MalformedAnswer",
    "MetricInput",
    "MetricResult",
    "Sandbox",
    "Score",
    "Task",
    "ToolkitError",
    "list_tasks",
    "open_task",
]

_StrPath = str | os.PathLike[str]


class Task:
    """From `open_task`."""

    def __init__(self, workspace: Workspace, task_id: str) -> None:
        self._workspace, self._task = workspace, workspace.task(task_id)

    @property
    def id(self) -> str:
        return self._task.id

    def prompt(self, kind: Prompt = "open") -> str:
        return self._task.prompt(kind)

    def cases(self) -> list[str]:
        return [case.name for case in load_cases(self._task)]

    @contextmanager
    def sandbox(
        self,
        out: _StrPath,
        *,
        case: str | None = None,
        prompt: Prompt = "open",
        agent: str = "agent",
        replicate: int = 1,
        network: bool = False,
        env: Mapping[str, str] | None = None,
        mounts: Mapping[str, _StrPath] | None = None,
    ) -> Iterator[Sandbox]:
        """The image is pulled or built if need be. When the block ends, `out` is a run folder."""
        if not isinstance(replicate, int) or replicate < 1:
            raise BadInput(f"the replicate is {replicate!r}", remedy="number replicates from 1")
        places = {place: Path(source) for place, source in (mounts or {}).items()}
        options = RunOptions(case, prompt, agent, network, dict(env or {}), places)
        with open_sandbox(self._workspace, self._task, options, Path(out), replicate) as sandbox:
            yield sandbox

    def score(
        self,
        folder: _StrPath,
        *,
        case: str | None = None,
        reference: _StrPath | None = None,
        inputs: _StrPath | None = None,
        trace: _StrPath | None = None,
        judge: str | None = None,
    ) -> Score:
        """Score a run folder or a final_answer folder, as `toolkit score` does."""
        if not os.path.lexists(folder):
            raise BadInput("does not exist", subject=Place(folder), remedy="name a run folder or a final_answer folder")
        require_answers(self._workspace, [self.id])
        target, files, calls = (None if path is None else Path(path) for path in (reference, inputs, trace))
        options = ScoreOptions(case, target, files, calls, judge, make_target=make_target)
        return score_folder(self._workspace, self._task, Path(folder), options)


def open_task(task_id: str, workspace: _StrPath | None = None, *, registry: str | None = None) -> Task:
    """A task of the workspace in that folder, by default at or above the current one; or else the registry's."""
    here = _workspace(workspace, registry)
    return Task(from_registry(here, [task_id]) or here, task_id)


def list_tasks(workspace: _StrPath | None = None, *, registry: str | None = None) -> list[str]:
    """The ids that `toolkit list` shows."""
    here = _workspace(workspace, registry)
    return (from_registry(here, (), is_asked=bool(registry)) or here).task_ids()


def _workspace(folder: _StrPath | None, registry: str | None) -> Workspace:
    return find_workspace(None if folder is None else Path(folder)).with_settings(registry=registry)
