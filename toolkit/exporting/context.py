"""A folder that plain `docker build` turns into the task's image."""

import shutil
from functools import partial
from pathlib import Path

from toolkit.building.build import ensure_image
from toolkit.core.errors import BadInput
from toolkit.core.files import new_folder
from toolkit.generating.generate import dockerfile
from toolkit.host.net.packages import fetch_packages, stored
from toolkit.layers.cache import BuiltLayer, LayerCache
from toolkit.layers.downloads import fetch_downloads, stored_download
from toolkit.layers.plan import make_plan, write_recipe
from toolkit.layers.steps import seed_layer, stream
from toolkit.layers.wheels import build_wheels
from toolkit.model.locks.lock import Lock, Locked, recipe_of
from toolkit.model.locks.package import Package
from toolkit.model.records.image import current_record
from toolkit.workspace import Workspace


def _place(package: Package) -> str:
    """packages/conda is laid out as a mirror, so that `conda-lock install` can use it."""
    return f"{package.source}/{package.path.rpartition('/')[2] if package.source == 'debian' else package.path}"


def _seed(cache: LayerCache, lock: Lock) -> BuiltLayer:
    """The files of the base, in which the Dockerfile starts."""
    if lock.recipe == 1:
        return seed_layer(cache, lock.base.packages)
    recipe, plan = recipe_of(lock), make_plan(lock, lambda package: package.sha256)
    return cache.get(recipe, recipe.layer_inputs(plan)[0], partial(stream, cache, recipe, plan["layers"][0]))


def export_context(workspace: Workspace, locked: Locked, out: Path) -> None:
    task, lock, store = locked.task, locked.lock, workspace.store
    if lock.image:
        raise BadInput(
            f"{task.id} is built on a container, and no Dockerfile can lay its other tools beside that",
            remedy=f"hand the image on with `toolkit publish {task.id}`, or with `toolkit export apptainer`",
        )
    with new_folder(out) as folder:
        if lock.environments and not current_record(task, lock):
            ensure_image(workspace, locked)  # to learn what the activation scripts export
        with LayerCache(store).in_use() as cache:
            wheels = build_wheels(workspace, locked, cache)
            fetch_packages(store, workspace.mirrors, lock.packages(), lock.debian_snapshot, task.id)
            write_recipe(recipe_of(lock), make_plan(lock, _place), folder)
            shutil.copyfile(_seed(cache, lock).path, folder / "seed.tar")
            for package in lock.packages():
                target = folder / "packages" / _place(package)
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(stored(store, package), target)
            for wheel in wheels:
                shutil.copyfile(wheel, folder / "packages" / wheel.name)
            fetch_downloads(workspace, lock)
            for download in lock.downloads:
                shutil.copyfile(stored_download(store, download), folder / "packages" / download.sha256)
        (folder / "Dockerfile").write_text(dockerfile(task, lock))
