"""Several scores side by side: by agent, prompt and replicate, with the gap between the open and the guided prompt."""

import csv
import io
import shlex
import statistics
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from toolkit.core import progress
from toolkit.core.errors import BadInput, Place
from toolkit.model.records.evaluation import load_evaluation, load_verdict
from toolkit.scoring.runs import run_folder_of
from toolkit.scoring.score import PARTS, Score, shown
from toolkit.scoring.steps.evidence import StepEvidence
from toolkit.scoring.steps.score import CALLS

_PARTS = (*PARTS, "total")
_FORMULA = ("=", "+", "-", "@")
_COLUMNS = (
    *("task", "case", "agent", "prompt", "replicate", *_PARTS, "gap"),
    *("run_status", "digest", "folder", "excluded", "excluded_because"),
    *("assertion_score", "rules", "trace_shows"),
    *("model", "condition", "tokens", "cost", "limit", "judge"),
)


def ordered(scores: Sequence[Score]) -> list[Score]:
    return sorted(scores, key=lambda each: (each.agent or "", each.prompt != "open", each.replicate or 0, each.folder))


def mean_total(scores: Sequence[Score], agent: str | None, prompt: str) -> float | None:
    runs = (each for each in scores if (each.agent, each.prompt) == (agent, prompt))
    totals = [each.in_means for each in runs if each.in_means is not None]
    return statistics.fmean(totals) if totals else None


def gap(scores: Sequence[Score], agent: str | None) -> float | None:
    """The agent's mean total with the guided prompt, less that with the open one."""
    guided, unguided = mean_total(scores, agent, "guided"), mean_total(scores, agent, "open")
    return None if guided is None or unguided is None else round(guided - unguided, 12)


@dataclass(frozen=True)
class ScoreRow(Score):
    gap: float | None = None  # that of its agent on its task
    model: str | None = None  # this and the next four are of runs by `eval`
    condition: str | None = None
    tokens: int | None = None
    cost: float | None = None
    limit: str | None = None
    judge: str | None = None  # whose verdict `validity` is, for a run


def score_rows(scores: Sequence[Score]) -> list[ScoreRow]:
    """By task, and then in order."""
    groups: dict[tuple[str, str | None], list[Score]] = defaultdict(list)
    for each in ordered(scores):
        groups[each.task, each.agent].append(each)
    gaps = {key: gap(runs, key[1]) for key, runs in groups.items()}
    rows = (ScoreRow(**vars(each), gap=gaps[key], **_beside(each)) for key, runs in groups.items() for each in runs)
    return sorted(rows, key=lambda row: row.task)


def _beside(score: Score) -> dict[str, Any]:
    """What else the run's folder tells."""
    folder, facts = run_folder_of(Path(score.folder)), dict[str, Any]()
    if score.run_status is None:
        return {}
    try:
        if evaluation := load_evaluation(folder):
            facts |= evaluation.model_dump(include={"model", "condition", "tokens", "cost", "limit"})
        if score.validity is not None and (verdict := load_verdict(folder)):
            facts["judge"] = verdict.judge
    except BadInput as error:
        progress.warn(str(error))
    return facts


def left_out(scores: Sequence[Score]) -> Iterator[str]:
    for each in scores:
        if each.excluded:
            yield f"{_in_line(str(Place(each.folder)))} counts in no mean ({each.excluded}): {each.excluded_because}"


def warnings(runs: Sequence[Score]) -> Iterator[str]:
    scores = [each for each in runs if not each.excluded]
    if len(digests := {each.digest for each in scores if each.digest}) > 1:
        yield f"these runs used different images, so their scores do not compare: {', '.join(sorted(digests))}"
    if len(cases := {each.case for each in scores if each.case}) > 1:
        yield f"these runs are of different cases: {', '.join(sorted(cases))}"
    if len(versions := sorted({each.rules for each in scores})) > 1:
        yield (
            f"these runs were scored by different versions of the rules ({', '.join(map(str, versions))}), so their "
            "step scores do not compare: some traces show calls only"
        )
    for each in scores:
        if each.has_no_target:
            reason = each.explanations["acc"].removeprefix("not assessed: ")
            yield f"the run {_in_line(str(Place(each.folder)))} has no total, and counts as 0 in means: {reason}"
    if len({each.assessed for each in scores if each.total is not None}) > 1:
        yield "not all runs were assessed on the same parts, so their totals do not compare"
    if len(judges := {each.judge for each in scores if isinstance(each, ScoreRow) and each.judge}) > 1:
        yield f"these runs had different judges: {_in_line(', '.join(sorted(judges)))}"
    if failed := sum(each.run_status == "sandbox-failure" for each in runs):
        yield f"the sandbox failed in {failed} of the runs; they are not scored, and count in no mean"


