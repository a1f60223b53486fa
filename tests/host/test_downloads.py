"""Downloads, from servers on loopback."""

import hashlib
import os
import random
import ssl
import threading
import time
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.machine import send, task_with_input
from tests.support.server import serving_folder, serving_function
from toolkit.core.concurrency import in_parallel
from toolkit.core.errors import MachineError
from toolkit.host.net import http
from toolkit.host.net.download import Remote, WrongContent, fetch, fetch_index
from toolkit.host.store import Store

BODY = random.Random(1).randbytes(1000)
HASHES = {"sha256": hashlib.sha256(BODY).hexdigest()}
PAGE = b"<!DOCTYPE html>\n<html><title>Down for maintenance</title></html>"
CA_VARIABLES = ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE", "PIP_CERT", "CONDA_SSL_VERIFY")


@pytest.fixture(autouse=True)
def plain_network(monkeypatch):
    for name in list(os.environ):
        if name.lower().endswith("_proxy") or name in (*CA_VARIABLES, "SSL_CERT_DIR"):
            monkeypatch.delenv(name)


@pytest.fixture
def own(tmp_path):
    return Store(tmp_path / "store")


def get(store, address, hashes=HASHES, name="reads.fq", size=None):
    return fetch(store, Remote(f"{address}/{name}", name, hashes, size), store.data / name).read_bytes()


def kept(store):
    return [path.name for folder in (store.data, store.partial) for path in folder.glob("*")]


def whole(request):
    send(request, BODY)


@pytest.mark.lengthy
def test_it_waits_as_told(own):
    times = []

    def answer(request):
        times.append(time.monotonic())
        send(request, BODY) if len(times) > 2 else send(request, b"", 429, {"Retry-After": 1})

    with serving_function(answer) as address:
        assert get(own, address) == BODY
    assert len(times) == 3
    assert min(times[1] - times[0], times[2] - times[1]) >= 1


@pytest.mark.parametrize(
    ("status", "headers", "message"),
    [
        (429, {"Retry-After": 86400}, "asks for a wait of 86400 s"),
        (404, {}, "is not there"),
        (403, {}, "was refused"),
        (204, {}, "sent no file"),
        (304, {}, "sent no file"),
        (302, {"Location": "/reads.fq"}, "redirects"),
    ],
)
def test_an_answer_with_no_file_is_explained(own, status, headers, message):
    server = serving_function(lambda request: send(request, b"", status, headers))
    with server as address, pytest.raises(MachineError, match=message) as failure:
        get(own, address.replace("//", "//user:made-up@"), {})
    assert f"{address}/reads.fq" in str(failure.value)
    assert "made-up" not in str(failure.value)
    assert kept(own) == []


def test_files_come_in_parallel_but_few_at_a_time(own):
    together, active, counts = threading.Barrier(http.PER_HOST, timeout=30), set(), []

    def answer(request):
        active.add(request)
        counts.append(len(active))
        together.wait()
        time.sleep(0.1)
        active.remove(request)
        whole(request)

    with serving_function(answer) as address:
        bodies = in_parallel(lambda number: get(own, address, name=str(number)), range(3 * http.PER_HOST), 12)
    assert set(bodies) == {BODY}
    assert max(counts) == http.PER_HOST


def test_a_file_wanted_by_many_is_fetched_once(own, tmp_path):
    (tmp_path / "reads.fq").write_bytes(BODY)
    own.root.mkdir()
    (tmp_path / "link").symlink_to(own.root)
    asked = []
    with serving_folder(tmp_path, requests=asked) as address:
        assert in_parallel(lambda store: get(store, address), [own, Store(tmp_path / "link")] * 3, 6) == [BODY] * 6
    assert asked == ["/reads.fq"]


@pytest.mark.parametrize("hashes", [HASHES, {}])
@pytest.mark.parametrize("capped", [False, True])
def test_a_short_body_is_resumed(own, hashes, capped):
    """Each answer has 400 bytes: it breaks off, or is a smaller range than was asked for."""
    starts = []

    def answer(request):
        start = int(request.headers.get("Range", "bytes=0-")[6:-1])
        starts.append(start)
        end = min(start + 400, 1000) if capped and start else 1000
        headers = {"ETag": '"1"', "Content-Length": end - start, "Content-Range": f"bytes {start}-{end - 1}/1000"}
        send(request, BODY[start : start + 400], 206 if start else 200, headers)

    with serving_function(answer) as address:
        assert get(own, address, hashes) == BODY
    assert starts == [0, 400, 800]


def test_a_server_with_no_ranges_starts_again(own):
    ranges = []

    def answer(request):
        ranges.append(request.headers["Range"])
        send(request, BODY if ranges[1:] else BODY[:400], headers={"Content-Length": 1000})

    with serving_function(answer) as address:
        assert get(own, address) == BODY
    assert ranges == [None, "bytes=400-"]


def test_a_body_that_is_always_short_fails(own, monkeypatch):
    monkeypatch.setattr(http, "ATTEMPTS", 2)
    server = serving_function(lambda request: send(request, BODY[:400], headers={"Content-Length": 1000}))
    with server as address, pytest.raises(MachineError, match="broke after 400 bytes"):
        get(own, address, {})
    assert not own.data.exists()


def test_a_wrong_length_fails_with_no_checksum(own):
    with serving_function(whole) as address, pytest.raises(WrongContent, match="expected 1,200 bytes"):
        get(own, address, {}, size=1200)
    assert kept(own) == []


@pytest.mark.parametrize("hashes", [HASHES, {}])
def test_an_error_page_is_shown_and_not_kept(own, hashes):
    server = serving_function(lambda request: send(request, PAGE))
    with server as address, pytest.raises(WrongContent, match=r"(?s)checksum.*HTML page.*Down for maintenance"):
        get(own, address, hashes)
    assert kept(own) == []


