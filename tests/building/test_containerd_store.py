"""The main path on the image store that new installs of Docker use."""

import io
import json
import os
from pathlib import Path

import docker
import pytest

from tests.support.machine import separate_store
from tests.support.project import Project
from tests.support.second_docker import second_docker  # noqa: F401
from toolkit.host.engine import images
from toolkit.host.engine.client import Engine
from toolkit.host.engine.saved import read_saved
from toolkit.host.store import Store
from toolkit.layers.cache import LayerCache
from toolkit.model.locks.lock import read_lock, recipe_of
from toolkit.model.records.image import configuration, read_image_record
from toolkit.model.records.image_names import digest_of
from toolkit.recipe.v1.image import image_config
from toolkit.recipe.v1.tarstream import END, TarEntry, header

pytestmark = [pytest.mark.network, pytest.mark.xdist_group("registry")]

CASES = [{"name": "hello", "job": {}, "outputs": {"out": {"asserts": [{"has_text": {"text": "greet 1.0"}}]}}}]
REFERENCE = 'test -z "${OTHER_IMAGE:-}" && greet >final_answer/out\n'


class CountingClient(docker.APIClient):
    loaded = requests = 0

    def send(self, request, **options):
        self.requests += 1
        return super().send(request, **options)

    def load_image(self, data, quiet=None):
        def counted():
            for chunk in data:
                self.loaded += len(chunk)
                yield chunk

        return super().load_image(counted(), quiet)


def test_build_verify_run_publish_and_pull(second_docker, builder, channel, registry, store, task_id, tmp_path):  # noqa: F811
    api = CountingClient(second_docker, version="auto", timeout=300)
    engine = Engine(api, "the test's", second_docker, Store(separate_store(store, tmp_path / "store")))
    assert engine.uses_containerd_store and int(engine.info["ServerVersion"].split(".")[0]) >= 28
    daemon = Path(second_docker.removeprefix("unix://")).with_name("pid").read_text()
    assert os.readlink(f"/proc/{daemon}/ns/net") != os.readlink("/proc/self/ns/net")

    channel.add("greet")
    builder.variables["TOOLKIT_CACHE_DIR"] = engine.store.root
    builder.catalogue(channel.tools())
    builder.task(task_id, ["greet"], reference=REFERENCE, cases=CASES)
    builder.write(f"tasks/{task_id}/prompt_open.md", "Greet.")
    first = builder.build(task_id)  # on the system's engine
    builder.variables |= {"DOCKER_HOST": second_docker, "DOCKER_CONFIG": tmp_path / "no-credentials"}
    record = read_image_record(builder.root / f"lockfiles/{task_id}/image.json")
    lock = read_lock(builder.root / f"lockfiles/{task_id}/lock.json")
    config = configuration(lock, record.diff_ids, record.variables)
    tars = [LayerCache(engine.store).path(diff_id) for diff_id in record.diff_ids]
    tars[-1].unlink()  # so that a step runs in a container here

    built = builder.build(task_id)
    assert (built["action"], built["digest"]) == ("built", first["digest"])
    recorded = api.inspect_image(built["image"])["Id"]
    assert recorded == images.image_id(engine, config, [layer.size for layer in record.layers])

    def move_the_tag():
        """To an image with the same layers and another variable."""
        api.tag(recorded, "kept")
        dockerfile = io.BytesIO(b"FROM kept\nENV OTHER_IMAGE=yes\n")
        list(api.build(fileobj=dockerfile, tag=built["image"], network_mode="none", rm=True))
        moved = api.inspect_image(built["image"])
        assert moved["Id"] != recorded and moved["RootFS"]["Layers"] == record.diff_ids

    move_the_tag()
    assert builder.verify(task_id)[0]["digest"] == record.digest
    move_the_tag()
    builder.toolkit("run", task_id, "--out", "run", "--", "sh", "-c", REFERENCE)
    assert builder.read("run/final_answer/out") == "greet 1.0\n"
    assert json.loads(builder.read("run/run.json"))["digest"] == record.digest
    assert api.inspect_image(built["image"])["Id"] == recorded
    api.remove_image("kept")

    # Layers that the engine holds are not sent again, and the image is whole all the same.
    stage = config.replace(b'"/task"', b'"/tmp"')
    images.load(engine, "localhost/gtn-toolkit/again:1", stage, tars, images.shared_depth(engine, record.diff_ids))
    assert api.loaded < 20_000
    saved = read_saved(engine, "localhost/gtn-toolkit/again:1", lambda tar: len(tar.read()))
    assert saved == (stage, [layer.size for layer in record.layers])

    # Nor is one that lies on other layers than before. A stack that grows takes two requests a step.
    stack = list(zip(record.diff_ids, tars, strict=True))
    between = header(TarEntry("between")) + END
    (tmp_path / "between.tar").write_bytes(between)
    stack.insert(0, (digest_of(between), tmp_path / "between.tar"))
    with images.stages(engine, recipe_of(lock)) as stages:
        stages.load(stack[:1])
        api.loaded = api.requests = 0
        assert stages.load(stack[:2]) != stages.load(stack) == stages.load(stack)
        assert api.loaded < 40_000 and api.requests == 4
        sizes = read_saved(engine, stages.load(stack), lambda tar: len(tar.read()))[1]
        assert sizes == [path.stat().st_size for _, path in stack]

    options = [task_id, "--registry", f"{registry.host}/bench", "--json"]
    assert builder.toolkit("publish", *options).json[0]["digest"] == record.digest
    while held := api.images():
        api.remove_image(held[0]["Id"], force=True)
    reader = Project(tmp_path / "reader", tmp_path / "reader-store")
    reader.variables |= {"DOCKER_HOST": second_docker, "DOCKER_CONFIG": tmp_path / "no-credentials"}
    (pulled,) = reader.toolkit("pull", *options).json
    assert (pulled["digest"], api.inspect_image(pulled["image"])["Id"]) == (record.digest, recorded)
    assert reader.toolkit("pull", *options).json[0]["downloaded"] == 0
    assert builder.build(task_id)["action"] == "present"

    # A layer that was taken to be there, and is not, is sent after all.
    novel = header(TarEntry("novel")) + END
    alone = image_config([digest_of(novel)], {}, {})
    (tmp_path / "novel.tar").write_bytes(novel)
    images.load(engine, "localhost/gtn-toolkit/novel:1", alone, [tmp_path / "novel.tar"], held=1)
    assert read_saved(engine, "localhost/gtn-toolkit/novel:1", lambda tar: tar.read())[1] == [novel]
