"""A Galaxy that one agent has to itself. Its jobs are run as they come, and their trace is the run's."""

import itertools
import json
import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from toolkit.core import progress
from toolkit.core.concurrency import BackgroundCall
from toolkit.core.errors import BadInput, is_out_of_space
from toolkit.galaxy.datasets import COPY_OPENER, OPENER
from toolkit.galaxy.environments import tool_selector
from toolkit.galaxy.folder import Refused
from toolkit.galaxy.image_jobs import ImageJobs, Setting
from toolkit.galaxy.install import PACKAGES, VERSION
from toolkit.galaxy.server import NONSENSE, URL, Galaxy, Stopped
from toolkit.galaxy.settings import OBJECTS
from toolkit.galaxy.upload import Upload
from toolkit.galaxy.wrappers.offered import offered_wrappers
from toolkit.galaxy.wrappers.pinning import galaxys_own
from toolkit.model.catalogue.built_in import built_in_ids
from toolkit.model.catalogue.galaxy_tools import ToolId
from toolkit.model.locks.lock import Lock
from toolkit.model.terms import ANSWER, DOWNLOADED, WORK
from toolkit.sandbox.container import limit_met
from toolkit.workspace import Workspace

_MOST_ANSWER_FILES = 10_000
_OPEN_ALL = (
    f"find . -type f \\( -path '*/outputs/*' -o -path '*/working/*' \\) -exec {OPENER} {{}} + >>{WORK}/{DOWNLOADED}"
)


