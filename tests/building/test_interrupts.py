"""Interrupts, full disks and runs that share a store."""

import random
import re
import signal
import threading
from pathlib import Path

import pytest

from tests.support.machine import (
    leftovers,
    link_tree,
    resize,
    send,
    separate_store,
    small_disk,
    task_with_input,
    wait_until,
)
from tests.support.project import Project
from tests.support.server import serving_folder, serving_function
from toolkit.core.files import hash_file

pytestmark = pytest.mark.lengthy

BODY = random.Random(2).randbytes(1_000_000)
SIGNALS = pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda n: n.name)


def interrupt(process, number, when):
    """What the process waits for never comes, so it must end without it."""
    try:
        wait_until(lambda: when() or process.poll() is not None, "the moment to interrupt")
        assert process.poll() is None, process.communicate()
        process.send_signal(number)
        err = process.communicate(timeout=50)[1]
    finally:
        process.kill()
    if number != signal.SIGKILL:
        assert process.returncode == 130, err
        assert "interrupted" in err
        assert "Traceback" not in err


def assert_whole(store, before=()):
    for path in {*store.glob("packages/*"), *store.glob("layers/*.tar"), *store.glob("data/*")} - set(before):
        assert hash_file(path) in path.name


@pytest.fixture
def own(builder, store, tmp_path):
    """A store that no other test uses, with the base in it."""
    builder.variables["TOOLKIT_CACHE_DIR"] = separate_store(store, tmp_path / "store")
    return tmp_path / "store"


@SIGNALS
def test_an_interrupted_download_carries_on(project, tmp_path, task_id, number):
    store = project.variables["TOOLKIT_CACHE_DIR"] = tmp_path / "store"
    over, ranges = threading.Event(), []

    def answer(request):
        ranges.append(request.headers["Range"])
        if ranges[1:]:
            return send(request, BODY[400:], 206, {"Content-Range": f"bytes 400-{len(BODY) - 1}/{len(BODY)}"})
        send(request, BODY[:400], headers={"Content-Length": len(BODY)})
        return over.wait(300)

    with serving_function(answer) as address:
        task_with_input(project, task_id, f"{address}/reads.fq", BODY)
        try:
            process = project.start("download", task_id)
            interrupt(process, number, lambda: any(path.stat().st_size == 400 for path in store.glob("partial/*")))
        finally:
            over.set()
        assert list(store.glob("data/*")) == []
        path = project.toolkit("download", task_id, "--json").json[0]["files"][0]["path"]
    assert Path(path).read_bytes() == BODY
    assert ranges == [None, "bytes=400-"]
    assert list(store.glob("partial/*")) == []


@SIGNALS
def test_an_interrupted_lock_leaves_the_old_one(project, channel, task_id, number):
    for name in ("first", "second"):
        channel.add(name)
    project.catalogue(channel.tools())
    project.toolkit("lock", project.task(task_id, ["first"]))
    project.task(task_id, ["first", "second"])
    before, asked, over = project.files(), threading.Event(), threading.Event()
    with serving_function(lambda request: (asked.set(), over.wait(300))) as silent:
        try:
            interrupt(project.start("lock", task_id, env={"TOOLKIT_CONDA_MIRROR": silent}), number, asked.is_set)
        finally:
            over.set()
    assert project.files() == before
    project.toolkit("lock", task_id)
    assert project.packages_of(task_id).keys() == {"first", "second"}


@SIGNALS
def test_an_interrupted_build_leaves_nothing(builder, own, channel, engine, task_id, number):
    channel.add("slow", files={"bin/slow": "#!/bin/sh\n", "bin/.slow-post-link.sh": "sleep 600\n"})
    builder.catalogue(channel.tools())
    builder.task(task_id, ["slow"])
    before = list(own.rglob("*"))

    def is_running():
        return any(item.get("State") == "running" for item in leftovers(engine, own))

    interrupt(builder.start("build", task_id), number, is_running)
    if number != signal.SIGKILL:
        assert leftovers(engine, own) == list(own.glob("tmp/*")) == []
    assert not (builder.root / "lockfiles" / task_id / "image.json").exists()

    channel.add("slow", "2.0")
    builder.toolkit("lock", task_id, "--update")
    image = builder.build(task_id)["image"]
    assert engine.containers.run(image, ["slow"], network_mode="none", remove=True) == b"slow 2.0\n"
    assert leftovers(engine, own) == list(own.glob("tmp/*")) == []
    assert_whole(own, before)


