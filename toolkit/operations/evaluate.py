"""`eval`: the runs of a matrix that are still missing, and then the scores of all."""

import threading
from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from pathlib import Path

from toolkit.batch.capacity import BUILDING
from toolkit.batch.runner import Placement, Runner, open_runner, with_exchange
from toolkit.batch.work import GIVEN, OUT, WorkItem
from toolkit.core import progress
from toolkit.core.errors import EXPECTED, Exit, Place, explained
from toolkit.core.files import locked, remove_tree
from toolkit.core.wording import counted
from toolkit.evaluating.cells import folder_of, is_finished, solve, tokens_in
from toolkit.evaluating.jobs import Cell, Limits, ModelUnusable, Solve, require_inspect
from toolkit.evaluating.judging import model_judge
from toolkit.galaxy.install import install_galaxy
from toolkit.galaxy.wrappers.offered import offered_wrappers
from toolkit.locking.update import ensure_locked
from toolkit.model.cases.load import load_cases, select
from toolkit.model.records.evaluation import EVALUATION, Condition, Evaluation
from toolkit.model.records.pulled import load_pulled
from toolkit.model.terms import Prompt
from toolkit.operations.build import BuildOptions, Built, build_task
from toolkit.operations.each import for_each_placed
from toolkit.operations.score import Outputs, Scored, score_runs
from toolkit.operations.selection import Selection, chosen_for_images
from toolkit.operations.verify import demand_of
from toolkit.references.runnable import runnable_case
from toolkit.scoring.outdated import Present
from toolkit.scoring.score import ScoreOptions
from toolkit.workspace import Workspace

_MOST_FAILURES = 3  # of one model, in a row
_GALAXYS_MEMORY = 1 << 30


@dataclass(frozen=True)
class Matrix:
    models: list[str]
    prompts: list[Prompt]
    conditions: list[Condition]
    replicates: int
    out: Path
    case: str | None = None
    agent: str | None = None
    judge_model: str | None = None
    limits: Limits = Limits()  # noqa: RUF009


def evaluate(workspace: Workspace, selection: Selection, matrix: Matrix, placement: Placement) -> Scored:
    require_inspect()
    ids, matrix = chosen_for_images(workspace, selection), replace(matrix, out=matrix.out.absolute())
    tasks, unscored = {task_id: workspace.task(task_id) for task_id in ids}, set()
    present = {task.id: Present(workspace, task) for task in tasks.values()}
    for task in tasks.values():  # before any token is spent
        if (pulled := load_pulled(task)) and not pulled.has_answers:
            progress.warn("it was published without its answers, so only its publisher can score its runs", task.id)
            unscored.add(task.id)
        select(task, load_cases(task), matrix.case)
        for prompt in matrix.prompts:
            task.prompt(prompt)
        if "galaxy" in matrix.conditions:
            offered_wrappers(workspace, task)
    # Replicate by replicate, so that a budget that runs out leaves the models with the same tasks.
    axes = (range(1, matrix.replicates + 1), ids, matrix.prompts, matrix.conditions, matrix.models)
    cells = (Cell(task, model, condition, prompt, n) for n, task, prompt, condition, model in product(*axes))
    folders = {cell: folder_of(cell, matrix.out) for cell in cells}
    with locked(matrix.out / ".lock", f"another `toolkit eval` in {Place(matrix.out)}"):
        missing = [
            cell
            for cell, folder in folders.items()
            if not is_finished(folder, matrix.case, matrix.agent, present[cell.task])
        ]
        progress.say(f"{counted(len(folders), 'run')}, {len(missing)} to do")
        gravest = _fill(with_exchange(workspace, placement), missing, matrix, placement)
        ended = (cell for cell, folder in folders.items() if (folder / EVALUATION).exists())
        if not (runs := {folders[cell]: cell.task for cell in ended if cell.task not in unscored}):
            return Scored([], gravest)
        judge = model_judge(workspace, matrix.judge_model, None, matrix.limits.retries) if matrix.judge_model else None
        outputs = Outputs(results=matrix.out)
        scored = score_runs(workspace, runs, ScoreOptions(judge=judge), outputs, placement.jobs or 1)
    return replace(scored, exit_code=max(gravest, scored.exit_code))


