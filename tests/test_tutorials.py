"""The tutorials, followed as a reader would: their files are saved, and their commands typed into a shell."""

import os
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support.project import REPOSITORY

PAGES = ("docs/tutorial-task.md", "docs/tutorial-agent.md")
TASK = "long-reads"
SHOWN_STORE = "~/.cache/gtn-toolkit"
BLOCK = re.compile(r"(?:Save this as `(?P<file>[^`]+)`:\n\n)?^```(?P<language>\w*)\n(?P<text>.*?)^```$", re.S | re.M)
MASKS = (
    (r"\b\d+\.\d s\b", "TIME"),
    (r"\b[\d.]+ [kMG]B\b", "SIZE"),
    (r"(?<=:)(?:[0-9a-f]{64}|[0-9a-f]{12})\b", "DIGEST"),
    (r"\((?:built|present), ", "(built, "),  # present, for one who has followed the page on this machine
    (r"\d+(?= packages locked)", "COUNT"),  # this and the next are the solver's choice
    (r"(?<=  seqtk  debian  any     )\S+ +", "VERSION "),
    (r"(?<=WANTED  LOCKED) +", " "),  # the column is as wide as that version
)


@dataclass(frozen=True)
class File:
    name: str
    text: str


@dataclass(frozen=True)
class Command:
    line: str
    shown: str


def steps_of(page):
    """Each block is a file to save or a console, so that nothing on the page goes untested."""
    for block in BLOCK.finditer(page):
        if block["file"]:
            yield File(block["file"], block["text"])
            continue
        assert block["language"] == "console" and block["text"].startswith("$ "), f"nothing tests this:\n{block[0]}"
        for part in re.split(r"^\$ ", block["text"], flags=re.M)[1:]:
            line, _, shown = part.partition("\n")
            yield Command(line, shown)


def masked(text):
    for pattern, mask in MASKS:
        text = re.sub(pattern, mask, text)
    return text


def agrees(shown, real):
    """A line `...` stands for any number of lines."""
    lines = (r"(?:.*\n)*" if line == "..." else re.escape(line) + "\n" for line in masked(shown).splitlines())
    return re.fullmatch("".join(lines), masked(real)) is not None


class Reader:
    """Starts in `home`, which the pages show as `~`. The current folder carries over between commands."""

    def __init__(self, home, environment, store):
        self.home = self.folder = home.resolve()
        self.store = store
        program = self.home / "bin/toolkit"
        program.parent.mkdir(parents=True)
        program.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m toolkit "$@"\n')
        program.chmod(0o755)
        # Unbuffered, the two streams come in the order in which a terminal shows them.
        path = f"{program.parent}{os.pathsep}{environment['PATH']}"
        self.environment = environment | {"PATH": path, "PYTHONUNBUFFERED": "1", "LC_ALL": "C.UTF-8"}

    def follow(self, page):
        for step in steps_of(page):
            if isinstance(step, File):
                (self.folder / step.name).parent.mkdir(parents=True, exist_ok=True)
                (self.folder / step.name).write_text(step.text)
            else:
                self.type(step)

    def type(self, command):
        note = self.home / ".folder"
        done = subprocess.run(
            ["bash", "-c", f'{command.line}\nstatus=$?; printf %s "$PWD" >"$0"; exit $status', note],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=600,
        )
        self.folder = Path(note.read_text())
        real = done.stdout.replace(str(self.store), SHOWN_STORE).replace(str(self.home), "~")
        assert agrees(command.shown, real), f"$ {command.line}\nThe page shows:\n{command.shown}It prints:\n{real}"
        expected = 1 if re.search(r"^FAILED ", command.shown, re.M) else 0
        assert done.returncode == expected, f"$ {command.line}\nIt exits with {done.returncode}:\n{real}"


@pytest.fixture
def new_images_removed(engine):
    """The pages' task has no `test-` id. An image that was there before is not this test's, and stays."""

    def present():
        return set(engine.api.images(quiet=True, filters={"label": f"org.gtn-toolkit.task={TASK}"}))

    before = present()
    yield
    for image in present() - before:
        engine.api.remove_image(image, force=True)


@pytest.mark.usefixtures("new_images_removed")
def test_the_tutorials_print_what_they_show(builder, store, tmp_path):
    reader = Reader(tmp_path / "home", builder.environment(), store)
    for page in PAGES:
        reader.follow((REPOSITORY / page).read_text())


@pytest.mark.parametrize(
    ("shown", "real", "expected"),
    [
        ("a\n...\nd\n", "a\nb\nc\nd\n", True),
        ("PASSED, 3 checks, 0.1 s\n", "PASSED, 3 checks, 12.5 s\n", True),
        ("PASSED, 3 checks, 0.1 s\n", "PASSED, 4 checks, 0.1 s\n", False),
        ("acc 0.600000\n", "acc 0.800000\n", False),
        ("a\n", "a\nwarning\n", False),
        ("...\nb\n...\na\n", "a\nb\n", False),
        ("", "a\n", False),
    ],
)
def test_only_what_varies_may_differ(shown, real, expected):
    assert agrees(shown, real) is expected


@pytest.mark.parametrize(
    ("page", "complaint"),
    [
        ("Save this as `a`:\n\n```text\nright\n```\n\n```console\n$ cat a\nwrong\n```\n", r"It prints:\s+right"),
        ("```console\n$ toolkit list --no-such-flag\n...\n```\n", "It exits with 2"),
        ("```sh\ntoolkit list\n```\n", "nothing tests this"),
    ],
    ids=["output", "exit-status", "untested-block"],
)
def test_a_wrong_page_fails(project, store, tmp_path, page, complaint):
    with pytest.raises(AssertionError, match=complaint):
        Reader(tmp_path / "home", project.environment(), store).follow(page)
