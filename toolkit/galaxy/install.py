"""The pinned Galaxy: its packages, in the store, and the image that they run in, which is the base with no tool."""

import subprocess
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from toolkit.building.assemble import Assembly
from toolkit.building.build import holds, id_of
from toolkit.core import progress
from toolkit.core.concurrency import BackgroundCall
from toolkit.core.errors import FREE_SPACE, MachineError
from toolkit.core.files import hash_json, remove_tree, write_files
from toolkit.core.validation import dump_record, load_record
from toolkit.host.engine import containers
from toolkit.host.engine.containers import ContainerSpec
from toolkit.host.engine.discovery import engine_of
from toolkit.host.mounts import Mount
from toolkit.host.net import http, uv
from toolkit.host.programs import COMPLETE
from toolkit.layers.cache import LayerCache
from toolkit.model.locks.base import MANYLINUX, base_lock
from toolkit.model.locks.lock import Layer, Lock
from toolkit.model.records.image import ImageRecord
from toolkit.model.terms import DATA
from toolkit.workspace import Workspace

VERSION = "26.1.2"
REQUIREMENTS = DATA / "galaxy-requirements.txt"
PACKAGES = "/galaxy/packages"  # in a container
_FOR_THE_BASE = ("--python-version=3.11", f"--python-platform=x86_64-manylinux{MANYLINUX[-1]}")
# Most of the rest is clients of services, which a Galaxy with no network never loads.
_IMPORT_ALL = """import bioblend.galaxy, galaxy.datatypes, galaxy.tools, galaxy.webapps.galaxy.api, pkgutil, uvicorn
import galaxy.webapps.galaxy.fast_factory
for package in (galaxy.datatypes, galaxy.tools, galaxy.webapps.galaxy.api):
    for module in pkgutil.iter_modules(package.__path__, package.__name__ + "."):
        try:
            __import__(module.name)
        except ImportError:
            pass
"""


def galaxy_image(workspace: Workspace) -> str:
    """Its id. It is built now if the engine lacks it."""
    base, store = base_lock(), workspace.store
    layers = (Layer(name="base", source="debian", packages=base.base),)
    lock = Lock(
        task="toolkit.galaxy",
        recipe=2,
        platform="linux-64",
        channels=(),
        debian_snapshot=base.debian_snapshot,
        layers=layers,
    )
    file = store.programs / f"galaxy-image-{lock.fingerprint[:8]}.json"
    with store.lock(str(file), "another process to build Galaxy's image"):
        record = load_record(ImageRecord, file, "delete it")
        if record is None or not holds(workspace, lock, record):
            with LayerCache(store).in_use() as cache:
                record = Assembly(workspace, lock, cache).run()
            write_files({file: dump_record(record)})
    return id_of(workspace, lock, record)


def install_galaxy(workspace: Workspace) -> Path:
    """The folder that has Galaxy and BioBlend for the base's Python, installed now if need be."""
    lines = REQUIREMENTS.read_text().splitlines()
    folder = workspace.store.programs / f"galaxy-{hash_json([lines, _FOR_THE_BASE])[:8]}"
    with workspace.store.lock(str(folder), "another process to install Galaxy"):
        if not (folder / COMPLETE).exists():
            progress.say(f"installing Galaxy {VERSION} into the store, once: about 900 MB")
            _install(workspace, f"Galaxy {VERSION}", lines, folder, _FOR_THE_BASE)
            _compile(workspace, folder)
            (folder / COMPLETE).touch()
    return folder


def _compile(workspace: Workspace, folder: Path) -> None:
    """This is the one time that a container can write there."""
    engine = engine_of(workspace)
    with workspace.store.scratch() as scratch:
        spec = ContainerSpec(
            galaxy_image(workspace),
            ["/usr/bin/python3", "-c", _IMPORT_ALL],
            scratch / "log",
            [Mount(folder, PACKAGES, writable=True)],
            {"PYTHONPATH": PACKAGES, "PYTHONDONTWRITEBYTECODE": "", "HOME": "/tmp"},
            as_caller=True,
        )
        if containers.run(engine, spec).status:
            raise engine.failure("load Galaxy", containers.tail(spec.log))


def install_mercurial(workspace: Workspace) -> Path:
    """The folder that has Galaxy's version of it, for this machine's Python."""
    lines = [line for line in REQUIREMENTS.read_text().splitlines() if line.startswith("mercurial==")]
    folder = workspace.store.programs / f"mercurial-{hash_json([lines, sys.version])[:8]}"
    with workspace.store.lock(str(folder), "another process to install Mercurial"):
        if not (folder / COMPLETE).exists():
            _install(workspace, "Mercurial", lines, folder, ())
            (folder / COMPLETE).touch()
    return folder


def _install(workspace: Workspace, name: str, lines: list[str], folder: Path, options: Iterable[str]) -> None:
    remove_tree(folder)
    with workspace.store.scratch() as scratch:
        (scratch / "pins.txt").write_text("\n".join(lines))
        command = uv.install_command(*options, f"--target={folder}", f"--requirements={scratch / 'pins.txt'}")
        variables = uv.variables_for(workspace.mirrors.pypi, http.ca_bundle()) | {"TMPDIR": str(scratch)}
        if cause := failure_of(command, variables):
            remedy = FREE_SPACE if "No space left" in cause else "check `pypi_index`, and run it again"
            raise MachineError(f"{name} could not be installed", cause, remedy=remedy)


def failure_of(command: list[str], variables: Mapping[str, str]) -> str | None:
    """Run a command on the host. Returns the end of its output if it fails."""
    with subprocess.Popen(
        command,
        env=variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as process:
        try:
            output = BackgroundCall(process.communicate).result()[0]
        finally:
            process.kill()
    lines = output.splitlines()[-10:] or [f"status {process.returncode}"]
    return "\n".join(f"| {line[:300]}" for line in lines) if process.returncode else None
