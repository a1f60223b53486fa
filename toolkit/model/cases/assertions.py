"""Reading assertions in their three spellings.

Galaxy drops an attribute that it does not know, and passes a count with no number. Here both are faults.
"""

import itertools
import json
import math
import re
from typing import Any, NamedTuple

from toolkit.core.documents import LocatedDict, Pair, typed
from toolkit.core.errors import did_you_mean
from toolkit.model.cases.model import Assertion
from toolkit.model.cases.reader import UNCHECKED, Reader


class Signature(NamedTuple):
    required: tuple[str, ...]
    optional: tuple[str, ...]
    one_of: tuple[str, ...] = ()  # without one of these, nothing is checked
    has_children: bool = False


_RANGE = ("delta", "min", "max", "negate")
_PLANE = ("channel", "slice", "frame")
_LABELS = (*_PLANE, "labels", "exclude_labels")


def _presence(*required: str, optional: tuple[str, ...] = (), has_children: bool = False) -> Signature:
    return Signature(required, ("n", *_RANGE, *optional), has_children=has_children)


def _count(*words: str, required: tuple[str, ...] = (), optional: tuple[str, ...] = ()) -> Signature:
    return Signature(required, (*words, *_RANGE, *optional), (*words, "min", "max"))


# A test holds this table to galaxy-tool-util's own functions, which take most of a second to import.
SIGNATURES = {
    "has_text": _presence("text"),
    "not_has_text": Signature(("text",), ()),
    "has_line": _presence("line"),
    "has_text_matching": _presence("expression"),
    "has_line_matching": _presence("expression"),
    "has_n_lines": _count("n"),
    "has_n_columns": _count("n", optional=("sep", "comment")),
    "has_size": _count("size", "value"),
    "has_json_property_with_text": Signature(("property", "text"), ()),
    "has_json_property_with_value": Signature(("property", "value"), ()),
    "has_h5_keys": Signature(("keys",), ()),
    "has_h5_attribute": Signature(("key", "value"), ()),
    "has_archive_member": _presence("path", optional=("all",), has_children=True),
    "is_valid_xml": Signature((), ()),
    "has_element_with_path": Signature(("path",), ("negate",)),
    "has_n_elements_with_path": _presence("path"),
    "element_text": Signature(("path",), ("negate",), has_children=True),
    "element_text_is": Signature(("path", "text"), ("negate",)),
    "element_text_matches": Signature(("path", "expression"), ("negate",)),
    "attribute_is": Signature(("path", "attribute", "text"), ("negate",)),
    "attribute_matches": Signature(("path", "attribute", "expression"), ("negate",)),
    "xml_element": _presence("path", optional=("attribute", "all"), has_children=True),
    **{f"has_image_{word}": _count(word) for word in ("width", "height", "depth", "frames", "channels")},
    "has_image_n_labels": _count("n", optional=_LABELS),
    "has_image_center_of_mass": Signature(("center_of_mass",), (*_PLANE, "eps")),
    **{
        f"has_image_{word}": Signature((), (word, *more, "eps", "min", "max"), (word, "min", "max"))
        for word, more in (("mean_intensity", _PLANE), ("mean_object_size", _LABELS))
    },
}

_CHILDREN = ("asserts", "children")
_TEXT = {
    "text",
    "line",
    "expression",
    "path",
    "property",
    "attribute",
    "key",
    "keys",
    "sep",
    "comment",
    "center_of_mass",
}
_FLAGS = {"negate", "all"}
_LISTS = {"labels", "exclude_labels"}
_NUMBER = re.compile(r"(?i)\d+(\.\d+)?\s*([kmgtpe]i?)?")
_EITHER = (("size", "value"), ("labels", "exclude_labels"))
MOST_VARIANTS = 100


