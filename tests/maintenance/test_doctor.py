"""`doctor`."""

import pytest

from tests.support.machine import small_disk
from tests.support.server import serving_folder
from toolkit.host.engine.podman import missing_for_rootless


def diagnose(project, *options, expect=0, **variables):
    return {
        each["check"]: each for each in project.toolkit("doctor", "--json", *options, expect=expect, env=variables).json
    }


def test_a_working_machine(project, engine):
    found = diagnose(project, "--offline")
    assert found["engine"]["status"] == "ok"
    assert engine.info()["ServerVersion"] in found["engine"]["detail"]
    assert not any("mirror" in check for check in found)


def test_a_missing_engine_names_what_was_tried(project, tmp_path):
    run = project.toolkit("doctor", "--offline", expect=3, env={"DOCKER_HOST": f"unix://{tmp_path}/gone"})
    assert f"DOCKER_HOST at unix://{tmp_path}/gone: no such socket" in run.out
    assert "fix: install Docker or Podman" in run.out


def test_the_private_podman_is_offered_and_not_installed(project, tmp_path):
    if lacking := missing_for_rootless():
        pytest.skip(f"the private Podman cannot run: {lacking}")
    variables = {"DOCKER_HOST": f"unix://{tmp_path}/gone", "TOOLKIT_CONTAINER_ENGINE": "auto"}
    found = diagnose(project, "--offline", TOOLKIT_CACHE_DIR=tmp_path / "store", **variables)
    assert found["engine"]["status"] == "warning"
    assert "installed on first use" in found["engine"]["detail"]
    assert not (tmp_path / "store/programs").exists()


def test_every_fault_is_listed_with_its_fix(project, tmp_path):
    (tmp_path / "file").touch()
    variables = {"TOOLKIT_CACHE_DIR": tmp_path / "file", "TOOLKIT_DATA_DIR": tmp_path / "gone"}
    found = diagnose(
        project, "--offline", expect=3, DOCKER_CONFIG=tmp_path, DOCKER_CONTEXT="gone", DOCKER_HOST=None, **variables
    )
    for check, fix in (
        ("store", "TOOLKIT_CACHE_DIR"),
        ("data folder", "TOOLKIT_DATA_DIR"),
        ("engine", "docker context"),
    ):
        assert found[check]["status"] == "missing"
        assert fix in found[check]["fix"]


def test_a_small_disk_is_a_warning(project, engine, tmp_path):
    with small_disk(tmp_path / "disk", "1m") as disk:
        found = diagnose(project, "--offline", TOOLKIT_CACHE_DIR=disk)["store"]
    assert (found["status"], found["detail"]) == ("warning", f"{disk}, 1.0 MB free")
    assert "toolkit prune" in found["fix"]


def test_each_mirror_is_asked_and_no_password_is_shown(project, engine, channel):
    with serving_folder(channel.mirror, login="user:made-up") as address:
        private = address.replace("//", "//user:made-up@")
        found = diagnose(
            project, TOOLKIT_CONDA_MIRROR=private, TOOLKIT_PYPI_INDEX=address, TOOLKIT_DEBIAN_MIRROR=private
        )
    assert found["conda mirror"]["status"] == "ok"
    assert "refused" in found["pypi mirror"]["detail"]
    assert "TOOLKIT_DEBIAN_MIRROR" in found["debian mirror"]["fix"]
    assert "made-up" not in str(found)
