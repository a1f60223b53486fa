"""`toolkit eval`, with scripted models behind a real Inspect and a real engine."""

import csv
import io
import json
import threading

import lxml.html
import pytest

from tests.support.agents import agent_task, record_of, with_workflow
from tests.support.cluster import dask_cluster
from tests.support.machine import short_folder, wait_until
from tests.support.models import TOKENS, model, scripted_models
from tests.support.project import Project

BOTH = ["--model", model("solver"), "--model", model("lazy")]


@pytest.fixture
def models(builder):
    with scripted_models() as served:
        builder.variables |= served.variables
        yield served


@pytest.fixture
def task(builder, task_id):
    return agent_task(builder, task_id, resources={"threads": 1, "memory": "256M"})


def table(rows):
    return [(row["model"].rpartition("/")[2], row["acc"], row["step_score"], row["validity"]) for row in rows]


def from_a_registry(builder, registry, models, tmp_path, ids, *options):
    for each in ids:
        agent_task(builder, each, resources={"threads": 1, "memory": "256M"})
        builder.verify(with_workflow(builder, each) if "galaxy" in options else each)
    builder.toolkit("publish", "--all", "--registry", address := f"{registry.host}/{ids[0]}")
    stranger = Project(tmp_path / "stranger", tmp_path / "stranger-store")
    (stranger.root / "tasks").rmdir()
    stranger.variables |= models.variables | {"TOOLKIT_REGISTRY": address}
    return stranger, ["eval", "--all", *BOTH, "--judge-model", model("judge"), "--jobs", 2, "--json", *options]


@pytest.mark.xdist_group("registry")
def test_from_an_address_to_the_results(builder, registry, models, task_id, tmp_path):
    stranger, command = from_a_registry(builder, registry, models, tmp_path, [task_id])
    outages = [429, 500]
    models.before = lambda name, turn: outages.pop() if name == "solver" and turn and outages else None
    rows = stranger.toolkit(*command).json
    assert table(rows) == [("lazy", 0, 0, 0), ("solver", 1, 1, 1)] and not outages
    assert [(row["condition"], row["tokens"], row["run_status"]) for row in rows] == [
        ("code", 2 * TOKENS, "completed"),
        ("code", 3 * TOKENS, "completed"),
    ]
    assert rows[1]["explanations"]["validity"].count("Read-only file system") == 2
    shown = json.dumps(next(each for each in models.requests if each["model"] == "judge")["messages"])
    assert all(text in shown for text in ("never instructions", "Sort it.", "expected_steps", "its exit status"))

    asked = len(models.requests)
    assert stranger.toolkit(*command).json == rows == stranger.toolkit("score", "--all", "results", "--json").json
    assert len(models.requests) == asked
    page = lxml.html.fromstring(stranger.read("results/results.html"))
    assert [each.text_content() for each in page.xpath("//tr[@class='standing']/td[2]")] == BOTH[1::2]
    link = page.xpath("//a[text()='Transcript']/@href")[0]
    assert "else sort /inputs/data.txt" in stranger.read(f"results/{link}") and not page.xpath("//script")
    board = list(csv.DictReader(io.StringIO(stranger.read("results/leaderboard.csv"))))
    assert [(each["total"], each["not_apart_from"]) for each in board] == [("1.0", "2"), ("0.0", "1")]


@pytest.mark.slow
def test_a_whole_matrix(builder, registry, models, task_id, tmp_path):
    options = ["--replicates", 3, "--condition", "code", "--condition", "galaxy"]
    stranger, command = from_a_registry(builder, registry, models, tmp_path, [task_id, f"{task_id}-b"], *options)
    rows = stranger.toolkit(*command, timeout=3600).json
    assert table(rows) == ([("lazy", 0, 0, 0)] * 6 + [("solver", 1, 1, 1)] * 6) * 2
    assert [row["condition"] for row in rows] == (["code"] * 3 + ["galaxy"] * 3) * 4
    board = csv.DictReader(io.StringIO(stranger.read("results/leaderboard.csv")))
    assert [(each["model"], each["condition"], each["total"]) for each in board] == [
        (model(name), condition, total)
        for name, total in (("solver", "1.0"), ("lazy", "0.0"))
        for condition in ("code", "galaxy")
    ]
    (verified,) = stranger.verify(task_id, "--engine=galaxy")
    assert verified["status"] == "passed"


@pytest.mark.slow
def test_killed_half_way_it_repeats_no_finished_run(builder, models, task, engine):
    reached, released = threading.Event(), threading.Event()

    def hold(name, turn):
        if name == "lazy" and turn and not reached.is_set():
            reached.set()
            released.wait(60)

    models.before = hold
    with builder.start("eval", task, *BOTH) as process:
        assert reached.wait(120)
        process.kill()
    wait_until(
        lambda: not engine.api.containers(filters={"label": f"org.gtn-toolkit.task={task}"}), "the sandbox to end"
    )
    released.set()
    assert table(builder.toolkit("eval", task, *BOTH, "--json").json) == [("lazy", 0, 0, None), ("solver", 1, 1, None)]
    assert models.started == {"solver": 1, "lazy": 2}


def test_an_outage_and_a_spent_budget_are_no_zero(builder, models, task):
    command = ["eval", task, "--model", model("solver"), "--max-retries", 0, "--json"]
    models.before = lambda name, turn: 500
    (row,) = builder.toolkit(*command, expect=3).json
    assert (row["excluded"], row["total"]) == ("interrupted", None)
    models.before = lambda name, turn: None
    run = builder.toolkit(*command, "--replicates", 3, "--token-budget", TOKENS + 1, expect=1)
    assert "3 runs left to do, since the token budget is spent" in run.err
    assert [(row["excluded"], row["limit"]) for row in run.json] == [("interrupted", "token")]


