"""The toolkit's sandbox as Inspect sees one."""

import errno
from collections.abc import Callable
from functools import partial
from typing import Any, Literal, TypeVar, overload

import anyio.to_thread
from inspect_ai.util import (
    ExecResult,
    OutputLimitExceededError,
    SandboxEnvironment,
    SandboxEnvironmentLimits,
    SandboxTimeoutError,
    SandboxUnavailableError,
    SandboxUserUnsupportedError,
)

from toolkit.core.errors import BadInput, MachineError
from toolkit.running.harness import Sandbox
from toolkit.sandbox.description import USER

T = TypeVar("T")

_KILLED = 137


class Environment(SandboxEnvironment):
    def __init__(self, sandbox: Sandbox) -> None:
        super().__init__()
        self.sandbox = sandbox
        self.has_failed = False  # through no fault of the agent's

    @classmethod
    async def sample_cleanup(
        cls, task_name: str, config: Any, environments: dict[str, SandboxEnvironment], interrupted: bool
    ) -> None:
        """Whoever opened the sandbox ends it."""

    async def _call(self, user: str | None, work: Callable[[], T]) -> T:
        if user not in (None, USER):
            raise SandboxUserUnsupportedError(f"this sandbox has no user but `{USER}`")
        try:
            return await anyio.to_thread.run_sync(work)
        except BadInput as error:  # such as a NUL in what a model wrote, which it should be told
            raise PermissionError(errno.EINVAL, error.cause) from None
        except MachineError as error:
            self.has_failed = True
            raise SandboxUnavailableError(str(error)) from None

    async def exec(
        self,
        cmd: list[str],
        input: str | bytes | None = None,
        cwd: str | None = None,
        env: dict[str, str] | None = None,
        user: str | None = None,
        timeout: int | None = None,
        timeout_retry: bool = True,
        concurrency: bool = True,
    ) -> ExecResult[str]:
        done = await self._call(user, partial(self.sandbox.exec, cmd, timeout=timeout, input=input, cwd=cwd, env=env))
        if done.status == "sandbox-failure":
            self.has_failed = True
            raise SandboxUnavailableError("the sandbox failed")
        if done.status == "timeout":
            raise SandboxTimeoutError("the command was stopped at its limit", done.stdout[-4000:], reason="command")
        if done.exit_status == 126 and done.stderr == f"{cmd[0]}: Permission denied\n":
            raise PermissionError(errno.EACCES, "Permission denied", cmd[0])
        most = SandboxEnvironmentLimits.MAX_EXEC_OUTPUT_SIZE
        note = "" if done.status in ("completed", "failed") else f"\n[the command was stopped: {done.status}]\n"
        code = _KILLED if done.exit_status is None else done.exit_status
        return ExecResult(done.status == "completed", code, done.stdout[-most:], done.stderr[-most:] + note)

    async def write_file(self, file: str, contents: str | bytes, *, user: str | None = None) -> None:
        await self._call(user, partial(self.sandbox.write_file, file, contents))

    @overload
    async def read_file(self, file: str, text: Literal[True] = True, *, user: str | None = None) -> str: ...

    @overload
    async def read_file(self, file: str, text: Literal[False], *, user: str | None = None) -> bytes: ...

    async def read_file(self, file: str, text: bool = True, *, user: str | None = None) -> str | bytes:
        try:
            content: bytes | None = await self._call(user, partial(self.sandbox.read_file, file))
        except OSError as error:
            if error.errno != errno.EFBIG:
                raise
            content = None
        if content is None or len(content) > SandboxEnvironmentLimits.MAX_READ_FILE_SIZE:
            raise OutputLimitExceededError(SandboxEnvironmentLimits.MAX_READ_FILE_SIZE_STR, None)
        return content.decode() if text else content
