"""One job that Galaxy has prepared: its command and files with the container's paths, and its results handed back."""

import json
import os
import re
import shlex
import shutil
from typing import Any

from toolkit.core.names import free_name, safe_name
from toolkit.galaxy.datasets import Datasets
from toolkit.galaxy.genomes import Genomes
from toolkit.galaxy.settings import FOLDER, OBJECTS
from toolkit.galaxy.transcript import ROOT
from toolkit.galaxy.wrappers.pinning import Chosen

_USUAL = ('"$_GALAXY_JOB_HOME_DIR"', '"$_GALAXY_JOB_TMP_DIR"')  # the function `job` sets these
_STORED = r"/[\w/]*?(?:dataset|metadata)_[0-9a-f-]{36}(?:\.dat|_files)"


def _spellings(path: str) -> str:
    """A pattern for a path as it is, and as JSON writes it."""
    return f"(?:{re.escape(path)}|{re.escape(json.dumps(path)[1:-1])})"


class GalaxyJob:
    def __init__(self, given: dict[str, Any], name: str, wrapper: Chosen, datasets: Datasets) -> None:
        """`given` is as inside/runner.py describes a job."""
        self.given, self.name, self.datasets, self._wrapper = given, name, datasets, wrapper
        self._tool_folder = wrapper.folder or wrapper.path(datasets.galaxy.packages).parent
        self.inside, self.folder = f"{ROOT}/{name}", str(given["folder"])
        self.transcript, self.workdir = datasets.transcript, datasets.workdir
        self.files, self._tool_place = datasets.galaxy.files, datasets.galaxy.share(self._tool_folder)
        self.command = ""
        self._renamed: dict[str, str] = {}  # what Galaxy names at random, by its path in the job's folder
        self._configs: list[str] = []
        self._texts: list[str] = []
        self._outputs: dict[str, str] = {}
        taken: set[str] = set()
        for output in given["outputs"]:
            file = self._outputs[output["written"]] = free_name(safe_name(output["name"]), ".dat", taken)
            for old, new in ((output["written"], file), (_extra(output["written"]), _extra(file))):
                self._renamed[os.path.relpath(old, self.folder)] = f"outputs/{new}"
            datasets.declare(output["kept"], f"{self.inside}/outputs/{file}")

    def _translate(self, text: str) -> str:
        def replacement(match: re.Match[str]) -> str:
            if match["own"] is not None:
                return f"{self.inside}/{self._own(match['own'][1:])}" if match["own"] else self.inside
            if match["stored"]:
                return self.datasets.place(f"{OBJECTS}{match['stored']}")
            if match["tool"]:
                return self._tool()
            self.transcript.add("mkdir -p server/tmp")
            return f"{ROOT}/server"

        pattern = (
            rf"{_spellings(self.folder)}(?P<own>/outputs/dataset_[0-9a-f-]{{36}}(?:\.dat|_files)"
            rf"|/configs/tmp\w{{8}}|/tool_env_\w{{8}}|)|{_spellings(OBJECTS)}(?P<stored>{_STORED})"
            rf"|(?P<tool>{_spellings(self._tool_place)})|{_spellings(FOLDER)}"
        )
        text = text.replace("$_GALAXY_JOB_DIR/tool_env_", f"{self.folder}/tool_env_")
        self._texts.append(re.sub(pattern, replacement, text))
        return self._texts[-1]

    def _own(self, name: str) -> str:
        if name not in self._renamed and (content := self.files.read(f"{self.folder}/{name}")) is not None:
            self._configs.append(name)
            self._renamed[name] = f"configs/{len(self._configs)}"
            self._save(content, self._renamed[name])
        return self._renamed.get(name, name)

    def _save(self, content: bytes, new_name: str) -> None:
        text = self._translate(os.fsdecode(content))
        self.transcript.helper(f"{self.name}/{new_name}").write_bytes(os.fsencode(text))

    def _tool(self) -> str:
        pin = self._wrapper.pin
        name = f"tools/{safe_name(self._wrapper.tool.tool)}" + (f"-{pin.sha256[:8]}" if pin else "")
        if not (copy := self.transcript.helper(name)).exists():
            others = () if pin else ("*.xml",)  # Galaxy keeps many tools in one folder
            shutil.copytree(self._tool_folder, copy, ignore=shutil.ignore_patterns("__pycache__", *others))
            self.transcript.call("bring", name)
        return f"{ROOT}/{name}"

    def transcribe(self, genomes: Genomes, selector: str | None) -> None:
        """Add the job to the transcript, after all that it reads."""
        given = self.given
        self.command = self._translate(given["command"])
        lines = [
            f"export {name}={self._translate(value) if is_raw else shlex.quote(self._translate(value))}"
            for name, value, is_raw in given["variables"]
            if value not in _USUAL
        ]
        for name in self.files.files_below(f"{self.folder}/working"):
            self._save(self.files.read(f"{self.folder}/working/{name}") or b"", f"working/{name}")
        copies = [self._copy(source, target) for source, target in given["copies"]]
        genomes.prepare("\n".join(self._texts), selector)
        commands = "\n".join([*lines, *(["set -e"] if given["is_strict"] else []), self.command])
        self.transcript.job(self.name, "any", self._outputs.values(), commands, selector)
        self.transcript.add(*copies)

    def _copy(self, source: str, target: str) -> str:
        """An output that the tool leaves in its working folder, under a name that may be a pattern."""
        written = self._translate(source).removeprefix(f"{ROOT}/")
        quoted = "".join(part if part in "*?" else shlex.quote(part) for part in re.split(r"([*?])", written))
        test = "-d" if target.endswith("_files") else "-f"
        return f"if [ {test} {quoted} ]; then cp -RLT {quoted} {self._translate(target).removeprefix(f'{ROOT}/')}; fi"

    @property
    def status(self) -> int | None:
        """None if the job did not come to its end."""
        text = self.workdir.read_end(f"{self.inside}/status").strip()
        return int(text) if re.fullmatch("[0-9]{1,3}", text) else None

    def stream(self, name: str) -> list[str]:
        return [line[:300] for line in self.workdir.read_end(f"{self.inside}/outputs/tool_{name}").splitlines()[-15:]]

    def hand_back(self) -> None:
        """Put the job's files where Galaxy looks for them."""
        self.datasets.note_end(self.given["id"], self.inside)
        back = {new: old for old, new in self._renamed.items() if new.startswith("outputs/")}
        for name in ("outputs/tool_stdout", "outputs/tool_stderr"):
            self.files.write(b"", f"{self.folder}/{name}")
            back[name] = name
        for new, old in (back | {"working": "working"}).items():
            self.workdir.hand_over(f"{self.inside}/{new}", self.files, f"{self.folder}/{old}")
        if (content := self.files.read(stated := f"{self.folder}/working/galaxy.json")) is not None:
            text, folder = os.fsdecode(content), json.dumps(self.folder)[1:-1]
            for new, old in (back | {"": ""}).items():
                text = text.replace(f"{self.inside}/{new}", f"{folder}/{old}")
            self.files.write(os.fsencode(text), stated)


def _extra(dataset: str) -> str:
    return f"{dataset.removesuffix('.dat')}_files"
