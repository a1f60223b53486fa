"""The image recipes, by the version that a lock names.

A recipe is a folder with all that shapes its digests. It imports nothing but the standard library and earlier recipes.
A change to any byte that a released one writes needs a new folder, and a new entry here.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Protocol

from toolkit.recipe.v1 import host as v1
from toolkit.recipe.v1.plan import BuildPlan, PlanLayer
from toolkit.recipe.v2 import host as v2

Write = Callable[[bytes], object]


class Recipe(Protocol):
    """The module `host` of a recipe. In a container the folder runs as `python3 -m MODULE STEP [OUT]`."""

    FOLDER: Path
    MOUNTED_AT: str  # where that command finds the folder, plan.json and packages/

    @property
    def RecipeError(self) -> type[Exception]:
        """What it raises for a package that cannot be installed."""

    def write_layer(self, layer: PlanLayer, packages: str, write: Write) -> str:
        """Write a layer that needs no container. Returns its sha256."""

    def layer_inputs(self, plan: BuildPlan) -> list[object]:
        """For each layer, the key under which the store may keep it."""

    def image_variables(self, prefixes: Sequence[str]) -> dict[str, str]: ...

    def image_labels(self, task_id: str) -> dict[str, str]: ...

    def image_config(self, layers: Sequence[str], variables: Mapping[str, str], labels: Mapping[str, str]) -> bytes: ...


RECIPES: dict[int, Recipe] = {1: v1, 2: v2}
NEWEST = 2  # what a new lock gets, and one that is updated as a whole


def module_of(recipe: Recipe) -> str:
    """Its name in a container. Recipe 1 lies there alone, and a later one beside those before it."""
    return "recipe" if recipe is v1 else f"recipe.{recipe.FOLDER.name}"


def folders_of(recipe: Recipe) -> dict[str, Path]:
    """What it is made of, by the name of each module in a container."""
    if recipe is v1:
        return {module_of(v1): v1.FOLDER}
    known = list(RECIPES.values())
    return {f"recipe.{each.FOLDER.name}": each.FOLDER for each in known[: known.index(recipe) + 1]}
