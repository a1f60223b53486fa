"""Rules for outputs that are lists, tables or numbers."""

import re
from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from toolkit.core.errors import did_you_mean
from toolkit.core.validation import Model, Name, Text
from toolkit.model.tasks.metrics.base import OutputRule
from toolkit.model.tasks.metrics.formulas import Formula, names_in


def _checked_column(column: int | str) -> int | str:
    """task.yml is read as text throughout."""
    if re.fullmatch(r"[1-9][0-9]{0,4}", str(column)):
        return int(column)
    if not re.search(r"[^\W\d_]", str(column)):
        raise ValueError(f"a column has a name with a letter in it, or a position from 1, and {column!r} is neither")
    return column


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _checked_pattern(pattern: str) -> str:
    try:
        groups = re.compile(pattern).groups
    except re.error as error:
        raise ValueError(f"this is no regular expression: {error}") from None
    if groups != 1:
        raise ValueError(f"a pattern needs one group, around the number, and this has {groups}")
    return pattern


_ONE_OR_MORE = BeforeValidator(_listed, list[str | float] | str | float)
Pattern = Annotated[str, AfterValidator(_checked_pattern)]
Column = Annotated[int | str, AfterValidator(_checked_column)]
Columns = Annotated[tuple[Column, ...], BeforeValidator(_listed, list[int | str] | int | str)]
Margin = Annotated[float, Field(ge=0, allow_inf_nan=False)]


def _unnamed(names: Iterable[object], prompt: str, what: str) -> list[str]:
    def words(text: str) -> str:
        return " ".join(["", *re.findall(r"[^\W_]+", text.casefold()), ""])

    return [f"{what} `{name}`" for name in names if isinstance(name, str) and words(name) not in words(prompt)]


class _OfColumns(OutputRule):
    header: bool = False  # the target has one, though its columns go by position
    match_case: bool = False

    @property
    def needed(self) -> tuple[Column, ...]:
        raise NotImplementedError

    @property
    def is_by_name(self) -> bool:
        return any(isinstance(each, str) for each in self.needed)

    @model_validator(mode="after")
    def _has_one_kind_of_column(self) -> Self:
        if len(set(map(type, self.needed))) > 1:
            raise ValueError("give all the columns by name, or all by position")
        if len(set(self.needed)) < len(self.needed):
            raise ValueError("a column is given twice")
        return self

    def unstated(self, prompt: str) -> list[str]:
        return _unnamed(self.needed, prompt, "it needs a column with the name")


class SetRule(_OfColumns):
    metric: Literal["set"]
    column: Columns = ()  # with none, an item is a whole line
    ordered: bool = False

    @property
    def needed(self) -> tuple[Column, ...]:
        return self.column

    def unstated(self, prompt: str) -> list[str]:
        is_stated = not self.ordered or re.search(r"(?i)\b(order|sort|rank|first\b)", prompt)
        return super().unstated(prompt) + ([] if is_stated else ["its items must be in the target's order"])


class TableRule(_OfColumns):
    tolerance_is_of_numbers: ClassVar[bool] = True

    metric: Literal["table"]
    key: Annotated[Columns, Field(min_length=1)] = (1,)
    columns: Columns = ()  # with none, all the others that the target has
    absolute: Margin = 0

    @property
    def needed(self) -> tuple[Column, ...]:
        return (*self.key, *self.columns)


class Number(Model):
    names: Annotated[tuple[Text, ...], _ONE_OR_MORE] = ()  # with no names and no patterns, its own
    patterns: Annotated[tuple[Pattern, ...], _ONE_OR_MORE] = ()
    file: Name | None = None  # another file of the answer, which holds it
    formula: Formula | None = None  # of the numbers before it, for where the file does not state it
    against: Annotated[tuple[Formula, ...], _ONE_OR_MORE] = ()  # of the target's numbers, in its own place
    tolerance: Margin | None = None  # else the rule's
    absolute: Formula | None = None  # of the target's numbers; else the rule's
    weight: Margin = 1  # with 0, it only serves formulas
    optional: bool = False
    among: int = Field(default=1, ge=1)  # so many values may stand under its name, and the nearest counts


def _by_name(value: object) -> object:
    if isinstance(value, list):
        return {str(name): {} for name in value}
    return {name: {} if each is None else each for name, each in value.items()} if isinstance(value, dict) else value


class NumbersRule(OutputRule):
    tolerance_is_of_numbers: ClassVar[bool] = True

    metric: Literal["numbers"]
    numbers: Annotated[
        dict[Text, Number], BeforeValidator(_by_name, dict[str, Number | None] | list[str])
    ] = {}  # with none, a lone number  # noqa: RUF012
    absolute: Margin = 0
    combine: Literal["mean", "lowest"] = "mean"

    @model_validator(mode="after")
    def _formulas_name_numbers(self) -> Self:
        known = list(self.numbers)
        for place, (name, number) in enumerate(self.numbers.items()):
            uses = [(number.formula, known[:place]), *((each, known) for each in (number.absolute, *number.against))]
            for formula, allowed in uses:
                if unknown := sorted(names_in(formula or "0") - set(allowed)):
                    cause = (
                        "comes too late" if unknown[0] in known else f"is no number{did_you_mean(unknown[0], known)}"
                    )
                    raise ValueError(f"in a formula of `{name}`, `{unknown[0]}` {cause}")
        if self.numbers and not any(number.weight for number in self.numbers.values()):
            raise ValueError("all the numbers have the weight 0")
        return self

    def names_of(self, name: str) -> tuple[str, ...]:
        number = self.numbers[name]
        return number.names or (() if number.patterns or number.formula else (name,))

    def unstated(self, prompt: str) -> list[str]:
        needed = (self.names_of(name) for name, each in self.numbers.items() if each.weight and not each.optional)
        missing = ((_unnamed(names, prompt, "it needs a number with the name"), len(names)) for names in needed)
        return [sentences[0] for sentences, count in missing if 0 < count == len(sentences)]


class ClustersRule(_OfColumns):
    metric: Literal["clusters"]
    item: Column | Annotated[tuple[Column, ...], Field(min_length=1)] = 1
    cluster: Column = 2

    @property
    def needed(self) -> tuple[Column, ...]:
        return *(self.item if isinstance(self.item, tuple) else [self.item]), self.cluster
