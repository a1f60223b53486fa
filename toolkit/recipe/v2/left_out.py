"""The files of packages that no tool loads, and that an image therefore lacks."""

import fnmatch
import re

from ..v1.tarstream import FOLDER, SYMLINK, TarEntry

_DOCUMENTS = "usr/share/doc"
_EXCLUDED = (
    *(f"usr/share/{folder}/*" for folder in ("doc", "info", "lintian", "locale", "man")),
    "usr/share/icons/Adwaita/*.png",
    "usr/share/icons/Adwaita/*.svg",
    # The sources of the locales that the base does not have.
    "usr/share/i18n/charmaps/*",
    "usr/share/i18n/locales/*_[A-Z][A-Z]*",
    "usr/share/i18n/locales/cns11643_stroke",
)
_INCLUDED = (
    f"{_DOCUMENTS}/*/copyright",
    "usr/share/i18n/charmaps/UTF-8.gz",
    "usr/share/i18n/locales/en_GB",
    "usr/share/i18n/locales/en_US",
)
_IS_EXCLUDED, _IS_INCLUDED = (
    re.compile("|".join(map(fnmatch.translate, patterns))).match for patterns in (_EXCLUDED, _INCLUDED)
)
# For the packages that dpkg unpacks itself.
DPKG_FILTERS = "".join(
    f"path-{rule}=/{pattern}\n"
    for rule, patterns in (("exclude", _EXCLUDED), ("include", _INCLUDED))
    for pattern in patterns
)
_FOR_ITS_DOCUMENTS = re.compile(r"-(docs?|examples?|tests?)$")

# Debian packages that only a screen has use for, each with the part of it that works without one.
FOR_A_SCREEN = {"openjdk-17-jre": ("openjdk-17-jre-headless",), "libgl1-mesa-dri": ()}

_OF_CONDA = re.compile(
    r"(share/)?man/man\w+/|share/(info|gtk-doc)/|share/locale/.*\.mo$"
    r"|[^/]+/sysroot/usr/(lib64|share)/locale/"  # programs get their locales from the base's C library
    r"|libexec/gcc/.*/cc1obj(plus)?$"
    r"|lib/jvm/(jmods/|(lib/)?src\.zip$)"
    r"|.*/tests?/(.*/)?__pycache__/"
)


def is_left_out_of_debian(package: str, entry: TarEntry) -> bool:
    """As dpkg reads DPKG_FILTERS: it keeps any folder or link that might lead to an included file."""
    if not _IS_EXCLUDED(entry.path) or _IS_INCLUDED(entry.path):
        return False
    is_sample_data = package.endswith("-data") and entry.path.count("/") > 4  # in a folder of its own
    is_kept = entry.kind in (FOLDER, SYMLINK) or is_sample_data or _FOR_ITS_DOCUMENTS.search(package)
    return not (is_kept and entry.path.startswith(f"{_DOCUMENTS}/"))


def is_left_out_of_conda(path: str) -> bool:
    return bool(_OF_CONDA.match(path))
