"""The tool catalogue: tool names and Galaxy tool ids, and the packages that provide them."""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any

from pydantic import StringConstraints

from toolkit.core.documents import read_yaml
from toolkit.core.errors import near_matches
from toolkit.core.validation import Model, Name, Stored, Text, validate
from toolkit.model.catalogue import galaxy_tools
from toolkit.model.catalogue.containers import container_only, provided_entries
from toolkit.model.catalogue.galaxy_tools import Match, Resolution, ToolId
from toolkit.model.catalogue.packages import ORIGINS, PackageName
from toolkit.model.catalogue.pins import load_pins
from toolkit.model.tasks.rubric import Rubric, Tools
from toolkit.model.tasks.task import Task
from toolkit.model.terms import DATA

_SAME_SOFTWARE = {"r": "r-base", "matplotlib-base": "matplotlib"}
FILE = "catalogue.yml"


class Tool(Model):
    """One program. A source is listed only where its package is this very software."""

    conda: Annotated[str, StringConstraints(pattern=r"^[\w.-]+::[\w.+-]+$")] | None = None
    debian: Name | None = None
    pypi: Name | None = None
    in_base: bool = False
    in_container: bool = False  # set for the tools under `container` in task.yml
    family: Name | None = None  # an interpreter and its libraries, which must all come from one source
    commands: tuple[Name, ...] = ()
    exit_codes: tuple[int, ...] = (0,)  # those of success
    takes_part: tuple[Text, ...] = ()  # the arguments that make it work on only a part of its input
    aliases: tuple[Text, ...] = ()
    debian_shims: dict[Name, Text] = {}  # noqa: RUF012


class CatalogueFile(Stored):
    tools: dict[Name, Tool] = {}  # noqa: RUF012
    galaxy_tools: dict[Text, Tools] = {}  # by id, by id less its version, or by repository  # noqa: RUF012
    alternatives: dict[Text, tuple[Name, ...]] = {}  # by the Galaxy tool's own id  # noqa: RUF012

    def __or__(self, other: "CatalogueFile") -> "CatalogueFile":
        tables = ("tools", "galaxy_tools", "alternatives")
        return self.model_copy(update={name: getattr(self, name) | getattr(other, name) for name in tables})


def _key(name: str) -> str:
    """People write `Trim Galore!`, `trim_galore` and `trim-galore` for one tool."""
    return re.sub(r"[\s_!-]", "", name.lower())


