"""What each step gets, and what else is to be said of a lock, as both `show` and the report give it."""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from packaging.utils import canonicalize_name

from toolkit.model.catalogue.containers import container_notes
from toolkit.model.locks.lock import Lock
from toolkit.model.locks.pins import step_pins, version_for
from toolkit.model.locks.remarks import remarks, remedies
from toolkit.model.status.state import State
from toolkit.model.tasks.rubric import Step


@dataclass(frozen=True)
class StepVersion:
    tool: str
    wanted: str | None
    locked: str | None
    pin: Literal["met", "missed", "guessed", "unknown", "none"]

    @property
    def remark(self) -> str:
        remarks = {"missed": f"pinned {self.wanted}", "guessed": f"guessed {self.wanted}", "unknown": "pin unknown"}
        return remarks.get(self.pin, "")

    def __str__(self) -> str:
        return f"{self.tool} {self.locked or 'left out'}" + (f" ({self.remark})" if self.remark else "")


def step_versions(state: State, step: Step) -> list[StepVersion]:
    """Of the step's own tools. None without a current lock."""
    if state.lock is None:
        return []
    unknown = [tool.name for tool in step.tools if tool.version_unknown]
    unknown = [match.name for name in unknown for match in (state.catalogue.find(name) or [])[:1]]
    versions = []
    for need in state.request.all_needs:
        if step.id in need.steps and step.id not in need.alternative_in:
            wanted, (locked, is_met) = need.pins.get(step.id), version_for(state.lock, need, step.id)
            version = partial(StepVersion, need.name, wanted, locked)
            if wanted is None:
                versions.append(version("unknown" if need.name in unknown else "none"))
            elif step.id in need.guessed_in:
                versions.append(version("guessed"))
            else:
                versions.append(version("met" if is_met else "missed"))
    return versions


def in_env(lock: Lock | None, step: Step) -> str | None:
    """What starts a command with the step's versions, in an image that has a choice."""
    if lock is None or lock.recipe == 1:
        return None
    versions = {(tool.name, tool.version) for tool in lock.tools}
    has_choice = lock.image or len(lock.environments) > 1 or len(versions) > len(dict(versions))
    return f"in-env {shlex.quote(selector)}" if has_choice and (selector := lock.selector(step.id)) else None


def lock_notes(state: State) -> Iterator[str]:
    """On what the table of packages does not show."""
    if lock := state.lock:
        yield from _environment_notes(lock)
        yield from (f"Fetched as it is installed, and pinned: {each}" for each in lock.downloads)
        yield from remarks(lock)
        yield from dict.fromkeys(_why_missed(state, lock))
        yield from remedies(state.request, lock)
    yield from container_notes(state.task)
    yield from _uncounted_notes(state)
    yield from _without_notes(state)


def _why_missed(state: State, lock: Lock) -> Iterator[str]:
    """Where a channel is lacking, `remedies` says so."""
    choices = {state.catalogue.name_of(name) or name: choice for name, choice in state.task.spec.tools.items()}
    for pin in (pin for pin in step_pins(state.request, lock) if not pin.is_met):
        if choice := choices.get(pin.tool):
            yield f"{pin.tool} {pin.wanted} is not met, since task.yml chooses otherwise. {choice.reason}".rstrip()
        elif not pin.channel and lock.recipe > 1:
            yield f"{pin.tool} {pin.wanted} is not met: no enabled source has it, or it cannot be installed"


def _environment_notes(lock: Lock) -> Iterator[str]:
    for environment in lock.environments[1:]:
        tools = (tool for tool in lock.tools if tool.source != "debian" and tool.environment == environment.name)
        names = dict.fromkeys(f"{tool.name.rpartition(':')[2]} {tool.version}" for tool in tools)
        yield f"In an environment apart, {environment.prefix}: {', '.join(names)}"


def _without_notes(state: State) -> Iterator[str]:
    """The lock decides what is said, whatever task.yml asks. `remarks` names a conda package that it still holds."""
    for name, reason in state.task.spec.packages.without.items():
        packages = state.lock.packages() if state.lock else ()
        held = next((each for each in packages if canonicalize_name(each.name) == canonicalize_name(name)), None)
        if held is None:
            yield f"{name} is {'not in the image' if state.lock else 'to be left out'}: {reason}"
        elif held.source != "conda":
            yield f"{name} is in the image in spite of packages.without: {held.version} comes from {held.source}"


def _uncounted_notes(state: State) -> Iterator[str]:
    """A container is pinned by its digest alone."""
    pinned: dict[str, None] = {}
    for step in state.task.rubric.expected_steps:
        for tool in (*step.primary_tools, *step.requirements):
            for position, (name, version) in enumerate(state.catalogue.find(tool.name) or ()):
                wanted, entry = (tool.version if position == 0 else None) or version, state.catalogue.tools.get(name)
                if wanted and entry and entry.in_container:
                    pinned[f"{name} {wanted}"] = None
    if pinned:
        yield f"Not counted, since the container's own versions are used: {', '.join(pinned)}"
