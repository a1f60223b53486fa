"""The jobs of one case, run in the task's image as Galaxy prepares them."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from toolkit.core.errors import BadInput
from toolkit.core.files import make_accessible
from toolkit.galaxy.datasets import Datasets
from toolkit.galaxy.folder import Refused
from toolkit.galaxy.genomes import Genomes
from toolkit.galaxy.jobs import GalaxyJob
from toolkit.galaxy.server import Galaxy
from toolkit.galaxy.tables.filling import filled_tables
from toolkit.galaxy.transcript import Transcript
from toolkit.galaxy.workdir import Workdir
from toolkit.galaxy.wrappers.pinning import Chosen, galaxys_own
from toolkit.host.engine.client import Engine
from toolkit.host.engine.containers import tail
from toolkit.inputs.staging import Staged
from toolkit.model.cases.model import Case
from toolkit.model.catalogue.galaxy_tools import ToolId
from toolkit.model.tasks.task import Task
from toolkit.sandbox.container import Command, Ran, Sandbox
from toolkit.sandbox.description import Description
from toolkit.sandbox.script import SCRIPT, refuse_broken, with_helpers

RECORDED = "recording"  # the folder, beside `task`, in which a run leaves its transcript


@dataclass(frozen=True)
class Setting:
    engine: Engine
    sandbox: Description
    task: Task
    case: Case
    staged: Staged
    folder: Path  # gets `task`, log.txt and the transcript
    trace: bool = False


class ImageJobs:
    def __init__(self, galaxy: Galaxy, setting: Setting, title: Iterable[str]) -> None:
        self.galaxy, self.setting = galaxy, setting
        folder, case, staged = setting.folder, setting.case, setting.staged
        (folder / "log.txt").touch()
        self.transcript = Transcript(folder / RECORDED, title, case.resources.memory)
        mounts = [*staged.mounts, *with_helpers(folder / "piece.sh", self.transcript.helpers)]
        self.sandbox = Sandbox(setting.engine, setting.sandbox, mounts, folder / "sandbox", folder / "task")
        self.datasets = Datasets(galaxy, Workdir(folder / "task", staged), self.transcript)
        named = setting.task.spec.genomes.items()
        supplied = {key: staged.described[label] for key, label in named if label in case.job}
        self.genomes = Genomes(supplied, self.transcript)
        self._loaded: dict[str, Chosen] = {}

    @contextmanager
    def tables_for(self, wrappers: Iterable[Chosen]) -> Iterator[None]:
        paths, setting = [each.path(self.galaxy.packages) for each in wrappers], self.setting
        with filled_tables(self.galaxy, setting.task, paths, list(self.genomes.sources), setting.sandbox.databases):
            yield

    def load(self, wrapper: Chosen) -> str:
        """Returns the tool's id in Galaxy."""
        tool, pin, galaxy = wrapper.tool, wrapper.pin, self.galaxy
        # With the checksum for a host, two tasks of one Galaxy can pin different files under one id.
        guid = pin and f"{pin.sha256[:16]}/repos/{tool.repository or 'local/local'}/{tool.tool}/{wrapper.version}"
        path = f"{galaxy.share(wrapper.folder or galaxy.packages / 'galaxy')}/{wrapper.file}"
        try:
            loaded = str(galaxy.ask("load_tool", path=path, guid=guid))
        except Refused as refused:
            remedy = f"correct it, then run `toolkit wrappers {self.setting.task.id} --update`"
            raise BadInput(
                f"Galaxy cannot load {wrapper.file}, the wrapper of {tool}", refused, remedy=remedy
            ) from None
        self._loaded[loaded] = wrapper
        return loaded

    def begin(self, given: dict[str, Any], title: str, step: str | None, selector: str | None) -> GalaxyJob:
        """Add a job to the transcript. `given` is as inside/runner.py describes it."""
        if not (wrapper := self._loaded.get(given["tool"]) or galaxys_own(ToolId.parse(given["tool"]))):
            raise Refused(f"it asks for a job of {given['tool']}, which is not among its tools")
        name = self.transcript.name(*filter(None, [step]), wrapper.tool.tool, *given.get("element", ()))
        job = GalaxyJob(given, name, wrapper, self.datasets)
        self.transcript.add("")
        self.transcript.note(title)
        if step:
            self.transcript.call("echo", f"==> {step}")
        job.transcribe(self.genomes, selector)
        return job

    def run_piece(self, seconds: float) -> tuple[Ran, str]:
        """Run what is new in the transcript. Returns the end of its log too."""
        folder = self.setting.folder
        (folder / "piece.sh").write_text(self.transcript.take(), "utf-8", "surrogateescape")
        ran = self.sandbox.run(Command(["/bin/bash", SCRIPT], seconds=seconds, trace=self.setting.trace))
        make_accessible(folder / "task")
        refuse_broken(self.sandbox, ran)
        with (folder / "log.txt").open("ab") as log, self.sandbox.log.open("rb") as piece:
            shutil.copyfileobj(piece, log)
        return ran, tail(self.sandbox.log)

    def conclude(self, job: GalaxyJob, ran: Ran) -> bool:
        """Give Galaxy the job to judge, unless it did not run to its end."""
        status = job.status
        if ran.status or ran.stop or status is None or (ran.lost_a_process and status):
            return False
        self.transcript.expect(status)
        job.hand_back()
        self.galaxy.ask("release", job=job.given["id"], status=status)
        return True
