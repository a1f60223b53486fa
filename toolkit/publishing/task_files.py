"""A task's files in two parts: what running an agent needs, and the answers, which are laid over that."""

import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml

from toolkit.core import progress
from toolkit.core.documents import read_text
from toolkit.core.errors import Place, Unavailable
from toolkit.distribution.packages import Files
from toolkit.galaxy.wrappers.copies import PUBLISHED as WRAPPERS
from toolkit.galaxy.wrappers.offered import held_wrappers
from toolkit.inputs.locate import Locator
from toolkit.model.cases.model import PREPARED_SCHEME, Case
from toolkit.model.catalogue.catalogue import FILE as CATALOGUE
from toolkit.model.catalogue.pins import load_pins
from toolkit.model.locks.lock import Locked
from toolkit.model.records.publication import PUBLISHED
from toolkit.model.status.state import State
from toolkit.model.tasks.task import Task
from toolkit.references.preparing import find_or_prepare
from toolkit.workspace import Workspace

_TELLING = {"scoring", "upstream", "omitted_steps", "not_verified", "not_audited"}  # in task.yml
_TOOLS = {"__all__": {"name", "version", "guessed", "version_unknown"}}
# What a lock is checked against, and holds itself.
_OF_A_STEP = dict.fromkeys(("id", "kind", "galaxy_tool", "container"), True) | dict.fromkeys(
    ("primary_tools", "requirements", "alternatives"), _TOOLS
)
_OF_THE_RUBRIC = {"expected_steps": {"__all__": _OF_A_STEP}, "expected_artifacts": {"__all__": {"label", "file"}}}


def split_task(workspace: Workspace, state: State, prepared: Files) -> tuple[Files, Files]:
    """`prepared` is what `prepared_inputs` gives."""
    task = state.task
    cases = [case for case in state.cases if case.file != task.downloaded_tests]
    whole: Files = {path: path for folder in (task.folder, task.lock_folder) for path in _files(workspace, folder)}
    whole.pop(task.lock_folder / PUBLISHED, None)
    if (workspace.root / CATALOGUE).exists():
        whole[task.folder / CATALOGUE] = workspace.catalogue.as_written_for(task).encode()
    for path in _named_files(task, cases, with_expected=True):
        if path.exists() and not path.is_relative_to(task.folder):
            progress.warn(f"{Place(path)} is not published, since it lies outside the task's folder", task.id)

    given = {*_named_files(task, cases, with_expected=False), task.prompt_file("open"), task.prompt_file("guided")}
    given |= {task.folder / CATALOGUE, *task.lock_folder.glob("*.json"), *task.lock_folder.glob("*.yml")}
    shown = {path: content for path, content in whole.items() if not given.isdisjoint((path, *path.parents))}
    answers = {path: content for path, content in whole.items() if path not in shown}
    shown[task.rubric_file] = task.rubric.model_dump_json(include=_OF_THE_RUBRIC, exclude_defaults=True).encode()  # type: ignore[arg-type]
    if task.spec_file.exists() and (spec := yaml.compose(read_text(task.spec_file), yaml.SafeLoader)):
        spec.value = [pair for pair in _pairs(spec) if pair[0].value not in _TELLING]
        shown[task.spec_file] = yaml.serialize(spec).encode()
    return shown | _jobs_alone(task, cases) | prepared | _wrappers(workspace, task), answers


def prepared_inputs(workspace: Workspace, locked: Locked, cases: Sequence[Case]) -> Files:
    """They travel in place of their script, which may tell the answer."""
    locator, files = Locator(workspace, online=False), dict[Path, Path | bytes]()
    for case in cases:
        try:
            for file in case.inputs:
                if file.prepared:
                    place = case.file.parent / _prepared_in(case) / file.prepared[1]
                    files[place] = find_or_prepare(locator, locked, case, file)
        except Unavailable as error:
            progress.warn(f"the case {case.name} will run only with the answers: {error.headline}", locked.task.id)
    return files


def _prepared_in(case: Case) -> str:
    return f".prepared-{case.name}/"


def _with_paths(job: yaml.Node, case: Case) -> yaml.Node:
    """A copy, in which each prepared input is a plain file."""
    if isinstance(job, yaml.SequenceNode):
        return yaml.SequenceNode(job.tag, [_with_paths(each, case) for each in job.value])
    if isinstance(job, yaml.MappingNode):
        return yaml.MappingNode(job.tag, [(key, _with_paths(value, case)) for key, value in job.value])
    if job.value.startswith(PREPARED_SCHEME):
        return yaml.ScalarNode(job.tag, job.value.replace(PREPARED_SCHEME, _prepared_in(case), 1))
    return job


def _wrappers(workspace: Workspace, task: Task) -> Files:
    """All that the workflow needs, or none."""
    held, top = held_wrappers(workspace, task), task.lock_folder / WRAPPERS
    if held is None:
        if load_pins(task.lock_folder):
            remedy = f"`toolkit wrappers {task.id}` brings them"
            progress.warn(f"it is published without wrappers, since this machine lacks some: {remedy}", task.id)
        return {}
    files: Files = {top / "README": b"Galaxy's wrappers of this task's tools, each under its own licence.\n"}
    for folder in filter(None, (each.folder for each in held)):
        paths = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
        files |= {top / folder.name / path.relative_to(folder): path for path in paths}
    return files


def _files(workspace: Workspace, folder: Path) -> Iterator[Path]:
    """Hidden files stay behind, as do the lists that only `diff` reads. A link is followed within the workspace."""
    for path in sorted(folder.rglob("*")):
        is_litter = any(part.startswith((".", "__pycache__")) for part in path.relative_to(folder).parts)
        is_listing = path.parent == workspace.root / "lockfiles" / folder.name / "files"
        if path.is_file() and path.resolve().is_relative_to(workspace.root) and not (is_litter or is_listing):
            yield path


def _named_files(task: Task, cases: list[Case], *, with_expected: bool) -> set[Path]:
    paths = [task.folder / each.path for each in task.spec.databases.values() if each.path]
    for case in cases:
        paths += [file.path for file in (case.files if with_expected else case.inputs) if file.path]
        paths += [case.job_file] * (case.job_file != case.file)
    return {Path(os.path.normpath(path)) for path in paths}


def _pairs(mapping: yaml.Node) -> list[tuple[yaml.Node, yaml.Node]]:
    """With those of `<<`. As nodes, the values stay as they were written."""
    if isinstance(mapping, yaml.MappingNode):
        yaml.SafeLoader("").flatten_mapping(mapping)
    return list(mapping.value)


def _jobs_alone(task: Task, cases: list[Case]) -> Files:
    """The cases less their tests. Each job is a file where its case was, so that its paths still lead to its inputs."""
    files: Files = {}
    listed = []
    document = yaml.compose(read_text(cases[0].file), yaml.SafeLoader) if cases else None
    for case, entry in zip(cases, document.value if document else (), strict=True):
        job_file, written = case.job_file, {key.value: value for key, value in _pairs(entry)}
        if job_file == case.file and "job" in written:
            job_file = case.file.with_name(f".job-{case.name}.yml")
            files[job_file] = yaml.serialize(
                _with_paths(written["job"], case) if case.preparation else written["job"]
            ).encode()
        resources = yaml.safe_load(yaml.serialize(written["resources"])) if "resources" in written else None
        job = os.path.relpath(job_file, task.folder)
        listed.append({"name": case.name, "data": case.data, "job": job, "resources": resources})
    return files | {task.cases_file: json.dumps(listed, indent=1, ensure_ascii=False).encode()}
