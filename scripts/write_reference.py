"""Write the command reference and the JSON schemas from the code. `make docs` runs this."""

import inspect
import json
import typing
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from toolkit.auditing.audit import Audited
from toolkit.cli import command_line
from toolkit.core.errors import Place
from toolkit.core.files import write_files
from toolkit.core.validation import Stored
from toolkit.distribution.index import Release
from toolkit.distribution.pull import Pulled
from toolkit.maintenance.diff import Difference
from toolkit.maintenance.doctor import Diagnosis
from toolkit.maintenance.prune import Removable
from toolkit.model.catalogue.catalogue import CatalogueFile
from toolkit.model.catalogue.pins import Pins
from toolkit.model.locks.lock import Lock
from toolkit.model.records.audit import Audit
from toolkit.model.records.bundle import Bundle
from toolkit.model.records.data_tables import TableUses
from toolkit.model.records.evaluation import Evaluation, Verdict
from toolkit.model.records.image import ImageRecord, LayerFiles
from toolkit.model.records.imported import ImportRecord
from toolkit.model.records.outcome import Failed
from toolkit.model.records.publication import Publication
from toolkit.model.records.pulled import PulledTask
from toolkit.model.records.receipt import Receipt
from toolkit.model.records.recording import RecordingFacts
from toolkit.model.records.result import Result
from toolkit.model.records.run import RunRecord
from toolkit.model.settings import Settings
from toolkit.model.tasks.rubric import Rubric
from toolkit.model.tasks.spec import TaskSpec
from toolkit.operations.build import Built
from toolkit.operations.download import Downloaded
from toolkit.operations.export import Exported, ExportedCase, ExportedToHarness
from toolkit.operations.generate import Generated
from toolkit.operations.import_tasks import Imported
from toolkit.operations.lock import LockState, NewLock
from toolkit.operations.publish import Published
from toolkit.operations.run import FinishedRun
from toolkit.operations.show import TaskDetails, TaskSummary, UnreadableTask
from toolkit.operations.wrappers import PinnedWrappers
from toolkit.reporting.bug_report import Checked
from toolkit.scoring.table import ScoreRow

DOCS = Path(__file__).parents[1] / "docs"
FILES: dict[str, type[Stored]] = {
    "rubric.json": Rubric,
    "task.yml": TaskSpec,
    "catalogue.yml": CatalogueFile,
    "toolkit.toml": Settings,
    "lock.json": Lock,
    "image.json": ImageRecord,
    "layer-files.json": LayerFiles,
    "wrappers.json": Pins,
    "tables.json": TableUses,
    "receipt.json": Receipt,
    "audit.json": Audit,
    "published.json": Publication,
    "release.json": Release,
    "pulled.json": PulledTask,
    "run.json": RunRecord,
    "eval.json": Evaluation,
    "verdict.json": Verdict,
    "imported.json": ImportRecord,
    "recording.json": RecordingFacts,
    "bundle.json": Bundle,
}
# What one item of each command's `--json` can be.
RESULTS: dict[str, Any] = {
    "import": Imported | Failed,
    "list": TaskSummary | UnreadableTask,
    "show": TaskDetails | Failed,
    "generate": Generated | Failed,
    "lock": LockState | NewLock | Failed,
    "build": Built | Failed,
    "diff": Difference,
    "wrappers": PinnedWrappers | Failed,
    "verify": Result,
    "verify-all": Checked,
    "audit": Audited | Failed,
    "download": Downloaded | Failed,
    "publish": Published | Failed,
    "pull": Pulled | Failed,
    "run": FinishedRun,
    "score": ScoreRow,
    "eval": ScoreRow,
    "doctor": Diagnosis,
    "prune": Removable,
    "export context": Exported,
    "export apptainer": ExportedCase,
    "export gtn-bench": Exported,
    "export harbor": ExportedToHarness,
    "export inspect": ExportedToHarness,
}
_INTRODUCTION = """\
# Command reference

Every command with its options. [Commands](commands.md) has what they share: the workspace, exit codes and `--json`.
`make docs` writes this page from the code.
"""


class _Schema(GenerateJsonSchema):
    def default_schema(self, schema: Any) -> dict[str, Any]:
        """No default that is a path of this machine, an address, or a number where files have a unit."""
        written = super().default_schema(schema)
        default = written.get("default")
        if (
            written.get("format") == "path"
            or "://" in str(default)
            or ("pattern" in written and isinstance(default, int))
        ):
            del written["default"]
        return written

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _schema(kind: Any, title: str, mode: JsonSchemaMode) -> str:
    schema = TypeAdapter(kind).json_schema(mode=mode, schema_generator=_Schema)
    return json.dumps({"$schema": _Schema.schema_dialect} | schema | {"title": title}, indent=1) + "\n"


def schema_of(command: str) -> str:
    return f"schemas/commands/{command.replace(' ', '-')}.schema.json"


def _commands(command: Any, words: tuple[str, ...] = ()) -> Iterator[tuple[str, Any]]:
    yield " ".join(words), command
    for word, inner in getattr(command, "commands", {}).items():
        yield from _commands(inner, (*words, word))


def _choices(annotation: Any) -> list[str]:
    if typing.get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [choice for inner in get_args(annotation) for choice in _choices(inner)]


def _row(parameter: Any, annotation: Any) -> str:
    value = parameter.metavar or "\\|".join(_choices(annotation))
    flags = [] if parameter.param_type_name == "argument" else [*parameter.opts, *parameter.secondary_opts]
    notes = [parameter.help]
    if parameter.default not in (None, False):
        notes.append("It is on by default." if parameter.default is True else f"Default: {parameter.default}.")
    if parameter.multiple:
        notes.append("It may be repeated.")
    if flags and parameter.required:
        notes.append("Required.")
    return f"| `{' '.join(filter(None, [', '.join(flags), value]))}` | {' '.join(notes)} |"


def _section(name: str, command: Any) -> Iterator[str]:
    yield f"## toolkit {name}".rstrip()
    yield inspect.cleandoc(command.help)
    annotations = typing.get_type_hints(command.callback) if command.callback else {}
    own = [each for each in command.params if not name or each.name != "verbose"]
    if own:
        yield "\n".join(
            ["| Takes | Means |", "| --- | --- |", *(_row(each, annotations.get(each.name)) for each in own)]
        )
    if any("--json" in each.opts for each in own):
        yield f"[The schema of `--json`]({schema_of(name)})"


def reference() -> dict[Path, str]:
    """Each generated file with its text."""
    sections = [part for name, command in _commands(command_line()) for part in _section(name, command)]
    files = {"command-reference.md": "\n\n".join([_INTRODUCTION.rstrip(), *sections]) + "\n"}
    for name, model in FILES.items():
        files[f"schemas/files/{name.partition('.')[0]}.schema.json"] = _schema(model, name, "validation")
    for name, result in RESULTS.items():
        files[schema_of(name)] = _schema(list[result], f"toolkit {name} --json", "serialization")  # type: ignore[valid-type]
    return {DOCS / name: text for name, text in files.items()}


if __name__ == "__main__":
    for path in write_files({**dict.fromkeys(DOCS.glob("schemas/*/*.json")), **reference()}):
        print(Place(path))
