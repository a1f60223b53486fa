"""The command `in-env`, with what it must know of the image. Runs in the image."""

import json
import os
import shlex
from collections.abc import Iterator, Mapping, Sequence

from .commands import INTERPRETER, Home, Tool, read_tool
from .files import put
from .plan import SYSTEM, PlanTool
from .wrappers import BIN, FOLDER, write_wrapper

README = "/README"
_README = """This image holds the tools of one task. Each command has a default version, which is on PATH.

  in-env                                      lists the environments and their tools
  in-env PACKAGE=VERSION[,...] COMMAND...     starts a command with these versions; 1.9 admits 1.9.1
  in-env ENVIRONMENT COMMAND...               starts a command in an environment

With no command, it starts a shell. A library is seen only by the interpreter of its own environment.

"""
_INTERPRETERS = ("python", "perl", "r-base", "openjdk")  # these can be asked for where they are only a dependency
_LIBRARY_WEIGHT = 1000


def write_in_env(
    names: Mapping[str, str], tools: Sequence[Tool], homes: Sequence[Home], default: Mapping[str, Home]
) -> None:
    """`names` has the prefix of each environment."""
    names = {**names, "debian": names.get("debian", SYSTEM)}
    listing = _listing(names, tools)
    known = {(tool.home.prefix, tool.planned["package"]): tool for tool in sorted(tools, key=_order)}
    for tool in _interpreters(homes):
        known.setdefault((tool.home.prefix, tool.planned["package"]), tool)
    lines = [
        f"_ie_listing={shlex.quote(listing)}",
        "_ie_environment() {",
        "    case $1 in",
        *(f"        {shlex.quote(name)}) _ie_prefix={prefix} ;;" for name, prefix in names.items()),
        "        *) return 1 ;;",
        "    esac",
        "}",
        "_ie_tools() {",
        "    :",
        *(f"    $1 {shlex.join(_row(tool))}" for tool in known.values()),
        "}",
    ]
    put(f"{FOLDER}/index.sh", "\n".join(lines) + "\n")
    put(f"{FOLDER}/switch.sh", _source("switch.sh"))
    put(f"{BIN}/in-env", _source("in-env.sh"), 0o755)
    put(README, _README + listing)
    put(f"{FOLDER}/tools.json", json.dumps(_owners(tools, default), indent=0, sort_keys=True))


def _source(name: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
        return file.read()


def _order(tool: Tool) -> tuple[str, bool, str]:
    """Not that of the lock, which is the order of the task's steps."""
    return tool.planned["package"], not tool.planned["is_default"], tool.planned["version"]


def _interpreters(homes: Sequence[Home]) -> Iterator[Tool]:
    for home in homes:
        for name in _INTERPRETERS:
            if package := home.packages.get(("conda", name)):
                planned = PlanTool(
                    source="conda",
                    package=name,
                    version=package["version"],
                    prefix=home.prefix,
                    commands=[],
                    is_default=False,
                )
                yield read_tool(planned, home)


def _is_debian_library(tool: Tool) -> bool:
    return tool.home.prefix == SYSTEM and not tool.planned["commands"] and bool(tool.interpreters)


def _own_wrappers(tool: Tool) -> str:
    kind = "libraries" if _is_debian_library(tool) else "programs"
    return f"{FOLDER}{tool.home.prefix}/{kind}/{tool.planned['package']}"


def _row(tool: Tool) -> list[str]:
    """It also writes the wrappers through which the tool joins another environment."""
    package, home = tool.planned["package"], tool.home
    programs, folder = tool.programs, _own_wrappers(tool)
    if _is_debian_library(tool):
        programs = programs | {name: home.programs[name] for name in tool.interpreters if name in home.programs}
    for command, program in programs.items():
        write_wrapper(folder, home.prefix, program, "switch" if INTERPRETER.fullmatch(command) else "choose")
    if home.prefix == SYSTEM:  # never the environment to choose
        return [package.lower(), tool.planned["version"], f"{SYSTEM}:0:{folder}"]
    weight = _LIBRARY_WEIGHT if not programs else 2 if tool.interpreters else 1
    return [package.lower(), tool.planned["version"], f"{home.prefix}:{weight}:{folder if programs else ''}"]


def _listing(names: Mapping[str, str], tools: Sequence[Tool]) -> str:
    several = {tool.planned["package"] for tool in tools if not tool.planned["is_default"]}
    lines = []
    for name, prefix in sorted(names.items(), key=lambda item: (item[0] != "main", item[1] == SYSTEM, item[0])):
        held = [tool.planned for tool in sorted(tools, key=_order) if tool.home.prefix == prefix]
        lines.append(f"{name} ({prefix})")
        lines += dict.fromkeys(
            f"  {each['package']}={each['version']}"
            + " (default)" * (each["is_default"] and each["package"] in several)
            for each in held
        )
    return "\n".join(lines) + "\n"


def _owners(tools: Sequence[Tool], default: Mapping[str, Home]) -> dict[str, list[str]]:
    """By each program of a tool and by its wrappers, the packages that it counts for. The tracer reads it."""
    owners: dict[str, set[str]] = {}
    for tool in tools:
        for command, program in tool.programs.items():
            for path in (program, f"{_own_wrappers(tool)}/{command}", f"{BIN}/{command}"):
                if path != f"{BIN}/{command}" or default[command] is tool.home:
                    owners.setdefault(path, set()).add(f"{tool.planned['source']}:{tool.planned['package']}")
    return {program: sorted(packages) for program, packages in owners.items()}
