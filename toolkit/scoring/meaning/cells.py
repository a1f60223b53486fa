"""What the cells of a table mean, and which row is its header."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from toolkit.model.tasks.metrics.tables import Column
from toolkit.scoring.meaning.rows import Row, read_named, read_rows

Cells = tuple[str, ...]
_DIGITS = 15  # that a float keeps. Past them lie the noise of 0.1 + 0.2, and what tells two long ids apart
_ABSENT = {"", "na", "n/a", "#n/a", "nan", "null", "none", "<na>", ".", "-"}
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([, '_.])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_PLAIN = re.compile(r"[+-]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|inf|infinity)", re.IGNORECASE)


def plain_text(cell: str, match_case: bool = False) -> str:
    """The same for two ways to type one name. A spreadsheet writes the id 7 as 7.0."""
    text = " ".join((cell if cell.isascii() else unicodedata.normalize("NFKC", cell)).split())
    text = text[:-2] if text.endswith(".0") and text[:-2].isdigit() else text
    return text if match_case else text.casefold()


def is_absent(cell: str) -> bool:
    return cell.casefold() in _ABSENT


def readings(cell: str) -> list[float]:
    """The numbers that a cell may mean, the likelier first: 1,234 has two, and a word has none."""
    text = cell if cell.isascii() else unicodedata.normalize("NFKC", cell).replace("\u2212", "-").replace("\u2019", "'")
    text = text.rstrip("%. ")
    ways = [text]
    if grouped := _GROUPED.fullmatch(text):
        ways.insert(grouped[1] == ".", text.replace(grouped[1], ""))
    return [float(each) for way in ways if _PLAIN.fullmatch(each := way.replace(",", "."))]


def respellings(found: Iterable[Cells], wanted: Iterable[Cells]) -> dict[Cells, Cells]:
    """For each found key that is a wanted one with its numbers written another way, such as 1e+05, the wanted one.

    Keys that match as text are left out, so the ids 1.1 and 1.10 stay two.
    """

    def values(key: Cells, reading: int) -> tuple[str, ...]:
        numbers = ([each for each in readings(cell) if abs(each) < 10**_DIGITS] for cell in key)
        return tuple(f"{each[reading]:z.{_DIGITS}g}" if each else cell for cell, each in zip(key, numbers, strict=True))

    ours, theirs = dict.fromkeys(found), dict.fromkeys(wanted)
    missing = {values(key, 0): key for key in theirs if key not in ours}
    extra = (key for key in ours if key not in theirs) if missing else ()
    return {key: same for key in extra if (same := missing.get(values(key, 0)) or missing.get(values(key, -1)))}


def is_near(found: float, wanted: float, relative: float, absolute: float) -> bool:
    # The last term forgives binary fractions: 0.3 - 0.2 is more than 0.1.
    allowed = max(relative * abs(wanted), absolute) + 1e-9 * abs(wanted)
    return found == wanted or (math.isfinite(wanted) and abs(found - wanted) <= allowed)


def read_columns(path: Path, columns: Sequence[Column]) -> list[Row]:
    """Only these cells of each row. Where they go by position, the first row may be a header."""
    if names := [[each] for each in columns if isinstance(each, str)]:
        table = read_named(path, *names, row_names=len(names) > 1)
        rows, positions = table.rows, [table.column(*each) or 0 for each in names]
    else:
        positions = [int(each) - 1 for each in columns]
        rows = read_rows(path, max(positions) + 1)
    return [Row(row.line, tuple(map(row.cell, positions))) for row in rows]


def has_header(rows: Sequence[Row]) -> bool:
    """Whether the first row has a word over a column of numbers."""
    for position, cell in enumerate(rows[0].cells if rows else ()):
        below = [each for row in rows[1:100] if not is_absent(each := row.cell(position))]
        if below and not is_absent(cell) and not readings(cell) and all(map(readings, below)):
            return True
    return False
