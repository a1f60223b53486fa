"""The Galaxy engine, with a real Galaxy. It takes long to start, so one run verifies most of the tasks."""

import base64
import json
import secrets
import shutil
import signal
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.conftest import remove_images
from tests.support.archives import tar
from tests.support.galaxy import EXAMPLE, SHED, findings, workflow_task, wrapper, write_unsorted_bam
from tests.support.machine import leftovers, processes_of, separate_store, wait_until
from tests.support.project import Project
from tests.support.sandbox import EXPECTED, SPEC, SUITE
from tests.support.server import serving_folder
from toolkit.core.files import hash_bytes
from toolkit.model.workflows.read import native_form

pytestmark = pytest.mark.xdist_group("galaxy")
LOOK_AROUND = "(echo interfaces: `ls /sys/class/net`; cat /etc/hostname; touch /inputs/new || echo read-only) >'$out'"
PAIR = '<param name="pair" type="data_collection" collection_type="paired"/><param name="folder" type="data"/>'
SEEN = """echo '$pair.forward.name $pair.forward.dbkey $pair.reverse.ext' `cat '$pair.forward' '$pair.reverse'` \
>'$out' &&
cat '$folder.extra_files_path/inner/deep.txt' >>'$out'"""
GENOME = '<param name="genome" type="select"><options from_data_table="fasta_indexes"/></param>'
JQ = ("1.6", "1.7.1")
DATABASE = '<param name="data" type="data"/><param name="db" type="select"><options from_data_table="taxa"/></param>'
COLUMNS = '<tables><table name="taxa"><columns>release, value, name, db_path</columns></table></tables>'
WITH_DATABASE = "echo `jq --version` $db.fields.name $db.fields.release `cat '$db.fields.db_path/names'` >'$out'"
FASTA = {"class": "File", "contents": ">a first\nACGT\nAC\n>b\nGGG\n"}


def own_store(project, store, galaxy, folder):
    separate_store(store, folder)
    (folder / "programs").symlink_to(galaxy.parent)
    project.variables["TOOLKIT_CACHE_DIR"] = folder
    return folder


def import_example(project, task):
    """As a .ga file, which is what Galaxy exports."""
    source = shutil.copytree(EXAMPLE, project.root.parent / task)
    (source / "coverage.ga").write_text(json.dumps(native_form(source / "coverage.gxwf.yml")))
    (source / "coverage.gxwf.yml").unlink()
    project.toolkit("import", source, "--id", task)
    project.write(f"tasks/{task}/task.yml", project.read(f"tasks/{task}/task.yml") + "genomes: {toy1: genome}\n")


