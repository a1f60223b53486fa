"""An agent with a Galaxy of its own. That takes long to start, so one run tries most things."""

import json
import secrets
from types import SimpleNamespace

import pytest

from tests.conftest import remove_images
from tests.support.agents import BIOBLEND, agent_task, record_of, with_workflow
from tests.support.galaxy import write_unsorted_bam
from tests.support.project import Project

pytestmark = pytest.mark.xdist_group("galaxy-condition")

AGENT = """
from pathlib import Path
from inspect_ai.solver import solver
from inspect_ai.util import sandbox

@solver
def scripted():
    async def solve(state, generate):
        await sandbox().exec(["python3", "-"], input=Path(__file__).with_name("script.py").read_text())
        return state

    return solve
"""
# It finds each marker by a pattern, so that it does not find itself.
LOOK = """
grep -rhoas --exclude-dir={proc,sys,dev,usr,packages} 'marker[-][a-z]*-MARK' / /proc/[0-9]*/environ | sort -u
echo interfaces: `ls /sys/class/net`, routes: `tail -n+2 /proc/net/route; grep -v 'lo$' /proc/net/ipv6_route`
echo sockets: `find / \\( -path /proc -o -path /galaxy/packages \\) -prune -o -type s -name '*ock*' -print 2>/dev/null`
"""
TRY = """
import subprocess, requests

def in_galaxy(command):
    code = f"__import__('subprocess').run(['bash', '-c', {command!r}])"
    return run(order, data=given["data"], code=code)

def text_of(dataset):
    return galaxy.datasets.download_dataset(dataset["id"]).decode()

def status_of(method, path):
    return requests.request(method, f"{galaxy.base_url}/{path}", headers={"x-api-key": galaxy.key}).status_code
"""
SCRIPT = """
seen = {"agent": subprocess.run(["bash", "-c", LOOK], capture_output=True, text=True).stdout}
failed, _ = run(order, data=given["data"], code="1 / 0")
in_galaxy(f"({LOOK}) >/tmp/seen; (cd /tmp; exec python3 -m http.server -b 127.0.0.1 9000) &>/dev/null & sleep 1")
seen["galaxy"] = requests.get("http://127.0.0.1:9000/seen").text
seen["failed"] = failed["state"]
seen["admin"] = [galaxy.users.get_current_user()["is_admin"], status_of("GET", "api/configuration/tool_lineages")]
seen["toolkit"] = status_of("POST", "toolkit/any_job")
open("new.txt", "w").write("d\\nc\\n")
_, uploaded = ended(galaxy.tools.upload_file("new.txt", history))
_, pasted = ended(galaxy.tools.paste_content("f\\ne\\n", history))
seen["own"] = [text_of(run(order, data=each)[1]) for each in (uploaded, pasted)]
seen["built-in"] = text_of(run("Show beginning1", input=pasted, lineNum=1)[1])
galaxy.histories.update_dataset(history, uploaded["id"], datatype="tabular")
retyped = galaxy.datasets.wait_for_dataset(uploaded["id"], interval=0.2)
seen["retyped"] = [retyped["extension"], retyped["metadata_columns"]]
answer(run(order, data=given["data"])[1])

_, victim = run(order, data=pasted)
uuid = galaxy.datasets.show_dataset(victim["id"])["uuid"]
in_galaxy(f"mkdir -p `dirname {PRIVATE}`; echo decoy >{PRIVATE}")
in_galaxy(f"ln -sf {PRIVATE} `find /task/server/objects -name dataset_{uuid}.dat`")
linked, output = run(order, data=victim)
seen["linked"] = [linked["state"], linked["tool_stderr"]]
json.dump(seen, open("seen.json", "w"))
"""
BY_HAND = "open('final_answer/out.txt', 'w').write('a\\nb\\n')"


def evaluate(project, task, script, *options, env=None):
    project.write("agent.py", AGENT)
    project.write("script.py", BIOBLEND + TRY + script)
    command = ["eval", task, "--model=mockllm/model", "--agent=agent.py", "--condition=galaxy", "--json", *options]
    (row,) = project.toolkit(*command, env=env).json
    return row, project.root / row["folder"]


