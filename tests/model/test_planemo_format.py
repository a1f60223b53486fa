"""The forms of Planemo's test format, and the traps in it."""

import hashlib
import json

import pytest

from tests.support.cases import read_case
from toolkit.checks.checker import Checker
from toolkit.inputs.staging import stage
from toolkit.model.cases.model import Parameter
from toolkit.model.tasks.rubric import Rubric

MD5 = hashlib.md5(b"right\n").hexdigest()


@pytest.fixture
def folder(tmp_path):
    for name in ("right", "final_answer/out", "final_answer/set/e.txt", "final_answer/deep/a/b/forward.fq"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("right\n")
    (tmp_path / "wrong").write_text("wrong\n")
    return tmp_path


def verdicts(folder, outputs):
    case = read_case(folder, outputs=f"{{{outputs}}}")
    checks = Checker(case, Rubric(expected_steps=()), lambda file: file.path).check(folder)
    assert len(checks) == case.checks
    return sorted(check.failure is None for check in checks), {finding.code for finding in case.findings}


@pytest.mark.parametrize(
    ("test", "cause"),
    [
        ("assert: {has_text: {text: x}}", "did you mean asserts"),
        ("has_text: {text: x}", "under `asserts:`"),
        ("asserts: {has_size: {vaule: 1}}", "did you mean value"),
        ("asserts: {has_n_lines: {value: 99}}", "no attribute `value`"),
        ("asserts: {has_text: {text: x, negated: true}}", "did you mean negate"),
        ("asserts: {has_test: {text: x}}", "did you mean has_text"),
        ("asserts: {has_text: {n: 1}}", "needs `text`"),
        ("asserts: [{has_text: {text: x}, has_n_lines: {n: 1}}]", "runs only the last"),
        ("compare: diff", "without an expected `file`"),
        ("file: null", "without an expected `file`"),
        ("hashes: [{hash_function: MD5, hash_value: x}]", "write `checksum:"),
        ("element_tests: {}, asserts: {has_text: {text: x}}", "on a collection"),
        ("element_tests: {a: {elements: {}, asserts: {has_text: {text: x}}}}", "on a collection"),
        ("element_tests: {}, decompress: true", "on a collection"),
        ("element_tests: {a: {forward: {asserts: []}}}", "under `element_tests:`"),
        ("attributes: {asserts: {has_text: {text: x}}}", "do not run"),
        ("file: right, compare: sim_size, delta: nan", "not a number"),
        ("file: right, compare: image_diff, eps: inf", "not a number"),
        ("file: right, compare: image_diff, metric: mea", "not one of mae"),
        ("file: right, lines_diff: [1]", "single value"),
        ("asserts: {has_size: {size: 1, value: 2}}", "not both"),
        ("asserts: {has_image_n_labels: {n: 1, labels: [1], exclude_labels: [2]}}", "not both"),
        ("asserts: {has_image_mean_intensity: {mean_intensity: 1, eps: inf}}", "not a number"),
        ("asserts: {has_image_center_of_mass: {center_of_mass: 1}}", "`X, Y`"),
        ("asserts: {has_json_property_with_value: {property: a, value: word}}", "not JSON"),
        ("asserts: {has_line_matching: {expression: '(?i)a'}}", "cannot be evaluated"),
        ("asserts: {has_text_matching: {expression: 'a{99999999999}'}}", "cannot be evaluated"),
        ("asserts: {has_n_columns: {n: 1, sep: ''}}", "is empty"),
    ],
)
def test_what_galaxy_drops_or_cannot_evaluate_is_reported(folder, test, cause):
    [finding] = read_case(folder, outputs=f"{{out: {{{test}}}}}").findings
    assert (finding.code, finding.line) == ("unchecked-assertion", 2) and cause in finding.message


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("frame", "true", "false"),
    [
        ("out: {asserts: {%s, %s}}", "has_text: {text: right}", "has_text: {text: wrong}"),
        ("out: {asserts: {has_text: {%s, %s}}}", "text: right", "text: wrong"),
        ("out: {asserts: [{text: right, %s, %s}]}", "that: has_text", "that: not_has_text"),
        ("out: {%s, %s}", "asserts: {has_size: {size: 6}}", "asserts: {has_size: {size: 7}}"),
        ("out: {%s, %s}", "file: right", "file: wrong"),
        ("out: {%s, %s}", "location: right", "location: wrong"),
        ("out: {file: wrong, %s, %s}", "compare: sim_size", "compare: diff"),
        ("out: {file: wrong, %s, %s}", "lines_diff: 2", "lines_diff: 0"),
        ("out: {%s, %s}", f"checksum: md5${MD5}", f"checksum: md5${'0' * 32}"),
        ("out: {%s, %s}", f"md5: {MD5}", f"md5: {'0' * 32}"),
        ("%s, %s", "out: {file: right}", "out: {file: wrong}"),
        ("%s, %s", "out: right", "out: wrong"),
        ("set: {element_tests: {%s, %s}}", "e: {file: right}", "e: {file: wrong}"),
        ("set: {element_tests: {e: {%s, %s}}}", "file: right", "file: wrong"),
        ("set: {%s, %s}", "element_tests: {e: {file: right}}", "element_tests: {e: {file: wrong}}"),
        ("set: {%s, %s}", "element_count: 1", "element_count: 2"),
    ],
)
def test_both_values_of_a_repeated_key_are_checked(folder, frame, true, false, order):
    assert verdicts(folder, frame % (true, false)[::order]) == ([False, True], {"duplicate-key"})


