"""A task's steps as boxes and arrows, ready to be written as SVG."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from toolkit.reporting.layout import HEIGHT, WIDTH, Point, lay_out
from toolkit.reporting.steps import StepRow

MOST_STEPS, MOST_EDGES = 200, 1000
_PADDING = 9
_ARROW = 5
_TOOL_LETTERS = 21


@dataclass(frozen=True)
class Box:
    step: StepRow
    corner: Point
    lines: list[str]
    tools: str


@dataclass(frozen=True)
class Arrow:
    source: int  # the steps' numbers
    target: int
    path: str


@dataclass(frozen=True)
class Graph:
    boxes: list[Box]
    arrows: list[Arrow]
    width: int
    height: int
    box: Point = Point(WIDTH, HEIGHT)  # noqa: RUF009

    @property
    def is_large(self) -> bool:
        """Nothing fits beside it, and what came after it would be off the screen."""
        return self.width > 640 and self.height > 600


def draw(steps: Sequence[StepRow]) -> Graph | None:
    """None where there is nothing to draw, or more than anybody could read."""
    if not 0 < len(steps) <= MOST_STEPS or sum(len(step.depends_on) for step in steps) > MOST_EDGES:
        return None
    layout = lay_out({step.id: step.depends_on for step in steps})
    number = {step.id: step.number for step in steps}
    return Graph(
        [Box(step, layout.boxes[step.id], _wrapped(step.name or step.id), _tools(step)) for step in steps],
        [Arrow(number[source], number[target], _path(points)) for (source, target), points in layout.edges.items()],
        layout.width,
        layout.height,
    )


def _path(points: Sequence[Point]) -> str:
    points = [*points[:-1], Point(points[-1].x, points[-1].y - _ARROW)]
    parts = [f"M{points[0].x} {points[0].y}"]
    for start, end in zip(points[::2], points[1::2], strict=True):
        middle = (start.y + end.y) // 2
        if start.x != end.x:
            parts.append(f"V{start.y}C{start.x} {middle} {end.x} {middle} {end.x} {end.y}")
    return "".join(parts) + f"V{points[-1].y}"


def _tools(step: StepRow) -> str:
    text = ", ".join(step.tools)
    return text if len(text) <= _TOOL_LETTERS else text[: _TOOL_LETTERS - 1] + "…"


def _pixels(letter: str) -> float:
    """The reader's font is not known, so these are the widths of a wide one at 12 pixels."""
    if unicodedata.east_asian_width(letter) in "WF" or letter in "mwMW@%…":
        return 11.5
    return 3.9 if letter in " fijlrtI.,:;'()-/" else 8.2 if letter.isupper() else 7.1


def _fitting(text: str) -> int:
    """How many of its letters fit on a line."""
    room: float = WIDTH - 2 * _PADDING
    for count, letter in enumerate(text):
        if (room := room - _pixels(letter)) < 0:
            return count
    return len(text)


def _wrapped(text: str) -> list[str]:
    """At most two lines."""
    text = " ".join(text.split())
    if (end := _fitting(text)) == len(text):
        return [text]
    end = max(text.rfind(" ", 0, end + 1), text.rfind("_", 0, end), text.rfind("-", 0, end)) + 1 or end
    first, rest = text[:end].rstrip(), text[end:]
    return [first, rest if _fitting(rest) == len(rest) else rest[: _fitting("…" + rest) - 1].rstrip() + "…"]
