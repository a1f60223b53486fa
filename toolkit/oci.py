"""An image's configuration and its name. The sha256 of the configuration is the image's digest."""

import json
import re
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from toolkit.files import hash_bytes
from toolkit.recipe import EPOCH

IMAGE_LABEL = "org.gtn-toolkit.image"
TASK_LABEL = "org.gtn-toolkit.task"
# Under `localhost`, so that no engine looks for a missing image in a public registry.
LOCAL_REPOSITORY = "localhost/gtn-toolkit"
CREATED = datetime.fromtimestamp(EPOCH, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def image_config(layers: Sequence[str], variables: Mapping[str, str], labels: Mapping[str, str]) -> bytes:
    config = {
        "architecture": "amd64",
        "os": "linux",
        "created": CREATED,
        "config": {
            "Cmd": ["/bin/bash"],
            "Env": [f"{name}={value}" for name, value in sorted(variables.items())],
            "Labels": {IMAGE_LABEL: "1", **labels},
            "WorkingDir": "/task",
        },
        "rootfs": {"type": "layers", "diff_ids": list(layers)},
        "history": [{"created": CREATED, "created_by": "gtn-toolkit"} for _ in layers],
    }
    return json.dumps(config, sort_keys=True, separators=(",", ":")).encode()


def digest_of(content: bytes) -> str:
    return f"sha256:{hash_bytes(content)}"


def repository_name(task_id: str) -> str:
    """The id if it is a valid name. Else a valid form of it, with `__` and a hash that no other id shares."""
    if re.fullmatch(r"[a-z0-9]+(?:(?:[._]|-+)[a-z0-9]+)*", task_id):
        return task_id
    return f"{re.sub(r'[^a-z0-9]+', '-', task_id.lower()).strip('-')}__{hash_bytes(task_id.encode())[:8]}"


def short(digest: str) -> str:
    return digest.removeprefix("sha256:")[:12]


def local_reference(task_id: str, digest: str) -> str:
    return f"{LOCAL_REPOSITORY}/{repository_name(task_id)}:{short(digest)}"
