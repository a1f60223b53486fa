"""The OCI distribution API: manifests, tags and blobs."""

import io
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, TypeVar
from urllib.parse import urljoin, urlsplit

import requests

from toolkit.core.concurrency import pause
from toolkit.core.errors import BadInput, CheckFailed, MachineError
from toolkit.core.progress import Meter
from toolkit.host.net import http
from toolkit.host.net.download import Remote
from toolkit.host.registry.auth import Login
from toolkit.model.records.image_names import digest_of

T = TypeVar("T")

MANIFEST = "application/vnd.oci.image.manifest.v1+json"
INDEX = "application/vnd.oci.image.index.v1+json"
_DOCKER_TYPES = (
    "application/vnd.docker.distribution.manifest.v2+json, application/vnd.docker.distribution.manifest.list.v2+json"
)
_LARGEST_DOCUMENT = 16 << 20
_NAME = r"[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*"
_REFERENCE = re.compile(rf"(?:(https?)://)?((?:[A-Za-z0-9.-]+|\[[0-9a-f:]+\])(?::\d+)?)((?:/{_NAME})*)/?")
_DIGEST = re.compile(r"sha256:[0-9a-f]{64}")


def encode(document: object) -> bytes:
    return json.dumps(document, sort_keys=True, separators=(",", ":")).encode()


@dataclass(frozen=True)
class Manifest:
    content: bytes

    @property
    def digest(self) -> str:
        return digest_of(self.content)

    @property
    def fields(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self.content))
        except (ValueError, TypeError):
            return {}

    @property
    def config_digest(self) -> str | None:
        config = self.fields.get("config")
        return config.get("digest") if isinstance(config, dict) else None

    @property
    def layers(self) -> list[dict[str, Any]]:
        layers = self.fields.get("layers")
        return [layer for layer in layers if isinstance(layer, dict)] if isinstance(layers, list) else []

    @property
    def descriptor(self) -> dict[str, Any]:
        return {"mediaType": self.fields.get("mediaType", MANIFEST), "digest": self.digest, "size": len(self.content)}


class Registry:
    """A registry and a namespace in it: HOST[:PORT][/PATH]. Loopback is plain HTTP unless `https://` is written."""

    def __init__(self, reference: str) -> None:
        match = _REFERENCE.fullmatch(reference.strip())
        if not match or not (re.search(r"[.:]", match[2]) or match[2] == "localhost"):
            raise BadInput(
                f"`{reference}` does not name a registry",
                remedy="write HOST[:PORT][/PATH], with the path in lower case and with no tag or password",
            )
        self.host, self.namespace = match[2], match[3].lstrip("/")
        is_loopback = re.fullmatch(r"(localhost|127(\.\d+){3}|\[::1\])(:\d+)?", self.host)
        scheme = match[1] or ("http" if is_loopback else "https")
        server = f"registry-1.{self.host}" if self.host == "docker.io" else self.host
        self.url = f"{scheme}://{server}"
        self.login = Login(self.host, secure=scheme == "https")

    def __str__(self) -> str:
        return f"{self.host}/{self.namespace}".rstrip("/")

    def repository(self, name: str, *, push: bool = False) -> "Repository":
        return Repository(self, f"{self.namespace}/{name}".lstrip("/"), push)


