"""A real broken environment: Debian's plain velvet stops at k 31, and VelvetOptimiser goes along with that."""

import pytest

pytestmark = pytest.mark.slow
TASK = "debruijn-graph-assembly"


def test_level_2_catches_plain_velvet_and_points_at_its_limit(builder, task_id):
    builder.toolkit("init", "--task", TASK)
    # Under a test's id, the broken image is removed afterwards.
    (builder.root / "tasks" / TASK).rename(builder.root / "tasks" / task_id)
    builder.catalogue({"velvet": {"debian": "velvet-long", "commands": ["velveth", "velvetg"]}})
    # Every tool starts, so the build has nothing against this image.
    builder.toolkit("lock", task_id)
    builder.build(task_id)

    (result,) = builder.verify(task_id, "--case", "simulated", expect=1)

    assert result["status"] == "failed"
    failures = [finding for finding in result["findings"] if finding["severity"] == "error"]
    cases = builder.read(f"tasks/{task_id}/cases.yml").splitlines()
    # The reference ends well and upstream's checks hold. Only two added checks, both of Velvet's outputs, notice.
    wrong_k, wrong_contigs = failures
    assert "Velvet hash value" in cases[wrong_k["line"] - 1]
    assert r"len_N50\t3543" in cases[wrong_contigs["line"] - 1]
    log = wrong_k["message"].partition("the log of the step velvet ends:")[2]
    assert "Compiled max kmer length: 31" in log
    assert "Start hash value too high" in log
    assert "Velvet hash value: 31" in log
