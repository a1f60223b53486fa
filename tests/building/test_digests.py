"""The digest as a function of the lock, `diff`, and the exported Dockerfile."""

import json
import random
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.channel import PLACEHOLDER
from tests.support.project import Project
from toolkit.layers.listing import flatten


def changed_paths(difference):
    return {change["path"] for change in difference["files"]}


def test_another_folder_umask_and_time_zone_give_the_same_digest(builder, channel, engine, task_id, store, tmp_path):
    script = f'echo "{PLACEHOLDER}" >"$PREFIX/made"\nmkdir "$PREFIX/folder"\n'
    channel.add("tool", files={"bin/tool": "#!/bin/sh\n", "bin/.tool-post-link.sh": script})
    builder.catalogue(channel.tools())
    first = builder.build(builder.task(task_id, ["tool"]))
    assert json.loads(builder.read(f"lockfiles/{task_id}/image.json"))["digest"] == first["digest"]

    other = Project(tmp_path / "elsewhere", tmp_path / "other-store")
    shutil.copytree(builder.root, other.root, dirs_exist_ok=True)
    # Only the base is carried over: it is the slow part, and the bundled tasks check it.
    shutil.copytree(store / "layers/keys", tmp_path / "other-store/layers/keys")
    for base in json.loads(builder.read(f"lockfiles/{task_id}/image.json"))["layers"][:2]:
        shutil.copy2(store / f"layers/{base['diff_id'][7:]}.tar", tmp_path / "other-store/layers")
    engine.images.remove(first["image"])
    habits = {"TZ": "Asia/Kathmandu", "LC_ALL": "C", "TOOLKIT_CONDA_MIRROR": channel.mirror}
    run = other.toolkit("build", task_id, "--json", env=habits, umask=0o077)
    assert "layer finish" in run.err
    assert (run.json[0]["action"], run.json[0]["digest"]) == ("built", first["digest"])
    assert other.files() == builder.files()


def test_another_digest_is_reported_with_its_files(builder, channel, engine, store, task_id):
    channel.add(
        "dice", files={"bin/.dice-post-link.sh": 'head -c 16 /dev/urandom >"$PREFIX/seed"\necho 1 >"$PREFIX/same"\n'}
    )
    builder.catalogue(channel.tools())
    first = builder.build(builder.task(task_id, ["dice"]))
    before = builder.files()
    finish = json.loads(builder.read(f"lockfiles/{task_id}/image.json"))["layers"][-1]["diff_id"][7:]
    (store / f"layers/{finish}.tar").unlink()
    engine.images.remove(first["image"])
    error = builder.toolkit("build", task_id, expect=1).err
    assert all(part in error for part in ("another digest", first["digest"], "~ /opt/conda/seed", "--record"))
    assert "/opt/conda/same" not in error
    assert builder.files() == before

    accepted = builder.build(task_id, "--record")
    assert (
        json.loads(builder.read(f"lockfiles/{task_id}/image.json"))["digest"] == accepted["digest"] != first["digest"]
    )


def test_tasks_share_layers_and_leave_each_other_alone(builder, channel, task_id):
    channel.add("openjdk", "21", files={"lib/modules": random.Random(0).randbytes(11_000_000)})
    channel.add("one", depends=["openjdk"])
    channel.add("two", depends=["openjdk"])
    builder.catalogue(channel.tools())
    first = builder.build(builder.task(task_id, ["one"]))
    before = builder.files()
    channel.add("openjdk", "22")
    builder.build(builder.task(f"{task_id}-b", ["two"]))

    def layers(task):
        return {
            each["name"]: each["diff_id"] for each in json.loads(builder.read(f"lockfiles/{task}/image.json"))["layers"]
        }

    shared = dict(layers(task_id).items() & layers(f"{task_id}-b").items())
    assert shared.keys() == {"base", "base-scripts", "conda-openjdk"}
    assert before.items() <= builder.files().items()
    assert builder.build(task_id)["digest"] == first["digest"]


