"""Print, as JSON, the tasks that the commits since BASE touch: all of them if BASE is unknown.

One with no lock counts only if the variable CHANNEL is set, and it can then be locked.
"""

import json
import os
import sys
from pathlib import Path

from toolkit.core.errors import BadInput
from toolkit.operations.selection import touched_by, why_no_lock
from toolkit.workspace import Workspace


def changed_tasks(workspace: Workspace, base: str) -> list[str]:
    try:
        ids = touched_by(workspace, f"{base or '-'}..HEAD")
    except BadInput:
        ids = workspace.task_ids()
    if channel := os.environ.get("CHANNEL"):
        return [each for each in ids if not why_no_lock(workspace, each, [channel])]
    return [each for each in ids if (workspace.root / "lockfiles" / each / "lock.json").exists()]


if __name__ == "__main__":
    print(json.dumps(changed_tasks(Workspace(Path.cwd()), sys.argv[1])))
