"""A trace with data flow, as calls of the rubric's tools: what each derives from, and what it leads to."""

import posixpath
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath

from toolkit.core.names import marked_name, safe_name, stems_of
from toolkit.model.catalogue.catalogue import Catalogue
from toolkit.model.tasks.rubric import Step
from toolkit.model.tasks.task import Task
from toolkit.model.terms import ANSWER, ASSERTIONS, DOWNLOADED, WORK
from toolkit.scoring.steps.completion import required_steps
from toolkit.scoring.steps.graph import Graph, Way
from toolkit.scoring.steps.tools import LANGUAGE, Sign, Signs, is_installed
from toolkit.scoring.steps.trace import TracedCall

_ANSWER = -1  # a label that no call has
_MOST_FILES_SHOWN = 10
# These pass data on as it is. dash is among them, since it opens the files of a redirection itself.
_MOVERS = (
    *("cat", "cp", "mv", "ln", "tee", "install", "tar", "zip", "unzip", "sh", "dash"),
    *("gzip", "pigz", "unpigz", "bgzip", "bzip2", "bunzip2", "bzcat", "xz", "unxz", "xzcat", "zstd"),
)
_CUTTERS = ("head", "tail", "split", "dd")
_TEXT_TOOLS = ("bash", "comm", "cut", "grep", "join", "paste", "sort", "tr", "uniq", "wc")


@dataclass(eq=False)
class Call:
    """A program that succeeded, with all that it started."""

    node: int
    line: TracedCall
    signs: set[Sign]
    outer: "Call | None"
    actors: list[int] = field(default_factory=list)  # less those of the calls inside it
    inner: list["Call"] = field(default_factory=list)

    def and_outer(self) -> Iterator["Call"]:
        call: Call | None = self
        while call:
            yield call
            call = call.outer

    def all_actors(self) -> Iterator[int]:
        pending = [self]
        while pending:
            call = pending.pop()
            yield from call.actors
            pending += call.inner


def _is_code(program: str) -> bool:
    name = posixpath.basename(program)
    return bool(LANGUAGE.fullmatch(name)) or name in _TEXT_TOOLS or not is_installed(program)


def signs_of(task: Task, catalogue: Catalogue) -> Signs:
    """Only a metric can vouch for a Python program that was loaded as a library."""
    return Signs(task.rubric.expected_steps, catalogue, with_imports=task.spec.scoring.name != ASSERTIONS)


