"""Reading the tests of a case's outputs. Whatever Planemo would pass over in silence is reported."""

import itertools
import math
from collections.abc import Iterator
from typing import Any

from toolkit.core.documents import LocatedDict, Pair
from toolkit.core.errors import did_you_mean
from toolkit.model.cases.assertions import MOST_VARIANTS, SIGNATURES, AssertionReader, finite
from toolkit.model.cases.model import Checksum, Comparison, OutputTest, Parameter
from toolkit.model.cases.reader import UNCHECKED

COMPARE_OPTIONS = {
    "diff": ("lines_diff", "sort"),
    "contains": ("lines_diff",),
    "re_match": ("lines_diff", "sort"),
    "re_match_multiline": ("sort",),
    "sim_size": ("delta", "delta_frac"),
    "image_diff": ("metric", "eps", "pin_labels"),
}
_METRICS = ("mae", "mse", "rms", "fro", "iou")
_OPTIONS = {option for options in COMPARE_OPTIONS.values() for option in options}
_EXPECTED = ("file", "path", "location")
_FILE_CHECKS = {"asserts", "checksum", "md5", "compare", *_EXPECTED}
_ELEMENTS = ("element_tests", "elements")
_COUNTS = {"element_count": "count", "count": "count", "min": "min", "max": "max"}
# These say what an output is. Planemo checks none of them, and nobody who writes them expects an assertion.
_DESCRIPTIVE = {
    "class",
    "ftype",
    "filetype",
    "collection_type",
    "type",
    "attributes",
    "metadata",
    "name",
    "doc",
    "origin",
}
_KEYS = {*_FILE_CHECKS, *_OPTIONS, *_ELEMENTS, *_COUNTS, *_DESCRIPTIVE, "decompress", "hashes"}
# An OutputTest has room for one value of each of these.
_SINGLE = {*_EXPECTED, *_OPTIONS, "compare", "decompress", *_COUNTS}


