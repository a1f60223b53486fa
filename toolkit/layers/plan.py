"""A lock in the form that the recipe reads, and the recipe's own files."""

import json
import shutil
from collections.abc import Callable
from functools import cache
from pathlib import Path

from toolkit.core.files import hash_file, hash_json
from toolkit.model.locks.lock import Lock, Package, recipe_of
from toolkit.recipe import Recipe
from toolkit.recipe.v1.plan import BuildPlan, PlanEnvironment


def make_plan(lock: Lock, file_of: Callable[[Package], str]) -> BuildPlan:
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
        "variables": recipe_of(lock).image_variables(prefixes),
        "shims": lock.shims,
        "wrapped": lock.wrapped,
        "commands": {command: tool.name for tool in lock.tools for command in tool.commands},
    }


def _source_files(folder: Path) -> dict[str, Path]:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return {str(path.relative_to(folder)): path for path in files}


@cache
def source_hash(folder: Path) -> str:
    return hash_json({name: hash_file(path) for name, path in _source_files(folder).items()})


def write_recipe(recipe: Recipe, plan: BuildPlan, folder: Path) -> None:
    """Lay out what a container needs to run `python3 -m recipe` in `folder`, apart from the packages."""
    for name, source in _source_files(recipe.FOLDER).items():
        (folder / "recipe" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / "recipe" / name)
    (folder / "plan.json").write_text(json.dumps(plan))
    (folder / "packages").mkdir()
