"""Rules for outputs that are images."""

import re
from typing import Literal, Self

from pydantic import Field, model_validator

from toolkit.model.tasks.metrics.base import OutputRule

_BACKGROUNDS = {"light": r"\b(light|white)\b", "dark": r"\b(dark|black)\b"}


class LabelsRule(OutputRule):
    """F1 over the objects of a label image."""

    metric: Literal["labels"]
    overlap: float = Field(default=0.5, gt=0, le=1)  # the least intersection over union of a match
    floor: float = Field(default=0, ge=0, lt=1)  # the F1 that counts as 0


class PictureRule(OutputRule):
    """A loose likeness of plots and overlays. The size and the background are conditions, and earn nothing."""

    metric: Literal["picture"]
    compare: Literal["texture", "points", "marks"] = "texture"
    width: int | None = Field(default=None, gt=0)
    height: int | None = Field(default=None, gt=0)
    background: Literal["light", "dark"] | None = None
    colour: str | None = Field(default=None, pattern=r"^#[0-9a-fA-F]{6}$")  # of the marks
    distance: int = Field(default=3, ge=0, le=50)  # how many pixels a mark may be off

    @model_validator(mode="after")
    def _marks_have_a_colour(self) -> Self:
        if (self.compare == "marks") != (self.colour is not None):
            raise ValueError('`compare: marks` and a `colour`, such as "#ff0000", go together')
        return self

    @property
    def is_loose(self) -> bool:
        return self.compare == "texture"

    def unstated(self, prompt: str) -> list[str]:
        numbers = re.findall(r"\d+", re.sub(r"(?<=\d),(?=\d{3})", "", prompt))
        sizes = {"wide": self.width, "high": self.height}
        needs = [f"it must be {n} pixels {side}" for side, n in sizes.items() if n and str(n) not in numbers]
        if self.background and not re.search(_BACKGROUNDS[self.background], prompt, re.IGNORECASE):
            needs.append(f"its background must be {self.background}")
        return needs
