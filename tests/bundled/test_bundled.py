"""The bundled tasks: their committed digests, and Level 2."""

import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support.project import REPOSITORY, UPSTREAM, Project
from toolkit.host.programs import find_program
from toolkit.host.store import Store
from toolkit.model.cases.helper_files import write_reference
from toolkit.model.settings import Settings
from toolkit.workspace import bundled

pytestmark = pytest.mark.xdist_group("mapping")
POLISH = "polish-with-long-reads"
AUDITS = [(path.parents[1].name, path.stem) for path in sorted(REPOSITORY.glob("lockfiles/*/audits/*.json"))]


def committed_digest(task):
    return json.loads((REPOSITORY / "lockfiles" / task / "image.json").read_text())["digest"]


@pytest.fixture
def mapping(builder):
    builder.toolkit("init", "--task", "mapping")
    return builder


@pytest.mark.lengthy
def test_what_is_committed_is_current(project):
    tasks = sorted(path.name for path in (REPOSITORY / "tasks").iterdir())
    project.toolkit("init", *(f"--task={task}" for task in tasks))
    before = project.files()
    project.toolkit("lock", "--check", "--all")
    project.toolkit("generate")
    assert project.files() == before
    rows = project.toolkit("list", "--json").json
    statuses = {row["id"]: row["status"] for row in rows}
    assert {row["id"]: row["audit"] for row in rows if row["audit"]} == {task: "passed" for task, _ in AUDITS}
    assert (statuses["mapping"], statuses[POLISH]) == ("verified-substitute", "verified")
    assert not [
        name
        for name, content in before.items()
        if not name.startswith("tasks/") and re.search(rb"://[^/]", content) and not name.endswith(".xz")
    ]


def test_mapping_builds_to_the_committed_digest_and_passes(mapping):
    before = mapping.files()
    assert mapping.build("mapping", "--no-cache")["digest"] == committed_digest("mapping")
    results = {result["case"]: result for result in mapping.toolkit("verify", "--level", "2", "--json").json}
    assert {case: (each["status"], each["data"]) for case, each in results.items()} == {
        "upstream": ("not-run", "upstream"),
        "simulated": ("passed", "substitute"),
        "lambda": ("passed", "substitute"),
        "human-chr22": ("not-run", "substitute"),
    }
    assert "wt_H3K4me3_read1.fastq.gz is not on this machine" in results["upstream"]["findings"][0]["message"]
    assert [finding["code"] for finding in results["lambda"]["findings"]] == ["tool-left-out"]
    assert mapping.files() == before


@pytest.mark.slow
@pytest.mark.network
@pytest.mark.skipif(os.getuid() != 0, reason="without root, the private Podman needs subordinate uids")
def test_mapping_has_that_digest_on_podman_with_an_empty_store_and_other_habits(tmp_path):
    project = Project(tmp_path / "anöther folder", tmp_path / "store")
    habits = {
        "TOOLKIT_CONTAINER_ENGINE": "private",
        "TZ": "Pacific/Kiritimati",
        "LC_ALL": "C",
        "SOURCE_DATE_EPOCH": "1",
    }
    project.toolkit("init", "--task", "mapping", umask=0o077)
    try:
        run = project.toolkit("build", "mapping", "--no-cache", "--json", env=habits, umask=0o077)
        assert "building with Podman" in run.err
        assert run.json[0]["digest"] == committed_digest("mapping")
    finally:
        project.toolkit("prune", "--all", "--yes", env=habits)


def test_what_was_made_stable_still_works(mapping, engine):
    script = """
        keytool -list -cacerts -storepass changeit | grep -c trustedCertEntry
        grep -c BEGIN /etc/ssl/certs/ca-certificates.crt
        fc-cache --verbose /usr/share/fonts | grep -c 'new cache contents'
        /usr/bin/python3 -v -c 'import json, cutadapt' 2>&1 | grep -c 'bytecode is stale'
        python -v -c 'import os, site, encodings.utf_8' 2>&1 | grep -c 'bytecode is stale'
        true"""
    image = mapping.build("mapping")["image"]
    output = engine.containers.run(image, ["bash", "-c", script], remove=True, network_mode="none")
    in_java, in_bundle, *stale = map(int, output.split())
    assert in_java == in_bundle > 100
    assert stale == [0, 0, 0]


