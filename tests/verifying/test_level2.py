"""`verify --level 2` and `download`, through the command line and a real engine."""

import codecs
import hashlib
import json
import os
import secrets
import shutil
from pathlib import Path

import pytest

from tests.support.galaxy import workflow_task
from tests.support.server import serving_folder
from tests.support.wheels import Index
from toolkit.host.store import Store

ARTIFACTS = [{"label": "out", "file": "out.txt", "step": "step-1"}]
WRITE = "echo '==> step-1'\necho counting\necho 42 reads >final_answer/out.txt\n"
COPY = "cat /inputs/data.txt >final_answer/out.txt\n"


def case(name="one", *, text="42 reads", job=None, **more):
    return {"name": name, "job": job or {}, "outputs": {"out": {"asserts": [{"has_text": {"text": text}}]}}} | more


def data(content=None, **file):
    hashes = content and {"hashes": [{"hash_function": "SHA-256", "hash_value": hashlib.sha256(content).hexdigest()}]}
    return {"data": {"class": "File", **file, **(hashes or {})}}


def codes(result):
    return [finding["code"] for finding in result["findings"]]


@pytest.fixture
def make(builder, task_id, store):
    def write(reference=WRITE, *cases, tools=("bash",), spec=None):
        cases = list(cases or [case()])
        return builder.task(task_id, tools, reference=reference, cases=cases, artifacts=ARTIFACTS, spec=spec)

    yield write
    shutil.rmtree(Store(store).outputs / task_id, ignore_errors=True)


def status(project):
    return project.toolkit("list", "--json").json[0]["status"]


def receipt(project, task):
    return json.loads(project.read(f"lockfiles/{task}/receipts/one.json"))


def test_a_pass_gives_its_fields_and_a_receipt_that_a_second_run_leaves_alone(builder, make):
    reference = WRITE + 'cp /inputs/job.json final_answer; echo "$OMP_NUM_THREADS" >final_answer/threads; touch junk\n'
    task = make(reference, spec={"resources": {"threads": 3}})
    [result] = builder.verify(task)
    fields = {"task": task, "level": 2, "case": "one", "data": "substitute", "status": "passed", "findings": []}
    assert result.items() >= fields.items()
    kept, saved = Path(result["outputs"]), receipt(builder, task)
    assert sorted(os.listdir(kept)) == ["final_answer", "reference.log"]
    assert json.loads((kept / "final_answer/job.json").read_text())["threads"] == saved["bound_to"]["threads"] == 3
    assert (kept / "final_answer/threads").read_text() == "3\n"
    assert saved["bound_to"]["digest"] == result["digest"]
    assert saved["outputs"]["out.txt"] == hashlib.sha256(b"42 reads\n").hexdigest()
    assert status(builder) == "verified-substitute"
    before = builder.files()
    builder.verify(task)
    assert builder.files() == before
    builder.write(f"lockfiles/{task}/receipts/one.json", "<<<<<<< ours")
    builder.verify(task)
    assert receipt(builder, task)["status"] == "passed"


def test_a_pass_names_the_pins_that_it_missed_and_leaves_an_older_receipt_alone(builder, channel, make):
    channel.add("counter", "2.0")
    builder.catalogue({"counter": {"conda": "conda-forge::counter", "commands": ["counter"]}})
    task = make(WRITE + "counter\n", tools=["counter=1.0"])
    said = builder.toolkit("verify", task, "--level", "2").out
    assert "s, 0 of 1 pin met, 1 missed\n" in said and "\n  counter: pinned 1.0, locked 2.0 (step step-1)\n" in said
    saved = receipt(builder, task)
    missed = {"tool": "counter", "wanted": "1.0", "locked": "2.0", "steps": ["step-1"]}
    pins = saved.pop("pins")
    assert (saved["format"], pins["total"], pins["met"], pins["missed"]) == (3, 1, 0, [missed])

    builder.write(f"lockfiles/{task}/receipts/one.json", saved | {"format": 2})
    before = builder.files()
    assert builder.verify(task, "--again")[0]["pins"] == pins
    assert builder.files() == before and status(builder) == "verified-substitute"


