"""What is kept of a run: its answer, and its logs without the values of its variables."""

import os
from collections.abc import Mapping
from pathlib import Path

from toolkit.files import chunks
from toolkit.verifying.checks import confined
from toolkit.verifying.sandbox import ANSWER

# A value such as `1` is no secret, and hiding it would garble the logs.
_SHORTEST_SECRET = 6


class Redactor:
    def __init__(self, variables: Mapping[str, str]) -> None:
        by_length = sorted(variables.items(), key=lambda item: -len(item[1]))
        self._marks = {value: f"${{{name}}}" for name, value in by_length if len(value) >= _SHORTEST_SECRET}

    def text(self, text: str) -> str:
        for value, mark in self._marks.items():
            text = text.replace(value, mark)
        return text

    def append(self, source: Path, target: Path) -> None:
        marks = {os.fsencode(value): mark.encode() for value, mark in self._marks.items()}
        overlap, pending = max(map(len, marks), default=1) - 1, b""
        with source.open("rb") as log, target.open("ab") as output:
            for chunk in chunks(log):
                pending += chunk
                for value, mark in marks.items():
                    pending = pending.replace(value, mark)
                cut = max(0, len(pending) - overlap)  # a value may go on in the next chunk
                output.write(pending[:cut])
                pending = pending[cut:]
            output.write(pending)


def take_answer(work: Path, target: Path) -> None:
    """Move final_answer out of the work folder. A link to a file elsewhere in /task becomes that file."""
    answer = confined(work / ANSWER, work)
    if answer is None:
        (work / ANSWER).rename(target)  # a link that leads outside, which scoring refuses
    elif answer == work or not answer.is_dir():
        target.mkdir()
    else:
        links = [
            Path(folder, name)
            for folder, _, names in os.walk(answer)
            for name in names
            if Path(folder, name).is_symlink()
        ]
        for link, source in [(link, confined(link, work)) for link in links]:
            if source and os.path.isfile(source):
                link.unlink()
                os.link(source, link)
        answer.rename(target)
