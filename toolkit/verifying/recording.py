"""`--record`: a Galaxy run's transcript is kept once it has passed on its own."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from toolkit import progress
from toolkit.findings import Finding
from toolkit.galaxy import recordings
from toolkit.galaxy.run import RECORDED
from toolkit.galaxy.transcript import REPLAY
from toolkit.verifying.answer import checksums
from toolkit.verifying.checks import Checker
from toolkit.verifying.engines import GalaxyEngine
from toolkit.verifying.sandbox import ANSWER
from toolkit.verifying.script import run_script
from toolkit.verifying.staging import Staged


def record(engine: GalaxyEngine, checker: Checker, image: str, staged: Staged, folder: Path) -> Iterator[Finding]:
    """`folder` is that of the Galaxy run, which has passed."""
    workspace, task, case = engine.workspace, engine.task, checker.case
    progress.say(f"{task.id}: replaying the case {case.name} with no Galaxy")
    with workspace.store.scratch() as again:
        draft = folder / RECORDED / REPLAY
        ran = run_script(workspace.engine, task, image, staged.mounts, case.resources, again, recording=draft)
        failures = [ran.failure] if ran.failure else [each.failure for each in checker.check(again / "task")]
        first, second = (checksums(each / "task" / ANSWER) for each in (folder, again))
    if failure := next(filter(None, failures), None):
        kept = shutil.move(draft.parent, tempfile.mkdtemp(prefix="replay-", dir=folder / "task"))
        message = f"the run passed and its replay did not, so nothing was recorded\n{failure.message}"
        remedy = f"the script is with the outputs, in {Path(kept).parent.name}; look for a tool whose results vary"
        yield Finding("replay-failed", f"{message}\n{remedy}")
        return
    place = recordings.place_of(workspace.store, task, case, engine.locked.lock)
    script = recordings.save_recording(workspace.store, draft.parent, place, engine.facts(case))
    differing = sorted({name for name, _ in first.items() ^ second.items()})
    for name in differing:
        message = f"{ANSWER}/{name} passes its checks in the replay, but its bytes are not those of the Galaxy run"
        yield Finding("varying-output", message, severity="warning")
    same = "" if differing else ", with the same outputs"
    yield Finding("recorded", f"its replay passed in {ran.seconds:.1f} s{same}", script, None, "note")
