"""The files that a wheel installs, and what conda's noarch packages share with wheels."""

import configparser
import re
import zipfile
from collections.abc import Iterator

from . import RecipeError
from .plan import PlanEnvironment
from .tarstream import FILE, TarEntry, clean, file_entry, read_exactly

_SCRIPT = """#!{prefix}/bin/python{python}
import sys

from {module} import {name}

if __name__ == "__main__":
    sys.exit({call}())
"""


def site_packages(environment: PlanEnvironment) -> str:
    if environment["python"] is None:
        raise RecipeError("it needs Python, which its environment lacks")
    return f"lib/python{environment['python']}/site-packages"


def entry_point(command: str, target: str, environment: PlanEnvironment) -> TarEntry:
    module, _, call = (part.strip() for part in target.partition("[")[0].partition(":"))
    if not module or not call:
        raise RecipeError(f"the entry point `{command.strip()}` names no function: `{target.strip()}`")
    text = _SCRIPT.format(module=module, name=call.partition(".")[0], call=call, **environment)
    return file_entry(f"{environment['prefix'][1:]}/bin/{clean(command.strip())}", text.encode(), 0o755)


def wheel_files(file: str, environment: PlanEnvironment) -> Iterator[TarEntry]:
    root, site = environment["prefix"][1:], site_packages(environment)
    headers = f"include/python{environment['python']}"
    schemes = {"purelib": site, "platlib": site, "scripts": "bin", "data": "."}
    with zipfile.ZipFile(file) as wheel:
        for member in sorted(wheel.infolist(), key=lambda member: member.filename):
            if member.is_dir():
                continue
            name = clean(member.filename)
            data = re.fullmatch(r"[^/]+\.data/(purelib|platlib|scripts|data|headers)/(.+)", name)
            schemes["headers"] = f"{headers}/{name.partition('-')[0]}"  # a folder for each distribution, as pip has it
            path = clean(f"{root}/{schemes[data[1]]}/{data[2]}" if data else f"{root}/{site}/{name}")
            with wheel.open(member) as stream:
                content = read_exactly(stream, member.file_size)
                if data and data[1] == "scripts":
                    shebang = f"#!/{root}/bin/python{environment['python']}".encode()
                    yield file_entry(path, re.sub(rb"\A#!pythonw?\S*", shebang, b"".join(content)), 0o755)
                else:
                    yield TarEntry(
                        path, FILE, 0o755 if member.external_attr >> 16 & 0o111 else 0o644, member.file_size, content
                    )
            if re.fullmatch(r"[^/]+\.dist-info/METADATA", name):
                yield file_entry(path.removesuffix("METADATA") + "INSTALLER", b"gtn-toolkit\n")
            elif re.fullmatch(r"[^/]+\.dist-info/entry_points\.txt", name):
                yield from _scripts(wheel.read(member).decode(), environment)


def _scripts(text: str, environment: PlanEnvironment) -> Iterator[TarEntry]:
    class CaseSensitive(configparser.RawConfigParser):
        def optionxform(self, optionstr: str) -> str:
            return optionstr

    config = CaseSensitive(delimiters="=", strict=False)
    config.read_string("\n".join(line.strip() for line in text.splitlines()))
    for section in ("console_scripts", "gui_scripts"):
        for command, target in config.items(section) if config.has_section(section) else ():
            yield entry_point(command, target, environment)
