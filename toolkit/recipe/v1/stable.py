"""Removing what install scripts take from the clock, from chance or from the machine. Runs in the image."""

import glob
import hashlib
import io
import os
import shutil
import stat
import struct
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from . import EPOCH

_NOISE = (
    "/etc/*-",
    "/etc/.pwd.lock",
    "/etc/machine-id",
    "/etc/xml/*.old",
    "/tmp/*",
    "/tmp/.*",
    # Java's class archive records the memory of the machine that wrote it. Java runs without it.
    "/usr/lib/jvm/*/lib/server/classes*.jsa",
    "/var/cache/debconf/*-old",
    "/var/cache/ldconfig/aux-cache",
    "/var/lib/dbus/machine-id",
    "/var/lib/dpkg/*-old",
    "/var/lib/sgml-base/*.old",
    "/var/lib/ucf/*.[0-9]",
    "/var/log/*.log",
    "/var/log/faillog",
    "/var/log/lastlog",
)
_FONTS = ("/usr/share/fonts", "/usr/local/share/fonts", "/usr/share/texmf/fonts")
_FC_CACHE = "/usr/bin/fc-cache"
_CACHE_TAG = "/var/cache/fontconfig/CACHEDIR.TAG"
_KEYSTORE = "/etc/ssl/certs/java/cacerts"
_JKS = b"\xfe\xed\xfe\xed\0\0\0\2"
_TRUSTED_CERTIFICATE = b"\0\0\0\2"


def stabilise(variables: dict[str, str]) -> None:
    _cache_fonts(variables)
    for pattern in _NOISE:
        for path in glob.glob(pattern):
            if os.path.isdir(path) and not os.path.islink(path):
                shutil.rmtree(path)
            elif os.path.lexists(path):  # a pattern can reach one file through two links
                os.unlink(path)
    if os.path.exists(_KEYSTORE):
        with open(_KEYSTORE, "rb") as file:
            before = file.read()
        if (after := stable_keystore(before)) != before:
            with open(_KEYSTORE, "wb") as file:
                file.write(after)


@contextmanager
def keeping_setgid_folders() -> Iterator[None]:
    """fuse-overlayfs drops a folder's setgid bit when it copies the folder up from a lower layer."""
    modes = {folder: os.stat(folder).st_mode for root in ("/usr/local", "/var") for folder, _, _ in os.walk(root)}
    yield
    for folder, mode in modes.items():
        if mode & stat.S_ISGID and os.path.isdir(folder) and os.stat(folder).st_mode == mode & ~stat.S_ISGID:
            os.chmod(folder, stat.S_IMODE(mode))


def _cache_fonts(variables: dict[str, str]) -> None:
    """A cache is dated EPOCH, and fontconfig discards it unless its folder is too."""
    for root in _FONTS:
        for folder, _, _ in os.walk(root):
            if os.stat(folder).st_mtime != EPOCH:
                os.utime(folder, (EPOCH, EPOCH))
    if os.path.exists(_FC_CACHE):
        subprocess.run([_FC_CACHE, "--system-only"], env=variables, stdin=subprocess.DEVNULL)
        if os.path.exists(_CACHE_TAG):  # written anew on each run, which would put it into every later layer
            os.utime(_CACHE_TAG, (EPOCH, EPOCH))


def stable_keystore(keystore: bytes, password: str = "changeit") -> bytes:
    """A JKS file of trusted certificates with its entries sorted and dated EPOCH. Any other file is returned as is."""
    stream = io.BytesIO(keystore)
    if stream.read(8) != _JKS:
        return keystore

    def field(width: int) -> bytes:
        length = stream.read(width)
        return length + stream.read(int.from_bytes(length, "big"))

    count, entries = stream.read(4), []
    for _ in range(int.from_bytes(count, "big")):
        if stream.read(4) != _TRUSTED_CERTIFICATE:
            return keystore
        alias, _date, kind, certificate = field(2), stream.read(8), field(2), field(4)
        entries.append(_TRUSTED_CERTIFICATE + alias + struct.pack(">q", EPOCH * 1000) + kind + certificate)
    body = _JKS + count + b"".join(sorted(entries))
    return body + hashlib.sha1(password.encode("utf-16-be") + b"Mighty Aphrodite" + body).digest()