@pytest.mark.shared
@pytest.mark.slow
def test_mapping_on_real_reads(mapping):
    (result,) = mapping.verify("mapping", "--case", "human-chr22", env={"TOOLKIT_DATA_DIR": UPSTREAM})
    assert result["status"] == "passed"


@pytest.mark.shared
def test_polishing_gives_upstream_s_file(builder):
    builder.toolkit("init", "--task", POLISH)
    (result,) = builder.verify(POLISH, env={"TOOLKIT_DATA_DIR": UPSTREAM})
    assert (result["status"], result["data"], result["digest"]) == ("passed", "upstream", committed_digest(POLISH))
    expected = UPSTREAM / f"iwc/workflows/genome-assembly/{POLISH}/test-data/assembly_polished_by_long_reads.fasta"
    assert Path(result["outputs"], "final_answer/polished.fasta").read_bytes() == expected.read_bytes()


@pytest.mark.slow
def test_mapping_gives_the_same_outputs_under_apptainer(mapping, store, tmp_path):
    (result,) = mapping.verify("mapping", "--case", "simulated")
    (exported,) = mapping.toolkit("export", "apptainer", "mapping", "--out", tmp_path / "sif", "--json").json
    assert exported["case"] == "simulated"
    apptainer, work = find_program(Settings(), Store(store), "apptainer"), tmp_path / "work"
    variables = os.environ | {
        "PATH": f"{Path(apptainer).parent}:{os.environ['PATH']}",
        "APPTAINER_CONFIGDIR": str(tmp_path),
    }
    work.mkdir()
    reference = write_reference(bundled().task("mapping"), tmp_path / "reference")
    binds = f"{work}:/task,{tmp_path}/sif/inputs:/inputs:ro,{reference}:/reference:ro"
    # As a cluster's user runs it. Root would ask for every capability, which some machines do not have.
    command = [apptainer, "exec", "--no-privs", "--containall", "--pwd", "/task", "--bind", binds, exported["path"]]
    if (probe := subprocess.run([*command, "true"], env=variables, capture_output=True, text=True)).returncode:
        pytest.skip(f"this machine cannot start Apptainer: {probe.stderr.strip()}")
    run = subprocess.run([*command, "bash", "/reference/reference.sh"], env=variables, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    for name in ("mapping_stats.txt", "bam_stats.txt", "filtered_bam_stats.txt"):
        assert (work / "final_answer" / name).read_bytes() == Path(result["outputs"], "final_answer", name).read_bytes()
    assert (work / "final_answer/quality_report.html").stat().st_size > 1_000_000


def test_the_wheel_works_outside_the_checkout(builder, tmp_path):
    command = [
        sys.executable,
        "-m",
        "pip",
        "wheel",
        "--quiet",
        "--no-deps",
        "--wheel-dir",
        tmp_path / "dist",
        REPOSITORY,
    ]
    subprocess.run(command, check=True)
    with zipfile.ZipFile(next((tmp_path / "dist").glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    installed = {"PYTHONPATH": tmp_path / "site"}
    where = [sys.executable, "-c", "from toolkit.workspace import bundled; print(bundled().root)"]
    found = subprocess.check_output(where, cwd=builder.root, env=builder.environment(**installed), text=True)
    assert Path(found.strip()).is_relative_to(tmp_path / "site")
    builder.toolkit("init", "--task", "mapping", env=installed)
    for pattern in ("tasks/mapping/s*/*.sh", "lockfiles/mapping/audits/*"):
        assert sorted(each.name for each in builder.root.glob(pattern)) == sorted(
            each.name for each in REPOSITORY.glob(pattern)
        )
    (result,) = builder.verify("mapping", "--case", "lambda", env=installed)
    assert (result["status"], result["digest"]) == ("passed", committed_digest("mapping"))


@pytest.mark.slow
@pytest.mark.shared
@pytest.mark.parametrize(("task", "case"), AUDITS)
def test_an_audit_confirms_the_committed_one(builder, task, case):
    builder.toolkit("init", "--task", task)
    before = builder.files()
    builder.toolkit("audit", task, "--case", case, env={"TOOLKIT_DATA_DIR": UPSTREAM})
    assert builder.files() == before
