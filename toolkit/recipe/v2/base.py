"""What the base has beyond its packages' files: enough for dpkg to start, a locale, and one home for every user."""

import re
from collections.abc import Iterator, Sequence

from ..v1 import image
from ..v1.tarstream import FOLDER, SYMLINK, TarEntry, file_entry
from .files import put
from .left_out import DPKG_FILTERS

HOME = "/home/user"
MERGED = {name: f"usr/{name}" for name in ("bin", "sbin", "lib", "lib64")}
ACCOUNTS = {"usr/share/base-passwd/passwd.master": "etc/passwd", "usr/share/base-passwd/group.master": "etc/group"}
NAME_SERVICES = "/etc/nsswitch.conf"
_LOCALES = b"en_US.UTF-8 UTF-8\n"


def first_entries() -> Iterator[TarEntry]:
    for name, target in MERGED.items():
        yield TarEntry(target, FOLDER, 0o755)
        yield TarEntry(name, SYMLINK, 0o777, link=target)
    yield from (TarEntry(folder, FOLDER, 0o1777) for folder in (HOME[1:], "run/lock", "task"))
    yield TarEntry("inputs", FOLDER, 0o755)
    # update-alternatives fails where the folder of a manual page is missing.
    yield from (TarEntry(f"usr/share/man/man{section}", FOLDER, 0o755) for section in range(1, 9))
    yield file_entry("etc/dpkg/dpkg.cfg.d/gtn-toolkit", f"force-unsafe-io\nlog=/dev/null\n{DPKG_FILTERS}".encode())
    yield file_entry("var/lib/dpkg/info/format", b"1\n")
    yield from (file_entry(f"var/lib/dpkg/{name}", b"") for name in ("status", "triggers/Unincorp"))
    yield from (file_entry(path, _LOCALES) for path in ("etc/locale.gen", "usr/share/i18n/SUPPORTED"))


def _edit(path: str, pattern: str, replacement: str) -> None:
    with open(path, encoding="utf-8") as file:
        put(path, re.sub(pattern, replacement, file.read(), flags=re.MULTILINE))


def settle_accounts() -> None:
    """Under a rootless engine the user is root, so root has the same home. Runs in the image, as does the next."""
    _edit("/etc/passwd", r"^(root:.*:)/root:", rf"\1{HOME}:")
    _edit(NAME_SERVICES, r" unknown$", "")


def name_every_uid() -> None:
    """Not before the last script has run, since one that adds a user would find no uid free."""
    _edit(NAME_SERVICES, r"^passwd:.*", r"\g<0> unknown")


def image_variables(prefixes: Sequence[str]) -> dict[str, str]:
    """libnss-unknown gives a uid that /etc/passwd lacks a name, and this home."""
    return image.image_variables(prefixes) | {"NSS_UNKNOWN_HOME": HOME}
