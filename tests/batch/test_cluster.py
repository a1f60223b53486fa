"""--scheduler, with two real Dask workers that share no store and no engine."""

import json
import os
import re
import signal
import socket
import stat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.audits import BY_AWK, sound_task, totals
from tests.support.cluster import dask_cluster
from tests.support.machine import checked_task, processes_of, short_folder, wait_until
from tests.support.project import Project
from toolkit.batch.order import print_event, read_event
from toolkit.batch.parcel import ParcelFile, pack, unpack_parcel
from toolkit.core import progress
from toolkit.core.errors import MachineError

pytestmark = pytest.mark.xdist_group("registry")
WORKERS = ("east", "west")


@pytest.fixture(scope="module")
def cluster(base_image, podman, store):
    if os.getuid():
        pytest.skip("without root, the private Podman needs subordinate uids")
    with short_folder() as folder, dask_cluster(folder, store) as running:
        yield running


@pytest.fixture
def sender(builder, cluster, channel, registry, tmp_path):
    """A workspace on a machine that has no engine."""
    for name in WORKERS:
        if name not in cluster.processes:
            cluster.add_worker(name)
    channel.add("greet")
    builder.catalogue(channel.tools())
    builder.variables |= {"DOCKER_HOST": f"unix://{tmp_path}/none", "TOOLKIT_REGISTRY": f"{registry.host}/bench"}
    return builder


def greeting(project, task_id, before=""):
    project.write(f"tasks/{task_id}/prompt_open.md", "Greet.")
    return checked_task(project, task_id, f"{before}greet >final_answer/out.txt\n", ["greet"], "greet 1.0")


def read_until(process, pattern):
    seen = ""
    while not (match := re.search(pattern, seen)):
        line = process.stderr.readline()
        assert line, seen
        seen += line
    return match, seen


@pytest.mark.slow
def test_workers_give_the_digests_of_one_machine_and_publish(sender, cluster, registry, task_id, store, tmp_path):
    alone = Project(tmp_path / "alone", store)
    alone.variables["TOOLKIT_CONDA_MIRROR"] = sender.variables["TOOLKIT_CONDA_MIRROR"]
    alone.write("catalogue.yml", sender.read("catalogue.yml"))
    ids = [greeting(project, f"{task_id}-{name}") for project in (alone, sender) for name in "abc"][:3]
    sender.write(f"tasks/{ids[2]}/reference.sh", "echo wrong >final_answer/out.txt\n")
    there = ["--all", "--json", "--scheduler", cluster.address]

    built = sender.toolkit("build", *there)
    assert set(re.findall(r"on the worker (\w+)", built.err)) == set(WORKERS)
    digests = {row["task"]: row["digest"] for row in alone.toolkit("build", "--all", "--json").json}
    assert {row["task"]: row["digest"] for row in built.json} == digests
    for each in ids:
        assert sender.read(f"lockfiles/{each}/lock.json") == alone.read(f"lockfiles/{each}/lock.json")
        assert registry.manifest_digest(f"bench/exchange/{each}", digests[each][7:19])
        assert not registry.manifest_digest(f"bench/{each}", "latest")

    verified = sender.toolkit("verify", *there, expect=1)
    assert "building with" not in verified.err
    assert [(row["status"], row["digest"]) for row in verified.json] == list(
        zip(("passed", "passed", "failed"), digests.values(), strict=True)
    )
    assert verified.json[2]["findings"][0]["file"] == f"tasks/{ids[2]}/cases.yml"
    statuses = [row["status"] for row in sender.toolkit("list", "--json").json]
    assert statuses == ["verified-substitute", "verified-substitute", "locked"]

    published = sender.toolkit("publish", *there, expect=1).json
    assert [registry.manifest_digest(f"bench/{each}", "latest") for each in ids] == [
        row.get("manifest") for row in published
    ]
    assert "a case is at fault" in published[2]["error"]
    assert (sender.root / f"lockfiles/{ids[0]}/published.json").exists()


@pytest.mark.slow
def test_with_a_worker_killed_nothing_is_lost_or_counted_twice(sender, cluster, task_id):
    ids = [greeting(sender, f"{task_id}-{name}", "sleep 3; ") for name in "abc"]
    sender.toolkit("build", "--all", "--scheduler", cluster.address)
    process = sender.start("verify", "--all", "--json", "--scheduler", cluster.address)
    match, seen = read_until(process, r"(\S+): running the case")
    victim = re.search(rf"{match[1]}: on the worker (\w+)", seen)[1]
    cluster.kill(victim)
    err = seen + process.stderr.read()
    results = json.loads(process.stdout.read())
    assert process.wait() == 0, err
    assert [(row["task"], row["status"]) for row in results] == [(each, "passed") for each in ids]
    assert re.search(rf"{match[1]}: on the worker \w+, since {victim} was lost", err)
    assert f"{match[1]}: pulled from" in err
    assert "building with" not in err
    assert sorted(re.findall(r"\[\d/3\] (\S+) done", err)) == ids
    assert {row["status"] for row in sender.toolkit("list", "--json").json} == {"verified-substitute"}
    wait_until(lambda: not processes_of(cluster.store(victim)), "the dead worker's job to end")