def small_tasks(project, named, address):
    def task(name, command, *, wants="1.0", tool=None, **options):
        project.write(f"wrappers/{name}/{name}.xml", wrapper(name, command, **tool or {}))
        workflow_task(project, named(name), f"{SHED}/{name}/{name}/{wants}", **options)

    task("alone", LOOK_AROUND, expected="interfaces: lo\ngtn-toolkit\nread-only\n")
    task(
        "suite",
        f"echo {base64.b64encode(SUITE.encode()).decode()} | base64 -d | bash >'$out'",
        expected=EXPECTED,
        spec=SPEC,
    )
    task("older", "echo ran >'$out'", wants="0.9", tool={"inputs": '<param name="added" type="integer" value="7"/>'})
    task("failing", "echo 'no such index' >&2; exit 3")
    task("slow", "sleep 600", spec={"resources": {"time": "10s"}})
    task("looking", f"#import urllib.request\necho $urllib.request.urlopen('{address}/seen').status >'$out'")
    task("wrong", "echo other >'$out'", expected="right")
    lenient = '<stdio><exit_code range="2:" level="fatal"/></stdio>'
    task("lenient", "echo ran >'$out'; exit 1", tool={"more": lenient})
    task("dated", "date +%N >'$out'")
    genome = {"tool": {"inputs": GENOME}, "state": {"genome": "toy2"}}
    indexed = {
        "job": {"fasta": FASTA},
        "spec": {"genomes": {"toy2": "fasta"}},
        "expected": "a\t6\t9\t4\t5\nb\t3\t20\t3\t4\n",
    }
    task("indexed", "cat '${genome.fields.path}.fai' >'$out'", **genome, **indexed)
    task("unindexed", "cat '${genome.fields.path}.fai' >'$out'", **genome)  # only other tasks supply that genome
    task("unknown", "cat '${genome.fields.path}.fai' >'$out'", **genome | indexed | {"state": {"genome": "toy3"}})
    mates = [
        {"class": "File", "identifier": "forward", "name": "r1.txt", "contents": "one\n", "dbkey": "toy9"},
        {"class": "File", "identifier": "reverse", "contents": "two\n", "filetype": "tabular"},
    ]
    project.write(f"tasks/{named('paired')}/folder/inner/deep.txt", "three\n")
    job = {
        "pair": {"class": "Collection", "collection_type": "paired", "elements": mates},
        "folder": {"class": "Directory", "path": "folder"},
    }
    inputs = {"pair": {"type": "collection", "collection_type": "paired"}, "folder": {"type": "data"}}
    task("paired", SEEN, tool={"inputs": PAIR}, job=job, inputs=inputs, expected="r1.txt toy9 tabular one two\nthree\n")
    for name, text in (("a.imzML", "one\n"), ("a.ibd", "two\n")):
        project.write(f"tasks/{named('composite')}/{name}", text)
    one = {"tool": {"inputs": '<param name="data" type="data"/>'}, "inputs": {"data": {"type": "data"}}}
    parts = {"data": {"class": "File", "filetype": "imzml", "composite_data": ["a.imzML", "a.ibd"]}}
    task("composite", "cat '$data.extra_files_path'/{imzml,ibd} >'$out'", job=parts, expected="one\ntwo\n", **one)
    task("misdeclared", "echo >'$out'", job={"data": parts["data"] | {"filetype": "txt"}}, **one)
    for name in ("a.imzML", "a.ibd"):
        project.write(f"tasks/{named('misdeclared')}/{name}", "text\n")
    bam = {"data": {"class": "File", "path": "in.bam", "filetype": "bam"}}
    task("bam", "echo $data.metadata.sort_order >'$out'", job=bam, expected="coordinate", **one)
    write_unsorted_bam(project.root / f"tasks/{named('bam')}/in.bam")
    first = '<data name="out" format="txt"><discover_datasets pattern="__name__" assign_primary_output="true"/></data>'
    task("primary", "echo found >a; echo other >b", tool={"outputs": first}, expected="found")
    task("unreadable", "echo text >'$out'", tool={"outputs": '<data name="out" format="bam"/>'})
    text = {"class": "File", "contents": "42\n"}
    task("misconnected", "echo ran >'$out'", job={"data": text}, inputs=one["inputs"])
    computed = {"job": {"input1": text}, "inputs": {"input1": {"type": "data"}}, "state": {"param_type": "integer"}}
    workflow_task(project, named("computed"), "param_value_from_file", expected="42", **computed)
    workflow = f"tasks/{named('computed')}/workflow/main.gxwf.yml"
    project.write(workflow, project.read(workflow).replace("only/out", "only/integer_param"))
    workflow_task(project, named("unwrapped"), f"{SHED}/none/none/1.0")


def stepwise_tasks(project, named):
    """Two steps pin two versions of jq, and read one database. Another task gives that row of the table its own."""
    for version in JQ:
        requirement = f'<requirements><requirement type="package" version="{version}">jq</requirement></requirements>'
        xml = wrapper("jq", WITH_DATABASE, version=version, inputs=DATABASE, more=requirement)
        project.write(f"wrappers/jq-{version}/jq.xml", xml)
        project.write(f"wrappers/jq-{version}/tool_data_table_conf.xml.sample", COLUMNS)

    def step(version):
        return {"tool_id": f"{SHED}/jq/jq/{version}", "in": {"data": "data"}, "state": {"db": "standard"}}

    def document(steps, **outputs):
        outputs = {label: {"outputSource": source} for label, source in outputs.items()}
        return {"class": "GalaxyWorkflow", "inputs": {"data": "collection"}, "outputs": outputs, "steps": steps}

    def task(name, steps, tools, expected):
        archive = tar({"inner/names": f"of {name}\n"})
        row = {"value": "standard", "db_path": "inner", "release": "2.0"}
        spec = {"databases": {name: {"path": "db.tar", "sha256": hash_bytes(archive), "tables": {"taxa": row}}}}
        elements = [{"class": "File", "identifier": each, "contents": "{}\n"} for each in "ab"]
        job = {"data": {"class": "Collection", "collection_type": "list", "elements": elements}}
        tests = {
            label: {"element_tests": {"b": {"asserts": [{"has_line": {"line": f"{text} standard 2.0 of {name}"}}]}}}
            for label, text in expected.items()
        }
        project.task(named(name), tools, spec=spec, cases=[{"name": "one", "job": job, "outputs": tests}])
        project.write(f"tasks/{named(name)}/db.tar", archive)
        outputs = {label: f"{label}/out" for label in steps}
        project.write(f"tasks/{named(name)}/workflow/main.gxwf.yml", document(steps, **outputs))

    inner = {"run": document({"inner": step(JQ[1])}, out="inner/out"), "in": {"data": "data"}}
    pins = [{"name": "jq", "version": version} for version in reversed(JQ)]  # under ids that are not the workflow's
    task("stepwise", {"old": step(JQ[0]), "new": inner}, pins, {"old": f"jq-{JQ[0]}", "new": f"jq-{JQ[1]}"})
    project.write(f"tasks/{named('stepwise')}/catalogue.yml", {"tools": {"jq": {"conda": "conda-forge::jq"}}})
    project.write(
        "wrappers/nojq/nojq.xml", wrapper("nojq", WITH_DATABASE.replace("jq --version", "echo none"), inputs=DATABASE)
    )
    project.write("wrappers/nojq/tool_data_table_conf.xml.sample", COLUMNS)
    task("same-row", {"old": step("") | {"tool_id": f"{SHED}/nojq/nojq/1.0"}}, ["bash"], {"old": "none"})
    data = {"job": {"data": FASTA}, "inputs": {"data": {"type": "data"}}}
    workflow_task(project, named("tableless"), f"{SHED}/nojq/nojq/1.0", state={"db": "standard"}, **data)


