"""A model as the judge that scoring asks."""

import os
from pathlib import Path

from toolkit.core import progress
from toolkit.core.errors import Place
from toolkit.evaluating.jobs import Judge, Limits, perform, require_inspect
from toolkit.model.records.run import TRACE, RunRecord
from toolkit.model.tasks.task import Task
from toolkit.scoring.validity import ModelJudge
from toolkit.workspace import Workspace

_MOST_MESSAGES = 60


def model_judge(workspace: Workspace, model: str, case: str | None = None, retries: int = Limits.retries) -> ModelJudge:
    """`case` is for answers that have no record."""
    require_inspect()

    def ask(task: Task, record: RunRecord | None, answer: Path) -> tuple[float, str]:
        progress.say(f"{model} is judging {Place(answer)}", task.id)
        run = answer.parent
        job = Judge(
            task.id,
            model,
            answer,
            record.case if record else case,
            record.prompt if record else "open",
            run / TRACE if record and record.traced else None,
            run if record and os.access(run, os.W_OK) else None,
            Limits(_MOST_MESSAGES, retries),
        )
        verdict: tuple[float, str] = perform(workspace, job)
        return verdict

    return ModelJudge(model, ask)