def _make_ready(workspace: Workspace, task_id: str, *, case: str | None, needs_galaxy: bool) -> Built:
    """A task that cannot run fails here, once, and is no failure of a model's."""
    runnable_case(workspace, ensure_locked(workspace, workspace.task(task_id)), case)
    if needs_galaxy:
        install_galaxy(workspace)
    return build_task(workspace, task_id, options=BuildOptions())


def _fill(workspace: Workspace, missing: list[Cell], matrix: Matrix, placement: Placement) -> Exit:
    ids = list(dict.fromkeys(cell.task for cell in missing))
    needs_galaxy = any(cell.condition == "galaxy" for cell in missing)
    built = for_each_placed(
        workspace, ids, partial(_make_ready, case=matrix.case, needs_galaxy=needs_galaxy), placement, BUILDING, None
    )
    ready = {each.task for each in built if not each.exit_code}
    cells = {
        f"{cell.task} {cell.model} {cell.condition} {cell.prompt} {cell.replicate}": cell
        for cell in missing
        if cell.task in ready
    }
    with open_runner(workspace, placement, len(cells)) as runner:
        filling = _Filling(runner, matrix)
        ends = runner.each(list(cells), lambda name: filling.one(name, cells[name]), bool)
    for reason, count in filling.passed_over.items():
        progress.warn(f"{counted(count, 'run')} left to do, since {reason}; the same command carries on")
    return max([Exit.OK, *ends, *(each.exit_code for each in built)])


class _Filling:
    def __init__(self, runner: Runner, matrix: Matrix) -> None:
        self.runner, self.matrix, self._guard = runner, matrix, threading.Lock()
        self._tokens = matrix.limits.tokens  # that are left
        self._failures: Counter[str] = Counter()
        self.passed_over: Counter[str] = Counter()

    def one(self, name: str, cell: Cell) -> Exit:
        folder = folder_of(cell, self.matrix.out)
        if self._tokens is not None and self._tokens <= 0:
            return self._pass_over("the token budget is spent", Exit.CHECK_FAILED)
        if self._failures[cell.model] >= _MOST_FAILURES:
            return self._pass_over(f"{cell.model} keeps failing", Exit.OK)  # its failures have their own codes
        remove_tree(folder)  # what an earlier try left
        try:
            evaluation = self.runner.call(self._item(name, cell, folder))
        except EXPECTED as error:
            failure = explained(error)
            progress.emit(progress.Event("error", str(failure), name))
            self._account(cell, folder, _MOST_FAILURES if isinstance(failure, ModelUnusable) else 1)
            return failure.exit_code
        self._account(cell, folder, 0)
        progress.say(
            f"{evaluation.tokens:,} tokens" + (f", at its {evaluation.limit} limit" if evaluation.limit else ""), name
        )
        if evaluation.limit == "token":
            return self._pass_over("the token budget is spent", Exit.CHECK_FAILED)
        return Exit.OK

    def _pass_over(self, reason: str, code: Exit) -> Exit:
        with self._guard:
            self.passed_over[reason] += 1
        return code

    def _account(self, cell: Cell, folder: Path, failures: int) -> None:
        with self._guard:
            self._failures[cell.model] = failures and self._failures[cell.model] + failures
            if self._tokens is not None:
                self._tokens -= tokens_in(folder)

    def _item(self, name: str, cell: Cell, folder: Path) -> WorkItem[Evaluation]:
        matrix, given = self.matrix, {}
        job = Solve(cell, folder, matrix.case, matrix.agent, replace(matrix.limits, tokens=self._tokens))
        if self.runner.cluster:
            job = replace(job, out=OUT)
            file, at, function = (matrix.agent or "").partition("@")
            if file.endswith(".py"):
                given[Path(file).name] = Path(file)
                job = replace(job, agent=f"{GIVEN / Path(file).name}{at}{function}")
        demand = demand_of(self.runner.workspace, cell.task)
        if cell.condition == "galaxy":
            demand = demand._replace(memory=demand.memory + _GALAXYS_MEMORY)
        return WorkItem(name, cell.task, partial(solve, job=job), demand, given, folder)
