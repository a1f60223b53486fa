"""The image recipes, by the version that a lock names.

A recipe is a folder with all that shapes its digests, and imports nothing from outside it but the standard library. A
change to any byte that a released one writes needs a new folder, and a new entry here.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Protocol

from toolkit.recipe.v1 import host as v1
from toolkit.recipe.v1.plan import BuildPlan, PlanLayer

Write = Callable[[bytes], object]


class Recipe(Protocol):
    """The module `host` of a recipe. In a container the folder runs as `python3 -m recipe STEP [OUT]`."""

    FOLDER: Path
    MOUNTED_AT: str  # where that command finds the folder, plan.json and packages/

    @property
    def RecipeError(self) -> type[Exception]:
        """What it raises for a package that cannot be installed."""

    def write_seed(self, files: Sequence[str], write: Write) -> str:
        """Write the tar in which the first step runs, from the base's packages. Returns its sha256."""

    def write_layer(self, layer: PlanLayer, packages: str, write: Write) -> str:
        """Write a layer that needs no container. Returns its sha256."""

    def layer_inputs(self, plan: BuildPlan) -> list[object]:
        """For each layer, the key under which the store may keep it."""

    def image_variables(self, prefixes: Sequence[str]) -> dict[str, str]: ...

    def image_labels(self, task_id: str) -> dict[str, str]: ...

    def image_config(self, layers: Sequence[str], variables: Mapping[str, str], labels: Mapping[str, str]) -> bytes: ...


RECIPES: dict[int, Recipe] = {1: v1}
NEWEST = 1  # what a new lock gets, and one that is updated as a whole
