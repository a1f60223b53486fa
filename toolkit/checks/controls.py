"""Negative controls: the checks that a reference has passed, run again on outputs that are wrong."""

import filecmp
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import IO

from toolkit.checks.checker import Checker
from toolkit.core.compression import DAMAGED, Compression, compression_of, is_of_the_disk, open_as
from toolkit.core.concurrency import pause
from toolkit.core.files import CHUNK, chunks
from toolkit.core.findings import Finding
from toolkit.core.text import is_text
from toolkit.model.cases.model import OutputTest
from toolkit.model.records.result import EMPTY, Control

WEAK = "weak-check"
# Past this size an output is not rewritten, and an input is not tried in its place.
LARGEST = 256 << 20
_MOST_INPUTS = 20
# A number that stands alone. The digits of `chr22` or `sample_1` are part of a name.
_NUMBER = re.compile(rb"(?<![A-Za-z0-9_])\d+(?![A-Za-z0-9_])")
_NEXT_DIGIT = bytes.maketrans(b"0123456789", b"1234567891")


def run_controls(
    checker: Checker, work: Path, inputs: Mapping[str, Path], scratch: Path
) -> tuple[list[Control], list[Finding]]:
    leaves: dict[str, tuple[Path, list[tuple[OutputTest, bool]]]] = {}
    for name, path, test, is_added in checker.files(work):
        leaves.setdefault(name, (path, []))[1].append((test, is_added))
    controls: list[Control] = []
    findings: list[Finding] = []
    for name, (path, tests) in leaves.items():
        own = []
        for control, wrong in _wrong_outputs(path, inputs, scratch / "control"):
            pause()
            passes = [(not any(checker.check_file(wrong, name, test)), is_added) for test, is_added in tests]
            has_both = len({is_added for _, is_added in tests}) == 2
            upstream = all(passed for passed, is_added in passes if not is_added) if has_both else None
            own.append(
                Control(output=name, control=control, accepted=all(p for p, _ in passes), accepted_by_upstream=upstream)
            )
        controls += own
        findings += _findings(name, own, checker.case.file, tests[0][0].line, path.stat().st_size > LARGEST)
    return controls, findings


def _findings(name: str, controls: list[Control], file: Path, line: int | None, is_large: bool) -> Iterator[Finding]:
    def listed(chosen: list[Control]) -> str:
        return "; ".join(each.control for each in chosen[:6]) + (f"; and {len(chosen) - 6} more" if chosen[6:] else "")

    if accepted := [each for each in controls if each.accepted]:
        message = f"the checks of {name} also pass on a wrong output ({listed(accepted)}): add a stricter one"
        yield Finding(WEAK, message, file, line, "warning")
    if caught := [each for each in controls if each.accepted_by_upstream and not each.accepted]:
        message = f"upstream's checks of {name} pass on a wrong output ({listed(caught)}); the added checks do not"
        yield Finding("weak-upstream-check", message, file, line, "note")
    if is_large:
        yield Finding(
            "not-run",
            f"{name} is over {LARGEST >> 20} MiB, so it was not cut or changed for a control",
            file,
            line,
            "note",
        )


def _wrong_outputs(right: Path, inputs: Mapping[str, Path], target: Path) -> Iterator[tuple[str, Path]]:
    """A change that leaves the output as it was is no control."""
    if right.stat().st_size:
        target.write_bytes(b"")
        yield EMPTY, target
    candidates = [(inside, path) for inside, path in inputs.items() if path.stat().st_size <= LARGEST]
    nearest = sorted(candidates, key=lambda item: abs(item[1].stat().st_size - right.stat().st_size))
    for inside, path in sorted(nearest[:_MOST_INPUTS]):
        if not filecmp.cmp(path, right, shallow=False):
            yield f"a copy of {inside}", path
    if right.stat().st_size > LARGEST:
        return
    changes: dict[str, Callable[[IO[bytes], IO[bytes]], bool]] = {"cut in half": _halve, "numbers changed": _renumber}
    compression = compression_of(right)
    if compression == "zstd":  # no check unpacks it
        compression = None
    for control, change in changes.items():
        try:
            has_changed = _rewrite(right, target, compression, change)
        except DAMAGED as error:
            if is_of_the_disk(error):
                raise
            has_changed = _rewrite(right, target, None, change)  # it only starts like a packed file
        if has_changed:
            yield control, target


def _rewrite(
    right: Path, target: Path, compression: Compression | None, change: Callable[[IO[bytes], IO[bytes]], bool]
) -> bool:
    """A packed output is changed inside, and packed again, so that it still opens."""
    with open_as(compression, right) as source, open_as(compression, target, "wb") as output:
        return change(source, output)


def _halve(source: IO[bytes], output: IO[bytes]) -> bool:
    size = sum(map(len, chunks(source)))
    source.seek(0)
    left = size // 2
    while left:
        left -= output.write(source.read(min(left, CHUNK)))
    return size > 1 and any(chunk.strip() for chunk in chunks(source))  # `7` without its newline is still right


def _renumber(source: IO[bytes], output: IO[bytes]) -> bool:
    if not is_text(source.read(65536)):
        return False
    source.seek(0)
    count = 0
    while block := source.read(CHUNK) + source.readline(CHUNK):
        changed, numbers = _NUMBER.subn(lambda number: number[0].translate(_NEXT_DIGIT), block)
        output.write(changed)
        count += numbers
    return count > 0
