"""A registry's index of tasks, and releases, each of which fixes the index as it was."""

import json
import re
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, field_validator

from toolkit.core.concurrency import in_parallel
from toolkit.core.errors import BadInput, CheckFailed
from toolkit.core.validation import Digest, Model, NewerFormat, Stored, validate
from toolkit.distribution.artifacts import Document, documents_artifact
from toolkit.host.registry.auth import Denied
from toolkit.host.registry.client import Manifest, Registry, Repository, encode
from toolkit.model.records.image_names import repository_name, short
from toolkit.model.records.publication import Publication
from toolkit.model.tasks.task import ID_PATTERN

T = TypeVar("T", bound=BaseModel)

# No task has these names: `__` in a task's name is followed by eight hex digits.
_INDEX, _RELEASES = "toolkit__index", "toolkit__releases"
_ENTRY = "application/vnd.gtn-toolkit.index-entry.v1+json"
_RELEASE = "application/vnd.gtn-toolkit.release.v1+json"
_PACKAGE = "org.gtn-toolkit.package"


class Entry(Model):
    publication: Publication
    package: Digest | None = None  # the manifest of the task's files

    @field_validator("publication")
    @classmethod
    def _names_a_task(cls, publication: Publication) -> Publication:
        if not re.fullmatch(ID_PATTERN, publication.task):
            raise ValueError("this is no task id")
        return publication


class Release(Stored):
    entries: tuple[Entry, ...]


class Index:
    """That of the release, where the registry's address names one."""

    def __init__(self, registry: Registry, *, push: bool = False) -> None:
        self.registry, self.repository = (
            registry,
            registry.repository(_RELEASES if registry.release else _INDEX, push=push),
        )

    def entry(self, task_id: str) -> Entry | None:
        if self.registry.release:
            return next((each for each in self._released if each.publication.task == task_id), None)
        found = self._tagged(repository_name(task_id)) if re.fullmatch(ID_PATTERN, task_id) else None
        return found if found and found.publication.task == task_id else None

    def entries(self) -> list[Entry]:
        if self.registry.release:
            return self._released
        tags = list(self.repository.tags())
        return sorted(filter(None, in_parallel(self._tagged, tags, 6)), key=lambda each: each.publication.task)

    def write(self, entry: Entry) -> None:
        """Each task has a tag of its own, so that publishers of different tasks cannot overwrite each other."""
        tag = repository_name(entry.publication.task)
        document = Document(f"{tag}.json", _ENTRY, encode(entry.publication.model_dump()))
        more = {"annotations": {_PACKAGE: entry.package}} if entry.package else {}
        try:
            _put(self.repository, documents_artifact(self.repository, [document], **more), tag)
        except Denied as error:
            raise error.advising(
                f"the index of tasks lies in {self.repository}: create that repository, and let this login push to it"
            ) from None

    def release(self) -> str:
        """Fix the entries as they are, and return the address of that. Its tag keeps a registry from removing it."""
        content = encode(Release(entries=tuple(self.entries())).model_dump())
        repository = self.registry.repository(_RELEASES, push=True)
        manifest = documents_artifact(repository, [Document("release.json", _RELEASE, content)])
        _put(repository, manifest, short(manifest.digest))
        return f"{self.registry}@{manifest.digest}"

    @cached_property
    def _released(self) -> list[Entry]:
        digest = str(self.registry.release)
        manifest = self._manifest(digest)
        if manifest is None:
            raise BadInput(f"{self.registry} has no release {digest}", remedy="give the address that `publish` printed")
        return list(self._checked(Release, self._content(manifest, _RELEASE, digest), digest).entries)

    def _tagged(self, tag: str) -> Entry | None:
        if (manifest := self._manifest(tag)) is None:
            return None
        annotations = manifest.fields.get("annotations")
        package = annotations.get(_PACKAGE) if isinstance(annotations, dict) else None
        publication = self._checked(Publication, self._content(manifest, _ENTRY, tag), tag)
        return self._checked(Entry, {"publication": publication, "package": package}, tag)

    def _manifest(self, reference: str) -> Manifest | None:
        try:
            return self.repository.manifest(reference)
        except Denied as error:
            raise error.advising(
                f"{error.remedy}\nor have its owner make {self.repository} public: it is the index of tasks"
            ) from None

    def _content(self, manifest: Manifest, kind: str, name: str) -> object:
        try:
            content = self.repository.small_blob(manifest.layers[0].get("digest"))
            if manifest.layers[0].get("mediaType") == kind:
                return json.loads(content)
        except (ValueError, RecursionError, IndexError):
            raise self._foreign(name) from None
        raise NewerFormat(
            f"{self.repository}:{name} has a newer format than this toolkit reads", remedy="upgrade gtn-toolkit"
        )

    def _checked(self, model: type[T], data: object, name: str) -> T:
        try:
            return validate(model, data, Path(f"{self.repository}:{name}"))
        except NewerFormat:
            raise
        except BadInput:
            raise self._foreign(name) from None

    def _foreign(self, name: str) -> CheckFailed:
        return CheckFailed(
            f"{self.repository}:{name} is not an entry of the toolkit's index", remedy="publish the task again"
        )


def _put(repository: Repository, manifest: Manifest, tag: str) -> None:
    if repository.manifest(tag) != manifest:
        repository.put_manifest(manifest, tag)
