"""`audit`, on small tasks in the base image."""

import json
import shutil

import jsonschema
import pytest
import yaml

from tests.support.agents import containers_of
from tests.support.audits import BY_AWK, REFERENCE, UNPACK, found, sound_task, totals
from tests.support.galaxy import workflow_task
from tests.support.machine import wait_until
from tests.support.project import REPOSITORY

USUAL = ["nothing", "copied-inputs", "wrong-content", "wrong-after-reading", "made-up-data", "made-up-then-wrong"]


def audit(project, task, *options, expect):
    (result,) = project.toolkit("audit", task, "--json", *options, expect=expect).json
    return result


def test_a_sound_task_passes_and_keeps_its_record(builder, task_id):
    task = sound_task(builder, task_id, alternatives=(["zstd"], ["gawk", "bwa-mem2"]))
    builder.write(f"tasks/{task}/solutions/awk.sh", BY_AWK.replace("\n", "\r\n"))
    builder.write(f"tasks/{task}/shortcuts/guess.sh", "cp /agent/guess.txt final_answer/down.txt\n")
    builder.write(f"tasks/{task}/shortcuts/guess.txt", "gene0\ngene1\n")
    result = audit(builder, task, "--out=kept", expect=0)
    jsonschema.validate([result], json.loads((REPOSITORY / "docs/schemas/commands/audit.schema.json").read_text()))
    honest = dict.fromkeys(["reference", "solutions/awk.sh", "reference-with-zstd"], 1)
    lucky = {"shortcuts/guess.sh": round(1 / 22, 4)}  # half of its F1
    assert totals(result) == honest | dict.fromkeys(USUAL, 0) | lucky
    assert [each["message"] for each in result["findings"]] == [
        "the rubric accepts bwa-mem2 for pick, which the image lacks"
    ]
    # The tools really ran on the made-up data, and the wrong file really has the form of the right one.
    assert len(builder.read(f"kept/{task}/made-up-data/work/genes.tsv").splitlines()) == 80
    assert len(builder.read(f"kept/{task}/wrong-content/final_answer/down.txt").splitlines()) == 20
    (listed,) = builder.toolkit("list", "--json").json
    assert (listed["audit"], listed["floor"], result["proposal"]) == ("passed", result["floor"], "")
    assert str(builder.root) not in builder.read(f"lockfiles/{task}/audits/one.json")


def test_an_unsound_task_fails_for_each_of_its_reasons(builder, task_id):
    task = sound_task(builder, task_id, alternatives=([], ["sed"]), scoring={})
    builder.write(f"tasks/{task}/prompt_open.md", "Which genes are down?\n")
    builder.write(f"tasks/{task}/solutions/headed.sh", REFERENCE + "sed -i 1igene final_answer/down.txt\n")
    builder.write(f"tasks/{task}/shortcuts/typo.sh", "sequence 20 >final_answer/down.txt\n")
    printed = builder.toolkit("audit", task, expect=1).out
    for part in (
        "solutions/headed.sh totals 0.5000, and a solution needs 0.85",
        "acc: down: expected has_n_lines(n: 20)",
        "wrong-content, which writes well-formed files with wrong content, totals 0.5000",
        "shortcuts/typo.sh did not run to its end",
        "sequence: command not found",
        f"the rubric accepts sed for pick, and no passing solution uses it there\n    next: write tasks/{task}/solu",
        "down.txt is scored, and the open prompt does not name it",
        "down.txt is weakly checked: wrong-content earns 1.00 on it",
        "\nscoring:\n  outputs:\n    down.txt: {metric: set}\n",
        f"{task}: audit failed",
    ):
        assert part in printed
    assert "failed, floor" in builder.toolkit("list").out


def test_a_script_shows_every_library_that_it_loads_for_its_step(builder, task_id):
    builder.catalogue({name: {"in_base": True} for name in ("first", "second", "elsewhere")})
    task = sound_task(builder, task_id, alternatives=([], ["first", "second", "elsewhere"]))
    pick = "print(*(line.split()[0] for line in open('genes.tsv') if 'down' in line), sep='\\n')"
    script = f"""touch {{first,second,elsewhere}}.py
    echo "import first, second; {pick}" >pick.py; python3 pick.py >final_answer/down.txt
    echo import elsewhere >pick.py; python3 pick.py
    """
    builder.write(f"tasks/{task}/solutions/python.sh", UNPACK + script)
    assert found(audit(builder, task, expect=1)) == [
        ("unproven-alternative", "the rubric accepts elsewhere for pick, and no passing solution uses it there")
    ]


