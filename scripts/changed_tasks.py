"""Print, as JSON, the locked tasks whose files changed since a commit: all of them if the commit is unknown."""

import json
import subprocess
import sys
from pathlib import Path

FOLDERS = ("tasks", "lockfiles", "containers")
AFFECTS_ALL = ("toolkit/recipe/", "toolkit/building/")


def changed_tasks(base: str) -> list[str]:
    locked = sorted(path.parent.name for path in Path("lockfiles").glob("*/lock.json"))
    command = ["git", "diff", "--name-only", "--no-renames", "-z", "--end-of-options", base or "-", "HEAD", "--"]
    result = subprocess.run(command, capture_output=True, text=True)
    paths = result.stdout.split("\0")
    if result.returncode or any(path.startswith(AFFECTS_ALL) for path in paths):
        return locked
    return [task for task in locked if any(path.startswith(f"{each}/{task}/") for path in paths for each in FOLDERS)]


if __name__ == "__main__":
    print(json.dumps(changed_tasks(sys.argv[1])))
