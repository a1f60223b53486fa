"""`toolkit lock`, against channels on disk."""

import resource
import signal
import threading

import pytest

from tests.support.channel import Channel
from tests.support.locks import output_of, versions
from tests.support.server import serving_folder, serving_function


@pytest.fixture
def locked(project, channel):
    """The task `one`, locked at 1.0, after which 2.0 of everything came out."""
    for version in ("1.0", "2.0"):
        channel.add("lib", version)
        channel.add("alpha", version, depends=["lib"])
        channel.add("beta", version)
        channel.add("gamma", version)
        if version == "1.0":
            project.catalogue(channel.tools())
            project.toolkit("lock", project.task("one", ["alpha", "beta"]))
    return project


@pytest.mark.lengthy
def test_locking_again_changes_no_byte_and_update_moves_what_is_named(locked):
    before = locked.files()
    locked.toolkit("lock", "one")
    assert locked.files() == before
    assert "~ alpha 1.0 -> 2.0" in locked.toolkit("lock", "one", "--update", "alpha").out
    assert versions(locked, "one") == {"alpha": "2.0", "beta": "1.0", "lib": "1.0"}
    locked.toolkit("lock", "one", "--update")
    assert set(versions(locked, "one").values()) == {"2.0"}
    before = locked.files()
    locked.toolkit("lock", "one", "--update")
    assert locked.files() == before


def test_a_package_that_cannot_be_updated_is_refused(locked):
    before = locked.files()
    assert "did you mean alpha" in locked.toolkit("lock", "one", "--update", "alpah", expect=2).err
    assert "belongs to the base" in locked.toolkit("lock", "one", "--update", "bash", expect=2).err
    assert locked.files() == before


@pytest.mark.lengthy
def test_a_new_task_prefers_the_workspaces_versions_and_changes_no_other_lock(locked):
    before = locked.files()
    locked.task("two", ["alpha", "gamma"])
    locked.toolkit("lock", "--all")
    assert versions(locked, "two") == {"alpha": "1.0", "lib": "1.0", "gamma": "2.0"}
    assert locked.files().items() >= before.items()


@pytest.mark.lengthy
def test_a_pin_that_admits_a_patch_release_survives_the_next_solve(project, channel):
    for name, version in (("alpha", "1.2.1"), ("alpha", "2.0"), ("beta", "1.0"), ("beta", "1.1")):
        channel.add(name, version)
    project.catalogue(channel.tools())
    project.toolkit("lock", project.task("one", ["alpha"], spec={"tools": {"alpha": {"version": "1.2"}}}))
    project.toolkit("lock", project.task("one", ["alpha", "beta 1.0+galaxy3"]))
    assert versions(project, "one") == {"alpha": "1.2.1", "beta": "1.0"}


@pytest.mark.lengthy
def test_a_channel_is_contacted_only_once_it_is_asked_for(project, channel):
    channel.add("alpha")
    channel.add("viewer", "9.0")  # other software of the same name
    bioconda = Channel(channel.mirror, "bioconda")
    bioconda.add("viewer")
    project.catalogue(channel.tools() | bioconda.tools())
    spec = "# Why.\noptional_steps:\n  step-2: nothing reads it  # so far\n"
    project.task("one", ["alpha", "viewer"], spec=spec)
    asked = []
    with serving_folder(channel.mirror, requests=asked) as address:
        project.variables["TOOLKIT_CONDA_MIRROR"] = address
        assert "toolkit lock one --channel bioconda" in project.toolkit("lock", "one").err
        assert asked and not [path for path in asked if "bioconda" in path]
        project.toolkit("lock", "one", "--channel", "bioconda")
        assert project.read("tasks/one/task.yml") == spec + "channels: [bioconda]\n"
        assert project.packages_of("one")["viewer"]["path"] == "bioconda/linux-64/viewer-1.0-0.conda"
        project.catalogue(channel.tools())
        assert "viewer now comes from conda-forge" in project.toolkit("lock", "--check", expect=1).out
        project.toolkit("lock", "one")
    assert versions(project, "one")["viewer"] == "9.0"


def test_a_channel_that_fails_is_not_saved(project, channel):
    project.catalogue({"alpha": {"conda": "bioconda::alpha"}})
    project.task("one", ["alpha"], spec="format: 1\n")
    before = project.files()
    assert "--channel bioconda" in project.toolkit("lock", "one", expect=2).err
    assert "is not a conda channel" in project.toolkit("lock", "one", "--channel", "bioconda", expect=3).err
    assert "[channel_urls]" in project.toolkit("lock", "one", "--channel", channel.folder, expect=2).err
    assert project.files() == before


def test_an_index_that_is_a_web_page_is_reported(project, channel):
    (channel.folder / "linux-64/repodata.json").write_text("<html>Please sign in</html>")
    project.task("one", spec={"packages": {"conda": ["alpha"]}})
    assert "is not a channel index" in project.toolkit("lock", expect=3).err


@pytest.mark.lengthy
def test_an_interrupted_lock_leaves_the_old_files(locked):
    locked.task("one", ["alpha", "beta", "gamma"])
    before, reached, release = locked.files(), threading.Event(), threading.Event()

    def stall(request):
        reached.set()
        release.wait(120)

    with serving_function(stall) as address:
        process = locked.start("lock", "one", env={"TOOLKIT_CONDA_MIRROR": address})
        assert reached.wait(120)
        process.send_signal(signal.SIGINT)
        release.set()
        _, err = process.communicate(timeout=120)
    assert (process.returncode, "Traceback" in err) == (130, False)
    assert locked.files() == before
    locked.toolkit("lock", "one")
    assert versions(locked, "one") == {"alpha": "1.0", "beta": "1.0", "lib": "1.0", "gamma": "2.0"}


@pytest.mark.lengthy
def test_a_lock_that_finds_no_room_leaves_the_old_files(locked):
    locked.task("one", ["alpha", "beta", "gamma"])
    before = locked.files()
    room = len(before["lockfiles/one/lock.json"]) // 2  # enough for conda-lock.yml, which is written first
    run = locked.toolkit(
        "lock", "one", expect=3, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
    )
    assert "lock.json" in run.err
    assert locked.files() == before


@pytest.mark.lengthy
def test_an_edited_conda_lock_is_found_and_written_again(locked):
    before = locked.files()
    locked.write("lockfiles/one/conda-lock.yml", "package: []\n")
    assert "conda-lock.yml is missing or was edited" in locked.toolkit("lock", "--check", expect=1).out
    locked.toolkit("lock")
    assert locked.files() == before


def test_a_tool_added_to_the_rubric_runs_after_lock_and_build(builder, channel, engine, task_id):
    channel.add("alpha")
    channel.add("beta")
    builder.catalogue(channel.tools())
    builder.toolkit("lock", builder.task(task_id, ["alpha"]))
    builder.toolkit("lock", builder.task(task_id, ["alpha", "beta"]), "--check", expect=1)
    builder.toolkit("lock", task_id)
    assert output_of(engine, builder.build(task_id)["image"], "beta") == "beta 1.0"
