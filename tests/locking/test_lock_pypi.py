"""Locking wheels, and installing a lock with conda-lock."""

import asyncio
import hashlib
import shutil
import subprocess
import sys
from http.server import BaseHTTPRequestHandler

import pytest
import rattler

from tests.support.locks import output_of, versions
from tests.support.project import REPOSITORY
from tests.support.server import serving, serving_folder
from tests.support.wheels import Index
from toolkit.host.net.mirrors import Mirrors
from toolkit.model.settings import load_settings

pytestmark = pytest.mark.lengthy


@pytest.fixture
def index(project, tmp_path):
    local = Index(tmp_path / "simple")
    with serving_folder(local.root) as address:
        project.variables["TOOLKIT_PYPI_INDEX"] = address
        yield local


@pytest.fixture
def python(channel):
    """A channel whose Python can be locked but not run."""
    channel.add("python", "3.12.1")
    channel.add("pip", "24.0", depends=["python"])
    return channel


def test_a_conda_tool_and_a_wheel_are_locked_by_hash_and_both_run(builder, index, engine, task_id):
    wheel = index.add("only-here", requires=["helper"])
    index.add("helper")
    shutil.copytree(REPOSITORY / "lockfiles/mapping", builder.root / "lockfiles/mapping")  # shares its Python
    builder.task(task_id, spec={"packages": {"conda": ["bc"], "pypi": ["only-here"]}})
    image = builder.build(task_id)["image"]
    packages = builder.packages_of(task_id)
    assert packages["only-here"]["sha256"] == hashlib.sha256(wheel.read_bytes()).hexdigest()
    assert (packages["bc"]["source"], len(packages["bc"]["sha256"])) == ("conda", 64)
    assert output_of(engine, image, "sh", "-c", "only-here; helper; echo 6*7 | bc").split("\n") == [
        "only-here 1.0",
        "helper 1.0",
        "42",
    ]
    assert not [name for name, data in builder.files().items() if b"127.0.0.1" in data]


def test_the_source_with_a_fitting_wheel_of_the_wanted_version_is_chosen(project, python, index):
    for name in ("alpha", "beta"):
        python.add(name, "2.0")
    index.add("alpha", "1.0")
    index.add("beta", "1.0", tag="py3-none-win_amd64")
    project.catalogue({name: {"conda": f"conda-forge::{name}", "pypi": name} for name in ("alpha", "beta")})
    project.toolkit("lock", project.task("one", ["alpha==1.0", "beta==1.0"]))
    assert [(tool["source"], tool["version"]) for tool in project.lock_of("one")["tools"]] == [
        ("pypi", "1.0"),
        ("conda", "2.0"),
    ]


def test_updating_one_wheel_leaves_the_others(project, python, index):
    index.add("my-tool")
    index.add("other")
    project.toolkit("lock", project.task("one", spec={"packages": {"pypi": ["My_Tool", "other"]}}))
    index.add("my-tool", "2.0")
    index.add("other", "2.0")
    project.toolkit("lock", "one", "--update", "My_Tool")
    assert versions(project, "one").items() >= {"my-tool": "2.0", "other": "1.0"}.items()


def test_a_preferred_wheel_yields_to_conda_and_to_what_the_index_has(project, python, index):
    gone = index.add("alpha", requires=["shared"])
    index.add("shared", "2.0")
    project.toolkit("lock", project.task("one", spec={"packages": {"pypi": ["alpha"]}}))
    gone.unlink()
    index.add("alpha", "1.1", requires=["shared"])
    index.add("shared", "1.0")
    python.add("shared", "1.0", depends=["python"])
    project.toolkit("lock", project.task("two", spec={"packages": {"conda": ["shared"], "pypi": ["alpha"]}}))
    assert versions(project, "two").items() >= {"alpha": "1.1", "shared": "1.0"}.items()


def test_a_library_from_conda_does_not_bring_its_wheels_dependencies(project, python, index):
    python.add("engine", "1.0", depends=["python"])
    index.add("engine", "1.0", requires=["gpu-driver"])
    index.add("gpu-driver")
    index.add("alpha", requires=["engine"])
    project.toolkit("lock", project.task("one", spec={"packages": {"conda": ["engine"], "pypi": ["alpha"]}}))
    assert project.packages_of("one")["engine"]["source"] == "conda"
    assert "gpu-driver" not in versions(project, "one")


