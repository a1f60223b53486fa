"""One case through Galaxy: upload, invoke, run each job in the image as it comes, and collect the outputs."""

import json
import shlex
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from toolkit.checks.checker import output_name
from toolkit.core import progress
from toolkit.core.errors import FREE_SPACE, MachineError
from toolkit.core.findings import Finding
from toolkit.core.names import can_be_visible_file, distinct_names
from toolkit.galaxy import failures
from toolkit.galaxy.folder import Refused
from toolkit.galaxy.image_jobs import RECORDED, ImageJobs, Setting
from toolkit.galaxy.install import VERSION
from toolkit.galaxy.jobs import GalaxyJob
from toolkit.galaxy.plan import WorkflowPlan
from toolkit.galaxy.server import NONSENSE, Galaxy
from toolkit.galaxy.transcript import REPLAY, ROOT
from toolkit.galaxy.upload import Upload
from toolkit.host.engine.client import is_full_disk
from toolkit.model.cases.model import Input
from toolkit.model.catalogue.galaxy_tools import ToolId
from toolkit.model.terms import ANSWER
from toolkit.sandbox.container import limit_met
from toolkit.sandbox.script import HELPERS, Execution


class _Failed(Exception):
    """The argument is a finding."""


class WorkflowRun:
    def __init__(self, galaxy: Galaxy, setting: Setting, plan: WorkflowPlan, selectors: dict[str, str]) -> None:
        """`selectors` are by step, for `in-env`."""
        self.galaxy, self.plan, self.selectors = galaxy, plan, selectors
        self.case, self.staged, self.folder, self.task = setting.case, setting.staged, setting.folder, setting.task
        title = (
            f"The case {self.case.name} of {self.task.id}: the commands that Galaxy {VERSION} ran for the workflow",
            f"`{plan.workflow.name}`. Run it in the task's image, with that case's inputs in /inputs.",
            f"It holds code of the tools' wrappers, under their licences, as does the folder `{HELPERS}` beside it.",
        )
        self.image = ImageJobs(galaxy, setting, title)
        self.transcript, self.datasets = self.image.transcript, self.image.datasets
        self.jobs: dict[int, GalaxyJob] = {}
        self.logs: dict[str, list[str]] = {"": []}
        self.warnings: list[Finding] = []
        self.started = time.monotonic()

    def execute(self, inputs: dict[str, Input]) -> Execution:
        with self.image.tables_for(self.plan.wrappers.values()):
            self.started = time.monotonic()  # it may have waited for the tables
            return self._execute(inputs, {tool: self.image.load(each) for tool, each in self.plan.wrappers.items()})

    def _execute(self, inputs: dict[str, Input], loaded: dict[ToolId, str]) -> Execution:
        failure = None
        history = self.galaxy.request("POST", "api/histories", {"name": self.task.id})["id"]
        try:
            references = Upload(self.galaxy, history, self.staged, self.folder).start(inputs)
            self._attend(history, None)
            invocation = self._invoke(history, loaded, references())
            self._attend(history, invocation)
            self._collect(self.galaxy.ask("outputs", invocation=invocation))
        except _Failed as failed:
            failure = failed.args[0]
        except Refused as refused:
            failure = failures.refusal(self.plan, refused)
        except NONSENSE as error:
            failure = failures.refusal(self.plan, Refused(f"its answer made no sense: {error!r}"))
        for job in dict.fromkeys(self.datasets.untraced):
            message = f"Galaxy changed an output of the job {job}; a replay takes that from the recording"
            self.warnings.append(Finding("recorded-output", message, severity="warning"))
        if self.galaxy.is_running:
            with suppress(Refused):
                self.galaxy.ask("abandon", history=history)
        (self.folder / RECORDED / REPLAY).write_text(str(self.transcript), "utf-8", "surrogateescape")
        return Execution(time.monotonic() - self.started, self.logs, failure, tuple(self.warnings))

    def _invoke(self, history: str, loaded: dict[ToolId, str], references: dict[str, Any]) -> str:
        document = self.plan.document(loaded)
        numbers = {label: found.number for label in references if (found := self.plan.workflow.input(label))}
        inputs = {document["steps"][number]["uuid"]: references[label] for label, number in numbers.items()}
        workflow = self.galaxy.request("POST", "api/workflows", {"workflow": document})["id"]
        for finding in failures.corrections(self.plan, self.galaxy.ask("corrections", workflow=workflow)):
            if finding.severity == "error":
                raise _Failed(finding)
            self.warnings.append(finding)
        body = {"history_id": history, "inputs": inputs, "inputs_by": "step_uuid", "allow_tool_state_corrections": True}
        return str(self.galaxy.request("POST", f"api/workflows/{workflow}/invocations", body)["id"])

    def _seconds_left(self) -> int:
        left = self.case.resources.time - (time.monotonic() - self.started)
        if left <= 0:
            raise _Failed(failures.timeout(self.plan, self.case, "Galaxy was preparing jobs"))
        return int(left) + 1

    def _attend(self, history: str, invocation: str | None) -> None:
        """Run the history's jobs, one at a time, until all have ended well."""
        while self._seconds_left():
            state = self.galaxy.ask("next", history=history, invocation=invocation)
            if "job" in state:
                self._run_job(state["job"])
            elif failed := state["failed_job"]:
                raise _Failed(failures.of_job(self.plan, failed, self.jobs.get(failed["id"])))
            elif state["stopped"]:
                raise _Failed(failures.of_invocation(self.plan, state["stopped"]))
            elif state["is_done"]:
                return

    def _run_job(self, given: dict[str, Any]) -> None:
        step, title = self.plan.step(given["step"]), failures.title(self.plan, given)
        progress.say(title, self.task.id)
        named = step.id if step else None
        job = self.jobs[given["id"]] = self.image.begin(given, title, named, self.selectors.get(named or ""))
        if lacking := self.image.genomes.lacking:
            raise _Failed(failures.no_genome(self.plan, title, lacking))
        ran, log = self.image.run_piece(self._seconds_left())
        stderr = self.logs[named or ""] = job.stream("stderr")
        if is_full_disk("\n".join([log, *stderr])):
            raise MachineError(f"the disk filled up in {title}", remedy=FREE_SPACE)
        if ran.stop == "timeout":
            raise _Failed(failures.timeout(self.plan, self.case, f"{title} was running"))
        if not self.image.conclude(job, ran):
            raise _Failed(failures.of_container(self.plan, self.case, job, ran, log))

    def _collect(self, outputs: dict[str, Any]) -> None:
        wanted = {label for label, _ in self.case.outputs} | {
            each.label for each in self.task.rubric.expected_artifacts
        }
        self.transcript.add("", "# The outputs")
        for label in sorted(wanted & outputs.keys()):
            self._answer(outputs[label], output_name(self.task.rubric, label))
        ran, log = self.image.run_piece(self._seconds_left())
        if ran.stop:
            raise _Failed(
                Finding(ran.stop, f"the run was {limit_met(ran.stop, self.case.resources)}", self.plan.workflow.path)
            )
        if ran.status:
            raise MachineError(
                f"the outputs could not be copied to {ANSWER}",
                log,
                remedy=FREE_SPACE if is_full_disk(log) else "run it again",
            )

    def _answer(self, output: dict[str, Any], name: str) -> None:
        if "file" in output:
            inside = self.datasets.place(output["file"])
            self.transcript.call("answer", inside.removeprefix(f"{ROOT}/"), name)
            if inside in self.datasets.saved and not _is_skipped(self.galaxy.files.take(output["file"])):
                message = f"Galaxy itself made {ANSWER}/{name}, so a replay takes it from the recording"
                self.warnings.append(Finding("recorded-output", message, severity="warning"))
        elif "value" in output:
            self.transcript.add(f"answer <(echo {shlex.quote(json.dumps(output['value']))}) {shlex.quote(name)}")
        else:
            self.transcript.call("mkdir", "-p", f"../{ANSWER}/{name}")
            for file, element in zip(_file_names(output["elements"]), output["elements"].values(), strict=True):
                self._answer(element, f"{name}/{file}")


def _is_skipped(dataset: Path) -> bool:
    return dataset.stat().st_size == 4 and dataset.read_bytes() == b"null"


def _file_names(identifiers: dict[str, Any]) -> Iterator[str]:
    """An element is named by its identifier, where that can be the name of a visible file."""
    safe = distinct_names(dict.fromkeys(identifiers, ""))
    return (identifier if can_be_visible_file(identifier) else safe[identifier] for identifier in identifiers)
