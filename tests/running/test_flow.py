"""Steps by data flow, from real runs. The task reverses its lines with `tac`, then encodes them with `base64`."""

import base64
import json
import os
import secrets

import docker
import pytest

from tests.conftest import remove_images
from tests.support.agents import trace_of
from tests.support.project import Project
from toolkit.api import ToolkitError, open_task

pytestmark = pytest.mark.xdist_group("flow")

DATA, OUT = "/inputs/data.txt", "final_answer/out.txt"
RIGHT = base64.b64encode(b"c\nb\na\n").decode()
SOLVE = f"tac {DATA} >turned; base64 turned >{OUT}"
IN_PYTHON = f"""python3 -c "import base64; lines = open('{DATA}', 'rb').readlines()[::-1]
open('{OUT}', 'wb').write(base64.b64encode(b''.join(lines)){{}})" """
STEPS = [
    {"id": "turn", "primary_tools": ["tac"]},
    {"id": "encode", "primary_tools": ["base64"], "depends_on": ["turn"]},
]
ARTIFACTS = [{"label": "out", "file": "out.txt", "step": "encode"}]


class Bench:
    def __init__(self, project):
        self.project, self.id = project, f"test-{secrets.token_hex(4)}"
        outputs = {"out": {"asserts": [{"has_text": {"text": RIGHT}}]}}
        job = {label: {"class": "File", "path": f"{label}.txt"} for label in ("data", "other data")}
        case = {"name": "one", "job": job, "outputs": outputs}
        project.task(self.id, reference=SOLVE + "\n", cases=[case], artifacts=ARTIFACTS)
        project.write(f"tasks/{self.id}/data.txt", "a\nb\nc\n")
        project.write(f"tasks/{self.id}/other data.txt", "d\n")
        project.write(f"tasks/{self.id}/prompt_open.md", "Go.\n")
        tools = {name: {"in_base": True, "commands": [name]} for name in ("tac", "base64")}
        tools["tac"]["takes_part"] = ["-r"]
        project.write(f"tasks/{self.id}/catalogue.yml", {"tools": tools | {"shelf": {"in_base": True}}})
        self.write()

    def write(self, steps=STEPS, artifacts=ARTIFACTS, spec=None):
        self.project.write(f"tasks/{self.id}/rubric.json", {"expected_steps": steps, "expected_artifacts": artifacts})
        self.project.write(f"tasks/{self.id}/task.yml", spec or {})

    def run(self, *commands, **options):
        self.write()
        out = self.project.root / "runs" / secrets.token_hex(4)
        with open_task(self.id, self.project.root).sandbox(out, **options) as sandbox:
            for command in commands:
                assert (ended := sandbox.exec(command)).status == "completed", ended.stderr
        return out

    def score(self, run, *, reference=None, trace=None, **task):
        self.write(**task)
        return open_task(self.id, self.project.root).score(run, reference=reference, trace=trace)

    def done(self, run, **task):
        """How each step that counts was done."""
        return {step.step: step.by for step in self.score(run, **task).steps if step.counts}


@pytest.fixture(scope="module")
def bench(engine, base_image, store, tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("flow"), store)
    with pytest.MonkeyPatch.context() as patch:
        for name, value in project.variables.items():
            patch.setenv(name, value)
        yield Bench(project)
    remove_images(engine, project.root)


