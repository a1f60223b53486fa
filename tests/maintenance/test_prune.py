"""prune, on an engine of its own, so that no other image is at stake."""

import json
import os
import shutil

import pytest

from tests.support.project import Project

pytestmark = pytest.mark.skipif(os.getuid() != 0, reason="without root, the private Podman needs subordinate uids")


def test_prune_shows_first_and_takes_only_what_the_toolkit_made(builder, channel, store, podman, task_id, tmp_path):
    channel.add("one")
    channel.add("two")
    builder.catalogue(channel.tools())
    builder.build(builder.task(task_id, ["one"]))
    base = json.loads(builder.read(f"lockfiles/{task_id}/image.json"))["layers"][0]["diff_id"][7:]
    own = tmp_path / "own-store"
    shutil.copytree(store / "layers/keys", own / "layers/keys")
    shutil.copy2(store / f"layers/{base}.tar", own / "layers")
    (own / "packages").mkdir()
    for package in podman:
        shutil.copy2(store / "packages" / package.sha256, own / "packages")
    builder.variables |= {"TOOLKIT_CACHE_DIR": own, "TOOLKIT_CONTAINER_ENGINE": "private"}
    neighbour = Project(tmp_path / "neighbour", own)
    neighbour.variables = builder.variables

    old = builder.build(task_id)["image"]
    old_package = own / "packages" / builder.packages_of(task_id)["one"]["sha256"]
    new = builder.build(builder.task(task_id, ["two"]))["image"]
    theirs = neighbour.build(neighbour.task(f"{task_id}-b"))["image"]
    foreign = [
        own / name for name in ("notes.txt", "packages/thesis.pdf", "data/reads.fq", "tmp/draft/a", "outputs/a/b/c")
    ]
    for path in foreign:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("mine")

    def images(run):
        return {item["name"] for item in run.json if item["kind"] == "images"}

    shown = builder.toolkit("prune", "--json")
    assert images(shown) == {old}
    assert "frees up to" in shown.err
    assert "nothing was removed" in shown.err
    assert old_package.exists()

    assert images(builder.toolkit("prune", "--yes", "--json")) == {old}
    assert not old_package.exists()
    assert builder.build(task_id)["action"] == "present"
    assert images(builder.toolkit("prune", "--all", "--dry-run", "--yes", "--json")) == {new, theirs}
    assert images(builder.toolkit("prune", "--all", "--yes", "--json")) == {new, theirs}
    assert builder.toolkit("prune", "--all", "--json").json == []
    assert not list(own.glob("layers/*.tar"))
    assert [path.read_text() for path in foreign] == ["mine"] * len(foreign)


def test_only_prune_all_takes_galaxy_and_recordings_and_neither_takes_wrappers(project, tmp_path):
    store = project.variables["TOOLKIT_CACHE_DIR"] = tmp_path / "store"
    made = ("programs/galaxy-0123abcd/pyvenv.cfg", "recordings/one/case-0123/recording.json")
    kept = ("programs/galaxy-notes/mine.txt", f"wrappers/{'0' * 64}/tool.xml")
    for name in (*made, *kept):
        project.write(store / name, "")
    no_engine = {"TOOLKIT_CONTAINER_ENGINE": "private"}
    assert project.toolkit("prune", "--yes", "--json", env=no_engine).json == []
    project.toolkit("prune", "--all", "--yes", env=no_engine)
    assert [name for name in (*made, *kept) if (store / name).exists()] == list(kept)
