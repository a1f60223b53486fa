"""An Inspect AI task. Its scorer runs on the host, where the agent cannot reach it."""

import shutil
from pathlib import Path

from toolkit.bundles.bundle import write_bundle
from toolkit.bundles.unpack import MOST_BYTES
from toolkit.core.files import new_folder
from toolkit.harnesses import shared
from toolkit.harnesses.shared import TEMPLATES, Export, ExportOptions
from toolkit.model.locks.lock import Locked
from toolkit.references.targets import make_target
from toolkit.workspace import Workspace


def export_inspect(workspace: Workspace, locked: Locked, out: Path, options: ExportOptions) -> Export:
    shared.refuse_inside(locked.task, out)
    with new_folder(out) as folder:
        export = shared.prepare(workspace, locked, options)
        limits = export.limits
        document = shared.write_sandbox(export, folder / "environment", "default")
        for service in document["services"].values():
            service["x-local"] = export.is_local
        agent = document["services"]["default"]
        # A quota, unlike `cpus`, may exceed what the machine has.
        agent |= {"cpu_period": 100_000, "cpu_quota": 100_000 * limits.threads}
        agent |= {"mem_limit": limits.memory, "memswap_limit": limits.memory}
        shared.write_compose(folder / "environment/compose.yaml", document)
        (folder / "reference.sh").write_text(export.reference, encoding="utf-8")
        write_bundle(workspace, export.task, export.runnable.case, folder / "scoring", make_target)
        # task.py is the same for every task: what differs is data, and never becomes code.
        shutil.copyfile(TEMPLATES / "task.py.txt", folder / "task.py")
        settings = {"seconds": limits.time, "most_bytes": MOST_BYTES, "resolve_links": shared.RESOLVE_LINKS}
        shared.write_json(folder / "task.json", {"format": 1, "metadata": export.facts} | settings)
        shared.open_to_all(folder)
    return export
