"""dpkg's database: telling it of packages whose files are in place. Runs in the image."""

import json
import os
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ..v1 import SYSTEM_PATH, RecipeError
from ..v1.debian import SCRIPT_VARIABLES
from .debs import INFO, NOTES, Note, real_path

STAND_INS = "/tmp/stand-ins"
VARIABLES = SCRIPT_VARIABLES | {"PATH": f"{STAND_INS}:{SYSTEM_PATH}"}
DATABASE = "/var/lib/dpkg"


def dpkg(*arguments: str) -> None:
    command = ["dpkg", "--force-confold", "--force-confdef", "--auto-deconfigure", *arguments]
    if subprocess.run(command, env=VARIABLES, stdin=subprocess.DEVNULL).returncode:
        raise RecipeError("dpkg could not install the Debian packages")


def read_note(package: str) -> Note:
    with open(f"{NOTES}/{package}.json", encoding="utf-8") as file:
        note: Note = json.load(file)
    return note


def info(note: Note, kind: str) -> str:
    """One of the package's scripts and lists, or nothing if it lacks that."""
    return _read(f"{INFO}/{note['name']}.{kind}")


def _read(path: str) -> str:
    with suppress(FileNotFoundError), open(path, encoding="utf-8", errors="surrogateescape") as file:
        return file.read()
    return ""


def _append(name: str, text: str) -> None:
    with open(f"{DATABASE}/{name}", "a", encoding="utf-8", errors="surrogateescape") as file:
        file.write(text)


def run_preinst(note: Note) -> bool:
    """dpkg would run it before the files are there. Returns whether they still are."""
    if not os.path.exists(script := f"{INFO}/{note['name']}.preinst"):
        return True
    package, _, architecture = note["name"].partition(":")
    variables = VARIABLES | {
        "DPKG_ADMINDIR": DATABASE,
        "DPKG_MAINTSCRIPT_ARCH": architecture or ("all" if "\nArchitecture: all" in note["stanza"] else "amd64"),
        "DPKG_MAINTSCRIPT_NAME": "preinst",
        "DPKG_MAINTSCRIPT_PACKAGE": package,
        "DPKG_MAINTSCRIPT_PACKAGE_REFCOUNT": "1",
        "DPKG_ROOT": "",
    }
    command = ["/bin/sh", "-c", 'exec "$0" install', script]
    if status := subprocess.run(command, env=variables, cwd="/", stdin=subprocess.DEVNULL).returncode:
        raise RecipeError(f"the pre-installation script of {package} failed (exit status {status})")
    return all(map(os.path.lexists, note["files"]))


def watched_paths(notes: Sequence[Note]) -> list[str]:
    """Those that these packages hold and that others have asked dpkg to watch."""
    held = {path for note in notes for path in (*note["files"], *note["folders"])}
    watched = {line.split()[0] for line in _read(f"{DATABASE}/triggers/File").splitlines()}
    return sorted(path for path in watched if real_path(path) in held)


def register(notes: Sequence[Note]) -> None:
    """Leave the database as `dpkg --unpack` would."""
    _append("triggers/Unincorp", "".join(f"{path} -\n" for path in watched_paths(notes)))
    for note in notes:
        for trigger, listener in _interests(note):
            if trigger.startswith("/"):
                _append("triggers/File", f"{trigger} {listener}\n")
            else:
                _append(f"triggers/{trigger}", f"{listener}\n")
    _append("status", "".join(note["stanza"] for note in notes))


def _interests(note: Note) -> Iterator[tuple[str, str]]:
    rules = (line.partition("#")[0].split() for line in info(note, "triggers").splitlines())
    for trigger, rule in {words[1]: words[0] for words in rules if words and words[0].startswith("interest")}.items():
        yield trigger, note["name"] + "/noawait" * rule.endswith("-noawait")
