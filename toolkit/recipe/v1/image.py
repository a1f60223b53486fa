"""An image's configuration, whose sha256 is the image's digest."""

import json
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from . import EPOCH, SYSTEM_PATH

IMAGE_LABEL = "org.gtn-toolkit.image"
TASK_LABEL = "org.gtn-toolkit.task"
_CREATED = datetime.fromtimestamp(EPOCH, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def image_variables(prefixes: Sequence[str]) -> dict[str, str]:
    """The environment before activation scripts add to it."""
    # An environment after the first must not hide anything. Its tools have wrappers in /usr/local/bin.
    folders = [f"{prefix}/bin" for prefix in prefixes]
    path = ":".join(["/usr/local/bin", *folders[:1], SYSTEM_PATH, *folders[1:]])
    # Apptainer mounts the user's home, whose Python packages must not leak in.
    variables = {"PATH": path, "HOME": "/home/user", "LANG": "C.UTF-8", "TZ": "UTC", "PYTHONNOUSERSITE": "1"}
    return variables | ({"CONDA_PREFIX": prefixes[0]} if prefixes else {})


def image_labels(task_id: str) -> dict[str, str]:
    return {
        TASK_LABEL: task_id,
        "org.opencontainers.image.title": task_id,
        "org.opencontainers.image.description": f"The locked tools of the benchmark task {task_id}",
    }


def image_config(layers: Sequence[str], variables: Mapping[str, str], labels: Mapping[str, str]) -> bytes:
    config = {
        "architecture": "amd64",
        "os": "linux",
        "created": _CREATED,
        "config": {
            "Cmd": ["/bin/bash"],
            "Env": [f"{name}={value}" for name, value in sorted(variables.items())],
            "Labels": {IMAGE_LABEL: "1", **labels},
            "WorkingDir": "/task",
        },
        "rootfs": {"type": "layers", "diff_ids": list(layers)},
        "history": [{"created": _CREATED, "created_by": "gtn-toolkit"} for _ in layers],
    }
    return json.dumps(config, sort_keys=True, separators=(",", ":")).encode()