def test_a_repeated_file_does_not_count_the_assertions_twice(folder):
    assert verdicts(folder, "out: {file: right, file: wrong, asserts: {has_size: {size: 6}}}")[0] == [False, True, True]


def test_a_number_is_searched_for_as_it_is_written(folder):
    (folder / "final_answer/out").write_text("1.1")
    assert verdicts(folder, "out: {asserts: [{has_text: {text: 1}}, {has_text: {text: 1.10}}]}") == (
        [False, True],
        set(),
    )


@pytest.mark.parametrize("value", ["0", "false"])
def test_a_value_of_zero_or_false_is_an_output_like_any_other(folder, value):
    (folder / "final_answer/n").write_text(value)
    assert verdicts(folder, f"n: {value}, out: {value}") == ([False, True], set())


@pytest.mark.parametrize("key", ["elements", "element_tests"])
def test_output_collections_are_checked_at_any_depth(folder, key):
    def nested(pair):
        return f"deep: {{element_tests: {{a: {{count: 1, {key}: {{b: {{{key}: {{{pair}}}}}}}}}}}}}"

    assert verdicts(folder, nested("forward: {file: right}")) == ([True, True], set())
    assert verdicts(folder, nested("forward: {file: wrong}, reverse: {file: right}")) == ([False, False, True], set())


FILE = "class: File, path: right"


@pytest.mark.parametrize(
    ("form", "staged"),
    [
        (f"{{{FILE}}}", "/inputs/x"),
        ("{class: File, location: right, path: wrong}", "/inputs/x"),
        ("{class: File, location: 'file://right', format: bed, dbkey: hg38, tags: [a]}", "/inputs/x.bed"),
        (f"{{{FILE}, name: a.txt, filetype: bed}}", "/inputs/x.txt"),
        ("{class: File, composite_data: [right]}", {"right": "/inputs/x/right"}),
        ("{class: File, composite_data: [{location: right}]}", {"right": "/inputs/x/right"}),
        ("{class: Directory, path: final_answer/deep/a}", {"b": {"forward.fq": "/inputs/x/b/forward.fq"}}),
        (f"[{{{FILE}}}, {{{FILE}}}]", {"0": "/inputs/x/0", "1": "/inputs/x/1"}),
        (f"{{a: {{{FILE}}}, n: 1}}", {"a": "/inputs/x/a", "n": 1}),
        (
            "{class: Collection, collection_type: 'list:list:paired', elements: [{identifier: 1.10, elements: "
            f"[{{class: Collection, type: paired, identifier: no, elements: [{{identifier: forward, {FILE}}}]}}]}}]}}",
            {"1.10": {"no": {"forward": "/inputs/x/1.10/no/forward"}}},
        ),
    ],
)
def test_each_form_of_input_reaches_the_container(folder, form, staged):
    case = read_case(folder, job=f"{{x: {form}}}")
    assert [each.code for each in case.findings] == (["ignored-value"] if "wrong" in form else [])
    contents = stage(case, lambda file: file.path, folder / "inputs").contents
    assert json.loads((folder / "inputs/job.json").read_text())["inputs"] == {"x": staged}
    assert {path.read_text() for path in contents.values()} == {"right\n"}


def test_a_job_in_a_file_has_paths_from_that_file(folder):
    (folder / "final_answer/job.yml").write_text("x: {class: File, path: out}\ny: {class: File, contents: a}\nn: 0")
    job = read_case(folder, job="final_answer/job.yml").job
    assert (job["x"].path, job["y"].contents, job["n"]) == (folder / "final_answer/out", "a", Parameter(0))


@pytest.mark.parametrize("function", ["MD5", "SHA-1", "SHA-256", "SHA-512"])
def test_each_hash_function_is_read(folder, function):
    digest = hashlib.new(function.replace("-", "").lower())
    hashes = f"[{{hash_function: {function}, hash_value: {digest.hexdigest().upper()}}}]"
    [file] = read_case(folder, job=f"{{x: {{{FILE}, hashes: {hashes}}}}}").inputs
    assert file.hashes == {digest.name: digest.hexdigest()}


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ("{class: file, path: right}", "did you mean File"),
        ("{path: right}", "add `class: File`"),
        ("{class: File}", "needs `location`"),
        ("{class: File, composite_data: [a/x, b/x]}", "two parts"),
        ("{class: Collection, elements: {a: 1}}", "a list"),
        (f"{{class: Collection, elements: [{{{FILE}}}]}}", "needs an `identifier`"),
        (f"{{class: Collection, elements: [&e {{identifier: a, {FILE}}}, *e]}}", "used twice"),
        (f"{{class: Directory, path: {'x' * 300}}}", "a folder that exists"),
        (
            f"{{{FILE}, hashes: [{{hash_function: MD5, hash_value: {MD5}}}, "
            f"{{hash_function: MD5, hash_value: {'0' * 32}}}]}}",
            "two md5 checksums",
        ),
    ],
)
def test_a_faulty_input_is_reported(folder, form, cause):
    [finding] = read_case(folder, job=f"{{x: {form}}}").findings
    assert (finding.code, finding.line) == ("invalid-test", 1) and cause in finding.message
