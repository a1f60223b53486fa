"""Users who are not root: with the Docker socket's group, and with a rootless private Podman."""

import os
import shutil
from pathlib import Path

import pytest

from tests.conftest import remove_images
from tests.support.channel import Channel
from tests.support.machine import checked_task, mounted, mounts_in, new_user, processes_of, public_python, wait_until
from toolkit.core.files import hash_bytes
from toolkit.host.engine.discovery import find_running
from toolkit.host.store import Store

REFERENCE = """
cd final_answer
mkdir -p a/b/c && echo hidden > a/b/c/file && chmod 000 a/b
touch "$HOME/writable"
echo "$(whoami) $(greeter) $(echo 6*7 | bc)" > out.txt
"""


@pytest.fixture(scope="module")
def python():
    with public_python() as variables:
        yield variables


@pytest.fixture
def user(python, store, base_image, podman):
    with new_user(store, python) as project:
        yield project


def lock_build_and_verify(user, task_id):
    """Every output must be the user's, and theirs to remove."""
    channel = Channel(user.home / "mirror")
    channel.add("greeter")
    user.variables["TOOLKIT_CONDA_MIRROR"] = channel.mirror
    user.catalogue(channel.tools() | {"calculator": {"debian": "bc", "commands": ["bc"]}})
    checked_task(user, task_id, REFERENCE, ["greeter", "calculator"], "user greeter 1.0 42")

    user.toolkit("lock", task_id)
    assert {name: each["source"] for name, each in user.packages_of(task_id).items()}.items() >= {
        ("greeter", "conda"),
        ("bc", "debian"),
    }
    assert user.build(task_id)["action"] == "built"
    assert [result["status"] for result in user.verify(task_id)] == ["passed"]

    outputs = user.store / "outputs"
    assert (outputs / task_id / "only/final_answer/a/b/c/file").read_text() == "hidden\n"
    owners = {(path.stat().st_uid, path.stat().st_gid) for path in (*outputs.rglob("*"), *user.root.rglob("*"))}
    assert owners == {(user.account.pw_uid, user.account.pw_gid)}
    assert list((user.store / "tmp").iterdir()) == []
    removal = user.spawn([shutil.which("rm"), "-r", outputs])
    assert (removal.communicate()[1], removal.returncode) == ("", 0)


def test_a_member_of_the_sockets_group_needs_no_program_on_path(user, store, engine, task_id):
    address = find_running(Store(store))[0].address
    socket = os.stat(address.removeprefix("unix://")) if address.startswith("unix://") else None
    if socket is None or socket.st_gid == 0:
        pytest.skip("it needs a Docker socket with a group of its own")
    user.groups = [socket.st_gid]
    user.variables["DOCKER_HOST"] = address
    try:
        lock_build_and_verify(user, task_id)
    finally:
        remove_images(engine, user.root)


def test_the_private_podman_works_rootless(user, task_id):
    if not shutil.which("newuidmap"):
        pytest.skip("it needs newuidmap, from the package uidmap")
    user.variables["TOOLKIT_CONTAINER_ENGINE"] = "private"

    lock_build_and_verify(user, task_id)

    assert "rootless" in user.toolkit("doctor", "--offline").out
    wait_until(lambda: not processes_of(user.store), "Podman's processes to end", 30)
    assert mounts_in(user.store) == []

    removal = user.spawn(["/usr/bin/python3", "-c", REMOVE_PODMAN])
    assert (removal.communicate()[1], removal.returncode) == ("", 0)
    assert not (user.store / "podman").exists()
    wait_until(lambda: not processes_of(user.store), "Podman's processes to end", 30)


def test_the_private_podman_works_where_overlay_cannot(user, task_id):
    """Overlay cannot be stacked on itself, as in a container; NFS and Lustre refuse it too."""
    if not shutil.which("newuidmap"):
        pytest.skip("it needs newuidmap, from the package uidmap")
    user.variables["TOOLKIT_CONTAINER_ENGINE"] = "private"
    folders = {name: user.home / name for name in ("lowerdir", "upperdir", "workdir")}
    for folder in folders.values():
        folder.mkdir()
        os.chown(folder, user.account.pw_uid, user.account.pw_gid)
    has_fuse = shutil.which("fuse-overlayfs") and os.path.exists("/dev/fuse") and os.stat("/dev/fuse").st_mode & 0o002
    with mounted(user.store / "podman", "overlay", ",".join(f"{name}={path}" for name, path in folders.items())):
        checked_task(user, task_id, "echo done > final_answer/out.txt")
        run = user.toolkit("verify", task_id, "--level", "2")
        assert has_fuse or "overlay does not work" in run.err
        wait_until(lambda: not processes_of(user.store), "Podman's processes to end", 60)
    assert set(Path("/tmp").glob(f"gtn-toolkit-{user.account.pw_uid}-{hash_bytes(bytes(user.store))[:8]}")) == set()


REMOVE_PODMAN = """
from pathlib import Path
from toolkit.host.engine.podman import remove_private_podman
from toolkit.workspace import Workspace

remove_private_podman(Workspace(Path.cwd()).store)
"""


def test_a_socket_that_the_user_may_not_open_is_explained(user):
    socket = user.home / "closed.sock"
    socket.touch(0o600)
    run = user.toolkit("doctor", "--offline", expect=3, env={"DOCKER_HOST": f"unix://{socket}"})
    assert f"{socket}: permission denied; are you in its group?" in run.out


def test_a_store_that_the_user_may_not_write_to_is_explained(user, task_id):
    closed = user.home / "closed"
    closed.mkdir(0o755)
    user.task(task_id)
    run = user.toolkit(
        "build", task_id, expect=3, env={"TOOLKIT_CACHE_DIR": closed, "TOOLKIT_CONTAINER_ENGINE": "private"}
    )
    assert str(closed) in run.err
    assert "TOOLKIT_CACHE_DIR" in run.err
