"""Values that were recorded from a release, in tests/golden/."""

import json
import os

from tests.support.project import REPOSITORY


def golden(file, key, found):
    """The recorded value. TOOLKIT_TEST_RECORD=1 records `found` where there is none, and never replaces one."""
    path = REPOSITORY / "tests/golden" / file
    recorded = json.loads(path.read_text()) if path.exists() else {}
    if key not in recorded and os.environ.get("TOOLKIT_TEST_RECORD"):
        recorded[key] = found
        path.write_text(json.dumps(recorded, indent=1, sort_keys=True) + "\n")
    assert key in recorded, f"{file} has no `{key}`: run this test once with TOOLKIT_TEST_RECORD=1"
    return recorded[key]
