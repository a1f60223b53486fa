"""A Harbor task. Its verifier is a second container of the task's image, so nothing is built or downloaded."""

import shutil
from pathlib import Path

import tomlkit

from toolkit.bundles.bundle import write_bundle
from toolkit.core.errors import BadInput
from toolkit.core.files import new_folder
from toolkit.harnesses import shared
from toolkit.harnesses.shared import TEMPLATES, Export, ExportOptions
from toolkit.host.net.packages import fetch_packages, stored
from toolkit.model.locks.base import base_lock
from toolkit.model.locks.lock import Locked
from toolkit.model.terms import ANSWER, ASSERTIONS, WORK
from toolkit.references.targets import make_target
from toolkit.sandbox.compose import UID, service
from toolkit.scoring.metric import load_metric
from toolkit.workspace import Workspace

_PACKAGE = Path(__file__).parents[1]
_VERIFIER_SECONDS = 1800
_VERIFIER_MEMORY = 4 << 30


def export_harbor(workspace: Workspace, locked: Locked, out: Path, options: ExportOptions) -> Export:
    metric = locked.task.spec.scoring.metric
    if metric != ASSERTIONS and not load_metric(metric).__module__.startswith("toolkit."):
        raise BadInput(
            f"the metric `{metric}` comes from another package, and Harbor's verifier holds only the toolkit",
            remedy="use `export inspect`, whose scorer runs on the host",
        )
    for file, rule in locked.task.output_rules.items():
        if libraries := rule.libraries():
            raise BadInput(
                f"the metric `{rule.metric}` of {file} needs {' and '.join(libraries)}, which Harbor's verifier lacks",
                remedy="use `export inspect`, whose scorer runs on the host",
            )
    shared.refuse_inside(locked.task, out)
    with new_folder(out) as folder:
        export = shared.prepare(workspace, locked, options)
        (folder / "task.toml").write_text(_configuration(export), encoding="utf-8")
        (folder / "instruction.md").write_text(export.prompt, encoding="utf-8")
        agent = shared.write_sandbox(export, folder / "environment", "main", uploads=["/solution", "/logs"])
        shared.write_compose(folder / "environment/docker-compose.yaml", agent)
        (folder / "solution").mkdir()
        (folder / "solution/reference.sh").write_text(export.reference, encoding="utf-8")
        shutil.copyfile(TEMPLATES / "solve.sh", folder / "solution/solve.sh")
        _write_verifier(workspace, export, folder / "tests")
        shared.open_to_all(folder)
    return export


def _write_verifier(workspace: Workspace, export: Export, folder: Path) -> None:
    write_bundle(workspace, export.task, export.runnable.case, folder / "scoring", make_target)
    shutil.copytree(_PACKAGE, folder / "source/toolkit", ignore=shutil.ignore_patterns("__pycache__", "bundled"))
    base, store = base_lock(), workspace.store
    fetch_packages(store, workspace.mirrors, base.verifier, base.debian_snapshot, "the verifier")
    (folder / "wheels").mkdir()
    for wheel in base.verifier:
        shutil.copyfile(stored(store, wheel), folder / "wheels" / wheel.path)
    shutil.copyfile(TEMPLATES / "test.sh", folder / "test.sh")
    shared.write_compose(folder / "docker-compose.yaml", {"services": {"main": service(export.image, {".": "/tests"})}})


def _configuration(export: Export) -> str:
    limits, spec = export.limits, export.task.spec
    about = {"title": spec.title, "origin": spec.origin, "licence": spec.licence, "metric": spec.scoring.name}
    container = {"docker_image": export.image, "workdir": WORK, "cpus": limits.threads}
    verifier = {
        "timeout_sec": max(limits.time, _VERIFIER_SECONDS),
        "environment_mode": "separate",
        "environment": container | {"memory_mb": max(limits.memory, _VERIFIER_MEMORY) >> 20},
        "collect": [{"command": shared.RESOLVE_LINKS, "user": UID}],
    }
    document = {
        "schema_version": "1.4",
        "artifacts": [f"{WORK}/{ANSWER}"],
        "task": {"name": f"gtn-toolkit/{export.task.id}"},
        "metadata": {key: value for key, value in (export.facts | about).items() if value},
        "environment": container | {"memory_mb": limits.memory >> 20},
        "agent": {"timeout_sec": limits.time, "user": f"{UID}:{UID}"},
        "verifier": verifier,
    }
    return tomlkit.dumps(document)
