"""Reading a native (.ga) or Format 2 workflow through gxformat2. Nothing is fetched."""

import graphlib
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from toolkit.core.documents import (
    CHARACTERS_PER_NODE,
    MAX_DEPTH,
    MAX_NODES,
    LocatedDict,
    parse_json,
    parse_yaml,
    read_text,
    typed,
)
from toolkit.core.errors import BadInput, Place
from toolkit.core.findings import Finding
from toolkit.core.validation import refuse_repeated_keys
from toolkit.model.workflows.model import ToolStep, Workflow, WorkflowInput, WorkflowOutput

_INPUT_KINDS = {"data_input": "file", "data_collection_input": "collection", "parameter_input": "parameter"}
_TEXT_KEYS = {
    "id",
    "label",
    "name",
    "tool_id",
    "tool_version",
    "doc",
    "annotation",
    "release",
    "format-version",
    "source",
    "outputSource",
}
_MOST_SUBWORKFLOWS_DEEP = 20
_MOST_IMPORTS = 200
_MOST_STEPS = 100_000
_REMEDY = "export it from Galaxy again, or check it with `gxwf-lint`"


def read_workflow(path: Path) -> Workflow:
    from gxformat2.normalized import ensure_native

    loader = _Loader(path)
    document = loader.load(path)
    if not isinstance(document, dict) or not isinstance(document.get("steps"), dict | list):
        raise BadInput("is not a Galaxy workflow: it has no `steps`", subject=Place(path), remedy=_REMEDY)
    if document.get("class") != "GalaxyWorkflow":
        _modernise(document)
    try:
        native = ensure_native(document)
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()[:5])
        raise BadInput("is not a valid Galaxy workflow", *problems, subject=Place(path), remedy=_REMEDY) from None
    except Exception as error:  # gxformat2 raises bare exceptions for faults of the file
        cause = re.sub(r"^invalid literal for int.*?: (.*)", r"it has no step or input \1", str(error))
        raise BadInput(f"is not a valid Galaxy workflow: {cause}", subject=Place(path), remedy=_REMEDY) from None
    graph = _Graph(path, native)
    return Workflow(
        path=path,
        name=native.name or path.stem,
        doc=native.annotation or "",
        licence=native.license or "",
        creators=tuple(name for creator in native.creator or () if (name := getattr(creator, "name", None))),
        inputs=tuple(_inputs(native)),
        steps=graph.tool_steps(),
        outputs=graph.outputs(),
        findings=tuple(graph.findings),
        imported_files=tuple(dict.fromkeys(loader.imported)),
    )


def native_form(path: Path) -> dict[str, Any]:
    """A workflow that `read_workflow` has accepted, as Galaxy imports it, with each subworkflow in its step."""
    from gxformat2.normalized import ensure_native

    document = _Loader(path).load(path)
    if document.get("class") == "GalaxyWorkflow":
        document = ensure_native(document).to_dict()
    _modernise(document)
    shared = document.pop("subworkflows", None) or {}

    def whole(workflow: dict[str, Any]) -> dict[str, Any]:
        copy: dict[str, Any] = json.loads(json.dumps(workflow))
        _modernise(copy)
        for step in (step for step in copy["steps"].values() if step["type"] == "subworkflow"):
            key = str(step.pop("content_id", "")).removeprefix("#")
            step["subworkflow"] = whole(step.get("subworkflow") or shared[key])
        return copy

    return whole(document)


