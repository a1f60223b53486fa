"""Archives of any shape, written by the standard library, and layers read back by it."""

import io
import json
import tarfile
import zipfile

from toolkit.recipe.v1.streamed import write_layer

PREFIX = "/opt/env"
SITE = "opt/env/lib/python3.12/site-packages"


def symlink(target):
    return tarfile.SYMTYPE, target


def hard_link(target):
    return tarfile.LNKTYPE, target


def tar(files, mode="w", format=tarfile.PAX_FORMAT):
    """Each value is text, bytes, a `symlink` or a `hard_link`."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=mode, format=format, encoding="utf-8") as archive:
        for path, content in files.items():
            info = tarfile.TarInfo(path)
            if isinstance(content, tuple):
                info.type, info.linkname = content
                archive.addfile(info)
            else:
                data = content.encode() if isinstance(content, str) else content
                info.size, info.mode = len(data), 0o700 if data.startswith(b"#!") else 0o600
                archive.addfile(info, io.BytesIO(data))
    return buffer.getvalue()


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return buffer.getvalue()


def tar_bz2(files, **index):
    return tar(
        {"info/index.json": json.dumps({"name": "demo", "version": "1", "build": "0", **index})} | files, "w:bz2"
    )


def read_back(data):
    """By path: each member and its content."""
    with tarfile.open(fileobj=io.BytesIO(data), encoding="utf-8") as archive:
        return {each.name: (each, archive.extractfile(each).read() if each.isreg() else None) for each in archive}


def installed(folder, source, package, python="3.12"):
    """The layer that the bytes of one package give."""
    (folder / "package").write_bytes(package)
    planned = {"name": "demo", "version": "1", "path": "channel/noarch/demo", "sha256": "0" * 64, "file": "package"}
    environment = {"prefix": PREFIX, "python": python}
    layer = io.BytesIO()
    write_layer({"name": "x", "source": source, "environment": environment, "packages": [planned]}, folder, layer.write)
    return read_back(layer.getvalue())
