"""Level 1 names checks that never hold or never fail. Galaxy's own code is the judge of whether it is right."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.cases import read_case
from tests.support.workflows import level1
from toolkit.checks.evaluate import evaluate
from toolkit.verifying.futile import futile_checks

HOLDS, FAILS = ["never-holds"], ["never-fails"]


def codes(folder, test):
    case = read_case(folder, outputs=f"{{out: {test}}}")
    assert case.findings == ()
    return [finding.code for finding in futile_checks(case)]


@pytest.mark.parametrize(
    ("asserts", "expected"),
    [
        ("{has_size: {min: 0}}", FAILS),
        ("{has_size: {min: 1}}", []),
        ("{has_size: {min: 2k, max: 1k}}", HOLDS),
        ("{has_size: {min: 1k, max: 1Ki}}", []),
        ("{has_size: {size: 100, delta: 200}}", []),
        ("{has_n_lines: {n: 5, max: 4}}", HOLDS),
        ("{has_n_lines: {n: 1.5}}", HOLDS),
        ("{has_n_lines: {min: 0, negate: true}}", HOLDS),
        ("{has_n_columns: {n: 0}}", HOLDS),
        ("{has_n_columns: {min: 1}}", FAILS),
        ("{has_text: {text: ''}}", FAILS),
        ("{not_has_text: {text: ''}}", HOLDS),
        ("{has_text: {text: a, min: 0}}", FAILS),
        ("{has_text_matching: {expression: 'chr1|'}}", FAILS),
        ("{has_text_matching: {expression: '^[^x]*'}}", FAILS),
        ("{has_text_matching: {expression: '^a*$'}}", []),
        ("{has_line_matching: {expression: '.*'}}", FAILS),
        ("{has_line_matching: {expression: 'a*'}}", []),
        ("{has_text: {text: a}}, {not_has_text: {text: a}}", HOLDS),
        ("{has_text: {text: a}}, {not_has_text: {text: b}}", []),
        ("{has_size: {value: 5}}, {has_size: {min: 6}}", HOLDS),
        ("{has_n_columns: {n: 2}}, {has_n_columns: {n: 3, sep: ','}}", []),
        ("{has_image_width: {width: 10, min: 20}}", HOLDS),
        ("{has_image_mean_intensity: {min: 0.5, max: 0.4}}", HOLDS),
        ("{has_image_width: {min: 0}}", []),
        ("{has_archive_member: {path: a, asserts: [{has_size: {min: 2, max: 1}}]}}", HOLDS),
    ],
)
def test_assertions(tmp_path, asserts, expected):
    assert codes(tmp_path, f"{{asserts: [{asserts}]}}") == expected


@pytest.mark.parametrize(
    ("test", "expected"),
    [
        (f"{{md5: {'a' * 32}, checksum: md5${'b' * 32}}}", HOLDS),
        ("{element_count: 1, element_tests: {a: {}, b: {}}}", HOLDS),
        ("{element_count: 2, element_tests: {a: {}, b: {asserts: [{has_size: {min: 0}}]}}}", FAILS),
        ("{file: empty.txt, compare: contains}", FAILS),
        ("{file: empty.txt}", []),
        ("{file: empty.txt, compare: sim_size, delta: -1}", HOLDS),
    ],
)
def test_other_checks(tmp_path, test, expected):
    (tmp_path / "empty.txt").touch()
    assert codes(tmp_path, test) == expected


SMALL = st.integers(0, 3)


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    """Between them, they have every count of bytes, lines, columns and `a` that the numbers below can tell apart."""
    folder = tmp_path_factory.mktemp("outputs")
    for name, unit in (("bytes", "a"), ("lines", "a\n"), ("columns", "\t")):
        for count in range(9):
            (folder / f"{name}-{count}").write_text(unit * count)
    return list(folder.iterdir())


@given(
    st.sampled_from(["has_size", "has_n_lines", "has_n_columns", "has_text"]),
    st.fixed_dictionaries({}, optional={"n": SMALL, "min": SMALL, "max": SMALL}).filter(bool),
    SMALL,
    st.booleans(),
)
@pytest.mark.lengthy
def test_a_count_is_named_exactly_when_galaxy_judges_all_outputs_alike(outputs, kind, bounds, delta, negate):
    written = {"size" if (key, kind) == ("n", "has_size") else key: value for key, value in bounds.items()}
    written |= {"delta": delta, "negate": negate} | ({"text": "a"} if kind == "has_text" else {})
    case = read_case(outputs[0].parent, outputs=json.dumps({"out": {"asserts": [{kind: written}]}}))
    (assertion,) = case.outputs[0][1].assertions
    passes = {evaluate(assertion, path, False) is None for path in outputs}
    expected = FAILS if passes == {True} else HOLDS if passes == {False} else []
    assert [finding.code for finding in futile_checks(case)] == expected


def test_level_1_gives_the_line_and_does_not_count_a_check_that_cannot_fail(project):
    checks = ["has_size: {min: 0}", "has_text: {text: a}", "has_n_lines: {min: 3, max: 2}"]
    cases = "- job: {}\n  outputs:\n    out:\n      asserts:\n" + "".join(f"      - {each}\n" for each in checks)
    project.task("one", cases=cases, artifacts=[{"label": "out", "file": "out.txt"}])
    found = {each["code"]: (each["severity"], each["line"]) for each in level1(project, expect=1)}
    wanted = {"never-fails": ("warning", 5), "never-holds": ("error", 7), "too-few-assertions": ("error", 1)}
    assert found.items() >= wanted.items()