def as_csv(rows: Sequence[object], columns: Sequence[str] = _COLUMNS) -> str:
    def cell(value: object) -> object:
        # A spreadsheet would run a name that starts like a formula, also after blanks.
        is_risky = isinstance(value, str) and (value.lstrip().startswith(_FORMULA) or value.startswith(("\t", "\r")))
        return f"'{value}" if is_risky else value

    def line(cells: Iterable[object]) -> str:
        text = io.StringIO()
        csv.writer(text).writerow(cells)  # it quotes only the line ends that it writes itself, which here are both
        return text.getvalue().removesuffix("\r\n") + "\n"

    lines = map(line, [columns, *([cell(getattr(row, name)) for name in columns] for row in rows)])
    return "".join(lines).encode(errors="backslashreplace").decode()  # a folder's name need not be UTF-8


def _in_line(text: str) -> str:
    return shown(text).replace("\n", "\\n")


def number(value: float | None) -> str:
    return "not assessed" if value is None else f"{value:.6f}"


def described(score: Score, *, with_steps: bool = False) -> str:
    lines = [_in_line(f"{score.folder} ({score.task}{f', case {score.case}' if score.case else ''}, {score.metric})")]
    if score.excluded:
        return f"{lines[0]}\n  {'left out':12}{score.excluded}: {score.excluded_because}"
    if score.run_status not in (None, "completed"):
        lines.append(f"  {'run':12}{score.run_status}")
    for part in _PARTS:
        lines.append(_row(part, getattr(score, part), score.explanations.get(part, "")))
    if score.assertion_score != score.acc:
        reason = score.explanations.get("assertion_score", "the share of upstream's that hold; not part of the total")
        lines.append(_row("assertions", score.assertion_score, reason))
    if score.trace_shows == CALLS:
        lines.append(f"  {'trace':12}it shows calls only, and not what they read or wrote")
    return "\n".join([*lines, *(line for step in score.steps if with_steps for line in _evidence(step))])


def _row(name: str, value: float | None, reason: str) -> str:
    text = textwrap.indent(reason.removeprefix("not assessed: "), " " * 28).lstrip()
    return f"  {name:12}{number(value):14}{text}".rstrip()


def _evidence(step: StepEvidence) -> Iterator[str]:
    yield _in_line(f"  step {step.step}: " + (f"by {step.tool or step.by}" if step.counts else step.reason))
    for name, text in (
        ("call", shlex.join(step.call)),
        ("read", ", ".join(step.read)),
        ("wrote", ", ".join(step.wrote)),
    ):
        if text:
            yield f"    {name:7}{_in_line(text[:300])}"


def comparison(scores: Sequence[Score]) -> tuple[list[list[str]], list[list[str]]]:
    """The table of runs, and that of agents."""
    runs = [["AGENT", "PROMPT", "REPLICATE", *(part.upper() for part in _PARTS)]]
    for each in ordered(scores):
        runs.append(
            [
                _in_line(each.agent or each.folder),
                each.prompt or "-",
                str(each.replicate or "-"),
                *(["-", "-", "-", each.excluded] if each.excluded else (number(getattr(each, p)) for p in _PARTS)),
            ]
        )
    agents = [["AGENT", "OPEN", "GUIDED", "GAP"]]
    for agent in sorted({each.agent for each in scores if each.agent}):
        values = (mean_total(scores, agent, "open"), mean_total(scores, agent, "guided"), gap(scores, agent))
        agents.append([_in_line(agent), *("-" if value is None else number(value) for value in values)])
    return runs, agents
