"""One cell: a model works on a task, and leaves a run folder."""

from inspect_ai.agent import Agent, AgentState, react
from inspect_ai.solver import SolverSpec

from toolkit.core.errors import MachineError
from toolkit.core.files import write_files
from toolkit.core.validation import dump_record
from toolkit.evaluating.inside.environment import Environment
from toolkit.evaluating.inside.sample import run_sample, transcript
from toolkit.evaluating.inside.tools import read_file, run_command, write_file
from toolkit.evaluating.jobs import Solve, agent_name
from toolkit.locking.update import ensure_locked
from toolkit.model.records.evaluation import EVALUATION, IN_GALAXY, TRANSCRIPT, Evaluation
from toolkit.model.terms import ANSWER, INPUTS, WORK
from toolkit.running.harness import Sandbox
from toolkit.running.options import RunOptions
from toolkit.running.session import Session, open_session
from toolkit.running.with_galaxy import GalaxySession
from toolkit.workspace import Workspace

_SETTING = f"""\
You are a bioinformatician at a Linux machine with no network. Do the task with the tools that you find there.

- {INPUTS}/job.json names the input files and parameters. All under {INPUTS} is read-only.
- Work in {WORK}, and write the files that the task asks for into {WORK}/{ANSWER}. Only those files are your answer.
- Your commands may take {{seconds}} seconds in all."""


def _built_in(session: Session) -> Agent:
    async def has_time(state: AgentState) -> bool:
        return session.seconds < session.limits.time

    tools = [run_command(), read_file(), write_file()]
    setting = _SETTING.format(seconds=session.limits.time)
    return react(prompt=setting, tools=tools, on_continue=has_time, truncation="auto")


def solve(workspace: Workspace, job: Solve, sessions: list[Session]) -> Evaluation:
    cell = job.cell
    own = agent_name(job.agent)
    kind, where = (GalaxySession, IN_GALAXY) if cell.condition == "galaxy" else (Session, "")
    name = f"{cell.model} ({own})" if own else cell.model
    options = RunOptions(job.case, cell.prompt, name + where, is_lasting=True)
    locked = ensure_locked(workspace, workspace.task(cell.task))
    with open_session(workspace, locked, options, job.out, cell.replicate, kind) as session:
        sessions.append(session)
        agent = SolverSpec(job.agent) if job.agent else _built_in(session)
        environment, logs = Environment(Sandbox(session)), job.out / "inspect"
        sample, fault = run_sample(environment, cell.task, session.prompt, cell.model, agent, job.limits, logs)
        limit = "time" if session.seconds >= session.limits.time else sample.limit and sample.limit.type
        if limit == "time" and not environment.has_failed:  # an agent may well raise at that
            fault = None
        # How its last command ended says nothing of an agent's run.
        if fault:
            session.end_as("sandbox-failure" if environment.has_failed else "interrupted", fault.headline)
        elif limit == "token":
            session.end_as("interrupted", "the token budget was spent")
        elif limit == "time":
            session.end_as("timeout", f"the run has used its {session.limits.time} s")
        else:
            session.end_as("completed", f"it was stopped at the {limit} limit" if limit else "")
    costs = [usage.total_cost for usage in sample.model_usage.values()]
    evaluation = Evaluation(
        model=cell.model,
        condition=cell.condition,
        agent=own,
        tokens=sum(usage.total_tokens for usage in sample.model_usage.values()),
        cost=sum(filter(None, costs)) if costs and None not in costs else None,
        limit=limit,
    )
    write_files({job.out / TRANSCRIPT: transcript(sample), job.out / EVALUATION: dump_record(evaluation)})
    if fault:
        raise fault
    if session.status == "sandbox-failure":  # as it closed
        raise MachineError("the sandbox failed", session.detail, remedy="run the command again")
    return evaluation
