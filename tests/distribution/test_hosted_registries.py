"""The habits of hosted registries and their proxies, played by a registry in memory."""

import random
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qs, urlsplit

import docker.auth
import pytest

from tests.support.clock import Clock
from tests.support.machine import send
from tests.support.registry import PASSWORD, USER, docker_config, wire
from tests.support.server import serving
from toolkit.core.errors import MachineError
from toolkit.core.progress import Meter
from toolkit.host.net import http
from toolkit.host.registry.auth import find_credentials
from toolkit.host.registry.client import Registry
from toolkit.model.records.image_names import digest_of

pytestmark = pytest.mark.xdist_group("registry")

BLOB = random.Random(1).randbytes(2_500_000)
DIGEST = digest_of(BLOB)


@pytest.fixture(autouse=True)
def quick_and_anonymous(monkeypatch, tmp_path):
    Clock(monkeypatch)
    for name in ("DOCKER_CONFIG", "HOME", "XDG_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.delenv("REGISTRY_AUTH_FILE", raising=False)


class Hosted:
    """Takes uploads, behind a token service."""

    def __init__(self, limit=None, least=None, closed="no such scope", on_commit=lambda: 201):
        self.limit, self.least, self.closed, self.on_commit = limit, least, closed, on_commit
        self.blobs, self.received, self.patches = {}, b"", []

    def answer(self, request):
        url, body = urlsplit(request.path), request.rfile.read(int(request.headers.get("Content-Length", 0)))
        query, place = parse_qs(url.query), {"Location": f"/upload?at={len(self.patches)}"}
        if url.path == "/token":
            return send(request, b'{"token": "t"}', 403 if self.closed in query["scope"] else 200)
        if not request.headers["Authorization"]:
            challenge = f'Bearer realm="http://{request.headers["Host"]}/token"'
            return send(request, b"", 401, {"WWW-Authenticate": challenge})
        if request.command == "HEAD":
            return send(request, b"", 200 if url.path.rpartition("/")[2] in self.blobs else 404)
        if request.command == "POST":
            self.received = b""
            return send(request, b"", 202, place | ({"OCI-Chunk-Min-Length": self.least} if self.least else {}))
        if request.command == "PATCH":
            self.patches.append(len(body))
            if self.limit and len(body) > self.limit:
                return send(request, b"<html>413 Request Entity Too Large</html>", 413)
            expected = f"{len(self.received)}-{len(self.received) + len(body) - 1}"
            if request.headers.get("Content-Range", f"0-{len(body) - 1}") != expected:
                return send(request, b"", 416)
            self.received += body
            return send(request, b"", 202, place)
        self.blobs[query["digest"][0]] = self.received
        return send(request, b"", self.on_commit())

    @contextmanager
    def repository(self):
        answer = self.answer

        class Handler(BaseHTTPRequestHandler):
            do_GET = do_HEAD = do_POST = do_PATCH = do_PUT = lambda request: answer(request)

            def log_message(self, *_):
                pass

        with serving(Handler) as address:
            yield Registry(f"{address}/lab").repository("task", push=True)


def test_a_request_that_is_too_large_goes_in_chunks_and_the_size_is_remembered():
    hosted, meter, other = Hosted(limit=1 << 20), Meter("", 0, ""), BLOB[::-1]
    with hosted.repository() as repository:
        assert repository.upload(DIGEST, BLOB, meter)
        repository.upload(digest_of(other), other)
    assert hosted.blobs == {DIGEST: BLOB, digest_of(other): other}
    assert hosted.patches == [len(BLOB), 2 << 20, *[1 << 20, 1 << 20, len(BLOB) - (2 << 20)] * 2]
    assert meter.done == len(BLOB)


@pytest.mark.parametrize(("limit", "least", "last"), [(1000, None, 256 << 10), (1 << 20, 1_500_000, 1_500_000)])
def test_a_limit_that_no_chunk_meets_is_named(limit, least, last):
    hosted = Hosted(limit, least)
    with hosted.repository() as repository, pytest.raises(MachineError, match=r"(?s)too large.*size limit") as failure:
        repository.upload(DIGEST, BLOB)
    assert "rights" not in str(failure.value)
    assert hosted.patches[-1] == last


def test_a_real_registry_takes_the_chunks(registry, task_id):
    def limit(data):
        is_whole = data.startswith(b"PATCH ") and b"Content-Length: %d\r\n" % len(BLOB) in data
        return b"HTTP/1.1 413 Too Large\r\nConnection: close\r\nContent-Length: 0\r\n\r\n" if is_whole else None

    with wire(registry.port, limit) as host:
        limited = Registry(host)
        limited.repository(task_id, push=True).upload(DIGEST, BLOB)
    assert limited.chunk_size == 2 << 20
    assert registry.get(f"{task_id}/blobs/{DIGEST}").content == BLOB


def test_the_answer_to_a_commit_is_waited_for_longer_than_others(monkeypatch):
    monkeypatch.setattr(http, "TIMEOUT", (15, 0.3))
    monkeypatch.setattr(http, "ATTEMPTS", 1)
    hosted = Hosted(on_commit=lambda: threading.Event().wait(0.5) or 201)
    with hosted.repository() as repository:
        repository.upload(DIGEST, BLOB)
    assert (hosted.blobs, hosted.patches) == ({DIGEST: BLOB}, [len(BLOB)])


def test_a_blob_that_was_stored_is_not_sent_again_when_the_answer_is_lost():
    hosted = Hosted(on_commit=lambda: 504)
    with hosted.repository() as repository:
        assert repository.upload(DIGEST, BLOB)
    assert (hosted.blobs, hosted.patches) == ({DIGEST: BLOB}, [len(BLOB)])


def test_a_blob_that_cannot_be_mounted_is_sent():
    hosted = Hosted(closed="repository:old/task:pull")
    with hosted.repository() as repository:
        assert repository.upload(DIGEST, BLOB, held_by="old/task")
    assert hosted.blobs == {DIGEST: BLOB}


def test_a_refusal_names_the_repository():
    hosted = Hosted(closed="repository:lab/task:pull,push")
    with hosted.repository() as repository, pytest.raises(MachineError, match="refused access to lab/task"):
        repository.has_blob(DIGEST)


@pytest.mark.parametrize(("prefix", "is_found"), [("", True), ("index.", True), ("registry-1.", True), ("x", False)])
def test_the_login_of_docker_hub_is_found_by_each_of_its_names(tmp_path, prefix, is_found):
    docker_config(tmp_path / "home", docker.auth.INDEX_URL)
    assert find_credentials(prefix + docker.auth.INDEX_NAME) == ((USER, PASSWORD, False) if is_found else None)


def test_a_closed_index_stops_a_publish_before_any_tag_and_no_pull_of_a_known_digest(builder, registry, task_id):
    def close_index(data):
        is_index = b"/toolkit__index/" in data.partition(b"\r\n")[0]
        return b"HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n" if is_index else None

    def run(command, host, *options, expect=0):
        return builder.toolkit(command, task_id, "--registry", f"{host}/bench", "--json", *options, expect=expect)

    digest = builder.build(builder.task(task_id))["digest"]
    with wire(registry.port, close_index) as host:
        refusal = run("publish", host, "--allow-unverified", expect=3).err
        assert f"{host}/bench/toolkit__index: create that repository" in refusal
        assert registry.manifest_digest(f"bench/{task_id}", "latest") is None

        run("publish", registry.host, "--allow-unverified")
        (builder.root / f"lockfiles/{task_id}/published.json").unlink()
        pulled = run("pull", host)
        assert pulled.json[0]["digest"] == digest
        assert "toolkit__index may not be read" in pulled.err

        (builder.root / f"lockfiles/{task_id}/image.json").unlink()
        assert f"make {host}/bench/toolkit__index public" in run("pull", host, expect=3).err
