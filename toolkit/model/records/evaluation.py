"""What `eval` and a judge add to a run folder."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from toolkit.core.validation import Sha256, Stored, load_record

EVALUATION = "eval.json"
VERDICT = "verdict.json"
TRANSCRIPT = "transcript.txt"  # for reading; Inspect's own log lies in the folder `inspect`

Condition = Literal["code", "galaxy"]
IN_GALAXY = " in Galaxy"  # ends the name of such a run's agent, so that no mean mixes the conditions


class Evaluation(Stored):
    """eval.json. It is written last, so a run that has it has ended."""

    model: str
    condition: Condition
    agent: str | None = None  # that of --agent
    tokens: int = 0
    cost: float | None = None  # in dollars, where the model's prices are known
    limit: str | None = None  # the kind of limit that ended the agent's work


class Verdict(Stored):
    """verdict.json."""

    judge: str  # a model, or the name of a command's program
    is_model: bool
    answer: Sha256  # of the files that were judged
    score: float = Field(ge=0, le=1)
    reasons: str


def load_evaluation(folder: Path) -> Evaluation | None:
    return load_record(Evaluation, folder / EVALUATION, "remove the run's folder, and run `toolkit eval` again")


def load_verdict(folder: Path) -> Verdict | None:
    return load_record(Verdict, folder / VERDICT, "delete it, and ask the judge again")