class _Loader:
    """A workflow's file as plain data, with what it brings in by @import. The limits hold for the whole."""

    def __init__(self, path: Path) -> None:
        self.path, self.folder = path, Path(os.path.realpath(path.parent))
        self.imported: list[Path] = []
        self.nodes = 0

    def load(self, path: Path, within: tuple[Path, ...] = (), depth: int = 0) -> Any:
        text = read_text(path)
        if path.suffix.lower() in (".ga", ".json") or re.match(r'\s*\{\s*"', text):
            document = parse_json(text, path, as_written=False)
            if not within and isinstance(document, dict) and document.get("class") != "GalaxyWorkflow":
                return document
            document = parse_json(text, path)
        else:
            document = parse_yaml(text, path)
        return self._plain(document, "", path, within, depth)

    def _plain(self, value: Any, key: str, path: Path, within: tuple[Path, ...], depth: int) -> Any:
        self.nodes += 1 + (len(value) // CHARACTERS_PER_NODE if isinstance(value, str) else 0)
        if self.nodes > MAX_NODES or depth > MAX_DEPTH:
            raise BadInput(
                f"with its imports it expands to more than {MAX_NODES:,} values, "
                f"or is nested more than {MAX_DEPTH} deep",
                place=Place(self.path),
                remedy="check its aliases and each @import",
            )
        if isinstance(value, list):
            return [self._plain(child, key, path, within, depth + 1) for child in value]
        if not isinstance(value, LocatedDict):
            return str(value) if key in _TEXT_KEYS and isinstance(value, str) else typed(value)
        refuse_repeated_keys(value, path)
        if not isinstance(name := value.get("@import"), str):
            # Under `in`, a key is the name of a tool's input and a bare value is the label of a step.
            return {
                name: self._plain(child, "source" if key == "in" else name, path, within, depth + 1)
                for name, child in value.items()
            }
        target = Path(os.path.realpath(path.parent / name.replace("\0", "")))
        place, written = Place(path, value.line), f"`@import: {name}`"
        if not target.is_relative_to(self.folder) or not os.path.isfile(target):
            raise BadInput(
                f"{written} is not a file in the workflow's folder", place=place, remedy="put the subworkflow there"
            )
        if target in within or len(self.imported) >= _MOST_IMPORTS:
            raise BadInput(f"{written} has no end", place=place, remedy="check that no subworkflow imports itself")
        self.imported.append(target)
        return self.load(target, (*within, target), depth + 1)


def _modernise(workflow: dict[str, Any], depth: int = 0) -> None:
    """Fill in what old exports leave out."""
    workflow.setdefault("format-version", "0.1")
    workflow["a_galaxy_workflow"] = "true"
    if isinstance(workflow.get("steps"), list):
        workflow["steps"] = {str(number): step for number, step in enumerate(workflow["steps"])}
    if not isinstance(workflow.get("steps"), dict):
        return
    for key, step in workflow["steps"].items():
        if isinstance(step, dict):
            step.setdefault("id", int(key) if re.fullmatch(r"[0-9]{1,9}", key) else None)
            step["type"] = step.get("type") or ("tool" if step.get("tool_id") else "data_input")
            if isinstance(step.get("subworkflow"), dict) and depth < _MOST_SUBWORKFLOWS_DEEP:
                _modernise(step["subworkflow"], depth + 1)


def _kind(step: Any) -> str:
    return str(getattr(step.type_, "value", step.type_))


def _inputs(native: Any) -> Iterator[WorkflowInput]:
    for key, step in native.steps.items():
        if _kind(step) in _INPUT_KINDS:
            state = step.tool_state if isinstance(step.tool_state, dict) else {}
            # Before steps had labels, an input's name was in its state, encoded once more.
            old_name = state.get("name")
            if isinstance(old_name, str) and old_name.startswith('"'):
                old_name = old_name.strip('"')
            has_default = state.get("default") is not None or bool(step.in_ and "default" in step.in_)
            is_optional = str(state.get("optional")).lower() == "true"
            label = step.label or (old_name if isinstance(old_name, str) and old_name else None)
            yield WorkflowInput(
                label, key, _INPUT_KINDS[_kind(step)], not (is_optional or has_default), step.annotation or ""
            )


class _Graph:
    """Every step of a workflow and of its subworkflows, each with the steps that it reads from."""

    def __init__(self, path: Path, native: Any) -> None:
        self.path, self.native = path, native
        self.findings: list[Finding] = []
        self.steps: dict[str, Any] = {}
        self.sources: dict[str, list[str]] = {}
        self._add(native, "", 0)
        self.order = self._sorted()
        # The tool steps behind each step. Inputs and pauses only hand on what they get.
        self.tools: dict[str, tuple[str, ...]] = {}
        for node in self.order:
            self.tools[node] = (node,) if _kind(self.steps[node]) == "tool" else self._tools_before(node)

    def _report(self, code: str, message: str, step: Any) -> None:
        marks = (json.dumps(mark) for mark in (step.uuid and str(step.uuid), step.label, step.tool_id) if mark)
        text = read_text(self.path) if len(self.findings) < 20 else ""
        forms = (form for mark in marks for form in (re.escape(mark), rf"(?<!\S){re.escape(mark[1:-1])}(?=:|$)"))
        place = next((found.start() for form in forms if (found := re.search(form, text, re.MULTILINE))), None)
        self.findings.append(
            Finding(code, message, self.path, None if place is None else text.count("\n", 0, place) + 1)
        )

    def _inner(self, step: Any) -> Any:
        return step.subworkflow or (self.native.subworkflows or {}).get(str(step.content_id).removeprefix("#"))

    def _add(self, workflow: Any, prefix: str, depth: int) -> None:
        if depth > _MOST_SUBWORKFLOWS_DEEP or len(self.steps) > _MOST_STEPS:
            raise BadInput(
                f"has subworkflows more than {_MOST_SUBWORKFLOWS_DEEP} deep, or more than {_MOST_STEPS:,} steps",
                subject=Place(self.path),
                remedy="check that no subworkflow holds itself",
            )
        by_id = {str(step.id if step.id is not None else key): step for key, step in workflow.steps.items()}
        if len(by_id) < len(workflow.steps):
            raise BadInput("two steps have the same `id`", place=Place(self.path), remedy=_REMEDY)
        for number, step in by_id.items():
            node = prefix + number
            self.steps[node], self.sources[node] = step, []
            inner = self._inner(step) if _kind(step) == "subworkflow" else None
            if inner:
                self._add(inner, f"{node}.", depth + 1)
            elif _kind(step) == "subworkflow":
                message = (
                    f"step {node} refers to a subworkflow that is not in the file, so its tools are unknown: embed it"
                )
                self._report("missing-subworkflow", message, step)
            for name, connections in step.input_connections.items():
                for connection in connections if isinstance(connections, list) else [connections]:
                    if (source := by_id.get(str(connection.id))) is None:
                        message = f"step {node} reads `{name}` from step {connection.id}, which is missing: connect it"
                        self._report("invalid-workflow", message, step)
                        continue
                    maker = self._maker(f"{prefix}{connection.id}", source, connection.output_name)[0]
                    self.sources[self._reader(node, inner, name, connection)].append(maker)

    def _reader(self, node: str, inner: Any, name: str, connection: Any) -> str:
        """The step that takes a connection: for a subworkflow, its input of that name."""
        if not inner:
            return node
        for step in inner.steps.values():
            if step.id == getattr(connection, "input_subworkflow_step_id", None) or step.label == name:
                return f"{node}.{step.id}"
        return node

    def _maker(self, node: str, step: Any, output: str | None) -> tuple[str, Any, str | None]:
        """The step that makes an output, inside whatever subworkflows, and its own name for it."""
        for _ in range(_MOST_SUBWORKFLOWS_DEEP):
            inner = self._inner(step) if _kind(step) == "subworkflow" else None
            if not inner:
                break
            makers = (
                (each, made.output_name)
                for each in inner.steps.values()
                for made in each.workflow_outputs
                if output in (made.label, f"{each.id}:{made.output_name}")
            )
            if (found := next(makers, None)) is None:
                break
            step, output = found
            node = f"{node}.{step.id}"
        return node, step, output

    def _sorted(self) -> list[str]:
        try:
            return list(graphlib.TopologicalSorter(self.sources).static_order())
        except graphlib.CycleError as error:
            cycle = error.args[1]
            message = f"the steps {' -> '.join(cycle[:20])} form a cycle: remove one of those connections"
            self._report("workflow-cycle", message, self.steps[cycle[0]])
            return list(self.steps)

    def _tools_before(self, node: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(tool for source in self.sources[node] for tool in self.tools.get(source, ())))

    def tool_steps(self) -> tuple[ToolStep, ...]:
        position = {node: number for number, node in enumerate(self.steps)}
        is_in_order = all(
            position.get(s, 0) <= position[node] for node, sources in self.sources.items() for s in sources
        )
        return tuple(
            ToolStep(
                node,
                step.label or step.name or "",
                step.tool_id or step.content_id or step.name or "unnamed-tool",
                step.tool_version,
                self._tools_before(node),
            )
            for node in (self.steps if is_in_order else self.order)
            if _kind(step := self.steps[node]) == "tool"
        )

    def outputs(self) -> tuple[WorkflowOutput, ...]:
        found = {}
        for key, step in self.native.steps.items():
            for output in (output for output in step.workflow_outputs if _is_named(output.label)):
                node, maker, name = self._maker(str(step.id if step.id is not None else key), step, output.output_name)
                found[output.label] = WorkflowOutput(
                    output.label, next(iter(self.tools.get(node, ())), None), _datatype(maker, name)
                )
        return tuple(found.values())


def _is_named(label: str | None) -> bool:
    return bool(label) and not str(label).startswith("_anonymous_output_")


def _datatype(step: Any, output: str | None) -> str | None:
    changes = (
        (action.action_arguments or {}).get("newtype")
        for action in step.post_job_actions.values()
        if action.action_type == "ChangeDatatypeAction" and action.output_name == output
    )
    declared = (getattr(each, "type_", None) for each in step.outputs if each.name == output)
    datatype = next(filter(None, (*changes, *declared)), "")
    return (
        datatype if re.fullmatch(r"[a-z0-9_.]+", str(datatype)) and datatype not in ("input", "auto", "data") else None
    )
