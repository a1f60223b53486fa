"""The Galaxy condition: the agent has Galaxy's API in place of the task's tools."""

import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from toolkit.core.errors import naming
from toolkit.galaxy.for_agent import AgentsGalaxy
from toolkit.galaxy.image_jobs import Setting
from toolkit.galaxy.install import PACKAGES
from toolkit.host.engine.discovery import engine_of
from toolkit.host.mounts import Mount
from toolkit.model.locks.lock import Lock
from toolkit.model.records.run import NOT_THE_AGENTS, TRACE
from toolkit.model.terms import ANSWER, WORK
from toolkit.running.session import Session
from toolkit.sandbox.container import Sandbox
from toolkit.sandbox.description import Description
from toolkit.sandbox.lasting import LastingSandbox
from toolkit.workspace import Workspace

JOBS = "galaxy-jobs.sh"
_SETTING = f"""

## Galaxy

The tools are not on this machine, but in a Galaxy server. Do the work as Galaxy's jobs, from `python3` with BioBlend.

- `GALAXY_URL` and `GALAXY_API_KEY` are in the environment. `tools.get_tools()` lists the tools, and
  `tools.show_tool(ID, io_details=True)` their parameters.
- The inputs are in the history `GALAXY_HISTORY_ID`. `GALAXY_INPUTS` gives each by its label, as JSON.
- Jobs run one at a time. Download their results into {WORK}/{ANSWER}.
"""


class GalaxySession(Session):
    """The agent's own container has Galaxy's image and loopback, and is not traced."""

    def _open_sandbox(
        self, workspace: Workspace, lock: Lock, description: Description, mounts: Sequence[Mount], scratch: Path
    ) -> Sandbox:
        engine = engine_of(workspace)
        (scratch / "jobs").mkdir()
        setting = Setting(engine, description, self.task, self.case, self.staged, scratch / "jobs", self.options.trace)
        self._served = served = AgentsGalaxy(workspace, setting, lock, self.stack)
        variables = {**self.options.variables, **served.variables, "PYTHONPATH": PACKAGES}
        self.options = replace(self.options, variables=variables, trace=False)
        self.prompt = self.prompt.rstrip() + _SETTING
        own = Description(served.galaxy.image, description.limits, (), network_of=served.galaxy.container)
        mounts = [*mounts, Mount(served.galaxy.packages, PACKAGES)]
        return LastingSandbox(engine, own, mounts, scratch / "sandbox", self.out / "work")

    def _collect(self) -> None:
        super()._collect()
        self._served.check()
        if not self._served.galaxy.is_running:  # the agent's next container could not join it
            self.sandbox.description = replace(self.sandbox.description, network_of=None)

    def _complete(self) -> list[str]:
        served = self._served
        served.end_jobs()
        served.check()
        with naming(self.out / JOBS):
            (self.out / JOBS).write_text(served.script, "utf-8", "surrogateescape")
        if self.traced and self.status not in NOT_THE_AGENTS:
            served.account_for(self.out / ANSWER)
        self._note_refusal(served.untraced)
        with naming(self.out / TRACE):
            shutil.copyfile(served.trace, self.out / TRACE)
        return [served.fault]
