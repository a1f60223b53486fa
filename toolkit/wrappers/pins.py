"""wrappers.json: the wrappers of a task's workflow, each by revision and checksum. It does not shape the image."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

from toolkit.formats import Model, Name, Sha256, load_record

if TYPE_CHECKING:
    from toolkit.tasks.task import Task

FILE = "wrappers.json"


class Pin(Model):
    tool: str  # as the workflow names it, less the Tool Shed's host: owner/repository/id/version
    version: str  # the wrapper's own
    source: Literal["tool-shed", "folder"]
    revision: str | None = None  # Mercurial's, or git's for a folder in a checkout
    sha256: Sha256  # of the names and contents of its files
    file: str  # the wrapper, among those
    requirements: dict[Name, Name | None] = {}  # noqa: RUF012


class Pins(Model):
    format: int = 1
    wrappers: tuple[Pin, ...] = ()


def pins_file(task: "Task") -> Path:
    return task.lock_folder / FILE


def load_pins(task: "Task") -> dict[str, Pin]:
    pins = load_record(Pins, pins_file(task), f"delete it and run `toolkit wrappers {task.id}`")
    return {pin.tool: pin for pin in pins.wrappers} if pins else {}