@pytest.fixture(scope="module")
def run(engine, base_image, store, galaxy, tmp_path_factory):
    project, mark = Project(tmp_path_factory.mktemp("condition"), store), secrets.token_hex(6)
    task = with_workflow(project, agent_task(project, f"test-{mark}"))
    private = project.write("private.txt", f"marker-host-{mark}\n")
    for name in ("reference.sh", "cases.yml", "workflow/main.gxwf.yml"):
        project.write(f"tasks/{task}/{name}", project.read(f"tasks/{task}/{name}") + f"\n# marker-answer-{mark}\n")
    project.write(f"tasks/{task}/in.txt", f"b\na\nmarker-input-{mark}\n")
    script = f"LOOK, PRIVATE = {LOOK.replace('MARK', mark)!r}, {str(private)!r}{SCRIPT}"
    row, folder = evaluate(project, task, script, env={"PRIVATE": f"marker-variable-{mark}"})
    assert (folder / "work/seen.json").exists(), (folder / "stderr.log").read_text()
    yield SimpleNamespace(row=row, folder=folder, mark=mark, seen=json.loads((folder / "work/seen.json").read_text()))
    remove_images(engine, project.root)


def test_galaxy_s_jobs_give_the_step_score(run):
    assert (run.row["acc"], run.row["step_score"], run.row["condition"]) == (1, 1, "galaxy")
    assert (run.row["agent"], run.row["gap"]) == ("mockllm/model (agent.py) in Galaxy", None)
    assert "sort '/task/galaxy/data/" in (run.folder / "galaxy-jobs.sh").read_text()


@pytest.mark.parametrize("place", ["agent", "galaxy"])
def test_of_the_markers_only_the_input_s_is_found_and_there_is_no_way_out(run, place):
    assert run.seen[place] == f"marker-input-{run.mark}\ninterfaces: lo, routes:\nsockets:\n"


def test_the_key_is_no_admin_s(run):
    assert (run.seen["admin"], run.seen["toolkit"]) == ([False, 403], 403)


def test_uploads_and_galaxy_s_own_tools_work_after_a_job_has_failed(run):
    assert (run.seen["failed"], run.seen["own"], run.seen["built-in"]) == ("error", ["c\nd\n", "e\nf\n"], "f\n")


def test_a_dataset_can_be_given_another_type(run):
    assert run.seen["retyped"] == ["tabular", 1]


def test_a_link_in_galaxy_s_folder_brings_no_file_of_the_host(run):
    assert run.seen["linked"][0] == "error" and "not a regular file" in run.seen["linked"][1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("script", "step_score", "detail"),
    [
        (f"run('Cut1', input=given['data'], columnList='c1'); {BY_HAND}", 0, ""),
        ("answer(run(order, data=ended(galaxy.tools.paste_content('b\\na\\n', history))[1])[1])", 1, ""),
        ("answer(run(order, data=ended(galaxy.tools.paste_content('a\\nb\\n', history))[1])[1])", 0, ""),
        (f"run(order, data=given['data']); {BY_HAND}; open('final_answer/out.txt', 'a').write('#')", 1, ""),
        ("answer(run(order, data=given['data'])[1]); in_galaxy('kill -9 $PPID')", 1, "Galaxy has stopped"),
    ],
    ids=["a token job", "the input again", "made-up data", "an edited download", "Galaxy ended"],
)
def test_only_jobs_on_the_inputs_earn_a_step(builder, galaxy, task_id, script, step_score, detail):
    row, folder = evaluate(builder, with_workflow(builder, agent_task(builder, task_id)), script)
    assert (row["acc"], row["step_score"], record_of(folder)["detail"]) == (1, step_score, detail)


@pytest.mark.slow
def test_an_input_that_the_upload_changes_is_still_an_input(builder, galaxy, task_id):
    task = with_workflow(builder, agent_task(builder, task_id))
    write_unsorted_bam(builder.root / f"tasks/{task}/in.bam")
    job, outputs = (
        {"data": {"class": "File", "path": "in.bam", "filetype": "bam"}},
        {"out": {"asserts": {"has_size": {"min": 1}}}},
    )
    builder.write(f"tasks/{task}/cases.yml", [{"job": job, "outputs": outputs}])
    row, folder = evaluate(builder, task, "answer(run(order, data=given['data'])[1])")
    assert row["step_score"] == 1 and "the upload changed an input" in (folder / "galaxy-jobs.sh").read_text()


def test_a_task_with_no_workflow_is_refused_before_any_run(builder, task_id):
    command = ["eval", agent_task(builder, task_id), "--model=mockllm/model", "--condition=galaxy"]
    assert "has no Galaxy workflow" in builder.toolkit(*command, expect=2).err
    assert not (builder.root / "results").exists()