def test_replicates_run_on_the_workers_and_come_back(sender, cluster, task_id, tmp_path):
    greeting(sender, task_id)
    agent = tmp_path / "agent.sh"
    agent.write_text('greet >final_answer/out.txt; echo "${#SECRET}" >length; ln -s /etc/passwd link; mkfifo pipe\n')
    options = ["--replicates=3", "--out=runs/x", "--mount", agent, "--env=SECRET=four", "--scheduler", cluster.address]
    run = sender.toolkit("run", task_id, "--json", *options, "--", "bash", "/agent/agent.sh")
    assert [(row["replicate"], row["status"]) for row in run.json] == [(n, "completed") for n in (1, 2, 3)]
    assert run.err.count("building with") == 1
    assert set(re.findall(r"replicate-\d: on the worker (\w+)", run.err)) == set(WORKERS)
    assert sender.read("runs/x/replicate-3/work/length") == "4\n"
    assert os.readlink(sender.root / "runs/x/replicate-1/work/link") == "/etc/passwd"
    assert [row["acc"] for row in sender.toolkit("score", task_id, "runs/x", "--json").json] == [1, 1, 1]
    leak = sender.toolkit("run", task_id, "--mount=tasks", "--scheduler", cluster.address, "--", "true", expect=2)
    assert "can hold answers" in leak.err


@pytest.mark.slow
def test_an_audit_takes_the_authors_scripts_along_and_brings_back_its_record(sender, cluster, task_id):
    sender.write(f"tasks/{sound_task(sender, task_id)}/solutions/awk.sh", BY_AWK)
    sender.write(f"tasks/{task_id}/shortcuts/none.sh", "true\n")
    (result,) = sender.toolkit("audit", task_id, "--json", "--out=kept", "--scheduler", cluster.address).json
    assert (totals(result)["solutions/awk.sh"], totals(result)["shortcuts/none.sh"]) == (1, 0)
    assert sender.read(f"kept/{task_id}/solutions-awk/final_answer/down.txt").startswith("gene0\n")
    assert sender.toolkit("list", "--json").json[0]["audit"] == "passed"


def test_an_interrupt_stops_the_worker_s_agent_and_keeps_what_it_wrote(sender, cluster, task_id):
    greeting(sender, task_id)
    script = "echo begun >final_answer/out.txt; sleep 600"
    process = sender.start("run", task_id, "--out=runs/x", "--scheduler", cluster.address, "--", "sh", "-c", script)
    wait_until(lambda: list(cluster.folder.glob("*/dask*/*/gtn-toolkit-*/out/work/final_answer/out.txt")), "the agent")
    process.send_signal(signal.SIGINT)
    err = process.communicate()[1]
    assert (process.returncode, "Traceback" in err) == (130, False), err
    assert json.loads(sender.read("runs/x/run.json"))["status"] == "interrupted"
    assert sender.read("runs/x/final_answer/out.txt") == "begun\n"


@pytest.mark.lengthy
def test_a_scheduler_that_is_not_there(project):
    project.task("a")
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        assert "no Dask scheduler answers" in project.toolkit("lock", "--scheduler", address, expect=3).err
    assert "write tcp://HOST:PORT" in project.toolkit("lock", "--scheduler", "odd://127.0.0.1:1", expect=2).err


def test_a_workers_lines_come_back_as_the_events_that_they_were(capsys):
    event = progress.Event("warning", "two\nlines", "one")
    print_event(event)
    print("a tool's own line")
    assert list(map(read_event, capsys.readouterr().out.split("\n")[:2])) == [event, ("news", "a tool's own line", "")]


def test_a_parcel_keeps_links_or_follows_those_inside(tmp_path):
    source = tmp_path / "source"
    (source / "task").mkdir(parents=True)
    (source / "data").write_bytes(b"\xff")
    for name, target in {"inside": "../data", "outside": str(tmp_path), "loop": ".", "broken": "gone"}.items():
        (source / "task" / name).symlink_to(target)
    for follow, links in ((False, {"inside", "outside", "loop", "broken"}), (True, {"outside", "loop", "broken"})):
        unpack_parcel(pack(source, ["task", "absent"], follow=follow), copy := tmp_path / str(follow))
        assert {path.name for path in (copy / "task").iterdir() if path.is_symlink()} == links
    assert (copy / "task/inside").read_bytes() == b"\xff"


@given(st.lists(st.sampled_from(["a", "link", "..", ".", ""]), min_size=1, max_size=3))
def test_a_parcel_never_writes_outside_its_folder(tmp_path_factory, parts):
    top = tmp_path_factory.mktemp("parcel")
    (root := top / "a/b/root").mkdir(parents=True)
    name = "/".join([*parts, "file"])
    name = f"{top}{name}" if name.startswith("/") else name
    try:
        unpack_parcel(
            {"link": ParcelFile(stat.S_IFLNK, bytes(top)), name: ParcelFile(stat.S_IFREG | 0o4755, b"x")}, root
        )
    except MachineError:
        assert not (root / "file").exists()
    written = [os.path.join(folder, "file") for folder, _, names in os.walk(top) if "file" in names]
    assert all(path.startswith(str(root)) and not os.stat(path).st_mode & stat.S_ISUID for path in written)
