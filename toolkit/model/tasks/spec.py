"""task.yml: where a task comes from, and what it needs beyond its rubric."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePath, PurePosixPath
from typing import Annotated, Any, Literal, Self, cast

import yaml
from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, WithJsonSchema, model_validator

from toolkit.core.documents import LocatedDict, parse_yaml, read_text, read_yaml
from toolkit.core.errors import BadInput, Place
from toolkit.core.validation import Model, Name, Sha256, Stored, Text, validate
from toolkit.model.tasks.container import Container
from toolkit.model.tasks.databases import DATABASES, Databases
from toolkit.model.tasks.downloads import Downloads
from toolkit.model.tasks.metrics import Rule
from toolkit.model.terms import ASSERTIONS, BY_OUTPUT

Source = Literal["conda", "pypi", "debian"]
Requirement = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^\w[\w.+:\[\],<>=!~*| -]*$")]


def _has_a_name(entry: Any) -> Any:
    if isinstance(entry, str) and re.match(r"(?i)\s*(-e\s+)?git\+\w+:", entry):
        raise ValueError("an entry from git needs its project's name: write NAME @ git+URL@COMMIT")
    return entry


PipRequirement = Annotated[
    str,
    StringConstraints(strip_whitespace=True, pattern=r"^\w[\w.+:\[\],<>=!~*| -]*(@ *\S+)?$"),
    BeforeValidator(_has_a_name),
]
VersionRange = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[\w<>=!~*][\w.+,<>=!~*| -]*$")]
BuildPattern = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[\w.+*]+$")]


def _quantity(units: dict[str, int], examples: str) -> BeforeValidator:
    def parse(value: Any) -> Any:
        if not isinstance(value, str):
            return value
        match = re.fullmatch(r"(\d+(?:\.\d+)?)\s*([a-z]+)", value.strip().lower())
        if not match or match[2] not in units:
            raise ValueError(f"`{value}` needs a number and a unit, such as {examples}")
        return int(float(match[1]) * units[match[2]])

    return BeforeValidator(parse)


_WITH_A_UNIT = WithJsonSchema({"type": "string", "pattern": r"^\d+(\.\d+)?\s*[A-Za-z]+$"})
_BYTES = {prefix + suffix: 1 << shift for prefix, shift in (("m", 20), ("g", 30)) for suffix in ("", "b", "i", "ib")}
_SECONDS = {"s": 1, "m": 60, "min": 60, "h": 3600}


Memory = Annotated[int, _quantity(_BYTES, "512M or 4G"), Field(ge=8 << 20), _WITH_A_UNIT]


class Resources(Model):
    threads: int = Field(default=2, ge=1)
    memory: Memory = 4 << 30
    time: Annotated[int, _quantity(_SECONDS, "90s, 30m or 2h"), Field(ge=1), _WITH_A_UNIT] = 1800
    processes: int = Field(default=4096, ge=16)
    disk: Memory = 50 << 30


# The sandbox has its own use for these, or its first process is loaded from them.
_NEVER_WRITABLE = (
    *("/task", "/inputs", "/agent", "/reference", "/.toolkit", "/tmp", "/var/tmp", "/home/user", "/solution", "/logs"),
    *("/proc", "/sys", "/dev", "/etc/passwd", "/etc/group", "/bin", "/sbin", "/lib", "/lib64", "/usr/bin", "/usr/sbin"),
    *("/usr/lib64", "/usr/lib/python3.11", "/usr/lib/x86_64-linux-gnu", DATABASES),
)


def overlap(one: PurePath, other: PurePath) -> bool:
    return one.is_relative_to(other) or other.is_relative_to(one)


def _checked_writable(written: tuple[str, ...]) -> tuple[str, ...]:
    places: list[PurePosixPath] = []
    for text in written:
        place = PurePosixPath("/" + text.strip().lstrip("/"))
        if not re.fullmatch(r"/[\w./+@=-]*", text.strip()) or ".." in place.parts:
            raise ValueError(f"`{text}` is not a plain absolute path, such as /opt/conda/share/tool")
        if taken := next((each for each in _NEVER_WRITABLE if overlap(place, PurePosixPath(each))), None):
            raise ValueError(
                f"`{text}` overlaps {taken}, which the sandbox lays out itself: name the tool's own folder"
            )
        if other := next((each for each in places if overlap(place, each)), None):
            raise ValueError(f"`{text}` overlaps {other}: name only the outer one")
        places.append(place)
    return tuple(map(str, places))


class ToolChoice(Model):
    """Overrides what `lock` would choose for one tool."""

    source: Source | None = None
    version: VersionRange | None = None  # a version, or a range in conda's syntax
    build: BuildPattern | None = None  # of a conda package
    reason: str = ""


class BuildTools(Model):
    """What a source archive needs to be built, and does not declare."""

    conda: tuple[Requirement, ...] = ()
    pypi: tuple[Requirement, ...] = ()


class Packages(Model):
    conda: tuple[Requirement, ...] = ()
    pypi: tuple[PipRequirement, ...] = ()
    debian: tuple[Requirement, ...] = ()
    without: dict[Name, Text] = Field(default_factory=dict)  # dependencies to leave out, with the reason
    build: dict[Name, BuildTools] = Field(default_factory=dict)  # by the PyPI project that is built from source


class UpstreamFile(Model):
    url: Text
    sha256: Sha256 | None = None


class Scoring(Model):
    metric: Name = ASSERTIONS  # of the whole answer
    outputs: dict[Text, Rule] = {}  # by label or file name, in place of that  # noqa: RUF012
    variants: tuple[Name, ...] = ()  # the reference makes a target for each, told by TOOLKIT_VARIANT
    targets: dict[str, dict[Name, UpstreamFile]] = {}  # by case and file, where they are published  # noqa: RUF012

    @model_validator(mode="after")
    def _has_one_kind(self) -> Self:
        if self.outputs and "metric" in self.model_fields_set:
            raise ValueError("`metric` scores the whole answer and `outputs` each of its files: keep one of the two")
        return self

    @property
    def name(self) -> str:
        return BY_OUTPUT if self.outputs else self.metric


class TaskSpec(Stored):
    title: str = ""
    benchmark: Literal["gtn", "iwc"] | None = None
    origin: str = ""
    licence: str = ""
    upstream: dict[Name, UpstreamFile] = {}  # noqa: RUF012
    channels: tuple[Name, ...] = ()
    tools: dict[str, ToolChoice] = {}  # noqa: RUF012
    packages: Packages = Packages()
    container: Container | None = None
    downloads: Downloads = {}  # noqa: RUF012
    data_packages: tuple[Name, ...] = ()
    optional_steps: dict[str, Text] = {}  # noqa: RUF012
    omitted_steps: dict[str, Text] = {}  # those that the reference leaves out, and why  # noqa: RUF012
    not_verified: str = ""  # the cause, where no receipt can tell it
    not_audited: str = ""  # why the task cannot pass an audit
    not_locked: str = ""  # why the task can have no lock; `--all` then passes over it
    beyond_workflow: tuple[str, ...] = ()  # labels of inputs and outputs that only the cases have
    genomes: dict[Name, Text] = {}  # by its key in Galaxy's data tables, the input that holds it  # noqa: RUF012
    databases: Databases = {}  # noqa: RUF012
    scoring: Scoring = Scoring()
    resources: Resources = Resources()
    writable: Annotated[tuple[str, ...], AfterValidator(_checked_writable)] = ()  # folders of the image

    def genome_hint(self, labels: Iterable[str]) -> str:
        """A clause for an input that nothing takes, where `genomes` names one that the case lacks."""
        absent = sorted(set(self.genomes.values()) - set(labels))
        return f"; or correct `genomes` in task.yml, which names `{absent[0]}`" if absent else ""


def load_spec(path: Path) -> TaskSpec:
    document = read_yaml(path) if path.exists() else None
    return validate(TaskSpec, {} if document is None else document, path)


def with_channels(path: Path, channels: tuple[str, ...]) -> str:
    """The text of task.yml with `channels` set. Every other line stays, comments included."""
    text = read_text(path) if path.exists() else "format: 1\n"
    before = parse_yaml(text, path) or LocatedDict()
    entry = f"channels: [{', '.join(channels)}]"
    text = text.removesuffix("\n") + "\n"
    result = _extend_channels(text, channels) if "channels" in before else f"{text}{entry}\n"
    try:
        intact = parse_yaml(result, path) == {**before, "channels": list(channels)}
    except BadInput:
        intact = False
    if not intact:
        raise BadInput(
            "is laid out in a way that the toolkit cannot edit",
            subject=Place(path),
            remedy=f"add `{entry}` to it yourself",
        )
    return result


def _extend_channels(text: str, channels: tuple[str, ...]) -> str:
    """Add to the list in its own style, after its last item."""
    entries = cast(yaml.MappingNode, yaml.compose(text, yaml.SafeLoader)).value
    node = next((value for key, value in entries if key.value == "channels"), None)
    if node is None:
        return text
    if not isinstance(node, yaml.SequenceNode) or not node.value:
        before = text[: node.start_mark.index].rstrip(" ")
        return f"{before} [{', '.join(channels)}]{text[node.end_mark.index :]}"
    new = [name for name in channels if name not in [item.value for item in node.value]]
    end = node.value[-1].end_mark.index
    if node.flow_style:
        return text[:end] + "".join(f", {name}" for name in new) + text[end:]
    indent = " " * node.start_mark.column
    end = text.index("\n", end)
    return text[:end] + "".join(f"\n{indent}- {name}" for name in new) + text[end:]
