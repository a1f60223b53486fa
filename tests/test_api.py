"""toolkit.api, and the examples of its page."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.agents import SOLVE, agent_task, containers_of, record_of
from tests.support.machine import wait_until
from tests.support.project import REPOSITORY
from tests.support.sandbox import EXPECTED, SPEC, SUITE
from toolkit.api import ToolkitError, list_tasks, open_task


@pytest.fixture
def task(builder, task_id, monkeypatch):
    for name, value in builder.variables.items():
        monkeypatch.setenv(name, value)
    return open_task(agent_task(builder, task_id), builder.root)


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", (REPOSITORY / "docs/api.md").read_text(), re.DOTALL)


@pytest.mark.xdist_group("mapping")
def test_the_harness_of_the_page_runs(builder):
    builder.toolkit("init", "--task", "mapping")
    command = [sys.executable, "-c", examples("python")[0]]
    done = subprocess.run(command, cwd=builder.root, env=builder.environment(), capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, examples("text")[0]), done.stderr


def test_the_metric_of_the_page_is_found_by_its_entry_point(builder, task_id, tmp_path):
    agent_task(builder, task_id, scoring={"metric": "shared_lines"})
    builder.write("site/my_metrics.py", examples("python")[1])
    builder.write("site/my_metrics-1.dist-info/METADATA", "Name: my-metrics\nVersion: 1\n")
    point = examples("toml")[0].splitlines()[1].replace('"', "")
    builder.write("site/my_metrics-1.dist-info/entry_points.txt", f"[gtn_toolkit.metrics]\n{point}\n")
    answer = builder.write("final_answer/out.txt", "a\nc\n").parent
    env = {"PYTHONPATH": f"{REPOSITORY}{os.pathsep}{builder.root / 'site'}"}
    (score,) = builder.toolkit("score", task_id, answer, "--json", env=env, expect=None).json
    assert (score["metric"], score["acc"]) == ("shared_lines", 0.5)


def test_commands_share_their_files_and_one_record(task, tmp_path):
    with task.sandbox(tmp_path / "run", prompt="guided", env={"KEY": "made-up"}, replicate=2) as sandbox:
        assert sandbox.prompt == task.prompt("guided") == "Use sort.\n"
        assert sandbox.exec("echo $KEY | tee /tmp/a ~/b >c").exit_status == 0
        assert sandbox.exec("cat /tmp/a ~/b c").stdout == "made-up\n" * 3
        assert sandbox.exec(["sleep", "600"], timeout=1).status == "timeout"
        absent = sandbox.exec(["absent"])
        assert (absent.status, absent.exit_status, absent.stderr) == (
            "failed",
            127,
            "absent: No such file or directory\n",
        )
        with ThreadPoolExecutor() as pool:
            assert [each.stdout for each in pool.map(sandbox.exec, ["echo 1", "echo 2"])] == ["1\n", "2\n"]
        sandbox.exec(SOLVE)
    score = task.score(tmp_path / "run")
    assert (score.acc, score.run_status, score.prompt, score.replicate) == (1, "completed", "guided", 2)
    assert len(record_of(tmp_path / "run")["commands"]) == 7
    with pytest.raises(ToolkitError, match="has ended"):
        sandbox.exec("true")


def test_the_time_limit_is_that_of_the_whole_run(task, builder, tmp_path):
    builder.write(f"tasks/{task.id}/task.yml", {"resources": {"time": "1s"}})
    with open_task(task.id, builder.root).sandbox(tmp_path / "run") as sandbox:
        assert [sandbox.exec(command).status for command in ("sleep 600", "touch late")] == ["timeout"] * 2
    assert not (tmp_path / "run/work/late").exists()


def test_bad_commands_are_named_and_a_harness_that_fails_leaves_a_record(task, tmp_path):
    with pytest.raises(ZeroDivisionError), task.sandbox(tmp_path / "run") as sandbox:
        for command, timeout, cause in [
            ("", 1, "empty"),
            ([""], 1, "empty"),
            (["a", 1], 1, "text"),
            ("\ud83d", 1, "text"),
            ("a", 0, "above"),
        ]:
            with pytest.raises(ToolkitError, match=cause):
                sandbox.exec(command, timeout=timeout)
        raise ZeroDivisionError
    assert record_of(tmp_path / "run")["status"] == "interrupted"


def test_bad_options_and_mounts_are_refused(task, builder, store, tmp_path):
    code, link = tmp_path / "code", tmp_path / "link"
    code.mkdir()
    link.symlink_to(builder.root / "tasks")
    expected = builder.write("expected/out.txt", "a\nb\n")
    builder.write(f"tasks/{task.id}/cases.yml", [{"job": {}, "outputs": {"out": {"file": "../../expected/out.txt"}}}])
    answers = [builder.root, link, store, builder.root / "tasks" / task.id / "reference.sh", expected.parent]
    for options, cause in [
        ({"prompt": "closed"}, "open or guided"),
        ({"case": "two"}, "no case"),
        ({"replicate": 0}, "from 1"),
        ({"env": {"A B": "c"}}, "name is not valid"),
        ({"env": {"A": 1}}, "not text"),
        ({"mounts": {"/agent": tmp_path / "absent"}}, "not a file"),
        ({"mounts": {"agent": code}}, "absolute"),
        ({"mounts": {"/agent": code, "/agent/more": code}}, "overlap"),
        *(({"mounts": {place: code}}, "nothing can be") for place in ("/", "//task", "/tmp", "/x/../usr/bin", "/home")),
        *(({"mounts": {"/agent": source}}, "can hold answers") for source in answers),
    ]:
        with pytest.raises(ToolkitError, match=cause), task.sandbox(tmp_path / "run", **options):
            pass
        assert not (tmp_path / "run").exists()
    (builder.root / "tasks" / task.id / "prompt_open.md").unlink()
    with pytest.raises(ToolkitError, match="has no open prompt"):
        task.prompt()


def test_tasks_and_cases_are_listed(task, builder):
    assert (list_tasks(builder.root), task.cases()) == ([task.id], ["one"])


def test_it_is_the_sandbox_of_the_reference(task, builder, tmp_path):
    builder.write(f"tasks/{task.id}/task.yml", SPEC)
    with open_task(task.id, builder.root).sandbox(tmp_path / "run") as sandbox:
        assert sandbox.exec(SUITE).stdout == EXPECTED


def test_background_processes_live_on_and_are_traced(task, engine, tmp_path):
    with task.sandbox(tmp_path / "run") as sandbox:
        sandbox.exec(f"mkfifo go done; (read <go; echo late; {SOLVE}; echo >done) & sleep 600 &")
        assert sandbox.exec("sleep 500 & timeout 400 sleep 400", timeout=1).status == "timeout"
        assert sandbox.exec("pgrep -a sleep | cut -d' ' -f2-").stdout == "sleep 600\n"
        assert sandbox.exec("echo >go; read <done; cat final_answer/out.txt").stdout == "a\nb\n"
        assert sandbox.exec("kill -9 -1; kill -9 1; kill 1; echo forged >/proc/1/fd/1").stderr.endswith(
            "Permission denied\n"
        )
        assert sandbox.exec("ls /proc/self/fd").stdout.split() == ["0", "1", "2", "3"]
    assert containers_of(engine, tmp_path / "run") == []
    assert task.score(tmp_path / "run").total == 1


def test_input_folder_variables_and_files(task, tmp_path):
    with task.sandbox(tmp_path / "run") as sandbox:
        assert sandbox.exec("pwd; echo $A; cat", input="é", cwd="/tmp", env={"A": "b"}).stdout == "/tmp\nb\né"
        assert sandbox.exec("pwd; echo $A; cat").stdout == "/task\n\n"
        assert sandbox.exec("true", cwd="absent").stderr == "/task/absent: No such file or directory\n"
        sandbox.exec(f"{SOLVE}; ln -s {tmp_path}/run/run.json link")
        with pytest.raises(FileNotFoundError):
            sandbox.read_file("link")
        with pytest.raises(OSError, match="Read-only"):
            sandbox.write_file("/inputs/data.txt", "")
        sandbox.write_file("final_answer/out.txt", sandbox.read_file("final_answer/out.txt"))
    record, score = record_of(tmp_path / "run"), task.score(tmp_path / "run")
    assert (len(record["commands"]), record["status"], score.acc) == (4, "completed", 1)


def test_each_limit_stops_one_command_and_the_next_runs(task, builder, tmp_path):
    builder.write(f"tasks/{task.id}/task.yml", {"resources": {"memory": "64M", "disk": "8M", "processes": 30}})
    with open_task(task.id, builder.root).sandbox(tmp_path / "run") as sandbox:
        assert sandbox.exec(["python3", "-c", "b'x' * (1 << 30)"]).status == "out-of-memory"
        assert sandbox.exec("head -c 20M /dev/zero >large; sleep 600").status == "out-of-disk"
        assert sandbox.exec("rm large").status == "completed"
        sandbox.exec(["python3", "-c", "import os\nwhile os.fork(): pass\nos.execvp('sleep', ['sleep', '600'])"])
        assert "completed" in [sandbox.exec("true").status for _ in range(2)]
        assert sandbox.exec("head -c 20M /dev/zero >/.toolkit/handover/large").status == "out-of-disk"


def test_a_container_that_is_lost_is_replaced(task, engine, tmp_path):
    with task.sandbox(tmp_path / "run") as sandbox:
        for lose in (engine.api.kill, lambda container: engine.api.remove_container(container, force=True)):
            assert sandbox.exec(SOLVE).status == "completed"
            lose(*containers_of(engine, tmp_path / "run"))
            assert sandbox.exec(SOLVE).status == "sandbox-failure"
        sandbox.exec(SOLVE)
    assert task.score(tmp_path / "run").total == 1


def test_the_container_ends_with_its_harness(task, builder, engine, tmp_path):
    script = f"""from toolkit.api import open_task
with open_task({task.id!r}).sandbox({str(tmp_path / "run")!r}) as sandbox:
    sandbox.exec("touch ready; sleep 600")"""
    with subprocess.Popen([sys.executable, "-c", script], cwd=builder.root, env=builder.environment()) as harness:
        wait_until((tmp_path / "run/work/ready").exists, "the command")
        harness.kill()
    (container,) = containers_of(engine, tmp_path / "run")
    engine.api.wait(container, timeout=20)
    engine.api.remove_container(container)
    assert record_of(tmp_path / "run")["status"] == "unfinished"
