"""The last step: paths that packages share, post-link scripts, activation and commands. Runs in the image."""

import json
import os
import shlex
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..v1 import EPOCH, SYSTEM_PATH
from ..v1.static_check import check_commands
from . import wrappers
from .activation import activate
from .base import NAME_SERVICES, name_every_uid
from .bytecode import discard_bytecode
from .commands import Home, Tool, defaults, programs_in, programs_of, read_tool, system_home
from .contents import read_contents
from .files import put, unshare
from .in_env import README, write_in_env
from .overlaps import Overlap, settle
from .plan import SYSTEM, BuildPlan, installed_in
from .post_link import post_link_scripts, run_post_link_scripts
from .wrappers import BIN, FOLDER

WRITES_TO = ("/etc/profile.d", "/usr/local")
OVERLAPS = f"{FOLDER}/overlaps.json"


class Finished(NamedTuple):
    variables: dict[str, str]  # of the image
    changed: list[str]  # the files outside WRITES_TO, but for those of post-link scripts
    removed: dict[str, os.stat_result]  # likewise


def finish(plan: BuildPlan, packages: str) -> Finished:
    restored, removed = _complete_packages(plan, packages)
    name_every_uid()
    changed = [README, NAME_SERVICES, *restored]
    plain = {name: value for name, value in plan["variables"].items() if name != "CONDA_PREFIX"}
    plain["PATH"] = f"{BIN}:{SYSTEM_PATH}"
    active = {prefix: activate(prefix, plain) for prefix in plan["prefixes"]}
    environments = [_home(plan, prefix, each.folders) for prefix, each in active.items()]
    system = system_home(plan)
    added = programs_of(system, system.packages)
    # With one environment and only the base beside it, no program can meet another's variables.
    has_system_tools = bool(added) or any(tool["prefix"] is None for tool in plan["tools"])
    is_mixed = len(environments) + has_system_tools > 1
    shims = _write_shims(plan["shims"], f"{FOLDER}/shims" if is_mixed else BIN)
    system.programs.update(shims)
    homes = {home.prefix: home for home in (*environments, system)}
    tools = [read_tool(tool, homes[tool["prefix"] or SYSTEM]) for tool in plan["tools"]]
    default = defaults(tools, environments, system)

    for home in homes.values():
        own = active[home.prefix].variables if home is not system else plain
        _check(
            plan, home, tools, own, [*home.folders, plain["PATH"], *(f for each in environments for f in each.folders)]
        )
    for prefix, each in active.items():
        wrappers.write_variables(prefix, each, plain)
    if is_mixed:
        wrappers.write_defaults(default, tools, environments, added)
        for home in homes.values():
            changed += wrappers.pin_interpreters(
                added if home is system else home.programs, system.programs | home.programs
            )
    write_in_env(plan["environments"], tools, environments, default)

    variables = plain
    for main in environments[:1]:
        # Its programs go without their wrappers unless one of them is not the default.
        is_direct = is_mixed and all(default[command] is main for command in main.programs)
        path = [*main.folders, BIN] if is_direct else [BIN, *main.folders]
        variables = active[main.prefix].variables | {"PATH": ":".join([*path, SYSTEM_PATH])}
    _write_profile(variables)
    return Finished(variables, changed, removed)


def _complete_packages(plan: BuildPlan, packages: str) -> tuple[list[str], dict[str, os.stat_result]]:
    """Settle the paths that packages share, and run their scripts. Returns what the first changed and removed."""
    scripted = {prefix for _, _, prefix in post_link_scripts(plan)}
    overlaps: list[Overlap] = []
    changed: list[str] = []
    holders: Counter[str] = Counter()  # of each content. fuse-overlayfs counts only the links that it has met
    exposed: set[tuple[str, str]] = set()
    for prefix in plan["prefixes"]:
        installed = [
            (each, read_contents(prefix, each.source, each.package["name"])) for each in installed_in(plan, prefix)
        ]
        found, restored = settle(installed, [tool for tool in plan["tools"] if tool["prefix"] == prefix], packages)
        overlaps += found
        changed += restored
        for _, contents in installed:
            holders.update(contents.values())
            if prefix in scripted:
                exposed.update((f"{prefix}/{path}", mark) for path, mark in contents.items())
    put(OVERLAPS, json.dumps(overlaps, indent=1))
    unshare(sorted({path for path, mark in exposed if holders[mark] > 1}))
    removed = discard_bytecode(changed)
    run_post_link_scripts(plan)
    discard_bytecode(path for path, _ in exposed if path.endswith(".py") and _was_written(path))
    return changed, removed


def _was_written(path: str) -> bool:
    return os.path.lexists(path) and os.lstat(path).st_mtime != EPOCH


def _home(plan: BuildPlan, prefix: str, folders: list[str]) -> Home:
    packages = {(each.source, each.package["name"]): each.package for each in installed_in(plan, prefix)}

    def files(source: str, name: str) -> list[str]:
        return (
            [f"{prefix}/{path}" for path in read_contents(prefix, source, name)] if (source, name) in packages else []
        )

    return Home(prefix, folders, programs_in(folders), packages, files)


def _write_shims(shims: Mapping[str, str], folder: str) -> dict[str, str]:
    for command, target in shims.items():
        put(f"{folder}/{command}", f'#!/bin/sh\nexec {shlex.join(shlex.split(target))} "$@"\n', 0o755)
    return {command: f"{folder}/{command}" for command in shims}


def _check(plan: BuildPlan, home: Home, tools: Sequence[Tool], variables: dict[str, str], path: list[str]) -> None:
    """The catalogue describes a tool's default version. Another may lack some of its commands."""
    commands = {
        command: plan["commands"][command]
        for tool in tools
        for command in tool.planned["commands"]
        if tool.home is home and (tool.planned["is_default"] or command in tool.programs)
    }
    shims = plan["shims"] if home.prefix == SYSTEM else {}
    first = [f"{FOLDER}/shims", BIN] if shims else []
    check_commands(commands, shims, variables | {"PATH": ":".join([*first, *path])})


def _write_profile(variables: Mapping[str, str]) -> None:
    """/etc/profile resets PATH. HOME is left to whoever starts the shell."""
    lines = [
        'if [ -n "${IN_ENV-}" ]; then',
        f'. {FOLDER}/switch.sh && _ie_choose "${{IN_ENV%%:*}}"',
        "else",
        *(f"export {name}={shlex.quote(value)}" for name, value in sorted(variables.items()) if name != "HOME"),
        "fi",
    ]
    put("/etc/profile.d/gtn-toolkit.sh", "\n".join(lines) + "\n")
