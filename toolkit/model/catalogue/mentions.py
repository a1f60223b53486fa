"""Finding the names of a task's tools in prose. An open prompt must have none."""

import re
from collections.abc import Iterable, Iterator

from toolkit.model.catalogue.catalogue import Catalogue
from toolkit.model.catalogue.galaxy_tools import ToolId

# An open prompt may say which language the answer is in.
_GENERAL = {"python", "perl", "r-base", "openjdk"}
# These are also everyday words or file formats, so they count only where they are written as a name.
_WORDS = {
    *("blast", "bracken", "comet", "constellations", "diamond", "dot", "file", "groot", "infernal", "java", "maker"),
    *("mash", "mlst", "muscle", "pangolin", "parallel", "pillow", "rename", "requests", "salmon", "scorpio", "star"),
    *("transit", "tree", "usher", "vapor", "velvet", "yak", "zip", "cluster", "scales", "matrix", "batch", "camera"),
    *("cooler", "snow", "decoupler"),
}
# What packagers add to a program's name, and the digit of its generation: people say Bowtie for bowtie2.
_PACKAGING = re.compile(r"^(?:bioconductor|r|ucsc)-|\.(?:py|r)$|-(?:cli|scripts|thirdparty)$")
_GENERATION = re.compile(r"(?<=[a-z]{4})\d$")
# The first word of these repositories is their subject, not a program.
_SUBJECTS = {
    *("fasta", "fastq", "table", "tabular", "text", "data", "image", "collection", "column", "filter", "split"),
    *("convert", "count", "extract", "gene", "genome", "plot", "sequence", "sample", "cell", "read", "join", "sort"),
    "merge",
}


class ToolNames:
    def __init__(self, tools: Iterable[str], catalogue: Catalogue) -> None:
        spellings = set()
        for written in tools:
            name = catalogue.name_of(written)
            if name is None:  # a Galaxy tool that nothing resolves is known by its repository
                spellings |= {word for word in [ToolId.parse(written).suite] if len(word) > 3} - _SUBJECTS
            elif not (tool := catalogue.tools[name]).in_base and name not in _GENERAL:
                spellings |= {name, _PACKAGING.sub("", name), *tool.aliases, *tool.commands}
        spellings |= {_GENERATION.sub("", each) for each in spellings} - _SUBJECTS
        patterns = [_pattern(each) for each in sorted(spellings, key=lambda each: (-len(each), each)) if len(each) > 2]
        self._pattern = re.compile(rf"(?<![A-Za-z0-9])(?:{'|'.join(patterns) or '(?!)'})(?:(?i:v?\d+))?(?![A-Za-z0-9])")

    def named_in(self, text: str) -> list[str]:
        return [match[0] for match in self._pattern.finditer(text)]

    def by_line(self, text: str) -> Iterator[tuple[int, str]]:
        for number, line in enumerate(text.split("\n"), start=1):
            yield from ((number, name) for name in dict.fromkeys(self.named_in(line)))

    def without_asides(self, text: str) -> str:
        """`text` without the brackets and the phrases such as `using X and Y` that name tools. It still reads well."""
        text = re.sub(r" ?\([^()]*\)", lambda aside: "" if self.named_in(aside[0]) else aside[0], text)
        name = f"(?:{self._pattern.pattern})"
        phrase = rf" (?:using|with|via) {name}(?:(?:,|,? and|,? or) {name})*(?=[.,;:](?: |$)|$| (?:to|for|and|in) )"
        return re.sub(phrase, "", text)

    def scrub(self, text: str) -> str:
        """`text` without the names, and without the word that led up to one."""
        marked = self._pattern.sub("\0", text).replace(": \0 for ", ": ")
        lead = r"(?:(?<![a-z])(?:using|with|by|from|via|in|and|or)[ _]+)?"
        without = re.sub(rf"(?i){lead}\0!?(?:[- ]based\b| package\b\.?)?", "", marked)
        without = re.sub(r"\(\W*\)|^\W*on (?:input )?data(?:set\(s\)| \d+)(?=:)", "", without)
        return re.sub(r"\s+", " ", without).strip(" _:,-")


def _pattern(spelling: str) -> str:
    if spelling.lower() in _WORDS:  # in capitals, or with a capital in the middle of a sentence
        return rf"{re.escape(spelling.upper())}|(?<=[a-z,] ){re.escape(spelling.capitalize())}"
    return f"(?i:{'[ _-]?'.join(map(re.escape, re.split(r'[ _-]+', spelling)))})"
