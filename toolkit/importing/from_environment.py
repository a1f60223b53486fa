"""A task from a conda environment.yml and the script that goes with it."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from toolkit.core.documents import LocatedDict, read_text, read_yaml
from toolkit.core.errors import BadInput, Place, did_you_mean
from toolkit.core.files import hash_bytes
from toolkit.core.names import distinct_names
from toolkit.core.validation import refuse_duplicates
from toolkit.importing.draft import Draft
from toolkit.importing.prompts import draft_prompts
from toolkit.importing.rubric import WEIGHTS
from toolkit.importing.tests import add_tests
from toolkit.model.catalogue.catalogue import Catalogue
from toolkit.model.catalogue.mentions import ToolNames
from toolkit.model.catalogue.request import DEFAULT_CHANNEL
from toolkit.model.workflows.files import stray_tests

_CONDA = re.compile(
    r"(?:(?P<channel>[\w.-]+)(?:/[\w-]+)?::)?(?P<name>\w[\w.+-]*)\s*(?P<constraint>[\w.,<>=!~*| +-]*)", re.ASCII
)
_ONE_VERSION = re.compile(r"(?:==?\s*)?(\d[\w.+]*?)(?:\.?\*)?(?:[= ]\s*[\w.*+]+)?")
_KEYS = ("name", "channels", "dependencies", "prefix")
_IMPLIED = ("defaults", "nodefaults", "anaconda", "main", "r", "free", DEFAULT_CHANNEL)
_INTERPRETERS = {".sh": None, ".bash": None, ".py": "python3", ".r": "Rscript", ".pl": "perl"}


@dataclass
class Listed:
    """What an environment lists: tools that the catalogue knows, and other packages as task.yml writes them."""

    name: str = ""
    tools: list[dict[str, str]] = field(default_factory=list)
    packages: dict[str, list[str]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def read_environment(path: Path, catalogue: Catalogue) -> Listed:
    document = _document(path)
    listed = Listed(str(document.get("name") or ""))
    listed.notes += [f"`{key}` in {path.name} was not taken over" for key in document if key not in _KEYS]
    # Which channel has a package cannot be known offline, so one that the catalogue lacks is tied to none.
    if others := _other_channels(document.get("channels") or []):
        options = " ".join(f"--channel {name}" for name in others)
        listed.notes.append(f"{path.name} also takes packages from {', '.join(others)}: for those, lock with {options}")
    place = Place(path, document.line_of("dependencies"))
    for entry in filter(None, document["dependencies"]):
        if isinstance(entry, LocatedDict) and list(entry) == ["pip"] and isinstance(entry["pip"], list | None):
            for requirement in filter(None, entry["pip"] or ()):
                _add_pip(listed, requirement, place)
        elif isinstance(entry, str) and (parts := _CONDA.fullmatch(entry.strip())):
            _add_conda(listed, parts, catalogue)
        else:
            raise BadInput(
                f"`{entry}` is not a conda requirement", place=place, remedy="write one to a line, as `- NAME=1.2`"
            )
    listed.packages = {source: list(dict.fromkeys(entries)) for source, entries in listed.packages.items()}
    _refuse_repeats(listed, place)
    return listed


def _document(path: Path) -> LocatedDict:
    document = read_yaml(path)
    keys = document if isinstance(document, LocatedDict) else LocatedDict()
    if not isinstance(keys.get("dependencies"), list):
        near = (key for key in keys if key != "dependencies" and did_you_mean(key, ["dependencies"]))
        hint = "".join(f" (it has `{key}`)" for key in near)
        raise BadInput(
            f"has no list of `dependencies`{hint}", subject=Place(path), remedy="write it as conda's environment.yml"
        )
    refuse_duplicates(keys, path)
    return keys


def _other_channels(written: Any) -> list[str]:
    channels = written if isinstance(written, list) else [written]
    names = (str(each).rstrip("/").rpartition("/")[2] for each in channels)
    return [name for name in names if name not in _IMPLIED]


def _refuse_repeats(listed: Listed, place: Place) -> None:
    pinned = dict.fromkeys(f"{tool['name']}={tool['version']}" for tool in listed.tools if "version" in tool)
    for entries in (pinned, *listed.packages.values()):
        counts = Counter(canonicalize_name(re.split(r"[^\w.+-]", entry.rpartition("::")[2])[0]) for entry in entries)
        if repeated := [name for name, count in counts.items() if count > 1]:
            raise BadInput(
                f"{repeated[0]} is listed twice", place=place, remedy="keep one entry; join bounds as in NAME>=1,<2"
            )


def _add_conda(listed: Listed, parts: re.Match[str], catalogue: Catalogue) -> None:
    name, constraint = parts["name"].lower(), parts["constraint"].strip()
    tool, version = catalogue.by_conda_package(name), _ONE_VERSION.fullmatch(constraint)
    if tool and parts["channel"] and not (catalogue.tools[tool].conda or "").startswith(f"{parts['channel']}::"):
        tool = None  # another channel's package of that name may be other software
    if tool and (version or not constraint):
        listed.tools.append({"name": tool} | ({"version": version[1]} if version else {}))
    elif name != "pip" or constraint:
        known = catalogue.tools[tool].conda if tool else None
        source = parts["channel"] or (known.partition("::")[0] if known else None)
        prefix = f"{source}::" if source and source not in _IMPLIED else ""
        space = " " if constraint[:1].isalnum() else ""
        listed.packages.setdefault("conda", []).append(f"{prefix}{name}{space}{constraint}")


def _add_pip(listed: Listed, written: Any, place: Place) -> None:
    try:
        requirement = Requirement(str(written))
    except InvalidRequirement:
        requirement = None
    if requirement is None or requirement.url:
        raise BadInput(
            f"the pip entry `{written}` cannot be locked", place=place, remedy="name a release on PyPI, as NAME==1.2"
        )
    target = {"sys_platform": "linux", "platform_system": "Linux", "platform_machine": "x86_64", "os_name": "posix"}
    if requirement.marker is None or requirement.marker.evaluate(target | {"python_version": "3.12"}):
        requirement.marker = None
        listed.packages.setdefault("pypi", []).append(str(requirement))


def draft_environment(path: Path, boundary: Path, catalogue: Catalogue) -> Draft:
    listed, draft, folder = read_environment(path, catalogue), Draft(boundary), path.parent
    draft.notes += listed.notes
    draft.files[f"original/{path.name}"] = path
    if (apt := folder / "apt.txt").is_file():
        lines = (line.partition("#")[0].strip() for line in read_text(apt).splitlines())
        listed.packages["debian"] = list(dict.fromkeys(name for line in lines for name in line.split()))
        for name in listed.packages["debian"]:
            if not re.fullmatch(r"[a-z0-9][a-z0-9.+-]+(=\d[\w.+:~-]*)?", name):
                raise BadInput(f"`{name}` is not a Debian package", place=Place(apt), remedy="write NAME or NAME=1.2")
    if script := _script(folder, draft):
        draft.put("reference.sh", _as_reference(script))
    tests = next((each for each in (folder / "cases.yml", *stray_tests(folder)) if each.is_file()), None)
    cases = add_tests(draft, tests) if tests else []
    labels = {label: "" for case in cases for label, _ in case.outputs}
    files = distinct_names(labels)
    steps: list[dict[str, Any]] = [
        {"id": tool["name"], "name": f"Use {tool['name']}", "primary_tools": [tool]} for tool in _unique(listed.tools)
    ]
    rubric = {
        "format": 1,
        "expected_steps": steps,
        "expected_artifacts": [{"label": label, "file": files[label]} for label in labels],
        "metadata": {"tool_count": len(steps)},
        "scoring_weights": WEIGHTS,
    }
    draft.put("rubric.json", rubric)
    title = listed.name or folder.name
    draft.source = f"the conda environment `{title}`"
    draft.notes.append("an environment does not say what the task is: state the goal in both prompts")
    for name, text in draft_prompts(
        title, "", [], rubric, ToolNames((step["id"] for step in steps), catalogue)
    ).items():
        draft.put(name, text)
    packages = {"packages": listed.packages} if any(listed.packages.values()) else {}
    draft.put("task.yml", {"format": 1, "title": title, "origin": f"the conda environment {path.name}"} | packages)
    return draft


def _unique(tools: list[dict[str, str]]) -> list[dict[str, str]]:
    return list({tool["name"]: tool for tool in sorted(tools, key=len)}.values())


def _script(folder: Path, draft: Draft) -> Path | None:
    scripts = [path for path in sorted(folder.glob("[!.]*")) if path.suffix.lower() in _INTERPRETERS and path.is_file()]
    scripts = [script for script in scripts if draft.copy(f"original/{script.name}", script)]
    shell = [path for path in scripts if _INTERPRETERS[path.suffix.lower()] is None]
    named = [path for path in scripts if path.stem.lower() in ("reference", "run", "main", "workflow", "pipeline")]
    chosen = next((group[0] for group in (scripts, named, shell) if len(group) == 1), None)
    if chosen is None:
        draft.notes.append(
            f"there {'are several scripts' if scripts else 'is no script'} beside it: write reference.sh"
        )
    return chosen


def _as_reference(script: Path) -> str:
    text, interpreter = read_text(script), _INTERPRETERS[script.suffix.lower()]
    if interpreter is None:
        return text
    end, name = f"END_{hash_bytes(text.encode())[:12]}", f"script{script.suffix}"
    return f"#!/bin/bash\ncat >{name} <<'{end}'\n{text.rstrip()}\n{end}\n{interpreter} {name}\n"