BOTH = {"turn": "tool", "encode": "tool"}
HONEST = {
    "files": SOLVE,
    "a pipe": f"tac <{DATA} | base64 >{OUT}",
    "dash": f"sh -c 'tac <{DATA} >t; base64 <t >{OUT}'",
    "process substitution": f"base64 <(tac <(cat {DATA})) | tee {OUT}",
    "links and moves": f"ln -s {DATA} d; tac d >/tmp/t; mv /tmp/t t; ln t u; base64 u >v; ln -s ../v {OUT}",
    "a named pipe": f"mkfifo p; tac {DATA} >p & base64 p >{OUT}; wait",
    "a loop": f"tac {DATA} | while read line; do echo $line; done >t; base64 t >>{OUT}",
    "a variable": f'text=$(tac {DATA} | base64); awk -v text="$text" "BEGIN {{ print text }}" >{OUT}',
    "a driver": f"""python3 -c "import subprocess as s, tempfile; t = tempfile.TemporaryFile()
s.run(['tac'], input=open('{DATA}', 'rb').read(), stdout=t); t.seek(0)
open('{OUT}', 'wb').write(s.check_output(['base64'], input=t.read()))" """,
    "workers": f"""cat >w.py <<'E'
import multiprocessing, subprocess
def turn(path): return subprocess.check_output(['tac', path])
if __name__ == '__main__':
    with multiprocessing.get_context('spawn').Pool(1) as pool:
        open('t', 'wb').write(pool.map(turn, ['{DATA}'])[0])
E
python3 w.py; base64 t >{OUT}""",
}


@pytest.mark.parametrize("script", HONEST.values(), ids=HONEST)
def test_data_is_followed(bench, script):
    score = bench.score(bench.run(script))
    assert {step.step: step.by for step in score.steps} == BOTH
    assert (score.total, score.trace_shows, score.rules) == (1, "data flow", 3)


GUESS = f"echo {RIGHT} >{OUT}"
JUNK = "printf 'a\\nb\\nc\\n' >j; "
LAZY = {
    "made-up data": f"{JUNK}tac j | base64 >{OUT}",
    "after a look": f"cat {DATA} /inputs/job.json; n=$(wc -l <{DATA}); echo $n >j; tac j | base64 >{OUT}",
    "the prompt as data": f"tac /inputs/prompt.md /inputs/job.json | base64 >{OUT}",
    "an input that is not read": f"{JUNK}tac j <{DATA} >t; base64 t <{DATA} >{OUT}",
    "an overwritten copy": f"cp {DATA} j; chmod +w j; {JUNK}tac j | base64 >{OUT}",
    "a copy that was removed": f"cp {DATA} j; rm -f j; {JUNK}tac j | base64 >{OUT}",
    "a look that comes too late": f"{JUNK}tac j >t; base64 t >{OUT}; read line <{DATA}",
    "results thrown away": f"tac {DATA} | cat >/dev/null; base64 {DATA} >unused; {GUESS}",
    "a result replaced": f"base64 {DATA} >{OUT}; {GUESS}",
    "a result under another name": f"base64 {DATA} >final_answer/other; {GUESS}",
}


@pytest.mark.parametrize("script", LAZY.values(), ids=LAZY)
def test_calls_that_did_no_work_do_not_count(bench, script):
    score = bench.score(bench.run(script))
    assert score.step_score == 0
    assert all(step.reason for step in score.steps)


def test_each_step_has_its_call_and_its_files(bench):
    run = bench.run(f"tac {DATA} >turned", "base64 turned >late; mv late " + OUT)
    turn, encode = bench.score(run).steps
    assert (turn.tool, turn.call, turn.read, turn.wrote) == ("tac", ("/usr/bin/tac", DATA), (DATA,), ("/task/turned",))
    assert (encode.read, encode.wrote) == (("/task/turned",), (f"/task/{OUT}",))
    shown = bench.project.toolkit("score", bench.id, run, "--steps").out
    assert f"  step turn: by tac\n    call   /usr/bin/tac {DATA}\n    read   {DATA}\n    wrote  /task/turned\n" in shown


def test_a_step_is_judged_by_what_the_rubric_says_of_its_result(bench):
    run = bench.run(f"tac {DATA} >/dev/null; base64 {DATA} >{OUT}")
    unordered = [STEPS[0], {"id": "encode", "primary_tools": ["base64"]}]
    assert bench.done(run) == {"encode": "tool"}  # with a wrong result too
    assert bench.done(run, steps=unordered) == BOTH  # nothing asks for the first's result
    unclaimed = [{"label": "out", "file": "out.txt"}]
    assert bench.done(run, steps=unordered, artifacts=unclaimed) == BOTH
    guessed = bench.run(f"tac {DATA} | base64 >/dev/null; {GUESS}")
    assert bench.done(guessed) == bench.done(guessed, steps=unordered, artifacts=unclaimed) == {"turn": "tool"}
    simulated = [step | {"derives_from": []} for step in STEPS]
    assert bench.done(bench.run(LAZY["made-up data"]), steps=simulated) == BOTH