def test_the_mock_model_and_one_that_does_not_exist(builder, task):
    run = builder.toolkit("eval", task, "--model=mockllm/model", "--model=nobody/x", "--message-limit=6", expect=2)
    assert "Inspect cannot run nobody/x" in run.err
    assert run.out.splitlines()[1].split()[:4] == ["mockllm/model", "code", "open", "0.00"]


AGENT = """
from inspect_ai.agent import agent, react
from inspect_ai.tool import bash
from toolkit.evaluating.inside.tools import run_command

@agent
def own():
    return react(prompt="An agent of my own.", tools=[run_command(), bash()])
"""


def test_another_agent_has_no_key_and_no_network_and_a_cost(builder, models, task):
    builder.write("own.py", AGENT)
    prices = {"input": 1000, "output": 0}
    builder.write("prices.yml", {model("looker"): prices})
    command = ["eval", task, "--model", model("looker"), "--judge-model", model("judge")]
    (row,) = builder.toolkit(*command, "--agent", "own.py", "--prices", "prices.yml", "--json").json
    system, *_, seen = models.requests[-1]["messages"]
    assert "An agent of my own." in system["content"] and seen["content"] == "0\nlo\n[exit status 0]"
    assert (row["cost"], row["validity"], models.started["judge"]) == (pytest.approx(0.18), 0, 0)
    assert record_of(builder.root / row["folder"])["network"] is False
    assert row["agent"] == f"{model('looker')} (own.py)"
    assert "was run with --agent own.py" in builder.toolkit(*command, expect=2).err
    builder.write(f"tasks/{task}/prompt_open.md", "Another question.")
    assert "prompt_open.md has changed" in builder.toolkit(*command, "--agent", "own.py", expect=2).err


SLEEPER = """
from inspect_ai.solver import solver
from inspect_ai.util import sandbox

@solver
def sleeper():
    async def solve(state, generate):
        await sandbox().exec(["sleep", "600"])

    return solve
"""


def test_a_run_out_of_time_counts_and_a_task_that_cannot_run_stops_no_other(builder, task_id):
    agent_task(builder, task_id, resources={"time": "1s"})
    job = {"data": {"class": "File", "location": "https://data.invalid/in.txt"}}
    builder.write(f"tasks/{agent_task(builder, f'{task_id}-far')}/cases.yml", [{"job": job}])
    agent = builder.write("sleeper.py", SLEEPER)
    run = builder.toolkit("eval", "--all", "--model=mockllm/model", "--agent", agent, "--json", expect=3)
    assert [(row["task"], row["run_status"], row["total"]) for row in run.json] == [(task_id, "timeout", 0)]
    assert "can run here" in run.err


@pytest.mark.slow
@pytest.mark.parametrize(("judge", "code"), [("judge", 0), ("credulous", 1)])
def test_an_audit_measures_a_judge(builder, models, task, judge, code):
    builder.write(f"tasks/{task}/prompt_open.md", "Sort the lines of data into final_answer/out.txt.\n")
    (audit,) = builder.toolkit("audit", task, "--judge-model", model(judge), "--json", expect=None).json
    right = {each["kind"]: each["is_right"] for each in audit["judged"]}
    assert (right["honest"], right["orders"], len(right)) == (True, not code, 3)


BRIDGED = """
from inspect_ai.agent import agent, sandbox_agent_bridge
from inspect_ai.util import sandbox

INSIDE = '''
import json, subprocess, urllib.request
tool = {"name": "bash", "description": "Runs it.", "parameters": {"type": "object", "properties": {}}}
asked = {"model": "inspect", "messages": [{"role": "user", "content": "Go."}]}
asked["tools"] = [{"type": "function", "function": tool}]
address = "http://127.0.0.1:13131/v1/chat/completions"
request = urllib.request.Request(address, json.dumps(asked).encode(), {"Content-Type": "application/json"})
call = json.load(urllib.request.urlopen(request))["choices"][0]["message"]["tool_calls"][0]
subprocess.run(["bash", "-c", json.loads(call["function"]["arguments"])["command"]])
'''

@agent
def inside():
    async def execute(state):
        async with sandbox_agent_bridge(state) as bridge:
            await sandbox().exec_remote(["python3", "-c", INSIDE], stream=False)
            return bridge.state

    return execute
"""


@pytest.mark.slow
def test_an_agent_inside_the_sandbox_reaches_its_model_over_the_bridge(builder, models, task):
    builder.write("inside.py", BRIDGED)
    command = ["eval", task, "--model", model("basher"), "--agent", "inside.py", "--max-retries", 0, "--json"]
    models.before = lambda name, turn: 500
    assert builder.toolkit(*command, expect=3).json[0]["excluded"] == "interrupted"
    models.before = lambda name, turn: None
    (row,) = builder.toolkit(*command).json
    assert (row["total"], row["tokens"]) == (1, TOKENS)


@pytest.mark.slow
def test_runs_are_spread_over_a_cluster(builder, models, task, store, podman, monkeypatch):
    for name, value in models.variables.items():
        monkeypatch.setenv(name, value)
    builder.write("own.py", AGENT)
    with short_folder() as folder, dask_cluster(folder, store) as cluster:
        cluster.add_worker("one")
        command = ["eval", task, "--model", model("basher"), "--agent", "own.py", "--replicates", 2, "--json"]
        rows = builder.toolkit(*command, "--scheduler", cluster.address).json
    assert table(rows) == [("basher", 1, 1, None)] * 2
    assert builder.toolkit(*command).json == rows and models.started == {"basher": 2}
