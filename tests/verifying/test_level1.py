"""`verify --level 1`."""

import json
from pathlib import Path

import pytest

from tests.support.server import serving_folder
from tests.support.workflows import BOWTIE2, TESTS, level1, native, write_workflow
from toolkit.galaxy.wrappers.folders import Wrappers
from toolkit.importing.discover import discover
from toolkit.importing.importer import import_item
from toolkit.verifying.level1 import verify_level1
from toolkit.verifying.options import VerifyOptions
from toolkit.workspace import Workspace

HEAD = TESTS[: TESTS.index("      asserts:")]  # the output's test starts on line 9


@pytest.fixture
def imported(project, monkeypatch):
    """Import a workflow in this process, which is quick."""
    monkeypatch.setenv("TOOLKIT_CACHE_DIR", project.variables["TOOLKIT_CACHE_DIR"])
    monkeypatch.delenv("TOOLKIT_DATA_DIR", raising=False)

    def make(**details):
        (item,) = discover(write_workflow(project, **details), project.root / "tasks")
        import_item(Workspace(project.root), item, Wrappers([]))

    return make


def review(project):
    workspace = Workspace(project.root)
    (result,) = verify_level1(workspace, workspace.task("demo"), VerifyOptions(1, None, False, False, 1))
    return result


def finding(project, code, status="failed"):
    result = review(project)
    assert result.status == status
    found = [each for each in result.findings if each.code == code]
    assert found, result.findings
    return found[0]


@pytest.mark.parametrize(
    ("test", "code", "line", "fix"),
    [
        ("asserts:\n  has_text: {text: a}\n  has_text: {text: b}", "duplicate-key", 11, "on line 10"),
        ("asserts:\n  has_text:\n    text: a\n    text: b", "duplicate-key", 12, "on line 11"),
        ("has_text: {text: a}", "unchecked-assertion", 9, "under `asserts:`"),
        ("element_test: {a: {asserts: {has_text: {text: a}}}}", "unchecked-assertion", 9, "mean element_tests"),
        ("assert: {has_text: {text: a}}", "unchecked-assertion", 9, "mean asserts"),
        ("asserts:\n  has_test: {text: a}", "unchecked-assertion", 10, "mean has_text"),
        ("asserts:\n  has_size: {vaule: 1}", "unchecked-assertion", 10, "mean value"),
        ("compare: diff", "unchecked-assertion", 9, "expected `file`"),
        ("asserts: {has_text: {text: a}}", "too-few-assertions", 1, "1 valid assertion,"),
        ("file: test-data/none.txt", "missing-file", 9, "correct the path"),
    ],
)
def test_a_faulty_test_is_reported_with_line_and_fix(project, imported, test, code, line, fix):
    imported(tests=HEAD + "".join(f"      {each}\n" for each in test.split("\n")))
    found = finding(project, code)
    assert (found.file.name, found.line) == ("cases.yml", line)
    assert fix in found.message


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "fix"),
    [
        ("raw reads:", "raw read:", "unknown-input", 3, "did you mean raw reads"),
        ("raw reads:", "raw read:", "missing-input", 1, "add it"),
        ("result:", "results:", "unknown-output", 8, "did you mean result"),
        ("test-data/my reads.fastq", "flow.ga", "bad-input-file", 4, "update `hashes`"),
        ("raw reads:\n", "raw reads: 3\n    other:\n", "wrong-input-kind", 3, "class: File"),
        ("- doc", "- [doc", "invalid-test", 2, "not valid YAML"),
    ],
)
def test_a_case_must_fit_its_workflow_and_its_files(project, imported, old, new, code, line, fix):
    imported(tests=TESTS.replace(old, new))
    found = finding(project, code)
    assert found.line == line
    assert fix in found.message


def test_an_input_with_no_checksum_is_a_warning_that_strict_fails(project, imported):
    imported(tests="".join(line for line in TESTS.splitlines(True) if "hashes" not in line))
    assert finding(project, "no-checksum", "passed").line == 4
    project.toolkit("verify", "--level", "1", "--strict", expect=1)


@pytest.mark.parametrize(("source", "code"), [(2, "workflow-cycle"), (9, "invalid-workflow")])
def test_a_broken_graph_is_reported(project, imported, source, code):
    workflow = native(BOWTIE2, "sort1")
    workflow["steps"]["1"]["input_connections"]["input"]["id"] = source
    imported(workflow=workflow)
    found = finding(project, code)
    assert "bowtie2" in found.file.read_text().split("\n")[found.line - 1]


def test_a_workflow_that_no_longer_parses(project, imported):
    imported()
    project.write("tasks/demo/workflow/flow.ga", "{\n,")
    assert finding(project, "invalid-workflow").line == 2


