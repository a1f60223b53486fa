"""Files into the store: resumed where they broke off, and checked before they get their name."""

import hashlib
import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

import requests
import urllib3

from toolkit.core import progress
from toolkit.core.checksums import is_unchanged, note_checksum
from toolkit.core.concurrency import pause
from toolkit.core.errors import MachineError, naming
from toolkit.core.files import chunks, hash_bytes, hash_file, write_files
from toolkit.core.progress import Meter
from toolkit.host.net import http
from toolkit.host.net.encodings import Undecodable, decoded, encoding_in, is_only_a_label
from toolkit.host.store import Store, admit


class WrongContent(MachineError):
    """A download does not have the checksum that it should."""


@dataclass(frozen=True)
class Remote:
    url: str
    name: str
    hashes: dict[str, str] = field(default_factory=dict)  # by hashlib's name of the algorithm
    size: int | None = None
    get: Callable[[dict[str, str]], requests.Response] | None = None  # sends the request, where it needs a login


def mismatch(path: Path, hashes: dict[str, str]) -> str | None:
    for algorithm, expected in hashes.items():
        if (found := hash_file(path, algorithm)) != expected:
            return f"expected {algorithm} {expected}\nfound    {algorithm} {found}"
    return None


def is_whole(path: Path, hashes: dict[str, str]) -> bool:
    """With no `hashes`, the file is held to the checksum that it arrived with."""
    return path.is_file() and mismatch(path, hashes) is None if hashes else is_unchanged(path)


def unfinished(store: Store, target: Path) -> Path:
    """Where a download grows until it is whole."""
    return store.partial / target.name


def fetch(store: Store, remote: Remote, target: Path, meter: Meter | None = None) -> Path:
    """Make `target` hold the file. A copy that is there is checked, and replaced if it is damaged."""
    with store.lock(str(target)):
        if is_whole(target, remote.hashes):
            return target
        if target.exists():
            progress.warn(f"the store's copy of {remote.name} is damaged, and is fetched again")
        transfer = _Transfer(remote, unfinished(store, target), meter)
        if not (remote.hashes and is_whole(transfer.path, remote.hashes)):
            transfer.run()
        problem = _problem(transfer)
        if problem and transfer.resumed:
            transfer.discard()
            transfer.run()
            problem = _problem(transfer)
        if problem:
            came = _describe(transfer.path)
            transfer.discard()
            raise WrongContent(
                f"{remote.name} does not have the right {'checksum' if remote.hashes else 'content'}",
                problem,
                f"{remote.url} sent {came}",
                remedy="nothing was kept; try again later, or from another mirror",
            )
        if not remote.hashes:
            note_checksum(transfer.path, target)
        admit(transfer.path, target)
        transfer.discard()
    return target


def _problem(transfer: "_Transfer") -> str | None:
    path, remote = transfer.path, transfer.remote
    if remote.hashes:
        came = {algorithm: digest.hexdigest() for algorithm, digest in transfer.digests.items()}
        return None if came == remote.hashes else mismatch(path, remote.hashes)
    if remote.size not in (None, path.stat().st_size):
        return f"expected {remote.size:,} bytes"
    if Path(remote.name).suffix and "htm" not in f"{remote.name} {remote.url}".lower() and _is_html(_start(path)):
        return "it has no checksum, but its name is not that of a web page"
    return None


def fetch_index(store: Store, url: str) -> Path:
    """A file that changes at its address. A stored copy is used only if it is intact and the server vouches for it."""
    target = store.indexes / hash_bytes(url.encode())
    note = target.with_suffix(".json")
    with store.lock(str(target)):
        try:
            known = json.loads(note.read_text())
            etag = known["etag"] if is_whole(target, {"sha256": known["sha256"]}) else None
        except (OSError, ValueError, KeyError, TypeError):
            etag = None
        transfer = _Transfer(Remote(url, url), unfinished(store, target), None, unless_etag=etag)
        transfer.discard()
        transfer.run()
        if transfer.path.exists():
            admit(transfer.path, target)
            write_files({note: json.dumps({"etag": transfer.etag, "sha256": hash_file(target)})})
        transfer.discard()
    return target