class AssertionReader(Reader):
    def assertions(self, value: Any, line: int | None) -> list[Assertion]:
        found: list[Assertion] = []
        if isinstance(value, LocatedDict):
            for kind, attributes, at_line in value.pairs:
                found += self._assertion(kind, attributes, at_line)
        elif isinstance(value, list):
            for item in value:
                found += self._item(item, line)
        else:
            self.report(
                UNCHECKED, "`asserts` holds no assertions: give it a list, such as `- has_text: {text: x}`", line
            )
        return found

    def _item(self, item: Any, line: int | None) -> list[Assertion]:
        if not isinstance(item, LocatedDict):
            self.report(UNCHECKED, f"`{item}` is not an assertion: write it as `TYPE: {{ATTRIBUTE: VALUE}}`", line)
            return []
        if "that" in item:
            kinds = [str(pair.value) for pair in item.pairs if pair.key == "that"]
            attributes = LocatedDict(item.line)
            for pair in (pair for pair in item.pairs if pair.key != "that"):
                attributes.add(*pair)
            return [each for kind in kinds for each in self._assertion(kind, attributes, item.line)]
        if len(item.keys() & SIGNATURES.keys()) > 1:
            message = f"one list item holds {' and '.join(item)}, and Galaxy runs only the last: start each with `- `"
            self.report(UNCHECKED, message, item.line)
        return self.assertions(item, item.line)

    def _assertion(self, kind: str, attributes: Any, line: int | None) -> list[Assertion]:
        signature = SIGNATURES.get(kind)
        if signature is None:
            is_attribute = any(kind in (*each.required, *each.optional) for each in SIGNATURES.values())
            hint = ": indent it under its assertion" if is_attribute else did_you_mean(kind, SIGNATURES)
            self.report(UNCHECKED, f"`{kind}` is not an assertion type{hint}", line)
            return []
        if not isinstance(attributes, LocatedDict | None):
            example = next(iter((*signature.required, *signature.one_of)), "ATTRIBUTE")
            self.report(UNCHECKED, f"`{kind}` takes attributes: write `{kind}: {{{example}: ...}}`", line)
            return []
        before = len(self.findings)
        values, children = self._attributes(kind, signature, attributes.pairs if attributes else [])
        if len(self.findings) == before:
            for name in (name for name in signature.required if name not in values):
                self.report(UNCHECKED, f"`{kind}` needs `{name}`", line)
            if signature.one_of and not values.keys() & signature.one_of:
                self.report(UNCHECKED, f"`{kind}` checks nothing without {' or '.join(signature.one_of)}", line)
            for one, other in (pair for pair in _EITHER if values.keys() >= set(pair)):
                self.report(UNCHECKED, f"`{kind}` takes `{one}` or `{other}`, not both: remove one", line)
            if math.prod(map(len, values.values())) > MOST_VARIANTS:
                self.report(UNCHECKED, f"`{kind}` repeats too many attributes: write each as a list item", line)
        if len(self.findings) > before:
            return []
        # An attribute that is written twice makes two assertions.
        variants = itertools.product(*values.values())
        return [Assertion(kind, dict(zip(values, variant, strict=True)), tuple(children), line) for variant in variants]

    def _attributes(
        self, kind: str, signature: Signature, pairs: list[Pair]
    ) -> tuple[dict[str, list[Any]], list[Assertion]]:
        known = (*signature.required, *signature.optional)
        values: dict[str, list[Any]] = {}
        children: list[Assertion] = []
        for name, value, line in pairs:
            if name in _CHILDREN and signature.has_children:
                children += self.assertions(value, line)
            elif name not in known:
                hint = did_you_mean(name, known) or f": it takes {', '.join(known) or 'none'}"
                if name in SIGNATURES:
                    hint = ": put it under `asserts`" if signature.has_children else ": indent it less"
                self.report(UNCHECKED, f"`{kind}` has no attribute `{name}`, so Galaxy ignores it{hint}", line)
            else:
                try:
                    values.setdefault(name, []).append(_convert(kind, name, value))
                except (ValueError, OverflowError, RecursionError, re.error) as error:
                    self.report(UNCHECKED, f"`{name}` of `{kind}` cannot be evaluated: {error}", line)
        return values, children


def finite(value: str) -> float:
    """No difference is greater than NaN or infinity, so a tolerance of either would let anything pass."""
    try:
        number = float(value)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ValueError(f"`{value}` is not a number, such as 0.5")
    return number


def _check_text(kind: str, name: str, value: str) -> None:
    """Refuse what no output could be judged by."""
    if name == "expression" or (name == "path" and kind == "has_archive_member"):
        re.compile(value)
        if kind == "has_line_matching":
            re.compile(f"^{value}$")
    elif name == "comment" and value:
        re.compile(f"[^{value}]")
    elif name == "sep" and not value:
        raise ValueError("it is empty")
    elif name == "center_of_mass" and len(list(map(finite, value.split(",")))) != 2:
        raise ValueError("write it as `X, Y`")
    elif kind == "has_json_property_with_value" and name == "value":
        try:
            json.loads(value)
        except ValueError:
            raise ValueError(f"`{value}` is not JSON: for text, use `has_json_property_with_text`") from None


def _convert(kind: str, name: str, value: Any) -> Any:
    if name in _LISTS and isinstance(value, list):
        labels = typed(value)
        if not all(isinstance(label, int | float) for label in labels):
            raise ValueError("it must be a list of numbers")
        return labels
    if not isinstance(value, str):
        raise ValueError("it is empty" if value is None else "it must be a single value; put text in quotes")
    if name in _TEXT or name in _LISTS or (name == "value" and kind != "has_size"):
        _check_text(kind, name, value)
        return str(value)
    plain = typed(value)
    if name in _FLAGS:
        if str(plain).lower() not in ("true", "false"):
            raise ValueError(f"`{value}` is neither true nor false")
        return str(plain).lower() == "true"
    if name == "eps" or kind.startswith("has_image_mean"):
        return int(value) if name in _PLANE else finite(value)
    return _count_of(value, plain)


def _count_of(value: str, plain: Any) -> int | float | str:
    """A number, or one with a suffix, which Galaxy reads itself."""
    if isinstance(plain, int) and re.fullmatch(r"0\d+", value) and plain != int(value):
        raise ValueError(f"YAML reads `{value}` as {plain}: remove the leading zero")
    if isinstance(plain, int | float) and not isinstance(plain, bool) and math.isfinite(plain) and ":" not in value:
        return plain
    if not _NUMBER.fullmatch(value):
        raise ValueError(f"`{value}` is not a number, such as 1200 or 1k")
    return int(value) if value.isdecimal() else str(value)
