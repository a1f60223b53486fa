"""A job runner that runs no tool: it prepares each job, and holds it until the toolkit has run it in the image."""

import json
import queue
import subprocess
import traceback
from collections import defaultdict
from pathlib import Path
from typing import Any

from galaxy.jobs.runners import BaseJobRunner, JobState
from galaxy.metadata.set_metadata import set_meta_with_tool_provided

_OWN_COMMANDS = ("upload1", "__SET_METADATA__")  # for BioBlend's `paste_content`, and for a change of datatype
waiting: defaultdict[int, "queue.SimpleQueue[dict[str, Any]]"] = defaultdict(queue.SimpleQueue)  # by history
_held: dict[int, tuple["ToolkitRunner", Any]] = {}


class ToolkitRunner(BaseJobRunner):  # type: ignore[misc]
    runner_name = "ToolkitRunner"

    def queue_job(self, wrapper: Any) -> None:
        if not self.prepare_job(wrapper, include_work_dir_outputs=False):
            return
        job, tool = wrapper.get_job(), wrapper.tool
        wrapper.change_state(job.states.RUNNING, job=job)
        if tool.id in ("__DATA_FETCH__", *_OWN_COMMANDS) or tool.tool_type == "expression":
            self._run_here(wrapper)
            self.conclude(wrapper)
            return
        described = {
            "id": job.id,
            "tool": tool.id,
            "tool_name": tool.old_id,
            "folder": wrapper.working_directory,
            "command": wrapper.command_line,
            "is_strict": bool(wrapper.strict_shell),
            "variables": [[each["name"], each["value"], each.get("raw")] for each in wrapper.environment_variables],
            "outputs": [
                {"name": name, "written": path.false_path, "kept": path.real_path}
                for name, (_, path) in wrapper.job_io.get_output_hdas_and_fnames().items()
            ],
            "copies": self.get_work_dir_outputs(wrapper),
        }
        _held[job.id] = (self, wrapper)
        waiting[job.history_id].put(described)

    def _run_here(self, wrapper: Any) -> None:
        """Uploads and expressions are Galaxy's own code. A process for each would import Galaxy again."""
        from galaxy.tools.data_fetch import do_fetch
        from galaxy_ext.expressions.handle_job import run

        folder, status, error = Path(wrapper.working_directory), 0, ""
        try:
            if wrapper.tool.tool_type == "expression":
                run(str(folder / wrapper.tool.EXPRESSION_INPUTS_NAME))
            elif wrapper.tool.id in _OWN_COMMANDS:
                _run_command(wrapper.command_line, folder / "working")
            else:
                request = folder / "request.json"
                request.write_text(json.loads(wrapper.get_job().raw_param_dict()["request_json"]))
                do_fetch(str(request), str(folder / "working"), self.app.datatypes_registry)
                _check_upload(folder / "working/galaxy.json")
        except Exception as failure:
            traceback.print_exc()
            status, error = 1, str(failure)
        (folder / "outputs/tool_stdout").touch()
        (folder / "outputs/tool_stderr").write_text(error)
        _note_status(wrapper, status)

    def conclude(self, wrapper: Any) -> None:
        _set_metadata_here(wrapper)
        state = JobState(wrapper, wrapper.job_destination)
        state.stop_job = False
        self._finish_or_resubmit_job(state, "", "", job_id=wrapper.get_id_tag())

    def stop_job(self, wrapper: Any) -> None:
        _held.pop(wrapper.job_id, None)


def _run_command(command: str, folder: Path) -> None:
    ran = subprocess.run(["bash", "-c", command], cwd=folder, capture_output=True)
    if ran.returncode:
        raise ValueError(ran.stderr.decode(errors="replace"))


def _check_upload(report: Path) -> None:
    """Galaxy would end such a job well, and leave empty datasets."""
    for target in json.loads(report.read_text())["__unnamed_outputs"]:
        for each in (target, *target["elements"]):
            if cause := each.get("error_message"):
                raise ValueError(cause)


def _note_status(wrapper: Any, status: int) -> None:
    Path(JobState(wrapper, wrapper.job_destination).exit_code_file).write_text(str(status))


def _set_metadata_here(wrapper: Any) -> None:
    """Galaxy's fall-back for metadata leaves out what the tool states in galaxy.json. Its own script does not."""

    def set_metadata(dataset: Any, name: str, *arguments: Any, **options: Any) -> None:
        stated = wrapper.get_tool_provided_job_metadata().get_dataset_meta(
            name, dataset.dataset.id, dataset.dataset.uuid
        )
        registry, limit = wrapper.app.datatypes_registry, wrapper.app.config.max_metadata_value_size
        if wrapper.tool.tool_type == "expression":
            dataset.set_metadata_success_state()
            return
        try:
            set_meta_with_tool_provided(dataset, stated, {"overwrite": False}, registry, limit)
        except Exception as error:
            cause = " ".join(str(error).split())
            raise ValueError(f"Galaxy cannot read its output `{name}` as {dataset.extension}: {cause}") from None

    wrapper.external_output_metadata.external_metadata_set_successfully = lambda *arguments, **options: True
    wrapper.external_output_metadata.load_metadata = set_metadata


def release(job: int, status: int) -> None:
    """The job has run, and its files are in its folder."""
    if held := _held.pop(job, None):
        runner, wrapper = held
        _note_status(wrapper, status)
        runner.work_queue.put((runner.conclude, wrapper))


def fail(job: int, reason: str) -> None:
    """The job could not run to its end."""
    if held := _held.pop(job, None):
        runner, wrapper = held
        runner.work_queue.put((lambda wrapper: wrapper.fail(reason, tool_stderr=reason), wrapper))


def first_held() -> dict[str, Any] | None:
    """Of any history. A job that was cancelled while it waited is passed over."""
    for jobs in list(waiting.values()):
        while not jobs.empty():
            if (job := jobs.get())["id"] in _held:
                return job
    return None
