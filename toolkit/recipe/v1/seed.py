"""The seed: Debian packages unpacked into one archive, with no script run. That can start dpkg, apt and Python."""

import re
from collections.abc import Callable, Sequence

from .archives import deb_entries
from .debian import DPKG_CONFIG, LEFT_OUT
from .tarstream import FOLDER, SYMLINK, TarEntry, TarWriter, file_entry

_MERGED = ("bin", "sbin", "lib", "lib64")
_ACCOUNTS = {"usr/share/base-passwd/passwd.master": "etc/passwd", "usr/share/base-passwd/group.master": "etc/group"}


def write_seed(files: Sequence[str], write: Callable[[bytes], object]) -> str:
    archive = TarWriter(write)
    for name in _MERGED:
        archive.add(TarEntry(f"usr/{name}", FOLDER, 0o755))
        archive.add(TarEntry(name, SYMLINK, 0o777, link=f"usr/{name}"))
    for file in files:
        for entry in deb_entries(file):
            if entry.path in _ACCOUNTS:
                content = b"".join(entry.data)
                archive.add(file_entry(_ACCOUNTS[entry.path], content))
                entry = entry._replace(data=(content,))
            if not entry.path.startswith(LEFT_OUT):
                archive.add(entry)
    archive.add(file_entry("etc/dpkg/dpkg.cfg.d/gtn-toolkit", DPKG_CONFIG.encode()))
    archive.add(file_entry("var/lib/dpkg/status", b""))
    return archive.close()


def dpkg_status(files: Sequence[str]) -> str:
    """dpkg's database as it would be with these packages installed."""
    controls = (
        b"".join(entry.data).decode()
        for file in files
        for entry in deb_entries(file, "control")
        if entry.path == "control"
    )
    return "".join(
        re.sub(r"(?m)^(Package: .*)$", r"\1\nStatus: install ok installed", text) + "\n" for text in controls
    )
