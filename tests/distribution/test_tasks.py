"""Tasks travel with their images."""

import io
import json
import zipfile

import pytest

from tests.support.agents import SOLVE, agent_task
from tests.support.project import REPOSITORY, Project
from toolkit.distribution import packages
from toolkit.distribution.artifacts import artifact
from toolkit.distribution.index import Entry, Index
from toolkit.host.registry.client import Registry
from toolkit.model.cases.load import load_cases
from toolkit.model.status.state import task_state
from toolkit.publishing.task_files import split_task
from toolkit.workspace import Workspace

pytestmark = pytest.mark.xdist_group("registry")


@pytest.fixture
def published(builder, registry, task_id):
    """The address of a namespace with one task."""
    builder.verify(agent_task(builder, task_id))
    return f"{registry.host}/{task_id}"


@pytest.fixture
def stranger(tmp_path):
    project = Project(tmp_path / "stranger", tmp_path / "stranger-store")
    (project.root / "tasks").rmdir()
    return project


def test_an_address_is_enough_and_a_release_stays_as_it_was(builder, published, stranger, engine, task_id):
    (first,) = builder.toolkit("publish", task_id, "--registry", published, "--json").json
    assert builder.toolkit("publish", task_id, "--registry", published).out.endswith(f"release {first['release']}\n")
    engine.images.remove(first["digest"], force=True)
    assert stranger.toolkit("list", "--registry", published, "--json").json == builder.toolkit("list", "--json").json
    stranger.variables["TOOLKIT_REGISTRY"] = published
    assert stranger.toolkit("show", task_id, "--json").json[0]["digest"] == first["digest"]
    run = stranger.toolkit("run", task_id, "--json", "--", "sh", "-c", SOLVE)
    assert "building" not in run.err and run.json[0]["folder"].startswith(f"{stranger.root}/runs/{task_id}/")
    assert stranger.toolkit("score", task_id, "runs", "--json").json[0]["total"] == 1
    assert [each["status"] for each in stranger.verify(task_id)] == ["passed"]
    assert f"did you mean {task_id}" in stranger.toolkit("show", task_id[:-1], expect=2).err

    builder.write(f"tasks/{task_id}/prompt_open.md", "Another question.\n")
    assert builder.toolkit("publish", task_id, "--registry", published, "--json").json[0]["release"] != first["release"]
    assert stranger.toolkit("score", "--all", "runs", "--json").json[0]["excluded"] == "outdated"
    assert stranger.toolkit("score", "--all", "runs", "--registry", first["release"], "--json").json[0]["total"] == 1
    assert "cannot be changed" in builder.toolkit("publish", task_id, "--registry", first["release"], expect=2).err
    assert "has no release" in stranger.toolkit("list", "--registry", f"{published}@sha256:{'0' * 64}", expect=2).err


def test_without_answers_an_agent_runs_and_only_the_author_scores(builder, published, registry, stranger, task_id):
    (done,) = builder.toolkit("publish", task_id, "--registry", published, "--without-answers", "--json").json
    documents = registry.attachments(f"{task_id}/{task_id}", done["manifest"])
    assert documents.keys() == {"sbom.cdx.json", "provenance.json", "lock.json", "task.zip"}
    with zipfile.ZipFile(io.BytesIO(documents["task.zip"])) as archive:
        everything = b"".join(map(archive.read, archive.namelist()))
    assert b"Sort it." in everything and not any(text in everything for text in (b"has_text", SOLVE.encode()))
    stranger.variables["TOOLKIT_REGISTRY"] = published
    stranger.toolkit("run", task_id, "--out", "run", "--", "sh", "-c", SOLVE)
    for command in (["score", task_id, "run"], ["verify", task_id]):
        assert "without its answers" in stranger.toolkit(*command, expect=2).err
    assert builder.toolkit("score", task_id, stranger.root / "run", "--json").json[0]["total"] == 1


