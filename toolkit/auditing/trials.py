"""Running one agent of an audit, exactly as `run` would, and scoring it as `score` would."""

import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from toolkit.auditing.agents import HOME, Agent
from toolkit.checks.checker import Checker, output_name
from toolkit.core import progress
from toolkit.core.errors import MachineError
from toolkit.core.names import free_name, safe_name
from toolkit.host.engine.containers import tail
from toolkit.inputs.locate import Locator
from toolkit.model.cases.model import Case
from toolkit.model.locks.lock import Locked
from toolkit.model.records.audit import BARS
from toolkit.model.records.run import RunRecord
from toolkit.model.terms import ANSWER, ASSERTIONS
from toolkit.references.targets import make_target
from toolkit.running.options import RunOptions
from toolkit.running.session import LOGS, open_session
from toolkit.sandbox.container import Command
from toolkit.scoring.score import Score, ScoreOptions, score_folder
from toolkit.workspace import Workspace

_ROUNDING = 1e-9


@dataclass(frozen=True)
class Outcome:
    agent: Agent
    folder: Path
    record: RunRecord
    score: Score
    by_file: Mapping[str, float]  # how right each checked output is

    @property
    def meets_its_bar(self) -> bool:
        margin = (self.score.total or 0) - BARS[self.agent.kind]
        return margin <= _ROUNDING if self.agent.kind == "shortcut" else margin >= -_ROUNDING


def ending_of(record: RunRecord, folder: Path) -> list[str]:
    """Why a run did not complete, with the end of its log."""
    if record.status == "completed":
        return []
    lines = (tail(folder / LOGS[1], 5) or tail(folder / LOGS[0], 5)).splitlines()
    return [record.detail or f"it ended with status {record.exit_status}", *lines]


class Trials:
    def __init__(self, workspace: Workspace, locked: Locked, case: Case, out: Path) -> None:
        self.workspace, self.locked, self.case, self.out = workspace, locked, case, out
        self._taken: set[str] = set()
        self.runs: list[tuple[Agent, Path, RunRecord]] = []

    def attempt(self, agent: Agent) -> Outcome:
        return self.score(agent, *self.run(agent))

    def run(self, agent: Agent) -> tuple[Path, RunRecord]:
        progress.say(f"running {agent.name}", self.locked.task.id)
        folder = self.out / free_name(safe_name(agent.name.removesuffix(".sh").replace("/", "-")), "", self._taken)
        # An agent's mount may lie neither in the workspace's folders nor in the store.
        with tempfile.TemporaryDirectory(prefix="toolkit-audit-") as temporary:
            home = _filled(Path(temporary, "agent"), agent.files)
            options = RunOptions(self.case.name, "open", agent.name, variables=agent.variables, mounts={HOME: home})
            with open_session(self.workspace, self.locked, options, folder) as session:
                session.execute(Command(agent.command, agent.seconds))
        record = session.record
        if record.status == "sandbox-failure":
            remedy = "run it again; `toolkit doctor` checks the engine"
            raise MachineError(f"the sandbox failed while {agent.name} ran", record.detail, remedy=remedy)
        if not record.traced:
            raise MachineError("this engine does not allow tracing, which an audit needs", remedy="use another engine")
        self.runs.append((agent, folder, record))
        return folder, record

    def score(self, agent: Agent, folder: Path, record: RunRecord) -> Outcome:
        task = self.locked.task
        score = score_folder(self.workspace, task, folder, ScoreOptions(self.case.name, make_target=make_target))
        if score.excluded:
            cause = f"the run of {agent.name} could not be scored: {score.excluded_because}"
            raise MachineError(cause, remedy="leave the task as it is while the audit runs")
        return Outcome(agent, folder, record, score, self._by_file(score, folder))

    def _by_file(self, score: Score, folder: Path) -> dict[str, float]:
        if score.outputs or not score.acc:  # an answer that was refused has no `acc`, and must not be read
            return {each.file: each.score for each in score.outputs}
        if score.metric != ASSERTIONS:
            return {ANSWER: score.acc}
        rubric, locator = self.locked.task.rubric, Locator(self.workspace, online=False)
        checker = Checker(self.case, rubric, lambda file: locator.find(file, self.locked.lock))
        held: dict[str, list[bool]] = {}
        for label, test in self.case.outputs:
            checks = checker.check_output(folder, label, test)
            held.setdefault(output_name(rubric, label), []).extend(not check.failure for check in checks)
        return {file: fmean(each) for file, each in held.items() if each}


def _filled(folder: Path, files: Mapping[str, bytes | Path]) -> Path:
    folder.mkdir()
    for name, content in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            shutil.copy(content, path)
        else:
            path.write_bytes(content)
            path.chmod(0o755)  # a script may start another
    return folder
