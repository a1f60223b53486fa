"""Names for files, made from any text."""

import os
import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from toolkit.core.files import hash_bytes


@lru_cache(maxsize=65536)
def safe_name(text: str) -> str:
    """A file name that needs no quoting in a shell, and is neither hidden nor an option."""
    plain = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return re.sub(r"[^A-Za-z0-9._+-]+", "_", plain).strip("._-")[:100] or "item"


def free_name(stem: str, extension: str, taken: set[str]) -> str:
    stem, name, number = stem.removesuffix(extension), stem.removesuffix(extension) + extension, 1
    while name.lower() in taken:
        number += 1
        name = f"{stem}-{number}{extension}"
    taken.add(name.lower())
    return name


def data_name(url: str | None, hashes: Mapping[str, str] | None = None) -> str:
    """The name of an input in the store's `data`: by its strongest checksum, or else by its address."""
    if hashes:
        algorithm = max(hashes, key=lambda name: len(hashes[name]))
        return f"{algorithm}-{hashes[algorithm]}"
    return f"url-{hash_bytes(str(url).encode())}"


def printable(name: str) -> str:
    """A file name may hold bytes that are not UTF-8, which neither JSON nor a terminal takes."""
    return os.fsencode(name).decode(errors="backslashreplace")
