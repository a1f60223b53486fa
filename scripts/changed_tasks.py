"""Print, as JSON, the locked tasks that the commits since BASE touch: all of them if BASE is unknown."""

import json
import sys
from pathlib import Path

from toolkit.core.errors import BadInput
from toolkit.operations.selection import touched_by
from toolkit.workspace import Workspace


def changed_tasks(workspace: Workspace, base: str) -> list[str]:
    try:
        ids = touched_by(workspace, f"{base or '-'}..HEAD")
    except BadInput:
        ids = workspace.task_ids()
    return [each for each in ids if (workspace.root / "lockfiles" / each / "lock.json").exists()]


if __name__ == "__main__":
    print(json.dumps(changed_tasks(Workspace(Path.cwd()), sys.argv[1])))
