"""A task's packages and checks, one row each, as both `show` and the report give them."""

from collections.abc import Iterator

from toolkit.cases.model import OutputTest
from toolkit.status import State


def packages_of(state: State) -> Iterator[dict[str, object]]:
    for need in (*state.request.needs, *state.request.unavailable):
        tool = state.stored_lock.tool(need.name) if state.stored_lock else None
        offers = (each for each in need.candidates if tool and each.source == tool.source)
        candidate = next(offers, need.candidates[0])
        yield {
            "name": candidate.package if need.role == "extra" else need.name,
            "source": candidate.source,
            "channel": candidate.channel,
            "package": candidate.package,
            "wanted": need.wanted or need.constraint.lstrip("=") or None,
            "locked": tool.version if tool else None,
            "role": need.role,
            "environment": tool.environment if tool and tool.source != "debian" else None,
        }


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
