"""Locks of recipe 2 whose environments a test lays out itself."""

import hashlib
import io
import tarfile
from pathlib import Path, PurePosixPath

from toolkit.model.locks.lock import MAIN, Environment, Layer, Lock, LockedTool
from toolkit.model.locks.package import Package


def package(file: Path, name, version, *environments, depends=()):
    source = {".whl": "pypi", ".deb": "debian"}.get(file.suffix, "conda")
    return Package(
        source=source,
        name=name,
        version=version,
        path=f"conda-forge/linux-64/{file.name}" if source == "conda" else file.name,
        sha256=hashlib.sha256(file.read_bytes()).hexdigest(),
        size=file.stat().st_size,
        depends=tuple(depends),
        environments=environments,
    )


def tool(package: Package, *commands, environment=None):
    place = environment or (*package.environments, MAIN)[0]
    fields = {"source": package.source, "package": package.name, "version": package.version}
    return LockedTool(name=package.name, commands=commands, environment=place, **fields)


def layer(name, *packages):
    source = packages[0].source
    return Layer(name=name, source=source, environment=None if source == "debian" else MAIN, packages=packages)


def deb(name, version, files, fields="", **scripts):
    """A text that starts with `-> ` makes a link. `scripts` are the other members of the control archive."""
    control = f"Package: {name}\nVersion: {version}\nArchitecture: all\nMaintainer: none\n{fields}Description: a test\n"
    folders = {str(folder): None for path in files for folder in reversed(PurePosixPath(path).parents)}

    def archive_of(members):
        data = io.BytesIO()
        with tarfile.open(fileobj=data, mode="w:xz", format=tarfile.GNU_FORMAT) as archive:
            for path, text in members.items():
                info = tarfile.TarInfo("./" if path == "." else f"./{path}")
                info.mode = 0o644 if path in ("conffiles", "triggers") else 0o755
                if text is None:
                    info.type = tarfile.DIRTYPE
                elif text.startswith("-> "):
                    info.type, info.linkname = tarfile.SYMTYPE, text[3:]
                else:
                    info.size = len(text)
                archive.addfile(info, io.BytesIO((text or "").encode()))
        return data.getvalue()

    members = {
        "debian-binary": b"2.0\n",
        "control.tar.xz": archive_of({"control": control} | scripts),
        "data.tar.xz": archive_of(folders | files),
    }
    return b"!<arch>\n" + b"".join(
        f"{member:16}{0:<12}{0:<6}{0:<6}{100644:<8}{len(content):<10}`\n".encode()
        + content
        + b"\n" * (len(content) % 2)
        for member, content in members.items()
    )


def laid_out(lock: Lock, pythons, layers, tools) -> Lock:
    """`lock` with these layers on top. `pythons` names the environments, each with its version of Python or None."""
    environments = tuple(
        Environment(
            name=name,
            prefix="/opt/conda" if name == MAIN else f"/opt/envs/{name}",
            python=python,
            conda_lock="conda-lock.yml",
            conda_lock_sha256="0" * 64,
        )
        for name, python in pythons.items()
    )
    changes = {"environments": environments, "layers": (*lock.layers, *layers), "tools": (*tools, *lock.tools)}
    return Lock.model_validate(dict(lock) | changes | {"recipe": 2})
