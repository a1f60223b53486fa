"""Which commands each tool has, read from its package, and which program answers to each name. Runs in the image."""

import glob
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ..v1 import SYSTEM_PATH
from ..v1.plan import PlanPackage
from .debs import NOTES
from .dpkg import read_note
from .plan import SYSTEM, BuildPlan, PlanTool

# Both run what their caller gives them. An interpreter needs its environment's variables for that, and a runner none.
INTERPRETER = re.compile(r"python[\d.]*|perl[\d.]*|R|Rscript|ruby|java|node|snakemake|nextflow")
RUNNER = re.compile(
    r"(ba|da|z|t?c)?sh|[gm]?awk|env|xargs|find|parallel|make|time|timeout|nice|nohup|stdbuf|setsid|flock"
)
_LIBRARIES = {
    re.compile(r"/(site|dist)-packages/"): ("python", "python3"),
    re.compile(r"/R/(site-)?library/"): ("R", "Rscript"),
    re.compile(r"/perl5/"): ("perl",),
}

Programs = dict[str, str]  # the file of each command


class Home(NamedTuple):
    """An environment, or Debian's system."""

    prefix: str
    folders: list[str]  # of its programs
    programs: Programs
    packages: dict[tuple[str, str], PlanPackage]  # by source and name
    files: Callable[[str, str], Iterable[str]]  # of a package, by the same


class Tool(NamedTuple):
    planned: PlanTool
    home: Home
    programs: Programs
    interpreters: tuple[str, ...]  # those for which it has a library


def programs_in(folders: Sequence[str]) -> Programs:
    paths = [path for folder in reversed(folders) for path in sorted(glob.glob(f"{glob.escape(folder)}/*"))]
    return {os.path.basename(path): path for path in paths if os.path.isfile(path) and os.access(path, os.X_OK)}


def system_home(plan: BuildPlan) -> Home:
    """Its packages are those above the base."""

    def files(_: str, name: str) -> Iterable[str]:
        return read_note(name)["files"] if os.path.exists(f"{NOTES}/{name}.json") else ()

    above = (each for layer in plan["layers"][1:] if layer["source"] == "debian" for each in layer["packages"])
    folders = SYSTEM_PATH.split(":")[:2]
    return Home(SYSTEM, folders, programs_in(folders), {("debian", each["name"]): each for each in above}, files)


def programs_of(home: Home, packages: Iterable[tuple[str, str]]) -> Programs:
    """A link counts for the package of its target too, since update-alternatives and install scripts make links."""
    files = {path for key in packages for path in home.files(*key)}
    return {command: path for command, path in home.programs.items() if path in files or _target(path) in files}


@cache
def _target(program: str) -> str:
    return os.path.realpath(program) if os.path.islink(program) else program


def read_tool(planned: PlanTool, home: Home) -> Tool:
    key = planned["source"], planned["package"]
    files = list(home.files(*key))
    interpreters = tuple(
        name for pattern, names in _LIBRARIES.items() if any(map(pattern.search, files)) for name in names
    )
    if planned["package"].startswith(("r-", "bioconductor-")) and not interpreters:  # an install script brings it
        interpreters = ("R", "Rscript")
    programs = programs_of(home, [key])
    if not (programs or interpreters or planned["commands"]):
        programs = _of_dependencies(home, *key)
    named = {command: home.programs[command] for command in planned["commands"] if command in home.programs}
    return Tool(planned, home, programs | named, interpreters)


def _of_dependencies(home: Home, source: str, name: str) -> Programs:
    """For a package that only gathers others: the nearest commands, and of those the ones of packages named like it."""
    seen, level = {name}, [name]
    while level:
        needed = (
            each for one in level if (source, one) in home.packages for each in home.packages[source, one]["depends"]
        )
        level = sorted(set(needed) - seen)
        seen.update(level)
        found = {each: programs_of(home, [(source, each)]) for each in level}
        level = [each for each in level if not any(map(INTERPRETER.fullmatch, found[each]))]
        alike = [each for each in level if found[each] and (each in name or name in each)]
        if programs := {command: path for each in alike or level for command, path in found[each].items()}:
            return {command: path for command, path in programs.items() if not RUNNER.fullmatch(command)}
    return {}


def defaults(tools: Sequence[Tool], environments: Sequence[Home], system: Home) -> Mapping[str, Home]:
    """Whose program answers to each command. Of these claims, the first holds."""
    default = [tool for tool in tools if tool.planned["is_default"]]

    def claims(tool: Tool, commands: Iterable[str]) -> list[tuple[str, Home]]:
        # An interpreter of Debian's would hide the first environment's libraries.
        yields = environments[0].programs if environments and tool.home is system else ()
        own = (command for command in commands if command in tool.programs)
        return [(each, tool.home) for each in own if not (each in yields and INTERPRETER.fullmatch(each))]

    ordered = [
        *(claim for tool in default for claim in claims(tool, tool.planned["commands"])),
        *(claim for tool in default for claim in claims(tool, [tool.planned["package"]])),
        *(claim for tool in default for claim in claims(tool, tool.programs)),
        *((command, home) for home in (*environments[:1], system) for command in home.programs),
        *((command, tool.home) for tool in tools for command in tool.programs),
        *((command, home) for home in environments[1:] for command in home.programs),
    ]
    return dict(reversed(ordered))