def test_a_receipt_goes_stale_with_all_that_it_depends_on(builder, make):
    task = make(COPY, case(data="author", job=data(path="in.txt")))
    builder.write(f"tasks/{task}/in.txt", "42 reads\n")
    builder.verify(task)
    digest = receipt(builder, task)["bound_to"]["digest"]
    for name, old, new in [
        (f"tasks/{task}/reference.sh", "cat", "tac"),
        (f"tasks/{task}/cases.yml", "42 reads", "reads"),
        (f"tasks/{task}/in.txt", "42", "142"),
        (f"lockfiles/{task}/receipts/{receipt(builder, task)['case']}.json", digest, "sha256:" + "0" * 64),
    ]:
        original = builder.read(name)
        builder.write(name, original.replace(old, new))
        assert status(builder) == "locked", name
        builder.write(name, original)
    assert status(builder) == "verified-author"


def test_a_tool_taken_out_of_the_task_is_named(builder, channel, make):
    channel.add("counter")
    builder.catalogue(channel.tools())
    reference, expected = "true\ncounter >final_answer/out.txt\n", case(text="counter 1.0")
    builder.verify(make(reference, expected, tools=["counter"]))
    [result] = builder.verify(make(reference, expected), expect=1)
    [finding] = result["findings"]
    assert (result["status"], finding["code"], finding["line"]) == ("failed", "missing-command", 2)
    assert "`counter`" in finding["message"] and finding["file"].endswith("reference.sh")
    assert status(builder) == "locked"


@pytest.mark.parametrize("optimise", [None, "1"], ids=["python", "python -O"])
def test_a_changed_expected_value_shows_the_whole_cause(builder, make, optimise):
    task = make(WRITE + "echo '==> other'\necho unrelated\n", case(text="43 reads"), case("two"))
    text = builder.toolkit("verify", task, "--level", "2", expect=1, env={"PYTHONOPTIMIZE": optimise}).out
    for part in ("cases.yml:", "has_text(text: '43 reads')", "'42 reads'", "step step-1", "| counting", "1 passed"):
        assert part in text
    assert "unrelated" not in text
    kept = text.partition("outputs and log: ")[2].splitlines()[0]
    assert Path(kept, "final_answer/out.txt").read_text() == "42 reads\n"


def test_a_reference_that_writes_nothing_fails(builder, make):
    [result] = builder.verify(make(""), expect=1)
    assert "final_answer/out.txt, found nothing\nfinal_answer/ is empty" in result["findings"][0]["message"]


@pytest.mark.parametrize(
    ("reference", "limit", "code", "advice"),
    [
        ("sleep 600 & sleep 600", {"time": "1s"}, "timeout", "1 s: raise `time`"),
        ("tail /dev/zero", {"memory": "32M"}, "out-of-memory", "32 MiB: raise `memory`"),
        ("tail /dev/zero || sleep 1", {"memory": "32M"}, "out-of-memory", "32 MiB: raise `memory`"),
    ],
    ids=["time", "memory", "memory, unnoticed"],
)
def test_a_limit_that_was_reached_is_named(builder, make, reference, limit, code, advice):
    [result] = builder.verify(make(reference, case(resources=limit)), expect=1)
    assert advice in {finding["code"]: finding["message"] for finding in result["findings"]}[code]


def test_a_missing_command_that_the_reference_overlooks_is_named(builder, make):
    [result] = builder.verify(make("cat <(absent-tool) >final_answer/out.txt"), expect=1)
    assert codes(result) == ["assertion-failed", "missing-command"]


