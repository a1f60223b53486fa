"""The three ways in which a layer is made: unpacked, streamed, or by running the recipe in a container."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from toolkit.core.concurrency import pause
from toolkit.core.errors import FREE_SPACE, CheckFailed, MachineError
from toolkit.core.files import remove_tree
from toolkit.host.engine import containers
from toolkit.host.engine.client import Engine, is_full_disk
from toolkit.host.engine.containers import ContainerSpec, Sink
from toolkit.host.mounts import Mount
from toolkit.host.net.packages import stored
from toolkit.layers.cache import BuiltLayer, LayerCache, Made
from toolkit.layers.plan import write_recipe
from toolkit.model.locks.package import Package
from toolkit.recipe import Recipe, Write, module_of
from toolkit.recipe.v1 import host as v1
from toolkit.recipe.v1.plan import BuildPlan, PlanLayer
from toolkit.recipe.v2.host import PACKAGE_ABSENT

OUT = "work/out"
_LINES_SHOWN = 30


class PackageNeeded(CheckFailed):
    """A step needs the file of a package, which the store has no whole copy of."""


def _on_host(recipe: Recipe, produce: Callable[[Write], str], scratch: Path) -> Made:
    path = scratch / "layer.tar"
    try:
        with path.open("wb", buffering=0) as file:

            def write(data: bytes) -> None:
                pause()
                view = memoryview(data)
                while view:
                    view = view[file.write(view) :]

            return Made(produce(write), {})
    except recipe.RecipeError as error:
        raise CheckFailed(
            str(error), remedy="take the tool from another source, or in another version, in task.yml"
        ) from None
    except OSError as error:
        error.filename = error.filename or str(path)
        raise


def seed_layer(cache: LayerCache, packages: Sequence[Package]) -> BuiltLayer:
    """The packages' files with no script run, in which recipe 1 starts."""
    files = [str(stored(cache.store, package)) for package in packages]
    inputs = ["seed", [package.sha256 for package in packages]]
    return cache.get(v1, inputs, partial(_on_host, v1, partial(v1.write_seed, files)))


def stream(cache: LayerCache, recipe: Recipe, layer: PlanLayer, scratch: Path) -> Made:
    return _on_host(recipe, partial(recipe.write_layer, layer, str(cache.store.packages)), scratch)


def run_step(engine: Engine, image: str, recipe: Recipe, plan: BuildPlan, step: str, scratch: Path) -> Made:
    """Run one step of the recipe on top of `image`. It leaves layer.tar in `scratch`."""
    run_recipe(engine, image, recipe, plan, step, scratch, ("layer.tar", "result.json"))
    (scratch / OUT / "layer.tar").rename(scratch / "layer.tar")
    return Made(**json.loads((scratch / OUT / "result.json").read_text()))


def run_recipe(
    engine: Engine,
    image: str,
    recipe: Recipe,
    plan: BuildPlan,
    step: str,
    scratch: Path,
    outputs: Iterable[str],
    listener: Sink | None = None,
) -> None:
    """The step writes `outputs` into OUT under `scratch`. `listener` gets what it prints."""
    work, out, inside = scratch / "work", scratch / OUT, recipe.MOUNTED_AT
    remove_tree(work)  # of an earlier try
    write_recipe(recipe, plan, work)
    out.mkdir()
    for name in outputs:  # made here, so that they belong to the user and not to root
        (out / name).touch()
    spec = ContainerSpec(
        image,
        ["/usr/bin/python3", "-BSs", "-m", module_of(recipe), step, f"{inside}/out"],
        scratch / "log",
        [
            Mount(work, inside),
            Mount(engine.store.packages, f"{inside}/packages"),
            Mount(out, f"{inside}/out", writable=True),
        ],
        workdir=inside,
        copies=(listener, len) if listener else None,
    )
    status = containers.run(engine, spec).status
    if status == 0:
        return
    log = spec.log.read_text(errors="replace")
    if is_full_disk(log):
        raise MachineError(
            f"the disk filled up in the step {step}", remedy=f"{FREE_SPACE}\nthen build again; it carries on"
        )
    if status > 128:
        raise engine.failure(f"finish the step {step}", f"its container was killed by signal {status - 128}")
    if status == PACKAGE_ABSENT or step in ("finish", "bytecode"):
        error = PackageNeeded if status == PACKAGE_ABSENT else CheckFailed
        raise error("the image could not be completed", re.sub(r"(?m)^[0-9a-f]{64}\n", "", log)[-4000:].strip())
    raise CheckFailed(
        f"the layer {step} could not be built",
        *dpkg_causes(log, plan),
        remedy="take the package named there from another source, in task.yml",
    )


def dpkg_causes(log: str, plan: BuildPlan) -> list[str]:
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