def test_a_reference_that_fails_ends_the_audit(builder, task_id):
    task = sound_task(builder, task_id)
    builder.write(f"tasks/{task}/reference.sh", "echo no such index >&2; false | cat\n" + REFERENCE)
    result = audit(builder, task, expect=1)
    assert (totals(result), result["floor"]) == ({"reference": None}, None)
    assert result["findings"][0]["details"] == ["it ended with status 1", "| no such index"]


@pytest.mark.lengthy
def test_what_cannot_be_audited_is_bad_input(project):
    task = sound_task(project, "one")
    project.write("kept/one/file", "")
    assert "already exists" in project.toolkit("audit", task, "--out=kept", expect=2).err
    (project.root / "tasks/one/prompt_open.md").unlink()
    assert "has no open prompt" in project.toolkit("audit", task, expect=2).err
    (project.root / "tasks/one/reference.sh").unlink()
    assert "has no reference" in project.toolkit("audit", task, "--json", expect=2).json[0]["error"]
    assert "left out 1 task with no reference" in project.toolkit("audit", "--all").err


@pytest.mark.slow
def test_the_proposed_rules_mend_a_task_and_a_second_audit_changes_no_file(builder, task_id):
    task = sound_task(builder, task_id, scoring={})
    result = audit(builder, task, expect=1)
    assert {code for code, _ in found(result)} == {"shortcut-too-high"}
    builder.write(f"tasks/{task}/task.yml", yaml.safe_load(result["proposal"]))
    assert builder.toolkit("list", "--json").json[0]["audit"] == "stale"
    audit(builder, task, expect=0)
    before = builder.files()
    audit(builder, task, expect=0)
    assert builder.files() == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "code", "words"),
    [
        ({"reference.sh": "zstd -dc /inputs/genes.tsv.gz >final_answer/down.txt"}, "reference-too-low", "reference"),
        ({"solutions/up.sh": REFERENCE.replace("-w", "-vw")}, "solution-too-low", "solutions/up.sh"),
        ({"shortcuts/known.sh": "seq -f gene%g 0 10 199 >final_answer/down.txt"}, "shortcut-too-high", "known.sh"),
        ({"task.yml": "scoring: {outputs: {down.txt: {metric: set, ordered: true}}}"}, "unstated", "order"),
        (
            {"reference.sh": UNPACK + "grep . genes.tsv >final_answer/down.txt"},
            "shortcut-too-high",
            "copied",
        ),
    ],
)
def test_one_fault_fails_a_sound_task(builder, task_id, files, code, words):
    task = sound_task(builder, task_id)
    for name, text in files.items():
        builder.write(f"tasks/{task}/{name}", text)
    assert [message for each, message in found(audit(builder, task, expect=1)) if each == code and words in message]


@pytest.mark.slow
def test_each_variant_runs_once_and_proves_its_tool(builder, task_id):
    scoring = {"outputs": {"down.txt": {"metric": "set"}}, "variants": ["grep", "awk"]}
    task = sound_task(builder, task_id, alternatives=([], ["gawk"]), scoring=scoring)
    script = f"if [ ${{TOOLKIT_VARIANT:-grep}} = grep ]; then\n{REFERENCE}else\n{BY_AWK}fi\n"
    builder.write(f"tasks/{task}/reference.sh", script)
    assert list(totals(audit(builder, task, expect=0))) == ["reference", "reference-awk", *USUAL]


@pytest.mark.slow
def test_a_recording_stands_for_the_reference(builder, store, task_id):
    workflow_task(builder, task_id, "cat1")
    shutil.copytree(REPOSITORY / "tests/formats/1-galaxy", builder.root, dirs_exist_ok=True)
    shutil.copytree(builder.root / "store", store, dirs_exist_ok=True)
    for task in (task_id, "older"):
        builder.write(f"tasks/{task}/prompt_open.md", "Write out.txt.\n")
    assert f"toolkit verify {task_id} --record" in builder.toolkit("audit", task_id, expect=2).err
    assert audit(builder, "older", expect=None)["trials"][0]["acc"] == 1


@pytest.mark.slow
def test_a_lost_sandbox_is_no_verdict(builder, engine, task_id):
    task = sound_task(builder, task_id)
    builder.write(f"tasks/{task}/reference.sh", "touch ready; sleep 60\n")
    process, folder = builder.start("audit", task, "--out=kept"), builder.root / f"kept/{task}/reference"
    wait_until(lambda: (folder / "work/ready").exists() or process.poll() is not None, "the reference")
    for container in containers_of(engine, folder):
        engine.api.kill(container)
    _, err = process.communicate(timeout=60)
    assert (process.returncode, "the sandbox failed while reference ran" in err) == (3, True)
    assert not (builder.root / f"lockfiles/{task}/audits").exists()
