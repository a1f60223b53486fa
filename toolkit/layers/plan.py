"""A lock in the form that the recipe reads, and the recipe's own files."""

import json
import shutil
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import cast

from toolkit.core.files import hash_file, hash_json
from toolkit.layers.wheel_files import wheel_files
from toolkit.model.locks.lock import Lock, LockedTool, recipe_of
from toolkit.model.locks.package import Package
from toolkit.recipe import Recipe, folders_of
from toolkit.recipe.v1.plan import BuildPlan, PlanEnvironment
from toolkit.recipe.v2 import plan as v2


def make_plan(lock: Lock, file_of: Callable[[Package], str]) -> BuildPlan:
    environments: dict[str | None, PlanEnvironment] = {
        each.name: {"prefix": each.prefix, "python": each.python} for each in lock.environments
    }
    prefixes = [each.prefix for each in lock.environments]
    plan: BuildPlan = {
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
    if lock.recipe == 1:
        return plan
    in_base = {(package.source, package.name): package for package in lock.base.packages}
    layers: list[v2.PlanLayer] = [
        {
            **planned,
            "round": v2.BASE if layer is lock.base else v2.ADDED if layer.is_added else v2.MAIN,
            "upgrades": [each.name for each in layer.packages if in_base.get((each.source, each.name), each) != each],
            "compiled": {},
            "placed": {
                each.path: [_seen_by(each, environments[name]) for name in layer.places(each) if name]
                for each in layer.packages
            },
            "wheels": wheel_files(lock, layer),
        }
        for planned, layer in zip(plan["layers"], lock.layers, strict=True)
    ]
    extended: v2.BuildPlan = {
        **plan,
        "layers": [*layers],
        "environments": {each.name: each.prefix for each in lock.environments},
        "tools": [_planned(lock, tool) for tool in lock.tools],
        "downloads": [each.planned(each.sha256) for each in lock.downloads],
        "bytecode": _plan_bytecode(lock, layers),
    }
    return extended


def _seen_by(package: Package, environment: PlanEnvironment) -> PlanEnvironment:
    """A package that has nothing to do with Python gets the same layer beside any."""
    return environment if package.is_for_python else {"prefix": environment["prefix"], "python": None}


def _plan_bytecode(lock: Lock, layers: list[v2.PlanLayer]) -> dict[str, v2.PlanBytecode]:
    """It also tells each layer its archives. The base's own scripts compile the base."""
    pythons = {
        environment["prefix"]: package
        for layer in layers
        for package in layer["packages"]
        if (layer["source"], package["name"]) == ("conda", "python")
        for environment in layer["placed"][package["path"]]
    }
    for package in layers[0]["packages"]:
        if package["name"] == f"python{v2.SYSTEM_PYTHON}":
            pythons[v2.SYSTEM] = package
    jobs: dict[str, v2.PlanBytecode] = {}
    recipe_hash = source_hash(recipe_of(lock).FOLDER)
    with_modules = {each.sha256 for each in lock.packages() if each.is_for_python}
    for layer in layers[1:]:
        for package in (each for each in layer["packages"] if each["sha256"] in with_modules):
            files = {e["prefix"]: file for file, held in v2.archives_of(layer, package).items() for e in held}
            for prefix, file in (files or {v2.SYSTEM: package["file"]}).items():
                if python := pythons.get(prefix):
                    wheel = file if file != package["file"] else None
                    name = hash_json([recipe_hash, package["sha256"], wheel, python["sha256"]])
                    jobs[name] = {"source": layer["source"], "package": package, "file": file, "python": python}
                    layer["compiled"].setdefault(package["path"], {})[prefix] = name
    return jobs


def bytecode_archives(lock: Lock) -> set[str]:
    """Their names among the packages."""
    return set(cast(v2.BuildPlan, make_plan(lock, lambda package: package.sha256)).get("bytecode", ()))


def _planned(lock: Lock, tool: LockedTool) -> v2.PlanTool:
    return {
        "source": tool.source,
        "package": tool.package,
        "version": tool.version,
        "prefix": None if tool.source == "debian" else lock.prefix(tool.environment),
        "commands": list(tool.commands),
        "is_default": lock.tool(tool.name) is tool,
    }


def _source_files(folder: Path) -> dict[str, Path]:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return {str(path.relative_to(folder)): path for path in files}


@cache
def source_hash(folder: Path) -> str:
    return hash_json({name: hash_file(path) for name, path in _source_files(folder).items()})


def write_recipe(recipe: Recipe, plan: BuildPlan, folder: Path) -> None:
    """Lay out what a container needs to run the recipe in `folder`, apart from the packages."""
    for module, sources in folders_of(recipe).items():
        for name, source in _source_files(sources).items():
            target = folder.joinpath(*module.split("."), name)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    (folder / "plan.json").write_text(json.dumps(plan))
    (folder / "packages").mkdir()
