"""`clusters`: the adjusted Rand index of two ways to group the same items."""

import sys
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from math import comb
from pathlib import Path

from toolkit.core.errors import BadInput
from toolkit.model.tasks.metrics.tables import ClustersRule
from toolkit.scoring.meaning.cells import has_header, plain_text, read_columns, respellings
from toolkit.scoring.meaning.rows import Row, read_rows
from toolkit.scoring.metric import MalformedAnswer, MetricResult, explain, f1, set_counts


def read(path: Path, rule: ClustersRule) -> list[Row]:
    rows = read_columns(path, rule.needed)
    seen: dict[str, Row] = {}
    for place, (line, (*parts, cluster)) in enumerate(rows):
        name = sys.intern(plain_text(cluster, rule.match_case))  # few names, many times: one copy of each
        rows[place] = row = Row(line, ("\t".join(plain_text(part, rule.match_case) for part in parts), name))
        if (place or rule.is_by_name) and (first := seen.setdefault(row.cells[0], row)).cells != row.cells:
            item = " ".join(parts)
            raise MalformedAnswer(f"{path.name}:{line}: {item[:80]!r} is in another cluster on line {first.line}")
    return rows


def compare(found: Sequence[Row], wanted: Sequence[Row], rule: ClustersRule) -> MetricResult:
    target = _assigned(wanted[not rule.is_by_name and (rule.header or has_header(wanted)) :])
    if not target:
        raise BadInput("the target puts no item in a cluster", remedy="correct task.yml, or the reference")
    found = _respelled(found, target)
    for _ in range(1 if rule.is_by_name else 2):  # the header, and a second row of it
        found = found[_is_headed(found, target) :]
    answer = _assigned(found)
    pairs = [(cluster, right) for item, cluster in answer.items() if (right := target.get(item))]
    index = adjusted_rand(pairs) if len(pairs) > 1 or len(target) == 1 else 0.0
    counts = set_counts(len(pairs), len(answer), len(target))
    reasons = [explain(counts, "items")]
    if pairs and index < 1:
        ours, theirs = (len(set(side)) for side in zip(*pairs, strict=True))
        kind = "split" if ours > theirs else "merged" if ours < theirs else "regrouped"
        reasons.append(f"{kind}: {ours:,} clusters for the target's {theirs:,} (adjusted Rand index {index:.4f})")
    score = max(0.0, index) * f1(len(pairs), len(answer), len(target))
    return MetricResult(score, {**counts, "adjusted_rand": index}, "; ".join(filter(None, reasons)))


def _respelled(rows: Sequence[Row], target: Iterable[str]) -> list[Row]:
    pairs = respellings(*((tuple(item.split("\t")) for item in items) for items in (_assigned(rows), target)))
    same = {"\t".join(ours): "\t".join(theirs) for ours, theirs in pairs.items()}
    return [Row(row.line, (item, row.cells[1])) if (item := same.get(row.cells[0])) else row for row in rows]


def _assigned(rows: Iterable[Row]) -> dict[str, str]:
    return {row.cells[0]: row.cells[1] for row in rows if row.cells[1]}


def _is_headed(rows: Sequence[Row], target: dict[str, str]) -> bool:
    """A header names no item of the target, and no cluster that has other items."""
    return bool(rows) and rows[0].cells[0] not in target and all(row.cells[1] != rows[0].cells[1] for row in rows[1:])


def adjusted_rand(pairs: Sequence[tuple[str, str]]) -> float:
    """Hubert and Arabie's, in whole numbers until the last step."""

    def together(labels: Iterable[Hashable]) -> int:
        return sum(comb(size, 2) for size in Counter(labels).values())

    both, first, second = together(pairs), together(a for a, _ in pairs), together(b for _, b in pairs)
    if both == first == second:
        return 1.0
    total = comb(len(pairs), 2)
    return 2 * (both * total - first * second) / ((first + second) * total - 2 * first * second)


def propose(path: Path) -> dict[str, object] | None:
    """Only a header can tell the names of clusters from values."""
    try:
        rows = read_rows(path, 2)
    except MalformedAnswer:
        return None
    words = ("cluster", "leiden", "louvain", "community", "module", "bin", "otu")
    names = [cell.casefold().removesuffix("s") for cell in rows[0].cells] if rows else []
    place = next((n for n, name in enumerate(names) if n and name.endswith(words)), None)
    if place is None or len({row.cells[0] for row in rows}) < len(rows):
        return None
    return {"metric": "clusters", "item": 1, "cluster": place + 1, "header": True}
