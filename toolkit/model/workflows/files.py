"""Telling workflows and their tests from the other files of a folder."""

import os
import re
from contextlib import suppress
from pathlib import Path

from toolkit.core.documents import read_text
from toolkit.core.errors import BadInput
from toolkit.model.tasks.task import Task

_YAML = (".yml", ".yaml", ".json")
_TEST_ENDINGS = [word + suffix for word in ("-tests", "_tests", "-test", "_test") for suffix in _YAML]
_FORMAT_2 = re.compile(r"""(?m)(?:^|[{,])[ \t]*"?(class"? *: *["']?GalaxyWorkflow|a_galaxy_workflow"? *:)""")
_CASES = re.compile(r"""(?m)(?:^|[{,])[ \t\[{-]*"?job"? *:""")


def _has(path: Path, pattern: re.Pattern[str]) -> bool:
    with suppress(BadInput):
        return bool(pattern.search(read_text(path)))
    return False


def is_workflow(path: Path) -> bool:
    name = path.name.lower()
    if name.startswith(".") or not os.path.isfile(path):
        return False
    return name.endswith((".ga", ".gxwf.yml", ".gxwf.yaml")) or (name.endswith(_YAML) and _has(path, _FORMAT_2))


def workflows_in(folder: Path) -> list[Path]:
    """Those that another one brings in with @import are parts, not workflows of their own."""
    found = [path for path in sorted(folder.glob("*")) if is_workflow(path)]
    parts = set()
    for path in (path for path in found if path.suffix != ".ga"):
        with suppress(BadInput):
            names = re.findall(r"""@import["']? *: *["']?([^"'\n}]+)""", read_text(path))
            parts |= {folder / name.strip() for name in names} - {path}
    return [path for path in found if path not in parts] or found


def local_workflow(task: Task) -> Path | None:
    return next(iter(workflows_in(task.workflow_folder)), None)


def has_workflow(task: Task) -> bool:
    """In its folder, or by URL."""
    return "workflow" in task.spec.upstream or local_workflow(task) is not None


def has_only_a_workflow(task: Task) -> bool:
    return not task.reference_file.exists() and has_workflow(task)


def stem(workflow: Path) -> str:
    return workflow.stem.removesuffix(".gxwf")


def tests_of(workflow: Path) -> Path | None:
    """The file that Planemo would read."""
    names = (base + ending for base in dict.fromkeys((workflow.stem, stem(workflow))) for ending in _TEST_ENDINGS)
    return next((path for name in names if (path := workflow.with_name(name)).is_file()), None)


def stray_tests(folder: Path) -> list[Path]:
    """Files of cases that Planemo would find for no workflow of the folder."""
    found = {tests_of(workflow) for workflow in workflows_in(folder)}
    candidates = (path for path in sorted(folder.glob("[!.]*")) if path not in found and path.is_file())
    is_text = (path for path in candidates if path.suffix.lower() in (*_YAML, ".txt") or "test" in path.suffix.lower())
    return [
        path
        for path in is_text
        if path.name != "cases.yml"
        and not is_workflow(path)
        and _has(path, _CASES)
        and _has(path, re.compile(r'(?m)(?:^|[{,])[ \t\[{-]*"?outputs"? *:'))
    ]
