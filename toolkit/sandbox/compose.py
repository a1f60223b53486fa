"""The sandbox as a Compose file, for harnesses that start their own containers."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from toolkit.host.engine.containers import HOSTNAME, HOSTS, NO_LABELS
from toolkit.inputs.databases import copy_databases
from toolkit.model.terms import ANSWER, INPUTS, WORK
from toolkit.sandbox.description import COPIES, OPEN_FILES, SCRATCH, Description, accounts

UID = 1000


def service(image: str, mounts: Mapping[str, str]) -> dict[str, Any]:
    """A service with no network, and with read-only mounts from beside its file."""
    return {
        "image": image,
        # Docker would take an id that it does not have for a name on Docker Hub.
        "pull_policy": "missing" if "@" in image else "never",
        "platform": "linux/amd64",
        "init": True,
        "network_mode": "none",
        "security_opt": ["no-new-privileges", NO_LABELS],
        "volumes": [
            {"type": "bind", "source": source, "target": target, "read_only": True} for source, target in mounts.items()
        ],
    }


def sandbox_document(sandbox: Description, name: str, folder: Path, uploads: Sequence[str] = ()) -> dict[str, Any]:
    """For a file in `folder`, which holds `inputs`. `uploads` are places that the harness itself must write to."""
    mounts, limits = {"./inputs": INPUTS}, sandbox.limits
    copy_databases(sandbox.databases, folder)
    mounts |= {f".{each.target}": each.target for each in sandbox.databases}
    for file, text in accounts(UID, UID).items():
        (folder / file).write_text(text)
        mounts[f"./{file}"] = f"/etc/{file}"
    main: dict[str, Any] = service(sandbox.image, mounts) | {
        "command": ["sh", "-c", f"mkdir -p {WORK}/{ANSWER} && exec sleep infinity"],
        "user": f"{UID}:{UID}",
        "working_dir": WORK,
        "hostname": HOSTNAME,
        "extra_hosts": [f"{name}:{address}" for name, address in HOSTS.items()],
        "environment": sandbox.variables,
        "read_only": True,
        "cap_drop": ["ALL"],
        "ulimits": {"nofile": OPEN_FILES},
        "shm_size": limits.memory // 2,
        "pids_limit": limits.processes,
    }
    main["volumes"] += [{"type": "volume", "target": place} for place in (WORK, *SCRATCH, *uploads)]
    if not sandbox.writable:
        return {"services": {name: main}}
    volumes = {f"writable-{number}": place for number, place in enumerate(sandbox.writable)}
    copier = service(sandbox.image, {}) | {
        "command": [word.replace("$", "$$") for word in sandbox.copy_command(UID, UID)],
        "volumes": [_volume(volume, f"{COPIES}/{number}") for number, volume in enumerate(volumes)],
    }
    main["volumes"] += [_volume(volume, place) for volume, place in volumes.items()]
    main["depends_on"] = {"writable": {"condition": "service_completed_successfully"}}
    return {"services": {name: main, "writable": copier}, "volumes": {volume: {} for volume in volumes}}


def _volume(name: str, place: str) -> dict[str, Any]:
    return {"type": "volume", "source": name, "target": place, "volume": {"nocopy": True}}
