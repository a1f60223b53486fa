"""A real broken environment: Debian's flye gives Debian's minimap2 an option that it does not have."""

import pytest

pytestmark = pytest.mark.slow
TASK = "assembly-with-flye"


def test_level_2_catches_debians_flye_and_points_at_its_aligner(builder, task_id):
    builder.toolkit("init", "--task", TASK)
    # Under a test's id, the broken image is removed afterwards.
    (builder.root / "tasks" / TASK).rename(builder.root / "tasks" / task_id)
    # The workspace's entry wins over the task's, which has the shims that mend it.
    builder.catalogue({"flye": {"debian": "flye", "commands": ["flye"]}})

    (result,) = builder.verify(task_id, "--case", "simulated", expect=1)

    # The image builds and flye starts. The fault shows only after the reads are assembled.
    assert result["status"] == "failed"
    failure = next(finding for finding in result["findings"] if finding["severity"] == "error")
    log = failure["message"].partition("the log of the step assemble ends:")[2]
    assert "Error running minimap2" in log
    assert "--secondary-seq" in log
    assert "unknown option" in log
