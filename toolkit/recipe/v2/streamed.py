"""Layers that need no container. Each package is unpacked once, for all its environments."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import cast

from ..v1 import RecipeError
from ..v1 import plan as v1
from ..v1.streamed import _MALFORMED
from ..v1.tarstream import FILE, HARD_LINK, SYMLINK
from .bytecode import bytecode_files
from .contents import Contents, contents_entry, file_mark, link_mark
from .debs import DebianWriter
from .linking import LinkingWriter
from .placing import Placed, placed_files
from .plan import BASE, SYSTEM, SYSTEM_PYTHON, PlanLayer, archives_of


def write_layer(planned: v1.PlanLayer, packages: str, write: Callable[[bytes], object]) -> str:
    """Write the layer as a tar archive and return its sha256. Its bytecode must lie among the packages."""
    layer = cast(PlanLayer, planned)
    is_debian = layer["source"] == "debian"
    archive = DebianWriter(write, is_base=layer["round"] == BASE) if is_debian else LinkingWriter(write)
    for package in layer["packages"]:
        try:
            if isinstance(archive, LinkingWriter):
                _add_to_environments(archive, layer, package, packages)
            elif package["name"] not in layer["upgrades"]:
                sources = archive.add_package(package["name"], f"{packages}/{package['file']}")
                if compiled := layer["compiled"].get(package["path"], {}).get(SYSTEM):
                    archive.add_all(bytecode_files(f"{packages}/{compiled}", "", sources, SYSTEM_PYTHON))
        except _MALFORMED as error:
            raise RecipeError(f"{package['name']} {package['version']} cannot be installed: {error}") from None
    return archive.close()


def _add_to_environments(archive: LinkingWriter, layer: PlanLayer, package: v1.PlanPackage, packages: str) -> None:
    source = layer["source"]
    for file, environments in archives_of(layer, package).items():
        added = _add(archive, placed_files(source, f"{packages}/{file}", package, environments))
        for each in environments:
            prefix, contents = each["prefix"], added[each["prefix"]]
            if compiled := layer["compiled"].get(package["path"], {}).get(prefix):
                root, series = f"{prefix[1:]}/", str(each["python"])
                archive.add_all(bytecode_files(f"{packages}/{compiled}", root, contents, series))
            archive.add(contents_entry(prefix, source, package["name"], contents))


def _add(archive: LinkingWriter, files: Iterable[Placed]) -> dict[str, Contents]:
    """Returns what the package holds, by prefix. That includes a file whose path an earlier package has taken."""
    added: dict[str, Contents] = defaultdict(dict)
    for entry, paths in files:
        mark = file_mark(archive.add_file(entry, list(paths.values()))) if entry.kind == FILE else None
        for prefix, path in paths.items():
            if entry.kind != FILE:
                archive.add(entry._replace(path=path))
            if entry.kind == SYMLINK:
                mark = link_mark(entry.link)
            elif entry.kind == HARD_LINK:
                mark = added[prefix].get(archive.real_path(entry.link)[len(prefix) :])
            if mark and (real := archive.real_path(path)).startswith(f"{prefix[1:]}/"):
                added[prefix].setdefault(real[len(prefix) :], mark)
    return added
