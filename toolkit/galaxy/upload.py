"""A case's inputs as datasets and collections of a Galaxy history, with the options that Planemo gives them."""

import json
import secrets
import tarfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from toolkit.galaxy.server import Galaxy
from toolkit.galaxy.settings import FOLDER
from toolkit.inputs.staging import Staged
from toolkit.model.cases.model import Collection, File, Input, Parameter

_ONE_DATASET = ("composite", "directory")
_PACKED = (".gz", ".bz2", ".zip")


class Upload:
    """All files go in one job, and the collections are made of its datasets."""

    def __init__(self, galaxy: Galaxy, history: str, staged: Staged, folder: Path) -> None:
        self.galaxy, self.history, self.staged, self.folder = galaxy, history, staged, folder
        self._elements: list[dict[str, Any]] = []
        self._archives: list[Path] = []  # of directories, which Galaxy does not take by path
        self._ids: list[str] = []

    def start(self, inputs: dict[str, Input]) -> Callable[[], dict[str, Any]]:
        """Once the history's jobs have ended, the function gives each input as an invocation takes it."""
        pending = {label: self._add(item, self.staged.described[label], label) for label, item in inputs.items()}
        if self._elements:
            target = {"destination": {"type": "hdas"}, "elements": self._elements, "auto_decompress": False}
            with ExitStack() as stack:
                opened = (stack.enter_context(path.open("rb")) for path in self._archives)
                files = {f"files_{number}|file_data": file for number, file in enumerate(opened)}
                body = {"history_id": self.history, "targets": json.dumps([target]) if files else [target]}
                reply = self.galaxy.request("POST", "api/tools/fetch", body, files)
            self._ids = [each["id"] for each in sorted(reply["outputs"], key=lambda each: each["hid"])]
        return lambda: {label: self._made(inputs[label], reference(), label) for label, reference in pending.items()}

    def _add(self, item: Input, place: Any, name: str) -> Callable[[], Any]:
        if isinstance(item, Parameter):
            return lambda: item.value
        if isinstance(item, Collection) and item.kind not in _ONE_DATASET:
            inner = {key: self._add(element, place[key], key) for key, element in item.elements.items()}
            return lambda: {
                "src": "new_collection",
                "collection_type": item.kind,
                "element_identifiers": [reference() | {"name": key} for key, reference in inner.items()],
            }
        number = len(self._elements)
        self._elements.append(self._dataset(item, place, name))
        return lambda: {"src": "hda", "id": self._ids[number]}

    def _dataset(self, item: File | Collection, place: Any, name: str) -> dict[str, Any]:
        options = {key: value for key, value in item.galaxy.items() if key in ("dbkey", "tags", "info")}
        element = {"name": name, "ext": item.galaxy.get("filetype", "auto"), "dbkey": "?"} | options
        if isinstance(item, File):
            # Staging has done the upload's work, so Galaxy gets the bytes that an agent gets.
            is_unpacked = item.decompress and not place.endswith(_PACKED)
            name = Path(item.name).stem if is_unpacked and item.name.endswith(_PACKED) else item.name
            return element | self._source(place) | {"name": name, "to_posix_lines": False}
        if item.kind == "composite":
            items = [{"src": "path", "path": self._movable(self.staged.contents[each])} for each in place.values()]
            return element | {"src": "composite", "composite": {"items": items}}
        self._archives.append(self.folder / f"directory-{len(self._archives)}.tar")
        with tarfile.open(self._archives[-1], "w", dereference=True) as tar:
            tar.add(self.folder, ".", recursive=False)  # or Galaxy unpacks it into a folder of the archive's name
            self._pack(tar, place, "./")
        extra = {"src": "files", "items_from": "archive", "fuzzy_root": False}
        filetype = item.galaxy.get("filetype", "directory")
        return element | {"src": "pasted", "paste_content": "", "ext": filetype, "extra_files": extra}

    def _pack(self, tar: tarfile.TarFile, places: dict[str, Any], prefix: str) -> None:
        for name, place in places.items():
            if isinstance(place, dict):
                self._pack(tar, place, f"{prefix}{name}/")
            else:
                tar.add(self.staged.contents[place], prefix + name)

    def _source(self, inside: str) -> dict[str, Any]:
        return {"src": "path", "path": self.galaxy.share(self.staged.contents[inside])}

    def _movable(self, part: Path) -> str:
        """Galaxy moves the parts of a composite dataset."""
        self.galaxy.files.make_folder(folder := f"{FOLDER}/tmp/{secrets.token_hex(8)}")
        self.galaxy.files.write(part, f"{folder}/{part.name}")
        return f"{folder}/{part.name}"

    def _made(self, item: Input, reference: Any, label: str) -> Any:
        if not isinstance(item, Collection) or item.kind in _ONE_DATASET:
            return reference
        sheet = {key: value for key, value in item.galaxy.items() if key in ("rows", "column_definitions", "fields")}
        body = {key: reference[key] for key in ("collection_type", "element_identifiers")} | sheet
        body |= {"history_id": self.history, "name": item.galaxy.get("name", label), "instance_type": "history"}
        return {"src": "hdca", "id": self.galaxy.request("POST", "api/dataset_collections", body)["id"]}
