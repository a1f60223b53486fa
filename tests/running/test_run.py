"""`run`, through the command line and a real engine."""

import hashlib
import io
import json
import os
import pty
import secrets
import select
import signal
import subprocess
import sys
import termios

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.conftest import remove_images
from tests.support.agents import SOLVE, agent_task, containers_of, in_mid_run, record_of, trace_of
from tests.support.machine import new_user, public_python, wait_until
from tests.support.project import Project
from toolkit.host.engine.discovery import find_running
from toolkit.host.store import Store
from toolkit.running.redacting import Redacted, Redactor
from toolkit.sandbox.take_answer import take_answer

LINGER = "echo partial >final_answer/out.txt; echo said; setsid sleep 601 & trap '' TERM; touch ready; sleep 600"


@pytest.fixture(scope="module")
def shared(engine, store, base_image, tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("agents"), store)
    limits = {"threads": 1, "memory": "128M", "processes": 64, "time": "5m"}
    task = agent_task(project, f"test-{secrets.token_hex(4)}", resources=limits)
    built = project.build(task)
    yield project, task, built
    engine.api.remove_image(built["image"], force=True)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "run"


@pytest.fixture
def run(shared, out):
    project, task, _ = shared
    return lambda script, *options, **more: project.toolkit(
        "run", task, "--out", out, *options, "--", "bash", "-c", script, **more
    )


@pytest.fixture
def score(shared, out):
    project, task, _ = shared
    return lambda: project.toolkit("score", task, out, "--json", expect=None).json[0]


def test_the_defaults_and_the_record(shared, run, score, out):
    _, task, built = shared
    script = f"""{SOLVE}; id -u; ls /sys/class/net; cat /inputs/prompt.md; grep NoNewPrivs /proc/self/status
        touch /inputs/new /usr/bin/new; echo x >>/inputs/data.txt; touch ~/a /tmp/a /var/tmp/a; exit 7"""
    result = run(script, "--json", expect=1)
    assert (out / "stdout.log").read_text() == f"{os.getuid()}\nlo\nSort it.\nNoNewPrivs:\t1\n"
    errors = (out / "stderr.log").read_text().splitlines()
    assert [line.rpartition(": ")[2] for line in errors] == ["Read-only file system"] * 3
    record = record_of(out)
    assert result.json == [record | {"folder": str(out)}]
    expected = {
        "task": task,
        "case": "one",
        "agent": "bash",
        "prompt": "open",
        "replicate": 1,
        "traced": True,
        "digest": built["digest"],
        "status": "failed",
        "exit_status": 7,
        "network": False,
        "commands": [["bash", "-c", script]],
        "inputs": {"/inputs/data.txt": hashlib.sha256(b"b\na\n").hexdigest()},
        "limits": {"cpus": 1, "memory": 128 << 20, "processes": 64, "seconds": 300, "disk": 50 << 30},
    }
    assert {key: record[key] for key in expected} == expected
    assert record["seconds"] > 0
    assert 0 < record["peak_memory"] <= 128 << 20
    assert score()["acc"] == 1


def test_a_user_who_is_not_root_is_traced_and_owns_the_run(store, engine, base_image, task_id):
    address = find_running(Store(store))[0].address
    group = os.stat(address.removeprefix("unix://")).st_gid if address.startswith("unix://") else 0
    if not group:
        pytest.skip("it needs a Docker socket with a group of its own")
    script = f"set -e; whoami; grep CapEff /proc/self/status; touch ~/a /tmp/a; {SOLVE}; chmod 0 final_answer"
    with public_python() as python, new_user(store, python) as user:
        user.groups, user.variables["DOCKER_HOST"], out = [group], address, user.root / "run"
        try:
            result = user.toolkit("run", agent_task(user, task_id), "--out", out, "--", "bash", "-c", script)
        finally:
            remove_images(engine, user.root)
        assert result.out.split() == ["user", "CapEff:", "0" * 16]
        assert {path.stat().st_uid for path in out.rglob("*")} == {user.account.pw_uid}
        assert ["sort", "/inputs/data.txt"] in [call["argv"] for call in trace_of(out)]


def test_the_network_and_the_guided_prompt_are_given_when_asked_for(run, out):
    prompt, *interfaces = run("cat /inputs/prompt.md; ls /sys/class/net", "--network", "--prompt=guided").out.split(
        "\n"
    )
    assert prompt == "Use sort."
    assert set(interfaces) > {"lo", ""}
    assert record_of(out).items() >= {"network": True, "prompt": "guided"}.items()


def test_an_agent_past_its_memory_is_told_so(run, out):
    assert "128 MiB" in run("python3 -c 'b\"x\" * (1 << 30)'", expect=1).err
    assert record_of(out)["status"] == "out-of-memory"