def test_a_failure_names_the_line_that_ended_the_reference(builder, make):
    [result] = builder.verify(make("x=$(false; true)\nprintf unfinished\n(exit 4) | cat\n" + WRITE), expect=1)
    [finding] = result["findings"]
    assert finding["line"] == 3 and "status 4" in finding["message"] and "| unfinished" in finding["message"]


def test_failed_error_and_not_run_are_told_apart(builder, make):
    absent, faulty = data(secrets.token_bytes(9), name="x.txt"), {"out": {"asserts": [{"has_test": {"text": "4"}}]}}
    cases = (
        case(),
        case("no", text="x"),
        case("typo", outputs=faulty),
        case("empty", outputs={}),
        case("far", job=absent),
    )
    task = make(WRITE, *cases)
    results = builder.verify(task, expect=2)
    assert [result["status"] for result in results] == ["passed", "failed", "error", "error", "not-run"]
    assert "did you mean has_text" in results[2]["findings"][0]["message"]
    assert sorted(os.listdir(builder.root / f"lockfiles/{task}/receipts")) == ["no.json", "one.json"]
    run = builder.toolkit("verify", task, "--case", "far", expect=3)
    assert "no case ran" in run.out and "TOOLKIT_DATA_DIR" in run.out


def test_the_sandbox_has_read_only_inputs_a_user_name_and_only_loopback(builder, make):
    reference = """
        for path in /inputs/data.txt /inputs/new /inputs/job.json; do
            if echo changed >>$path; then exit 9; fi
        done
        echo $(whoami >/dev/null && id -u) $(ls /sys/class/net) . >final_answer/out.txt"""
    task = make(reference, case(text=" lo .", job=data(path="in.txt")))
    source = builder.write(f"tasks/{task}/in.txt", "original")
    [result] = builder.verify(task)
    uid, *interfaces = Path(result["outputs"], "final_answer/out.txt").read_text().split()
    assert uid.isdecimal() and interfaces == ["lo", "."] and source.read_text() == "original"


def test_the_data_folder_is_searched_by_checksum_and_never_by_name(builder, make):
    content = f"42 reads {secrets.token_hex()}".encode()
    task, env = make(COPY, case(job=data(content, name="in.txt"))), {"TOOLKIT_DATA_DIR": builder.root / "data"}
    builder.write("data/in.txt", "42 reads, of another run")
    assert builder.verify(task, expect=3, env=env)[0]["status"] == "not-run"
    builder.write("data/deep/other name", content)
    builder.verify(task, env=env)
    assert receipt(builder, task)["inputs"] == {"/inputs/data.txt": hashlib.sha256(content).hexdigest()}


def test_an_input_comes_from_a_locked_package(builder, channel, make):
    channel.add("examples", files={"share/reads.txt": "42 reads"})
    builder.catalogue(channel.tools())
    good, bad = (data(location=f"package:examples/share/{name}") for name in ("reads.txt", "read.txt"))
    spec = {"omitted_steps": {"step-1": "the package only brings the data"}}
    results = builder.verify(make(COPY, case(job=good), case("two", job=bad), tools=["examples"], spec=spec), expect=2)
    assert results[0]["status"] == "passed" and "did you mean share/reads.txt" in results[1]["findings"][0]["message"]


def test_an_input_comes_from_a_locked_wheel(builder, make, tmp_path):
    Index(tmp_path / "simple").add("examples", body="print('42 reads')")
    task = make(
        COPY.replace("data.txt", "data.py"),
        case(job=data(location="package:examples/examples.py")),
        spec={"packages": {"pypi": ["examples"]}},
    )
    with serving_folder(tmp_path / "simple") as address:
        (result,) = builder.verify(task, env={"TOOLKIT_PYPI_INDEX": address})
    assert Path(result["outputs"], "final_answer/out.txt").read_text() == "def main():\n    print('42 reads')\n"


