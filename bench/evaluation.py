"""What a harness pays for a command, and the results page of a large evaluation."""

import json
import random
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

from bench.measure import REPOSITORY, Figure, measure, medians
from bench.place import Bench
from scripts.browser import Tab, chromium, find_chromium
from toolkit.api import open_task
from toolkit.reporting.results import PAGE, write_results
from toolkit.scoring.steps.evidence import StepEvidence
from toolkit.scoring.table import ScoreRow
from toolkit.workspace import Workspace

_RUNS = 5000


def _exec(folder: Path) -> Figure:
    bench = Bench(folder)
    bench.write("bench-exec", ["bash"])
    (folder / "tasks/bench-exec/prompt_open.md").write_text("Nothing.")
    (folder / "tasks/bench-exec/cases.yml").write_text("- job: {}")
    image = json.loads(bench.toolkit("build", "bench-exec", "--json").output)[0]["image"]
    container = measure(["docker", "run", "-d", "--network=none", image, "sleep", "600"], folder).output.strip()
    try:
        with open_task("bench-exec", folder).sandbox(folder / "run") as sandbox:

            def ours() -> float:
                started = time.perf_counter()
                sandbox.exec(["true"])
                return time.perf_counter() - started

            usual, own = medians(31, lambda: measure(["docker", "exec", container, "true"], folder).seconds, ours)
    finally:
        measure(["docker", "rm", "-f", container], folder)
        bench.remove_images("bench-exec")
    detail = f"{own * 1000:.0f} ms against {usual * 1000:.0f} ms"
    return Figure("exec, over docker exec", own / usual, "x", at_most=1.5, detail=detail)


def _rows(workspace: Workspace, folder: Path) -> Iterator[ScoreRow]:
    """Of 50 bundled tasks, 10 models, 2 prompts and 5 replicates, each with evidence for all its steps."""
    chance = random.Random(0)
    for task in map(workspace.task, workspace.task_ids()[:50]):
        steps = tuple(
            StepEvidence(
                step.id, True, "tool", "tool", ("tool", "--in", "/inputs/a.fq"), ("/inputs/a.fq",), ("/task/b",)
            )
            for step in task.rubric.expected_steps
        )
        for number in range(_RUNS // 50):
            total = min(1, chance.random() + number % 10 / 20)
            yield ScoreRow(
                *(task.id, "assertions", str(folder), "one", total, total),
                total=total,
                prompt=("open", "guided")[number // 10 % 2],
                replicate=number // 20 + 1,
                steps=steps,
                model=f"model-{number % 10}",
                condition="code",
                tokens=10_000,
            )


def _scored(folder: Path) -> Figure:
    """The whole command, on small answers."""
    bench, stored = Bench(folder), REPOSITORY / "tests/formats/1/run/run.json"
    case = {"name": "one", "job": {}, "outputs": {"out.txt": {"asserts": [{"has_text": {"text": "a"}}]}}}
    for number in range(_RUNS):
        task, run = f"bench-{number % 50}", folder / f"runs/{number}"
        if number < 50:
            bench.write(task, ["bash"])
            (folder / f"tasks/{task}/cases.yml").write_text(json.dumps([case]))
        record = {"task": task, "case": "one", "agent": f"a{number // 500}", "replicate": number, "traced": False}
        (run / "final_answer").mkdir(parents=True)
        (run / "final_answer/out.txt").write_text("ab"[number % 2])
        (run / "run.json").write_text(json.dumps(json.loads(stored.read_text()) | record | {"inputs": {}}))
    seconds = bench.toolkit("score", "--all", "runs", "--results", "out", "--json").seconds
    shutil.rmtree(folder / "runs")
    return Figure(f"scoring {_RUNS:,} small runs, with the page", seconds, "s")


def evaluation(folder: Path) -> Iterator[Figure]:
    yield _exec(folder / "exec")
    workspace = Workspace(REPOSITORY)
    rows, started = list(_rows(workspace, folder)), time.perf_counter()
    write_results(workspace, rows, folder)
    size = f"{(folder / PAGE).stat().st_size / 1e6:.1f} MB"
    yield Figure(f"the results page of {_RUNS:,} scores", time.perf_counter() - started, "s", at_most=30, detail=size)
    if program := find_chromium():
        with chromium(program) as browser:
            tab, started = Tab(browser), time.perf_counter()
            tab.go((folder / PAGE).as_uri())
            yield Figure("it loads in Chromium", time.perf_counter() - started, "s", at_most=10)
            started = time.perf_counter()
            tab.click("section + section summary")
            tab.click(".run > summary")
            tab.picture()
            yield Figure("a task and a run open", time.perf_counter() - started, "s", at_most=2)
    yield _scored(folder / "scored")
