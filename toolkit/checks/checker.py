"""A folder of outputs against the tests of a case. Every check runs, whatever failed before it."""

import json
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from toolkit.checks.elements import expected_name, files_of_elements
from toolkit.checks.evaluate import evaluate
from toolkit.core.files import hash_file
from toolkit.core.findings import Finding
from toolkit.core.links import MountedFolder
from toolkit.core.names import printable, safe_name
from toolkit.model.cases.model import Assertion, Case, Comparison, File, OutputTest
from toolkit.model.tasks.rubric import Rubric
from toolkit.model.terms import ANSWER, WORK

CANNOT_EVALUATE = "cannot-evaluate"


@dataclass(frozen=True)
class Check:
    label: str
    failure: Finding | None


def output_name(rubric: Rubric, label: str) -> str:
    artifact = rubric.artifact(label)
    return artifact.file if artifact else safe_name(label)


def confined(path: Path, work: Path) -> Path | None:
    """Where `path` leads, as the container saw it with `work` at /task. None if a link leads out of `work`."""
    folder = MountedFolder(work, WORK)
    inside = folder.follow(PurePosixPath(WORK, path.relative_to(work)))
    return folder.on_host(inside) if inside else None


def _found_instead(path: Path | None, written: Path, work: Path) -> str:
    if path is None:
        return "a link that leads outside /task, or in a loop: copy the file instead"
    if os.path.exists(path):
        return "a folder" if path.is_dir() else "a file" if path.is_file() else "a pipe, a socket or a device"
    folder = confined(written.parent, work)
    if folder is None or not os.path.isdir(folder):
        return "nothing"
    names = [printable(name) for name in sorted(os.listdir(folder))]
    if written.name in names:
        return "a link to nothing"
    listing = f"holds {', '.join(names[:10])}{', ...' if names[10:] else ''}" if names else "is empty"
    return f"nothing\n{printable(str(written.parent.relative_to(work)))}/ {listing}"


class Checker:
    def __init__(self, case: Case, rubric: Rubric, locate: Callable[[File], Path], answer: str = ANSWER) -> None:
        self.case, self.rubric, self.locate, self.answer = case, rubric, locate, answer
        self._has_stalled = False  # once a check has run out of time, a large answer buys the others no more

    def check(self, work: Path) -> list[Check]:
        """`work` holds final_answer/. Each check gives one result; an output with none gives one if it is missing."""
        self._has_stalled = False
        return [check for label, test in self.case.outputs for check in self.check_output(work, label, test)]

    def check_output(self, work: Path, label: str, test: OutputTest) -> list[Check]:
        path = work / self.answer / output_name(self.rubric, label)
        return [Check(label, failure) for failure in self._test(work, path, label, test)]

    def files(self, work: Path) -> Iterator[tuple[str, Path, OutputTest, bool]]:
        """Each tested file that is there: its name, its place, its test, and whether the task added that test."""

        def below(written: Path, name: str, test: OutputTest) -> Iterator[tuple[str, Path, OutputTest]]:
            path = confined(written, work)
            if path and test.elements is None and os.path.isfile(path):
                yield name, path, test
            elif path and os.path.isdir(path):
                for identifier, element, names in self._elements(path, test):
                    if len(names) == 1:
                        yield from below(path / names[0], f"{name}/{identifier}", element)

        for label, test in self.case.outputs:
            for found in below(work / self.answer / output_name(self.rubric, label), label, test):
                yield *found, test.is_added

    def _finding(self, code: str, message: str, line: int | None) -> Finding:
        return Finding(code, message, self.case.file, line)

    def _test(self, work: Path, written: Path, name: str, test: OutputTest) -> Iterator[Finding | None]:
        path, is_collection = confined(written, work), test.elements is not None
        if path is None or not (os.path.isdir(path) if is_collection else os.path.isfile(path)):
            kind = "a folder" if is_collection else "a file"
            place = printable(str(written.relative_to(work)))
            message = f"{name}: expected {kind} at {place}, found {_found_instead(path, written, work)}"
            yield from [self._finding("missing-output", message, test.line)] * max(1, test.checks)
        elif is_collection:
            yield from self._counts(path, name, test)
            for identifier, element, names in self._elements(path, test):
                if names[1:]:
                    message = f"{name}/{identifier}: it could be {' or '.join(map(printable, names[:10]))}: keep one"
                    yield from [self._finding("missing-output", message, element.line)] * max(1, element.checks)
                else:
                    child = path / (names[0] if names else expected_name(identifier))
                    yield from self._test(work, child, f"{name}/{identifier}", element)
        else:
            yield from self.check_file(path, name, test)

    def _elements(self, folder: Path, test: OutputTest) -> Iterator[tuple[str, OutputTest, list[str]]]:
        names = files_of_elements(folder, (identifier for identifier, _ in test.elements or ()), self.case)
        return ((identifier, element, names[identifier]) for identifier, element in test.elements or ())

    def _counts(self, folder: Path, name: str, test: OutputTest) -> Iterator[Finding | None]:
        found = sum(1 for child in folder.iterdir() if not child.name.startswith("."))
        for key, number in test.counts.items():
            word, holds = {"count": ("", found == number), "min": ("at least ", found >= number)}.get(
                key, ("at most ", found <= number)
            )
            message = f"{name}: expected {word}{number} elements, found {found}"
            yield None if holds else self._finding("assertion-failed", message, test.line)

    def check_file(self, path: Path, name: str, test: OutputTest) -> Iterator[Finding | None]:
        for assertion in test.assertions:
            yield self._evaluated(assertion, f"{name}: expected {assertion}", path, test)
        for checksum in test.checksums:
            found = hash_file(path, checksum.algorithm)
            message = f"{name}: expected {checksum.algorithm} {checksum.value}\nfound {found}"
            yield None if found == checksum.value else self._finding("assertion-failed", message, checksum.line)
        if comparison := test.comparison:
            options = ", ".join(f"{key}: {value}" for key, value in comparison.options.items())
            yield self._evaluated(
                comparison, f"{name}: expected a match of {comparison.expected.name} ({options})", path, test
            )
        if test.value:
            with path.open(encoding="utf-8", errors="replace") as file:
                text = file.read(1 << 20).strip()
            message = f"{name}: expected the value {json.dumps(test.value.value)}, found {text[:200]!r}"
            yield None if _has_value(text, test.value.value) else self._finding("assertion-failed", message, test.line)

    def _evaluated(self, check: Assertion | Comparison, claim: str, path: Path, test: OutputTest) -> Finding | None:
        expected = self.locate(check.expected) if isinstance(check, Comparison) else None
        verdict = evaluate(check, path, test.decompress, expected, is_hurried=self._has_stalled)
        if verdict is None:
            return None
        self._has_stalled |= verdict.is_out_of_time
        if verdict.evaluated:
            return self._finding("assertion-failed", f"{claim}\n{verdict.detail}", check.line)
        return self._finding(CANNOT_EVALUATE, f"{claim}\nthis cannot be evaluated: {verdict.detail}", check.line)


def _has_value(text: str, expected: object) -> bool:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = text
    return (value == expected and isinstance(value, bool) == isinstance(expected, bool)) or text == expected
