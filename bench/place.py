"""A workspace to measure builds in."""

import json
import shutil
from pathlib import Path
from typing import Any

from bench.measure import REPOSITORY, TOOLKIT, Cost, measure
from toolkit.host.engine.discovery import engine_of
from toolkit.model.locks.lock import Lock, load_lock
from toolkit.workspace import Workspace


class Bench:
    """A workspace in `folder`, with a store of its own. Its task ids start with `bench-`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        (folder / "tasks").mkdir(parents=True)
        (folder / "toolkit.toml").write_text('cache_dir = "store"\ncontainer_engine = "running"\n')
        self.workspace = Workspace(folder)

    def toolkit(self, *arguments: str, **variables: str) -> Cost:
        return measure([TOOLKIT, *arguments], self.folder, (0,), **variables)

    def write(self, task: str, tools: list[str], spec: dict[str, Any] | None = None) -> None:
        (self.folder / "tasks" / task).mkdir(exist_ok=True)
        rubric = {"expected_steps": [{"id": "all", "primary_tools": tools}]}
        (self.folder / "tasks" / task / "rubric.json").write_text(json.dumps(rubric))
        (self.folder / "tasks" / task / "task.yml").write_text(json.dumps(spec or {}))

    def lock(self, task: str) -> Lock:
        self.toolkit("lock", task)
        lock = load_lock(self.workspace.task(task))
        if lock is None:
            raise SystemExit(f"{task} has no lock")
        return lock

    def remove_images(self, task: str) -> None:
        engine = engine_of(self.workspace)
        for image in engine.api.images(filters={"label": f"org.gtn-toolkit.task={task}"}):
            engine.api.remove_image(image["Id"], force=True)

    def copy(self, bundled: str) -> str:
        """A bundled task, to be locked anew."""
        shutil.copytree(REPOSITORY / "tasks" / bundled, self.folder / "tasks" / f"bench-{bundled}")
        return f"bench-{bundled}"
