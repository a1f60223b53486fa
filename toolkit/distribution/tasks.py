"""A registry's tasks as a workspace in the store, for someone who has only its address."""

from collections.abc import Sequence
from contextlib import suppress

from toolkit.core import progress
from toolkit.core.concurrency import in_parallel
from toolkit.core.errors import BadInput, CheckFailed, did_you_mean
from toolkit.core.files import hash_bytes, remove_tree
from toolkit.core.validation import dump_record, load_record
from toolkit.distribution.artifacts import registry_of
from toolkit.distribution.index import Entry, Index
from toolkit.distribution.packages import PARTS, unpack_package
from toolkit.distribution.signing import first_signed, load_public_key
from toolkit.host.registry.client import Manifest, Registry, Repository
from toolkit.model.locks.lock import load_lock
from toolkit.model.records.image import current_record
from toolkit.model.records.image_names import repository_name
from toolkit.model.records.pulled import PULLED, PulledTask
from toolkit.model.tasks.task import load_task
from toolkit.workspace import Workspace


def pulled_workspace(home: Workspace, ids: Sequence[str] = ()) -> Workspace:
    """With these tasks, or all, as the registry has them now."""
    registry, store = Registry(registry_of(home)), home.store
    root = store.tasks / hash_bytes(f"{registry.url} {registry} {registry.release}".encode())
    workspace = Workspace(root, home.settings.model_copy(update={"channel": None}), store, home.runs)
    index = Index(registry)
    entries = [_named(index, each) for each in ids] or index.entries()
    if not entries:
        raise BadInput(f"nothing was published in {registry}", remedy="check --registry")
    if alone := [each.publication.task for each in entries if not each.package]:
        cause = f"{registry} has only the image of {', '.join(alone)}, and not the task"
        if ids or len(alone) == len(entries):
            raise BadInput(cause, remedy="work in the publisher's workspace, or ask them to publish again")
        progress.warn(cause)
    wanted = {each.publication.task: each for each in entries if each.package}
    with store.lock(str(root), "another process to pull tasks"):
        for gone in () if ids else set(workspace.task_ids()) - wanted.keys():
            remove_tree(root / "tasks" / gone)
            remove_tree(root / "lockfiles" / gone)
        in_parallel(lambda entry: _bring(workspace, registry, entry), list(wanted.values()), 6)
    return workspace


def _named(index: Index, task_id: str) -> Entry:
    if entry := index.entry(task_id):
        return entry
    known = [each.publication.task for each in index.entries()]
    raise BadInput(
        f"there is no task `{task_id}` here, nor in {index.registry}{did_you_mean(task_id, known)}",
        remedy=f"`toolkit list --registry {index.registry}` shows its tasks",
    )


def _package(workspace: Workspace, repository: Repository, entry: Entry) -> Manifest:
    package = repository.manifest(str(entry.package))
    if package is None:
        raise CheckFailed(f"{repository} lacks the task {entry.package}", remedy="ask its publisher to publish again")
    if key := workspace.settings.verify_key:
        first_signed(repository, [package], load_public_key(key))
    return package


def _bring(workspace: Workspace, registry: Registry, entry: Entry) -> None:
    task_id, digest = entry.publication.task, entry.publication.digest
    repository = registry.repository(repository_name(task_id))
    package, mark = _package(workspace, repository, entry), f"lockfiles/{task_id}/{PULLED}"
    with suppress(BadInput):  # a damaged one is replaced
        if (held := load_record(PulledTask, workspace.root / mark, "")) and held.package == package.digest:
            return
    with workspace.store.scratch() as scratch:
        has_answers = unpack_package(workspace.store, repository, package, task_id, scratch)
        task = load_task(scratch, task_id)
        record = current_record(task, lock) if (lock := load_lock(task)) else None
        if record is None or (record.task, record.digest) != (task_id, digest):
            raise CheckFailed(
                f"{repository}@{package.digest} is not a task of the image {digest}",
                remedy="nothing was pulled; ask its publisher to publish again",
            )
        remove_tree(scratch / mark)
        pulled = PulledTask(registry=registry_of(workspace), package=package.digest, has_answers=has_answers)
        (scratch / mark).write_text(dump_record(pulled))
        for part in reversed(PARTS):  # the mark goes first and comes last
            remove_tree(workspace.root / part / task_id)
        for part in PARTS:
            (workspace.root / part).mkdir(parents=True, exist_ok=True)
            (scratch / part / task_id).rename(workspace.root / part / task_id)
