"""Standings over tasks. Each task counts once, and tasks are what the intervals draw from."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import fmean

import numpy as np

from toolkit.model.records.evaluation import IN_GALAXY
from toolkit.scoring.table import ScoreRow

RESAMPLES = 10_000
FEWEST_TASKS = 6  # with fewer, even a win on every task comes by chance more than once in 20 times

Entrant = tuple[str, str | None, str | None]  # a model, a condition and a prompt


@dataclass(frozen=True)
class Standing:
    model: str  # the run's `agent`, which for `eval` is the model, with any agent of the user's
    condition: str | None
    prompt: str | None
    total: float | None
    low: float | None
    high: float | None
    acc: float | None
    step_score: float | None
    validity: float | None
    gap: float | None  # guided less open, over the tasks that have both
    tasks: int
    runs: int
    left_out: int
    tokens: int | None
    cost: float | None
    not_apart_from: str = ""  # the ranks of those that it cannot be told from


def entrant_of(row: ScoreRow) -> Entrant:
    name = row.agent or row.model or "unnamed"
    return name.removesuffix(IN_GALAXY) if row.condition else name, row.condition, row.prompt


def by_entrant(rows: Sequence[ScoreRow]) -> dict[Entrant, list[ScoreRow]]:
    groups: dict[Entrant, list[ScoreRow]] = defaultdict(list)
    for row in rows:
        groups[entrant_of(row)].append(row)
    return groups


def interval(values: Sequence[float]) -> tuple[float, float]:
    """Of the mean: the middle 95% of the means of resamples. The same values give the same interval."""
    draws = np.random.default_rng(0).choice(np.array(sorted(values)), (RESAMPLES, len(values)))
    low, high = np.quantile(draws.mean(axis=1), [0.025, 0.975])
    return float(low), float(high)


def are_apart(one: dict[str, float], other: dict[str, float]) -> bool:
    """By the differences on the tasks that both have."""
    differences = [one[task] - other[task] for task in one.keys() & other.keys()]
    if len(differences) < FEWEST_TASKS:
        return False
    low, high = interval(differences)
    return low > 1e-9 or high < -1e-9


def by_task(rows: Iterable[ScoreRow], part: str = "in_means") -> dict[str, float]:
    values: dict[str, list[float]] = defaultdict(list)
    for row in rows:
        if (value := getattr(row, part)) is not None:
            values[row.task].append(value)
    return {task: fmean(each) for task, each in values.items()}


def _mean(values: Iterable[float]) -> float | None:
    return round(fmean(known), 12) if (known := list(values)) else None


def standings(rows: Sequence[ScoreRow]) -> list[Standing]:
    """The best first."""
    groups = by_entrant(rows)
    totals = {entrant: by_task(own) for entrant, own in groups.items()}
    order = sorted(groups, key=lambda each: (-fmean(totals[each].values() or [-1]), str(each)))
    close: dict[int, list[str]] = defaultdict(list)
    for (one, first), (other, second) in combinations(enumerate(order), 2):
        if totals[first] and totals[second] and not are_apart(totals[first], totals[second]):
            close[one].append(str(other + 1))
            close[other].append(str(one + 1))
    return [
        replace(_standing(entrant, groups[entrant], totals), not_apart_from=" ".join(close[rank]))
        for rank, entrant in enumerate(order)
    ]


def _standing(entrant: Entrant, rows: list[ScoreRow], totals: dict[Entrant, dict[str, float]]) -> Standing:
    own = list(totals[entrant].values())
    low, high = interval(own) if len(own) > 1 else (None, None)
    guided, unguided = (totals.get((*entrant[:2], prompt), {}) for prompt in ("guided", "open"))
    acc, step_score, validity = (_mean(by_task(rows, part).values()) for part in ("acc", "step_score", "validity"))
    counted, tokens = (
        sum(row.in_means is not None for row in rows),
        [row.tokens for row in rows if row.tokens is not None],
    )
    costs = [row.cost for row in rows if row.tokens]
    return Standing(
        *entrant,
        total=_mean(own),
        low=low,
        high=high,
        acc=acc,
        step_score=step_score,
        validity=validity,
        gap=_mean(guided[task] - unguided[task] for task in sorted(guided.keys() & unguided.keys())),
        tasks=len(own),
        runs=counted,
        left_out=len(rows) - counted,
        tokens=sum(tokens) if tokens else None,
        cost=round(sum(filter(None, costs)), 6) if costs and None not in costs else None,
    )
