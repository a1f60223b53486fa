"""The leaderboard, and the results page."""

import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.browser import Tab, chromium, find_chromium
from tests.support.reports import scored_task, write_run
from toolkit.reporting.leaderboard import are_apart, interval, standings
from toolkit.scoring.table import ScoreRow

SHARES = st.floats(0, 1)


def row(model, task, total, prompt="open", **more):
    return ScoreRow(
        task, "assertions", "", acc=total, total=total, model=model, condition="code", prompt=prompt, **more
    )


def test_each_task_counts_once_and_a_run_left_out_not_at_all():
    rows = [row("a", "x", 1, tokens=5, cost=0.25) for _ in range(3)] + [row("a", "y", 0, tokens=5, cost=0.25)]
    rows += [row("a", "y", None, excluded="interrupted"), row("a", "y", 0.25, "guided", tokens=1)]
    first, second = standings(rows)
    assert (first.total, first.low, first.high, first.gap) == (0.5, 0, 1, 0.25)
    assert (first.tasks, first.runs, first.left_out, first.tokens, first.cost) == (2, 4, 1, 20, 1)
    assert (second.prompt, second.low, second.cost) == ("guided", None, None)


def test_a_small_steady_lead_tells_two_apart_and_a_large_unsteady_one_does_not():
    base = {f"t{n}": n / 10 for n in range(8)}
    ahead = {task: total + 0.02 for task, total in base.items()}
    uneven = base | {"t0": 1, "t1": 1, "t7": 0}
    assert are_apart(ahead, base) and not are_apart(uneven, base)
    assert not are_apart(dict.fromkeys(list(base)[:5], 1), base)
    rows = [
        row(name, *each) for name, totals in zip("abc", (base, ahead, uneven), strict=True) for each in totals.items()
    ]
    assert [(each.model, each.not_apart_from) for each in standings(rows)] == [("c", "2 3"), ("b", "1"), ("a", "1")]


def test_the_interval_of_many_tasks_is_that_of_the_normal_law():
    assert interval([0, 1] * 50) == pytest.approx((0.5 - 1.96 * 0.05, 0.5 + 1.96 * 0.05), abs=0.005)


@given(st.lists(SHARES, min_size=2, max_size=12))
def test_an_interval_holds_the_mean_whatever_the_order(totals):
    low, high = interval(totals)
    assert (low, high) == interval(totals[::-1])
    assert min(totals) - 1e-9 <= low <= sum(totals) / len(totals) + 1e-9 <= high + 2e-9 <= max(totals) + 3e-9
    assert not are_apart(*[dict(enumerate(totals))] * 2)


@pytest.fixture
def results(project):
    for task in ("one", "two"):
        scored_task(project, task)
        project.write(f"tasks/{task}/prompt_open.md", "Write <b>a</b> and b.\n")
        for agent, answer in (("good", "ab"), ("=<img src=x>", "")):
            run = write_run(project, f"{task}/{len(answer)} #", task, answer, agent=agent, prompt="open")
            (run / "transcript.txt").write_text(f"what {agent} said")
            (run / "eval.json").write_text(json.dumps({"format": 1, "model": agent, "condition": "code", "tokens": 7}))
    return project.toolkit("score", "--all", "runs", "--results", "out", "--json").json


def test_runs_of_many_tasks_and_their_tables(project, results):
    assert [(each["task"], each["total"], each["tokens"]) for each in results] == [
        (task, total, 7) for task in ("one", "two") for total in (0, 1)
    ]
    board, runs = (list(csv.DictReader(io.StringIO(project.read(f"out/{n}.csv")))) for n in ("leaderboard", "runs"))
    assert [(each["model"], each["total"], each["tokens"]) for each in board] == [
        ("good", "1.0", "14"),
        ("'=<img src=x>", "0.0", "14"),
    ]
    assert [float(each["total"]) for each in runs] == [each["total"] for each in results]
    assert (
        "in place of --all" in project.toolkit("score", "--all", "runs/one/2 #/final_answer/..", "tasks", expect=2).err
    )


def test_a_damaged_run_withholds_no_other(project, results):
    project.write("runs/two/0 #/run.json", "{")
    rows = project.toolkit("score", "--all", "runs", "--results", "out", "--json", expect=2).json
    assert sorted(str(each["excluded"]) for each in rows) == ["None", "None", "None", "damaged"]


@pytest.mark.lengthy
def test_the_page_in_a_browser(project, results):
    with chromium(find_chromium() or pytest.skip("it needs Chromium")) as browser:
        tab = Tab(browser, width=420)
        tab.go((project.root / "out/results.html").as_uri())
        assert tab.each(".standing .entrant") == ["good", "=<img src=x>"] and tab.each("img, pre b") == []
        assert "at least 6 tasks" in tab.each("#not-apart")[0]
        assert tab.value("document.documentElement.scrollWidth") <= 420
        assert tab.each("#task-one .run > summary") == ["1.00", "0.00"]
        tab.click("#task-one .run > summary")
        assert tab.each("#task-one .run a", "e.checkVisibility()") == [True, False]
        assert tab.events("Log.entryAdded") == []
        tab.go(tab.each("#task-one .run a", "e.href")[0])
        assert tab.value("document.body.textContent") == "what good said"


def test_a_verdict_is_kept_until_the_answer_changes(project):
    run = write_run(project, "a", scored_task(project, "one"), "ab")

    def validity(*options):
        (score,) = project.toolkit("score", "one", run, "--json", *options).json
        return score["validity"], score["judge"]

    assert validity("--judge", "sh -c 'echo 0.5 # made-up-secret'") == (0.5, "sh") == validity()
    assert "secret" not in (run / "verdict.json").read_text()
    project.toolkit("report", run)
    assert f"{(0.4 + 0.2 * 0.5) / 0.6:.3f}" in project.read("report.html")
    (run / "final_answer/out.txt").write_text("")
    assert validity() == (None, None)
    assert validity("--judge", "false") == (0, "false")