class AgentsGalaxy:
    def __init__(self, workspace: Workspace, setting: Setting, lock: Lock, stack: ExitStack) -> None:
        """`stack` ends it."""
        self._setting, wrappers = setting, offered_wrappers(workspace, setting.task)
        inputs = sum(path.stat().st_size for path in setting.staged.contents.values())
        # An upload holds two copies for a moment.
        self.galaxy = Galaxy(workspace, disk=setting.case.resources.disk + 2 * inputs, has_whole_api=True)
        stack.callback(self.galaxy.remove)
        title = [f"The jobs that an agent had Galaxy {VERSION} run for the case {setting.case.name}."]
        self._jobs = ImageJobs(self.galaxy, setting, title)
        stack.enter_context(self._jobs.tables_for(wrappers))
        stack.callback(self.galaxy.stop)
        loaded = {self._jobs.load(each): each for each in wrappers}
        for own in filter(None, (galaxys_own(ToolId("", tool, "")) for tool in built_in_ids())):
            with suppress(BadInput):  # some need files that only a full installation has
                loaded[self._jobs.load(own)] = own
        self.galaxy.ask("load_tool", path=f"{PACKAGES}/galaxy/tools/bundled/data_source/upload.xml", guid=None)
        steps = setting.task.rubric.expected_steps
        self._selectors = {tool: tool_selector(each, steps, lock) for tool, each in loaded.items()}
        self.variables = {"GALAXY_URL": URL, "GALAXY_API_KEY": secrets.token_hex(16)}
        self._upload()
        self.galaxy.ask("hand_over", key=self.variables["GALAXY_API_KEY"])
        self.trace = setting.folder / "trace"  # as JSON Lines
        self.trace.touch()
        self.untraced: str | None = None  # why the engine allows no trace
        self.fault = ""  # how Galaxy came to an early end
        self._seconds, self._is_full = 0.0, False
        self._attending = BackgroundCall(self._attend)
        stack.callback(self.end_jobs)

    def _upload(self) -> None:
        galaxy, setting = self.galaxy, self._setting
        history = galaxy.request("POST", "api/histories", {"name": "Inputs"})["id"]
        references = Upload(galaxy, history, setting.staged, setting.folder).start(dict(setting.case.job))
        while not (state := galaxy.ask("next", history=history, invocation=None))["is_done"]:
            if failed := state["failed_job"]:
                cause = f"Galaxy cannot take the inputs of the case {setting.case.name}"
                raise BadInput(cause, failed["stderr"][-2000:], remedy="correct their `filetype`")
        self._jobs.datasets.uploads = {f"{OBJECTS}/{name}" for name in galaxy.files.files_below(OBJECTS)}
        self.variables |= {"GALAXY_HISTORY_ID": history, "GALAXY_INPUTS": json.dumps(references())}

    def _attend(self) -> None:
        """An agent may have made Galaxy say anything, and must not make its run count for nothing by that."""
        try:
            while True:
                if given := self.galaxy.ask("any_job"):
                    self._serve(given)
        except Stopped as stopped:
            self.fault = stopped.headline.partition(";")[0]
        except (BadInput, *NONSENSE):
            self.fault = "Galaxy was stopped, since its answers made no sense"
        finally:
            self.galaxy.stop()  # or the agent would wait for its jobs

    def _serve(self, given: dict[str, Any]) -> None:
        try:
            reason = self._run(given)
        except Refused as refused:
            reason = f"the job's files could not be passed on: {refused.headline}"
        except OSError as error:
            if is_out_of_space(error):
                raise
            reason = f"the job's files could not be passed on: {error.strerror}"
        if reason:
            self.galaxy.ask("fail", job=given["id"], reason=reason)

    def _run(self, given: dict[str, Any]) -> str | None:
        """Why the job did not run to its end."""
        jobs, limits = self._jobs, self._setting.case.resources
        if self._is_full or self._seconds >= limits.time:
            return f"the jobs have used all their {'disk' if self._is_full else f'{limits.time} s'}"
        title = f"a job of {given['tool_name']}"
        progress.detail("run", title)
        job = jobs.begin(given, title, None, self._selectors.get(given["tool"]))
        ran, log = jobs.run_piece(limits.time - self._seconds)
        self._keep_trace()
        self._seconds, self._is_full = self._seconds + ran.seconds, ran.stop == "out-of-disk"
        if not self._is_full:
            jobs.sandbox.refuse_full_disk()
        if jobs.conclude(job, ran):
            return None
        if ran.stop or ran.lost_a_process:
            return f"the job was {limit_met(ran.stop or 'out-of-memory', limits).partition(':')[0]}"
        return f"the job's files could not be prepared or collected:\n{log}"

    def _keep_trace(self) -> None:
        sandbox = self._jobs.sandbox
        self.untraced = sandbox.reports().get("start", {}).get("refused")
        with self.trace.open("a") as trace:
            trace.writelines(json.dumps(call) + "\n" for call in sandbox.calls())

    def check(self) -> None:
        """Raise what has gone wrong on this machine, if anything has."""
        if self._attending.ends_by(0):
            with suppress(KeyboardInterrupt):  # that of `end_jobs`
                self._attending.result()

    def end_jobs(self) -> None:
        self._attending.abandoned = True
        self._attending.finish()

    @property
    def script(self) -> str:
        return str(self._jobs.transcript)

    def account_for(self, answer: Path) -> None:
        """Add to the trace where each file of the agent's answer came from. It was downloaded, which no trace follows.

        One that a job left byte for byte is that file. Any other could have been made from all that the jobs wrote.
        """
        work = self._setting.folder / "task"
        for name in (ANSWER, DOWNLOADED):
            with suppress(FileNotFoundError):  # a job may have put anything there
                (work / name).rename(work / secrets.token_hex(8))
        (work / ANSWER).mkdir()
        (work / DOWNLOADED).touch()
        for file in itertools.islice(_files_below(answer), _MOST_ANSWER_FILES):
            source, link = self._jobs.datasets.made_like(file), work / ANSWER / file.relative_to(answer)
            if source or file.stat().st_size:
                with suppress(OSError):  # such as a name that is too long here
                    link.parent.mkdir(parents=True, exist_ok=True)
                    os.link(source if source and source.is_relative_to(work) else work / DOWNLOADED, link)
        self._jobs.transcript.take()  # of a job that was cut short
        self._jobs.transcript.add(COPY_OPENER, _OPEN_ALL)
        self._jobs.run_piece(300)
        self._keep_trace()


def _files_below(folder: Path) -> Iterator[Path]:
    for parent, _, names in os.walk(folder) if not folder.is_symlink() else ():
        paths = (Path(parent, name) for name in sorted(names))
        yield from (path for path in paths if not path.is_symlink() and path.is_file())
