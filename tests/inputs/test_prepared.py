"""Inputs that a script makes in the task's image, and the function `job` that a reference can have."""

import ast

import pytest

from tests.support.agents import ARTIFACTS
from tests.support.project import Project
from toolkit.model.terms import DATA

SCRIPT = """import json
open("made.txt", "w").write(open(json.load(open("/inputs/job.json"))["inputs"]["raw"]).read().upper())
"""
REFERENCE = """. "$(dirname "$0")/job.sh"
{ cat "$(job data)"; job threads; job --default 7 absent; job more; job more b; job --files more; ls "$(dirname "$0")"
  job more c 2>&1 || true; } >final_answer/out.txt
"""
SAID = "ABC\n2\n7\na\nb\ntrue\n/inputs/more/a.txt\ntrue\njob.sh\nreference.sh\njob: the case has no `more c`\n"


def prepared_task(project, task_id, script=SCRIPT, location="prepared:made.txt", **case):
    made = {"class": "File", "location": location}
    case = {
        "name": "one",
        "prepare": {"script": "make.py", "job": {"raw": {"class": "File", "contents": "abc\n"}}},
        "job": {"data": made, "more": {"a": made, "b": True}},
        "outputs": {"out": {"asserts": [{"has_text": {"text": SAID}}]}},
        **case,
    }
    project.write(f"tasks/{task_id}/make.py", script)
    project.write(f"tasks/{task_id}/prompt_open.md", "Say it.\n")
    return project.task(task_id, reference=REFERENCE, cases=[case], artifacts=ARTIFACTS)


@pytest.mark.xdist_group("registry")
def test_it_runs_once_and_its_script_is_among_the_answers(builder, task_id, registry, tmp_path):
    assert "preparing the inputs" in builder.toolkit("verify", prepared_task(builder, task_id)).err
    run = builder.toolkit("run", task_id, "--", "sh", "-c", "cat /inputs/data.txt; ls /inputs")
    assert "preparing" not in run.err and run.out.startswith("ABC\ndata.txt\njob.json\nmore\nprompt.md\n")

    builder.toolkit("publish", task_id, "--registry", address := f"{registry.host}/{task_id}", "--without-answers")
    stranger = Project(tmp_path / "stranger", tmp_path / "stranger-store")
    stranger.toolkit("run", task_id, "--registry", address, "--out", "run", "--", "cat", "/inputs/data.txt")
    assert stranger.read("run/stdout.log") == "ABC\n" and not list(tmp_path.glob("stranger-store/**/make.py"))
    assert builder.toolkit("score", task_id, stranger.root / "run", "--json").json[0]["excluded"] is None

    for script, cause in [
        ("raise SystemExit('no such layer')", "no such layer"),
        ("import os; os.symlink('/etc/passwd', 'made.txt')", "left no file /task/made.txt"),
    ]:
        builder.write(f"tasks/{task_id}/make.py", script)
        assert builder.toolkit("list", "--json").json[0]["status"] == "locked"
        assert cause in builder.toolkit("verify", task_id, expect=2).text


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"prepare": None}, "a case that has `prepare`"),
        ({"prepare": "make.py"}, "`prepare` needs `script`"),
        ({"prepare": {"script": "make.py", "jobs": {}}}, "did you mean job"),
        ({"prepare": {"script": "other.py"}}, "does not exist"),
        ({"location": "prepared:../made.txt"}, "by its path from the script's /task"),
    ],
)
def test_level_1_finds_a_faulty_one(project, changes, cause):
    assert cause in project.toolkit("verify", prepared_task(project, "one", **changes), "--level=1", expect=1).text


def test_job_is_written_for_the_oldest_python_that_a_pin_brings():
    code = (DATA / "job.sh").read_text().split("<<'END'\n")[1].split("END\n")[0]
    assert ast.parse(code, feature_version=(3, 5)).body


def test_a_task_says_why_it_cannot_pass_an_audit(project):
    project.task("one", spec={"not_audited": "Its only output is a plot."})
    listed = project.toolkit("list").out
    assert "cannot pass" in listed.splitlines()[1] and listed.endswith("one  Its only output is a plot.\n")
    assert project.toolkit("show", "one", "--json").json[0]["not_audited"] == "Its only output is a plot."


@pytest.mark.parametrize(
    ("file", "advice"),
    [
        ({"location": "https://data.invalid/a"}, "run `toolkit download one`"),
        ({"location": "s3://bucket/a"}, "fetch it yourself, and give the case its `path`"),
        (
            {"hashes": [{"hash_function": "MD5", "hash_value": "0" * 32}]},
            "set TOOLKIT_DATA_DIR to a folder that holds it",
        ),
        ({"location": "prepared:made.txt"}, "run `toolkit verify one`"),
    ],
)
def test_advice_on_a_missing_input_is_only_what_can_bring_it(project, file, advice):
    task = prepared_task(project, "one", job={"data": {"class": "File", **file}})
    project.write("answer/final_answer/out.txt", "")
    assert advice in map(str.strip, project.toolkit("score", task, "answer", expect=3).err.splitlines())
