"""IWC-bench tasks: their verification, and what answers score."""

import gzip
import json
import shutil
import subprocess
import sys

import pytest
import yaml

from tests.support.project import REPOSITORY, UPSTREAM, Project
from toolkit.core.compression import open_packed
from toolkit.model.cases.helper_files import write_reference
from toolkit.model.catalogue.catalogue import load_catalogue
from toolkit.scoring.metrics.peptides import read_pairs
from toolkit.scoring.steps.completion import completion
from toolkit.scoring.steps.trace import TracedCall
from toolkit.workspace import bundled

pytestmark = [pytest.mark.shared, pytest.mark.xdist_group("iwc")]
HOST, PEPTIDES = "wf_003_host_contamination_removal", "wf_009_clinicalmp_peptide_verification"
SUBSTITUTE = {HOST: "simulated", PEPTIDES: "ecoli-in-albumin"}
PEAKS, MITOGENOME = "wf_006_atacseq_chromatin_accessibility", "wf_007_vgp_mitogenome_assembly"
RESISTANCE, RETRIEVAL = "wf_008_amr_gene_detection", "wf_011_bioproject_metadata_sequence_retrieval"
REAL = ("--case", "human-chr22")
CLINICAL = UPSTREAM / "iwc/workflows/proteomics/clinicalmp/clinicalmp-verification/test-data"
TABLE = CLINICAL / "Peptide_and_Protein_from_Peptide_Reports.tabular"
both_tasks = pytest.mark.parametrize("task", SUBSTITUTE)
both_images = pytest.mark.parametrize("task", [pytest.param(HOST, marks=pytest.mark.slow), PEPTIDES])


def workspace(root, store):
    project = Project(root, store)
    project.variables["TOOLKIT_DATA_DIR"] = str(UPSTREAM)
    project.toolkit("init", "--task", HOST, "--task", PEPTIDES)
    return project


@pytest.fixture(scope="module")
def bench(engine, store, tmp_path_factory):
    """One workspace for the tests that change no task."""
    return workspace(tmp_path_factory.mktemp("iwc"), store)


def run_reference(project, task, folder, *options, variant=None, first="", expect=0):
    """Runs the reference as an agent, after the command `first`, and gives the run's folder."""
    write_reference(bundled().task(task), folder / "agent")
    options = (*options, "--mount", folder / "agent", "--out", folder / "run")
    first = f"export TOOLKIT_VARIANT={variant}" if variant else first  # `--env` would mask the name in the trace
    command = ("bash", "-c", f"{first}; bash /agent/reference.sh") if first else ("bash", "/agent/reference.sh")
    project.toolkit("run", task, *options, "--", *command, expect=expect)
    return folder / "run"


def score(project, task, folder, *options):
    (result,) = project.toolkit("score", task, folder, "--json", *options).json
    return result


def kept_pairs(run):
    """How many are human, and how many are not."""
    titles = gzip.decompress((run / "final_answer/filtered_forward.fastqsanger.gz").read_bytes()).splitlines()[::4]
    human = sum(title.startswith(b"@testN:") for title in titles)
    return human, len(titles) - human


@pytest.fixture(scope="module")
def bwa_run(bench, tmp_path_factory):
    return run_reference(bench, HOST, tmp_path_factory.mktemp("bwa"), *REAL, variant="bwa")


@both_tasks
def test_level_1_finds_only_that_some_upstream_inputs_have_no_checksum(bench, task):
    for result in bench.toolkit("verify", task, "--level", "1", "--json").json:
        allowed = {"no-checksum"} if result["data"] == "upstream" else set()
        assert result["status"] == "passed"
        assert {finding["code"] for finding in result["findings"]} <= allowed


@both_images
def test_level_2_passes_with_the_committed_digest(bench, task):
    before = bench.files()
    results = {result["case"]: result for result in bench.verify(task, "--strict")}
    passed = results.pop(SUBSTITUTE[task])
    assert task != HOST or results.pop("human-chr22")["status"] == "passed"
    committed = json.loads((REPOSITORY / "lockfiles" / task / "image.json").read_text())["digest"]
    assert (passed["status"], passed["digest"]) == ("passed", committed)
    assert {(each["status"], each["data"]) for each in results.values()} == {("not-run", "upstream")}
    assert bench.files() == before


@both_images
def test_the_reference_as_an_agent_scores_1(bench, task, tmp_path):
    result = score(bench, task, run_reference(bench, task, tmp_path))
    assert (result["case"], result["acc"], result["step_score"]) == (SUBSTITUTE[task], 1, 1)