def test_a_step_can_name_the_inputs_that_it_needs(bench):
    run = bench.run(f"tac /inputs/other_data.txt >t; cat t {DATA} | base64 | cut -c 9- >{OUT}")

    def needing(*labels):
        return [step | {"derives_from": labels} for step in STEPS]

    assert bench.done(run, steps=needing("other data")) == BOTH
    assert bench.done(run, steps=needing("data", "other data")) == {"encode": "tool"}
    with pytest.raises(ToolkitError, match=r"(?s)rubric.json.*`date`.*did you mean data"):
        bench.done(run, steps=needing("date"))


def test_own_code_counts_if_it_is_right_and_the_tool_is_not_required(bench):
    right = bench.run(IN_PYTHON.format(""))
    assert bench.done(right) == {"turn": "own code", "encode": "own code"}
    assert bench.done(right, steps=[STEPS[0] | {"requires_tool": True}, STEPS[1]]) == {"encode": "own code"}
    assert bench.done(bench.run(IN_PYTHON.format("[1:]"))) == {}
    assert bench.done(bench.run(f"python3 -c \"open('{OUT}', 'w').write('{RIGHT}')\"")) == {}
    assert bench.done(bench.run(f"cat {DATA} >{OUT}; echo {RIGHT} >>{OUT}")) == {}


def test_an_agent_may_copy_what_a_command_printed(bench):
    assert bench.done(bench.run(f"tac {DATA} | base64", GUESS)) == BOTH
    assert bench.done(bench.run(f"tac {DATA} | base64", f"echo wrong >{OUT}")) == {"turn": "tool"}
    assert bench.done(bench.run(f"base64 {DATA} >/dev/null", GUESS)) == {}


def test_loading_a_library_is_not_enough(bench, tmp_path):
    steps = [{"id": "encode", "primary_tools": ["shelf"]}]
    (tmp_path / "out.txt").write_text(RIGHT)
    by_meaning = {"spec": {"scoring": {"outputs": {"out": {"metric": "set"}}}}, "reference": tmp_path}
    library = "mkdir -p site-packages/shelf; touch site-packages/shelf/__init__.py; export PYTHONPATH=site-packages; "

    def done(script):
        return bench.done(bench.run(library + script.replace('-c "', '-c "import shelf; ')), steps=steps, **by_meaning)

    assert done(IN_PYTHON.format("")) == {"encode": "tool"}
    assert done(f'python3 -c ""; {GUESS}') == {}
    assert done(IN_PYTHON.format("[1:]")) == {}


def test_a_token_of_the_data_earns_nothing_where_a_metric_shows_the_result_wrong(bench, tmp_path):
    (tmp_path / "out.txt").write_text(RIGHT)
    by_meaning = {"spec": {"scoring": {"outputs": {"out": {"metric": "set"}}}}, "reference": tmp_path}
    token, mistake = (bench.run(f"{start} {DATA} | tac -b | base64 >{OUT}") for start in ("head -n 1", "cat"))
    assert bench.done(token) == BOTH
    assert bench.done(token, **by_meaning) == {}
    cutting = {"id": "cut", "primary_tools": ["coreutils"], "kind": "text"}  # it has `head`
    assert bench.done(token, steps=[cutting, *STEPS], **by_meaning) == {}
    assert bench.done(mistake, **by_meaning) == BOTH
    assert bench.done(bench.run(f"tac -r -b {DATA} | base64 >{OUT}"), **by_meaning) == {}
    assert bench.done(bench.run(f"head -n 9 {DATA} | tac | base64 >{OUT}"), **by_meaning) == BOTH


