"""Finding an engine, and the private Podman."""

import hashlib
import json
import os
import shutil
import subprocess

import pytest

from tests.support.machine import (
    checked_task,
    forwarding,
    mounts_in,
    processes_of,
    separate_store,
    short_folder,
    wait_until,
)
from tests.support.project import Project
from toolkit.core.errors import MachineError
from toolkit.host.engine import containers, discovery
from toolkit.host.engine.podman import missing_for_rootless
from toolkit.host.store import Store

DONE = "echo done > final_answer/out.txt"
AARCH64 = (b'"Architecture":"x86_64"', b'"Architecture":"arm64" ')


@pytest.fixture
def daemon(engine, store):
    return discovery.find_running(Store(store))[0].address


@pytest.fixture
def sockets():
    with short_folder() as folder:
        yield folder


def with_context(folder, name, address, current=True):
    """The variables of a user who has this Docker context."""
    meta = folder / "contexts/meta" / hashlib.sha256(name.encode()).hexdigest()
    meta.mkdir(parents=True)
    endpoints = {"docker": {"Host": address, "SkipTLSVerify": False}}
    (meta / "meta.json").write_text(json.dumps({"Name": name, "Metadata": {}, "Endpoints": endpoints}))
    (folder / "config.json").write_text(json.dumps({"currentContext": name} if current else {}))
    return {"DOCKER_CONFIG": folder, "DOCKER_HOST": None, "DOCKER_CONTEXT": None if current else name}


@pytest.mark.parametrize("current", [True, False])
def test_the_docker_context_is_followed(builder, daemon, sockets, task_id, current):
    variables = with_context(sockets, "other", f"unix://{sockets}/other.sock", current)
    with forwarding(sockets / "other.sock", daemon) as sent:
        builder.build(builder.task(task_id), env=variables)
    assert any(b"/images/load" in request for request in sent)


def test_a_context_that_leads_nowhere_is_named(project, sockets, task_id):
    variables = with_context(sockets, "other", f"unix://{sockets}/gone.sock")
    run = project.toolkit("build", project.task(task_id), expect=3, env=variables)
    assert f"Docker context other at unix://{sockets}/gone.sock: no such socket" in run.err
    assert "DOCKER_HOST" in run.err


@pytest.mark.parametrize("meta", [None, "{", "[]", '{"Name": "other", "Metadata": {}, "Endpoints": {}}'])
@pytest.mark.lengthy
def test_a_missing_or_damaged_context_is_named(project, sockets, task_id, meta):
    variables = with_context(sockets, "other", f"unix://{sockets}/gone.sock")
    (file,) = sockets.rglob("meta.json")
    file.write_text(meta) if meta else shutil.rmtree(file.parent)
    run = project.toolkit("build", project.task(task_id), expect=3, env=variables)
    assert "Docker context other" in run.err
    assert "docker context" in run.err


@pytest.mark.parametrize("address", ["unix://{}/gone.sock", "unix://{}/file", "nonsense://x"])
@pytest.mark.lengthy
def test_an_unusable_docker_host_is_named(project, sockets, task_id, address):
    (sockets / "file").touch()
    address = address.format(sockets)
    run = project.toolkit("build", project.task(task_id), expect=3, env={"DOCKER_HOST": address})
    assert f"DOCKER_HOST at {address}: " in run.err


@pytest.mark.parametrize("name", ["docker.sock", "podman/podman.sock"])
def test_a_rootless_socket_is_found(daemon, sockets, store, monkeypatch, name):
    monkeypatch.setattr(discovery, "SYSTEM_SOCKETS", (f"{sockets}/none", f"{sockets}/neither"))
    for variable in ("DOCKER_HOST", "DOCKER_CONTEXT"):
        monkeypatch.delenv(variable, raising=False)
    for variable in ("XDG_RUNTIME_DIR", "DOCKER_CONFIG", "HOME"):
        monkeypatch.setenv(variable, str(sockets))
    with forwarding(sockets / name, daemon):
        found, tried = discovery.find_running(Store(store))
    assert found.address == f"unix://{sockets}/{name}"
    assert tried[0] == f"Docker at unix://{sockets}/none: no such socket"


def test_an_arm_daemon_gives_the_same_lock_and_image(builder, channel, daemon, sockets, task_id):
    channel.add("greeter")
    builder.catalogue(channel.tools())
    builder.task(task_id, ["greeter"])
    digest, lock = builder.build(task_id)["digest"], builder.lock_of(task_id)
    shutil.rmtree(builder.root / "lockfiles")
    variables = {"DOCKER_HOST": f"unix://{sockets}/arm.sock"}
    with forwarding(sockets / "arm.sock", daemon, AARCH64):
        assert builder.build(task_id, env=variables)["digest"] == digest
        doctor = builder.toolkit("doctor", "--offline", env=variables).out
    assert builder.lock_of(task_id) == lock
    assert "the engine runs linux/arm64, and the images are for linux/amd64" in doctor


def test_an_arm_daemon_with_no_emulation_names_both_platforms(base_image, daemon, sockets, store, monkeypatch):
    foreign = sockets / "foreign"
    foreign.write_bytes(b"\x7fELF" + bytes(100))
    foreign.chmod(0o755)
    spec = containers.ContainerSpec(base_image, ["/foreign"], sockets / "log", [containers.Mount(foreign, "/foreign")])
    monkeypatch.setenv("DOCKER_HOST", f"unix://{sockets}/arm.sock")
    with forwarding(sockets / "arm.sock", daemon, AARCH64), pytest.raises(MachineError, match=r"amd64.*arm64"):
        containers.run(discovery.find_running(Store(store))[0], spec)


@pytest.fixture
def podman_home(store, base_image):
    if lacking := missing_for_rootless():
        pytest.skip(f"the private Podman cannot run: {lacking}")
    with short_folder() as folder:
        yield folder


def assert_nothing_is_left(store):
    wait_until(lambda: not processes_of(store), "Podman's processes to end", 60)
    assert mounts_in(store) == []


def test_the_private_podman_stands_in_and_leaves_nothing(podman_home, store, builder, task_id):
    own = separate_store(store, podman_home / "store")
    project = Project(podman_home / "workspace", own)
    project.variables["TOOLKIT_CONTAINER_ENGINE"] = "private"
    checked_task(project, task_id, "ls /sys/class/net > final_answer/interfaces\n" + DONE)
    assert project.build(task_id)["digest"] == builder.build(builder.task(task_id))["digest"]

    fallback = {"TOOLKIT_CONTAINER_ENGINE": "auto", "DOCKER_HOST": f"unix://{podman_home}/gone.sock"}
    run = project.toolkit("verify", task_id, "--level", "2", env=fallback)
    assert "the private Podman is used" in run.err
    assert "gone.sock: no such socket" in run.err
    assert (own / "outputs" / task_id / "only/final_answer/interfaces").read_text() == "lo\n"
    assert_nothing_is_left(own)

    checked_task(project, task_id, "touch started; sleep 600")
    process = project.start("verify", task_id, "--level", "2")
    wait_until(lambda: any(own.glob("tmp/*/*/run/task/started")) or process.poll() is not None, "the reference")
    assert process.poll() is None, process.communicate()
    process.kill()
    process.communicate()
    assert_nothing_is_left(own)

    checked_task(project, task_id, DONE)
    assert project.verify(task_id)[0]["status"] == "passed"
    assert_nothing_is_left(own)
    if os.getuid() == 0:
        subprocess.run(["rm", "-r", own], check=True)