@both_tasks
def test_an_agent_that_does_nothing_scores_0(bench, task, tmp_path):
    bench.toolkit("run", task, "--out", tmp_path / "run", "--", "true")
    result = score(bench, task, tmp_path / "run")
    assert (result["acc"], result["step_score"]) == (0, 0)


def test_the_other_aligners_complete_the_steps_and_keep_other_pairs(bench, bwa_run, tmp_path):
    for run, human in ((bwa_run, 2), (run_reference(bench, HOST, tmp_path, *REAL, variant="minimap2"), 72)):
        result = score(bench, HOST, run)
        assert (result["acc"], result["step_score"], kept_pairs(run)) == (1, 1, (human, 2500))


@pytest.mark.parametrize("name", ["bwa", "BWA-MEM", "bwa mem", "bwa_mem2", "BWA 0.7.17", "bowtie2"])
def test_bwa_s_answer_is_scored_by_the_aligner_that_it_names(bench, bwa_run, name, tmp_path):
    answer = shutil.copytree(bwa_run / "final_answer", tmp_path / "final_answer")
    (answer / "method.json").write_text(json.dumps({"aligner": name}))
    acc = score(bench, HOST, answer, *REAL)["acc"]
    assert 0.9 < acc < 1 if name == "bowtie2" else acc == 1


@pytest.mark.parametrize(
    ("command", "steps"),
    [
        ("bowtie2 -x host -1 a.fq -2 b.fq --un-conc-gz kept", ["align", "remove"]),
        ("bowtie2 -x host --interleaved a.fq --un-conc=kept", ["align", "remove"]),
        ("bowtie2 -x host -U a.fq", []),
        ("bwa mem -t 2 host.fa a.fq b.fq", ["align"]),
        ("minimap2 -t2 -a -xsr host.fa a.fq b.fq", ["align"]),
        ("minimap2 -ax short host.fa a.fq b.fq", ["align"]),
        ("bwa index host.fa", []),
        ("minimap2 -ax map-ont host.fa a.fq", []),
        ("samtools fastq -F 0x902 all.bam", ["remove"]),
        ("samtools view -bF2306 all.bam", ["remove"]),
        ("samtools view -F PROPER_PAIR all.bam", ["remove"]),
        ("samtools view -@ 2 -f 0x2 -U kept.bam all.bam", ["remove"]),
        ("samtools view -e !(flag & 2) all.bam", ["remove"]),
        ("gawk !and( $2, 0x2 ) all.sam", ["remove"]),
        ("gawk $2 % 4 < 2 all.sam", ["remove"]),
        ("samtools view -f 12 -F 256 all.bam", []),
    ],
)
def test_only_paired_alignment_and_the_proper_pair_flag_count_as_steps(command, steps, tmp_path):
    program, *arguments = command.split()
    call = TracedCall(program=f"/usr/bin/{program}", arguments=tuple(arguments), exit_status=0)
    shown = completion(bundled().task(HOST), load_catalogue(tmp_path / "none.yml"), [call])
    assert [each.step for each in shown if each.counts] == steps


def test_the_simulated_files_are_what_their_generator_writes(tmp_path):
    folder = REPOSITORY / "tasks" / HOST
    subprocess.run([sys.executable, folder / "simulate.py", tmp_path], check=True)
    for path in (folder / "data").iterdir():
        with open_packed(path) as committed, open_packed(tmp_path / path.name) as written:
            assert committed.read() == written.read(), path.name


def test_a_case_that_a_user_adds_gets_its_targets_from_the_reference(engine, store, tmp_path):
    project, samples = workspace(tmp_path / "workspace", store), UPSTREAM / "samples/host-removal"
    mates = [{"class": "File", "identifier": mate, "path": f"{mate}.fastq.gz"} for mate in ("forward", "reverse")]
    for mate in mates:
        lines = gzip.decompress((samples / f"reads_{mate['identifier']}.fastqsanger.gz").read_bytes()).splitlines(True)
        project.write(f"tasks/{HOST}/{mate['path']}", gzip.compress(b"".join(lines[4 * 2000 : 4 * 3000])))
    sample = {"class": "Collection", "identifier": "SRR", "elements": mates}
    job = {
        "Short-reads": {"class": "Collection", "collection_type": "list:paired", "elements": [sample]},
        "built_in_genome": {"class": "File", "path": str(samples / "hg38_chr22_16570000-16610000.fasta")},
    }
    cases = f"tasks/{HOST}/cases.yml"
    project.write(cases, project.read(cases) + yaml.safe_dump([{"name": "own", "job": job}]))
    run = run_reference(project, HOST, tmp_path, "--case", "own", variant="minimap2")
    result = score(project, HOST, run)
    assert (result["case"], result["acc"], result["step_score"], kept_pairs(run)[1]) == ("own", 1, 1, 178)