class OutputReader(AssertionReader):
    def outputs(self, outputs: LocatedDict) -> tuple[tuple[str, OutputTest], ...]:
        return tuple((label, test) for label, value, line in outputs.pairs for test in self._tests(value, line))

    def _tests(self, test: Any, line: int | None) -> Iterator[OutputTest]:
        """A key that is written twice, such as `file`, makes two tests of the output."""
        if not isinstance(test, LocatedDict):
            yield self._output(test, line)
            return
        written: dict[str, list[Pair]] = {}
        for pair in (pair for pair in reversed(test.pairs) if pair.key in _SINGLE):
            same = written.setdefault(_COUNTS.get(pair.key, pair.key), [])
            if all(pair.value != other.value for other in same):
                same.append(pair)
        if math.prod(map(len, written.values())) > MOST_VARIANTS:
            self.report(UNCHECKED, "this output repeats too many keys: keep one of each", line)
            return
        seen = set()
        for variant in itertools.product(*written.values()):
            # What does not depend on the repeated keys is checked once, and again only if `decompress` differs.
            packing = next((str(pair.value) for pair in variant if pair.key == "decompress"), "")
            once = () if packing not in seen else ("asserts", "checksum", "md5", *_ELEMENTS)
            seen.add(packing)
            one = LocatedDict(test.line)
            for pair in (*(pair for pair in test.pairs if pair.key not in (*_SINGLE, *once)), *variant):
                one.add(*pair)
            yield self._output(one, line)

    def _output(self, test: Any, line: int | None) -> OutputTest:
        if test is None:
            return OutputTest(line)
        if isinstance(test, list) and any(isinstance(item, LocatedDict) for item in test):
            self.report(UNCHECKED, "these assertions are not checked: put them under `asserts:`", line)
            return OutputTest(line)
        if not isinstance(test, LocatedDict):
            return OutputTest(line, value=Parameter(self.value(test, line)))
        self._report_unknown(test)
        if any(key in test for key in (*_ELEMENTS, "element_count", "count")) or test.get("class") == "Collection":
            return self._collection(test, line)
        for key in test.keys() & {"min", "max"}:
            self.report(UNCHECKED, f"`{key}` is not checked here: put it in an assertion", test.line_of(key))
        return OutputTest(
            line,
            tuple(each for key, value, at in test.pairs if key == "asserts" for each in self.assertions(value, at)),
            tuple(self._checksums(test)),
            self._comparison(test),
            self.flag(test, "decompress"),
            origin=self.text(test, "origin") or "",
        )

    def _report_unknown(self, test: LocatedDict) -> None:
        for key, value, line in test.pairs:
            holds_checks = isinstance(value, LocatedDict) and value.keys() & {"asserts", "checksum", *_ELEMENTS}
            if key in _DESCRIPTIVE and holds_checks:
                self.report(UNCHECKED, f"the checks under `{key}` do not run: move them out of it", line)
            if key in _KEYS:
                continue
            if key in SIGNATURES:
                fix = "put it under `asserts:`"
            elif hint := did_you_mean(key, _KEYS - _DESCRIPTIVE) or did_you_mean(key, SIGNATURES):
                fix = f"unknown key{hint}"
            elif isinstance(value, LocatedDict):
                fix = "if it is an element, put it under `element_tests:`; if it is an output, indent it less"
            else:
                fix = "unknown key; an attribute belongs under its assertion"
            self.report(UNCHECKED, f"`{key}` is not checked: {fix}", line)

    def _collection(self, test: LocatedDict, line: int | None) -> OutputTest:
        for key in sorted(test.keys() & {*_FILE_CHECKS, *_OPTIONS, "decompress", "hashes"}):
            self.report(
                UNCHECKED, f"`{key}` on a collection is not checked: put it under an element", test.line_of(key)
            )
        elements: list[tuple[str, OutputTest]] = []
        counts = {}
        for key, value, at in test.pairs:
            if key in _ELEMENTS and isinstance(value, LocatedDict):
                elements += self.outputs(value)
            elif key in _ELEMENTS and value is not None:
                self.report(UNCHECKED, f"`{key}` must be a mapping from each identifier to its test", at)
            elif key in _COUNTS and str(value).isdecimal() and len(value) < 19:
                counts[_COUNTS[key]] = int(value)
            elif key in _COUNTS:
                self.report(UNCHECKED, f"`{key}` must be a whole number", at)
        return OutputTest(line, elements=tuple(elements), counts=counts, origin=self.text(test, "origin") or "")

    def _checksums(self, test: LocatedDict) -> list[Checksum]:
        found = []
        for key, value, line in test.pairs:
            if key in ("checksum", "md5"):
                algorithm, _, digits = f"md5${value}".partition("$") if key == "md5" else str(value).partition("$")
                if not digits:
                    self.report(UNCHECKED, "write a checksum as `sha256$HEX`", line)
                elif checksum := self.checksum(algorithm, digits, line):
                    found.append(Checksum(*checksum, line))
        return found

    def _comparison(self, test: LocatedDict) -> Comparison | None:
        location, mode = self.text(test, *_EXPECTED), self.text(test, "compare") or "diff"
        if location is None:
            for key in sorted(test.keys() & {"compare", "hashes", *_OPTIONS, *_EXPECTED})[:1]:
                fix = ": for the output's own, write `checksum: sha256$HEX`" if key == "hashes" else ""
                self.report(UNCHECKED, f"`{key}` checks nothing without an expected `file`{fix}", test.line_of(key))
            return None
        if mode not in COMPARE_OPTIONS:
            self.report(
                UNCHECKED, f"unknown comparison `{mode}`{did_you_mean(mode, COMPARE_OPTIONS)}", test.line_of("compare")
            )
            return None
        options: dict[str, Any] = {"compare": mode}
        for key in sorted(test.keys() & COMPARE_OPTIONS[mode]):
            try:
                options[key] = self.flag(test, key) if key == "sort" else _option(key, test[key])
            except ValueError as error:
                self.report(UNCHECKED, f"`{key}` cannot be evaluated: {error}", test.line_of(key))
        if ftype := self.text(test, "ftype"):
            options["ftype"] = ftype
        line = test.line_of(next(key for key in _EXPECTED if test.get(key) is not None))
        return Comparison(self.located(location, line, hashes=self.hashes(test)), options, line)


def _option(key: str, value: Any) -> Any:
    if key == "pin_labels":
        labels = ",".join(map(str, value)) if isinstance(value, list) else str(value)
        if not all(label.strip().removeprefix("-").isdecimal() for label in labels.split(",")):
            raise ValueError("write whole numbers with commas between them")
        return labels
    if not isinstance(value, str):
        raise ValueError("it must be a single value")
    if key == "metric":
        if value not in _METRICS:
            raise ValueError(f"`{value}` is not one of {', '.join(_METRICS)}")
        return str(value)
    if key == "lines_diff" and not value.isdecimal():
        raise ValueError(f"`{value}` is not a whole number")
    return int(value) if key == "lines_diff" else finite(value)
