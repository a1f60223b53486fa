"""`table`: rows that are found by their keys, and count where all their values agree."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from toolkit.core.errors import BadInput
from toolkit.model.tasks.metrics.tables import TableRule
from toolkit.scoring.meaning.cells import Cells, has_header, is_absent, is_near, plain_text, readings, respellings
from toolkit.scoring.meaning.rows import Row, Table, plain_name, read_named, read_rows
from toolkit.scoring.metric import MalformedAnswer, MetricResult, explain, f1, set_counts

_REMEDY = "correct its rule under `scoring.outputs` in task.yml"


def read(path: Path, rule: TableRule) -> Table:
    """Columns that go by position have their numbers for names."""
    if rule.is_by_name:
        return read_named(path, *([str(each)] for each in rule.needed), row_names=True)
    rows = read_rows(path, max(2, *map(int, rule.needed)))
    width = max((len(row.cells) for row in rows), default=0)
    return Table([str(number + 1) for number in range(max(width, *map(int, rule.needed)))], rows)


def compare(found: Table, wanted: Table, rule: TableRule) -> MetricResult:
    keys = [str(each) for each in rule.key]
    key_places = [wanted.column(name) for name in keys]
    others = [name for place, name in enumerate(wanted.names) if name and place not in key_places]
    names = [str(each) for each in rule.columns] or others
    if rule.is_by_name and (lacking := [name for name in names if found.column(name) is None]):
        raise MalformedAnswer(f"it has no column `{lacking[0]}`")
    is_headed = bool(wanted.rows) and not rule.is_by_name and (rule.header or has_header(wanted.rows))
    target = dict(_keyed(wanted, keys, names, rule)[is_headed:])
    if len(target) < len(wanted.rows) - is_headed:
        raise BadInput(f"rows of the target share a key, in the column {', '.join(keys)}", remedy=_REMEDY)
    rows = _keyed(_in_order(found, wanted.rows[0]) if is_headed else found, keys, names, rule)
    if same := respellings((key for key, _ in rows), target):
        rows = [(same.get(key, key), values) for key, values in rows]
    for _ in range(1 if rule.is_by_name else 2):  # the header, and a row of units
        if rows and _is_heading(*rows[0], target, of_words=not rule.is_by_name and len(rows) == len(found.rows)):
            del rows[0]
    if rows and rows[-1][0] not in target and rows[-1][0][0].casefold() in ("total", "sum"):
        del rows[-1]
    answer = dict(reversed(rows))  # of the rows with one key, the first counts and the others are extra
    shared = [key for key in target if key in answer]
    faults = [
        [name for name, *pair in zip(names, answer[key], target[key], strict=True) if not _agree(*pair, rule=rule)]
        for key in shared
    ]
    right = faults.count([])
    counts = set_counts(len(shared), len(rows), len(target))
    reasons = [explain(counts, "keys")]
    if wrong := len(shared) - right:
        columns = Counter(name for each in faults for name in each).most_common(5)
        listed = ", ".join(f"{count:,} in column {name}" for name, count in columns)
        reasons.append(f"wrong values: {wrong:,} of {len(shared):,} rows with a right key ({listed})")
    chance = _chance(list(target.values()))
    agreement = max(0.0, (right / len(shared) - chance) / (1 - chance)) if shared else 1.0
    score = f1(len(shared), len(rows), len(target)) * agreement
    return MetricResult(score, {**counts, "matched": right, "wrong": wrong}, "; ".join(filter(None, reasons)))


def _in_order(table: Table, header: Row) -> Table:
    """Where a header has the target's own names, they outrank positions."""
    ours = [plain_name(cell) for row in table.rows[:1] for cell in row.cells]
    theirs = list(map(plain_name, header.cells))
    if sorted(ours) != sorted(set(theirs)):
        return table
    numbers = {name: str(number) for number, name in enumerate(theirs, 1)}
    return Table([numbers[name] for name in ours], table.rows)


def _keyed(table: Table, keys: Sequence[str], names: Sequence[str], rule: TableRule) -> list[tuple[Cells, Cells]]:
    def places(columns: Sequence[str]) -> list[int]:
        known = {name: place for place, name in reversed(list(enumerate(table.names)))}
        return [known.get(plain_name(name), len(table.names)) for name in columns]

    key, values = places(keys), places(names)
    return [
        (tuple(plain_text(row.cell(place), rule.match_case) for place in key), tuple(map(row.cell, values)))
        for row in table.rows
    ]


def _is_heading(key: Cells, values: Cells, target: dict[Cells, Cells], *, of_words: bool) -> bool:
    """In any wording: it has no number where the target has one. `of_words` says if the target need not have any."""
    if of_words and sorted((*key, *values)) == sorted(map(str, range(len(key) + len(values)))):  # as pandas names them
        return target.get(key) != values
    usual = next(iter(target.values()), values)
    under_numbers = [cell for cell, other in zip(values, usual, strict=True) if readings(other)]
    return (of_words or bool(under_numbers)) and not any(map(readings, under_numbers)) and key not in target


def _agree(found: str, wanted: str, *, rule: TableRule) -> bool:
    if found == wanted:
        return True
    if numbers := readings(wanted):
        return any(is_near(each, numbers[0], rule.tolerance, rule.absolute) for each in readings(found))
    if is_absent(wanted):
        return is_absent(found)
    return plain_text(found, rule.match_case) == plain_text(wanted, rule.match_case)


def _chance(values: Sequence[Cells]) -> float:
    """The share of the other rows that one gets right by repeating the commonest. Where all are alike, keys decide."""
    most = max(Counter(values).values(), default=0)
    return (most - 1) / (len(values) - 1) if most < len(values) else 0.0


def propose(path: Path) -> dict[str, object] | None:
    try:
        rows = read_rows(path)
    except MalformedAnswer:
        return None
    widths = {len(row.cells) for row in rows}
    if len(rows) < 2 or len(widths) > 1 or widths == {1}:
        return None
    body: Sequence[Row] = rows[has_header(rows) :]
    for count in range(1, min(*widths, 4)):
        if len({tuple(map(plain_text, row.cells[:count])) for row in body}) == len(body):
            is_rounded = any("." in cell and readings(cell) for row in body for cell in row.cells[count:])
            key = list(range(1, count + 1)) if count > 1 else 1
            return {"metric": "table", "key": key} | ({"tolerance": 0.01} if is_rounded else {})
    return None
