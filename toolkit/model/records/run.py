"""run.json: what was run, in what, and how it ended."""

from pathlib import Path
from typing import ClassVar, Literal

from toolkit.core.validation import Digest, Model, Sha256, Stored, load_record
from toolkit.model.terms import Prompt

RECORD = "run.json"
TRACE = "trace.jsonl"

# A run is `unfinished` from its first moment until it ends, and for good if the toolkit is killed.
Ending = Literal[
    "completed", "failed", "timeout", "out-of-memory", "out-of-disk", "interrupted", "sandbox-failure", "unfinished"
]
NOT_THE_AGENTS: tuple[Ending, ...] = ("interrupted", "unfinished", "sandbox-failure")  # such a run counts in no mean


class Limits(Model):
    cpus: int
    memory: int
    processes: int
    seconds: int
    disk: int | None = None  # format 1 had no such limit


class RunRecord(Stored):
    format: int = 2
    upgrades: ClassVar = {1: dict}
    id: str | None = None  # random, so that only a copy of a run has the same
    task: str
    case: str
    agent: str
    prompt: Prompt
    replicate: int
    image: str
    digest: Digest
    inputs: dict[str, Sha256]
    prompt_sha256: Sha256
    job_sha256: Sha256 | None = None  # of job.json, which holds the parameters
    commands: tuple[tuple[str, ...], ...]
    limits: Limits
    network: bool
    variables: tuple[str, ...]  # their names only
    mounts: tuple[str, ...]  # their places in the container
    status: Ending
    detail: str = ""
    exit_status: int | None = None
    started: str
    seconds: float
    peak_memory: int | None = None
    traced: bool
    toolkit: str


def load_run(folder: Path) -> RunRecord | None:
    return load_record(RunRecord, folder / RECORD, "restore it, or score the final_answer folder from another place")
