"""published.json: what `publish` pushed last."""

from toolkit.core.validation import Digest, Stored

PUBLISHED = "published.json"


class Publication(Stored):
    """published.json in a workspace, and a task's entry in a registry's index."""

    task: str
    digest: Digest
    manifest: Digest
    status: str  # the task's, when it was published
    unverified: bool  # published with --allow-unverified, with no passing receipt
