"""The three ways in which a layer is made: unpacked, streamed, or by running the recipe in a container."""

import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from toolkit.building.cache import BuiltLayer, LayerCache, Made
from toolkit.building.plan import write_recipe
from toolkit.concurrency import pause
from toolkit.engine import containers
from toolkit.engine.client import Engine, is_full_disk
from toolkit.engine.containers import Job, Mount
from toolkit.errors import FREE_SPACE, CheckFailed, MachineError
from toolkit.locking.model import Package
from toolkit.net.packages import stored
from toolkit.recipe import RecipeError
from toolkit.recipe.plan import Plan, PlanLayer
from toolkit.recipe.seed import write_seed
from toolkit.recipe.snapshot import WORK
from toolkit.recipe.streamed import write_layer

_LINES_SHOWN = 30


def _on_host(scratch: Path, produce: Callable[[Callable[[bytes], object]], str]) -> Made:
    path = scratch / "layer.tar"
    try:
        with path.open("wb", buffering=0) as file:

            def write(data: bytes) -> None:
                pause()
                view = memoryview(data)
                while view:
                    view = view[file.write(view) :]

            return Made(produce(write), {})
    except RecipeError as error:
        raise CheckFailed(str(error), "take the tool from another source, or in another version, in task.yml") from None
    except OSError as error:
        error.filename = error.filename or str(path)
        raise


def seed_layer(cache: LayerCache, packages: Sequence[Package]) -> BuiltLayer:
    files = [str(stored(cache.store, package)) for package in packages]
    inputs = ["seed", [package.sha256 for package in packages]]
    return cache.get(inputs, lambda scratch: _on_host(scratch, lambda write: write_seed(files, write)))


def stream(cache: LayerCache, layer: PlanLayer, scratch: Path) -> Made:
    return _on_host(scratch, lambda write: write_layer(layer, str(cache.store.packages), write))


def run_step(engine: Engine, image: str, plan: Plan, step: str, scratch: Path) -> Made:
    """Run one step of the recipe on top of `image`. It leaves layer.tar in `scratch`."""
    work = scratch / "work"
    write_recipe(plan, work)
    (work / "out").mkdir()
    for name in ("layer.tar", "result.json"):  # made here, so that they belong to the user and not to root
        (work / "out" / name).touch()
    job = Job(
        image,
        ["/usr/bin/python3", "-BSs", "-m", "recipe", step, f"{WORK}/out"],
        scratch / "log",
        [
            Mount(work, WORK),
            Mount(engine.store.packages, f"{WORK}/packages"),
            Mount(work / "out", f"{WORK}/out", writable=True),
        ],
        workdir=WORK,
    )
    status = containers.run(engine, job).status
    if status == 0:
        (work / "out/layer.tar").rename(scratch / "layer.tar")
        return Made(**json.loads((work / "out/result.json").read_text()))
    log = job.log.read_text(errors="replace")
    if is_full_disk(log):
        raise MachineError(f"the disk filled up in the step {step}", FREE_SPACE, "then build again; it carries on")
    if status > 128:
        raise engine.failure(f"finish the step {step}", f"its container was killed by signal {status - 128}")
    if step == "finish":
        raise CheckFailed("the image could not be completed", log[-4000:].strip())
    raise CheckFailed(
        f"the layer {step} could not be built",
        *dpkg_causes(log, plan),
        "take the package named there from another source, in task.yml",
    )


def dpkg_causes(log: str, plan: Plan) -> list[str]:
    """dpkg goes on after an error, so the cause is the first one and not the end of its log."""
    for package in (each for layer in plan["layers"] for each in layer["packages"] if each["sha256"] in log):
        log = re.sub(rf"\S*{package['sha256']}", package["name"], log)
    lines = log.splitlines()
    first = next(
        (n for n, line in enumerate(lines) if re.match("dpkg(-deb)?: (error|regarding|dependency)", line)), None
    )
    if first is None or first >= len(lines) - _LINES_SHOWN:
        return lines[-_LINES_SHOWN:]
    return [*lines[max(0, first - _LINES_SHOWN // 2) : first + _LINES_SHOWN // 3], "...", *lines[-5:]]
