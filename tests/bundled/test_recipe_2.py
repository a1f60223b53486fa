"""Three bundled tasks: one digest on each engine, Level 2, and the same files by other ways."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.project import Project
from tests.support.real_dpkg import differences_from_dpkg
from tests.support.second_docker import second_docker  # noqa: F401
from toolkit.host.store import Store
from toolkit.model.locks.lock import load_lock
from toolkit.workspace import Workspace

pytestmark = [pytest.mark.slow, pytest.mark.network, pytest.mark.xdist_group("recipe-2")]


@pytest.fixture(scope="module", params=["abc_intro_phylo", "mapping", "galaxy-intro-101-everyone"])
def built(request, engine, tmp_path_factory):
    """From Debian alone, from all three sources, and with R."""
    project, task = Project(tmp_path_factory.mktemp("updated"), tmp_path_factory.mktemp("store")), request.param
    project.toolkit("init", "--task", task)
    image = project.build(task)
    yield project, task, image
    engine.images.remove(image["image"])


def passes(project, task, **variables):
    return "passed" in {each["status"] for each in project.verify(task, "--again", env=variables)}


def on_an_empty_store(built, tmp_path, **variables):
    project, task, image = built
    other = Project(shutil.copytree(project.root, tmp_path / "anöther folder"), tmp_path / "store")
    variables |= {"TZ": "Pacific/Kiritimati", "LC_ALL": "C", "SOURCE_DATE_EPOCH": "1"}
    try:
        again = other.toolkit("build", task, "--json", env=variables, umask=0o077).json[0]
        assert (again["action"], again["digest"]) == ("built", image["digest"])
        assert passes(other, task, **variables)
    finally:
        if variables.keys() & {"DOCKER_HOST", "TOOLKIT_CONTAINER_ENGINE"}:
            other.toolkit("prune", "--all", "--yes", env=variables)


def test_it_passes_with_the_files_that_dpkg_would_install(built, engine, base_image, tmp_path):
    project, task, image = built
    assert passes(project, task)
    assert engine.containers.run(image["image"], ["dpkg", "--audit"], network_mode="none", remove=True) == b""
    workspace = Workspace(project.root, store=Store(Path(project.variables["TOOLKIT_CACHE_DIR"])))
    lock = load_lock(workspace.task(task))
    assert differences_from_dpkg(engine, workspace, lock, image["image"], base_image, tmp_path / "by-dpkg") == {}


def test_a_second_store_gives_the_digest(built, engine, tmp_path):
    engine.images.remove(built[2]["image"])
    on_an_empty_store(built, tmp_path)


def test_a_current_docker_gives_the_digest(built, second_docker, tmp_path):  # noqa: F811
    on_an_empty_store(built, tmp_path, DOCKER_HOST=second_docker)


@pytest.mark.skipif(os.getuid() != 0, reason="without root, the private Podman needs subordinate uids")
def test_podman_gives_the_digest(built, tmp_path):
    on_an_empty_store(built, tmp_path, TOOLKIT_CONTAINER_ENGINE="private")


@pytest.mark.skipif(not shutil.which("docker"), reason="it needs the docker command")
def test_the_exported_dockerfile_gives_the_same_files(built, tmp_path):
    project, task, image = built
    project.toolkit("export", "context", task, "--out", tmp_path / "context")
    command = ["docker", "build", "--network", "none", "--tag", tag := f"{task}:plain", "--force-rm", "context"]
    variables = project.environment(DOCKER_BUILDKIT="0")
    build = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True)
    try:
        assert build.returncode == 0, build.stdout[-3000:] + build.stderr
        (difference,) = project.toolkit("diff", image["image"], tag, "--json", expect=None).json
        assert (difference["packages"], difference["files"], difference["variables"]) == ([], [], [])
    finally:
        # The first stage ends in an image that has no name.
        stage = build.stdout.rpartition("scratch\n")[0].rpartition("---> ")[2].split()[:1]
        subprocess.run(["docker", "rmi", tag, *stage], capture_output=True)
