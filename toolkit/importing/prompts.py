"""First drafts of a task's two prompts."""

import html
import re
from collections.abc import Callable
from typing import Any

from toolkit.model.catalogue.mentions import ToolNames

_INPUTS = "`/inputs/job.json` gives the path or value of each input:"
_OUTPUTS = "Write these to `/task/final_answer/`:"
_FOLDERS = "A name that ends in `/` is a folder, with a file for each element of the collection, named for it."


def _line(text: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f]", " ", html.unescape(text)).split())


def neutral_text(doc: str, names: ToolNames) -> str:
    """What a description says without naming a tool."""
    sentences = re.split(r"(?<=[.!?])\s+(?=[A-Z])", names.without_asides(_line(doc)))
    return " ".join(sentence for sentence in sentences if not names.named_in(sentence))


def _step(step: dict[str, Any], names: ToolNames) -> str:
    """The program is added where the step's name lacks it. The interpreter behind a text tool says nothing."""
    name = _line(step["name"])
    tools = [tool["name"] for tool in step["primary_tools"] if names.named_in(tool["name"]) and "/" not in tool["name"]]
    shown = " or ".join(re.sub(r"^(bioconductor|r)-", "", tool) for tool in tools)
    is_named = re.sub(r"[\W_]", "", shown.lower()) in re.sub(r"[\W_]", "", name.lower())
    return name if is_named else f"{name}, with {shown}"


def _sections(title: str, doc: str, inputs: list[str], steps: list[str], outputs: list[str]) -> str:
    parts = [f"# {title}", doc]
    if inputs:
        parts += [_INPUTS, "\n".join(f"- {each}" for each in inputs)]
    if steps:
        parts += ["Steps:", "\n".join(f"{number}. {step}" for number, step in enumerate(steps, start=1))]
    if outputs:
        parts += [_OUTPUTS, "\n".join(f"- {each}" for each in outputs)]
    else:
        parts.append("Write your results to `/task/final_answer/`.")
    if any("/`: " in each for each in outputs):
        parts.append(_FOLDERS)
    return "\n\n".join(filter(None, parts)) + "\n"


def _output(artifact: dict[str, Any], describe: Callable[[str], str]) -> str:
    is_folder = any("element_tests" in test for test in artifact.get("assertions", ()))
    name = f"{artifact['file']}/" if is_folder else artifact["file"]
    return f"`{name}`: {describe(_line(artifact['label'])) or 'the result'}"


def draft_prompts(title: str, doc: str, inputs: list[str], rubric: dict[str, Any], names: ToolNames) -> dict[str, str]:
    def outputs(describe: Callable[[str], str]) -> list[str]:
        return [_output(artifact, describe) for artifact in rubric["expected_artifacts"]]

    title = re.sub(r"(?i)^imported: | \(imported from [^)]*\)", "", title)
    steps = [_step(step, names) for step in rubric["expected_steps"] if step["primary_tools"]]
    neutral = neutral_text(doc, names)
    described = [names.scrub(_line(each)) or "an input" for each in inputs]
    return {
        "prompt_open.md": _sections(
            names.scrub(_line(title)) or "The task", neutral, described, [], outputs(names.scrub)
        ),
        "prompt_guided.md": _sections(_line(title), _line(doc), list(map(_line, inputs)), steps, outputs(str)),
    }
