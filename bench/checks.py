"""The memory that checks take on large outputs, and how import and Level 1 grow with a workflow. Needs no engine."""

import hashlib
import json
import shutil
import sys
import tarfile
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from bench.measure import REPOSITORY, Cost, Figure, measure

HUGE = 5_000_000_000
LARGE = 200_000_000
LARGEST_WORKFLOW = (354, 1_000_000)  # steps and bytes of IWC's Post_Curation.ga, with its subworkflows

_CHECK = """
import sys
from pathlib import Path
from toolkit.checks.checker import Checker
from toolkit.model.cases.load import read_cases
from toolkit.model.tasks.rubric import Rubric
from toolkit.model.tasks.spec import Resources

[case] = read_cases(Path(sys.argv[1], "cases.yml"), Resources())
results = Checker(case, Rubric(expected_steps=()), lambda file: file.path).check(Path(sys.argv[1]))
print(*(each.failure.code if each.failure else "passed" for each in results))
"""
_WRITE_ARRAYS = """
import sys, h5py, numpy, tifffile
pixels = numpy.ones((int(sys.argv[1]) // 10_000, 10_000), "uint8")
tifffile.imwrite("tiff", pixels)
with h5py.File("h5", "w") as file:
    file["pixels"] = pixels
"""


def checks(folder: Path) -> Iterator[Figure]:
    (folder / "final_answer").mkdir()
    for part in (_scaling, _huge, _text, _comparisons, _structured, _binary):
        yield from part(folder)


def _check(folder: Path, output: str, passing: dict[str, Any], failing: dict[str, Any]) -> Cost:
    """Both tests run in one process, so its peak is the greater of theirs."""
    case = {"job": {}, "outputs": {output: passing}, "added_outputs": {output: failing}}
    (folder / "cases.yml").write_text(json.dumps([case]))
    cost = measure([sys.executable, "-c", _CHECK, folder], REPOSITORY)
    if cost.output.split() != ["passed", "assertion-failed"]:
        raise SystemExit(f"{case} should pass and then fail, and gave {cost.output}")
    return cost


def _relative(folder: Path, name: str, output: str, *tests: dict[str, Any]) -> Figure:
    cost, size = _check(folder, output, *tests), (folder / "final_answer" / output).stat().st_size / 1e6
    detail = f"{cost.peak_mb:.0f} MB for {size:.0f} MB, {cost.seconds:.1f} s"
    return Figure(f"memory: {name}", cost.peak_mb / size, "x", at_most=3, detail=detail)


def _asserts(kind: str, key: str, true: object, false: object, **more: object) -> list[dict[str, Any]]:
    return [{"asserts": [{"that": kind, key: value, **more}]} for value in (true, false)]


def _write(path: Path, *parts: Iterable[str]) -> None:
    with path.open("w", encoding="utf-8") as file:
        for part in parts:
            file.writelines(part)


def _rows(numbers: Iterable[int]) -> Iterator[str]:
    return (f"read{number:09}\tchr1\t{'ACGT' * 20}\n" for number in numbers)


_ROWS = LARGE // len(next(_rows([0])))


def _huge(folder: Path) -> Iterator[Figure]:
    path = folder / "final_answer/huge"
    with path.open("w+b") as file:
        file.truncate(HUGE)  # sparse: it takes no disk, and is read like any other file
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    sums = [{"checksum": f"sha256${digits}"} for digits in (digest, "0" * 64)]
    for name, tests in (("size", _asserts("has_size", "size", HUGE, 1)), ("checksum", sums)):
        cost = _check(folder, "huge", *tests)
        yield Figure(f"memory: {name} of 5 GB", cost.peak_mb, "MB", at_most=300, detail=f"{cost.seconds:.1f} s")
    path.unlink()


def _text(folder: Path) -> Iterator[Figure]:
    path = folder / "final_answer/text"
    _write(path, _rows(range(_ROWS)), ["end\n"])
    expression = _asserts("has_text_matching", "expression", r"\nen.\n", r"chr\d\d")
    for name, tests in {
        "text": _asserts("has_text", "n", _ROWS, 1, text="chr1"),
        "line": _asserts("has_line", "line", "end", "absent"),
        "regex": expression,
        "line regex": _asserts("has_line_matching", "n", _ROWS, 1, expression="read.*"),
        "line count": _asserts("has_n_lines", "n", _ROWS + 1, 1),
        "columns": _asserts("has_n_columns", "n", 3, 4),
    }.items():
        yield _relative(folder, name, "text", *tests)
    _write(folder / "final_answer/wide", ["\N{DNA DOUBLE HELIX}\n"], _rows(range(_ROWS)), ["end\n"])
    yield _relative(folder, "regex, text with an emoji", "wide", *expression)
    (folder / "final_answer/wide").unlink()
    with zipfile.ZipFile(folder / "final_answer/zip", "w") as archive, tarfile.open(path.with_name("tar"), "w") as tar:
        archive.write(path, "text")
        tar.add(path, "text")
    inner = ([{"that": "has_line", "line": line}] for line in ("end", "absent"))
    members = _asserts("has_archive_member", "asserts", *inner, path="text")
    for kind in ("zip", "tar"):
        yield _relative(folder, f"{kind} member", kind, *members)
        path.with_name(kind).unlink()


