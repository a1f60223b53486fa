"""A workflow as a flat graph of tool steps."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from toolkit.core.findings import Finding


@dataclass(frozen=True)
class WorkflowInput:
    label: str | None
    number: str
    kind: str  # file, collection or parameter
    required: bool
    doc: str


@dataclass(frozen=True)
class ToolStep:
    id: str  # its number, after those of the subworkflows that hold it: 4.2
    name: str
    tool_id: str
    tool_version: str | None
    after: tuple[str, ...]  # the tool steps whose outputs it reads


@dataclass(frozen=True)
class WorkflowOutput:
    label: str
    step: str | None  # the tool step that makes it
    datatype: str | None


@dataclass(frozen=True)
class Workflow:
    path: Path
    name: str
    doc: str
    licence: str
    creators: tuple[str, ...]
    inputs: tuple[WorkflowInput, ...]
    steps: tuple[ToolStep, ...]  # each after those that it reads from
    outputs: tuple[WorkflowOutput, ...]
    findings: tuple[Finding, ...]  # a cycle, a connection to nothing, a subworkflow that is not there
    imported_files: tuple[Path, ...]  # what Format 2 brings in with @import

    def input(self, key: str) -> WorkflowInput | None:
        """The input that a job's key names: by label, or one without a label by its number or by `null`."""
        by_label = (each for each in self.inputs if each.label == key)
        unlabelled = (
            each for each in self.inputs if each.label is None and key in (each.number, "null", "Null", "NULL", "~", "")
        )
        return next(by_label, None) or next(unlabelled, None)

    @property
    def metrics(self) -> dict[str, int]:
        level: dict[str, int] = {}
        for step in self.steps:
            level[step.id] = 1 + max((level.get(before, 0) for before in step.after), default=0)
        return {
            "steps": len(self.steps),
            "edges": sum(len(step.after) for step in self.steps),
            "depth": max(level.values(), default=0),
            "width": max(Counter(level.values()).values(), default=0),
        }
