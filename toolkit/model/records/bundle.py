"""bundle.json: the task and the case of a scoring bundle."""

from toolkit.core.validation import Stored


class Bundle(Stored):
    task: str
    case: str
