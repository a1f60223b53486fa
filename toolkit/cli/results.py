"""Scores and standings, as text."""

from itertools import groupby
from pathlib import Path

from toolkit.core.errors import Place
from toolkit.core.terminal import one_line
from toolkit.core.wording import table
from toolkit.operations.score import Scored
from toolkit.scoring.table import comparison, described


def print_scores(scored: Scored, results: Path | None, *, with_steps: bool) -> None:
    parts = []
    for _, of_a_task in groupby(scored.rows, key=lambda row: row.task):
        rows = list(of_a_task)
        parts += [described(each, with_steps=with_steps) for each in rows]
        parts += [table(each) for each in comparison(rows) if len(rows) > 1 and each[1:]]
    print(*parts, sep="\n\n")
    if results:
        print()
        print_standings(scored, results)


def print_standings(scored: Scored, results: Path) -> None:
    from toolkit.reporting.results import PAGE

    def figure(value: float | None) -> str:
        return "-" if value is None else f"{value:.2f}"

    rows = [["MODEL", "CONDITION", "PROMPT", "TOTAL", "95% INTERVAL", "TASKS", "RUNS", "TOKENS", "COST"]]
    for each in scored.standings:
        interval = "-" if each.low is None else f"{figure(each.low)} to {figure(each.high)}"
        counts = (each.tasks, f"{each.runs} (+{each.left_out} left out)" if each.left_out else each.runs, each.tokens)
        cells = ("-" if count is None else str(count) for count in counts)
        names = (one_line(each.model), each.condition or "-", each.prompt or "-")
        rows.append([*names, figure(each.total), interval, *cells, figure(each.cost)])
    print(table(rows))
    if any(each.not_apart_from for each in scored.standings):
        print("some of these cannot be told apart on these tasks; the page says which")
    print(f"results: {Place(results / PAGE)}")