@pytest.fixture(scope="module")
def run(engine, base_image, store, galaxy, tmp_path_factory):
    folder, mark, requests = tmp_path_factory.mktemp("galaxy"), secrets.token_hex(3), []
    project = Project(folder / "workspace", store)
    own = own_store(project, store, galaxy, folder / "a störe")

    def named(name):
        return f"test-{mark}-{name}"

    for name in ("example", "lacking"):
        import_example(project, named(name))
    rubric = f"tasks/{named('lacking')}/rubric.json"
    project.write(rubric, project.read(rubric).replace('"name": "seqtk"', '"name": "bash"'))
    with serving_folder(folder, requests=requests) as address:
        small_tasks(project, named, address)
        stepwise_tasks(project, named)
        options = ["--wrappers", "wrappers", "--wrappers", EXAMPLE / "wrappers", "--json", "--jobs=2"]
        ran = project.toolkit("verify", "--all", "--record", *options, expect=1, env={"TOOLKIT_CORES": "4"})
    results = {}
    for result in ran.json:
        results.setdefault(result["task"].removeprefix(named("")), []).append(result)
    first = {name: each[0] for name, each in results.items()}
    yield SimpleNamespace(
        project=project, store=own, named=named, err=ran.err, all=results, of=first, requests=requests
    )
    remove_images(engine, project.root)


def test_two_steps_print_their_own_versions_and_read_a_database_and_so_does_the_replay(run):
    assert run.of["stepwise"]["status"] == "passed", run.of["stepwise"]
    assert answer(run.of["stepwise"]) == {
        f"{label}/{element}": f"jq-{version} standard 2.0 of stepwise\n"
        for label, version in zip(("old", "new"), JQ, strict=True)
        for element in "ab"
    }
    assert "with the same outputs" in findings(run.of["stepwise"], "recorded")[0]


def test_a_row_of_a_data_table_is_one_task_s_alone(run):
    assert answer(run.of["same-row"])["old/a"] == "none standard 2.0 of same-row\n"
    assert run.of["tableless"]["status"] == "failed"
    assert "tables: {taxa: {value: standard}}" in findings(run.of["tableless"], "empty-data-table")[0]


def test_a_job_has_the_one_sandbox(run):
    assert answer(run.of["suite"])["out.txt"] == EXPECTED


