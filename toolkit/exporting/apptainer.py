"""An image for Apptainer, with the inputs of one case laid out beside it."""

import os
import shutil
import subprocess
from pathlib import Path

from toolkit.building.build import ensure_image
from toolkit.core import progress
from toolkit.core.errors import MachineError, Unavailable
from toolkit.core.files import new_folder
from toolkit.host.engine.discovery import engine_of
from toolkit.host.engine.image_archives import image_archive
from toolkit.host.programs import can_have, find_program
from toolkit.inputs.databases import copy_databases
from toolkit.inputs.staging import copy_inputs
from toolkit.layers.cache import LayerCache
from toolkit.layers.tars import layer_files
from toolkit.model.locks.lock import Locked
from toolkit.model.records.image import configuration
from toolkit.references.runnable import runnable_case
from toolkit.workspace import Workspace


def export_apptainer(workspace: Workspace, locked: Locked, out: Path, case_name: str | None) -> tuple[Path, str | None]:
    """The file, and the case whose inputs came with it.

    The file is a SIF. Where Apptainer cannot be had, it is an archive from which `apptainer build` makes one.
    """
    task = locked.task
    with new_folder(out) as folder, workspace.store.scratch() as scratch:
        try:
            runnable = runnable_case(workspace, locked, case_name)
        except Unavailable:
            if case_name:
                raise
            runnable = None
        record = ensure_image(workspace, locked).record
        config = configuration(locked.lock, record.diff_ids, record.variables)
        with LayerCache(workspace.store).in_use() as cache, (scratch / "image.tar").open("wb") as archive:
            archive.writelines(
                image_archive(record.reference, config, layer_files(cache, engine_of(workspace), record))
            )
        name = f"{task.id}.sif" if can_have("apptainer") else f"{task.id}.tar"
        if name.endswith(".sif"):
            progress.say(f"making {name}", task.id)
            _convert(workspace, scratch)
        shutil.move(scratch / f"image{Path(name).suffix}", folder / name)
        if runnable:
            copy_inputs(runnable.case, runnable.path_of, folder / "inputs")
            copy_databases(runnable.databases, folder)
    return out / name, runnable.case.name if runnable else None


def _convert(workspace: Workspace, scratch: Path) -> None:
    program = find_program(workspace.settings, workspace.store, "apptainer")
    variables = os.environ | {
        "PATH": f"{Path(program).parent}:{os.environ.get('PATH', '')}",
        "APPTAINER_TMPDIR": str(scratch),
        "APPTAINER_CACHEDIR": str(scratch / "cache"),
        "APPTAINER_CONFIGDIR": str(scratch / "config"),
    }
    command = [program, "--quiet", "build", "--disable-cache", "image.sif", "docker-archive:image.tar"]
    result = subprocess.run(command, cwd=scratch, env=variables, stdin=subprocess.DEVNULL, capture_output=True)
    if result.returncode:
        raise MachineError(
            "Apptainer could not convert the image",
            result.stderr.decode(errors="replace")[-2000:].strip(),
            remedy="on the cluster, "
            "use `apptainer pull docker://IMAGE` with the reference that `toolkit publish` prints",
        )
