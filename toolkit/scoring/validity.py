"""Biological validity: a judge's verdict, which is kept with the run so that every later score agrees."""

import os
import shlex
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from toolkit.core import progress
from toolkit.core.errors import BadInput, Place
from toolkit.core.files import hash_file, hash_json, write_files
from toolkit.core.validation import dump_record
from toolkit.model.records.evaluation import VERDICT, Verdict, load_verdict
from toolkit.model.records.run import RunRecord
from toolkit.model.tasks.task import Task
from toolkit.scoring.judge import ask_judge
from toolkit.scoring.metric import MetricResult


class ModelJudge(NamedTuple):
    """The caller brings it, since it needs the engine."""

    model: str
    ask: Callable[[Task, RunRecord | None, Path], tuple[float, str]]


def validity(
    task: Task, record: RunRecord | None, answer: Path, judge: str | ModelJudge | None, refusal: str | None
) -> MetricResult | str:
    """Text says why it is not assessed. A command is asked each time, and a model once."""
    if not (judge or (record and (answer.parent / VERDICT).exists())):
        return "no judge was given"
    if refusal:
        return "an answer that is missing or refused is not shown to the judge"
    files = {str(path.relative_to(answer)): path for path in sorted(answer.rglob("*")) if path.is_file()}
    checksum = hash_json({os.fsencode(name).hex(): hash_file(path) for name, path in files.items()})
    try:
        saved = load_verdict(answer.parent) if record else None
    except BadInput:
        if not judge:
            raise
        saved = None  # the new verdict replaces it
    if saved and saved.answer == checksum and (not judge or (saved.is_model and _name(judge) == (saved.judge, True))):
        return MetricResult(saved.score, {}, saved.reasons)
    if not judge:
        return "the answer has changed since it was judged"
    if not any(path.stat().st_size for path in files.values()):
        score, reasons = 0.0, "the answer is empty, so the judge was not asked"
    elif isinstance(judge, ModelJudge):
        score, reasons = judge.ask(task, record, answer)
    else:
        kind = record.prompt if record else "open"
        score, reasons = ask_judge(judge, task.id, task.prompt(kind) if task.prompt_file(kind).exists() else "", answer)
    if record:
        name, is_model = _name(judge)
        reasons = reasons.encode(errors="replace").decode()
        _save(answer.parent, Verdict(judge=name, is_model=is_model, answer=checksum, score=score, reasons=reasons))
    return MetricResult(score, {}, reasons)


def _name(judge: str | ModelJudge) -> tuple[str, bool]:
    """A command's arguments may hold a secret."""
    if isinstance(judge, ModelJudge):
        return judge.model, True
    with suppress(ValueError, IndexError):
        return Path(shlex.split(judge)[0]).name, False
    return "", False


def _save(folder: Path, verdict: Verdict) -> None:
    try:
        write_files({folder / VERDICT: dump_record(verdict)})
    except OSError as error:
        progress.warn(f"the verdict is not kept in {Place(folder)}: {error.strerror}")