def answer(result):
    folder = Path(result["outputs"], "final_answer")
    return {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*") if path.is_file()}


def receipt(run, name, case="one"):
    return json.loads(run.project.read(f"lockfiles/{run.named(name)}/receipts/{case}.json"))


def status(run, name):
    return {row["id"]: row["status"] for row in run.project.toolkit("list", "--json").json}[run.named(name)]


def test_a_workflow_with_a_collection_a_subworkflow_and_a_condition_passes(run):
    turned, skipped = run.all["example"]
    assert (turned["status"], skipped["status"]) == ("passed", "passed"), (turned, skipped)
    assert (receipt(run, "example", "case-1")["engine"], receipt(run, "example", "case-1")["galaxy"]) == (
        "galaxy",
        "26.1.2",
    )
    assert status(run, "example") == "verified"
    assert f"{run.named('example')}: step 6.1 (map) on second sample" in run.err
    assert run.err.count(f"{run.named('example')}: step 5 (turn) on first") == 1


def test_one_galaxy_serves_all_tasks_and_is_gone_afterwards(run, engine):
    assert run.err.count("starting Galaxy") == 1
    assert (processes_of(run.store), leftovers(engine, run.store)) == ([], [])
    assert not list(run.store.glob("tmp/*"))


def test_a_replay_gives_the_same_outputs_with_no_galaxy(run):
    first = receipt(run, "example", "case-1")["outputs"]
    assert len(first) == 4 and "with the same outputs" in findings(run.of["example"], "recorded")[0]
    ran = run.project.toolkit("verify", run.named("example"), "--engine=script", "--case=case-1", "--json")
    assert "Galaxy" not in ran.err
    assert answer(ran.json[0])["counts/north"] == "# sample and reads\nfirst\t3\nsecond sample\t1\n"
    assert receipt(run, "example", "case-1")["outputs"] == first
    assert receipt(run, "example", "case-1")["engine"] == "galaxy"


def test_a_recording_is_plain_commands_that_make_every_output(run):
    (script,) = run.store.glob(f"recordings/{run.named('example')}/case-1-*/replay.sh")
    assert (
        "seqtk seq -L 50  '/task/galaxy/data/first.dat' > '/task/galaxy/4-seqtk_seq-first/outputs/kept.dat'"
        in script.read_text()
    )
    helpers = [path for path in script.parent.rglob("*") if path.is_file()]
    assert not [path for path in helpers if bytes(run.store.parent) in path.read_bytes()]
    # Of the data, it holds only the indexes that Galaxy made.
    saved = {path.name for path in helpers if path.parent.name == "data"}
    assert saved == {"alignments-bam_index.dat", "alignments-bam_index-2.dat"}
    assert not [name for name in run.project.files() if name.endswith(("replay.sh", "split.sh"))]


def test_a_recording_is_the_oracle_of_an_export(run, engine, tmp_path):
    task, out = run.named("example"), tmp_path / "harbor"
    run.project.toolkit("export", "harbor", task, "--out", out)
    mounts = {out / "solution": "/solution", out / "environment/inputs": "/inputs"}
    said = engine.containers.run(
        run.project.build(task)["image"],
        ["bash", "-c", "bash /solution/solve.sh >/dev/null && cat /task/final_answer/counts/south"],
        volumes={str(source): {"bind": target, "mode": "ro"} for source, target in mounts.items()},
        user="1000:1000",
        network_mode="none",
        remove=True,
    )
    assert said == b"# sample and reads\nfirst\t1\nsecond sample\t2\n"
    refused = run.project.toolkit("export", "inspect", run.named("lacking"), "--out", tmp_path / "other", expect=2)
    assert "--record" in refused.err


def test_with_the_tool_out_of_the_image_the_run_fails_and_names_the_job(run):
    assert [each["status"] for each in run.all["lacking"]] == ["failed", "failed"]
    (message,) = findings(run.of["lacking"], "missing-command")
    assert message.startswith("the job of step 4 (filter) on ") and "failed with status 127" in message
    assert "| seqtk seq -L 50" in message and "seqtk: command not found" in message
    assert "its wrapper requires seqtk" in message
    assert status(run, "lacking") == "locked"
    assert not (run.store / "recordings" / run.named("lacking")).exists()


@pytest.mark.parametrize("name", ["alone", "indexed", "paired", "composite", "bam", "primary", "lenient"])
def test_a_job_sees_what_it_should_and_so_does_its_replay(run, name):
    assert run.of[name]["status"] == "passed", run.of[name]
    assert "with the same outputs" in findings(run.of[name], "recorded")[0]


@pytest.mark.parametrize(
    ("name", "code", "words"),
    [
        (
            "failing",
            "job-failed",
            ["step 0 (only) failed with status 3", "| echo 'no such index' >&2", "\n| no such index"],
        ),
        ("misdeclared", "job-failed", ["the upload failed", "Non-composite datatype"]),
        ("unreadable", "job-failed", ["step 0 (only)", "cannot read its output `out` as bam"]),
        ("slow", "timeout", ["limit of 10 s", "raise `time`"]),
        ("looking", "job-failed", ["step 0 (only)", "Connection refused"]),
        ("wrong", "assertion-failed", ["out: expected has_text(text: 'right')"]),
        ("unindexed", "invocation-failed", ["step 0 (only)", "`genomes` in task.yml"]),
        ("unknown", "invocation-failed", ["step 0 (only)", "toy3", "`genomes` in task.yml"]),
    ],
)
def test_a_failure_says_what_and_where(run, name, code, words):
    assert run.of[name]["status"] == "failed"
    (message,) = findings(run.of[name], code) or [run.of[name]]
    assert [word for word in words if word not in message] == [], message
    assert run.requests == []


def test_another_version_of_a_wrapper_is_reported_and_kept_in_the_receipt(run):
    assert run.of["older"]["status"] == "passed"
    assert findings(run.of["older"], "other-tool-version") == ["the wrapper of lab/older/older: 1.0 in place of 0.9"]
    assert receipt(run, "older")["substitutions"] == ["lab/older/older: 1.0 in place of 0.9"]
    assert "added" in findings(run.of["older"], "parameters-corrected")[0]


def test_what_a_pass_does_not_show_is_a_warning(run):
    assert "has no parameter `data`" in findings(run.of["misconnected"], "unused-connection")[0]
    assert "Galaxy itself made final_answer/out.txt" in findings(run.of["computed"], "recorded-output")[0]
    for name in ("example", "primary", "paired"):
        assert [
            each for code in ("unused-connection", "recorded-output") for each in findings(run.of[name], code)
        ] == []


def test_a_replay_with_other_bytes_says_so(run):
    assert "final_answer/out.txt passes its checks in the replay" in findings(run.of["dated"], "varying-output")[0]


def test_a_task_whose_wrapper_is_missing_does_not_run(run):
    assert run.of["unwrapped"]["status"] == "not-run"
    assert "lab/none/none/1.0" in findings(run.of["unwrapped"], "workflow-unavailable")[0]


def test_a_changed_wrapper_or_workflow_ends_the_receipt_and_the_recording(run):
    project = run.project
    assert (status(run, "dated"), status(run, "older")) == ("verified-substitute",) * 2
    project.write("wrappers/dated/notes.txt", "new")
    project.toolkit("wrappers", run.named("dated"), "--wrappers", "wrappers", "--update")
    workflow = f"tasks/{run.named('older')}/workflow/main.gxwf.yml"
    project.write(workflow, project.read(workflow) + "doc: changed\n")
    for name in ("dated", "older"):
        assert status(run, name) == "locked"
        (result,) = project.verify(run.named(name), "--engine=replay", expect=3)
        assert "--record" in findings(result, "no-reference")[0]


@pytest.mark.parametrize(
    ("number", "moment"),
    [(signal.SIGINT, "job"), (signal.SIGTERM, "start"), (signal.SIGKILL, "start")],
    ids=lambda each: getattr(each, "name", each),
)
def test_an_interrupt_leaves_no_galaxy_and_no_container(
    builder, task_id, store, galaxy, engine, tmp_path, number, moment
):
    own = own_store(builder, store, galaxy, tmp_path / "store")
    builder.write("wrappers/wait.xml", wrapper("wait", "touch started; sleep 600"))
    # With a workflow and no script, Galaxy is the default.
    process = builder.start("verify", workflow_task(builder, task_id, "wait"), "--wrappers", "wrappers")

    def has_come():
        if moment == "job":
            return any(own.glob("tmp/*/*/run/task/galaxy/*/working/started"))
        return any(own.glob("tmp/*/galaxy-*/work/server/galaxy.log"))

    try:
        wait_until(lambda: has_come() or process.poll() is not None, "the moment to interrupt")
        assert process.poll() is None, process.communicate()
        assert len(leftovers(engine, own)) == 1 + (moment == "job")
        process.send_signal(number)
        err = process.communicate(timeout=60)[1]
    finally:
        process.kill()
    if number == signal.SIGKILL:
        wait_until(lambda: leftovers(engine, own)[0]["State"] == "exited", "Galaxy to end by itself", 60)
        builder.build(task_id)
    else:
        assert (process.returncode, "Traceback" in err) == (130, False), err
    assert (processes_of(own), leftovers(engine, own)) == ([], [])


def test_record_needs_the_galaxy_engine(project):
    project.task("one")
    assert (
        "--record saves a run of Galaxy"
        in project.toolkit("verify", "one", "--record", "--engine=script", expect=2).err
    )
