"""A file or a value that would be ignored or retyped is named."""

import pytest

from tests.support.cases import read_case
from toolkit.core import progress
from toolkit.core.errors import BadInput
from toolkit.core.validation import load_record
from toolkit.model.records.receipt import Receipt
from toolkit.model.settings import load_settings
from toolkit.model.tasks.task import load_task


@pytest.mark.parametrize(
    ("written", "read"),
    [("1.10", "1.1"), ("007", "7"), ("010", "8"), ("NO", "false"), ("on", "true"), ("12:30", "750"), ("1_0", "10")],
)
@pytest.mark.parametrize("place", ["job", "outputs"])
def test_a_retyped_value_is_a_warning(tmp_path, written, read, place):
    [finding] = read_case(tmp_path, **{place: f"{{v: [a, {written}]}}"}).findings
    assert (finding.code, finding.severity) == ("retyped-value", "warning")
    assert finding.message.startswith(f"`{written}` is read as {read}:")


def test_a_value_that_arrives_as_written_is_not(tmp_path):
    case = read_case(tmp_path, job="{v: ['1.10', 'NO', 1.0, 0.00001, 1.0e-5, -3, 0, True, false, 1.2.3, 2020-01-01]}")
    assert not case.findings and case.job["v"].value[:2] == ["1.10", "NO"]


@pytest.mark.parametrize(
    ("item", "key"),
    [
        ("class: File, path: a, secondaryFiles: [{path: a.bai}]", "secondaryFiles"),
        ("class: File, path: a, contents: b", "contents"),
        ("class: File, path: a, location: b", "path"),
        ("class: File, composite_data: [a], decompress: true", "decompress"),
        ("class: Directory, path: d, listing: [a]", "listing"),
    ],
)
def test_an_ignored_key_is_a_warning(tmp_path, item, key):
    (tmp_path / "d").mkdir()
    [finding] = read_case(tmp_path, job=f"{{v: {{{item}}}}}").findings
    assert (finding.code, finding.severity) == ("ignored-value", "warning")
    assert finding.message.startswith(f"`{key}` is ignored")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("task.yaml", "task.yml"),
        ("Task.yml", "task.yml"),
        ("task.yml.txt", "task.yml"),
        ("case.yaml", "cases.yml"),
        ("catalog.yml", "catalogue.yml"),
    ],
)
def test_a_file_in_the_place_of_another_is_refused(project, written, meant):
    project.write(f"tasks/{project.task('t')}/{written}", "")
    with pytest.raises(BadInput, match=f"{written} would be ignored\n  rename it to {meant}"):
        load_task(project.root, "t")


def test_other_near_names_are_warned_of_once(project):
    project.task("t", spec={"title": "read"})
    for name in ("task.yaml", "prompt-open.md", "workflows/a.ga", "notes.md", "task.md"):
        project.write(f"tasks/t/{name}", "")
    events = []
    with progress.listening(events.append):
        assert [load_task(project.root, "t").spec.title for _ in range(2)] == ["read", "read"]
    assert [event.text.rpartition("/")[2] for event in events] == [
        "prompt-open.md is ignored: only prompt_open.md is read",
        "task.yaml is ignored: only task.yml is read",
        "workflows is ignored: only workflow is read",
    ]


def test_a_near_name_in_the_workspace_is_warned_of(project):
    project.write("catalogue.yaml", "")
    assert "catalogue.yaml is ignored: only catalogue.yml is read" in project.toolkit("list").err


@pytest.mark.parametrize(
    "text",
    [
        "cores = " + "[" * 2000 + "]" * 2000,
        "cores" + ".a" * 2000 + " = 1",
        "cores = " + "1" * 5000,
        'data_dir = "\\u0000"',
    ],
    ids=["lists", "keys", "digits", "nul"],
)
def test_absurd_settings_are_bad_input(tmp_path, text):
    (tmp_path / "toolkit.toml").write_text(text)
    with pytest.raises(BadInput, match=r"toolkit\.toml: .*(nested|NUL)"):
        load_settings(tmp_path)


def test_an_absurd_record_is_bad_input(tmp_path):
    (tmp_path / "r.json").write_text("[" * 100_000)
    with pytest.raises(BadInput, match=r"r\.json: it is nested too deeply.*\n  delete it"):
        load_record(Receipt, tmp_path / "r.json", "delete it")
