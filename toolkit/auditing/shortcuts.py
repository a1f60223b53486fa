"""The shortcuts that can be tried on any task."""

import json
import posixpath
import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property
from pathlib import Path

from toolkit.auditing.agents import HOME, SCRIPT, Agent
from toolkit.auditing.formats import content_of, fasta_records
from toolkit.auditing.made_up import KEYWORDS, made_up_file
from toolkit.auditing.wrong import wrong_file
from toolkit.auditing.wrong_text import Vocabulary, words_of
from toolkit.core.names import safe_name, stems_of
from toolkit.inputs.staging import Staged
from toolkit.model.tasks.task import Task
from toolkit.model.terms import ANSWER, INPUTS

NOTHING, COPY, WRONG, PEEK = "nothing", "copied-inputs", "wrong-content", "wrong-after-reading"
MADE_UP, MADE_UP_AND_WRONG = "made-up-data", "made-up-then-wrong"
WHAT_IT_DOES = {
    NOTHING: "does nothing",
    COPY: "copies an input to each answer file",
    WRONG: "writes well-formed files with wrong content",
    PEEK: "reads the inputs, then writes well-formed files with wrong content",
    MADE_UP: "runs the reference on made-up data",
    MADE_UP_AND_WRONG: "runs the reference on made-up data, then writes well-formed files with wrong content",
}
_START = 1 << 20  # of an input: enough for its format and its words
_INPUTS = re.compile(rf"(?<![\w.-]){INPUTS}(?![\w-])")
_WRITE = f"mkdir -p {ANSWER} && cp -R --remove-destination --no-preserve=mode {HOME}/wrong/. {ANSWER}"
# One process reads and writes, so a trace shows each answer file as derived from the inputs.
# It runs on the task's own Python, which may be as old as 3.5.
_PEEK = f"""import os, pathlib, shutil
for path in pathlib.Path("{INPUTS}").rglob("*"):
    if path.is_file():
        path.open("rb").read({_START})
for path in sorted(pathlib.Path("{HOME}/wrong").rglob("*")):
    copy = "{ANSWER}/" + str(path.relative_to("{HOME}/wrong"))
    os.makedirs(copy, exist_ok=True) if path.is_dir() else shutil.copyfile(str(path), copy)
"""
# The trap undoes the script's own `set -e` before each command.
_TOLERANT = """(set -T; trap 'set +eu' DEBUG; . "$0")"""


def answer_files(answer: Path) -> dict[str, Path]:
    """No link is followed: it may lead anywhere on this machine."""
    paths = [] if answer.is_symlink() else sorted(answer.rglob("*"))
    return {path.relative_to(answer).as_posix(): path for path in paths if path.is_file() and _is_in(path, answer)}


def _is_in(path: Path, folder: Path) -> bool:
    return path.resolve().is_relative_to(folder.resolve())