def test_diff_names_packages_and_files(builder, channel, task_id):
    channel.add("kept")
    channel.add("dropped")
    channel.add("moved", "1.0")
    builder.catalogue(channel.tools())
    old = builder.build(builder.task(task_id, ["kept", "dropped", "moved"]))["image"]
    shutil.copytree(builder.root / "lockfiles" / task_id, builder.root / "old-lock")
    channel.add("moved", "2.0")
    builder.task(task_id, ["kept", "moved=2.0"])
    builder.toolkit("lock", task_id)
    expected = [
        {"source": "conda", "name": "dropped", "a": "1.0 0", "b": None},
        {"source": "conda", "name": "moved", "a": "1.0 0", "b": "2.0 0"},
    ]
    (unbuilt,) = builder.toolkit("diff", "old-lock/lock.json", task_id, "--json", expect=1).json
    assert (unbuilt["packages"], unbuilt["files"]) == (expected, None)

    new = builder.build(task_id)["image"]
    records = {f"/opt/conda/conda-meta/{name}-0.json" for name in ("dropped-1.0", "moved-1.0", "moved-2.0")}
    for pair in (("old-lock", task_id), (old, new)):
        (difference,) = builder.toolkit("diff", *pair, "--json", expect=1).json
        assert difference["packages"] == expected
        notes = ("/README", "/usr/local/lib/in-env/", "/opt/conda/conda-meta/contents/")
    of_packages = {path for path in changed_paths(difference) if not path.startswith(notes)}
    assert of_packages == {"/opt/conda/bin/dropped", "/opt/conda/bin/moved", *records}
    assert "files: the same" in builder.toolkit("diff", task_id, new).out
    assert "is not a task, a lock or an image" in builder.toolkit("diff", task_id, "nowhere", expect=2).err


@pytest.mark.skipif(not shutil.which("docker"), reason="it needs the docker command")
@pytest.mark.slow
def test_plain_docker_build_gives_the_same_files(builder, channel, task_id, tmp_path):
    files = {
        "bin/tool": f"#!/bin/sh\ncat {PLACEHOLDER}/made\n",
        "bin/.tool-post-link.sh": 'echo linked >"$PREFIX/made"\n',
        "etc/conda/activate.d/tool.sh": """export TOOL_HOME="$CONDA_PREFIX/share" TOOL_FLAGS='-a "$b" \\c'\n""",
    }
    channel.add("tool", files=files)
    builder.catalogue(channel.tools())
    builder.task(task_id, ["tool", "minimap2"], spec={"packages": {"debian": ["fontconfig"]}})
    builder.toolkit("export", "context", task_id, "--out", tmp_path / "context")
    assert (tmp_path / "context/Dockerfile").read_text() == builder.read(f"containers/{task_id}/Dockerfile")
    assert (
        "already exists" in builder.toolkit("export", "context", task_id, "--out", tmp_path / "context", expect=2).err
    )

    tag = f"{task_id}:plain"
    command = ["docker", "build", "--network", "none", "--tag", tag, "--force-rm", tmp_path / "context"]
    build = subprocess.run(command, env=builder.environment(DOCKER_BUILDKIT="0"), capture_output=True, text=True)
    try:
        assert build.returncode == 0, build.stdout[-3000:] + build.stderr
        (difference,) = builder.toolkit("diff", builder.build(task_id)["image"], tag, "--json", expect=None).json
        assert (difference["packages"], difference["files"], difference["variables"]) == ([], [], [])
        fonts = ["docker", "run", "--rm", "--network", "none", tag, "fc-cache", "--verbose", "/usr/share/fonts"]
        report = subprocess.check_output(fonts, text=True)
        assert "existing cache is valid" in report
        assert "new cache contents" not in report
    finally:
        # The first stage ends in an image that has no name.
        stage = build.stdout.partition(" : FROM scratch\n")[0].rpartition("---> ")[2].split()[:1]
        subprocess.run(["docker", "rmi", tag, *stage], capture_output=True)


PATHS = st.lists(st.sampled_from("abc"), min_size=1, max_size=3).map("/".join)


@given(st.sets(PATHS), PATHS)
def test_a_whiteout_removes_a_path_and_all_below_it(paths, removed):
    folder, slash, name = removed.rpartition("/")
    left = flatten([dict.fromkeys(paths, "x"), {f"{folder}{slash}.wh.{name}": "x"}])
    assert set(left) == {path for path in paths if path.split("/")[: removed.count("/") + 1] != removed.split("/")}


def test_a_link_hides_the_folder_that_it_replaces():
    link = {"a": "link 777 0:0 b"}
    assert flatten([{"a": "folder 755 0:0", "a/x": "file 644 0:0 00000000"}, link]) == link
