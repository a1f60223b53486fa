"""`python -m toolkit.evaluating.inside FOLDER` does FOLDER/job, and writes FOLDER/result."""

import os
import pickle
import sys
import threading
from pathlib import Path

from toolkit.core.errors import EXPECTED, Exit, explained
from toolkit.evaluating.jobs import Solve
from toolkit.running.session import Session
from toolkit.workspace import Workspace


def _end_with_the_caller(sessions: list[Session]) -> None:
    os.read(0, 1)
    for session in sessions:
        session.sandbox.close()
    os._exit(Exit.INTERRUPTED)


def main(folder: Path) -> None:
    root, settings, runs, job = pickle.loads((folder / "job").read_bytes())
    sessions: list[Session] = []
    threading.Thread(target=_end_with_the_caller, args=(sessions,), daemon=True).start()
    from toolkit.evaluating.inside.judge import judge
    from toolkit.evaluating.inside.solve import solve

    workspace = Workspace(root, settings, runs=runs)
    result: object
    try:
        result = solve(workspace, job, sessions) if isinstance(job, Solve) else judge(workspace, job, sessions)
    except EXPECTED as error:
        result = explained(error)
    (folder / "new").write_bytes(pickle.dumps(result))
    (folder / "new").rename(folder / "result")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
