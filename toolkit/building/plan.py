"""A lock in the form that the recipe reads, and the settings that every image has."""

import json
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from toolkit import recipe
from toolkit.errors import BadInput
from toolkit.locking.model import Lock, Package
from toolkit.oci import TASK_LABEL
from toolkit.recipe.plan import Plan, PlanEnvironment

RECIPE_FOLDER = Path(recipe.__file__).parent


def image_variables(prefixes: Sequence[str]) -> dict[str, str]:
    """The environment before activation scripts add to it."""
    # An environment after the first must not hide anything. Its tools have wrappers in /usr/local/bin.
    folders = [f"{prefix}/bin" for prefix in prefixes]
    path = ":".join(["/usr/local/bin", *folders[:1], recipe.SYSTEM_PATH, *folders[1:]])
    # Apptainer mounts the user's home, whose Python packages must not leak in.
    variables = {"PATH": path, "HOME": "/home/user", "LANG": "C.UTF-8", "TZ": "UTC", "PYTHONNOUSERSITE": "1"}
    return variables | ({"CONDA_PREFIX": prefixes[0]} if prefixes else {})


def image_labels(task_id: str) -> dict[str, str]:
    return {
        TASK_LABEL: task_id,
        "org.opencontainers.image.title": task_id,
        "org.opencontainers.image.description": f"The locked tools of the benchmark task {task_id}",
    }


def make_plan(lock: Lock, file_of: Callable[[Package], str]) -> Plan:
    if lock.recipe != recipe.VERSION:
        raise BadInput(
            f"the lock of {lock.task} needs build recipe {lock.recipe}, and this toolkit has {recipe.VERSION}",
            "upgrade gtn-toolkit",
        )
    environments: dict[str | None, PlanEnvironment] = {
        each.name: {"prefix": each.prefix, "python": each.python} for each in lock.environments
    }
    prefixes = [each.prefix for each in lock.environments]
    return {
        "layers": [
            {
                "name": layer.name,
                "source": layer.source,
                "environment": environments.get(layer.environment),
                "packages": [package.planned(file_of(package)) for package in layer.packages],
            }
            for layer in lock.layers
        ],
        "prefixes": prefixes,
        "variables": image_variables(prefixes),
        "shims": lock.shims,
        "wrapped": lock.wrapped,
        "commands": {command: tool.name for tool in lock.tools for command in tool.commands},
    }


def write_recipe(plan: Plan, folder: Path) -> None:
    """Lay out what a container needs to run `python3 -m recipe` in `folder`, apart from the packages."""
    (folder / "recipe").mkdir(parents=True)
    for source in RECIPE_FOLDER.glob("*.py"):
        shutil.copyfile(source, folder / "recipe" / source.name)
    (folder / "plan.json").write_text(json.dumps(plan))
    (folder / "packages").mkdir()
