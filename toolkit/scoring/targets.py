"""The right answer for a case: given by the user, named in task.yml, or made by the reference and kept in the store."""

import shutil
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from toolkit import progress
from toolkit.building.build import ensure_image
from toolkit.building.record import ImageRecord, current_record
from toolkit.cases.model import Case, File
from toolkit.errors import BadInput, CheckFailed
from toolkit.files import hash_json, new_folder
from toolkit.galaxy.recordings import find_recording
from toolkit.locking.model import Lock, load_lock
from toolkit.locking.update import check_lock, ensure_locked
from toolkit.running.keeping import take_answer
from toolkit.scoring.metric import MalformedAnswer
from toolkit.tasks.task import Task
from toolkit.verifying.locate import Locator, Unavailable
from toolkit.verifying.receipts import binding
from toolkit.verifying.sandbox import ANSWER
from toolkit.verifying.script import run_script
from toolkit.verifying.staging import INPUTS, Staged, stage
from toolkit.workflows.files import has_only_a_workflow
from toolkit.workspace import Workspace


def target_files(task: Task, case: Case) -> dict[str, File]:
    return {
        name: File(name, url=each.url, hashes={"sha256": each.sha256} if each.sha256 else {})
        for name, each in task.spec.scoring.targets.get(case.name, {}).items()
    }


class Targets:
    def __init__(
        self,
        workspace: Workspace,
        task: Task,
        case: Case | None,
        scratch: Path,
        reference: Path | None,
        inputs: Path | None,
        *,
        offline: bool = False,
    ) -> None:
        self.workspace, self.task, self.scratch = workspace, task, scratch
        self._case, self.reference, self.input_folder = case, reference, inputs
        self.offline = offline
        self.locator = Locator(workspace, online=False, use_mirrors=not offline)
        for option, folder in (("--reference", reference), ("--inputs", inputs)):
            if folder and not folder.is_dir():
                raise BadInput(f"{option} {folder} is not a folder", "correct the path")

    @property
    def case(self) -> Case:
        if self._case is None:
            raise BadInput(f"no case of {self.task.id} can be scored here", "give both --reference and --inputs")
        return self._case

    def locate(self, file: File) -> Path:
        return self.locator.find(file, load_lock(self.task) if file.package else None)

    @cached_property
    def _staged(self) -> Staged:
        return stage(self.case, self.locate, self.scratch / "inputs")

    def inputs(self) -> Mapping[str, Path]:
        if folder := self.input_folder:
            return {str(path.relative_to(folder)): path for path in sorted(folder.rglob("*")) if path.is_file()}
        return {inside.removeprefix(f"{INPUTS}/"): path for inside, path in self._staged.sources.items()}

    def target(self, variant: str | None) -> Path:
        variants = self.task.spec.scoring.variants
        if self.reference:
            has_variants = any((self.reference / each).is_dir() for each in (*variants, *filter(None, [variant])))
            folder = self.reference / (variant or "") if has_variants else self.reference
            if not folder.is_dir() and variant in variants:
                raise BadInput(f"--reference {self.reference} has no target for `{variant}`", f"put it in {folder}")
            if not folder.is_dir():
                raise MalformedAnswer(f"there is no target for `{variant}`")
            return folder / ANSWER if (folder / ANSWER).is_dir() else folder
        if self.input_folder:
            raise BadInput("--inputs needs --reference: the case's target is for the case's inputs", "give both")
        if files := target_files(self.task, self.case):
            (self.scratch / "target").mkdir(exist_ok=True)
            for name, file in files.items():
                shutil.copyfile(self.locate(file), self.scratch / "target" / name)
            return self.scratch / "target"
        if variant is not None and variants and variant not in variants:
            raise MalformedAnswer(f"there is no target for `{variant}`; the task has them for {', '.join(variants)}")
        return (self._kept if self.offline else self._made)(variant if variants else None)

    def _place(self, lock: Lock, image: ImageRecord, variant: str | None) -> Path:
        engine = "replay" if has_only_a_workflow(self.task) else "script"
        bound_to = binding(self.task, self.case, lock, image, engine).model_dump()
        return self.workspace.store.targets / hash_json([bound_to, self._staged.checksums, variant])

    def _recording(self, lock: Lock) -> Path | None:
        """What stands for the reference of a task that has only a workflow."""
        task = self.task
        if not has_only_a_workflow(task):
            return None
        if recording := find_recording(self.workspace.store, task, self.case, lock):
            return recording
        raise BadInput(f"{task.id} has no reference to make the target", f"run `toolkit verify {task.id} --record`")

    def _kept(self, variant: str | None) -> Path:
        lock = load_lock(self.task)
        image = current_record(self.task, lock) if lock and not check_lock(self.workspace, self.task) else None
        if lock and image and (kept := self._place(lock, image, variant)).exists():
            return kept / ANSWER
        raise Unavailable(f"the target of the case {self.case.name} has not been made on this machine")

    def _made(self, variant: str | None) -> Path:
        workspace, task, case = self.workspace, self.task, self.case
        locked = ensure_locked(workspace, task)
        image = current_record(task, locked.lock) or ensure_image(workspace, locked).record
        kept = self._place(locked.lock, image, variant)
        with workspace.store.lock(str(kept)):
            if not kept.exists():
                ensure_image(workspace, locked)
                progress.say(
                    f"{task.id}: making the target of the case {case.name}" + (f" for {variant}" if variant else "")
                )
                with workspace.store.scratch() as folder:
                    variables = {"TOOLKIT_VARIANT": variant} if variant else {}
                    mounts, recording = self._staged.mounts, self._recording(locked.lock)
                    ran = run_script(
                        workspace.engine, task, image.reference, mounts, case.resources, folder, variables, recording
                    )
                    if ran.failure:
                        raise CheckFailed(f"the reference of {task.id} could not make the target", ran.failure)
                    with new_folder(kept) as fresh:
                        take_answer(folder / "task", fresh / ANSWER)
        return kept / ANSWER
