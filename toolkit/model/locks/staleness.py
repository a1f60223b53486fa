"""Whether a lock still answers what its task asks for. Needs no network."""

from toolkit.model.catalogue.catalogue import Catalogue
from toolkit.model.catalogue.request import Need, Request, resolve
from toolkit.model.locks.edits import conda_lock_text, lock_edit
from toolkit.model.locks.lock import Lock, load_lock
from toolkit.model.tasks.task import Task

NO_LOCK = "there is no lock"


def tool_change(need: Need, lock: Lock) -> str | None:
    tool = lock.tool(need.name)
    if tool is None:
        return f"{need.describe()} was added"
    if need.wanted != tool.wanted:
        return (
            f"{need.name}: the task wants {need.wanted or 'any version'}, the lock was made for {tool.wanted or 'any'}"
        )
    if need.constraint != tool.constraint:
        asked, had = need.constraint or "any version", tool.constraint or "any"
        return f"{need.name}: task.yml asks for {asked}, the lock was made for {had}"
    if not any((each.source, each.package) == (tool.source, tool.package) for each in need.candidates):
        return f"{need.name} may no longer come from the {tool.source} package {tool.package}"
    if tool.source == "conda":
        channel = next(each.channel for each in need.candidates if each.source == "conda")
        locked = next((each.channel for each in lock.packages("conda") if each.name == tool.package.lower()), None)
        if channel not in (None, locked):
            return f"{need.name} now comes from {channel}, the lock has it from {locked}"
    if need.commands != tool.commands or (need.debian_shims if tool.source == "debian" else {}) != tool.shims:
        return f"{need.name}: its commands changed in the catalogue"
    return None


def edited_files(task: Task, lock: Lock) -> list[str]:
    return [each.conda_lock for each in lock.environments if conda_lock_text(task.lock_folder, each) is None]


def changes(task: Task, request: Request, lock: Lock | None) -> list[str]:
    """Each way in which the task has moved on from its lock."""
    if lock is None:
        return [NO_LOCK]
    if edit := lock_edit(task.lock_folder, lock):
        return [edit]
    asked = {need.name for need in (*request.needs, *request.blocking)}
    found = [tool_change(need, lock) for need in (*request.needs, *request.blocking)]
    found += [f"{tool.name} was removed" for tool in lock.tools if tool.name not in asked]
    found += [f"{tool.name} (step {tool.step}) is not in the catalogue" for tool in request.unknown]
    found += [f"{name} is missing or was edited" for name in edited_files(task, lock)]
    if lock.task != task.id:
        found.append(f"the lock was made for the task {lock.task}")
    if lock.channels != request.channels:
        found.append(f"the channels are {', '.join(request.channels)}, the lock has {', '.join(lock.channels)}")
    if {package.name for package in lock.data} != set(request.data_packages):
        found.append("data_packages changed")
    if lock.without != request.without:
        found.append("packages.without changed")
    return [change for change in found if change]


def check_lock(task: Task, catalogue: Catalogue) -> list[str]:
    """Why the lock is out of date; empty if it is not."""
    return changes(task, resolve(task, catalogue), load_lock(task))
