"""peptide_protein_pair_f1: F1 over sets of peptide and UniProt accession."""

import csv
import io
import re
from pathlib import Path

from toolkit.errors import BadInput
from toolkit.scoring.answers import find_file, read_answer_text
from toolkit.scoring.metric import MalformedAnswer, MetricInput, MetricResult, explain, f1, set_counts

FILE = "verified_peptides.tsv"
# The second name of each is that of the upstream workflow's own table.
_PEPTIDE, _PROTEIN = ("peptide", "mpep", "peptides"), ("proteinid", "prot", "protein", "proteinids", "proteins")
_ACCESSION = re.compile(
    r"(?<![A-Z0-9])([OPQ][0-9][A-Z0-9]{3}[0-9]|[A-NR-Z][0-9](?:[A-Z][A-Z0-9]{2}[0-9]){1,2})(?![A-Z0-9])"
)
_BRACKETS = re.compile(r"\[[^][]*\]|\([^()]*\)|\{[^{}]*\}|<[^<>]*>")
_MOST_TITLE_ROWS = 20


def plain_peptide(written: str) -> str:
    """Without modifications, termini and flanking residues: K.n[229]PEPM(ox)IDE.R is PEPMIDE."""
    text = re.sub(r"(^|\.)n(?=\[)|(?<=[A-Z\]])c(?=\[[^][]*\](\.|$))", r"\1", written.strip())
    while _BRACKETS.search(text):
        text = _BRACKETS.sub("", text)
    text = re.sub(r"^[A-Za-z-]\.(?!\d)(.+)\.[A-Za-z-]$", r"\1", re.sub(r"[+-]?\d+\.\d+|[+-]\d+|/\d+$", "", text))
    text = re.sub(r"(?i)^(?:NH2|H|ace|acetyl|pyro|TMT\w*|iTRAQ\w*)-|-(?:COOH|OH|NH2)$", "", text)
    return re.sub(r"[^A-Z]", "", text.upper())


def accessions(cell: str) -> set[str]:
    """A cell may list several proteins. An id that is not UniProt's stays as it is."""
    found = set()
    for written in filter(None, (part.strip().upper() for part in re.split(r"[;,]", cell))):
        for word in written.split():
            parts = word.lstrip(">").split("|")
            name = parts[1] if len(parts) > 1 and parts[0] in ("SP", "TR") else word
            if match := _ACCESSION.search(name):
                found.add(match[1])
            elif word == written.split()[0]:
                found.add(name)
    return found


def read_pairs(path: Path) -> set[tuple[str, str]]:
    text = read_answer_text(path)
    for delimiter in "\t,; ":
        try:
            reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
            rows = [(reader.line_num, row) for row in reader if any(cell.strip() for cell in row)]
        except csv.Error:
            continue
        for position, (_, row) in enumerate(rows[:_MOST_TITLE_ROWS]):
            if columns := _columns(row):
                return _pairs(path, rows[position + 1 :], *columns, len(row), delimiter)
    first = next((line for line in text.split("\n") if line.strip()), "")
    found = f"its first line is {first[:80]!r}" if first else "it is empty"
    raise MalformedAnswer(f"{path.name} is not a table with the header `peptide`, a tab and `protein_id`: {found}")


def _columns(row: list[str]) -> tuple[int, int] | None:
    names = [re.sub(r"[^a-z]", "", cell.lower()) for cell in row]
    peptide, protein = (
        next((names.index(name) for name in known if name in names), None) for known in (_PEPTIDE, _PROTEIN)
    )
    return None if peptide is None or protein is None else (peptide, protein)


def _pairs(
    path: Path, rows: list[tuple[int, list[str]]], peptide: int, protein: int, width: int, delimiter: str
) -> set[tuple[str, str]]:
    pairs = set()
    for line, row in rows:
        if _columns(row) or row[0].startswith("#"):  # a repeated header, a comment
            continue
        cells = [*row, *[""] * width]
        # In the last column, a delimiter that was not quoted separates more proteins.
        listed = ";".join(row[protein:]) if protein == width - 1 and delimiter != "\t" else cells[protein]
        sequence, proteins = plain_peptide(cells[peptide]), accessions(listed)
        if not sequence or not proteins:
            raise MalformedAnswer(
                f"{path.name}:{line}: this row needs a peptide and a protein: {delimiter.join(row)[:80]!r}"
            )
        pairs |= {(sequence, accession) for accession in proteins}
    return pairs


def score(given: MetricInput) -> MetricResult:
    candidate = read_pairs(find_file(given.answer, FILE))
    target = given.target(None)
    try:
        reference = read_pairs(find_file(target, FILE))
    except MalformedAnswer as error:
        raise BadInput(f"the target {target} cannot be used: {error}", "give a folder like final_answer") from None
    sizes = len(candidate & reference), len(candidate), len(reference)
    counts = set_counts(*sizes)
    return MetricResult(f1(*sizes), counts, explain(counts, "pairs"))