def test_a_test_file_that_planemo_would_not_find(project, imported):
    project.write("source/demo/flow.tests.yml", TESTS)
    imported(tests=None)
    assert "rename it to flow-tests.yml" in finding(project, "test-file-not-found").message
    assert "no tests" in finding(project, "too-few-assertions").message


@pytest.mark.parametrize(
    ("name", "old", "new", "code", "status"),
    [
        ("rubric.json", '"n": 4', '"n": 5', "rubric-disagrees", "failed"),
        ("rubric.json", '"n": 4', '"n": 4, "negate": true', "rubric-disagrees", "failed"),
        ("rubric.json", '"label": "result"', '"label": "other"', "rubric-disagrees", "failed"),
        ("rubric.json", '"label": "result"', '"label": "other"', "untested-artifact", "failed"),
        ("rubric.json", '"name": "bowtie2"', '"name": "bowtei2"', "unresolved-tool", "passed"),
        ("workflow/flow.ga", "2.5.3", "2.5.4", "rubric-disagrees", "failed"),
        ("cases.yml", "- has_size: {min: 1}", "- has_size: {min: 2}\n  data: upstream", "not-upstream", "failed"),
        ("prompt_open.md", "a genome", "a genome with Bowtie", "prompt-names-tool", "passed"),
        ("prompt_open.md", "result", "x", "prompt-lacks-output", "passed"),
    ],
)
def test_the_files_of_a_task_must_agree(project, imported, name, old, new, code, status):
    imported()
    project.write(f"tasks/demo/{name}", project.read(f"tasks/demo/{name}").replace(old, new))
    assert finding(project, code, status).file.is_relative_to(project.root / "tasks/demo")


def test_every_kind_of_value_agrees_with_the_rubric_made_from_it(project, imported):
    more = [
        "has_text: {text: 1.10, negate: true}",
        "has_size: {size: 1k, delta: 0.5}",
        "has_image_n_labels: {n: 2, labels: [1, 2]}",
        "has_image_mean_intensity: {mean_intensity: 1, eps: 0.00001}",
    ]
    imported(tests=TESTS + "".join(f"      - {each}\n" for each in more))
    assert review(project).findings == ()


@pytest.mark.parametrize("label", ["no", "null", "1.10", "010", "é 1"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_labels_stay_as_written_in_a_file_from_windows(project, imported, label, encoding):
    tests = TESTS.replace("raw reads", label).replace("result", label).replace("\n", "\r\n")
    imported(workflow=native(input=label, output=label), tests=tests.encode(encoding))
    result = review(project)
    assert (result.findings, result.data) == ((), "upstream")


def test_latin_1_is_named(project, imported):
    imported(tests=TESTS.encode("latin-1"))
    assert "save the file as UTF-8" in finding(project, "invalid-test").message


def test_a_case_cannot_reach_outside_the_workspace(project, imported, tmp_path):
    imported()
    (tmp_path / "secret").write_text("x")
    cases = project.read("tasks/demo/cases.yml").replace("workflow/test-data/my reads.fastq", "../../../secret")
    project.write("tasks/demo/cases.yml", cases)
    assert "outside the workspace" in finding(project, "bad-input-file").message


def test_urls_are_tried_only_when_asked(project, imported):
    asked = []
    with serving_folder(project.write("served/here.txt", "x").parent, requests=asked) as address:
        gone = address.replace("//", "//me:hunter2@") + "/gone.txt"
        imported(tests=TESTS.replace("test-data/my reads.fastq", f"{address}/here.txt") + f"      location: {gone}\n")
        assert (level1(project, expect=0), asked) == ([], [])
        (found,) = level1(project, "--online", expect=1)
    assert (found["code"], Path(found["file"]).name, found["line"]) == ("url-unreachable", "cases.yml", 13)
    assert "404" in found["message"]
    assert "hunter2" not in found["message"]
    assert sorted(asked) == ["/gone.txt", "/here.txt"]


def test_an_upstream_workflow_is_fetched_only_when_asked(project, imported):
    imported()
    (project.root / "tasks/demo/workflow/flow.ga").unlink()
    with serving_folder(project.write("served/a.ga", json.dumps(native(output="other"))).parent) as address:
        project.write("tasks/demo/task.yml", {"upstream": {"workflow": {"url": f"{address}/a.ga"}}})
        project.variables["TOOLKIT_CACHE_DIR"] = str(project.root / "store")
        assert [each["code"] for each in level1(project, expect=0)] == ["not-run"]
        assert [each["code"] for each in level1(project, "--online", expect=1)] == ["unknown-output"]


def test_a_job_file_outside_the_workspace_is_not_read(project, tmp_path):
    (tmp_path / "private.yml").write_text("made-up-secret: 1\n")
    project.task("demo", cases=[{"job": "../../../private.yml", "outputs": {}}])
    run = project.toolkit("verify", "demo", "--level", "1", expect=1)
    assert "private.yml leads outside" in run.out
    assert "made-up-secret" not in run.text
