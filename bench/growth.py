"""How the time of each kind of check grows with the output, right or wrong. Needs no engine.

Processor time is measured in this process, with no start-up in it, so a busy machine changes little.
"""

import gc
import importlib
import io
import json
import random
import tarfile
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import tifffile

from bench.measure import Figure
from toolkit.checks.evaluate import verdict_of
from toolkit.model.cases.model import Assertion, Comparison, File
from toolkit.scoring.metric import MetricInput
from toolkit.scoring.metrics import paired_fastq, peptides

LINES = 20_000  # and ten times as many
AT_MOST = 15
_ROUNDS, _LEAST_SECONDS = 3, 0.05

Work = Callable[[], object]
# A check, its expected file, a right output, and a wrong one.
Trial = tuple[Assertion | Comparison, bytes, bytes, bytes]


def growth(folder: Path) -> Iterator[Figure]:
    importlib.import_module("galaxy.tool_util.verify")
    gc.freeze()  # as in the process that runs checks
    for small, large in zip(_works(folder / "small", LINES), _works(folder / "large", 10 * LINES), strict=True):
        # The least of several short samples would favour the small output, so both get samples of one length.
        rounds = []
        for _ in range(_ROUNDS):
            tenfold = _seconds(large[1], _LEAST_SECONDS)
            rounds.append((_seconds(small[1], max(tenfold, _LEAST_SECONDS)), tenfold))
        once, tenfold = sorted(rounds, key=lambda pair: pair[1] / pair[0])[_ROUNDS // 2]
        detail = f"{once * 1000:.1f} ms, then {tenfold * 1000:.1f} ms"
        yield Figure(f"x10: {small[0]}", tenfold / once, "x", at_most=AT_MOST, detail=detail)


def _seconds(work: Work, at_least: float) -> float:
    started, count = time.process_time(), 0
    while (spent := time.process_time() - started) < at_least:
        work()
        count += 1
    return spent / count


def _works(folder: Path, count: int) -> Iterator[tuple[str, Work]]:
    folder.mkdir()
    for name, (check, expected, *outputs) in (*_comparisons(count), *_images(count), *_assertions(count)):
        (folder / "expected").write_bytes(expected)
        for output, is_right in zip(outputs, (True, False), strict=True):
            (folder / "found").write_bytes(output)
            yield f"{name}, {'right' if is_right else 'wrong'}", partial(_judge, name, check, folder, is_right)
    yield from _metrics(folder, count)


def _judge(name: str, check: Assertion | Comparison, folder: Path, is_right: bool) -> None:
    verdict = verdict_of(check, folder / "found", False, folder / "expected")
    if (verdict is None) != is_right or (verdict and not verdict.evaluated):
        raise SystemExit(f"{name} should {'pass' if is_right else 'fail'}, and gave {verdict}")


def _text(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def _rows(count: int) -> list[str]:
    return [f"chr{n % 9 + 1}\t{n * 100:09}\t{n * 100 + 75:09}\t{n * 7 % 1000:03}" for n in range(count)]


def _compare(mode: str, **options: object) -> Comparison:
    return Comparison(File("expected"), {"compare": mode, **options})


def _comparisons(count: int) -> Iterator[tuple[str, Trial]]:
    def edited(lines: list[str]) -> bytes:
        return _text([*lines[: count // 3], "new", *lines[count // 3 + 1 : -9], *lines[-8:]])

    def swapped(lines: list[str]) -> bytes:
        return _text(lines[number ^ 1] for number in range(count))

    rows, chance = _rows(count), random.Random(0)
    whole, shuffled = _text(rows), chance.sample(rows, count)
    halved = _text(row if number % 2 else f"{row}.0" for number, row in enumerate(rows))
    repeated = [str(chance.randrange(300)) for _ in rows]
    yield "diff", (_compare("diff"), whole, whole.replace(b"\n", b"\r\n"), halved)
    yield "diff, sort", (_compare("diff", sort=True), whole, _text(shuffled), halved)
    yield "diff, lines_diff", (_compare("diff", lines_diff=4), whole, edited(rows), swapped(rows))
    yield "diff, repeated lines", (_compare("diff", lines_diff=4), _text(repeated), edited(repeated), swapped(repeated))
    yield "contains", (_compare("contains"), whole, _text(shuffled), _text(rows[:-1]))
    parts = _text(row[5:] for row in shuffled)
    yield "contains, parts of lines", (_compare("contains"), parts, whole, b"\xff" + halved.replace(b"75", b"76"))
    patterns = _text(r"chr\d\t\d+\t\d+\t\d+$" for _ in rows)
    yield "re_match", (_compare("re_match"), patterns, whole, halved)
    yield "re_match, sort", (_compare("re_match", sort=True), patterns, whole, halved)
    yield "re_match_multiline", (_compare("re_match_multiline"), rb"(?s)chr1.*\d\n\Z", whole, whole + b"end")
    yield "sim_size", (_compare("sim_size"), whole, whole, whole * 2)


def _images(count: int) -> Iterator[tuple[str, Trial]]:
    def tiff(pixels: Any) -> bytes:
        tifffile.imwrite(buffer := io.BytesIO(), pixels)
        return buffer.getvalue()

    # An object of 10 by 10 pixels for each 10 lines.
    labels = np.arange(count // 10, dtype="int32").reshape(-1, 50).repeat(10, 0).repeat(10, 1)
    right, wrong = tiff(labels), tiff(np.roll(labels, 5, 1))
    for metric in ("mae", "mse", "rms", "fro", "iou"):
        yield f"image_diff, {metric}", (_compare("image_diff", metric=metric), right, right, wrong)
    sized = Assertion("has_image_mean_object_size", {"mean_object_size": 100})
    yield sized.kind, (sized, b"", right, tiff(labels // 2))


def _assertions(count: int) -> Iterator[tuple[str, Trial]]:
    rows = _rows(count)
    whole, ended = _text(rows), _text([*rows, "the end"])
    xml = _text(["<r>", *(f'<a id="{n:06}">{n:06}</a>' for n in range(count)), "</r>"])
    objects = [{"id": f"{n:06}"} for n in range(count)]
    documents = [json.dumps([*objects, {"end": value}]).encode() for value in (1, 2)]
    inner = (Assertion("has_text", {"text": "chr"}),)
    members = Assertion("has_archive_member", {"path": ".*", "all": True}, inner)
    yield "has_archive_member", (members, b"", _tar(rows[::50]), _tar([*rows[::50], "other"]))
    trials: dict[str, tuple[dict[str, Any], bytes, bytes]] = {
        "has_text": ({"text": "the end"}, ended, whole),
        "has_line": ({"line": "the end"}, ended, whole),
        "has_text_matching": ({"expression": r"t\w+ end"}, ended, whole),
        "has_line_matching": ({"expression": r"chr\d\t.*", "n": count}, whole, _text(rows[1:])),
        "has_n_lines": ({"n": count}, whole, ended),
        "has_n_columns": ({"n": 4}, whole, whole.replace(b"\t", b",")),
        "has_json_property_with_value": ({"property": "end", "value": "1"}, documents[0], documents[1]),
        "has_n_elements_with_path": ({"path": "a", "n": count}, xml, xml.replace(b"</r>", b"<a/></r>")),
    }
    for kind, (attributes, right, wrong) in trials.items():
        yield kind, (Assertion(kind, attributes), b"", right, wrong)


def _tar(contents: list[str]) -> bytes:
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w") as archive:
        for number, content in enumerate(contents):
            member = tarfile.TarInfo(f"{number:09}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content.encode()))
    return buffer.getvalue()


def _metrics(folder: Path, count: int) -> Iterator[tuple[str, Work]]:
    for name, step, bases in (("inputs", 1, 8), ("right", 2, 6), ("wrong", 3, 4)):
        (folder / name).mkdir()
        reads = _text(f"@r{n:06}\n{'ACGTTGCA'[:bases]}\n+\n{'I' * bases}" for n in range(0, count, step))
        for mate in ("forward", "reverse"):
            (folder / name / f"filtered_{mate}.fastq").write_bytes(reads)
        (folder / name / "method.json").write_text('{"aligner": "bwa"}')
        pairs = (f"PEPTIDEK\tprotein{n:06}" for n in range(0, count // 5, step))
        (folder / name / peptides.FILE).write_bytes(_text(["peptide\tprotein_id", *pairs]))
    inputs = {path.name: path for path in (folder / "inputs").glob("*.fastq")}
    for name, metric in (("paired_fastq_f1", paired_fastq.score), ("peptide_protein_pair_f1", peptides.score)):
        for answer in ("right", "wrong"):
            given = MetricInput(folder / answer, lambda _: folder / "right", lambda: inputs)
            yield f"{name}, {answer}", partial(metric, given)
