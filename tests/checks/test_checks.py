"""Outputs on disk against the tests of a case."""

import gzip
import hashlib
import inspect

import pytest

from tests.support.cases import read_case
from toolkit.checks.checker import Checker
from toolkit.model.cases.assertions import SIGNATURES
from toolkit.model.tasks.rubric import Rubric

TEXT = b"a\t1\nb\t{2}\n"


@pytest.fixture
def answer(tmp_path):
    (folder := tmp_path / "task/final_answer").mkdir(parents=True)
    return folder


def failures(answer, test):
    case = read_case(answer.parents[1], outputs=f"{{out: {test}}}")
    assert not case.findings
    checks = Checker(case, Rubric(expected_steps=()), lambda file: file.path).check(answer.parent)
    assert len(checks) == case.checks
    return [check.failure for check in checks if check.failure]


def test_the_signatures_are_galaxy_s():
    from galaxy.tool_util.verify.asserts import assertion_functions

    assert {f"assert_{kind}" for kind in SIGNATURES} == assertion_functions.keys()
    for kind, signature in SIGNATURES.items():
        taken = list(inspect.signature(assertion_functions[f"assert_{kind}"]).parameters)[1:]
        assert {*signature.required, *signature.optional} == set(taken) - {"children", "verify_assertions_function"}
        parameters = inspect.signature(assertion_functions[f"assert_{kind}"]).parameters
        needed = {name for name in taken if parameters[name].default is inspect.Parameter.empty}
        assert set(signature.required) == needed - {"children", "verify_assertions_function"}, kind
        assert signature.has_children == ("children" in taken), kind


@pytest.mark.parametrize(
    ("content", "test", "true", "false", "found"),
    [
        (TEXT, "{asserts: {has_text: {text: '%s'}}}", "{2}", "{3}", "line 2"),
        (TEXT, "{asserts: {not_has_text: {text: %s}}}", "z", "b", "first on line 2"),
        (TEXT, "{asserts: [{that: has_line_matching, expression: '%s'}]}", "a.1", "a", "no match"),
        (TEXT, "{asserts: {has_n_lines: {n: %s}}}", 2, 3, "found 2"),
        (TEXT, "{asserts: {has_n_columns: {n: %s}}}", 2, 3, "found 2"),
        (TEXT, "{asserts: {has_size: {value: %s}}}", 10, "1k", "found 10"),
        (b"1.10", "{asserts: {has_line: {line: %s}}}", "1.10", "1.1", "'1.10'"),
        (gzip.compress(TEXT), "{decompress: true, asserts: {has_size: {value: %s}}}", 10, 11, "found 10"),
        (b"<a><b>1</b></a>", "{asserts: {element_text_is: {path: b, text: %s}}}", 1, 2, "1"),
        (TEXT, "{md5: '%s'}", hashlib.md5(TEXT).hexdigest(), "0" * 32, hashlib.md5(TEXT).hexdigest()),
        (b"1\n", "%s", 1, "true", "found '1'"),
        (b"a\t1\nc\n", "{file: expected.txt, lines_diff: %s}", 2, 0, "+c"),
        (b"a\t1\n", "{file: expected.txt, compare: sim_size, delta: %s}", 6, 5, "4"),
    ],
)
def test_each_kind_of_check_can_pass_and_fail(answer, tmp_path, content, test, true, false, found):
    (answer / "out").write_bytes(content)
    (tmp_path / "expected.txt").write_bytes(TEXT)
    assert failures(answer, test % true) == []
    [failure] = failures(answer, test % false)
    assert (failure.code, failure.line) == ("assertion-failed", 2) and found in failure.message


def test_a_file_of_the_wrong_kind_fails_its_checks(answer):
    (answer / "out").write_bytes(b"\xff\0 nonsense")
    kinds = "is_valid_xml: {}", "has_h5_keys: {keys: a}", "has_image_width: {width: 1}", "has_archive_member: {path: a}"
    found = failures(
        answer, f"{{asserts: {{{', '.join(kinds)}, has_json_property_with_text: {{property: a, text: b}}}}}}"
    )
    assert [failure.code for failure in found] == ["assertion-failed"] * 5, found


