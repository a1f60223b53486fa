"""Making a case's prepared inputs, by running its script in the task's image. The store keeps them."""

import shutil
from dataclasses import replace
from pathlib import Path, PurePosixPath

from toolkit.building.build import ensure_image
from toolkit.core import progress
from toolkit.core.checksums import is_unchanged, note_checksum
from toolkit.core.errors import FREE_SPACE, BadInput, MachineError, Place
from toolkit.core.files import make_accessible
from toolkit.host.engine.client import is_full_disk
from toolkit.host.engine.containers import tail
from toolkit.host.engine.discovery import engine_of
from toolkit.host.mounts import Mount
from toolkit.host.store import admit
from toolkit.inputs.locate import Locator
from toolkit.inputs.staging import stage
from toolkit.model.cases.helper_files import content_of
from toolkit.model.cases.model import Case, File, Preparation
from toolkit.model.locks.lock import Locked
from toolkit.model.terms import WORK
from toolkit.sandbox.container import Command, Sandbox, limit_met
from toolkit.sandbox.description import Description
from toolkit.sandbox.script import refuse_broken

_SCRIPT = "/prepare/script"
_INTERPRETERS = {".py": ("python3",), ".r": ("Rscript",)}


def find_or_prepare(locator: Locator, locked: Locked, case: Case, file: File) -> Path:
    if file.prepared:
        preparation = file.prepared[0]
        names = (each.prepared[1] for each in case.inputs if each.prepared)
        places = {name: locator.place_of_prepared(preparation, name, locked.lock) for name in names}
        with locator.store.lock(str(min(places.values())), "another process to prepare the inputs"):
            if not is_unchanged(places[file.prepared[1]]):
                _prepare(locator, locked, case, preparation, places)
    return locator.find(file, locked.lock)


def _prepare(locator: Locator, locked: Locked, case: Case, preparation: Preparation, places: dict[str, Path]) -> None:
    workspace, script = locator.workspace, preparation.script
    sources = {file: locator.find(file, locked.lock) for file in preparation.sources}
    description, place = Description(ensure_image(workspace, locked).id, case.resources, ()), Place(sources[script])
    progress.say(f"preparing the inputs of the case {case.name}", locked.task.id)
    with workspace.store.scratch() as scratch:
        staged = stage(replace(case, job=preparation.job, databases={}), sources.__getitem__, scratch / "inputs")
        (scratch / "script").write_bytes(content_of(sources[script]))
        mounts, work = [*staged.mounts, Mount(scratch / "script", _SCRIPT)], scratch.resolve() / "task"
        sandbox = Sandbox(engine_of(workspace), description, mounts, scratch / "sandbox", work)
        interpreter = _INTERPRETERS.get(PurePosixPath(script.name).suffix.lower(), ("bash", "-eo", "pipefail"))
        ran = sandbox.run(Command(["/bin/bash", "-c", 'exec "$@" 2>&1', "bash", *interpreter, _SCRIPT]))
        make_accessible(work)
        refuse_broken(sandbox, ran)
        if ran.stop or ran.status:
            if is_full_disk(log := tail(sandbox.log)) and not ran.stop:
                raise MachineError("the disk filled up while the inputs were prepared", remedy=FREE_SPACE)
            cause = f"was {limit_met(ran.stop, case.resources)}" if ran.stop else f"ended with status {ran.status}"
            raise BadInput(cause, log, subject=place, remedy="correct it")
        for name, kept in places.items():
            made = work / name
            if not (made.is_file() and made.resolve().is_relative_to(work)):
                remedy = "have it write that file, or correct the case's `location`"
                raise BadInput(f"left no file {WORK}/{name}", subject=place, remedy=remedy)
            shutil.copyfile(made, scratch / "copy")  # it may be a link to another
            note_checksum(scratch / "copy", kept)
            admit(scratch / "copy", kept)
