"""The workspace as a whole: the bytes that shared layers save, and how `list` grows with the number of tasks."""

import json
import shutil
import statistics
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from bench.measure import REPOSITORY, Cost, Figure, measure
from toolkit.core.validation import dump_record
from toolkit.core.wording import sized
from toolkit.model.locks.lock import FILE as LOCK
from toolkit.model.locks.lock import read_lock, render
from toolkit.model.records.image import FILE as IMAGE
from toolkit.model.records.image import read_image_record
from toolkit.model.status.state import task_state
from toolkit.reporting.sharing import sharing
from toolkit.workspace import Workspace

COPIES = 10
_ROUNDS = 5


def shared_bytes(root: Path) -> Figure:
    """From the layers that each build recorded. A locked task with no current record is named, and not counted."""
    workspace = Workspace(root)
    states = (task_state(workspace.listed_task(task), workspace.catalogue) for task in workspace.task_ids())
    images = {state.task.id: state.image for state in states if state.lock}
    found = sharing({task: image for task, image in images.items() if image})
    if not found.images:
        raise SystemExit("no task has a current image record: run `toolkit build --all`")
    detail = (
        f"{found.images} images: {sized(found.distinct)} of {sized(found.apart)}; "
        f"in an engine {sized(found.stacked)}, {found.stacked / found.apart:.2f}"
    )
    if unbuilt := [task for task, image in images.items() if not image]:
        detail += f"; locked but not built: {', '.join(unbuilt)}"
    return Figure("distinct layers over all images", found.distinct / found.apart, "x", at_most=0.5, detail=detail)


def multiply(source: Path, target: Path, copies: int) -> None:
    """A lock names its task, and `list` reads no further than a stale one, so each copy's records are renamed too."""
    (target / "tasks").mkdir(parents=True)
    if (source / "catalogue.yml").exists():
        shutil.copy(source / "catalogue.yml", target)
    for task in (path.name for path in source.glob("tasks/[!.]*") if path.is_dir()):
        for name in (f"{task}.{number}" if number else task for number in range(copies)):
            for part in (part for part in ("tasks", "lockfiles") if (source / part / task).is_dir()):
                shutil.copytree(source / part / task, target / part / name, ignore=shutil.ignore_patterns("*.json.xz"))
            folder = target / "lockfiles" / name
            if lock := read_lock(folder / LOCK):
                renamed = lock.model_copy(update={"task": name}).sealed()
                (folder / LOCK).write_text(render(renamed), encoding="utf-8")
                if (image := read_image_record(folder / IMAGE)) and image.lock == lock.fingerprint:
                    record = image.model_copy(update={"task": name, "lock": renamed.fingerprint}).sealed()
                    (folder / IMAGE).write_text(dump_record(record), encoding="utf-8")


def listing(root: Path, folder: Path) -> Iterator[Figure]:
    def run(place: Path) -> Cost:
        return measure([sys.executable, "-m", "toolkit", "-C", place, "list", "--json"], REPOSITORY)

    places = (folder / "empty", root, folder / "large")
    multiply(root, places[0], 0)
    multiply(root, places[2], COPIES)
    few, many = (Counter(row["status"] for row in json.loads(run(place).output)) for place in places[1:])
    if many != Counter({status: count * COPIES for status, count in few.items()}):
        raise SystemExit(f"the copies do not have their originals' statuses: {dict(many)} against {dict(few)}")
    rounds = [[run(place).seconds for place in places] for _ in range(_ROUNDS)]
    start, small, large = map(statistics.median, zip(*rounds, strict=True))
    detail = f"no task {start:.2f} s, {few.total()} tasks {small:.2f} s, {many.total()} tasks {large:.2f} s"
    yield Figure(f"list, with {COPIES} copies of every task", large / small, "x", at_most=COPIES + 1, detail=detail)
    # Start-up is paid once, which could hide a cost that grows faster than the workspace.
    yield Figure("the same, less start-up", (large - start) / (small - start), "x", at_most=COPIES + 2)


def workspace(folder: Path) -> Iterator[Figure]:
    yield shared_bytes(REPOSITORY)
    yield from listing(REPOSITORY, folder)