class Catalogue:
    """The bundled entries, with `own` added or put in place of those of the same name."""

    def __init__(self, own: CatalogueFile, pinned: dict[str, Resolution] | None = None) -> None:
        self._own, self._pinned = own, pinned or {}
        self._all = _bundled() | own
        self.tools = tools = self._all.tools
        self._names = {_key(command): name for name, tool in tools.items() for command in tool.commands}
        self._names |= {_key(alias): name for name, tool in tools.items() for alias in tool.aliases}
        self._names |= {_key(name): name for name in tools}

    def for_task(self, task: Task) -> "Catalogue":
        """With the task's catalogue.yml (the workspace's wins), and the packages that it or its wrappers name."""
        file = task.folder / FILE
        catalogue = Catalogue(_read(file) | self._own) if file.exists() else self
        catalogue = catalogue._with_named_packages(task)
        if task.spec.container:
            catalogue = Catalogue(catalogue._own | CatalogueFile.model_validate(provided_entries(task)))
        pinned = {
            name: catalogue.from_wrapper(ToolId.parse(name), pin.version, pin.requirements.items(), pin.file)
            for name, pin in load_pins(task.lock_folder).items()
            # A guess or nothing is improved on. What the catalogue knows stays, so that pinning changes no image.
            if not (galaxy_tools.look_up if pin.requirements else catalogue.resolve_galaxy)(ToolId.parse(name))
        } | container_only(task)
        return Catalogue(catalogue.with_tools(catalogue.lacking(pinned.values()))._own, pinned) if pinned else catalogue

    def as_written_for(self, task: Task) -> str:
        """A catalogue.yml with which the task needs none of the workspace."""
        file = task.folder / FILE
        return (_read(file) | self._own if file.exists() else self._own).model_dump_json(exclude_defaults=True)

    def _with_named_packages(self, task: Task) -> "Catalogue":
        """Each is a tool with its package's name, or with its origin too where other software has that name."""
        lists = (*(step.tools for step in task.rubric.expected_steps), *self._own.galaxy_tools.values())
        written = (*(tool.name for tools in lists for tool in tools), *task.spec.tools)
        new: dict[str, dict[str, str]] = {}
        for each in sorted({package for name in written if (package := PackageName.parse(name))}):
            # Without a known origin, it may be a Perl module or an R function: Bio::SeqIO, dplyr::filter.
            if each.origin in (*ORIGINS, *task.spec.channels) and each not in self._packages:
                is_taken = self.name_of(each.package) or each.package in new
                new[f"{each.package}-{each.origin}" if is_taken else each.package] = each.entry
        return self.with_tools(new) if new else self

    def from_wrapper(
        self, tool: ToolId, version: str, requirements: Iterable[tuple[str, str | None]], file: str
    ) -> Resolution:
        known = self.resolve_galaxy(tool)
        # Wrappers mostly list their own program first, but not all do.
        main = known.matches[0].name if known and known.matches else tool.tool.lower()
        named = (
            Match(self.by_conda_package(_SAME_SOFTWARE.get(name, name)) or name, pin) for name, pin in requirements
        )
        matches = tuple(sorted(named, key=lambda match: match.name != main)) or (Match("bash", None),)
        found = Resolution(known.kind if known else "program", "wrapper", matches, file)
        return found if tool.version in ("", version) else found.of_another_version(version)

    def lacking(self, resolutions: Iterable[Resolution | None]) -> dict[str, dict[str, str]]:
        """Entries for what wrappers require. A wrapper names a conda package: in Debian that name may be another's."""
        names = {match.name for each in resolutions if each and each.source == "wrapper" for match in each.matches}
        return {name: {"conda": f"bioconda::{name}"} for name in sorted(names) if not self.has_package(name)}

    def with_tools(self, tools: dict[str, dict[str, str]]) -> "Catalogue":
        return Catalogue(CatalogueFile.model_validate({"tools": tools}) | self._own)

    def name_of(self, written: str) -> str | None:
        if package := PackageName.parse(written):
            return self._packages.get(package)
        return written if written in self.tools else self._names.get(_key(written))

    @cached_property
    def _packages(self) -> dict[PackageName | None, str]:
        return {
            PackageName.parse(package): name
            for name, tool in self.tools.items()
            for package in (
                tool.conda,
                tool.pypi and f"pypi::{tool.pypi}",
                f"debian::{tool.debian or name}" if tool.debian or tool.in_base else None,
            )
            if package
        }

    def has_package(self, name: str) -> bool:
        """By a tool's own name or its conda package's. A command or an alias does not count."""
        return name in self.tools or self.by_conda_package(name) is not None

    def is_in_base(self, name: str) -> bool:
        return name in self.tools and self.tools[name].in_base

    def by_conda_package(self, package: str) -> str | None:
        """Never by a command or an alias: a conda package of that name may be other software."""
        return package if self.is_in_base(package) else self._conda_packages.get(package)

    @cached_property
    def _conda_packages(self) -> dict[str, str]:
        return {tool.conda.partition("::")[2]: name for name, tool in self.tools.items() if tool.conda}

    def find(self, written: str) -> list[Match] | None:
        """The tools behind a name or a Galaxy tool id: none for a collection operation, None if it is unknown."""
        if name := self.name_of(written):
            return [Match(name, None)]
        resolution = self.resolve_galaxy(ToolId.parse(written))
        return list(resolution.matches) if resolution else None

    def resolve_galaxy(self, tool: ToolId) -> Resolution | None:
        known = self._listed(tool) or self._pinned.get(str(tool)) or galaxy_tools.look_up(tool) or self._from_pin(tool)
        return known or galaxy_tools.guess(tool) or self._namesake(tool)

    def _from_pin(self, tool: ToolId) -> Resolution | None:
        same = (found for name, found in self._pinned.items() if ToolId.parse(name)[:2] == tool[:2])
        return self._pinned.get(str(tool)) or next(same, None)

    def _listed(self, tool: ToolId) -> Resolution | None:
        for key in self._galaxy_keys(tool):
            matches = (
                Match(self.name_of(each.name) or each.name, each.version) for each in self._own.galaxy_tools[key]
            )
            return Resolution("program", "workspace", tuple(matches))
        return None

    def _galaxy_keys(self, tool: ToolId) -> list[str]:
        written = {key.rpartition("/repos/")[2]: key for key in self._own.galaxy_tools}
        return [written[key] for key in (str(tool), str(tool._replace(version="")), tool.repository) if key in written]

    def _namesake(self, tool: ToolId) -> Resolution | None:
        """A repository is mostly named for its conda package, so only that name counts."""
        name = tool.repository.partition("/")[2].lower()
        found = self._conda_packages.get(name) or self._conda_packages.get(name.replace("_", "-"))
        return Resolution("program", "guess", (Match(found, None),), "its repository has that name") if found else None

    def alternatives(self, galaxy_tool: str) -> list[str]:
        return list(self._all.alternatives.get(galaxy_tool, ()))

    def near(self, written: str) -> list[str]:
        short = written.split("/")[-2] if written.count("/") >= 3 else written.split("/")[-1]
        return list(dict.fromkeys(self._names[key] for key in near_matches(_key(short), self._names)))

    def additions_for(self, rubric: Rubric) -> dict[str, Any]:
        """The entries beyond the bundled ones that a rubric depends on, as catalogue.yml writes them."""
        written = {tool.name for step in rubric.expected_steps for tool in step.tools}
        names = {match.name for name in written for match in self.find(name) or ()}
        names -= {name for name, tool in self._own.tools.items() if tool.in_container}
        keys = {key for name in written for key in self._galaxy_keys(ToolId.parse(name))}
        used = self._own.model_dump(mode="json", include={"tools": names, "galaxy_tools": keys}, exclude_defaults=True)
        return {table: entries for table, entries in used.items() if entries}


@cache
def _bundled() -> CatalogueFile:
    return _read(DATA / FILE)


def _read(path: Path) -> CatalogueFile:
    return validate(CatalogueFile, read_yaml(path) or {}, path)


def load_catalogue(additions: Path) -> Catalogue:
    return Catalogue(_read(additions) if additions.exists() else CatalogueFile())