def test_a_page_that_was_asked_for_is_kept(own):
    with serving_function(lambda request: send(request, PAGE)) as address:
        assert get(own, address, {}, "report.html") == PAGE


@pytest.mark.parametrize("folder", ["data", "partial"])
@pytest.mark.parametrize("damage", [b"", b"x" * 400, b"x" * 2000])
def test_a_damaged_file_in_the_store_is_replaced(own, folder, damage):
    def answer(request):
        start = int(request.headers.get("Range", "bytes=0-")[6:-1])
        status = 416 if start >= 1000 else 206 if start else 200
        send(request, BODY[start:], status, {"Content-Range": f"bytes {start}-999/1000"})

    (own.root / folder).mkdir(parents=True)
    (own.root / folder / "reads.fq").write_bytes(damage)
    with serving_function(answer) as address:
        assert get(own, address) == BODY
    assert kept(own) == ["reads.fq"]


def test_an_index_is_reused_only_while_it_is_intact(own):
    statuses = []

    def answer(request):
        statuses.append(304 if request.headers["If-None-Match"] == '"1"' else 200)
        send(request, BODY if statuses[-1] == 200 else b"", statuses[-1], {"ETag": '"1"'})

    with serving_function(answer) as address:
        fetch_index(own, address)
        fetch_index(own, address).write_bytes(b"damaged")
        assert fetch_index(own, address).read_bytes() == BODY
    assert statuses == [200, 304, 200]


@pytest.mark.parametrize("variable", ["http_proxy", "HTTP_PROXY", "ALL_PROXY"])
def test_a_proxy_is_used_unless_the_host_is_exempt(own, monkeypatch, variable):
    relayed = []

    def relay(request):
        relayed.append(request.path)
        whole(request)

    with serving_function(relay) as proxy, serving_function(whole) as address:
        monkeypatch.setenv(variable, proxy)
        get(own, address)
        fetch_index(own, f"{address}/index")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        assert get(own, address, name="direct") == BODY
    assert relayed == [f"{address}/reads.fq", f"{address}/index"]


@pytest.mark.parametrize("form", ["http://user:made-up@{}", "nonsense://user:made-up@{}", "http://user:made-up@{}x"])
def test_a_broken_proxy_is_named_without_its_password(own, monkeypatch, form):
    monkeypatch.setattr(http, "ATTEMPTS", 1)
    with serving_function(whole) as address:
        with serving_function(whole) as stopped:
            host = stopped.removeprefix("http://")
        monkeypatch.setenv("http_proxy", form.format(host))
        with pytest.raises(MachineError, match=f"the proxy .*{host}") as failure:
            get(own, address)
    assert "made-up" not in str(failure.value)


@pytest.fixture
def tls(tmp_path):
    """A server's context, with a certificate from the CA in ca.pem."""
    ca_key, key = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
    ca_name, name = (x509.Name.from_rfc4514_string(f"CN={each}") for each in ("Test CA", "loopback"))
    now, day = datetime.now(UTC), timedelta(days=1)

    def signed(subject, own_key, *extensions):
        builder = x509.CertificateBuilder(
            ca_name, subject, own_key.public_key(), x509.random_serial_number(), now - day, now + day
        )
        for extension in (*extensions, x509.AuthorityKeyIdentifier.from_issuer_public_key(ca_key.public_key())):
            builder = builder.add_extension(extension, critical=isinstance(extension, x509.BasicConstraints))
        return builder.sign(ca_key, hashes.SHA256()).public_bytes(serialization.Encoding.PEM)

    signing = x509.KeyUsage(False, False, False, False, False, True, True, False, False)
    identifier = x509.SubjectKeyIdentifier.from_public_key(ca_key.public_key())
    (tmp_path / "ca.pem").write_bytes(signed(ca_name, ca_key, x509.BasicConstraints(True, None), signing, identifier))
    secret = key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    names = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    (tmp_path / "server.pem").write_bytes(signed(name, key, names) + secret)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "server.pem")
    return context


@pytest.mark.parametrize("variable", CA_VARIABLES)
def test_a_ca_bundle_is_honoured(own, tls, tmp_path, monkeypatch, variable):
    with serving_function(whole, tls) as address:
        monkeypatch.setenv(variable, str(tmp_path / "ca.pem"))
        assert get(own, address) == BODY


@pytest.mark.parametrize(("content", "message"), [(None, "not trusted.*does not exist"), ("text", "not a CA bundle")])
def test_a_wrong_ca_bundle_is_named(own, tls, tmp_path, monkeypatch, content, message):
    bundle = tmp_path / "bundle.pem"
    if content:
        bundle.write_text(content)
    monkeypatch.setenv("SSL_CERT_FILE", str(bundle))
    with serving_function(whole, tls) as address, pytest.raises(MachineError, match=f"(?s){message}") as failure:
        get(own, address)
    assert str(bundle) in str(failure.value)


def test_the_download_command_fills_the_store_once(project, own, tmp_path, task_id):
    project.variables["TOOLKIT_CACHE_DIR"] = own.root
    asked = []
    with serving_folder(tmp_path, requests=asked) as address:
        task_with_input(project, task_id, f"{address}/reads.fq", BODY)
        assert f"{address}/reads.fq is not there" in project.toolkit("download", task_id, expect=3).out
        (tmp_path / "reads.fq").write_bytes(BODY)
        first, second = (project.toolkit("download", task_id, "--json").json for _ in range(2))
    assert first == second
    assert Path(first[0]["files"][0]["path"]).read_bytes() == BODY
    assert asked == ["/reads.fq"] * 2
