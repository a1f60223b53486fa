"""Whether each alternative that the rubric accepts has been shown to earn a good score."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from toolkit.auditing.agents import Agent, script_of, with_script
from toolkit.auditing.findings import AuditFinding
from toolkit.auditing.trials import Outcome
from toolkit.core.names import safe_name
from toolkit.model.catalogue.catalogue import Catalogue
from toolkit.model.locks.lock import Locked
from toolkit.model.records.audit import SOLUTIONS
from toolkit.model.records.run import TRACE
from toolkit.model.tasks.rubric import Step, ToolRef
from toolkit.scoring.steps.completion import required_steps
from toolkit.scoring.steps.evidence import StepEvidence
from toolkit.scoring.steps.trace import TracedCall, read_trace
from toolkit.scoring.steps.work import signs_of

_INTERPRETER = re.compile(r"python[\d.]*|R|Rscript|perl|bash")  # it takes a script, and no other tool's arguments


def _opened(call: TracedCall) -> set[str]:
    return {path for actor in (call.flow.actors if call.flow else ()) for *_, path in actor.files}


class Alternatives:
    def __init__(self, locked: Locked, catalogue: Catalogue) -> None:
        self.locked, self.catalogue = locked, catalogue.for_task(locked.task)

    def unproven(self, outcomes: Sequence[Outcome]) -> list[tuple[Step, ToolRef]]:
        """Those of required steps that no passing solution used."""
        passing = (each for each in outcomes if each.agent.kind != "shortcut" and each.meets_its_bar)
        shown = [evidence for outcome in passing for evidence in self._shown(outcome)]
        return [
            (step, tool)
            for step in required_steps(self.locked.task)
            for tool in step.alternatives
            if not any(self._is_by(evidence, step, tool) for evidence in shown)
        ]

    def _shown(self, outcome: Outcome) -> Iterator[StepEvidence]:
        """A step's evidence names one of the libraries that its script loaded. This gives the others too."""
        signs = signs_of(self.locked.task, self.catalogue)
        scripts = [call for call in read_trace(outcome.folder / TRACE) if call.libraries]
        for evidence in (each for each in outcome.score.steps if each.tool):
            yield evidence
            alike = [call for call in scripts if call.words == evidence.call]  # as all of `python -` are
            own = signs.of_step[evidence.step]
            for call in [each for each in alike if _opened(each).intersection(evidence.wrote)] or alike:
                yield from (replace(evidence, tool=own[sign]) for sign in signs.shown_by(call) if sign in own)

    def _is_by(self, evidence: StepEvidence, step: Step, tool: ToolRef) -> bool:
        """Under any of the tool's names. Where the step lists it twice, the arguments tell which entry it was."""
        if evidence.step != step.id or not evidence.tool or self._names(evidence.tool) != self._names(tool.name):
            return False
        is_listed_twice = sum(each.name == tool.name for each in (*step.primary_tools, *step.alternatives)) > 1
        return not is_listed_twice or bool(re.search(tool.arguments or "", " ".join(evidence.call[1:])))

    def _names(self, written: str) -> list[str]:
        return [match.name for match in self.catalogue.find(written) or ()] or [written]

    def _commands(self, tool: ToolRef) -> tuple[str, ...]:
        entry = self.catalogue.tools.get(self._names(tool.name)[0])
        return entry.commands if entry else ()

    def is_in_the_image(self, tool: ToolRef) -> bool:
        entries = {name: self.catalogue.tools.get(name) for name in self._names(tool.name)}
        given = {name for name, entry in entries.items() if entry and (entry.in_base or entry.in_container)}
        return all(name in given or self.locked.lock.tool(name) for name in entries)

    def drop_in(self, reference: Agent, step: Step, tool: ToolRef) -> Agent | None:
        """The reference with the alternative's command for the step's own, and the same arguments.

        Many a tool takes another's arguments. Only a good score shows that this one does, and a bad one shows nothing.
        """
        own, script = self._commands(tool), script_of(reference)
        usual = [re.escape(command) for each in step.primary_tools for command in self._commands(each)]
        if not (own and usual and self.is_in_the_image(tool)) or _INTERPRETER.fullmatch(own[0]):
            return None
        changed = re.sub(rf"(?m)((?:^|[|;&(])\s*)(?:{'|'.join(usual)})(?=\s)", lambda call: call[1] + own[0], script)
        agent = replace(with_script(reference, changed), name=f"reference-with-{own[0]}", kind="solution")
        return agent if changed != script else None

    def findings(self, outcomes: Sequence[Outcome]) -> Iterator[AuditFinding]:
        steps: dict[tuple[str, bool], list[str]] = {}
        for step, tool in self.unproven(outcomes):
            steps.setdefault((tool.name, self.is_in_the_image(tool)), []).append(step.id)
        for (name, is_there), ids in steps.items():
            accepts = f"the rubric accepts {name} for {', '.join(dict.fromkeys(ids))}"
            if is_there:
                script = f"tasks/{self.locked.task.id}/{SOLUTIONS}/{safe_name(name)}.sh"
                yield AuditFinding(
                    severity="error",
                    code="unproven-alternative",
                    message=f"{accepts}, and no passing solution uses it there",
                    remedy=f"write {script}, which solves the task with it; or take it out of `alternatives`",
                )
            else:
                yield AuditFinding(
                    severity="note", code="absent-alternative", message=f"{accepts}, which the image lacks"
                )
