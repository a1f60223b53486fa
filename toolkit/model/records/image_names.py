"""Digests, and the names of images."""

import re

from toolkit.core.files import hash_bytes

# Under `localhost`, so that no engine looks for a missing image in a public registry.
LOCAL_REPOSITORY = "localhost/gtn-toolkit"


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
