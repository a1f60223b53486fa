"""`set`: F1 over the items of a list, or of a column."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from pathlib import Path

from toolkit.model.tasks.metrics.tables import SetRule
from toolkit.scoring.meaning.cells import Cells, has_header, plain_text, read_columns, respellings
from toolkit.scoring.meaning.rows import Row, read_rows
from toolkit.scoring.metric import MalformedAnswer, MetricResult, explain, f1, set_counts

_MOST_TITLES = 3
_MADE_UP_HEADER = re.compile(r"[vxc]?[01]", re.IGNORECASE)  # of R, pandas and Galaxy


def read(path: Path, rule: SetRule) -> list[Row]:
    return read_columns(path, rule.column) if rule.column else read_rows(path)


def compare(found: Sequence[Row], wanted: Sequence[Row], rule: SetRule) -> MetricResult:
    is_headed = not rule.is_by_name and (rule.header or has_header(wanted))
    places = {item: place for place, item in enumerate(_items(wanted[is_headed:], rule))}
    if not rule.column and len(found) == 1 and len(wanted) > 1 and len(wanted[-1].cells) == 1:
        found = [Row(found[0].line, [cell]) for cell in found[0].cells]  # a list on one line
    if same := respellings(*((_cells(row, rule) for row in rows) for rows in (found, wanted[is_headed:]))):
        found = [Row(row.line, same.get(_cells(row, rule), row.cells)) for row in found]
    items = _items(found if rule.is_by_name else found[_headings(found, places, rule) :], rule)
    shared = [places[item] for item in items if item in places]
    counts = set_counts(len(shared), len(items), len(places))
    score, reasons = f1(len(shared), len(items), len(places)), [explain(counts, "items")]
    if rule.ordered and (misplaced := len(shared) - _longest_rising(shared)):
        counts["misplaced"] = misplaced
        score *= 1 - misplaced / (len(shared) - 1)
        reasons.append(f"out of order: {misplaced:,} of {len(shared):,} items")
    return MetricResult(score, counts, "; ".join(filter(None, reasons)))


def _cells(row: Row, rule: SetRule) -> Cells:
    return tuple(plain_text(cell, rule.match_case) for cell in row.cells)


def _item(row: Row, rule: SetRule) -> str:
    return ",".join(_cells(row, rule)).rstrip(",")


def _items(rows: Iterable[Row], rule: SetRule) -> list[str]:
    return list(dict.fromkeys(filter(None, (_item(row, rule) for row in rows))))


def _shape(item: str) -> str:
    return re.sub(r"\d+", "9", re.sub(r"[^\W\d]+", "a", item))


def _headings(rows: Sequence[Row], wanted: Iterable[str], rule: SetRule) -> int:
    """How many rows are a header, or titles that a gap sets apart. They are no items, and are not numbered like any."""
    numbered = {shape for shape in map(_shape, wanted) if "9" in shape}
    gaps = [n for n in range(1, min(len(rows), _MOST_TITLES + 1)) if rows[n].line > rows[n - 1].line + 1]
    most = min(len(rows), 1 + min(gaps, default=0))
    for count, row in enumerate(rows[:most]):
        item = _item(row, rule)
        if item in wanted or (_shape(item) in numbered and not _MADE_UP_HEADER.fullmatch(item)):
            return count
    return most


def _longest_rising(places: Iterable[int]) -> int:
    ends: list[int] = []
    for place in places:
        length = bisect_left(ends, place)
        ends[length : length + 1] = [place]
    return len(ends)


def propose(path: Path) -> dict[str, object] | None:
    try:
        rows = read_rows(path)
    except MalformedAnswer:
        return None
    items = [row.cells[0] for row in rows if len(row.cells) == 1 and re.fullmatch(r"[^\s>@<(]\S{0,49}", row.cells[0])]
    return {"metric": "set"} if 1 < len(rows) == len(set(items)) else None