def test_a_library_from_conda_may_have_a_version_that_the_index_lacks(project, python, index):
    python.add("engine", "1.1", depends=["python"])
    index.add("engine", "1.0")
    index.add("alpha", requires=["engine"])
    project.toolkit("lock", project.task("one", spec={"packages": {"conda": ["engine"], "pypi": ["alpha"]}}))
    assert versions(project, "one").items() >= {"alpha": "1.0", "engine": "1.1"}.items()


def test_a_dependency_with_no_wheel_can_be_left_out(project, python, index):
    index.add("alpha", requires=["Peak_Caller", "helper"])
    index.add("peak-caller", tag="py3-none-win_amd64")
    index.add("helper")
    packages = {"pypi": ["alpha"]}
    project.toolkit("lock", project.task("one", spec={"packages": packages}), expect=1)
    project.task("one", spec={"packages": packages | {"without": {"peak.caller": "It is never used."}}})
    project.toolkit("lock", "one")
    assert {"alpha", "helper", "peak-caller"} & versions(project, "one").keys() == {"alpha", "helper"}
    assert "peak.caller is not in the image: It is never used." in project.toolkit("show", "one").out
    project.toolkit("lock", "one", "--check")
    project.task("one", spec={"packages": packages})
    stale = project.toolkit("lock", "one", "--check", expect=1)
    assert "packages.without changed" in stale.out + stale.err
    project.toolkit("lock", "one", expect=1)


def test_wheels_that_conflict_are_named(project, python, index):
    for version in ("1.0", "2.0"):
        index.add("shared", version)
    index.add("alpha", requires=["shared<2"])
    index.add("beta", requires=["shared>=2"])
    index.add("gamma")
    project.catalogue({name: {"pypi": name} for name in ("alpha", "beta", "gamma")})
    run = project.toolkit("lock", project.task("one", [["alpha", "beta"], "gamma"]), expect=1)
    assert "alpha (step step-1) and beta (step step-1) cannot be installed together" in run.err


def test_a_conflict_between_conda_and_a_wheel_names_both_tools(project, python, index):
    python.add("shared", "1.0", depends=["python"])
    python.add("alpha", depends=["shared <2"])
    index.add("shared", "1.0")
    index.add("shared", "2.0")
    index.add("beta", requires=["shared>=2"])
    project.catalogue({"alpha": {"conda": "conda-forge::alpha"}, "beta": {"pypi": "beta"}})
    run = project.toolkit("lock", project.task("one", [["alpha", "beta"]]), expect=1)
    assert "alpha (step step-1) and beta (step step-1) cannot be installed together" in run.err


def test_the_password_of_an_index_is_used_and_kept_nowhere(project, python, tmp_path):
    local = Index(tmp_path / "simple")
    local.add("alpha")
    project.variables["TOOLKIT_CACHE_DIR"] = str(tmp_path / "store")  # so that the wheel has to be fetched
    project.task("one", spec={"packages": {"pypi": ["alpha"]}})
    with serving_folder(local.root, login="ada:made@up-secret") as address:
        right = address.replace("//", "//ada:made%40up-secret@")
        refused = project.toolkit("lock", expect=3, env={"TOOLKIT_PYPI_INDEX": right.replace("made", "wrong")})
        run = project.toolkit("lock", env={"TOOLKIT_PYPI_INDEX": right})
    assert "401" in refused.err
    assert versions(project, "one")["alpha"] == "1.0"
    assert "up-secret" not in run.text + refused.text
    assert not [name for name, data in project.files().items() if b"up-secret" in data]


def test_an_index_in_a_folder_can_be_locked_from(project, python, tmp_path):
    local = Index(tmp_path / "simple")
    local.add("alpha", requires=["helper"])
    local.add("helper")
    project.task("one", spec={"packages": {"pypi": ["alpha"]}})
    project.toolkit("lock", env={"TOOLKIT_PYPI_INDEX": local.root})
    assert versions(project, "one").keys() >= {"alpha", "helper"}


