"""What the rule of every output has, whatever its metric."""

from typing import ClassVar, Literal

from pydantic import Field

from toolkit.core.validation import Model, Text


class OutputRule(Model):
    # True where `tolerance` is how far a number may be off. Elsewhere it is the share of the score that may be lost.
    tolerance_is_of_numbers: ClassVar[bool] = False

    weight: float = Field(default=1, gt=0, allow_inf_nan=False)
    tolerance: float = Field(default=0, ge=0, lt=1)
    baseline: Text | None = None  # an input, by its label. What that would score as the answer counts as 0
    derives_from: Text | None = None  # `inputs`, or a step. Where a trace shows that the file does not, it scores 0

    @property
    def is_loose(self) -> bool:
        """Whether a file of the right form may pass, whatever its content."""
        return False

    def libraries(self) -> list[str]:
        """The modules of the extra `metrics` that it needs."""
        return []

    def unstated(self, prompt: str) -> list[str]:
        """What the metric needs of an answer, beyond the file's name, that `prompt` does not say."""
        return []


class AssertionsRule(OutputRule):
    """The share of the output's own checks that hold."""

    metric: Literal["assertions"]

    @property
    def is_loose(self) -> bool:
        return True
