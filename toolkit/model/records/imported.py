""".imported.json: what `import` wrote into a task's folder."""

from toolkit.core.validation import Sha256, Stored

IMPORTED = ".imported.json"
LOCK_FOLDER = "lockfiles"  # in a task that was exported in GTN-bench's layout


class ImportRecord(Stored):
    """What `import` wrote last. A file that no longer has that checksum is the user's."""

    source: str = ""
    files: dict[str, Sha256]
