"""A test case: a job, and tests of its outputs."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from toolkit.core.findings import Finding
from toolkit.model.tasks.databases import Database
from toolkit.model.tasks.spec import Resources

PACKAGE_SCHEME = "package:"
PREPARED_SCHEME = "prepared:"

Data = Literal["upstream", "substitute", "author"]  # whose a case's inputs and assertions are


@dataclass(frozen=True)
class File:
    """A file that a case needs: at a path or URL, in a package, prepared, written out, or known by checksum alone."""

    name: str
    line: int | None = None
    path: Path | None = None
    url: str | None = None
    package: tuple[str, str] | None = None  # its name, and the path inside it
    prepared: "tuple[Preparation, str] | None" = None  # and the path at which its script leaves it
    contents: str | None = None
    hashes: dict[str, str] = field(default_factory=dict, hash=False)
    filetype: str | None = None
    decompress: bool = False
    to_posix_lines: bool = True
    galaxy: dict[str, Any] = field(default_factory=dict, hash=False)  # what only Galaxy's upload takes

    @property
    def is_lost(self) -> bool:
        """Nothing is at its path, and it has no checksum by which it could be found elsewhere."""
        return self.path is not None and not self.hashes and not os.path.exists(self.path)


@dataclass(frozen=True)
class Collection:
    """Also a record, a composite file or a directory: anything that becomes a folder."""

    kind: str
    elements: dict[str, "Input"]
    galaxy: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Parameter:
    value: Any


Input = File | Collection | Parameter


def files_of(item: Input) -> Iterator[File]:
    if isinstance(item, File):
        yield item
    elif isinstance(item, Collection):
        for element in item.elements.values():
            yield from files_of(element)


@dataclass(frozen=True)
class Preparation:
    """A script that makes inputs of a case, in the task's image."""

    script: File
    job: dict[str, Input] = field(hash=False)
    fingerprint: str

    @property
    def sources(self) -> list[File]:
        return [self.script, *files_of(Collection("record", self.job))]


@dataclass(frozen=True)
class Assertion:
    kind: str
    attributes: dict[str, Any]
    children: tuple["Assertion", ...] = ()
    line: int | None = None

    def __str__(self) -> str:
        attributes = ", ".join(f"{key}: {value!r}" for key, value in self.attributes.items())
        inner = f" [{'; '.join(map(str, self.children))}]" if self.children else ""
        return f"{self.kind}({attributes}){inner}"


@dataclass(frozen=True)
class Comparison:
    expected: File
    options: dict[str, Any]  # `compare` and what it takes, in Galaxy's terms
    line: int | None = None


@dataclass(frozen=True)
class Checksum:
    algorithm: str
    value: str
    line: int | None = None


@dataclass(frozen=True)
class OutputTest:
    line: int | None = None
    assertions: tuple[Assertion, ...] = ()
    checksums: tuple[Checksum, ...] = ()
    comparison: Comparison | None = None
    decompress: bool = False
    value: Parameter | None = None
    elements: tuple[tuple[str, "OutputTest"], ...] | None = None  # for a collection
    counts: dict[str, int] = field(default_factory=dict)  # count, min and max of its elements
    origin: str = ""
    is_added: bool = False  # written under `added_outputs`: the task's own, beside upstream's

    def walk(self) -> Iterator["OutputTest"]:
        yield self
        for _, element in self.elements or ():
            yield from element.walk()

    @property
    def checks(self) -> int:
        return sum(
            len(test.assertions) + len(test.checksums) + bool(test.comparison) + bool(test.value) + len(test.counts)
            for test in self.walk()
        )


@dataclass(frozen=True)
class Case:
    name: str
    data: Data  # as the case says; `model.status` tells whether `upstream` is shown
    states_data: bool
    file: Path
    line: int | None
    doc: str
    job: dict[str, Input]
    job_file: Path
    job_lines: dict[str, int | None]
    outputs: tuple[tuple[str, OutputTest], ...]  # a label that is written twice is tested twice
    resources: Resources
    findings: tuple[Finding, ...]
    fingerprint: str
    databases: dict[str, Database] = field(default_factory=dict)  # those of its task
    preparation: Preparation | None = None

    @property
    def checks(self) -> int:
        return sum(test.checks for _, test in self.outputs)

    @property
    def inputs(self) -> list[File]:
        return [file for item in self.job.values() for file in files_of(item)]

    @property
    def expected(self) -> list[File]:
        """The files that outputs are compared with."""
        tests = (test for _, output in self.outputs for test in output.walk())
        return [test.comparison.expected for test in tests if test.comparison]

    @property
    def sources(self) -> list[File]:
        """What its prepared inputs are made from."""
        return self.preparation.sources if self.preparation else []

    @property
    def files(self) -> list[File]:
        return self.sources + self.inputs + self.expected
