"""`--record`: a Galaxy run's transcript is kept once it has passed on its own."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from toolkit.checks.checker import Checker
from toolkit.core import progress
from toolkit.core.findings import Finding
from toolkit.galaxy.image_jobs import RECORDED
from toolkit.galaxy.recording_store import place_of, save_recording
from toolkit.galaxy.transcript import REPLAY
from toolkit.host.engine.discovery import engine_of
from toolkit.inputs.staging import Staged
from toolkit.model.locks.lock import Locked
from toolkit.model.records.recording import RecordingFacts
from toolkit.model.terms import ANSWER
from toolkit.sandbox.answer import checksums
from toolkit.sandbox.description import describe
from toolkit.sandbox.script import run_script
from toolkit.workspace import Workspace


def record_run(
    workspace: Workspace,
    locked: Locked,
    facts: RecordingFacts,
    checker: Checker,
    image: str,
    staged: Staged,
    folder: Path,
) -> Iterator[Finding]:
    """`folder` is that of the Galaxy run, which has passed."""
    task, case = locked.task, checker.case
    progress.say(f"replaying the case {case.name} with no Galaxy", task.id)
    with workspace.store.scratch() as again:
        draft = folder / RECORDED / REPLAY
        sandbox = describe(task, case, image, workspace)
        ran = run_script(engine_of(workspace), task, sandbox, staged.mounts, again, recording=draft)
        failures = [ran.failure] if ran.failure else [each.failure for each in checker.check(again / "task")]
        first, second = (checksums(each / "task" / ANSWER) for each in (folder, again))
    if failure := next(filter(None, failures), None):
        kept = shutil.move(draft.parent, tempfile.mkdtemp(prefix="replay-", dir=folder / "task"))
        message = f"the run passed and its replay did not, so nothing was recorded\n{failure.message}"
        remedy = f"the script is with the outputs, in {Path(kept).parent.name}; look for a tool whose results vary"
        yield Finding("replay-failed", f"{message}\n{remedy}")
        return
    place = place_of(workspace.store, task, case, locked.lock)
    script = save_recording(workspace.store, draft.parent, place, facts)
    differing = sorted({name for name, _ in first.items() ^ second.items()})
    for name in differing:
        message = f"{ANSWER}/{name} passes its checks in the replay, but its bytes are not those of the Galaxy run"
        yield Finding("varying-output", message, severity="warning")
    same = "" if differing else ", with the same outputs"
    yield Finding("recorded", f"its replay passed in {ran.seconds:.1f} s{same}", script, None, "note")
