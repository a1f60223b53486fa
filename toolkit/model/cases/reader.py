"""What the readers of jobs and of outputs share: they note each fault and read on."""

import json
import math
import posixpath
import re
from collections.abc import Iterable
from decimal import Decimal
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urljoin, urlsplit

from toolkit.core.documents import LocatedDict, typed
from toolkit.core.errors import did_you_mean
from toolkit.core.findings import Finding
from toolkit.model.cases.model import PACKAGE_SCHEME, PREPARED_SCHEME, File, Preparation

HASH_LENGTHS = {"md5": 32, "sha1": 40, "sha256": 64, "sha512": 128}
DUPLICATE_KEY = "duplicate-key"
UNCHECKED = "unchecked-assertion"
INVALID = "invalid-test"
RETYPED = "retyped-value"
IGNORED = "ignored-value"


class Reader:
    preparation: Preparation | None = None  # of the case, for the reader of its job

    def __init__(self, file: Path, folder: Path, findings: list[Finding], url: str | None = None) -> None:
        """A file that came from `url` names its neighbours there, and never a file of this machine."""
        self.file, self.folder, self.findings, self.url = file, folder, findings, url

    def report(self, code: str, message: str, line: int | None) -> None:
        self.findings.append(Finding(code, message, self.file, line))

    def warn(self, code: str, message: str, line: int | None) -> None:
        self.findings.append(Finding(code, message, self.file, line, "warning"))

    def value(self, written: Any, line: int | None) -> Any:
        """With the types that Planemo gives it. JSON has no way to write infinity or NaN, so those stay text."""
        if isinstance(written, LocatedDict):
            return {key: self.value(child, written.line_of(key)) for key, child in written.items()}
        if isinstance(written, list):
            return [self.value(child, line) for child in written]
        value = typed(written)
        if isinstance(value, float) and not math.isfinite(value):
            return str(written)
        if isinstance(value, bool | int | float) and not _reads_as_written(value, written):
            shown = json.dumps(value)
            self.warn(RETYPED, f"`{written}` is read as {shown}: write {shown}, or put the text in quotes", line)
        return value

    def unknown_keys(self, mapping: LocatedDict, known: Iterable[str], what: str) -> None:
        known = set(known)
        for key, _, line in mapping.pairs:
            if key not in known:
                self.report(INVALID, f"{what} has no key `{key}`{did_you_mean(key, known)}", line)

    def text(self, mapping: LocatedDict, *keys: str) -> str | None:
        """The first of `keys` that is given."""
        for key in keys:
            if isinstance(value := mapping.get(key), str):
                return str(value)
            if value is not None:
                self.report(INVALID, f"`{key}` must be text", mapping.line_of(key))
        return None

    def flag(self, mapping: LocatedDict, key: str) -> bool:
        value = typed(mapping.get(key))
        if isinstance(value, str) and value.lower() in ("true", "false"):
            return value.lower() == "true"
        if not isinstance(value, bool | None):
            self.report(INVALID, f"`{key}` must be true or false", mapping.line_of(key))
        return value is True

    def checksum(self, algorithm: str, value: str, line: int | None) -> tuple[str, str] | None:
        algorithm, value = algorithm.lower().replace("-", "").strip(), value.lower().strip()
        if algorithm not in HASH_LENGTHS:
            self.report(INVALID, f"unknown hash function `{algorithm}`: use MD5, SHA-1, SHA-256 or SHA-512", line)
        elif not re.fullmatch(f"[0-9a-f]{{{HASH_LENGTHS[algorithm]}}}", value):
            self.report(
                INVALID, f"a {algorithm} checksum has {HASH_LENGTHS[algorithm]} hex digits; found `{value}`", line
            )
        else:
            return algorithm, value
        return None

    def hashes(self, mapping: LocatedDict) -> dict[str, str]:
        listed = mapping.get("hashes") or []
        if not isinstance(listed, list) or not all(isinstance(item, LocatedDict) for item in listed):
            self.report(INVALID, "`hashes` must be a list of hash_function and hash_value", mapping.line_of("hashes"))
            return {}
        pairs = (
            self.checksum(self.text(item, "hash_function") or "", self.text(item, "hash_value") or "", item.line)
            for item in listed
        )
        found: dict[str, str] = {}
        for algorithm, digits in filter(None, pairs):
            if found.setdefault(algorithm, digits) != digits:
                self.report(INVALID, f"`hashes` has two {algorithm} checksums: keep one", mapping.line_of("hashes"))
        return found

    def located(self, location: str, line: int | None, **details: Any) -> File:
        """The file at a URL, in a package or at a path."""
        name = details.pop("name", None)
        if location.startswith(PACKAGE_SCHEME):
            package, _, member = location.removeprefix(PACKAGE_SCHEME).partition("/")
            return File(name or posixpath.basename(member), line, package=(package, member), **details)
        if location.startswith(PREPARED_SCHEME):
            made = location.removeprefix(PREPARED_SCHEME)
            if self.preparation is None:
                self.report(INVALID, f"`{location}` can only be in the job of a case that has `prepare`", line)
            elif not made or made.startswith("/") or ".." in made.split("/") or "\0" in made:
                self.report(INVALID, f"`{location}` must name a file by its path from the script's /task", line)
            else:
                details["prepared"] = (self.preparation, made)
            return File(name or posixpath.basename(made), line, **details)
        if re.match(r"[a-z][a-z0-9+.-]+://", location) and not location.startswith("file://"):
            try:
                basename = posixpath.basename(unquote(urlsplit(location).path).removesuffix("/content"))
            except ValueError:
                self.report(INVALID, f"`{location}` is not a URL", line)
                basename = ""
            return File(name or basename or "download", line, url=location, **details)
        if "\0" in location:
            self.report(INVALID, "a path cannot hold a NUL character", line)
        if self.url:
            return File(name or posixpath.basename(location), line, url=beside(self.url, location), **details)
        path = self.folder / location.removeprefix("file://").replace("\0", "")
        return File(name or path.name, line, path=path, **details)


def _reads_as_written(value: float, written: str) -> bool:
    """A float may also have an exponent, or be written out where JSON has one."""
    if isinstance(value, float) and ("e" in written.lower() or written == f"{Decimal(repr(value)):f}"):
        return True
    return written.lower() == json.dumps(value)


def beside(url: str, path: str) -> str:
    return urljoin(url, "./" + quote(path.removeprefix("file://").lstrip("/")))


def report_duplicates(value: Any, file: Path, findings: list[Finding]) -> None:
    """YAML keeps only the last of two equal keys."""
    if isinstance(value, LocatedDict):
        first: dict[str, int | None] = {}
        for key, child, line in value.pairs:
            if key in first:
                message = (
                    f"`{key}` on line {line} repeats the key on line {first[key]}, which Planemo then drops: "
                    "remove one, or write them as items of a list"
                )
                if (finding := Finding(DUPLICATE_KEY, message, file, line)) not in findings:
                    findings.append(finding)
            first[key] = line
            report_duplicates(child, file, findings)
    elif isinstance(value, list):
        for child in value:
            report_duplicates(child, file, findings)