def test_markers_extras_and_python_bounds_are_those_of_the_image(project, python, index):
    python.add("engine", "1.0", depends=["python"])
    index.add("engine", "1.0", requires=["gpu-driver", "plots; extra == 'Draw_It'"])
    old = "old>=1.0.*; python_version >= '3.12'"  # no longer valid, and still common
    index.add("alpha", requires=["engine[draw-it]", old, "absent; sys_platform == 'darwin'", "absent; extra == 'x'"])
    index.add("alpha", "2.0", python=">=3.13")
    for name in ("plots", "old"):
        index.add(name)
    project.toolkit("lock", project.task("one", spec={"packages": {"conda": ["engine"], "pypi": ["alpha"]}}))
    wheels = {name: each["version"] for name, each in project.packages_of("one").items() if each["source"] == "pypi"}
    assert wheels == {"alpha": "1.0", "old": "1.0", "plots": "1.0"}


def test_a_pre_release_is_taken_only_when_a_requirement_names_one(project, python, index):
    index.add("early", "1.0rc1")
    index.add("alpha", requires=["early>=1.0a1"])
    index.add("alpha", "2.0b1")
    run = project.toolkit("lock", project.task("one", spec={"packages": {"pypi": ["early"]}}), expect=1)
    assert "A pre-release of early is taken only if" in run.err
    project.toolkit("lock", project.task("one", spec={"packages": {"pypi": ["alpha"]}}))
    assert versions(project, "one").items() >= {"alpha": "1.0", "early": "1.0rc1"}.items()


def test_the_users_settings_for_uv_change_nothing_and_conda_lock_reads_the_result(project, python, index):
    for version in ("1.0", "2.0"):
        wheel = index.add("alpha", version)
    project.task("one", spec={"packages": {"pypi": ["alpha"]}})
    project.toolkit("lock", env={"UV_RESOLUTION": "lowest", "UV_OFFLINE": "1"})
    command = [sys.executable, "-m", "conda_lock", "render", "--kind", "explicit", "lockfiles/one/conda-lock.yml"]
    subprocess.run(command, cwd=project.root, env=project.environment(CONDA_MIRROR="/m", PYPI_WHEELS="/w"), check=True)
    rendered = project.read("conda-linux-64.lock")
    assert f"/{wheel.name}#sha256={hashlib.sha256(wheel.read_bytes()).hexdigest()}" in rendered
    assert "/conda-forge/linux-64/python-3.12.1-0.conda#" in rendered


@pytest.fixture
def micromamba(tmp_path):
    if found := shutil.which("micromamba"):
        return found
    channel = Mirrors(load_settings(tmp_path)).conda("conda-forge")
    gateway = rattler.Gateway(cache_dir=tmp_path / "indexes")
    virtual = rattler.VirtualPackage.detect()
    records = asyncio.run(rattler.solve([channel], ["micromamba"], gateway=gateway, virtual_packages=virtual))
    asyncio.run(rattler.install(records, tmp_path / "micromamba", cache_dir=tmp_path / "packages", show_progress=False))
    return tmp_path / "micromamba/bin/micromamba"


@pytest.mark.slow
def test_conda_lock_installs_the_committed_lock(project, engine, micromamba, tmp_path):
    project.toolkit("init", "--task", "mapping")
    project.toolkit("export", "context", "mapping", "--out", "context")
    packages, prefix = project.root / "context/packages", tmp_path / "env"
    asked = []

    class Proxy(BaseHTTPRequestHandler):
        def log_request(self, *_):  # it serves no method, and notes every request
            asked.append(self.requestline)

    with serving(Proxy) as proxy:
        variables = project.environment(
            CONDA_MIRROR=(packages / "conda").as_uri(),
            PYPI_WHEELS=(packages / "pypi").as_uri(),
            MAMBA_ROOT_PREFIX=tmp_path / "mamba",
            HOME=tmp_path,
            PIP_NO_INDEX="1",
            PIP_NO_COMPILE="0",  # pip reads this as "do not compile"
            PIP_DISABLE_PIP_VERSION_CHECK="1",
            **dict.fromkeys(("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"), proxy),
            no_proxy=None,
            NO_PROXY=None,
            PYTHONPATH=None,
        )
        command = [sys.executable, "-m", "conda_lock", "install", "--conda", micromamba, "--prefix", prefix]
        command.append("lockfiles/mapping/conda-lock.yml")
        run = subprocess.run(command, cwd=project.root, env=variables, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert asked == []
    assert "1.19" in subprocess.check_output([prefix / "bin/multiqc", "--version"], text=True)
    for folder in (prefix, packages, tmp_path / "mamba"):
        shutil.rmtree(folder, ignore_errors=True)