def replace_package(published, task_id, change):
    """As anyone could who may write to the registry."""
    registry = Registry(published)
    index, repository = Index(registry, push=True), registry.repository(task_id, push=True)
    entry = index.entry(task_id)
    data = io.BytesIO(repository.small_blob(repository.manifest(entry.package).layers[0]["digest"]))
    with zipfile.ZipFile(data) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in change(files).items():
            archive.writestr(name, content)
    repository.put_manifest(package := artifact(repository, [repository.put_bytes(packages.TASK, data.getvalue())]))
    index.write(Entry(publication=entry.publication, package=package.digest))


def test_many_tasks_arrive_at_once(builder, published, stranger, task_id):
    for letter in "abc":
        builder.build(agent_task(builder, f"{task_id}-{letter}"))
    builder.toolkit("publish", "--all", "--allow-unverified", "--registry", published)
    assert stranger.toolkit("list", "--registry", published, "--json").json == builder.toolkit("list", "--json").json


def test_a_changed_task_is_refused(builder, published, stranger, task_id):
    image = f"lockfiles/{task_id}/image.json"
    for change, cause in [
        (lambda files: files | {"toolkit.toml": "judge = 'false'"}, "toolkit.toml is not a file of"),
        (lambda files: files | {f"tasks/{task_id}/../../x": ""}, "leads outside"),
        (lambda files: files | {"tasks/other/task.yml": ""}, "is not a file of"),
        (lambda files: {name: files[name] for name in files if name != image}, "is not a task of the image"),
    ]:
        builder.toolkit("publish", task_id, "--registry", published)
        replace_package(published, task_id, change)
        assert cause in stranger.toolkit("list", "--registry", published, expect=1).err
    assert stranger.files() == {}


def test_a_pulled_task_reads_no_other_file(builder, published, stranger, task_id):
    builder.toolkit("publish", task_id, "--registry", published)
    galaxy = ["--model=mockllm/model", "--condition=galaxy"]
    assert "without wrappers" in stranger.toolkit("eval", task_id, "--registry", published, *galaxy, expect=2).err
    job = json.dumps({"data": {"class": "File", "path": str(stranger.write("private.txt", "mine"))}})
    replace_package(published, task_id, lambda files: files | {f"tasks/{task_id}/.job-one.yml": job})
    assert "leads outside" in stranger.toolkit("run", task_id, "--registry", published, "--", "true", expect=2).err


def test_an_archive_over_the_limit_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "many.zip", "w") as archive:
        archive.writestr("tasks/a/large", "")
        archive.getinfo("tasks/a/large").file_size = packages.MOST_BYTES + 1
    with pytest.raises(ValueError, match="over 4 GiB"):
        packages._unpack_part(tmp_path / "many.zip", "a", tmp_path / "files")


@pytest.mark.lengthy
def test_every_bundled_task_keeps_its_lock_and_jobs_without_its_answers(tmp_path):
    workspace, copy = Workspace(REPOSITORY), Workspace(tmp_path)
    for lock in sorted(REPOSITORY.glob("lockfiles/*/lock.json")):
        state = task_state(workspace.task(lock.parent.name), workspace.catalogue)
        shown, answers = split_task(workspace, state, {})
        assert state.task.cases_file in answers and not {"reference.sh", "solutions"} & {
            p for path in shown for p in path.parts
        }
        for path, content in shown.items():
            (target := tmp_path / path.relative_to(REPOSITORY)).parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content if isinstance(content, bytes) else content.read_bytes())
        task = copy.task(state.task.id)
        assert task_state(task, copy.catalogue).stale == [], task.id
        for theirs, own in zip(load_cases(task), state.cases, strict=False):
            assert (theirs.name, theirs.resources, theirs.outputs) == (own.name, own.resources, ())
            assert [(f.name, f.url, f.hashes, f.is_lost) for f in theirs.inputs] == [
                (f.name, f.url, f.hashes, f.is_lost) for f in own.inputs
            ]
