"""A task's packages and checks, one row each, as both `show` and the report give them."""

from collections.abc import Iterator
from dataclasses import dataclass

from toolkit.model.cases.model import OutputTest
from toolkit.model.catalogue.request import Need, Role
from toolkit.model.status.state import State
from toolkit.model.tasks.spec import Source


@dataclass(frozen=True)
class PackageFacts:
    name: str
    source: Source
    channel: str | None
    package: str
    wanted: str | None
    locked: str | None
    role: Role
    environment: str | None


def package_facts(state: State, need: Need) -> PackageFacts:
    tool = state.stored_lock.tool(need.name) if state.stored_lock else None
    offers = (each for each in need.candidates if tool and each.source == tool.source)
    candidate = next(offers, need.candidates[0])
    return PackageFacts(
        name=candidate.package if need.role == "extra" else need.name,
        source=candidate.source,
        channel=candidate.channel,
        package=candidate.package,
        wanted=need.wanted or need.constraint.lstrip("=") or None,
        locked=tool.version if tool else None,
        role=need.role,
        environment=tool.environment if tool and tool.source != "debian" else None,
    )


def checks_of(name: str, test: OutputTest) -> Iterator[tuple[str, str, int | None]]:
    yield from ((name, str(assertion), assertion.line) for assertion in test.assertions)
    yield from ((name, f"{checksum.algorithm} {checksum.value}", checksum.line) for checksum in test.checksums)
    yield from ((name, f"elements: {key} {number}", test.line) for key, number in test.counts.items())
    if comparison := test.comparison:
        yield name, f"{comparison.options['compare']} with {comparison.expected.name}", comparison.line
    if test.value:
        yield name, f"equals {test.value.value!r}", test.line
    for identifier, element in test.elements or ():
        yield from checks_of(f"{name}/{identifier}", element)