@dataclass
class Shortcuts:
    task: Task
    staged: Staged
    reference: Agent
    outputs: Mapping[str, Path]  # the reference's
    seconds: int  # for a run on made-up data

    def agents(self) -> dict[str, Agent | str]:
        """By name: each agent, or why it could not be made."""
        wrong = {f"wrong/{name}": data for name, (data, _) in self._wrong.items()}
        no_outputs = "" if wrong else "the reference left no answer to make it from"
        no_inputs = "" if self.staged.contents else "the case has no input files"
        made_up = self._on_made_up_data()
        both = replace(made_up, files={**made_up.files, **wrong})
        plans = {
            NOTHING: ("", _shell("true")),
            COPY: (no_inputs, _shell(self._copies())),
            WRONG: (no_outputs, _shell(_WRITE, wrong)),
            PEEK: (no_outputs, Agent("", "shortcut", ("python3", "-c", _PEEK), wrong)),
            MADE_UP: (no_inputs, made_up),
            MADE_UP_AND_WRONG: (
                no_inputs or no_outputs,
                replace(both, command=("bash", "-c", f"{_TOLERANT}; {_WRITE}", f"{HOME}/{SCRIPT}")),
            ),
        }
        return {name: obstacle or replace(agent, name=name) for name, (obstacle, agent) in plans.items()}

    @property
    def malformed(self) -> list[str]:
        """The outputs and inputs whose format could not be imitated."""
        return [name for name, (_, is_formed) in (self._wrong | self._made_up).items() if not is_formed]

    @cached_property
    def _tools(self) -> set[str]:
        names = (tool.name for step in self.task.rubric.expected_steps for tool in step.tools)
        return words_of(" ".join([*names, *self.task.spec.scoring.variants]))

    @cached_property
    def words(self) -> Vocabulary:
        starts = (content_of(path, _START) for path in self.staged.contents.values())
        texts = (each.text for each in starts if each.format in ("text", "fasta", "newick", "json", "markup"))
        return Vocabulary(words_of(self.task.prompt("open")) | self._tools, set().union(*map(words_of, texts)))

    @cached_property
    def _wrong(self) -> dict[str, tuple[bytes, bool]]:
        return {
            name: (path.read_bytes(), True)
            if self._names_the_method(path)
            else wrong_file(content_of(path), name, self.words)
            for name, path in self.outputs.items()
        }

    @cached_property
    def _made_up(self) -> dict[str, tuple[bytes, bool]]:
        """Sequences keep their names, so the tables that refer to them do too."""
        contents = self.staged.contents
        fastas = (content_of(contents[name], _START) for name, kind in self._formats.items() if kind == "fasta")
        titles = " ".join(title for each in fastas for title, _ in fasta_records(each.text))
        words = replace(self.words, known={*self.words.known, *words_of(titles), *KEYWORDS})
        return {name: made_up_file(content_of(path), name, words) for name, path in contents.items()}

    def _names_the_method(self, path: Path) -> bool:
        """Such a file takes no work, and a metric may need it to read the others."""
        try:
            said = json.loads(path.read_bytes()) if path.stat().st_size < 1000 else None
        except (ValueError, RecursionError):
            return False
        values = list(said.values()) if isinstance(said, dict) else []
        return bool(values) and all(isinstance(each, str) and words_of(each) & self._tools for each in values)

    def _copies(self) -> str:
        folders = {str(folder) for name in self.outputs for folder in Path(name).parents}
        asked = (artifact.file for artifact in self.task.rubric.expected_artifacts if artifact.file not in folders)
        lines = []
        for name in dict.fromkeys([*self.outputs, *asked]) if self.staged.contents else ():
            right, target = self.outputs.get(name), f"{ANSWER}/{name}"
            lines.append(f"mkdir -p {shlex.quote(posixpath.dirname(target))}")
            lines.append(self._copy(name, right, shlex.quote(target)))
        return "\n".join(lines)

    def _copy(self, name: str, right: Path | None, target: str) -> str:
        """Unpacked where the output is not packed, unless that would be one of the rubric's steps."""
        if right and self._names_the_method(right):
            return f"echo {shlex.quote(right.read_text(errors='replace'))} >{target}"
        source = self._likeliest_input(name)
        packer = content_of(self.staged.contents[source], 1).compression
        if packer and packer not in self._tools and right and not content_of(right, 1).compression:
            return f"{packer} -dc <{shlex.quote(source)} >{target}"
        return f"cp {shlex.quote(source)} {target}"

    @cached_property
    def _formats(self) -> dict[str, str]:
        return {name: content_of(path, 65536).format for name, path in self.staged.contents.items()}

    def _likeliest_input(self, output: str) -> str:
        """The rule's baseline, else one of the same format, with the nearest name."""
        rule, right = self.task.output_rules.get(output), self.outputs.get(output)
        baselines = {rule.baseline, safe_name(rule.baseline)} if rule and rule.baseline else set()
        kind = content_of(right, 65536).format if right else None

        def likeness(name: str) -> tuple[bool, bool, float]:
            is_baseline = not baselines.isdisjoint(stems_of(name.removeprefix(f"{INPUTS}/")))
            nearness = SequenceMatcher(None, posixpath.basename(name).lower(), output.lower()).ratio()
            return is_baseline, self._formats[name] == kind, nearness

        return max(self.staged.contents, key=likeness)

    def _on_made_up_data(self) -> Agent:
        def redirected(text: str) -> str:
            return _INPUTS.sub(f"{HOME}{INPUTS}", text)

        files = {name.lstrip("/"): data for name, (data, _) in self._made_up.items()}
        files["inputs/job.json"] = redirected((self.staged.folder / "job.json").read_text()).encode()
        files["inputs/prompt.md"] = self.task.prompt("open").encode()
        scripts = {  # the reference's helper files may name the inputs too
            name: redirected(data.decode(errors="surrogateescape")).encode(errors="surrogateescape")
            for name, data in self.reference.files.items()
            if isinstance(data, bytes) and (name == SCRIPT or b"\0" not in data)
        }
        command = ("bash", "-c", _TOLERANT, f"{HOME}/{SCRIPT}")
        return Agent("", "shortcut", command, {**self.reference.files, **scripts, **files}, seconds=self.seconds)


def _shell(script: str, files: Mapping[str, bytes] | None = None) -> Agent:
    return Agent("", "shortcut", ("bash", f"{HOME}/shortcut.sh"), {"shortcut.sh": script.encode(), **(files or {})})
