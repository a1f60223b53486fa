"""The last step: post-link scripts, activation and shims. Runs in the image."""

import glob
import json
import os
import re
import shlex
import stat
import subprocess
from collections.abc import Iterator

from . import RecipeError
from .debian import SCRIPT_VARIABLES
from .plan import BuildPlan, PlanPackage
from .stable import stabilise
from .static_check import check_commands

WRITES_TO = ("/etc/profile.d", "/usr/local/bin")
_ACTIVATE = 'for script in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do [ ! -f "$script" ] || . "$script" >&2; done'
_ANOTHER = "take its package in another version, or from another source, in task.yml"
_SHELL_OWN = {"_", "OLDPWD", "PWD", "SHLVL"}
_OFFLINE = re.compile(
    r"(?i)(could not|unable to|couldn't|failed to) (resolve host|connect to)|failure in name resolution"
    r"|name or service not known|network is unreach|connection refused"
)


def post_link_scripts(plan: BuildPlan) -> Iterator[tuple[str, PlanPackage, str]]:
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


def finish(plan: BuildPlan) -> dict[str, str]:
    """Complete the image and return its environment variables."""
    scripts = list(post_link_scripts(plan))
    for script, package, prefix in scripts:
        _post_link(script, package, prefix, plan["variables"]["PATH"])
    variables = plan["variables"]
    for prefix in plan["prefixes"][:1]:
        variables = _activate(prefix, variables)
    for command, prefix in plan["wrapped"].items():
        _write(f"/usr/local/bin/{command}", _wrapper(command, prefix, plan["variables"], variables), 0o755)
    for command, target in plan["shims"].items():
        _write(f"/usr/local/bin/{command}", f'#!/bin/sh\nexec {shlex.join(shlex.split(target))} "$@"\n', 0o755)
    # /etc/profile resets PATH. HOME is left to whoever starts the shell.
    exports = [f"export {name}={shlex.quote(value)}\n" for name, value in sorted(variables.items()) if name != "HOME"]
    _write("/etc/profile.d/gtn-toolkit.sh", "".join(exports), 0o644)
    if scripts:
        stabilise(SCRIPT_VARIABLES)
        for prefix in plan["prefixes"]:
            _open_to_all(prefix)
    targets = {command: shlex.quote(f"{prefix}/bin/{command}") for command, prefix in plan["wrapped"].items()}
    check_commands(plan["commands"], plan["shims"] | targets, variables)
    return variables


def _wrapper(command: str, prefix: str, plain: dict[str, str], image: dict[str, str]) -> str:
    """It starts the command as if its own environment were the active one."""
    own = _activate(prefix, plain | {"PATH": f"{prefix}/bin:{plain['PATH']}"})
    ahead = own.pop("PATH").replace(plain["PATH"], "").strip(":")
    lines = [
        "#!/bin/sh",
        *(f"unset {name}" for name in sorted(image.keys() - own.keys() - {"PATH"})),
        *(f"export {name}={shlex.quote(value)}" for name, value in sorted(own.items()) if image.get(name) != value),
        f'export PATH={shlex.quote(ahead)}:"$PATH"',
        f'exec {shlex.quote(f"{prefix}/bin/{command}")} "$@"',
    ]
    return "\n".join(lines) + "\n"


def _open_to_all(prefix: str) -> None:
    """Post-link scripts expect to run as the user, so what they make with mktemp only root could read."""
    for folder, subfolders, names in os.walk(prefix):
        for path in (os.path.join(folder, name) for name in (*subfolders, *names)):
            mode = os.lstat(path).st_mode
            needed = 0o555 if mode & stat.S_IXUSR or stat.S_ISDIR(mode) else 0o444
            if not stat.S_ISLNK(mode) and mode & needed != needed:
                os.chmod(path, mode | needed)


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
        cause = f"failed (exit status {result.returncode})" if result.returncode else "tried to reach the network"
        raise RecipeError(
            f"the post-link script of {package['name']} {package['version']} {cause}\n"
            + "".join(f"| {line}\n" for line in output.splitlines()[-10:])
            + "builds have no network, so a script cannot download what the lock does not pin:\n"
            "take the tool from another source in task.yml, or give its data to the case as an input"
        )


def _activate(prefix: str, variables: dict[str, str]) -> dict[str, str]:
    variables = variables | {"CONDA_PREFIX": prefix}
    for path in sorted(glob.glob(f"{prefix}/etc/conda/env_vars.d/*.json")):
        try:
            with open(path, encoding="utf-8") as file:
                variables |= {name: str(value) for name, value in json.load(file).items()}
        except (ValueError, AttributeError):
            raise RecipeError(f"{path} is not a JSON object of variables\n{_ANOTHER}") from None
    if not glob.glob(f"{prefix}/etc/conda/activate.d/*.sh"):
        return variables
    result = _run(["/bin/bash", "-c", f"{_ACTIVATE}; /usr/bin/env -0"], variables)
    pairs = (item.partition("=") for item in result.stdout.split("\0") if item)
    activated = {name: value for name, _, value in pairs if name.isidentifier() and name not in _SHELL_OWN}
    if result.returncode or "PATH" not in activated:
        raise RecipeError(
            f"a script in {prefix}/etc/conda/activate.d ended the shell\n{result.stderr[-1000:]}{_ANOTHER}"
        )
    return activated
