"""What a build takes from the store is checked by its content, and made again if it is damaged."""

import gzip
import json
import lzma
import os

import pytest

from tests.support.machine import separate_store
from toolkit.core.files import hash_bytes, hash_file
from toolkit.host.registry.blobs import _compressed
from toolkit.host.store import Store
from toolkit.layers.cache import LayerCache, Made
from toolkit.layers.listing import built_listing
from toolkit.model.records.image import ImageRecord, RecordedLayer
from toolkit.recipe import RECIPES
from toolkit.recipe.v1.tarstream import END, TarEntry, header

TAR = header(TarEntry("caf\udce9")) + END
VARIABLES = {"JAVA_HOME": "/opt/conda/lib/jvm"}


def flip_a_bit(path):
    """With the same size and time. The file is replaced, since it may be a link into another store."""
    was, content = path.stat(), bytearray(path.read_bytes())
    content[len(content) // 2] ^= 1
    path.unlink()
    path.write_bytes(content)
    os.utime(path, ns=(was.st_atime_ns, was.st_mtime_ns))


class Layers:
    """One layer in a store, which each `get` asks for as a new build would."""

    def __init__(self, root, variables):
        self.store, self.variables, self.made = Store(root), variables, 0
        self.first = self.get()
        (self.note,) = (root / "layers/keys").iterdir()

    def get(self):
        return LayerCache(self.store).get(RECIPES[1], "inputs", self.make)

    def make(self, scratch):
        self.made += 1
        (scratch / "layer.tar").write_bytes(TAR)
        return Made(hash_bytes(TAR), self.variables)


@pytest.fixture
def layers(tmp_path):
    return Layers(tmp_path, VARIABLES)


@pytest.mark.parametrize(
    "damage",
    [
        lambda layers: flip_a_bit(layers.first.path),
        lambda layers: os.truncate(layers.first.path, 512),
        lambda layers: layers.first.path.unlink(),
        lambda layers: layers.note.write_text(layers.note.read_text().replace("jvm", "jwm")),
        lambda layers: layers.note.write_text(layers.note.read_text().replace("checksum", "checksul")),
        lambda layers: layers.note.write_bytes(b"\xff\0"),
        lambda layers: layers.note.write_text("[]"),
    ],
)
def test_a_damaged_layer_or_note_is_made_again_once(layers, damage):
    assert (layers.get(), layers.made) == (layers.first, 1)
    damage(layers)
    assert [layers.get(), layers.get()] == [layers.first] * 2
    assert (layers.made, layers.first.path.read_bytes()) == (2, TAR)


@pytest.mark.parametrize(("variables", "made"), [({}, 1), (VARIABLES, 2)])
def test_an_earlier_toolkits_note_serves_only_where_the_tar_proves_it(tmp_path, variables, made):
    layers = Layers(tmp_path, variables)
    layers.note.write_text(json.dumps({"diff_id": layers.first.diff_id, "stamp": [1, 2], "variables": variables}))
    assert (layers.get(), layers.made) == (layers.first, made)


def with_another_mode(path):
    path.write_bytes(lzma.compress(lzma.decompress(path.read_bytes()).replace(b"file 644", b"file 755")))


@pytest.mark.parametrize("damage", [flip_a_bit, with_another_mode, lambda path: path.write_bytes(b"")])
def test_a_damaged_listing_is_made_again(layers, damage):
    layer = RecordedLayer(name="only", diff_id=layers.first.diff_id, size=len(TAR))
    record, cached = ImageRecord.model_construct(layers=(layer,)), layers.first.path.with_suffix(".files")
    expected = {"caf\udce9": f"file 644 0:0 {hash_bytes(b'')[:8]}"}
    assert built_listing(layers.store, record, [layers.first.path]) == expected
    whole = cached.read_bytes()
    damage(cached)
    assert built_listing(layers.store, record, [layers.first.path]) == expected
    assert cached.read_bytes() == whole


@pytest.mark.parametrize("suffix", [".gz", ".json"])
def test_a_damaged_compressed_layer_is_made_again(layers, suffix):
    digest, blob = _compressed(layers.store, layers.first.path)
    flip_a_bit(blob.with_suffix(suffix))
    assert _compressed(layers.store, layers.first.path) == (digest, blob)
    assert (f"sha256:{hash_file(blob)}", gzip.decompress(blob.read_bytes())) == (digest, TAR)


def test_a_build_names_a_damaged_layer_and_gives_the_recorded_digest(
    builder, channel, engine, store, task_id, tmp_path
):
    channel.add("tool", files={"bin/tool": f"#!/bin/sh\necho {task_id}\n"})
    builder.catalogue(channel.tools())
    own = builder.variables["TOOLKIT_CACHE_DIR"] = separate_store(store, tmp_path / "store")
    first = builder.build(builder.task(task_id, ["tool"]))
    layer = json.loads(builder.read(f"lockfiles/{task_id}/image.json"))["layers"][2]
    tar = LayerCache(Store(own)).path(layer["diff_id"])
    flip_a_bit(tar)
    engine.images.remove(first["image"])
    run = builder.toolkit("build", task_id, "--json")
    assert run.err.count(f"{tar.name} in the store is damaged") == 1
    assert (run.json[0]["digest"], f"sha256:{hash_file(tar)}") == (first["digest"], layer["diff_id"])
