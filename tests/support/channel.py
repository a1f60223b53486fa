"""Small conda packages, in a real channel on disk."""

import hashlib
import io
import json
import tarfile
import zipfile
from pathlib import Path

import zstandard

PLACEHOLDER = "/opt/placeholder" + "_placehold" * 20


def _tar(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.GNU_FORMAT) as archive:
        for path, content in files.items():
            info = tarfile.TarInfo(path)
            info.size, info.mode = len(content), 0o755 if path.startswith("bin/") else 0o644
            if content.startswith(b"-> "):
                info.type, info.linkname, info.size = tarfile.SYMTYPE, content[3:].decode(), 0
            archive.addfile(info, io.BytesIO(content))
    return buffer.getvalue()


class Channel:
    """The channel `name` under the mirror `root`. The same calls always give the same bytes."""

    def __init__(self, root: Path, name="conda-forge"):
        self.mirror, self.folder = root, root / name
        self.records = {}
        self.index()

    def add(self, name, version="1.0", *, build="0", build_number=0, depends=(), files=None, **index):
        """With no `files`, the package holds a command of its name that prints its name and version."""
        files = files or {f"bin/{name}": f"#!/bin/sh\necho {name} {version}\n"}
        files = {path: data.encode() if isinstance(data, str) else data for path, data in files.items()}
        record = {"name": name, "version": version, "build": build, "build_number": build_number}
        record |= {"depends": list(depends), "subdir": "linux-64", "license": "MIT", **index}
        paths = [
            {"_path": path, "path_type": "hardlink"}
            | (
                {"prefix_placeholder": PLACEHOLDER, "file_mode": "binary" if b"\0" in data else "text"}
                if PLACEHOLDER.encode() in data
                else {}
            )
            for path, data in files.items()
        ]
        info = {
            "info/index.json": json.dumps(record),
            "info/paths.json": json.dumps({"paths": paths, "paths_version": 1}),
        }
        stem = f"{name}-{version}-{build}"
        target = self.folder / "linux-64" / f"{stem}.conda"
        with zipfile.ZipFile(target, "w") as archive:
            archive.writestr(zipfile.ZipInfo("metadata.json"), '{"conda_pkg_format_version": 2}')
            for part, content in (("info", {path: text.encode() for path, text in info.items()}), ("pkg", files)):
                archive.writestr(zipfile.ZipInfo(f"{part}-{stem}.tar.zst"), zstandard.compress(_tar(content), 1))
        data = target.read_bytes()
        hashes = {"sha256": hashlib.sha256(data).hexdigest(), "md5": hashlib.md5(data).hexdigest(), "size": len(data)}
        self.records[target.name] = record | hashes
        self.index()
        return target

    def index(self):
        for subdir, records in (("linux-64", self.records), ("noarch", {})):
            (self.folder / subdir).mkdir(parents=True, exist_ok=True)
            repodata = {"info": {"subdir": subdir}, "packages": {}, "packages.conda": records}
            (self.folder / subdir / "repodata.json").write_text(json.dumps(repodata))

    def tools(self):
        """Catalogue entries for every package."""
        names = {record["name"] for record in self.records.values()}
        return {name: {"conda": f"{self.folder.name}::{name}"} for name in sorted(names)}
