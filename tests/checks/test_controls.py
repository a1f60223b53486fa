"""Negative controls, on outputs that are already on disk."""

import bz2
import gzip
import hashlib
import lzma

import pytest

from tests.support.cases import read_case
from tests.support.project import UPSTREAM
from toolkit.checks import controls
from toolkit.checks.checker import Checker
from toolkit.inputs.staging import stage
from toolkit.model.tasks.rubric import Rubric

TABLE = b"name\tcount\nchr1\t42\nchr2\t7\n"
COPY = "a copy of /inputs/data"
ALL = ["empty", COPY, "cut in half", "numbers changed"]


def run(folder, content, test, *, data=b"name\n", name="out"):
    """Whether each control was accepted, and the findings."""
    (output := folder / "final_answer" / name).parent.mkdir(parents=True)
    output.write_bytes(content)
    (folder / "data").write_bytes(data)
    case = read_case(folder, job="{data: {class: File, path: data, decompress: true}}", outputs=f"{{out: {test}}}")
    checker = Checker(case, Rubric(expected_steps=()), lambda file: file.path)
    assert not case.findings and not any(check.failure for check in checker.check(folder))
    inputs = stage(case, lambda file: file.path, folder / "inputs").contents
    tried, findings = controls.run_controls(checker, folder, inputs, folder)
    assert output.read_bytes() == content
    return {each.control: each.accepted for each in tried}, findings


@pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress, lzma.compress])
@pytest.mark.parametrize(
    ("assertion", "accepted"),
    [
        ("not_has_text: {text: error}", ALL),
        ("has_text: {text: name}", ALL[1:]),
        ("has_text: {text: count}", ALL[2:]),
        ("has_text: {text: chr2}", ALL[3:]),
        ('has_line: {line: "chr2\\t7"}', []),
    ],
)
def test_each_wrong_output_that_passes_is_named(tmp_path, pack, assertion, accepted):
    tried, findings = run(tmp_path, pack(TABLE), f"{{decompress: true, asserts: {{{assertion}}}}}")
    assert tried == {control: control in accepted for control in ALL}
    assert [(each.code, each.severity, each.line) for each in findings] == [("weak-check", "warning", 2)][
        : len(accepted)
    ]
    assert all(control in findings[0].message for control in accepted)


def test_the_input_is_tried_as_the_container_saw_it(tmp_path):
    tried, _ = run(
        tmp_path, TABLE, "{asserts: {has_line: {line: 'name\tcount'}}}", data=gzip.compress(b"name\tcount\r\n")
    )
    assert tried[COPY]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"7\n", ["empty", COPY, "numbers changed"]),
        (b"name\n", ["empty", "cut in half"]),
        (b"", [COPY]),
        (b"\0 1 2 3", ALL[:3]),
        (b"BZh is 1 word", ALL),
        (gzip.compress(TABLE)[:-9], ALL[:3]),
    ],
)
def test_only_changes_that_make_the_output_wrong_are_tried(tmp_path, content, expected):
    tried, findings = run(tmp_path, content, f"{{md5: {hashlib.md5(content).hexdigest()}}}")
    assert (tried, findings) == (dict.fromkeys(expected, False), [])


def test_an_element_with_no_checks_is_weak(tmp_path):
    _, [finding] = run(tmp_path, TABLE, "{element_tests: {a: {elements: {b: {}}}}}", name="out/a/b.tsv")
    assert finding.code == "weak-check" and "out/a/b " in finding.message


def test_an_output_too_large_to_rewrite_is_noted(tmp_path, monkeypatch):
    monkeypatch.setattr(controls, "LARGEST", 10)
    tried, [finding] = run(tmp_path, TABLE, "{asserts: {has_text: {text: chr}}}")
    assert list(tried) == ALL[:2] and (finding.code, finding.severity) == ("not-run", "note")


@pytest.mark.shared
@pytest.mark.xdist_group("mapping")
def test_upstream_s_check_of_polishing_accepts_the_unpolished_input_and_the_added_ones_do_not(builder):
    task = "polish-with-long-reads"
    builder.toolkit("init", "--task", task)
    [result] = builder.verify(task, "--strict", env={"TOOLKIT_DATA_DIR": UPSTREAM})
    [unpolished] = [each for each in result["controls"] if "Assembly_to_be_polished" in each["control"]]
    assert unpolished["accepted_by_upstream"] is True
    assert not any(each["accepted"] for each in result["controls"])
    assert [finding["code"] for finding in result["findings"]] == ["weak-upstream-check"]