class Work:
    def __init__(self, task: Task, catalogue: Catalogue, lines: Sequence[TracedCall], *, has_inputs: bool) -> None:
        """Where a case has no input files, all counts as derived from them."""
        self._task, self._catalogue = task, catalogue.for_task(task)
        self.signs = signs_of(task, self._catalogue)
        required = (sign for step in required_steps(task) for sign in self.signs.of_step[step.id])
        self._tools = {sign for sign in required if not sign.is_script}
        self._graph = graph = Graph(line.flow for line in lines if line.flow)
        self._starts = [(node, 0) for node in (graph.inputs if has_inputs else range(len(graph.actors)))]
        self._derived = graph.earliest(self._starts, Way.DATA)
        self._lines: dict[int, list[TracedCall]] = defaultdict(list)  # a script has two: its own, and its interpreter's
        for line in lines:
            for actor in line.flow.actors if line.flow else ():
                self._lines[graph.node_of[actor.id]].append(line)
        self._owners: list[Call | None] = []  # of each actor, the innermost call that it is part of
        self._by_sign: dict[Sign, list[Call]] = defaultdict(list)
        self._on_input: dict[tuple[str | None, bool], set[Call]] = {}
        for node, parent in enumerate(graph.parents):
            self._owners.append(self._owner(node, None if parent is None else self._owners[parent]))

    def _owner(self, node: int, outer: Call | None) -> Call | None:
        owner, identity = outer, self._graph.actors[node].id
        for line in self._lines[node]:
            if not line.flow or line.flow.actors[0].id != identity:  # it is a copy
                break
            signs = {sign for sign in self.signs.shown_by(line) if line.exit_status in sign.exit_codes}
            if signs and outer:  # a wrapper and the program that it starts are one call
                signs = {sign for sign in signs if sign.is_script or sign not in outer.signs}
            if signs:
                owner = Call(node, line, signs, outer)
        if owner and owner is not outer:
            for sign in owner.signs:
                self._by_sign[sign].append(owner)
            if outer:
                outer.inner.append(owner)
        if owner:
            owner.actors.append(node)
        return owner

    def calls_of(self, steps: Iterable[str]) -> list[Call]:
        signs = {sign for step in steps for sign in self.signs.of_step[step]}
        return sorted({call for sign in signs for call in self._by_sign[sign]}, key=lambda call: call.node)

    def on_inputs(self, step: Step, *, untouched: bool = False) -> list[Call]:
        """The step's calls that read what it must. If `untouched`, the agent's own code had no hand in that."""
        labels = (None,) if step.derives_from is None else step.derives_from
        needed = [self._calls_on(label, untouched) for label in labels]
        return [call for call in self.calls_of([step.id]) if all(call in each for each in needed)]

    def _calls_on(self, label: str | None, untouched: bool) -> set[Call]:
        if (label, untouched) not in self._on_input:
            starts, paths = self._starts, self._graph.paths
            if label is not None:
                names = {name(each) for each in (label, *label.split(" | ")) for name in (safe_name, marked_name)}
                starts = [(node, 0) for node in self._graph.inputs if names & set(stems_of(paths[node].split("/")[2]))]
            reached = self._derived
            if label is not None or untouched:
                reached = self._graph.earliest(starts, Way.DATA, self._touching if untouched else ())
            owners = {owner for node, owner in enumerate(self._owners) if owner and node in reached}
            self._on_input[label, untouched] = {call for owner in owners for call in owner.and_outer()}
        return self._on_input[label, untouched]

    @cached_property
    def _touching(self) -> set[int]:
        """The actors that could have swapped the data for a token of it, or for something else."""
        flags = {command: tool.takes_part for tool in self._catalogue.tools.values() for command in tool.commands}
        partial: set[int] = set()
        for node, parent in enumerate(self._graph.parents):
            line = self._lines[node][0]
            given = (word.partition("=")[0] for word in line.arguments)
            if parent in partial or ((own := flags.get(posixpath.basename(line.program))) and set(own) & set(given)):
                partial.add(node)
        names = ((node, self._own_program(node)) for node in range(len(self._owners)))
        return partial | {n for n, name in names if name and (_is_code(name) or posixpath.basename(name) in _CUTTERS)}

    def _own_program(self, node: int) -> str | None:
        """What an actor runs, unless it is part of the tool of a required step."""
        owner = self._owners[node]
        if owner and any(call.signs & self._tools for call in owner.and_outer()):
            return None
        return self._lines[node][-1].program

    def _answer_files(self, names: Iterable[str]) -> list[int]:
        """A name may be that of a folder."""
        places = tuple(f"{PurePosixPath(name)}/" for name in names)
        return [node for name, node in self._graph.answer.items() if f"{name}/".startswith(places)]

    def used(
        self,
        calls: Collection[Call],
        files: Iterable[str],
        later: Iterable[Call],
        way: Way,
        *,
        need_inputs: bool = True,
    ) -> Iterator[Call]:
        """Those of `calls` whose work on the inputs reaches one of these answer files, or another call of `later`."""
        goals = [(node, _ANSWER) for node in self._answer_files(files)]
        goals += [(node, call.node) for call in later for node in call.actors]
        waiting = set(calls)
        for node, until, label in self._graph.sources(goals, way) if waiting else ():
            owner = self._owners[node]
            if owner and (not need_inputs or self._derived.get(node, until + 1) <= until):
                for call in owner.and_outer():
                    if call in waiting and call.node != label:
                        waiting.remove(call)
                        yield call
                if not waiting:
                    return

    def own_code(self, files: Iterable[str], *, is_last: bool) -> Call | None:
        """A program of the agent's choosing that worked on the inputs, on their way to these answer files.

        For the last step before them that can be any program. For an earlier one it must be the agent's code or a text
        tool, and hand its data on: another tool on the way, such as an indexer, says nothing of that step.
        """
        traced = (node for node in self._answer_files(files) if self._graph.paths.get(node) != f"{WORK}/{DOWNLOADED}")
        goals = [(node, _ANSWER) for node in traced]
        for node, until, _ in self._graph.sources(goals, Way.HARNESS if is_last else Way.DATA):
            program = self._own_program(node) if self._derived.get(node, until + 1) <= until else None
            if program and (_is_code(program) or (is_last and posixpath.basename(program) not in _MOVERS + _CUTTERS)):
                return Call(node, self._lines[node][-1], set(), None, [node])
        return None

    def files_of(self, call: Call) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """What it read that derives from the inputs, and what it wrote. Its own temporary files are left out."""
        graph, actors = self._graph, set(call.all_actors())
        names = {node: f"{WORK}/{ANSWER}/{name}" for name, node in graph.answer.items()}
        read = {edge[0] for node in actors for edge in graph.backward[node]} & graph.paths.keys()
        wrote = {edge[0] for node in actors for edge in graph.forward[node]} & graph.paths.keys()
        read_by_others = {
            file
            for file in wrote
            for reader, _, _, way in graph.forward[file]
            if reader not in actors and way < Way.HARNESS
        }
        handed_on = read_by_others | (wrote & names.keys())

        def listed(nodes: Iterable[int]) -> tuple[str, ...]:
            return tuple(sorted({names.get(node) or graph.paths[node] for node in nodes}))[:_MOST_FILES_SHOWN]

        return listed((read - wrote) & self._derived.keys()), listed(handed_on or wrote - read)

    def underived(self, *, untouched: bool) -> dict[str, str]:
        """The answer files that do not come from where their rules say, each with the reason."""
        steps = {step.id: step for step in self._task.rubric.expected_steps}
        reasons: dict[str, str] = {}
        for file, rule in self._task.output_rules.items():
            if not (source := rule.derives_from) or not (nodes := self._answer_files([file])):
                continue
            if source == "inputs":
                if nodes[0] not in self._derived and nodes[0] not in self._graph.earliest(self._starts, Way.HARNESS):
                    reasons[file] = "it does not derive from the inputs"
                continue
            calls, need_inputs = self.on_inputs(steps[source], untouched=untouched), steps[source].derives_from != ()
            if not any(self.used(calls, [file], (), Way.HARNESS, need_inputs=need_inputs)):
                reasons[file] = f"it does not derive from the step {source}, done on the {'whole ' * untouched}inputs"
        return reasons