def test_the_values_of_variables_are_kept_nowhere(run, out):
    secret = f'made-up "{secrets.token_hex(8)}"\nline'
    script = """echo "$KEY"; printf %s "$KEY" >&2; /bin/true "$KEY"; echo ${#KEY} $TOOL >final_answer/n; sort /dev/null
        /bin/true "$(printf %32731s)$KEY" # the trace cuts this argument inside the value"""
    result = run(script + f"\n: '{secret}'", "--env=KEY", "--env=TOOL=bin/sort", env={"KEY": secret})
    assert (out / "final_answer/n").read_text() == f"{len(secret)} bin/sort\n"
    kept = "".join(path.read_text() for path in out.iterdir() if path.is_file())
    assert secret.split('"')[1] not in kept + result.text
    assert (out / "stderr.log").read_text() == "${KEY}"
    assert record_of(out)["variables"] == ["KEY", "TOOL"]
    assert "/usr/bin/sort" in [call["program"] for call in trace_of(out)]


@given(st.lists(st.sampled_from(["abcabc", "abcabcabd", "ab", "c", " "])), st.integers(1, 12))
def test_a_value_is_hidden_wherever_the_output_is_cut(words, size):
    redactor, text, sink = Redactor({"A": "abcabc", "B": "abcabcabd"}), "".join(words), io.BytesIO()
    stream = Redacted(redactor, sink.write)
    for at in range(0, len(text), size):
        stream.write(text[at : at + size].encode())
    stream.finish()
    assert sink.getvalue().decode() == redactor.text(text)
    assert "abcabc" not in redactor.text(text)


def test_an_agent_s_code_is_mounted_read_only_and_replicates_are_apart(shared, out, tmp_path):
    project, task, _ = shared
    (tmp_path / "code").mkdir()
    (tmp_path / "code/mine.sh").write_text("touch /agent/new; echo once >>/tmp/n; cp /tmp/n final_answer")
    options = ["--mount", tmp_path / "code", "--replicates=2", "--jobs=2", "--json"]
    records = project.toolkit("run", task, "--out", out, *options, "--", "sh", "/agent/mine.sh", "\udcff").json
    assert [(each["replicate"], each["agent"], each["mounts"]) for each in records] == [
        (number, "mine.sh", ["/agent"]) for number in (1, 2)
    ]
    assert [path.read_text() for path in out.glob("replicate-?/final_answer/n")] == ["once\n"] * 2
    assert os.listdir(tmp_path / "code") == ["mine.sh"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--mount . -- true", "can hold answers"),
        ("--mount {code}:/agent:rw -- true", "always read-only"),
        ("--env MADE_UP_AND_UNSET -- true", "is not set"),
        ("--out tasks -- true", "not an empty folder"),
        ("--out tasks/{task}/in.txt/run -- true", "is not a folder"),
        ("", "needs a terminal"),
    ],
)
def test_bad_input_is_named_and_leaves_no_run(shared, tmp_path, arguments, cause):
    project, task, _ = shared
    assert cause in project.toolkit("run", task, *arguments.format(code=tmp_path, task=task).split(), expect=2).err
    assert not (project.root / "runs").exists()


def test_no_layer_or_mount_holds_the_task_s_secrets(builder, task_id, engine, out):
    marker, task = f"marker-{secrets.token_hex(8)}", agent_task(builder, task_id)
    builder.write(".git/notes", marker)
    builder.write(f"tasks/{task}/expected/out.txt", marker)
    for name in ("cases.yml", "reference.sh"):
        builder.write(f"tasks/{task}/{name}", builder.read(f"tasks/{task}/{name}") + f"# {marker}\n")
    # The input shows that the search can find something.
    builder.write(f"tasks/{task}/in.txt", marker)
    search = ["grep", "-rlsF", "-Dskip", "--exclude-dir=proc", "--exclude-dir=sys", marker, "/"]
    assert builder.toolkit("run", task, "--out", out, "--", *search, expect=None).out == "/inputs/data.txt\n"
    assert marker.encode() not in b"".join(engine.api.get_image(record_of(out)["image"]))


def test_a_reward_file_earns_nothing(run, score, out, engine):
    forge = (
        """echo 1 | tee reward.txt final_answer/reward.txt; echo '{"acc": 1}' | tee run.json final_answer/run.json"""
    )
    run(f"{forge}; while :; do {forge}; sleep 0.05; done >/dev/null & sleep 0.2")
    assert containers_of(engine, out) == []
    assert score()["acc"] == 0


def assert_stopped_and_kept(engine, out, status):
    assert record_of(out)["status"] == status
    assert containers_of(engine, out) == []
    assert (out / "final_answer/out.txt").read_text() == "partial\n"
    assert (out / "stdout.log").read_text() == "said\n"


def test_a_time_out_stops_everything_and_keeps_what_was_written(run, out, engine):
    assert "--timeout" in run(LINGER, "--timeout=4", expect=1).err
    assert_stopped_and_kept(engine, out, "timeout")
    assert {call["argv"][1] for call in trace_of(out) if call["argv"][0] == "sleep"} == {"600", "601"}


@pytest.mark.parametrize(("number", "replicates"), [(signal.SIGINT, 1), (signal.SIGTERM, 2)])
def test_so_does_an_interrupt(shared, out, engine, number, replicates):
    folders = [out / "replicate-1", out / "replicate-2"] if replicates > 1 else [out]
    options = ["--out", out, f"--replicates={replicates}", "--jobs=2", "--", "bash", "-c", LINGER]
    with in_mid_run(*shared[:2], *options, folders=folders) as process:
        process.send_signal(number)
        assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 130
    for folder in folders:
        assert_stopped_and_kept(engine, folder, "interrupted")


