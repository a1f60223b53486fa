"""A real broken environment: baredSC sets no upper bound on matplotlib, and calls a function that 3.11 has removed."""

import shutil

import pytest
import yaml

pytestmark = pytest.mark.slow
TASK = "baredSC-1d"


def test_level_2_catches_the_newest_matplotlib_and_points_at_the_call(builder, task_id):
    builder.toolkit("init", "--task", TASK)
    # Under a test's id, the broken image is removed afterwards.
    (builder.root / "tasks" / TASK).rename(builder.root / "tasks" / task_id)
    # With no other lock to share versions with, the solver takes the newest release.
    shutil.rmtree(builder.root / "lockfiles" / TASK)
    spec = yaml.safe_load(builder.read(f"tasks/{task_id}/task.yml"))
    spec["packages"]["pypi"].remove("matplotlib==3.8.0")
    builder.write(f"tasks/{task_id}/task.yml", spec)

    # Nothing is amiss before the reference runs: the lock solves, and the image builds.
    builder.build(task_id)
    major, minor, *_ = builder.packages_of(task_id)["matplotlib"]["version"].split(".")
    assert (int(major), int(minor)) >= (3, 11)

    (result,) = builder.verify(task_id, "--case", "simulated", expect=1)

    assert result["status"] == "failed"
    (failure,) = [finding for finding in result["findings"] if finding["severity"] == "error"]
    log = failure["message"].partition("the log of the step fit ends:")[2]
    assert "baredSC/" in log
    assert "'matplotlib.cm' has no attribute 'get_cmap'" in log
