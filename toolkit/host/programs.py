"""Programs that the toolkit runs on the host, installed into the store from the conda-forge packages that it pins."""

import os
import platform
import shutil
import sys
from pathlib import Path

from toolkit.core.errors import MachineError
from toolkit.core.files import hash_json, remove_tree
from toolkit.host.net.mirrors import Mirrors
from toolkit.host.net.packages import fetch_packages, stored
from toolkit.host.store import Store
from toolkit.model.locks.base import base_lock
from toolkit.model.locks.package import Package
from toolkit.model.settings import Settings
from toolkit.recipe.v1 import RecipeError
from toolkit.recipe.v1.conda import conda_files
from toolkit.recipe.v1.tarstream import FILE, FOLDER, HARD_LINK, TarEntry

_HOST = ("linux", "x86_64")
COMPLETE = ".complete"


def program_prefix(store: Store, name: str) -> Path:
    return store.programs / f"{name}-{hash_json([package.sha256 for package in base_lock().programs[name]])[:8]}"


def is_installed(store: Store, name: str) -> bool:
    return (program_prefix(store, name) / COMPLETE).exists()


def install_program(settings: Settings, store: Store, name: str) -> Path:
    """The prefix that holds the program, installed now if need be."""
    if (sys.platform, platform.machine()) != _HOST:
        raise MachineError(f"the toolkit can install {name} only on x86-64 Linux", remedy=f"install {name} yourself")
    prefix, packages = program_prefix(store, name), base_lock().programs[name]
    with store.lock(str(prefix), f"another process to install {name}"):
        if not is_installed(store, name):
            fetch_packages(store, Mirrors(settings), packages, base_lock().debian_snapshot, name)
            remove_tree(prefix)
            for package in packages:
                _unpack(store, package, prefix)
            (prefix / COMPLETE).touch()
    return prefix


def _unpack(store: Store, package: Package, prefix: Path) -> None:
    file = str(stored(store, package))
    try:
        for entry in conda_files(file, package.planned(file), {"prefix": str(prefix), "python": None}):
            _place(entry)
    except RecipeError as error:
        raise MachineError(f"{package.name}: {error}", remedy="set TOOLKIT_CACHE_DIR to a shorter path") from None


def _place(entry: TarEntry) -> None:
    path = Path("/", entry.path)
    path.parent.mkdir(parents=True, exist_ok=True)
    if os.path.lexists(path):
        return
    if entry.kind == FOLDER:
        path.mkdir()
    elif entry.kind == FILE:
        with path.open("wb") as file:
            file.writelines(entry.data)
        path.chmod(entry.mode)
    elif entry.kind == HARD_LINK:
        path.hardlink_to(Path("/", entry.link))
    else:
        path.symlink_to(entry.link)


def can_have(name: str) -> bool:
    return bool(shutil.which(name)) or (sys.platform, platform.machine()) == _HOST


def find_program(settings: Settings, store: Store, name: str) -> str:
    """The pinned program. Where that cannot run, the user's own."""
    own = shutil.which(name) if (sys.platform, platform.machine()) != _HOST else None
    return own or str(install_program(settings, store, name) / "bin" / name)
