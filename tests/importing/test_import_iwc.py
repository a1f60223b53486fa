"""Importing the real IWC and GTN workflows."""

from collections import Counter, defaultdict
from pathlib import Path

import pytest

from tests.support.project import UPSTREAM, Project

pytestmark = [pytest.mark.shared, pytest.mark.lengthy]

DUPLICATES = {
    "mgnify-amplicon-pipeline-v5-its": 1,
    "fragment-based-docking-scoring": 1,
    "gromacs-mmgbsa": 1,
    "annotation-braker3": 1,
    "annotation-helixer": 5,
    "annotation-maker": 5,
    "lncRNAs-annotation": 5,
    "metagenomic-genes-catalogue": 1,
    "baredsc-baredSC-2d-logNorm": 1,
    "pseudobulk-worflow-decoupler-edger": 3,
    "scanpy-clustering": 8,
    "rnaseq-de": 2,
    "generic-non-segmented-viral-variant-calling": 4,
    "influenza-isolates-consensus-and-subtyping": 3,
}
# Outputs and elements with no working assertion. Each can have several findings.
UNCHECKED = {
    "gromacs-dctmd": 3,
    "gromacs-mmgbsa": 3,
    "tissue-microarray-analysis": 21,
    "mfassignr": 10,
    "metagenomic-raw-reads-amr-analysis": 4,
    "pseudobulk-worflow-decoupler-edger": 7,
    "scanpy-clustering": 15,
    "rnaseq-de": 6,
    "metadata-and-sequences-from-bioproject-ids": 4,
    "mags-taxonomy-annotation": 4,
    "annotation-maker": 1,
    "host-contamination-removal-long-reads": 12,
}


@pytest.fixture(scope="module")
def iwc(tmp_path_factory, store):
    """What `import` said, and Level 1's findings by code and task."""
    project = Project(tmp_path_factory.mktemp("iwc"), store)
    imported = project.toolkit("import", UPSTREAM / "iwc", "--json").json
    found = defaultdict(Counter)
    for result in project.toolkit("verify", "--level", "1", "--json", expect=1).json:
        for finding in result["findings"]:
            found[finding["code"]][result["task"]] += 1
    return imported, found


def test_every_workflow_becomes_a_task_and_most_steps_resolve(iwc):
    imported, _ = iwc
    assert len({Path(each["source"]) for each in imported}) == len({each["id"] for each in imported}) == 124
    steps = sum((Counter(each["steps"]) for each in imported), Counter())
    assert steps["unresolved"] <= 0.05 * steps.total()


def test_level_1_finds_every_known_fault(iwc):
    _, found = iwc
    assert found["duplicate-key"] == DUPLICATES
    assert Counter(UNCHECKED) <= found["unchecked-assertion"]


def test_no_draft_contradicts_itself(iwc):
    _, found = iwc
    own = {"error", "rubric-disagrees", "not-upstream", "prompt-names-tool", "prompt-lacks-output", "invalid-workflow"}
    assert {code: found[code] for code in own & found.keys()} == {}


def test_the_gtn_workflows_are_imported(project):
    assert len(project.toolkit("import", UPSTREAM / "gtn", "--json").json) == len(list(UPSTREAM.glob("gtn/*/*.ga")))
    results = project.toolkit("verify", "--level", "1", "--json", expect=None).json
    assert "error" not in {result["status"] for result in results}
