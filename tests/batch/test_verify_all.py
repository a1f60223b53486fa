"""`verify-all`, rehearsed against a local channel and a server on loopback."""

import signal
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.agents import ARTIFACTS
from tests.support.channel import Channel
from tests.support.machine import wait_until
from tests.support.server import serving_folder
from toolkit.reporting.bug_report import Checked, bug_report
from toolkit.workspace import Workspace

LINES = [f"gene{number * 7919 % 100}" for number in range(40)]
SECRET = "made-up-secret"


def task(project, task_id, address, tool="bash", command="sort"):
    job = {"data": {"class": "File", "location": address}}
    case = {"name": "one", "job": job, "outputs": {"out": {"asserts": [{"has_line": {"line": LINES[1]}}]}}}
    spec = {"scoring": {"outputs": {"out.txt": {"metric": "set", "ordered": True, "baseline": "data"}}}}
    project.write(f"tasks/{task_id}/prompt_open.md", "Put the lines in order, into final_answer/out.txt.\n")
    reference = f"{command} /inputs/data.txt >final_answer/out.txt\n"
    return project.task(task_id, [tool], spec=spec, reference=reference, cases=[case], artifacts=ARTIFACTS)


@pytest.fixture
def address(tmp_path):
    (tmp_path / "host").mkdir()
    (tmp_path / "host/data.txt").write_text("\n".join(LINES * 25) + "\n")
    with serving_folder(tmp_path / "host") as served:
        yield served


@pytest.mark.slow
def test_it_carries_on_after_a_failure_and_an_interrupt(builder, channel, address, task_id, tmp_path):
    Channel(tmp_path / "a channel", "bioconda").add("order", "1.0", files={"bin/order": '#!/bin/sh\nexec sort "$@"\n'})
    builder.write("toolkit.toml", f'[channel_urls]\nbioconda = "{tmp_path}/a channel/bioconda"\n')
    gone = task(builder, f"{task_id}-a", f"{address.replace('//', f'//me:{SECRET}@')}/gone.txt?token={SECRET}")
    good = task(builder, f"{task_id}-b", f"{address}/data.txt", "bioconda::order", "order")
    slow = task(builder, f"{task_id}-c", f"{address}/data.txt", command="sleep 600; sort")
    builder.task(f"{task_id}-d", ["unheard-of"], spec={"not_locked": "It needs a licence."})
    command = ["verify-all", "--channel=bioconda", "--online"]

    planned = builder.toolkit(*command, "--dry-run").err
    assert "3 tasks to do, 1 left out" in planned and "6.9 kB are inputs" in planned and "1 input of unknown" in planned
    assert not (builder.root / "lockfiles").exists()

    with builder.start(*command) as process:
        wait_until((builder.root / "lockfiles" / slow / "image.json").exists, "the last task")
        process.send_signal(signal.SIGINT)
        table = process.communicate(timeout=60)[0]
    assert process.returncode == 130 and table in builder.read("verify-all.txt")
    assert table.splitlines()[3].split()[:6] == [slow, "new", "1", "of", "1", "interrupted"]

    builder.write(f"tasks/{slow}/reference.sh", "echo no such index; exit 3\n")
    run = builder.toolkit(*command, "--json", expect=3)
    assert [(row["lock"], row["download"], row["level_2"], row["audit"]) for row in run.json] == [
        ("current", "0 of 1", "1 error", None),
        ("current", "1 of 1", "1 passed", "passed"),
        ("current", "1 of 1", "1 failed", None),
        ("left out", None, None, None),
    ]
    assert f"{good}: running" not in run.err and "channels" not in builder.read(f"tasks/{gone}/task.yml")
    report = builder.read("verify-all.txt")
    assert all(text in report for text in ("HTTP 404", "no such index", "It needs a licence."))
    assert not [text for text in (SECRET, str(tmp_path), "127.0.0.1") if text in report]


def test_a_run_in_which_no_case_can_run_is_no_success(builder, task_id):
    run = builder.toolkit("verify-all", task(builder, task_id, "https://data.invalid/data.txt"), expect=3)
    assert "1 not-run" in run.out and "pass --online" in builder.read("verify-all.txt")


@given(st.sampled_from(" ('\"=`[:\n"), st.sampled_from(["/srv", "~", "..", "file:///srv", "https://a:b@c", "/tasks"]))
def test_no_path_and_no_address_is_reported(before, start):
    row = Checked("one", problems=(f"see{before}{start}/private/file, /my home/lab/tasks/one and /inputs/reads.fq",))
    assert bug_report(Workspace(Path("/my home/lab")), [row], "").endswith(
        " <workspace>/tasks/one and /inputs/reads.fq\n"
    )
    assert "private" not in bug_report(Workspace(Path("/my home/lab")), [row], "")


def test_no_secret_of_a_variable_is_reported(monkeypatch, tmp_path):
    monkeypatch.setenv("LAB_API_KEY", SECRET)
    report = bug_report(Workspace(tmp_path), [Checked("one", problems=(f"refused {SECRET}",))], "")
    assert report.endswith("refused ${LAB_API_KEY}\n")