@pytest.mark.parametrize("how", ["stop", "kill", "remove"])
def test_a_container_that_is_ended_from_outside_is_a_sandbox_failure(shared, score, out, engine, how):
    with in_mid_run(
        *shared[:2], "--out", out, "--env=KEY=made-up-key", "--", "bash", "-c", LINGER, folders=[out]
    ) as process:
        (own,) = containers_of(engine, out)
        container = engine.containers.get(own)
        host = container.attrs["HostConfig"]
        assert (host["Memory"], host["PidsLimit"], host["CapDrop"]) == (128 << 20, 64, ["ALL"])
        assert host["CpuQuota"] == host["CpuPeriod"] > 0 or engine.info()["NCPU"] == 1
        assert "made-up-key" not in json.dumps(container.attrs)
        getattr(container, how)(**{"stop": {"timeout": 500}, "kill": {}, "remove": {"force": True}}[how])
        assert "stopped from outside" in process.communicate(timeout=60)[1]
    assert process.returncode == 3
    assert_stopped_and_kept(engine, out, "sandbox-failure")
    assert score()["total"] is None


def test_an_agent_that_kills_itself_has_failed(run, out):
    run("kill -TERM 1; kill -KILL $$", expect=1)
    assert record_of(out).items() >= {"status": "failed", "exit_status": 137}.items()


def test_a_shell_works_through_a_terminal(shared, out):
    project, task, _ = shared
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (31, 97))
    before, screen = termios.tcgetattr(theirs), bytearray()
    command, environment = (
        [sys.executable, "-m", "toolkit", "run", task, "--out", out],
        project.environment(LINES=None, COLUMNS=None),
    )
    process = subprocess.Popen(command, cwd=project.root, env=environment, stdin=theirs, stdout=theirs, stderr=theirs)

    def shows(text):
        screen.extend(os.read(ours, 65536) if select.select([ours], [], [], 0)[0] else b"")
        return text in screen

    try:
        for keys, answer in [
            ("", b"/task"),
            ("stty size\n", b"31 97"),
            ("sh -c 'echo $((6 * 7))x; exec sleep 600'\n", b"42x"),
            ("\x03", b"^C"),
            (f"{SOLVE}; exit 0\n", b"completed"),
        ]:
            os.write(ours, keys.encode())
            wait_until(lambda answer=answer: shows(answer), answer, 60)
        assert process.wait(60) == 0
        assert termios.tcgetattr(theirs) == before
    finally:
        process.terminate()
        process.wait()
        os.close(ours)
        os.close(theirs)
    assert (out / "final_answer/out.txt").read_text() == "a\nb\n"
    assert "42x" in (out / "stdout.log").read_text()


def test_links_within_the_work_folder_become_what_they_lead_to(tmp_path):
    work, answer = tmp_path / "work", tmp_path / "final_answer"
    for folder in ("results", "final_answer/own"):
        (work / folder).mkdir(parents=True)
    (work / "data").write_text("data")
    kept = {"outside": "/inputs/data.txt", "up": "../../run.json", "loop": "loop", "all": "/task"}
    links = {
        "absolute": "/task/data",
        "relative": "../data",
        "folder": "/task/results",
        "alias": "/task/final_answer/own",
    }
    for name, target in (kept | links | {"../results/inner": "../data", "own/file": "/task/data"}).items():
        (work / "final_answer" / name).symlink_to(target)
    take_answer(work, answer)
    for name in ("absolute", "relative", "folder/inner", "alias/file"):
        assert (answer / name).read_text() == "data"
        assert (answer / name).resolve().is_relative_to(answer.resolve())
    assert {name: os.readlink(answer / name) for name in kept} == kept


@pytest.mark.parametrize(
    ("script", "acc"),
    [
        (f"{SOLVE}; mv final_answer real; ln -s /task/real final_answer; chmod 0 real/out.txt real", 1),
        ("rmdir final_answer; ln -s /inputs final_answer", 0),
        ("""python3 -c 'import os\nfor _ in range(40): os.mkdir("d" * 200); os.chdir("d" * 200)'""", 0),
    ],
)
def test_an_odd_work_folder_still_gives_a_record(run, score, out, script, acc):
    run(script)
    assert (record_of(out)["status"], score()["acc"]) == ("completed", acc)


def test_the_recorded_digest_runs_when_its_tag_was_moved(shared, run, engine, base_image, out):
    project, task, built = shared
    recorded = engine.images.get(built["image"]).id
    engine.api.tag(base_image, *built["image"].rsplit(":", 1), force=True)
    with in_mid_run(project, task, "--out", out, "--", "sh", "-c", "touch ready; sleep 600", folders=[out]):
        assert [engine.containers.get(own).image.id for own in containers_of(engine, out)] == [recorded]
    assert record_of(out)["digest"] == built["digest"]