class Repository:
    def __init__(self, registry: Registry, name: str, push: bool) -> None:
        self.registry, self.name = registry, name
        self._url = f"{registry.url}/v2/{name}"
        self._scope = f"repository:{name}:{'pull,push' if push else 'pull'}"

    def __str__(self) -> str:
        return f"{self.registry.host}/{self.name}"

    def manifest(self, reference: str) -> Manifest | None:
        """By tag or by digest. What comes for a digest is checked against it."""
        content = self._document(f"{self._url}/manifests/{reference}", f"{MANIFEST}, {INDEX}, {_DOCKER_TYPES}")
        return None if content is None else Manifest(self._checked(content, reference) if ":" in reference else content)

    def put_manifest(self, manifest: Manifest, tag: str | None = None) -> bool:
        """Success is what the registry gives back afterwards. Returns whether it keeps track of referrers itself."""
        reference, headers = tag or manifest.digest, {"Content-Type": manifest.descriptor["mediaType"]}
        url = f"{self._url}/manifests/{reference}"
        answer = self._retried(
            lambda: self._expect(self._send("PUT", url, headers, lambda: manifest.content), "a manifest")
        )
        stored = self.manifest(reference)
        if stored is None or stored.digest != manifest.digest:
            raise CheckFailed(
                f"the registry accepted {manifest.digest} as {self}:{reference}",
                f"but gives back {stored.digest if stored else 'nothing'}",
                remedy="the image is not published; check whether the registry, or a proxy before it, "
                "rewrites manifests",
            )
        return "OCI-Subject" in answer.headers

    def tags(self) -> Iterator[str]:
        url: str | None = f"{self._url}/tags/list"
        while url:
            page = url
            answer = self._retried(lambda: self._expect(self._send("GET", page), "the list of tags", 404))  # noqa: B023
            yield from (answer.json().get("tags") or ()) if answer.ok else ()
            url = urljoin(page, answer.links["next"]["url"]) if "next" in answer.links else None

    def small_blob(self, digest: object) -> bytes:
        content = self._document(self._blob_url(digest), "*/*")
        if content is None:
            raise http.NotFound(f"{self} lacks the blob {digest}", remedy="publish the image again")
        return self._checked(content, str(digest))

    def remote(self, descriptor: dict[str, Any]) -> Remote:
        url, size = self._blob_url(descriptor.get("digest")), descriptor.get("size")
        hashes = {"sha256": descriptor["digest"].removeprefix("sha256:")}
        size = size if isinstance(size, int) else None
        return Remote(url, f"a layer of {self}", hashes, size, lambda headers: self._send("GET", url, headers))

    def has_blob(self, digest: str) -> bool:
        return self._retried(lambda: self._expect(self._send("HEAD", self._blob_url(digest)), "a blob", 404)).ok

    def put_bytes(self, media_type: str, content: bytes) -> dict[str, Any]:
        """Upload a small blob if it is not there, and return its descriptor."""
        if not self.has_blob(digest_of(content)):
            self.upload(digest_of(content), content)
        return {"mediaType": media_type, "digest": digest_of(content), "size": len(content)}

    def upload(self, digest: str, source: Path | bytes, meter: Meter | None = None, held_by: str | None = None) -> bool:
        """False if the registry could take the blob from the repository `held_by`. A broken upload starts again."""
        size = len(source) if isinstance(source, bytes) else source.stat().st_size
        octets = {"Content-Type": "application/octet-stream"}

        def attempt() -> bool:
            if held_by:
                url = f"{self._url}/blobs/uploads/?mount={digest}&from={held_by}"
                with self._send("POST", url, also=f"repository:{held_by}:pull") as mounted:
                    if mounted.status_code == 201:
                        return False
            opened = self._expect(self._send("POST", f"{self._url}/blobs/uploads/"), "an upload")
            with io.BytesIO(source) if isinstance(source, bytes) else source.open("rb") as file:
                body = _Body(file, size, meter)
                try:
                    sent = self._send("PATCH", self._location(opened), octets, body.rewound)
                    place = self._location(self._expect(sent, "an upload", retry=(404, 416)))
                    closed = self._send("PUT", f"{place}{'&' if '?' in place else '?'}digest={digest}", octets)
                    self._expect(closed, "an upload", retry=(404,))
                except BaseException:
                    body.rewound()
                    raise
            return True

        return self._retried(attempt)

    def _location(self, answer: requests.Response) -> str:
        return urljoin(answer.url, answer.headers.get("Location", ""))

    def _blob_url(self, digest: object) -> str:
        if not _DIGEST.fullmatch(str(digest)):
            raise CheckFailed(
                f"a manifest of {self} names `{digest}`, which is not a digest", remedy="publish the image again"
            )
        return f"{self._url}/blobs/{digest}"

    def _checked(self, content: bytes, digest: str) -> bytes:
        if digest_of(content) != digest:
            raise CheckFailed(
                f"{self} sent {digest_of(content)} when asked for {digest}", remedy="do not use this registry"
            )
        return content

    def _document(self, url: str, accept: str) -> bytes | None:
        def attempt() -> bytes | None:
            with self._send("GET", url, {"Accept": accept}) as answer:
                if not answer.ok:
                    self._expect(answer, "a request", 404)
                    return None
                content: bytes = answer.raw.read(_LARGEST_DOCUMENT, decode_content=True)
                return content

        return self._retried(attempt)

    def _retried(self, attempt: Callable[[], T]) -> T:
        return http.with_retries(self._url, attempt)

    def _send(
        self,
        method: str,
        url: str,
        headers: dict[str, str] | None = None,
        body: Callable[[], object] = lambda: None,
        also: str | None = None,
    ) -> requests.Response:
        login, scopes = self.registry.login, (self._scope, *filter(None, [also]))
        # Uploads and downloads may be handed on to a storage service, which must not see the login.
        if urlsplit(url)[:2] != urlsplit(self._url)[:2]:
            return http.send(method, url, headers, body(), netrc=False)
        answer = http.send(method, url, (headers or {}) | login.headers(scopes), body(), netrc=False)
        if answer.status_code == 401:
            answer.close()
            login.answer(answer.headers.get("WWW-Authenticate", ""), scopes)
            answer = http.send(method, url, (headers or {}) | login.headers(scopes), body(), netrc=False)
        return answer

    def _expect(
        self, answer: requests.Response, what: str, *allowed: int, retry: tuple[int, ...] = ()
    ) -> requests.Response:
        with answer:
            content = answer.content
        http.raise_if_busy(answer)
        if answer.ok or answer.status_code in allowed:
            return answer
        said = f"{_message(content) or answer.reason} (HTTP {answer.status_code})"
        if answer.status_code in retry:
            raise http.TryAgain(said)
        if answer.status_code == 401:
            raise self.registry.login.refusal(said)
        raise MachineError(
            f"the registry denied {what} for {self}: {said}", remedy="check the name, and your rights to it"
        )


def _message(content: bytes) -> str:
    try:
        return "; ".join(f"{error['code']}: {error.get('message', '')}" for error in json.loads(content)["errors"])
    except (ValueError, KeyError, TypeError):
        return " ".join(content[:200].decode(errors="replace").split())


class _Body:
    """A file as a request's body, with progress."""

    def __init__(self, file: IO[bytes], size: int, meter: Meter | None) -> None:
        self.file, self.size, self.meter = file, size, meter

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[bytes]:
        while chunk := self.file.read(1 << 20):
            pause()
            if self.meter:
                self.meter.advance(len(chunk))
            yield chunk

    def rewound(self) -> "_Body":
        if self.meter:
            self.meter.advance(-self.file.tell())
        self.file.seek(0)
        return self
