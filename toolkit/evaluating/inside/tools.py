"""The built-in agent's tools. Their docstrings are what the model reads."""

from inspect_ai.tool import Tool, ToolError, tool
from inspect_ai.util import sandbox


@tool
def run_command() -> Tool:
    async def execute(command: str, timeout: int | None = None) -> str:
        """Run a line of bash in /task. Files and background processes stay for later commands.

        Args:
            command: What to run.
            timeout: Seconds after which it is stopped. By default, all the time that is left.
        """
        done = await sandbox().exec(["bash", "-c", command], timeout=timeout)
        parts = (done.stdout, done.stderr and f"[standard error]\n{done.stderr}", f"[exit status {done.returncode}]")
        return "\n".join(part.rstrip("\n") for part in parts if part)

    return execute


@tool
def read_file() -> Tool:
    async def execute(path: str) -> str:
        """Read a text file. Of a long one you are shown only a part, so use a command for those.

        Args:
            path: Absolute, or from /task.
        """
        try:
            return (await sandbox().read_file(path, text=False)).decode(errors="replace")
        except OSError as error:
            raise ToolError(str(error)) from None

    return execute


@tool
def write_file() -> Tool:
    async def execute(path: str, content: str) -> str:
        """Write a text file, and make its folders.

        Args:
            path: Absolute, or from /task.
            content: All that the file is to hold.
        """
        try:
            await sandbox().write_file(path, content)
        except OSError as error:
            raise ToolError(str(error)) from None
        return f"wrote {path}"

    return execute
