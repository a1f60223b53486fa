"""A layer is unpacked while it arrives, and kept only if both of its checksums are right."""

import gzip
import random

import pytest
import zstandard

from tests.support.machine import send, wait_until
from tests.support.server import serving_function
from toolkit.core.errors import CheckFailed
from toolkit.core.progress import Meter
from toolkit.host.registry.client import Registry
from toolkit.host.store import Store
from toolkit.layers.cache import LayerCache
from toolkit.layers.fetching import fetch_layer
from toolkit.model.records.image_names import digest_of

TAR = random.Random(0).randbytes(6_000_000)
GZIP, ZSTD = gzip.compress(TAR, 0), zstandard.compress(TAR)


@pytest.fixture
def cache(tmp_path):
    return LayerCache(Store(tmp_path))


def fetch(cache, answer, blob, tar=TAR):
    with serving_function(answer) as address:
        layer = {"digest": digest_of(blob), "size": len(blob)}
        fetch_layer(cache, Registry(address).repository("task"), digest_of(tar), layer, Meter("", 0, ""))
    assert cache.path(digest_of(tar)).read_bytes() == tar
    assert kept(cache) == [cache.path(digest_of(tar))]


def kept(cache):
    return [*cache.store.layers.glob("*"), *cache.store.partial.glob("*")]


@pytest.mark.parametrize("blob", [GZIP, ZSTD, TAR], ids=["gzip", "zstd", "plain"])
def test_unpacking_starts_before_the_download_ends(cache, blob):
    early = []

    def answer(request):
        request.send_response(200)
        request.send_header("Content-Length", len(blob))
        request.end_headers()
        request.wfile.write(blob[:-1000])
        wait_until(lambda: any(tar.stat().st_size for tar in cache.store.sessions.rglob("*.tar")), "unpacking")
        early.append(True)
        request.wfile.write(blob[-1000:])

    fetch(cache, answer, blob)
    assert early == [True]


def test_a_download_that_starts_again_is_unpacked_again(cache):
    cache.store.partial.mkdir()
    (cache.store.partial / f"{digest_of(GZIP)[7:]}.blob").write_bytes(GZIP[:20] + b"damaged" * 1000)
    fetch(cache, lambda request: send(request, GZIP), GZIP)


def test_a_layer_may_unpack_to_far_more_than_its_size(cache):
    blob = gzip.compress(bytes(5_000_000))
    fetch(cache, lambda request: send(request, blob), blob, bytes(5_000_000))


@pytest.mark.parametrize(
    ("named", "sent", "message"),
    [
        (GZIP, ZSTD, "does not have the right checksum"),  # though it unpacks to the right tar
        (*[gzip.compress(b"another")] * 2, "unpacks to sha256:"),
        (*[GZIP[:-100]] * 2, "unpacks to no archive"),
        (*[GZIP[:10] + b"\xff" * 100] * 2, "unpacks to no archive"),
        (*[ZSTD[:4] + b"\xff" * 100] * 2, "unpacks to no archive"),
    ],
    ids=["blob", "tar", "cut", "gzip", "zstd"],
)
def test_nothing_is_kept_of_a_wrong_layer(cache, named, sent, message):
    with pytest.raises(CheckFailed, match=message):
        fetch(cache, lambda request: send(request, sent), named)
    assert kept(cache) == []