@pytest.mark.parametrize("command", [("verify", "--online"), ("download",)], ids=" ".join)
def test_a_url_is_fetched_only_on_request_and_once(builder, make, command):
    content, requests = f"42 reads {secrets.token_hex()}".encode(), []
    with serving_folder(builder.write("served/in.txt", content).parent, requests=requests) as address:
        task = make(COPY, case(job=data(content, location=f"{address}/in.txt")))
        assert "--online" in builder.verify(task, expect=3)[0]["findings"][0]["message"]
        assert requests == []
        builder.toolkit(*command, task)
        builder.verify(task)
    assert requests == ["/in.txt"]


def test_each_bad_input_is_an_error_of_its_own_case(builder, make, task_id):
    folder = builder.write(f"tasks/{task_id}/files/in.txt", "42 reads").parent
    builder.write(folder / "bad.gz", b"\x1f\x8b\x08" + bytes(7) + b"\xff" * 20)
    with serving_folder(folder) as address:
        jobs = [
            ("in.txt does not have the checksum", data(b"other", path="files/in.txt")),
            ("sha256", data(secrets.token_bytes(9), location=f"{address}/in.txt")),
            ("absent.txt does not exist", data(path="absent.txt")),
            ("files is not a plain file", data(path="files")),
            ("bad.gz cannot be decompressed", data(path="files/bad.gz", decompress=True)),
        ]
        task = make(WRITE, *(case(f"c{number}", job=job) for number, (_, job) in enumerate(jobs)), case())
        *errors, last = builder.verify(task, "--online", expect=None)
    assert last["status"] == "passed"
    for (cause, _), result in zip(jobs, errors, strict=True):
        assert result["status"] == "error" and cause in result["findings"][0]["message"]


def test_collections_and_odd_labels_go_in_and_out(builder, make):
    elements = [{"class": "File", "identifier": name, "contents": f"<{name}>"} for name in ("a", "é b")]
    job = {"Reads (raw) / $x": {"class": "Collection", "collection_type": "list", "elements": elements}}
    tests = {name: {"asserts": {"has_text": {"text": f"<{name}>"}}} for name in ("a", "é b")}
    outputs = {"../All: copies": {"element_count": 2, "element_tests": tests}}
    [result] = builder.verify(make("cp -r /inputs/Reads_raw_x final_answer/All_copies", case(job=job, outputs=outputs)))
    assert result["checks"] == 3


def test_awkward_files_beside_the_outputs_do_no_harm(builder, make):
    reference = """mkfifo final_answer/pipe; ln -s /etc/passwd final_answer/link; touch final_answer/$'\\xff'
        mkdir -p reference.log/x a/b; mv final_answer/out.txt a/b; ln -s /task/a/b/out.txt final_answer
        chmod 000 a/b/out.txt a/b a final_answer"""
    task = make(WRITE + reference)
    [result] = builder.verify(task)
    assert list(receipt(builder, task)["outputs"]) == ["\\xff"]
    assert "counting" in Path(result["outputs"], "toolkit-reference.log").read_text()


@pytest.mark.parametrize(
    ("reference", "found"),
    [("ln -s /etc/passwd final_answer/out.txt", "outside /task"), ("mkfifo final_answer/out.txt", "a pipe")],
)
def test_an_output_that_is_no_file_is_not_read(builder, make, reference, found):
    [result] = builder.verify(make(reference, case(text="root")), expect=1)
    assert codes(result) == ["missing-output"] and found in result["findings"][0]["message"]


def test_a_reference_from_windows_with_a_main_guard_runs(builder, make):
    text = f'#!/bin/bash\n# é\nif [[ ${{BASH_SOURCE[0]}} == "$0" ]]; then\n{WRITE}fi\n'
    assert builder.verify(make(codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode()))[0]["status"] == "passed"


def test_with_no_task_those_with_no_image_are_left_out(builder, make):
    task = make()
    builder.task("unbuilt", reference=WRITE, cases=[case()])
    assert "left out 2 tasks" in builder.toolkit("verify", "--level", "2", expect=3).err
    builder.build(task)
    run = builder.toolkit("verify", "--level", "2", "--json")
    assert [result["task"] for result in run.json] == [task] and "left out 1 task " in run.err