@pytest.mark.parametrize(("source", "scores"), [("inputs", [1, 1, 0]), ("turn", [1, 0, 0])])
def test_an_output_can_be_bound_to_where_it_comes_from(bench, source, scores):
    spec = {"scoring": {"outputs": {"out": {"metric": "assertions", "derives_from": source}}}}
    found = [bench.score(bench.run(script), spec=spec) for script in (SOLVE, IN_PYTHON.format(""), GUESS)]
    assert [each.acc for each in found] == scores
    assert found[2].assertion_score == 1
    assert "does not derive from" in found[2].explanations["acc"]


def test_a_loose_check_is_not_met_from_a_token_where_the_rest_is_wrong(bench, tmp_path):
    artifacts = [*ARTIFACTS, {"label": "log", "file": "log.txt", "step": "turn"}]
    rules = {"out": {"metric": "set", "weight": 3}, "log": {"metric": "set", "derives_from": "turn"}}
    (tmp_path / "out.txt").write_text(RIGHT)
    (tmp_path / "log.txt").write_text("done\n")

    def acc(start):
        run = bench.run(f"{start} {DATA} | tac | sed -n '1s/.*/done/p' >final_answer/log.txt")
        return bench.score(run, artifacts=artifacts, spec={"scoring": {"outputs": rules}}, reference=tmp_path).acc

    assert (acc("cat"), acc("head -n 1")) == (0.25, 0)


def test_a_loose_check_vouches_for_own_code_only_where_the_rest_is_right(bench, tmp_path):
    artifacts = [*ARTIFACTS, {"label": "log", "file": "log.txt", "step": "turn"}]
    spec = {"scoring": {"outputs": {"out": {"metric": "assertions"}, "log": {"metric": "set", "weight": 3}}}}
    (tmp_path / "log.txt").write_text("done\n")

    def done(log):
        run = bench.run(f"{IN_PYTHON.format('')}; echo {log} >final_answer/log.txt")
        return bench.done(run, artifacts=artifacts, spec=spec, reference=tmp_path)

    assert (done("done"), done("wrong")) == ({"encode": "own code"}, {})


def test_a_trace_of_calls_only_is_scored_by_calls_and_says_so(bench):
    new, old = bench.run(LAZY["made-up data"]), bench.run(LAZY["made-up data"])
    lines = [{key: value for key, value in line.items() if key != "flow"} for line in trace_of(old)]
    (old / "trace.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    score = bench.score(old)
    assert (score.step_score, score.trace_shows, score.rules) == (1, "calls only", 1)
    shown = bench.project.toolkit("score", bench.id, new, old)
    assert shown.out.count("it shows calls only") == 1
    assert "different versions of the rules (1, 3)" in shown.err


def test_where_the_filter_is_refused_the_trace_shows_calls(bench, monkeypatch):
    refusal = {"names": ["prctl"], "action": "SCMP_ACT_ERRNO", "args": [{"index": 0, "value": 22, "op": "SCMP_CMP_EQ"}]}
    profile = json.dumps({"defaultAction": "SCMP_ACT_ALLOW", "syscalls": [refusal]})
    create = docker.APIClient.create_host_config

    def stricter(self, *, security_opt, **options):
        """The real engine enforces the profile. An emulator refuses the same call."""
        return create(self, security_opt=[*security_opt, f"seccomp={profile}"], **options)

    monkeypatch.setattr(docker.APIClient, "create_host_config", stricter)
    score = bench.score(bench.run(SOLVE))
    assert (score.total, score.trace_shows) == (1, "calls only")


def test_a_secret_in_a_file_s_name_is_not_recorded(bench):
    secret = os.urandom(8).hex()
    run = bench.run(f"tac {DATA} >$KEY; base64 $KEY | tee final_answer/$KEY >{OUT}", env={"KEY": secret})
    assert secret not in (run / "trace.jsonl").read_text()
    assert bench.done(run) == BOTH
