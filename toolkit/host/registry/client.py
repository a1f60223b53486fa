"""The OCI distribution API: manifests, tags and blobs."""

import io
import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote, urljoin, urlsplit

import docker.auth
import requests

from toolkit.core.errors import BadInput, CheckFailed, MachineError
from toolkit.core.progress import Meter
from toolkit.core.wording import sized
from toolkit.host.net import http
from toolkit.host.net.download import Remote
from toolkit.host.registry.auth import Denied, Login
from toolkit.host.registry.chunks import Chunk, smaller_chunk
from toolkit.model.records.image_names import digest_of

T = TypeVar("T")

MANIFEST = "application/vnd.oci.image.manifest.v1+json"
INDEX = "application/vnd.oci.image.index.v1+json"
_DOCKER_TYPES = (
    "application/vnd.docker.distribution.manifest.v2+json, application/vnd.docker.distribution.manifest.list.v2+json"
)
_LARGEST_DOCUMENT = 16 << 20
_STORING_TIME = 900  # a registry may check and copy a whole layer before it answers
_OCTETS = {"Content-Type": "application/octet-stream"}
_RAISE_LIMIT = "raise the size limit of the registry, or of the proxy before it"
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
    """HOST[:PORT][/PATH][@RELEASE]. Loopback is plain HTTP unless `https://` is written."""

    def __init__(self, reference: str) -> None:
        place, release = re.findall(rf"(?s)\A(.*?)(?:@({_DIGEST.pattern}))?\Z", reference.strip())[0]
        match, self.release = _REFERENCE.fullmatch(place), str(release) or None
        if not match or not (re.search(r"[.:]", match[2]) or match[2] == "localhost"):
            raise BadInput(
                f"`{reference}` does not name a registry",
                remedy="write HOST[:PORT][/PATH], with the path in lower case and with no tag or password; "
                "a release adds @sha256: and 64 digits",
            )
        self.host, self.namespace = match[2], match[3].lstrip("/")
        is_loopback = re.fullmatch(r"(localhost|127(\.\d+){3}|\[::1\])(:\d+)?", self.host)
        scheme = match[1] or ("http" if is_loopback else "https")
        self.is_docker_hub = self.host == docker.auth.INDEX_NAME
        server = f"registry-1.{self.host}" if self.is_docker_hub else self.host
        self.url = f"{scheme}://{server}"
        self.login = Login(self.host, secure=scheme == "https")
        self.chunk_size: int | None = None  # set once it has refused a request as too large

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
        return self._retried(lambda: self._holds(digest))

    def _holds(self, digest: str) -> bool:
        return self._expect(self._send("HEAD", self._blob_url(digest)), "a blob", 404).ok

    def put_bytes(self, media_type: str, content: bytes) -> dict[str, Any]:
        """Upload a small blob if it is not there, and return its descriptor."""
        if not self.has_blob(digest_of(content)):
            self.upload(digest_of(content), content)
        return {"mediaType": media_type, "digest": digest_of(content), "size": len(content)}

    def upload(self, digest: str, source: Path | bytes, meter: Meter | None = None, held_by: str | None = None) -> bool:
        """False if the registry could take the blob from the repository `held_by`. A broken upload starts again."""
        if held_by and self._mounted(digest, held_by):
            return False
        size = len(source) if isinstance(source, bytes) else source.stat().st_size
        was_closed = False

        def attempt() -> None:
            nonlocal was_closed
            if was_closed and self._holds(digest):  # only the answer was lost
                return
            with io.BytesIO(source) if isinstance(source, bytes) else source.open("rb") as file:
                whole = Chunk(file, 0, size, meter)
                try:
                    while (place := self._send_content(whole)) is None:
                        whole.rewound()
                    was_closed = True
                    url = f"{place}{'&' if '?' in place else '?'}digest={digest}"
                    self._expect(
                        self._send("PUT", url, _OCTETS, answer_within=_STORING_TIME), "an upload", retry=(404,)
                    )
                except BaseException:
                    whole.rewound()
                    raise

        self._retried(attempt)
        return True

    def _mounted(self, digest: str, held_by: str) -> bool:
        """A mount only saves time. The other repository may be gone, or closed to this login."""
        url = f"{self._url}/blobs/uploads/?mount={digest}&from={quote(held_by)}"

        def attempt() -> bool:
            with self._send("POST", url, also=f"repository:{held_by}:pull") as answer:
                return answer.status_code == 201

        with suppress(MachineError):
            return http.with_retries(self._url, attempt, attempts=1)
        return False

    def _send_content(self, whole: Chunk) -> str | None:
        """Open an upload and fill it. Returns where to close it, or None if it must start again in smaller chunks."""
        answer = opened = self._expect(self._send("POST", f"{self._url}/blobs/uploads/"), "an upload")
        step = self.registry.chunk_size or whole.size or 1
        for start in range(0, whole.size, step):
            chunk = Chunk(whole.file, start, min(step, whole.size - start), whole.meter)
            headers = _OCTETS | ({"Content-Range": f"{start}-{start + chunk.size - 1}"} if step < whole.size else {})
            answer = self._send("PATCH", self._location(answer), headers, chunk.rewound, answer_within=_STORING_TIME)
            least = opened.headers.get("OCI-Chunk-Min-Length", "")
            if answer.status_code == 413 and (
                size := smaller_chunk(chunk.size, int(least) if least.isdecimal() else 0)
            ):
                answer.close()
                self.registry.chunk_size = size
                return None
            self._expect(answer, f"an upload of {sized(chunk.size)}", retry=(404, 416))
        return self._location(answer)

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
        answer_within: float | None = None,
    ) -> requests.Response:
        def ask(login: dict[str, str]) -> requests.Response:
            return http.send(method, url, (headers or {}) | login, body(), netrc=False, answer_within=answer_within)

        login, scopes = self.registry.login, (self._scope, *filter(None, [also]))
        # Uploads and downloads may be handed on to a storage service, which must not see the login.
        if urlsplit(url)[:2] != urlsplit(self._url)[:2]:
            return ask({})
        answer = ask(login.headers(scopes))
        if answer.status_code == 401:
            answer.close()
            login.answer(answer.headers.get("WWW-Authenticate", ""), scopes)
            answer = ask(login.headers(scopes))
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
            raise self.registry.login.refusal(said, (self._scope,))
        if answer.status_code == 413:
            raise MachineError(f"{what} for {self} is too large for the registry: {said}", remedy=_RAISE_LIMIT)
        raise Denied(f"the registry denied {what} for {self}: {said}", remedy="check the name, and your rights to it")


def _message(content: bytes) -> str:
    try:
        return "; ".join(f"{error['code']}: {error.get('message', '')}" for error in json.loads(content)["errors"])
    except (ValueError, KeyError, TypeError):
        return " ".join(content[:200].decode(errors="replace").split())
