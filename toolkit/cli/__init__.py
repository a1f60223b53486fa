"""The `toolkit` command. Each command imports what it needs when it runs, so that start-up stays fast."""

import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FrameType
from typing import Annotated, Any

import typer

from toolkit import __version__
from toolkit.cli import (
    agents,
    audit,
    evaluate,
    export,
    images,
    importing,
    machine,
    registry,
    report,
    tasks,
    verify,
    wrappers,
)
from toolkit.core import progress
from toolkit.core.errors import EXPECTED, Exit, explained
from toolkit.core.terminal import guarded_output

_GRACE = 2  # seconds

app = typer.Typer(
    help="Locked, reproducible and verified images for GTN-bench and IWC-bench tasks.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for module in (importing, tasks, images, wrappers, verify, audit, registry, agents, evaluate, report, machine):
    app.add_typer(module.app)
app.add_typer(export.app, name="export")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"gtn-toolkit {__version__}")
        raise typer.Exit


def _be_verbose(asked: bool) -> None:
    if asked:
        progress.be_verbose()


@app.callback()
def _global_options(
    context: typer.Context,
    folder: Annotated[
        Path | None, typer.Option("-C", metavar="DIR", help="The workspace. Default: this folder.")
    ] = None,
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
    verbose: Annotated[
        bool, typer.Option("--verbose", callback=_be_verbose, expose_value=False, help="Log what is run and fetched.")
    ] = False,
) -> None:
    context.obj = folder


def command_line() -> Any:
    """The tree of commands. Each takes --verbose, so that it may stand before or after the command's name."""
    root: Any = typer.main.get_command(app)
    verbose = next(option for option in root.params if option.name == "verbose")
    for command in (*root.commands.values(), *root.commands["export"].commands.values()):
        command.params.append(verbose)
    return root


def _on_signals(handler: Callable[[int, FrameType | None], None]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # respect nohup
            signal.signal(number, handler)


def _protect_clean_up() -> None:
    """Signals that come together count as one. A later one ends the process, and the next run cleans up."""
    started = time.monotonic()

    def insist(number: int, frame: FrameType | None) -> None:
        if time.monotonic() - started > _GRACE:
            os._exit(Exit.INTERRUPTED)

    _on_signals(insist)


def _interrupt(number: int, frame: FrameType | None) -> None:
    """Unwind as for Ctrl-C."""
    _protect_clean_up()
    with suppress(OSError):  # the terminal may be gone
        os.write(2, b"\ninterrupted; cleaning up\n")
    raise KeyboardInterrupt


@guarded_output()
def main() -> None:
    _on_signals(_interrupt)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    try:
        command_line()(prog_name="toolkit")
    except EXPECTED as error:
        failure = explained(error)
        print(f"error: {failure}", file=sys.stderr)
        sys.exit(failure.exit_code)
    except KeyboardInterrupt:
        sys.exit(Exit.INTERRUPTED)
    finally:
        _protect_clean_up()
