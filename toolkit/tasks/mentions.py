"""Finding the names of a task's tools in prose. An open prompt must have none."""

import re
from collections.abc import Iterable, Iterator

from toolkit.tasks.catalogue import Catalogue

# An open prompt may say which language the answer is in.
_GENERAL = {"python", "perl", "r-base", "openjdk"}
# These are also everyday words or file formats, so they count only where they are written as a name.
_WORDS = {
    *("blast", "bracken", "comet", "constellations", "diamond", "dot", "file", "groot", "infernal", "java", "maker"),
    *("mash", "mlst", "muscle", "pangolin", "parallel", "pillow", "rename", "requests", "salmon", "scorpio", "star"),
    *("transit", "tree", "usher", "vapor", "velvet", "yak", "zip", "cluster", "scales", "matrix", "batch", "camera"),
}


class ToolNames:
    def __init__(self, tools: Iterable[str], catalogue: Catalogue) -> None:
        spellings = set()
        for name in filter(None, map(catalogue.name_of, tools)):
            tool = catalogue.tools[name]
            if not tool.in_base and name not in _GENERAL:
                spellings |= {name, *tool.aliases, *tool.commands}
        patterns = [_pattern(each) for each in sorted(spellings, key=len, reverse=True) if len(each) > 2]
        self._pattern = re.compile(rf"(?<![A-Za-z0-9])(?:{'|'.join(patterns) or '(?!)'})(?:(?i:v?\d+))?(?![A-Za-z0-9])")

    def named_in(self, text: str) -> list[str]:
        return [match[0] for match in self._pattern.finditer(text)]

    def by_line(self, text: str) -> Iterator[tuple[int, str]]:
        for number, line in enumerate(text.split("\n"), start=1):
            yield from ((number, name) for name in dict.fromkeys(self.named_in(line)))

    def scrub(self, text: str) -> str:
        """`text` without the names, and without the word that led up to one."""
        marked = self._pattern.sub("\0", text)
        without = re.sub(r"(?i)(?:(?<![a-z])(?:using|with|by|from|via|in|and|or)[ _]+)?\0!?", "", marked)
        return re.sub(r"\s+", " ", re.sub(r"\(\W*\)", "", without)).strip(" _:,-")


def _pattern(spelling: str) -> str:
    if spelling.lower() in _WORDS:  # in capitals, or with a capital in the middle of a sentence
        return rf"{re.escape(spelling.upper())}|(?<=[a-z,] ){re.escape(spelling.capitalize())}"
    return f"(?i:{'[ _-]?'.join(map(re.escape, re.split(r'[ _-]+', spelling)))})"
