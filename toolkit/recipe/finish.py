"""The last step: post-link scripts, activation, shims, and a check that each tool can start. Runs in the image."""

import glob
import json
import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterator

from . import RecipeError
from .debian import SCRIPT_VARIABLES
from .plan import Plan, PlanPackage
from .stable import stabilise

WRITES_TO = ("/etc/profile.d", "/usr/local/bin")
_ACTIVATE = 'for script in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do [ ! -f "$script" ] || . "$script" >&2; done'
_SHELL_OWN = {"_", "OLDPWD", "PWD", "SHLVL"}
_OFFLINE = re.compile(r"(?i)(could not|unable to|couldn't) resolve host|failure in name resolution|network is unreach")


def post_link_scripts(plan: Plan) -> Iterator[tuple[str, PlanPackage, str]]:
    """Each script with its package and prefix, dependencies first."""
    for prefix in plan["prefixes"]:
        packages = {
            package["name"]: package
            for layer in plan["layers"]
            if layer["source"] == "conda" and layer["environment"] and layer["environment"]["prefix"] == prefix
            for package in layer["packages"]
        }
        for name in _dependencies_first(packages):
            if os.path.exists(script := f"{prefix}/bin/.{name}-post-link.sh"):
                yield script, packages[name], prefix


def _dependencies_first(packages: dict[str, PlanPackage]) -> list[str]:
    seen: set[str] = set()

    def visit(name: str) -> Iterator[str]:
        if name in packages and name not in seen:
            seen.add(name)
            for dependency in packages[name]["depends"]:
                yield from visit(dependency)
            yield name

    return [name for root in sorted(packages) for name in visit(root)]


def finish(plan: Plan) -> dict[str, str]:
    """Complete the image and return its environment variables."""
    scripts = list(post_link_scripts(plan))
    for script, package, prefix in scripts:
        _post_link(script, package, prefix, plan["variables"]["PATH"])
    variables = plan["variables"]
    for prefix in reversed(plan["prefixes"]):
        variables = _activate(prefix, variables)
    for command, target in plan["shims"].items():
        _write(f"/usr/local/bin/{command}", f'#!/bin/sh\nexec {shlex.join(shlex.split(target))} "$@"\n', 0o755)
    # /etc/profile resets PATH. HOME is left to whoever starts the shell.
    exports = [f"export {name}={shlex.quote(value)}\n" for name, value in sorted(variables.items()) if name != "HOME"]
    _write("/etc/profile.d/gtn-toolkit.sh", "".join(exports), 0o644)
    if scripts:
        stabilise()
    _check_commands(plan["commands"], variables)
    return variables


def _write(path: str, text: str, mode: int) -> None:
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)
    os.chmod(path, mode)


def _run(command: list[str], variables: dict[str, str]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, env=variables, cwd="/tmp", stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
    )


def _post_link(script: str, package: PlanPackage, prefix: str, path: str) -> None:
    build = package["path"].rpartition("-")[2].removesuffix(".conda").removesuffix(".tar.bz2")
    variables = SCRIPT_VARIABLES | {
        "PATH": f"{prefix}/bin:{path}",
        "PREFIX": prefix,
        "CONDA_PREFIX": prefix,
        "PKG_NAME": package["name"],
        "PKG_VERSION": package["version"],
        "PKG_BUILDNUM": build.rpartition("_")[2],
    }
    result = _run(["/bin/bash", "-c", f'{_ACTIVATE}; exec /bin/bash "$0"', script], variables)
    output = result.stdout + result.stderr
    if os.path.exists(messages := f"{prefix}/.messages.txt"):
        with open(messages, errors="replace") as file:
            output += file.read()
        os.unlink(messages)
    if result.returncode or _OFFLINE.search(output):
        raise RecipeError(
            f"the post-link script of {package['name']} {package['version']} failed (exit status {result.returncode})\n"
            + "".join(f"| {line}\n" for line in output.splitlines()[-10:])
            + "builds have no network, so a script cannot download what the lock does not pin:\n"
            "take the tool from another source in task.yml, or give its data to the case as an input"
        )


def _activate(prefix: str, variables: dict[str, str]) -> dict[str, str]:
    variables = variables | {"CONDA_PREFIX": prefix}
    for path in sorted(glob.glob(f"{prefix}/etc/conda/env_vars.d/*.json")):
        with open(path, encoding="utf-8") as file:
            variables |= {name: str(value) for name, value in json.load(file).items()}
    if not glob.glob(f"{prefix}/etc/conda/activate.d/*.sh"):
        return variables
    result = _run(["/bin/bash", "-c", f"{_ACTIVATE}; /usr/bin/env -0"], variables)
    pairs = (item.partition("=") for item in result.stdout.split("\0") if item)
    activated = {name: value for name, _, value in pairs if name.isidentifier() and name not in _SHELL_OWN}
    if result.returncode or "PATH" not in activated:
        raise RecipeError(f"a script in {prefix}/etc/conda/activate.d ended the shell\n{result.stderr[-1000:]}")
    return activated


def _check_commands(commands: dict[str, str], variables: dict[str, str]) -> None:
    problems = []
    for command, tool in sorted(commands.items()):
        program = shutil.which(command, path=variables["PATH"])
        if program is None:
            problems.append(f"{tool} has no command `{command}`: correct `commands` or `debian_shims` in the catalogue")
            continue
        libraries = _run(["/usr/bin/ldd", os.path.realpath(program)], variables).stdout
        problems += [
            f"`{command}` of {tool} needs the library {library}, which neither the lock nor the base has: "
            "add its package under `packages` in task.yml"
            for library in sorted(set(re.findall(r"(\S+) => not found", libraries)))
        ]
    if problems:
        raise RecipeError("\n".join(problems))
