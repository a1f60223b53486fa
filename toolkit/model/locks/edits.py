"""Whether lock.json is as the toolkit wrote it."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from packaging.utils import canonicalize_name

from toolkit.core.documents import read_text
from toolkit.core.files import hash_bytes
from toolkit.model.locks.lock import FILE, Environment, Lock, LockedTool
from toolkit.model.locks.package import Package, python_of

_ENTRY = re.compile(r"(?ms)^- name: '?(\S+?)'?\n  version: '?(\S+?)'?\n.*?^  url: (\S+)\n.*?^    sha256: '?(\w+)")


def conda_lock_text(folder: Path, environment: Environment) -> str | None:
    """None if the file is missing, or is not the one that the lock names."""
    path = folder / environment.conda_lock
    text = read_text(path) if path.exists() else None
    return text if text is not None and hash_bytes(text.encode()) == environment.conda_lock_sha256 else None


def lock_edit(folder: Path, lock: Lock) -> str | None:
    """How an edit shows, if there was one."""
    if lock.is_unsealed:
        sign = next(_contradictions(folder, lock), None)
    else:
        sign = "its values do not give its checksum" if lock.seal_is_broken else None
    return sign and f"{FILE} was edited: {sign}"


def _contradictions(folder: Path, lock: Lock) -> Iterator[str]:
    for tool in lock.tools:
        if tool.version not in _versions_of(tool, lock):
            yield f"it has the tool {tool.name} at {tool.version}, but no such package"
    for package in (*lock.packages("debian"), *lock.data):
        without_epoch = package.version.split(":", 1)[-1]
        if not package.path.rpartition("/")[2].startswith(f"{package.name}_{without_epoch}_"):
            yield f"{package.path} is not the file of {package.name} {package.version}"
    for layer in lock.layers:
        if any(package.source != layer.source for package in layer.packages):
            yield f"the layer {layer.name} holds a package that is not from {layer.source}"
    for place in (None, *(each.name for each in lock.environments)):
        packages = list(lock.packages_in(place))
        present = {package.name for package in packages}
        for package in packages:
            if package.source != "pypi" and (absent := {*package.depends, *package.pre_depends} - present):
                yield f"{package.name} depends on {min(absent)}, which it does not have"
    for environment in lock.environments:
        yield from _against_conda_lock(folder, environment, list(lock.packages_in(environment.name)))


def _versions_of(tool: LockedTool, lock: Lock) -> set[str]:
    packages = list(lock.packages_in(None if tool.source == "debian" else tool.environment))
    named = {each.version for each in packages if canonicalize_name(each.name) == canonicalize_name(tool.package)}
    # A requirement from PyPI may be met by a conda package of another name.
    return named or {each.version for each in packages if (tool.source, each.source) == ("pypi", "conda")}


def _against_conda_lock(folder: Path, environment: Environment, packages: list[Package]) -> Iterator[str]:
    if environment.python != python_of(packages):
        yield f"the environment {environment.name} does not have Python {environment.python}"
    if (text := conda_lock_text(folder, environment)) is None:
        return
    listed = {
        (canonicalize_name(name), version, re.sub(r"^\$\{\w+\}/|#.*", "", unquote(url)), sha256)
        for name, version, url, sha256 in _ENTRY.findall(text)
    }
    locked = {(canonicalize_name(each.name), each.version, each.path, each.sha256) for each in packages}
    if differing := listed ^ locked:
        yield f"it does not have {min(differing)[0]} as {environment.conda_lock} does"
