"""The right answer for a case: given by the user, named in task.yml, or made by the reference and kept in the store."""

import shutil
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path

from toolkit.core.errors import BadInput, Unavailable
from toolkit.core.files import hash_json
from toolkit.inputs.locate import Locator, advice_on
from toolkit.inputs.staging import Staged, stage
from toolkit.model.cases.model import Case, File
from toolkit.model.locks.lock import Lock, load_lock
from toolkit.model.locks.staleness import check_lock
from toolkit.model.records.image import ImageRecord, current_record
from toolkit.model.records.receipt import binding
from toolkit.model.tasks.task import Task
from toolkit.model.terms import ANSWER, INPUTS
from toolkit.model.workflows.files import has_only_a_workflow
from toolkit.scoring.metric import NoTarget
from toolkit.workspace import Workspace

# Runs the reference for a case and a variant, and returns the folder of its answer. Scoring itself runs nothing.
TargetMaker = Callable[[Workspace, Task, Case, Staged, str | None], Path]


def target_key(task: Task, case: Case, lock: Lock, image: ImageRecord, staged: Staged, variant: str | None) -> str:
    """The name in the store of a target that the reference made."""
    bound_to = binding(task, case, lock, image, "replay" if has_only_a_workflow(task) else "script")
    return hash_json([bound_to.model_dump(), staged.checksums, variant])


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
        make: TargetMaker | None = None,
        offline: bool = False,
    ) -> None:
        self.workspace, self.task, self.scratch = workspace, task, scratch
        self._case, self.reference, self.input_folder = case, reference, inputs
        self.make = make
        self.locator = Locator(workspace, online=False, use_mirrors=not offline)
        for option, folder in (("--reference", reference), ("--inputs", inputs)):
            if folder and not folder.is_dir():
                raise BadInput(f"{option} {folder} is not a folder", remedy="correct the path")

    @property
    def case(self) -> Case:
        if self._case is None:
            raise BadInput(f"no case of {self.task.id} can be scored here", remedy="give both --reference and --inputs")
        return self._case

    def locate(self, file: File) -> Path:
        try:
            return self.locator.find(file, load_lock(self.task) if file.package or file.prepared else None)
        except Unavailable as error:
            raise error.advising(advice_on(self.task.id, file)) from None

    @cached_property
    def _staged(self) -> Staged:
        return stage(self.case, self.locate, self.scratch / "inputs")

    def inputs(self) -> Mapping[str, Path]:
        if folder := self.input_folder:
            return {str(path.relative_to(folder)): path for path in sorted(folder.rglob("*")) if path.is_file()}
        return {inside.removeprefix(f"{INPUTS}/"): path for inside, path in self._staged.contents.items()}

    def target(self, variant: str | None) -> Path:
        variants = self.task.spec.scoring.variants
        if self.reference:
            has_variants = any((self.reference / each).is_dir() for each in (*variants, *filter(None, [variant])))
            folder = self.reference / (variant or "") if has_variants else self.reference
            if not folder.is_dir() and variant in variants:
                raise BadInput(
                    f"--reference {self.reference} has no target for `{variant}`", remedy=f"put it in {folder}"
                )
            if not folder.is_dir():
                raise NoTarget(f"there is no target for `{variant}`")
            return folder / ANSWER if (folder / ANSWER).is_dir() else folder
        if self.input_folder:
            raise BadInput("--inputs needs --reference: the case's target is for the case's inputs", remedy="give both")
        if files := target_files(self.task, self.case):
            (self.scratch / "target").mkdir(exist_ok=True)
            for name, file in files.items():
                shutil.copyfile(self.locate(file), self.scratch / "target" / name)
            return self.scratch / "target"
        if variant is not None and variants and variant not in variants:
            raise NoTarget(f"there is no target for `{variant}`; the task has them for {', '.join(variants)}")
        variant = variant if variants else None
        if self.make is None:
            return self._kept(variant)
        return self.make(self.workspace, self.task, self.case, self._staged, variant)

    def _kept(self, variant: str | None) -> Path:
        lock = load_lock(self.task)
        image = (
            current_record(self.task, lock) if lock and not check_lock(self.task, self.workspace.catalogue) else None
        )
        if lock and image:
            kept = self.workspace.store.targets / target_key(self.task, self.case, lock, image, self._staged, variant)
            if kept.exists():
                return kept / ANSWER
        raise Unavailable(f"the target of the case {self.case.name} has not been made on this machine")