def test_errors_are_logged_under_the_step_that_wrote_them(builder, make):
    reference = 'for n in $(seq 200); do echo "==> s$n"; echo "error $n" >&2; done\nfalse'
    [result] = builder.verify(make(reference), expect=1)
    [finding] = result["findings"]
    assert finding["line"] == 2 and finding["message"].endswith("the log of the step s200 ends:\n| error 200")


def test_no_slip_in_a_test_file_lets_a_false_check_pass(builder, make):
    tests = {
        "{asserts: {has_text: {text: absent}, has_text: {text: reads}}}": "assertion-failed",
        "{asserts: {has_text: {text: absent, text: reads}}}": "assertion-failed",
        "{file: wrong.txt, file: right.txt}": "assertion-failed",
        "{file: right.txt, has_text: {text: absent}}": "unchecked-assertion",
        "{file: right.txt, element_test: {a: {file: wrong.txt}}}": "unchecked-assertion",
        "{file: right.txt, assert: {has_text: {text: absent}}}": "unchecked-assertion",
        "{file: right.txt, asserts: {has_size: {vaule: 1}}}": "unchecked-assertion",
        "{file: absent.txt}": "bad-input-file",
        "{asserts: []}": "too-few-assertions",
    }
    task = make()
    builder.write(f"tasks/{task}/cases.yml", "".join(f"- {{job: {{}}, outputs: {{out: {test}}}}}\n" for test in tests))
    builder.write(f"tasks/{task}/right.txt", "42 reads\n")
    builder.write(f"tasks/{task}/wrong.txt", "43 reads\n")
    found = [(result["status"], result["findings"][0]) for result in builder.verify(task, expect=2)]
    assert [(state, finding["code"], finding["line"]) for state, finding in found] == [
        ("failed" if code == "assertion-failed" else "error", code, line) for line, code in enumerate(tests.values(), 1)
    ]
    assert status(builder) == "locked"


def test_a_task_with_no_cases_is_never_verified(project):
    [result] = project.verify(project.task("empty", reference=WRITE), expect=2)
    assert (result["status"], codes(result), status(project)) == ("error", ["no-cases"], "resolved")


def test_a_weak_check_warns_fails_under_strict_and_is_in_the_receipt(builder, make):
    task = make(WRITE, case(text="reads"))
    [result] = builder.verify(task)
    assert (result["status"], codes(result)) == ("passed", ["weak-check"])
    kept = receipt(builder, task)["controls"]
    assert kept == result["controls"] and [each["control"] for each in kept if each["accepted"]] == ["numbers changed"]
    [result] = builder.verify(task, "--strict", "--junit", "strict.xml", expect=1)
    assert result["status"] == "failed" and 'type="weak-check"' in builder.read("strict.xml")
    assert receipt(builder, task)["controls"] == kept


def test_repeated_runs_name_the_outputs_that_vary_also_behind_links(builder, make):
    reference = "mkdir d; date +%N | tee final_answer/time d/t >t; ln -s ../t /task/d final_answer\n"
    task = make(WRITE + reference)
    [result] = builder.verify(task, "--repeat", "2")
    assert (result["status"], codes(result)) == ("passed", ["varying-output"] * 3)
    assert receipt(builder, task).items() >= {"runs": 2, "varying": ["d/t", "t", "time"]}.items()
    builder.verify(task, "--repeat", "2", "--strict", expect=1)


def test_a_workflow_cannot_pass_on_checks_of_outputs_that_it_does_not_make(builder, task_id):
    task = workflow_task(builder, task_id, "cat1", spec={"beyond_workflow": ["out"]})
    [result] = builder.verify(task, "--engine=replay", expect=2)
    assert codes(result) == ["too-few-assertions"]
    assert "only outputs in `beyond_workflow`" in result["findings"][0]["message"]
