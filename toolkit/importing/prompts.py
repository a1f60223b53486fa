"""First drafts of a task's two prompts."""

import re
from typing import Any

from toolkit.tasks.mentions import ToolNames

_INPUTS = "`/inputs/job.json` gives the path or value of each input:"
_OUTPUTS = "Write these to `/task/final_answer/`:"
_FOLDER = " (a folder, with a file for each element, named for it)"


def _line(text: str) -> str:
    return " ".join(text.split())


def _sections(title: str, doc: str, inputs: list[str], steps: list[str], outputs: list[str]) -> str:
    parts = [f"# {title}", doc]
    parts += [_INPUTS, "\n".join(f"- {each}" for each in inputs)] if inputs else []
    parts += ["Steps:", "\n".join(f"{number}. {step}" for number, step in enumerate(steps, start=1))] if steps else []
    parts += (
        [_OUTPUTS, "\n".join(f"- {each}" for each in outputs)]
        if outputs
        else ["Write your results to `/task/final_answer/`."]
    )
    return "\n\n".join(filter(None, parts)) + "\n"


def draft_prompts(title: str, doc: str, inputs: list[str], rubric: dict[str, Any], names: ToolNames) -> dict[str, str]:
    def outputs(describe: Any) -> list[str]:
        return [
            f"`{artifact['file']}`: {describe(_line(artifact['label'])) or 'the result'}"
            + _FOLDER * any("element_tests" in test for test in artifact.get("assertions", ()))
            for artifact in rubric["expected_artifacts"]
        ]

    steps = []
    for step in rubric["expected_steps"]:
        if tools := " or ".join(tool["name"] for tool in step["primary_tools"]):
            steps.append(f"{_line(step['name'])}, with {tools}")
    neutral = " ".join(sentence for sentence in re.split(r"(?<=[.!?])\s+", _line(doc)) if not names.named_in(sentence))
    described = [names.scrub(_line(each)) or "an input" for each in inputs]
    return {
        "prompt_open.md": _sections(
            names.scrub(_line(title)) or "The task", neutral, described, [], outputs(names.scrub)
        ),
        "prompt_guided.md": _sections(_line(title), _line(doc), list(map(_line, inputs)), steps, outputs(str)),
    }
