"""A rubric's `depends_on`."""

import pytest

from tests.support.reports import step
from toolkit.core.errors import BadInput
from toolkit.workspace import Workspace


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([step("a"), step("b"), step("c")], {"a": (), "b": ("a",), "c": ("b",)}),
        ([step("a"), step("b"), step("c", "a", "a")], {"a": (), "b": (), "c": ("a",)}),
        ([step("a") | {"depends_on": []}, step("b")], {"a": (), "b": ()}),
        ([step(1), step(2), step(3, after=[1])], {"1": (), "2": (), "3": ("1",)}),
        ([step("a") | {"depends_on": "bc"}, step("bc")], {"a": ("bc",), "bc": ()}),
    ],
)
def test_steps_follow_each_other_only_where_none_says_otherwise(project, steps, expected):
    project.write("tasks/one/rubric.json", {"expected_steps": steps})
    assert Workspace(project.root).task("one").rubric.dependencies == expected


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"depends-on": ["a"]}, "did you mean depends_on"),
        ({"depends_on": ["a"], "after": ["a"]}, "mean the same"),
        ({"depends_on": {"a": 1}}, "depends_on: expected a list"),
    ],
)
def test_a_malformed_depends_on_is_refused(project, keys, message):
    project.write("tasks/one/rubric.json", {"expected_steps": [step("a"), step("b") | keys]})
    with pytest.raises(BadInput, match=message):
        Workspace(project.root).task("one")


def test_an_unknown_step_and_a_cycle_fail_level_1(project):
    steps = [step("trim", "stats"), step("map", "trim"), step("stats", "map", "trimm")]
    project.write("tasks/one/rubric.json", {"expected_steps": steps})
    (result,) = project.toolkit("verify", "--level", "1", "--json", expect=1).json
    findings = {each["code"]: each for each in result["findings"]}
    unknown, cycle = findings["unknown-step"], findings["step-cycle"]
    assert unknown["severity"] == cycle["severity"] == "error"
    assert "did you mean trim?" in unknown["message"]
    assert '"trimm"' in project.read("tasks/one/rubric.json").splitlines()[unknown["line"] - 1]
    assert "trim -> map -> stats -> trim" in cycle["message"]
