"""Reference genomes that a case supplies in place of Galaxy's data tables. An index is built when a job names it."""

import re
import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree

from toolkit.galaxy.transcript import ROOT, Transcript
from toolkit.galaxy.wrappers.folders import read_wrapper

_COLUMNS = "value, dbkey, name, path"
_BUILDS = "__dbkeys__"  # Galaxy's own table, of the lengths of each genome's sequences
# What each table needs beyond the FASTA file and its .fai. `path` is the file, or the prefix of its index.
_INDEXERS = {
    **dict.fromkeys((_BUILDS, "all_fasta", "fasta_indexes", "sam_fa_indexes"), ""),
    "bowtie_indexes": 'bowtie-build "$path" "$path"',
    "bowtie2_indexes": 'bowtie2-build --threads "$GALAXY_SLOTS" "$path" "$path"',
    "bwa_indexes": 'bwa index "$path"',
    "bwa_mem_indexes": 'bwa index "$path"',
    "bwa_mem2_indexes": 'bwa-mem2 index "$path"',
    "hisat2_indexes": 'hisat2-build -p "$GALAXY_SLOTS" "$path" "$path"',
    "picard_indexes": 'samtools dict "$path" >"${path%.fa}.dict"',
    "twobit": 'faToTwoBit "$path" 2bit && mv 2bit "$path"',
}
# A file that is not FASTA is a table of names and lengths, which is all that some tools read.
_PREPARE = r"""set -eo pipefail
path={path}
mkdir -p "$(dirname "$path")"
zcat -f {source} >"$path"
if [ "$(head -c 1 "$path")" = '>' ]; then
    LC_ALL=C awk -v OFS='\t' 'function report() {{ if (name != "") print name, total, start, width, width + 1 }}
        /^>/ {{ report(); name = substr($1, 2); total = width = 0; start = at + length + 1 }}
        !/^>/ {{ total += length; if (!width) width = length }}
        {{ at += length + 1 }} END {{ report() }}' "$path" >"$path.fai"
else
    grep . "$path" >"$path.fai"
    rm "$path"
fi
cut -f 1,2 "$path.fai" >"$path.len"
"""


def _path(genome: str, table: str) -> str:
    return f"{ROOT}/genomes/{genome}/{table}/{genome}.fa"


def tables_of(wrappers: Iterable[Path]) -> dict[str, str]:
    """The columns of each table that the wrappers read, as their repositories declare them."""
    tables = {_BUILDS: "value, name, len_path"}
    for path in wrappers:
        declared = dict(_declared(path.with_name("tool_data_table_conf.xml.sample")))
        if wrapper := read_wrapper(path):
            for name in wrapper.tables:
                tables.setdefault(name, declared.get(name, _COLUMNS))
    return tables


def _declared(sample: Path) -> Iterator[tuple[str, str]]:
    try:
        tables = ElementTree.parse(sample).iter("table")
    except (OSError, ElementTree.ParseError):
        return
    yield from ((table.get("name", ""), columns) for table in tables if (columns := table.findtext("columns")))


def table_request(tables: dict[str, str], genomes: Iterable[str]) -> dict[str, object]:
    """Only the columns are passed on: a table's files may be URLs. A row is the same for all tasks of a Galaxy."""
    root, rows = ElementTree.Element("tables"), []
    for name, columns in tables.items():
        ElementTree.SubElement(ElementTree.SubElement(root, "table", name=name), "columns").text = columns
        if name not in _INDEXERS:
            continue
        for genome in genomes:
            path = _path(genome, name)
            rows.append((name, {"value": genome, "path": path, "len_path": f"{path}.len", "line_type": "index"}))
    return {"xml": ElementTree.tostring(root, "unicode"), "rows": rows}


class Genomes:
    def __init__(self, sources: dict[str, str], transcript: Transcript) -> None:
        """`sources` has each genome's file in /inputs."""
        self.sources, self.transcript = sources, transcript
        self.lacking: str | None = None  # one that only another task of this Galaxy has supplied
        self._prepared: set[tuple[str, str]] = set()

    def prepare(self, text: str) -> None:
        for genome, table in re.findall(rf"{ROOT}/genomes/([^/\s]+)/(\w+)/", text):
            if genome not in self.sources:
                # Every job is told where the lengths of its input's genome are, whether it reads them or not.
                self.lacking = genome if table != _BUILDS else self.lacking
            elif table in _INDEXERS and (genome, table) not in self._prepared:
                self._prepared.add((genome, table))
                commands = _PREPARE.format(path=_path(genome, table), source=shlex.quote(self.sources[genome]))
                self.transcript.note(f"The genome {genome}, for the data table {table}")
                self.transcript.job(self.transcript.name(genome, table), "0", (), (commands + _INDEXERS[table]).strip())
