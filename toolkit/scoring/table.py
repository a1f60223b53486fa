"""Several scores side by side: by agent, prompt and replicate, with the gap between the open and the guided prompt."""

import csv
import io
import statistics
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from toolkit.scoring.score import Score

_PARTS = ("acc", "step_score", "validity", "total")
_COLUMNS = ("task", "case", "agent", "prompt", "replicate", *_PARTS, "gap", "run_status", "digest", "folder")


def ordered(scores: Sequence[Score]) -> list[Score]:
    return sorted(scores, key=lambda each: (each.agent or "", each.prompt != "open", each.replicate or 0, each.folder))


def mean_total(scores: Sequence[Score], agent: str | None, prompt: str) -> float | None:
    totals = [each.total for each in scores if (each.agent, each.prompt) == (agent, prompt) and each.total is not None]
    return statistics.fmean(totals) if totals else None


def gap(scores: Sequence[Score], agent: str | None) -> float | None:
    """The agent's mean total with the guided prompt, less that with the open one."""
    guided, unguided = mean_total(scores, agent, "guided"), mean_total(scores, agent, "open")
    return None if guided is None or unguided is None else round(guided - unguided, 12)


@dataclass(frozen=True)
class ScoreRow(Score):
    gap: float | None = None  # that of its agent


def score_rows(scores: Sequence[Score]) -> list[ScoreRow]:
    gaps = {agent: gap(scores, agent) for agent in {each.agent for each in scores}}
    return [ScoreRow(**vars(each), gap=gaps[each.agent]) for each in ordered(scores)]


def warnings(scores: Sequence[Score]) -> Iterator[str]:
    if len(digests := {each.digest for each in scores if each.digest}) > 1:
        yield f"these runs used different images, so their scores do not compare: {', '.join(sorted(digests))}"
    if len(cases := {each.case for each in scores if each.case}) > 1:
        yield f"these runs are of different cases: {', '.join(sorted(cases))}"
    if len({each.assessed for each in scores if each.assessed}) > 1:
        yield "not all runs were assessed on the same parts, so their totals do not compare"
    if failed := sum(each.run_status == "sandbox-failure" for each in scores):
        yield f"the sandbox failed in {failed} of the runs; they are not scored, and count in no mean"


def as_csv(rows: Sequence[ScoreRow]) -> str:
    def cell(value: object) -> object:
        # A spreadsheet would run a name that starts like a formula.
        return f"'{value}" if isinstance(value, str) and value.startswith(("=", "+", "-", "@")) else value

    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [_COLUMNS, *([cell(getattr(row, name)) for name in _COLUMNS] for row in rows)]
    )
    return text.getvalue()


def number(value: float | None) -> str:
    return "not assessed" if value is None else f"{value:.6f}"


def described(score: Score) -> str:
    lines = [f"{score.folder} ({score.task}{f', case {score.case}' if score.case else ''}, {score.metric})"]
    if score.run_status not in (None, "completed"):
        lines.append(f"  {'run':12}{score.run_status}")
    for part in _PARTS:
        reason = score.explanations.get(part, "").removeprefix("not assessed: ")
        lines.append(
            f"  {part:12}{number(getattr(score, part)):14}{textwrap.indent(reason, ' ' * 28).lstrip()}".rstrip()
        )
    return "\n".join(lines)


def comparison(scores: Sequence[Score]) -> tuple[list[list[str]], list[list[str]]]:
    """The table of runs, and that of agents."""
    runs = [["AGENT", "PROMPT", "REPLICATE", *(part.upper() for part in _PARTS)]]
    for each in ordered(scores):
        runs.append(
            [
                each.agent or each.folder,
                each.prompt or "-",
                str(each.replicate or "-"),
                *(number(getattr(each, p)) for p in _PARTS),
            ]
        )
    agents = [["AGENT", "OPEN", "GUIDED", "GAP"]]
    for agent in sorted({each.agent for each in scores if each.agent}):
        values = (mean_total(scores, agent, "open"), mean_total(scores, agent, "guided"), gap(scores, agent))
        agents.append([agent, *("-" if value is None else number(value) for value in values)])
    return runs, agents