def test_the_upstream_table_scores_1_against_itself(bench, tmp_path):
    (tmp_path / "final_answer").mkdir()
    shutil.copy(TABLE, tmp_path / "final_answer/verified_peptides.tsv")
    result = score(bench, PEPTIDES, tmp_path / "final_answer", "--case", "upstream")
    assert (result["acc"], result["counts"]["acc"]["matched"]) == (1, 139)
    assert len({peptide for peptide, _ in read_pairs(TABLE)}) == 134


def test_show_names_pepquery(bench):
    assert "pepquery is not in the image: it needs bioconda" in bench.toolkit("show", PEPTIDES).out


def test_the_upstream_case_links_as_upstream_does_and_says_what_it_cannot_do(engine, store, tmp_path):
    """A mock takes PepQuery's place and accepts the published peptides, so this shows nothing about the search."""
    project, cases = workspace(tmp_path / "workspace", store), f"tasks/{PEPTIDES}/cases.yml"
    spectra = {"class": "File", "identifier": "one", "name": "one.mgf", "contents": "BEGIN IONS\nEND IONS\n"}
    absent = {
        "Tandem Mass Spectrometry (MS/MS) datasets": [spectra],
        "host_proteins": {"class": "File", "name": "host.fasta", "contents": ">sp|P1|HOST\nMKWVTF\n"},
    }
    project.write(cases, [{"name": "mock", "job": yaml.safe_load(project.read(cases))[0]["job"] | absent}])

    def log(run):
        return "".join(path.read_text() for path in run.iterdir() if path.is_file() and path.suffix != ".jsonl")

    assert "needs PepQuery, which is only on bioconda" in log(run_reference(project, PEPTIDES, tmp_path, expect=1))
    agent = tmp_path / "mocked/agent"
    agent.mkdir(parents=True)
    rows = ["peptide", *(peptide + "\t" * 19 + "Yes" for peptide, _ in read_pairs(TABLE)), "AALNFDVLVR" + "\tNo" * 19]
    (agent / "psm_rank.txt").write_text("\n".join(rows) + "\n")
    mock = "pepquery() { cp /agent/psm_rank.txt search; }; export -f pepquery"
    run = run_reference(project, PEPTIDES, agent.parent, first=mock, expect=1)
    assert "quantitation.fasta cannot be" in log(run)
    answer = run / "final_answer"
    assert read_pairs(answer / "verified_peptides.tsv") == read_pairs(TABLE)
    for ours, theirs in (
        (answer / "report_rows.tsv", TABLE),
        (answer / "accessions.txt", CLINICAL / "Uniprot-ID_from_verified_Peptides.tabular"),
    ):
        assert set(ours.read_text().splitlines()) == set(theirs.read_text().splitlines())


@pytest.mark.parametrize("task", [PEAKS, MITOGENOME, RESISTANCE, RETRIEVAL])
def test_an_item_agrees_with_its_workflow(project, task):
    project.toolkit("init", "--task", task)
    own, upstream = project.toolkit("verify", task, "--level", "1", "--json", env={"TOOLKIT_DATA_DIR": UPSTREAM}).json
    assert (own["status"], own["findings"], upstream["status"]) == ("passed", [], "not-run")


def test_retrieval_is_scored_against_a_target_that_the_user_brings(project, tmp_path):
    """The workflow's own table, and the two whole pairs of its excerpt of the run."""
    data = UPSTREAM / "iwc/workflows/data-fetching/metadata-and-sequences-from-bioproject-ids/test-data"
    target = tmp_path / "target"
    (target / "metadata").mkdir(parents=True)
    (target / "reads").mkdir()
    shutil.copyfile(data / "test3_metadata.tsv", target / "metadata/PRJNA1417618.tsv")
    for mate in ("forward", "reverse"):
        lines = (data / f"test1_paired_end_collection_{mate}.fastq").read_text().splitlines(keepends=True)
        (target / f"reads/{mate}.fastq").write_text("".join(lines[:8]))
    (target / "run_manifest.tsv").write_text(
        "bioproject\trun_accession\tlibrary_layout\tforward_path\treverse_path\n"
        "PRJNA1417618\tSRR37073390\tPAIRED\treads/forward.fastq\treads/reverse.fastq\n"
    )
    answer = shutil.copytree(target, tmp_path / "final_answer")
    project.toolkit("init", "--task", RETRIEVAL)
    assert score(project, RETRIEVAL, answer, "--reference", target)["acc"] == 1
    shutil.copyfile(answer / "reads/forward.fastq", answer / "reads/reverse.fastq")
    assert score(project, RETRIEVAL, answer, "--reference", target)["acc"] == 0
