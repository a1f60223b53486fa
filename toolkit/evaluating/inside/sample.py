"""Having Inspect run one sample in a session that is open."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import inspect_ai
from inspect_ai.agent import Agent
from inspect_ai.dataset import Sample
from inspect_ai.event import ModelEvent
from inspect_ai.log import EvalSample
from inspect_ai.model import ChatMessageAssistant, ChatMessageTool, ModelCost, ModelInfo, get_model_info, set_model_info
from inspect_ai.solver import SolverSpec
from inspect_ai.util import SandboxEnvironment, sandboxenv

from toolkit.core.errors import MachineError
from toolkit.core.terminal import visible
from toolkit.evaluating.inside.environment import Environment
from toolkit.evaluating.jobs import Limits, ModelUnusable


class Ended(NamedTuple):
    sample: EvalSample
    fault: MachineError | None  # of the model's service or of the sandbox, so not the agent's


def run_sample(
    environment: Environment,
    name: str,
    question: str,
    model: str,
    agent: Agent | SolverSpec,
    limits: Limits,
    logs: Path,
) -> Ended:
    @sandboxenv(name="gtn-toolkit-session")
    class Opened(Environment):
        @classmethod
        async def sample_init(cls, task_name: str, config: Any, metadata: Any) -> dict[str, SandboxEnvironment]:
            return {"default": environment}

    if model.startswith("mockllm/"):  # Inspect would download a vocabulary to count its tokens
        sys.modules["tiktoken"] = None  # type: ignore[assignment]
    try:
        for priced, price in limits.prices.items():
            known = get_model_info(priced) or ModelInfo()
            set_model_info(priced, known.model_copy(update={"cost": ModelCost(**price)}))
        (log,) = inspect_ai.eval(
            inspect_ai.Task([Sample(question, id=name)], name=name, sandbox="gtn-toolkit-session"),
            model,
            solver=agent,
            message_limit=limits.messages,
            token_limit=limits.tokens,
            max_retries=limits.retries,
            log_dir=str(logs),
            log_format="eval",
            log_samples=True,
            log_realtime=False,
            display="none",
            ctl_server=False,
            fail_on_error=False,
        )
    except Exception as error:
        said = str(getattr(error, "message", error)).strip()
        raise ModelUnusable(
            f"Inspect cannot run {model}", said[:2000], remedy="check --model and its key, and --agent"
        ) from None
    if not log.samples:
        raise MachineError(f"Inspect could not run {model}", log.error and log.error.message[:2000])
    sample, fault = log.samples[0], None
    if environment.has_failed:
        fault = MachineError("the sandbox failed", remedy="run the command again; `toolkit doctor` checks the engine")
    elif cause := sample.error.message if sample.error else _last_refusal(sample):
        fault = MachineError(f"{model} or its agent failed", cause[:2000], remedy="run the command again")
    return Ended(sample, fault)


def _last_refusal(sample: EvalSample) -> str | None:
    """Over the bridge, the error of a request goes to the agent, and Inspect sees the sample end well."""
    requests = [event for event in sample.events if isinstance(event, ModelEvent)]
    return requests[-1].error if requests and not sample.limit else None


def transcript(sample: EvalSample) -> str:
    return visible("\n".join(_lines(sample)) + "\n").encode(errors="replace").decode()


def _lines(sample: EvalSample) -> Iterator[str]:
    for message in sample.messages:
        yield f"\n===== {message.role}\n{message.text}"
        if isinstance(message, ChatMessageAssistant):
            for call in message.tool_calls or ():
                yield f"----- {call.function}"
                yield from (
                    f"{key}: {value if isinstance(value, str) else json.dumps(value)}"
                    for key, value in call.arguments.items()
                )
        elif isinstance(message, ChatMessageTool) and message.error:
            yield f"[{message.error.type}] {message.error.message}"
