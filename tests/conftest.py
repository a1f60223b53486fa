import os
import secrets
from contextlib import suppress
from pathlib import Path

import docker
import pytest
from hypothesis import settings

from tests.support.channel import Channel
from tests.support.project import REPOSITORY, UPSTREAM, Project
from tests.support.registry import running_registry
from toolkit.galaxy.install import install_galaxy, install_mercurial
from toolkit.host.engine.discovery import find_running
from toolkit.host.programs import install_program
from toolkit.host.store import Store
from toolkit.model.locks.base import base_lock
from toolkit.model.settings import load_settings
from toolkit.workspace import Workspace

EXAMPLES = int(os.environ.get("TOOLKIT_TEST_EXAMPLES") or (25 if os.environ.get("TOOLKIT_TEST_QUICK") else 100))
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=EXAMPLES)
settings.load_profile("seeded")


def pytest_make_parametrize_id(val, argname):
    """Bytes can hold a time, as gzip's do, and every worker must collect the same ids."""
    return argname if isinstance(val, bytes) else None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test's fixtures tell what it needs. One that uses the mirrors by itself is marked `network` by hand."""
    for item in items:
        if "engine" in item.fixturenames:
            item.add_marker("engine")
        if {"podman", "galaxy", "mercurial"} & set(item.fixturenames):
            item.add_marker("network")


def pytest_runtest_setup(item):
    if item.get_closest_marker("shared") and not UPSTREAM.is_dir():
        reason = "it needs the upstream files, which are not in ../shared/upstream"
        pytest.fail(reason) if os.environ.get("TOOLKIT_TEST_REQUIRE_SHARED") else pytest.skip(reason)


@pytest.fixture(scope="session")
def store(tmp_path_factory):
    """One store for the whole run. TOOLKIT_TEST_STORE names one that is kept, which makes later runs faster."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base
    return Path(os.environ.get("TOOLKIT_TEST_STORE") or shared / "store")


@pytest.fixture(scope="session")
def engine(store):
    """The docker SDK's client of the running engine."""
    found, tried = find_running(Store(store))
    if found is None:
        reason = f"it needs a running Docker or Podman; tried {'; '.join(tried)}"
        pytest.fail(reason) if os.environ.get("TOOLKIT_TEST_REQUIRE_ENGINE") else pytest.skip(reason)
    return docker.DockerClient(found.address, version="auto", timeout=600)


def remove_images(engine, root):
    for task in {folder.name for folder in root.rglob("tasks/test-*")}:
        for image in engine.api.images(filters={"label": f"org.gtn-toolkit.task={task}"}):
            with suppress(docker.errors.APIError):
                engine.api.remove_image(image["Id"], force=True)


@pytest.fixture(scope="session")
def base_image(engine, store, tmp_path_factory):
    """An image with no tools. It keeps the base in the engine and the store, so that other builds are quick."""
    project = Project(tmp_path_factory.mktemp("base"), store)
    yield project.build(project.task(f"test-base-{secrets.token_hex(4)}"))["image"]
    remove_images(engine, project.root)


@pytest.fixture(scope="session")
def podman(store):
    """The private Podman's packages are in the store, for tests whose own conda mirror lacks them."""
    install_program(load_settings(REPOSITORY), Store(store), "podman")
    return base_lock().programs["podman"]


@pytest.fixture(scope="session")
def galaxy(store, engine, base_image):
    """The pinned Galaxy's packages, in the store."""
    return install_galaxy(Workspace(REPOSITORY, load_settings(REPOSITORY), Store(store)))


@pytest.fixture(scope="session")
def mercurial(store):
    return install_mercurial(Workspace(REPOSITORY, load_settings(REPOSITORY), Store(store)))


@pytest.fixture(scope="session")
def registry_image(engine, base_image, store, tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("registry"), store)
    yield project.build(project.task("test-registry", spec={"packages": {"debian": ["docker-registry"]}}))["image"]
    remove_images(engine, project.root)


@pytest.fixture(scope="session")
def registry(registry_image, tmp_path_factory):
    with running_registry(registry_image, tmp_path_factory.mktemp("open")) as running:
        yield running


@pytest.fixture
def task_id():
    """An id that no other test has. Images of ids that start with `test-` are removed afterwards."""
    return f"test-{secrets.token_hex(4)}"


@pytest.fixture
def project(tmp_path, store):
    """An empty workspace, for tests that need no engine."""
    return Project(tmp_path / "workspace", store)


@pytest.fixture
def builder(project, engine, base_image, tmp_path):
    """An empty workspace, for tests that build."""
    yield project
    remove_images(engine, tmp_path)


@pytest.fixture
def channel(project, tmp_path):
    """An empty channel on disk that takes the place of conda-forge."""
    local = Channel(tmp_path / "mirror")
    project.variables["TOOLKIT_CONDA_MIRROR"] = str(local.mirror)
    return local
