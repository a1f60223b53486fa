"""recording.json: which Galaxy run a recording is of."""

from toolkit.core.validation import Stored


class RecordingFacts(Stored):
    task: str
    case: str
    galaxy: str
    substitutions: tuple[str, ...] = ()
