"""Filling Galaxy's data tables for one run."""

import os
import posixpath
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from xml.etree import ElementTree

from toolkit.core.errors import BadInput, Place
from toolkit.core.files import locked
from toolkit.galaxy.genomes import BUILDS, GENOME_TABLES, genome_row
from toolkit.galaxy.server import Galaxy
from toolkit.galaxy.tables.declared import declared_columns, table_uses
from toolkit.galaxy.tables.needs import unknown_column
from toolkit.galaxy.wrappers.folders import read_wrapper
from toolkit.host.mounts import Mount
from toolkit.model.tasks.databases import DATABASES, Entry, entries_of, is_place
from toolkit.model.tasks.task import Task

_USUAL_COLUMNS = ("value", "dbkey", "name", "path")


@contextmanager
def filled_tables(
    galaxy: Galaxy, task: Task, wrappers: Iterable[Path], genomes: Iterable[str], databases: Sequence[Mount]
) -> Iterator[None]:
    """Tables belong to the whole Galaxy. A genome's row is the same for every task, and a database's is not.

    So a run with databases has its tables to itself, while other runs that read a table wait.
    """
    entries = list(entries_of(task.spec.databases))
    tables = _columns(task, wrappers, entries)
    sources = {each.target: each.source for each in databases}
    rows = [(entry.table, _row(task, entry, tables[entry.table], sources)) for entry in entries]
    taken = {(table, row["value"]) for table, row in rows}
    rows += [
        (table, genome_row(genome, table))
        for genome in genomes
        for table in tables
        if table in GENOME_TABLES and (table, genome) not in taken
    ]
    filled = {entry.table for entry in entries}
    own = sorted(filled | (tables.keys() - {BUILDS})) if entries else []
    with ExitStack() as stack:
        if entries or tables.keys() - {BUILDS}:
            waiting_for = "another task's use of Galaxy's data tables to end"
            stack.enter_context(locked(galaxy.scratch / "tables.lock", waiting_for, shared=not own))
        if own:
            galaxy.ask("set_tables_aside", names=own)
            stack.callback(lambda: galaxy.is_running and galaxy.ask("restore_tables"))
        galaxy.ask("add_tables", xml=_xml(tables), rows=rows)
        yield


def _columns(task: Task, wrappers: Iterable[Path], entries: Sequence[Entry]) -> dict[str, tuple[str, ...]]:
    """Of each table that the wrappers read or the task fills, as their repositories declare them."""
    declared: dict[str, tuple[str, ...]] = {}
    names = [BUILDS, *(entry.table for entry in entries)]
    for path in wrappers:
        declared = declared_columns(path) | declared
        if (wrapper := read_wrapper(path)) and wrapper.tables:
            uses = (use for use in table_uses(path) if use.columns and use.table not in GENOME_TABLES)
            declared = {use.table: use.columns for use in uses} | declared
            names += wrapper.tables
    declared[BUILDS] = ("value", "name", "len_path")
    for entry in entries:
        if cause := unknown_column(entry, declared.get(entry.table, ())):
            raise BadInput(cause, place=Place(task.spec_file), remedy="correct it")

    def assumed(name: str) -> tuple[str, ...]:
        given = (column for entry in entries if entry.table == name for column in entry.fields)
        return tuple(dict.fromkeys((*_USUAL_COLUMNS, *given)))

    return {name: declared.get(name) or assumed(name) for name in names}


def _row(task: Task, entry: Entry, columns: Sequence[str], sources: dict[str, Path]) -> dict[str, str]:
    """A column that names a place starts from the database's folder. Galaxy's side gives the others the value."""
    folder, row = f"{DATABASES}/{entry.database}", dict(entry.fields)
    name = task.spec.databases[entry.database].file_name
    only = [each for each in (name, os.path.splitext(name)[0]) if each and (sources[folder] / each).is_file()]
    is_one_file = only and sum(len(names) for _, _, names in os.walk(sources[folder])) == 1
    for column in filter(is_place, columns):
        written = row.get(column, only[0] if is_one_file else ".")
        row[column] = folder if written == "." else posixpath.join(folder, written)
    return row


def _xml(tables: dict[str, tuple[str, ...]]) -> str:
    """Only the columns are passed on: a table's files may be URLs."""
    root = ElementTree.Element("tables")
    for name, columns in tables.items():
        ElementTree.SubElement(ElementTree.SubElement(root, "table", name=name), "columns").text = ", ".join(columns)
    return ElementTree.tostring(root, "unicode")
