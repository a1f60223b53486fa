"""Which source each tool comes from, and the explanation when the chosen packages cannot be installed together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import packaging.version
import rattler
from debian import debian_support
from packaging.specifiers import SpecifierSet

from toolkit.core.errors import BadInput, CheckFailed
from toolkit.core.versions import is_wanted
from toolkit.model.catalogue.request import Candidate, Need
from toolkit.model.locks.lock import LockedTool
from toolkit.model.tasks.spec import Source

VERSION_ORDER: dict[Source, Callable[[str], Any]] = {
    "conda": rattler.Version,
    "debian": debian_support.Version,
    "pypi": packaging.version.Version,
}


@dataclass(frozen=True)
class Choice:
    need: Need
    candidate: Candidate
    constraint: str  # empty for any version

    @property
    def package(self) -> str:
        return self.candidate.package


class Conflict(CheckFailed):
    core: Sequence[Choice] = ()  # the tools that cannot be installed together


def keep(need: Need, tool: LockedTool) -> Choice:
    candidate = next(each for each in need.candidates if (each.source, each.package) == (tool.source, tool.package))
    if need.role == "extra":
        return Choice(need, candidate, need.constraint)
    pinned = need.constraint or (need.wanted and is_wanted(need.wanted, tool.version, tool.source))
    return Choice(need, candidate, f"=={tool.version}" if pinned and tool.source != "debian" else "")


def choose(need: Need, versions_of: Callable[[Candidate], list[str]]) -> Choice:
    """The best source that has the wanted version, else the best that has the tool at all."""
    if need.role == "extra":
        return Choice(need, need.candidates[0], need.constraint)
    target = need.constraint.removeprefix("==") or need.wanted
    offers: dict[Candidate, list[str]] = {}
    for candidate in need.candidates:
        versions = sorted(set(versions_of(candidate)), key=VERSION_ORDER[candidate.source])
        if versions and not target:
            return Choice(need, candidate, "")
        if matching := [version for version in versions if is_wanted(target or "", version, candidate.source)]:
            if candidate.source == "pypi" and target not in matching:
                matching = list(SpecifierSet().filter(matching))  # as with pip, a pre-release only if there is no other
            exact = target if target in matching else matching[-1]
            return Choice(need, candidate, "" if candidate.source == "debian" else f"=={exact}")
        offers[candidate] = versions
    fallback = next((candidate for candidate, versions in offers.items() if versions), None)
    if fallback and not need.constraint:
        return Choice(need, fallback, "")
    raise BadInput(
        f"no source has {need.describe()}",
        *(
            f"{each.channel or each.source} has {each.package} {', '.join(versions[-5:])}"
            if versions
            else f"{each.channel or each.source} has no installable {each.package}"
            for each, versions in offers.items()
        ),
        remedy="change its version or source under `tools` in task.yml, or its entry in the catalogue",
    )


def smallest_conflict(choices: Sequence[Choice], solvable: Callable[[Sequence[Choice]], bool]) -> list[Choice]:
    """A part of `choices` that cannot be solved, and from which none can be left out."""
    core = list(choices)
    for choice in choices:
        rest = [other for other in core if other is not choice]
        if rest and not solvable(rest):
            core = rest
    return core


def conflict(core: Sequence[Choice], explanation: str) -> Conflict:
    names = [choice.need.describe() for choice in core]
    headline = f"{', '.join(names[:-1])} and {names[-1]} cannot be installed together" if names[1:] else None
    error = Conflict(
        headline or f"{names[0] if names else 'the task'} cannot be installed",
        "the solver says:",
        *(f"| {line}" for line in explanation.strip().splitlines()[:25]),
        remedy="choose another version or source under `tools` or `packages` in task.yml; the lock was not changed",
    )
    error.core = core
    return error
