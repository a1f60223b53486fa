"""What users have stored must open in every later release. The files under formats/ are never edited, only added to."""

import shutil

import pytest

from tests.support.project import REPOSITORY
from toolkit.core.validation import load_record
from toolkit.distribution.index import Release
from toolkit.model.catalogue.pins import load_pins
from toolkit.model.locks.builds import builds_in
from toolkit.model.locks.lock import read_lock
from toolkit.model.records.evaluation import load_evaluation, load_verdict
from toolkit.model.records.image import configuration, read_image_record
from toolkit.model.records.image_names import digest_of
from toolkit.model.records.publication import Publication
from toolkit.model.records.pulled import PulledTask
from toolkit.model.records.receipt import Receipt
from toolkit.model.terms import RULES

TASK = "polish-with-long-reads"
DIGEST = "sha256:e555d0196ddd4931ad1cab0692660802caeb6f632d03e136cd6b273d868607ed"


@pytest.fixture
def stored(project):
    shutil.copytree(REPOSITORY / "tests/formats" / "1", project.root, dirs_exist_ok=True)
    return project


def test_a_task_of_format_1_keeps_its_lock_digest_and_receipt(stored):
    (shown,) = stored.toolkit("show", TASK, "--json").json
    assert (shown["status"], shown["digest"], len(shown["assertions"])) == ("verified-substitute", DIGEST, 4)
    assert [case["status"] for case in shown["cases"]] == ["passed"]
    assert "has not been compared with upstream's tests" in shown["not_verified"][0]  # format 1 did not record that
    folder = stored.root / "lockfiles" / TASK
    record = read_image_record(folder / "image.json")
    assert digest_of(configuration(read_lock(folder / "lock.json"), record.diff_ids, record.variables)) == DIGEST
    assert load_record(Publication, folder / "published.json", "").digest == DIGEST
    assert stored.toolkit("diff", TASK, TASK, "--json").json[0]["files"] == []


def test_a_receipt_of_format_2_shows_its_case_to_be_upstreams(stored):
    shutil.copytree(REPOSITORY / "tests/formats" / "2", stored.root, dirs_exist_ok=True)
    assert stored.toolkit("list", "--json").json[0]["status"] == "verified"


def test_an_audit_of_format_1_stands_until_the_rules_of_scoring_change(stored):
    shutil.copytree(REPOSITORY / "tests/formats" / "1-audit", stored.root, dirs_exist_ok=True)
    (listed,) = stored.toolkit("list", "--json").json
    assert (listed["audit"], listed["floor"]) == (("failed", 0.375) if RULES == 2 else ("stale", None))


def test_a_lock_of_format_1_builds_to_its_digest(stored, builder):
    assert builder.build(TASK)["digest"] == DIGEST


@pytest.mark.slow
def test_a_lock_of_recipe_1_with_conda_and_wheels_builds_to_its_digest(builder):
    shutil.copytree(REPOSITORY / "tests/formats/1-three-sources", builder.root, dirs_exist_ok=True)
    assert builder.build("mapping")["digest"].startswith("sha256:75f877db875d67ec8a51881e54c503fb")


def test_pins_of_format_2_hold_a_container():
    (pin,) = load_pins(REPOSITORY / "tests/formats/2-wrappers/lockfiles/older").values()
    assert pin.container == "lab/older:1.0"


def test_a_run_of_format_1_is_scored(stored):
    # Upstream's comparison needs a file that is not committed.
    cases = stored.read(f"tasks/{TASK}/cases.yml")
    own = cases[: cases.index("  outputs:")] + cases[cases.index("  added_outputs:") :]
    stored.write(f"tasks/{TASK}/cases.yml", own)
    (score,) = stored.toolkit("score", TASK, "run", "--json").json
    assert (score["agent"], score["digest"], score["acc"], score["step_score"]) == ("reference.sh", DIGEST, 0, 1)


def test_pins_a_galaxy_receipt_and_a_recording_of_format_1_still_hold(builder, store):
    shutil.copytree(REPOSITORY / "tests/formats" / "1-galaxy", builder.root, dirs_exist_ok=True)
    shutil.copytree(builder.root / "store", store, dirs_exist_ok=True)
    assert builder.toolkit("list", "--json").json[0]["status"] == "verified-substitute"
    (result,) = builder.verify("older", "--engine=replay")
    assert [each["message"] for each in result["findings"]] == ["the wrapper of lab/older/older: 1.0 in place of 0.9"]


def test_a_lock_of_format_3_has_each_step_s_versions_and_its_source_builds():
    lock = read_lock(REPOSITORY / "tests/formats/3-lock/lockfiles/b/lock.json")
    assert not lock.seal_is_broken and lock.selector("a") == "coreutils=9.5,gawk=5.3.1,sed=4.8"
    assert [package.name for package, _ in builds_in(lock.packages_in("main"), lock.builds)] == ["multiqc"]


def test_a_receipt_of_format_3_has_its_pins(stored):
    shutil.copytree(REPOSITORY / "tests/formats" / "3-receipt", stored.root, dirs_exist_ok=True)
    (listed,) = stored.toolkit("list", "--json").json
    receipt = load_record(Receipt, stored.root / f"lockfiles/{TASK}/receipts/upstream.json", "")
    assert (listed["status"], str(receipt.pins)) == ("verified", "1 of 2 pins met, 1 missed")


def test_the_records_of_eval_a_judge_and_a_pull_in_format_1():
    folder = REPOSITORY / "tests/formats/1-eval"
    assert (load_evaluation(folder / "run").cost, load_verdict(folder / "run").score) == (0.18, 0.5)
    assert load_record(PulledTask, folder / "pulled.json", "").has_answers is False
    assert load_record(Release, folder / "release.json", "").entries[0].publication.task == "one"
