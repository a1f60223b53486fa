"""The step score: the share of a rubric's steps that a trace shows to have run."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from toolkit.model.catalogue.catalogue import Catalogue
from toolkit.model.tasks.rubric import Step, ToolRef
from toolkit.model.tasks.task import Task
from toolkit.scoring.steps.trace import TracedCall

_ASKS_ONLY = {"--version", "-version", "--help", "-help", "--usage", "--citation", "-?"}
_ASKS_IF_LAST = {"-h", "-v", "-V", "version", "help"}
# Where the image keeps its programs. Anywhere else, an agent may have put a script that it named after a tool.
_INSTALLED = ("/usr/", "/opt/", "/bin/", "/sbin/")
# Libraries that are imported under another name than their package's.
_IMPORTED_AS = {
    "bcbiogff": "BCBio",
    "biom-format": "biom",
    "biopython": "Bio",
    "bx-python": "bx",
    "magic-impute": "magic",
    "opencv": "cv2",
    "pillow": "PIL",
    "pytorch": "torch",
    "pyyaml": "yaml",
    "scikit-bio": "skbio",
    "scikit-image": "skimage",
    "scikit-learn": "sklearn",
    "scikit-misc": "skmisc",
    "umap-learn": "umap",
}
_INTERPRETER = re.compile(r"python[\d.]*|perl[\d.]*|bash|sh|Rscript|R")


class Evidence(NamedTuple):
    commands: frozenset[str]
    libraries: frozenset[str]
    arguments: re.Pattern[str] | None
    needs_arguments: bool
    is_module: bool = False  # `python -m` can start it


class Completion(NamedTuple):
    matched: list[str]
    missing: list[str]

    @property
    def score(self) -> float | None:
        return len(self.matched) / (len(self.matched) + len(self.missing)) if self.matched or self.missing else None


def required_steps(task: Task) -> list[Step]:
    """Not the optional ones, and not Galaxy's text and collection steps, which a script does in any way it likes."""
    steps = [
        step for step in task.rubric.expected_steps if step.primary_tools and step.id not in task.spec.optional_steps
    ]
    return [step for step in steps if step.kind in (None, "program")] or steps


def _plain(name: str) -> str:
    return re.sub(r"^(r|bioconductor|python|perl)-|[^a-z0-9]", "", name.lower())


def _evidence(tool: ToolRef, catalogue: Catalogue) -> Evidence:
    pattern = re.compile(tool.arguments) if tool.arguments else None
    name = next((match.name for match in catalogue.find(tool.name) or ()), tool.name)
    if not (entry := catalogue.tools.get(name)):
        return Evidence(frozenset({name, name.lower()}), frozenset(), pattern, needs_arguments=True)
    # Debian's own names for the commands count too, but not `java`, which starts any of them.
    renamed = {posixpath.basename(target.split()[-1]) for target in entry.debian_shims.values()}
    libraries = (
        frozenset(map(_plain, (name, _IMPORTED_AS.get(name, name), *entry.aliases)))
        if not entry.commands
        else frozenset()
    )
    commands = frozenset({*(entry.commands or [name]), *renamed})
    return Evidence(commands, libraries, pattern, not entry.in_base, bool(entry.pypi or entry.family))


def _is_installed(path: str) -> bool:
    return posixpath.normpath(path).startswith(_INSTALLED)


def _names(call: TracedCall, with_modules: bool) -> Iterator[tuple[str, tuple[str, ...]]]:
    """The program, and what it runs if it is an interpreter: each with its own arguments."""
    name, arguments = posixpath.basename(call.program), call.arguments
    yield name, arguments
    if with_modules and arguments[:1] == ("-m",) and arguments[1:] and name.startswith("python"):
        yield arguments[1], arguments[2:]
    script = arguments[arguments.index("-jar") + 1 :] if "-jar" in arguments and name == "java" else None
    script = script or (arguments if _INTERPRETER.fullmatch(name) else ())
    if script and _is_installed(script[0]):
        yield posixpath.basename(script[0]), script[1:]
        yield posixpath.basename(script[0]).removesuffix(".jar"), script[1:]


def _does_work(arguments: tuple[str, ...], evidence: Evidence) -> bool:
    only_asks = (
        not _ASKS_ONLY.isdisjoint(arguments)
        or arguments[:1] in (("help",), ("version",))
        or (0 < len(arguments) < 3 and arguments[-1] in _ASKS_IF_LAST)
    )
    return not only_asks and (evidence.arguments is None or bool(evidence.arguments.search(" ".join(arguments))))


def _shows(call: TracedCall, evidence: Evidence) -> bool:
    if evidence.libraries and not evidence.libraries.isdisjoint(map(_plain, call.libraries)):
        return _does_work(call.arguments, evidence)
    is_python = "python3" in evidence.commands or "python" in evidence.commands
    return any(
        (name in evidence.commands or (is_python and re.fullmatch(r"python[\d.]*", name)))
        and (arguments or not evidence.needs_arguments)
        and _does_work(arguments, evidence)
        for name, arguments in _names(call, evidence.is_module)
    )


def completion(task: Task, catalogue: Catalogue, calls: Iterable[TracedCall]) -> Completion:
    """Four rounds of a tool need four calls, so a call counts for one step, unless a step says `shares_calls`."""
    steps, catalogue = required_steps(task), catalogue.for_task(task)
    options = _calls_by_step(steps, catalogue, calls)
    assigned: dict[object, str] = {}
    matched = [step.id for step in steps if _assign(step.id, options, assigned, set())]
    return Completion(matched, [step.id for step in steps if step.id not in matched])


def never_started(task: Task, catalogue: Catalogue, calls: Iterable[TracedCall]) -> list[Step]:
    """The required steps none of whose tools was set to work, if only on standard input, and however that ended."""
    steps = required_steps(task)
    started = (call._replace(exit_status=0, arguments=call.arguments or ("-",)) for call in calls)
    options = _calls_by_step(steps, catalogue.for_task(task), started)
    return [step for step in steps if not options[step.id]]


def is_in_base(step: Step, catalogue: Catalogue) -> bool:
    return all(not _evidence(tool, catalogue).needs_arguments for tool in step.primary_tools)


def _calls_by_step(steps: list[Step], catalogue: Catalogue, calls: Iterable[TracedCall]) -> dict[str, list[object]]:
    """For each step, the keys of calls that show it."""
    evidence = {s.id: {_evidence(tool, catalogue) for tool in (*s.primary_tools, *s.alternatives)} for s in steps}
    kinds = set().union(*evidence.values())
    options: dict[str, list[object]] = {step.id: [] for step in steps}
    for number, call in enumerate(calls):
        if call.exit_status != 0 or ("/" in call.program and not _is_installed(call.program)):
            continue
        shown = {each for each in kinds if _shows(call, each)}
        if not shown:
            continue
        for step in steps:
            if (own := shown & evidence[step.id]) and len(options[step.id]) < len(steps):
                # One script can do the work of many library steps. A shim and its program are one call.
                is_shared = step.shares_calls or any(each.libraries for each in own)
                key = (step.id, "shared") if is_shared else call.process or number
                if key not in options[step.id]:
                    options[step.id].append(key)
    return options


def _assign(step: str, options: dict[str, list[object]], assigned: dict[object, str], tried: set[object]) -> bool:
    """One step of a maximum bipartite matching."""
    for call in sorted(options[step], key=lambda each: each in assigned):
        if call not in tried:
            tried.add(call)
            if call not in assigned or _assign(assigned[call], options, assigned, tried):
                assigned[call] = step
                return True
    return False
