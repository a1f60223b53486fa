"""A layer of Debian packages, straight from their archives: their files, and what dpkg keeps of each."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator
from typing import TypedDict

from ..v1 import RecipeError
from ..v1.archives import deb_entries
from ..v1.tarstream import FILE, FOLDER, HARD_LINK, SYMLINK, TarEntry, TarWriter, file_entry
from .base import ACCOUNTS, MERGED, first_entries
from .contents import Contents, file_mark
from .left_out import is_left_out_of_debian
from .linking import passing

INFO = "/var/lib/dpkg/info"
NOTES = "/var/lib/gtn-toolkit"
_LINKS = {**MERGED, "var/run": "run", "var/lock": "run/lock"}  # of the base, once its scripts have run
_THROUGH_A_LINK = re.compile(rf"^/({'|'.join(_LINKS)})(?=/|$)")


class Note(TypedDict):
    """What a layer tells the step that runs the scripts."""

    name: str  # in dpkg's database, where some have their architecture
    stanza: str  # for dpkg's status file
    files: list[str]  # and links
    folders: list[str]


def real_path(path: str) -> str:
    return _THROUGH_A_LINK.sub(lambda link: f"/{_LINKS[link[1]]}", path)


def control_files(file: str) -> dict[str, TarEntry]:
    entries = (entry for entry in deb_entries(file, "control") if entry.kind == FILE)
    return {entry.path: file_entry(entry.path, b"".join(entry.data), entry.mode & 0o755) for entry in entries}


def text_of(control: dict[str, TarEntry], name: str) -> str:
    return b"".join(control[name].data).decode(errors="surrogateescape") if name in control else ""


class DebianWriter(TarWriter):
    """It makes no hard links of its own, since install scripts write in place."""

    def __init__(self, write: Callable[[bytes], object], *, is_base: bool) -> None:
        super().__init__(write)
        if is_base:
            self.add_all(first_entries())
        else:  # a folder in their place would hide them
            self._links |= {name: f"/{target}" for name, target in _LINKS.items()}
            self._kinds |= dict.fromkeys(_LINKS, SYMLINK)

    def add_package(self, package: str, file: str) -> Contents:
        """Returns the marks of its Python sources."""
        control = control_files(file)
        conffiles = [line.split() for line in text_of(control, "conffiles").splitlines() if line.strip()]
        configuration = {words[-1] for words in conffiles}
        note = Note(name=_name_in_database(package, text_of(control, "control")), stanza="", files=[], folders=[])
        listed: list[str] = []
        md5s: dict[str, str] = {}
        sources: Contents = {}
        for entry in deb_entries(file):
            listed.append(path := f"/{entry.path or '.'}")
            if entry.kind == FOLDER:
                note["folders"].append(real_path(path))
            if is_left_out_of_debian(package, entry) or entry.kind not in (FILE, FOLDER, HARD_LINK, SYMLINK):
                continue
            if entry.kind != FOLDER:
                note["files"].append(real_path(path))
            if entry.kind == FILE and (entry.path in ACCOUNTS or path.endswith(".py")):
                entry = entry._replace(data=(content := b"".join(entry.data),))
                if entry.path in ACCOUNTS:
                    self.add(file_entry(ACCOUNTS[entry.path], content))
                else:
                    sources[entry.path] = file_mark(hashlib.sha256(content).hexdigest())
            if entry.kind == FILE and (path in configuration or "md5sums" not in control):
                md5 = hashlib.md5(usedforsecurity=False)
                self.add(entry._replace(data=(data := passing(entry.data, md5.update))))
                all(data)  # what is left of a file whose path is taken
                md5s[path] = md5.hexdigest()
            else:
                self.add(entry._replace(mode=0o777) if entry.kind == SYMLINK else entry)
        note["stanza"] = _stanza(text_of(control, "control"), conffiles, md5s)
        self.add_all(_info_files(note["name"], control, listed, md5s))
        self.add(file_entry(f"{NOTES[1:]}/{package}.json", json.dumps(note).encode()))
        return sources


def _name_in_database(package: str, control: str) -> str:
    if not (architecture := re.search(r"(?im)^Architecture: *(\S+)", control)):
        raise RecipeError("its control file names no architecture")
    return f"{package}:{architecture[1]}" if re.search(r"(?im)^Multi-Arch: *same", control) else package


def _stanza(control: str, conffiles: list[list[str]], md5s: dict[str, str]) -> str:
    """dpkg leaves a configuration file alone if no new copy waits beside it."""
    lines = [" ".join(["", path, md5s.get(path, "newconffile"), *flags]) for *flags, path in conffiles]
    return "\n".join([control.strip(), "Status: install ok unpacked", *["Conffiles:"] * bool(lines), *lines, "\n"])


def _info_files(name: str, control: dict[str, TarEntry], listed: list[str], md5s: dict[str, str]) -> Iterator[TarEntry]:
    made = {"list": listed, "md5sums": [f"{md5}  {path[1:]}" for path, md5 in md5s.items()]}
    files = {
        kind: file_entry(kind, "".join(f"{line}\n" for line in lines).encode(errors="surrogateescape"))
        for kind, lines in made.items()
    }
    for kind, entry in sorted((files | control).items()):
        if kind != "control":
            yield entry._replace(path=f"{INFO[1:]}/{name}.{kind}")