def _comparisons(folder: Path) -> Iterator[Figure]:
    def pair(true: str, false: str, **options: object) -> list[dict[str, Any]]:
        return [{"file": name, **options} for name in (true, false)]

    shutil.copyfile(folder / "final_answer/text", folder / "same")
    _write(folder / "other", _rows(range(_ROWS)), ["END\n"])
    _write(folder / "reversed", ["end\n"], _rows(reversed(range(_ROWS))))
    _write(folder / "patterns", (r"read\d+" + "\n" for _ in range(_ROWS)), ["end\n"])
    _write(folder / "unmatched", (r"read\d+" + "\n" for _ in range(_ROWS)), ["END\n"])
    _write(folder / "start", ["read0+"])
    _write(folder / "end", ["end"])
    _write(folder / "absent", ["absent"])
    for name, tests in {
        "diff": pair("same", "other"),
        "diff, sorted": pair("reversed", "other", sort=True),
        "contains": pair("end", "absent", compare="contains"),
        "re_match": pair("patterns", "unmatched", compare="re_match"),
        "re_match_multiline": pair("start", "absent", compare="re_match_multiline"),
    }.items():
        yield _relative(folder, name, "text", *tests)
    yield _relative(folder, "diff within lines_diff", "text", *pair("other", "end", lines_diff=2))
    sorted_match = pair("patterns", "end", compare="re_match", sort=True)
    yield _relative(folder, "re_match, sorted", "text", *sorted_match)


def _structured(folder: Path) -> Iterator[Figure]:
    count, bases, answer = LARGE // 120, "ACGT" * 22, folder / "final_answer"
    _write(answer / "xml", ["<r>"], (f'<read id="{n:09}">{bases}</read>\n' for n in range(count)), ["</r>"])
    yield _relative(folder, "XML", "xml", *_asserts("has_n_elements_with_path", "n", count, 1, path="read"))
    other = _asserts("has_element_with_path", "path", "read[@id][@id]", "absent[@id][@id]")
    yield _relative(folder, "XML, a path that needs the tree", "xml", *other)
    ends = _asserts("has_json_property_with_value", "value", "1", "2", property="end")
    _write(answer / "json", ["["], (f'{{"id": {n}, "bases": "{bases}"}},\n' for n in range(count)), ['{"end": 1}]'])
    yield _relative(folder, "JSON", "json", *ends)
    _write(answer / "json", ["["], ("0.1234567," * 1000 for _ in range(LARGE // 10_000)), ['{"end": 1}]'])
    yield _relative(folder, "JSON, one array of numbers", "json", *ends)


def _binary(folder: Path) -> Iterator[Figure]:
    # In a process of its own, because a child's peak starts from its parent's.
    measure([sys.executable, "-c", _WRITE_ARRAYS, LARGE], folder / "final_answer")
    yield _relative(folder, "HDF5", "h5", *_asserts("has_h5_keys", "keys", "pixels", "absent"))
    intensity = _asserts("has_image_mean_intensity", "min", 1, 2)
    yield _relative(folder, "TIFF, mean intensity", "tiff", *intensity)


def _workflow(folder: Path, steps: int, size: int) -> None:
    """A chain with cross links, in which every fifth step has a tested output."""
    tools = ("devteam/fastqc/fastqc/0.74", "devteam/bowtie2/bowtie2/2.5.3", "iuc/fastp/fastp/0.23.4")
    found: dict[str, Any] = {"0": {"id": 0, "type": "data_input", "label": "reads", "tool_state": "{}"}}
    tests = {}
    for number in range(1, steps):
        sources = {"input": number - 1, "other": number // 2}
        found[str(number)] = {
            "id": number,
            "type": "tool",
            "label": f"step {number}",
            "tool_id": f"toolshed.example/repos/{tools[number % 3]}",
            "tool_version": tools[number % 3].rpartition("/")[2],
            "tool_state": json.dumps({f"option_{each:03}": "value" for each in range(size // steps // 30)}),
            "input_connections": {name: {"id": each, "output_name": "output"} for name, each in sources.items()},
            "workflow_outputs": [] if number % 5 else [{"label": f"result {number}", "output_name": "output"}],
        }
        if not number % 5:
            tests[f"result {number}"] = {"asserts": [{"has_text": {"text": "a"}}, {"has_n_lines": {"n": number}}]}
    folder.mkdir()
    case = {"job": {"reads": {"class": "File", "contents": "a"}}, "outputs": tests}
    (folder / "large-tests.yml").write_text(json.dumps([case], indent=1))
    workflow = {"a_galaxy_workflow": "true", "format-version": "0.1", "name": "large", "steps": found}
    (folder / "large.ga").write_text(json.dumps(workflow, indent=2))


def _scaling(folder: Path) -> Iterator[Figure]:
    def cost(name: str, steps: int, size: int) -> float:
        _workflow(folder / name, steps, size)
        times = []
        for attempt in range(2):
            (workspace := folder / f"{name}-{attempt}").mkdir()
            commands = (["import", folder / name], ["verify", "--level", "1"])
            toolkit = [sys.executable, "-m", "toolkit", "-C", workspace]
            store = str(folder / "store")
            times.append(
                sum(measure([*toolkit, *each], REPOSITORY, TOOLKIT_CACHE_DIR=store).seconds for each in commands)
            )
        return min(times)

    steps, size = LARGEST_WORKFLOW
    least, once, tenfold = cost("least", 11, 0), cost("once", steps, size), cost("tenfold", 10 * steps, 10 * size)
    detail = f"{steps} steps {once:.1f} s, {10 * steps} steps {tenfold:.1f} s"
    yield Figure("import and Level 1, ten times the workflow", tenfold / once, "x", at_most=10, detail=detail)
    net = (tenfold - least) / max(once - least, 0.01)
    yield Figure("the same, less start-up", net, "x", detail=f"start-up {least:.1f} s")