def test_a_full_disk_stops_a_download(project, tmp_path, task_id):
    (tmp_path / "reads.fq").write_bytes(BODY)
    with small_disk(tmp_path / "disk", "400k") as disk, serving_folder(tmp_path) as address:
        project.variables["TOOLKIT_CACHE_DIR"] = disk
        run = project.toolkit("download", task_with_input(project, task_id, f"{address}/reads.fq", BODY), expect=3)
        assert re.search(rf"{disk}.*: the disk is full\n.*toolkit prune", run.text)
        assert list(disk.glob("data/*")) == []
        resize(disk, "4m")
        project.toolkit("download", task_id)
        assert [path.read_bytes() for path in disk.glob("data/*")] == [BODY]


@pytest.mark.parametrize("full", ["workspace", "store"])
def test_a_full_disk_stops_a_lock(channel, tmp_path, task_id, full):
    with small_disk(tmp_path / "disk", "1m") as disk:
        project = Project(*((disk if full == name else tmp_path / name) for name in ("workspace", "store")))
        project.variables["TOOLKIT_CONDA_MIRROR"] = channel.mirror
        for name in ("first", "second"):
            channel.add(name)
        project.catalogue(channel.tools())
        project.toolkit("lock", project.task(task_id, ["first"]))
        project.task(task_id, ["first", "second"])
        with pytest.raises(OSError, match="No space"):
            (disk / "filler").write_bytes(2 * BODY)
        before = project.files()
        assert re.search(rf"{disk}.*: the disk is full", project.toolkit("lock", task_id, expect=3).err)
        assert project.files() == before
        (disk / "filler").unlink()
        project.toolkit("lock", task_id)
        assert project.packages_of(task_id).keys() == {"first", "second"}


def test_too_little_disk_is_found_before_a_build(builder, tmp_path, task_id):
    with small_disk(tmp_path / "disk", "5m") as disk:
        run = builder.toolkit("build", builder.task(task_id), expect=3, env={"TOOLKIT_CACHE_DIR": disk})
        assert re.search(rf"needs about [\d.]+ MB on the disk of {disk}, which has 5\.\d MB free", run.err)
        assert "toolkit prune" in run.err
        assert list(disk.glob("packages/*")) == []


@pytest.mark.parametrize(
    "files",
    [{"share/zeros": bytes(20_000_000)}, {"bin/.big-post-link.sh": 'head -c 20000000 /dev/zero > "$PREFIX/zeros"\n'}],
    ids=["on the host", "in a container"],
)
def test_a_full_disk_stops_a_build(builder, channel, engine, store, tmp_path, task_id, files):
    """The package unpacks to far more than its size suggests, so the disk fills in the middle of a layer."""
    channel.add("big", files={"bin/big": f"#!/bin/sh\necho {task_id}\n"} | files)
    builder.catalogue(channel.tools())
    with small_disk(tmp_path / "disk", "8m") as disk:
        for layer in store.glob("layers/*.tar"):
            (disk / "layers").mkdir(exist_ok=True)
            (disk / "layers" / layer.name).symlink_to(layer)
        link_tree(store / "layers/keys", disk / "layers/keys")
        before = list(disk.rglob("*"))
        builder.variables["TOOLKIT_CACHE_DIR"] = disk
        run = builder.toolkit("build", builder.task(task_id, ["big"]), expect=3)
        assert re.search(r"the disk (is full|filled up).*\n.*toolkit prune", run.err), run.err
        assert leftovers(engine, disk) == list(disk.glob("tmp/*")) == []
        resize(disk, "100m")
        assert builder.build(task_id)["action"] == "built"
        assert_whole(disk, before)


def test_two_builds_share_one_store(builder, own, channel, engine, tmp_path, task_id):
    channel.add("common", files={"bin/common": f"#!/bin/sh\necho {task_id}\n", "share/common": BODY})
    projects, asked, before = [builder, Project(tmp_path / "other", own)], [], list(own.rglob("*"))
    with serving_folder(channel.mirror, requests=asked) as address:
        for project in projects:
            project.variables["TOOLKIT_CONDA_MIRROR"] = address
            project.catalogue(channel.tools())
            project.task(task_id, ["common"])
        processes = [project.start("build", task_id, "--json") for project in projects]
        first, second = (process.communicate(timeout=600) for process in processes)
    assert [process.returncode for process in processes] == [0, 0], (first, second)
    assert first[0] == second[0]
    assert sum(path.endswith(".conda") for path in asked) == 1
    assert leftovers(engine, own) == list(own.glob("tmp/*")) == list(own.glob("partial/*")) == []
    assert_whole(own, before)
