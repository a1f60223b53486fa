"""A task that has its upstream tests by URL alone: `download` completes it."""

import pytest

from tests.support.server import serving_folder
from tests.support.workflows import READS, TESTS, native, write_workflow

REFERENCE = "{ sed 1d /inputs/raw*; echo a; } >final_answer/result.txt"
WITH_A_JOB_FILE = """\
- job: jobs/first job.yml
  outputs:
    result: {asserts: [{has_text: {text: a}}, {has_n_lines: {n: 4}}], file: test-data/expected.txt}
    unlisted: {asserts: [{has_text: {text: a}}]}
"""


@pytest.fixture
def served(project, task_id):
    """The paths that were asked for. The store is shared, so the address holds the task's id."""
    write_workflow(project, f"host/{task_id}", native("Cut1"))
    requests = []
    with serving_folder(project.root / "host", requests=requests) as address:
        urls = {"workflow": f"{address}/{task_id}/flow.ga", "tests": f"{address}/{task_id}/flow-tests.yml"}
        spec = {"upstream": {role: {"url": url} for role, url in urls.items()}}
        project.task(task_id, spec=spec, reference=REFERENCE, artifacts=[{"label": "result", "file": "result.txt"}])
        yield requests


def statuses(project, level, *options, expect=0):
    results = project.toolkit("verify", "--level", level, "--json", *options, expect=expect).json
    return [(each["case"], each["data"], each["status"]) for each in results]


def test_the_upstream_case_is_not_run_until_it_is_downloaded_and_then_verifies_the_task(builder, served, task_id):
    assert statuses(builder, 1) == [(None, None, "passed"), ("upstream", "upstream", "not-run")]
    assert statuses(builder, 2, task_id, expect=3) == [("upstream", "upstream", "not-run")]
    assert f"`toolkit download {task_id}` brings its tests" in builder.toolkit("show", task_id).out
    assert served == []
    (downloaded,) = builder.toolkit("download", "--json").json
    assert sorted(file["name"] for file in downloaded["files"]) == ["flow-tests.yml", "flow.ga", "my reads.fastq"]
    served.clear()
    assert statuses(builder, 1) == statuses(builder, 2, task_id) == [("upstream", "upstream", "passed")]
    assert builder.toolkit("list", "--json").json[0]["status"] == "verified"
    assert served == []


def test_online_brings_job_files_and_expected_files_and_a_wrong_output_fails(builder, served, task_id):
    folder = f"host/{task_id}"
    builder.write(f"{folder}/flow-tests.yml", WITH_A_JOB_FILE)
    builder.write(f"{folder}/jobs/first job.yml", "raw reads: {class: File, path: ../test-data/my reads.fastq}\n")
    builder.write(f"{folder}/test-data/expected.txt", READS.partition("\n")[2] + "a\n")
    (result,) = builder.verify(task_id, "--online", expect=1)
    assert (result["checks"], result["status"]) == (4, "failed")
    assert [each["message"].count("unlisted") > 0 for each in result["findings"]] == [True]
    builder.write(f"tasks/{task_id}/reference.sh", f"{REFERENCE}; echo a >final_answer/unlisted")
    assert statuses(builder, 2, task_id) == [("upstream", "upstream", "passed")]


def test_downloaded_tests_cannot_name_a_file_of_this_machine(project, served, task_id):
    secret = project.write("secret.fastq", READS)
    tests = TESTS.replace("test-data/my reads.fastq", str(secret)).replace("hashes", "#")
    project.write(f"host/{task_id}/flow-tests.yml", tests)
    (downloaded,) = project.toolkit("download", "--json", expect=3).json
    assert [file["name"] for file in downloaded["files"] if file["path"] is None] == ["secret.fastq"]


def test_tests_that_the_host_lacks_do_not_stop_the_other_files(project, served, task_id):
    (project.root / f"host/{task_id}/flow-tests.yml").unlink()
    (downloaded,) = project.toolkit("download", "--json", expect=3).json
    assert {file["name"]: bool(file["path"]) for file in downloaded["files"]} == {
        "the upstream tests": False,
        "flow.ga": True,
    }
