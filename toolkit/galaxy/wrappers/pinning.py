"""The wrapper for each tool of a workflow: as pinned, or else found and pinned now."""

import itertools
from dataclasses import dataclass, replace
from pathlib import Path

from toolkit.core.errors import BadInput, Place, Unavailable
from toolkit.core.files import write_files
from toolkit.core.validation import dump_record
from toolkit.galaxy.install import VERSION
from toolkit.galaxy.wrappers.copies import contents_of, keep, published_copy, stored_copy
from toolkit.galaxy.wrappers.sources import Found, Sources
from toolkit.host.store import Store
from toolkit.model.catalogue.built_in import built_in
from toolkit.model.catalogue.galaxy_tools import ToolId
from toolkit.model.catalogue.pins import FILE, Pin, Pins, load_pins
from toolkit.model.tasks.task import Task
from toolkit.model.workflows.model import ToolStep, Workflow


@dataclass(frozen=True)
class Chosen:
    tool: ToolId  # as the workflow names it
    version: str
    file: str  # in `folder`, or for a built-in tool in Galaxy's package
    folder: Path | None = None
    pin: Pin | None = None
    has_moved: bool = False  # a named folder holds that version with other contents

    def path(self, packages: Path) -> Path:
        return (self.folder or packages / "galaxy") / self.file

    @property
    def substitution(self) -> str | None:
        if self.tool.version in ("", self.version):
            return None
        return f"{self.tool._replace(version='')}: {self.version} in place of {self.tool.version}"


def tool_of(step: ToolStep) -> ToolId:
    tool = ToolId.parse(step.tool_id)
    return tool._replace(version=tool.version or step.tool_version or "")


def galaxys_own(tool: ToolId) -> Chosen | None:
    own = None if tool.repository else built_in(tool.tool, tool.version)
    return own and Chosen(tool, own.version, own.path)


def choose_wrappers(task: Task, workflow: Workflow, sources: Sources, *, update: bool = False) -> dict[ToolId, Chosen]:
    """What is found is pinned, even if some are missing. An update is all or nothing."""
    store, pins = sources.workspace.store, load_pins(task.lock_folder)
    chosen, missing = {}, []
    for tool, step in {tool_of(step): step for step in workflow.steps}.items():
        pin = None if update else pins.get(str(tool))
        if own := galaxys_own(tool):
            chosen[tool] = own
        elif pin and (pinned := _as_pinned(task, step, pin, sources)):
            chosen[tool] = pinned
        elif not pin and (found := sources.find(step.tool_id, tool.version or None)):
            contents = contents_of(found.wrapper, found.repository)
            pin = pins[str(tool)] = Pin(
                tool=str(tool),
                version=found.wrapper.version,
                source="tool-shed" if found.repository else "folder",
                revision=found.revision,
                sha256=contents.sha256,
                file=contents.wrapper,
                requirements=dict(found.wrapper.requirements),
                container=found.wrapper.container,
            )
            chosen[tool] = Chosen(tool, pin.version, pin.file, keep(store, contents), pin)
        else:
            missing.append(tool)
    in_use = tuple(pins[name] for name in sorted(pins.keys() & set(map(str, (*chosen, *missing)))))
    if broken := [path for tool in missing for path in sources.folders.unreadable(tool.tool)]:
        raise BadInput(*(f"the wrapper {Place(path)} cannot be read" for path in broken), remedy="correct that file")
    if not (update and missing):
        write_files({task.lock_folder / FILE: dump_record(Pins(wrappers=in_use)) if in_use else None})
    if missing:
        raise Unavailable(
            f"neither Galaxy {VERSION} nor this machine has the wrapper of {', '.join(map(str, missing))}",
            remedy="name a folder that holds it with --wrappers"
            + (", or pass --online" if any(tool.repository for tool in missing) and not sources.online else ""),
        )
    return chosen


def held_wrapper(store: Store, task: Task, pin: Pin) -> Chosen | None:
    """If the store has it, or it came with the task."""
    if Path(pin.file).is_absolute() or ".." in Path(pin.file).parts:
        raise BadInput(
            f"`{pin.file}` is not among the wrapper's files", place=Place(task.lock_folder / FILE), remedy=_update(task)
        )
    folder = stored_copy(store, pin.sha256) or published_copy(store, task.lock_folder, pin.sha256)
    return Chosen(ToolId.parse(pin.tool), pin.version, pin.file, folder, pin) if folder else None


def _as_pinned(task: Task, step: ToolStep, pin: Pin, sources: Sources) -> Chosen | None:
    store, tool = sources.workspace.store, tool_of(step)
    wrapper = sources.folders.find(tool.tool, pin.version)
    local = [Found(wrapper)] if wrapper and wrapper.version == pin.version else []
    if held := held_wrapper(store, task, pin):
        moved = pin.source == "folder" and any(contents_of(each.wrapper).sha256 != pin.sha256 for each in local)
        return replace(held, tool=tool, has_moved=moved)
    differing = []
    revision = pin.revision if pin.source == "tool-shed" else None
    remote = sources.from_shed(step.tool_id, revision, pin.version) if revision else ()
    for found in itertools.chain(local, remote):
        if (contents := contents_of(found.wrapper, found.repository)).sha256 == pin.sha256:
            return Chosen(tool, pin.version, pin.file, keep(store, contents), pin)
        place = f"the Tool Shed's revision {revision}" if found.repository else Place(found.wrapper.path)
        differing.append(f"{place} has {contents.sha256}")
    if differing:
        headline = f"{Place(task.lock_folder / FILE)} pins the wrapper of {tool} at the checksum {pin.sha256}"
        raise BadInput(headline, *differing, remedy=_update(task))
    return None


def _update(task: Task) -> str:
    return f"`toolkit wrappers {task.id} --update` pins what is there now"