def test_both_of_two_equal_keys_are_checked(answer, tmp_path):
    (answer / "out").write_text("second")
    case = read_case(tmp_path, outputs="{out: {asserts: {has_text: {text: first}, has_text: {text: second}}}}")
    checks = Checker(case, Rubric(expected_steps=()), lambda file: file.path).check(answer.parent)
    assert [check.failure is None for check in checks] == [False, True]


@pytest.mark.parametrize(
    ("target", "found"),
    [
        ("../../cases.yml", "outside /task"),
        ("/task/../etc/passwd", "outside /task"),
        ("/taskmaster", "outside /task"),
        ("out", "loop"),
        ("absent", "a link to nothing"),
        ("x" * 300, "a link to nothing"),
        ("..", "a folder"),
    ],
)
def test_a_link_counts_only_where_it_leads_to_a_file_in_the_task(answer, target, found):
    (answer / "out").symlink_to(target)
    [failure] = failures(answer, "{asserts: {has_size: {min: 0}}}")
    assert failure.code == "missing-output" and found in failure.message


def test_a_missing_output_lists_what_is_there(answer):
    (answer / "out.txt").touch()
    [failure] = failures(answer, "{asserts: {has_size: {min: 0}}}")
    assert "final_answer/ holds out.txt" in failure.message


@pytest.mark.parametrize(("absent", "present"), [("s", "s.1"), ("a b", "a_b")])
@pytest.mark.parametrize("extension", ["", ".txt"])
def test_one_element_never_stands_in_for_another(answer, absent, present, extension):
    (answer / "out").mkdir()
    (answer / "out" / f"{present}{extension}").write_text("x")
    test = "{asserts: {has_text: {text: x}}}"
    [failure] = failures(answer, f"{{element_tests: {{{absent}: {test}, {present}: {test}}}}}")
    assert failure.code == "missing-output" and failure.message.startswith(f"out/{absent}:")


def test_elements_are_counted(answer):
    (answer / "out").mkdir()
    for name in ("a", "b", ".hidden"):
        (answer / "out" / name).touch()
    [failure] = failures(answer, "{element_count: 2, min: 3, max: 2}")
    assert "at least 3 elements, found 2" in failure.message


@pytest.mark.parametrize(
    ("test", "cause"),
    [
        ("{assert: []}", "did you mean asserts"),
        ("{asserts: {has_size: {vaule: 1}}}", "did you mean value"),
        ("{has_text: {text: a}}", "under `asserts:`"),
        ("{element_test: {}}", "did you mean element_tests"),
        ("{asserts: {has_n_lines: {delta: 1}}}", "checks nothing"),
        ("{asserts: {has_n_lines: {n: '1,200'}}}", "not a number"),
        ("{asserts: {has_n_lines: {n: 0120}}}", "leading zero"),
        ("{asserts: {has_size: {max: .inf}}}", "not a number"),
        ("{asserts: {has_text_matching: {expression: '('}}}", "cannot be evaluated"),
    ],
)
def test_a_check_that_would_be_misread_is_reported(tmp_path, test, cause):
    [finding] = read_case(tmp_path, outputs=f"{{out: {test}}}").findings
    assert cause in finding.message and finding.line == 2


@pytest.mark.parametrize("content", [b"BZh9" + bytes(40), b"\xfd7zXZ\0" + bytes(40), gzip.compress(TEXT)[:-9]])
def test_a_damaged_compressed_output_fails_its_checks(answer, content):
    (answer / "out").write_bytes(content)
    [failure] = failures(answer, "{decompress: true, asserts: {has_text: {text: a}}}")
    assert failure.code == "assertion-failed"


def test_an_attribute_that_the_output_lacks_is_a_failure(answer):
    (answer / "out").write_text("<a><b/></a>")
    [failure] = failures(answer, "{asserts: {attribute_is: {path: b, attribute: id, text: x}}}")
    assert failure.code == "assertion-failed" and "no attribute 'id'" in failure.message
