"""The sandbox `gtn-toolkit`, for your own tasks in Inspect AI. docs/eval.md describes it."""

import secrets
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import anyio.to_thread
from inspect_ai.util import SandboxEnvironment, sandboxenv
from pydantic import BaseModel, ConfigDict

from toolkit.api import Score, open_task
from toolkit.evaluating.inside.environment import Environment
from toolkit.model.terms import Prompt

__all__ = ["SandboxConfig", "ToolkitSandbox"]


class SandboxConfig(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    task: str
    case: str | None = None
    prompt: Prompt = "open"
    agent: str = "agent"
    workspace: str | None = None
    registry: str | None = None
    out: str = "runs"  # each sample gets a run folder below it


@sandboxenv(name="gtn-toolkit")
class ToolkitSandbox(Environment):
    def __init__(self, config: SandboxConfig) -> None:
        self._task, self._open = open_task(config.task, config.workspace, registry=config.registry), ExitStack()
        self.folder = Path(config.out, config.task, secrets.token_hex(6)).absolute()
        sandbox = self._task.sandbox(self.folder, case=config.case, prompt=config.prompt, agent=config.agent)
        super().__init__(self._open.enter_context(sandbox))

    @classmethod
    def config_deserialize(cls, config: dict[str, Any]) -> BaseModel:
        return SandboxConfig(**config)

    @classmethod
    async def sample_init(cls, task_name: str, config: Any, metadata: dict[str, str]) -> dict[str, SandboxEnvironment]:
        """A task's id will do for `config`. With none, the task is that of Inspect's name."""
        given = config if isinstance(config, SandboxConfig) else SandboxConfig(task=config or task_name)
        return {"default": await anyio.to_thread.run_sync(cls, given)}

    @classmethod
    async def sample_cleanup(
        cls, task_name: str, config: Any, environments: dict[str, SandboxEnvironment], interrupted: bool
    ) -> None:
        for each in environments.values():
            await anyio.to_thread.run_sync(each.as_type(cls)._end, interrupted)

    def _end(self, is_interrupted: bool) -> None:
        with suppress(KeyboardInterrupt), self._open:
            if is_interrupted or self.has_failed:  # the record then keeps the run out of every mean
                raise KeyboardInterrupt

    async def score(self) -> Score:
        """End the sandbox, and score its run."""
        await anyio.to_thread.run_sync(self._end, False)
        return await anyio.to_thread.run_sync(self._task.score, self.folder)