def _start(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(200)


def _is_html(start: bytes) -> bool:
    return start.removeprefix(b"\xef\xbb\xbf").lstrip().lower().startswith((b"<!doctype html", b"<html"))


def _describe(path: Path) -> str:
    start = _start(path)
    size = f"{path.stat().st_size:,} bytes"
    if _is_html(start):
        return f"an HTML page of {size}: {' '.join(start.decode(errors='replace').split())!r}"
    return f"{size} that start with {start[:40]!r}"


class _Transfer:
    def __init__(self, remote: Remote, path: Path, meter: Meter | None, unless_etag: str | None = None) -> None:
        self.remote, self.path, self.meter, self.unless_etag = remote, path, meter, unless_etag
        self.validator = path.with_name(f"{path.name}.validator")
        self.resumed = False
        self.etag: str | None = None
        self.digests: dict[str, Any] = {}  # of a file that came in one piece, which need not be read again
        self._encoding: str | None = None
        self._furthest = 0

    def discard(self) -> None:
        self.digests = {}
        self.path.unlink(missing_ok=True)
        self.validator.unlink(missing_ok=True)

    def run(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with naming(self.path.parent):
            if self.remote.url.startswith("file:"):
                self._copy()
            else:
                http.with_retries(self.remote.url, self._attempt)
                self._decode()

    def _decode(self) -> None:
        """Only once all has come, since a server counts a range in encoded bytes."""
        remote, encoding, plain = self.remote, self._encoding, self.path.with_name(f"{self.path.name}.decoded")
        if encoding is None or (remote.hashes and is_whole(self.path, remote.hashes)):
            return
        try:
            if not remote.hashes and is_only_a_label(self.path, encoding, remote.name, urlsplit(remote.url).path):
                return
            with plain.open("wb") as file:
                for chunk in decoded(self.path, encoding):
                    pause()
                    file.write(chunk)
                    if self._too_long(file.tell()):
                        break
            self.discard()
            plain.replace(self.path)
        except Undecodable as error:
            if remote.hashes:
                return  # the checksum will say so
            self.discard()
            raise WrongContent(
                f"{remote.url} came with `Content-Encoding: {encoding}`, and cannot be decoded: {error}",
                remedy="nothing was kept; try again later, or from another address",
            ) from None
        finally:
            plain.unlink(missing_ok=True)

    def _copy(self) -> None:
        source = Path(url2pathname(urlsplit(self.remote.url).path))
        if not source.is_file():
            raise http.NotFound(f"{source} is not there", remedy="check the path")
        progress.detail("copy", str(source))
        with source.open("rb") as original, self.path.open("wb") as copy:
            for chunk in chunks(original):
                pause()
                copy.write(chunk)
                self._count(copy.tell())

    def _headers(self, have: int) -> dict[str, str]:
        headers = {"Accept-Encoding": "identity"}
        if self.unless_etag:
            headers["If-None-Match"] = self.unless_etag
        # With no checksum, only the server's word shows that two halves belong to one file.
        if have and (self.remote.hashes or self.validator.exists()):
            headers["Range"] = f"bytes={have}-"
            if not self.remote.hashes:
                headers["If-Range"] = self.validator.read_text()
        return headers

    def _attempt(self) -> None:
        have = self.path.stat().st_size if self.path.exists() else 0
        with self._get(self._headers(have)) as response:
            pause()
            if response.status_code == 304 and self.unless_etag:
                return
            continues = response.status_code == 206
            if response.status_code == 416 or (
                continues and not response.headers.get("Content-Range", "").startswith(f"bytes {have}-")
            ):
                self.discard()
                raise http.TryAgain("the server could not resume")
            http.raise_for_status(response, self.remote.url)
            if response.status_code not in (200, 203, 206):
                raise MachineError(
                    f"{self.remote.url} sent no file (HTTP {response.status_code} {response.reason})",
                    remedy="check the address, or try again later",
                )
            self.resumed = continues
            self.etag = response.headers.get("ETag")
            self._encoding = encoding_in(response.headers.get("Content-Encoding", ""))
            if not continues:
                self.discard()
                strong = self.etag if self.etag and not self.etag.startswith("W/") else None
                # A date does not tell two encodings of a file apart.
                if validator := strong or (None if self._encoding else response.headers.get("Last-Modified")):
                    self.validator.write_text(validator)
            self._receive(response, have if continues else 0)
            total = re.search(r"/(\d+)$", response.headers.get("Content-Range", ""))
            if continues and total and (size := self.path.stat().st_size) < int(total[1]) and not self._too_long(size):
                raise http.TryAgain(f"the server sent {size:,} of {int(total[1]):,} bytes", progressed=size > have)

    def _too_long(self, size: int) -> bool:
        return self.remote.size is not None and size > self.remote.size + (1 << 20)

    def _get(self, headers: dict[str, str]) -> requests.Response:
        return self.remote.get(headers) if self.remote.get else http.send("GET", self.remote.url, headers)

    def _receive(self, response: requests.Response, position: int) -> None:
        self._count(position)
        furthest, algorithms = self._furthest, () if position else self.remote.hashes
        self.digests = {algorithm: hashlib.new(algorithm, usedforsecurity=False) for algorithm in algorithms}
        with self.path.open("ab") as file:
            try:
                while chunk := response.raw.read1(1 << 20, decode_content=False):
                    pause()
                    position += file.write(chunk)
                    file.flush()
                    for digest in self.digests.values():
                        digest.update(chunk)
                    self._count(position)
                    if self._too_long(position):
                        return  # not the file that was asked for; the checksum will say so
            except urllib3.exceptions.HTTPError as error:
                raise http.TryAgain(
                    f"the connection broke after {position:,} bytes: {http.root_cause(error)}",
                    progressed=position > furthest,
                ) from None

    def _count(self, position: int) -> None:
        if self.meter and position > self._furthest:
            self.meter.advance(position - self._furthest)
        self._furthest = max(self._furthest, position)
