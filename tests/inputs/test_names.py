"""The names of inputs, and the way back from an output to its element."""

import json
import os
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.cases import read_case
from toolkit.checks.checker import Checker
from toolkit.core.names import distinct_names, safe_name
from toolkit.inputs.staging import copy_inputs, stage
from toolkit.model.tasks.rubric import Rubric

SAMPLES = [
    ["CD4-", "CD4+", "CD4"],
    ["IFN-α", "IFN-β"],  # noqa: RUF001
    ["Trp53+/-", "Trp53-/-", "Trp53+/+", "Trp53"],
    ["https://host.example/data/a.txt", "liver rep #1"],
    ["a b", "a_b", "a_b-2", "a/b"],
    ["s", "s.txt", "s.1", "S"],
    ["a.txt", "b.txt", "a.b.txt"],
    ["..", ".", "item", ".hidden"],
]
RUBRIC = Rubric.model_validate({"expected_steps": [{"id": "s", "primary_tools": ["sed"]}]})
LABELS = st.lists(st.text("aA.-_ /é", min_size=1, max_size=4), unique=True, max_size=6)


def case_of(folder, samples, tested):
    """Each sample's file holds its identifier, and the output of each that is tested must too."""
    elements = []
    for number, sample in enumerate(samples):
        (folder / f"{number}.txt").write_text(f"<{sample}>\n")
        elements.append({"class": "File", "identifier": sample, "path": f"{number}.txt"})
    tests = {each: {"asserts": [{"has_text": {"text": f"<{each}>"}}]} for each in tested}
    job = {"s": {"class": "Collection", "elements": elements}}
    return read_case(folder, job=json.dumps(job), outputs=json.dumps({"out": {"element_tests": tests}}))


def failures(folder, case, files=None):
    (folder / "final_answer/out").mkdir(parents=True, exist_ok=True)
    for name, sample in (files or {}).items():
        (folder / "final_answer/out" / name).write_text(f"<{sample}>")
    return [each.failure.message for each in Checker(case, RUBRIC, None).check(folder) if each.failure]


@given(LABELS, st.sampled_from(["", ".a"]))
def test_names_are_distinct_whatever_the_order_and_none_is_anothers(labels, extension):
    names = distinct_names(dict.fromkeys(labels, extension))
    assert names == distinct_names(dict.fromkeys(reversed(labels), extension))
    assert len({name.lower() for name in names.values()}) == len(labels)
    for label, name in names.items():
        assert re.fullmatch(r"[A-Za-z0-9+][A-Za-z0-9._+-]*", name)
        assert name == label or not {name, name.removesuffix(extension)} & (set(labels) - {label})


def test_only_a_name_that_could_be_anothers_is_marked():
    names = distinct_names(dict.fromkeys(["CD4-", "CD4+", "CD4", "CD8-", "liver rep #1", "job"], ".json"), ["job.json"])
    assert re.fullmatch(r"CD4-[0-9a-f]{8}\.json", names.pop("CD4-"))
    assert set(names.values()) == {"CD4+.json", "CD4.json", "CD8.json", "liver_rep_1.json", "job-2.json"}


@pytest.mark.parametrize("samples", SAMPLES)
@pytest.mark.parametrize("extension", [".txt", ".sorted.bam", ""])
def test_an_output_that_is_named_for_its_input_is_that_sample(tmp_path, samples, extension):
    staged = stage(case_of(tmp_path, samples, []), lambda file: file.path, tmp_path / "inputs")
    stems = {os.path.basename(path): sample for sample, path in staged.described["s"].items()}
    files = {name.removesuffix(".txt") + extension: each for name, each in stems.items()}
    for tested in (samples, samples[::-1], *([each] for each in samples)):
        assert failures(tmp_path, case_of(tmp_path, samples, tested), files) == []


@pytest.mark.parametrize(("tested", "other"), [("CD4-", "CD4"), ("s", "s.x"), ("a b", "a/b")])
def test_a_sample_that_is_not_tested_does_not_stand_in(tmp_path, tested, other):
    [message] = failures(tmp_path, case_of(tmp_path, [tested, other], [tested]), {f"{safe_name(other)}.txt": tested})
    assert "found nothing" in message


@pytest.mark.parametrize(
    ("names", "failure"),
    [
        (["s.bam", "s.bam.bai"], None),
        (["s", "s.log"], None),
        (["s.txt", "s.log"], "it could be s.log or s.txt"),
        (["s.1.txt"], "found nothing"),
    ],
)
def test_a_tie_between_files_is_named(tmp_path, names, failure):
    found = failures(tmp_path, case_of(tmp_path, [], ["s"]), dict.fromkeys(names, "other") | {names[0]: "s"})
    assert [failure in each for each in found] == ([True] if failure else [])


def test_a_directory_arrives_with_its_names_and_its_bytes(tmp_path):
    names = [".zgroup", "0/.zarray", "_metadata", "chrom=1/part 0.txt", "-x", "job.json", "é", "a b", "a_b"]
    for name in names:
        (tmp_path / "d" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "d" / name).write_bytes(name.encode() + b"\r\nend")
    (tmp_path / "d/empty").mkdir()
    copy_inputs(read_case(tmp_path, job="{my d: {class: Directory, path: d}}"), lambda file: file.path, tmp_path / "in")

    def tree(root):
        return {path.relative_to(root): path.is_file() and path.read_bytes() for path in root.rglob("*")}

    assert tree(tmp_path / "in/my_d") == tree(tmp_path / "d")


def test_a_collection_cannot_pose_as_a_directory(tmp_path):
    element = "{class: File, identifier: ../x, contents: a}"
    case = read_case(tmp_path, job=f"{{d: {{class: Collection, collection_type: directory, elements: [{element}]}}}}")
    assert "`directory` is no type of collection" in case.findings[0].message
    assert case.job["d"].kind == "list"
