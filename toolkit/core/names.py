"""Names for files, made from any text."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from toolkit.core.files import hash_bytes


@lru_cache(maxsize=65536)
def safe_name(text: str) -> str:
    """A file name that needs no quoting in a shell, and is neither hidden nor an option."""
    plain = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return re.sub(r"[^A-Za-z0-9._+-]+", "_", plain).strip("._-")[:100] or "item"


def marked_name(text: str) -> str:
    """A safe name that no other text has."""
    return f"{safe_name(text)}-{hash_bytes(text.encode(errors='surrogatepass'))[:8]}"


def can_be_visible_file(text: str) -> bool:
    return "/" not in text and "\0" not in text and text[:1] not in ("", ".") and len(os.fsencode(text)) < 200


def stems_of(name: str) -> Iterator[str]:
    """The name, then what is left as each extension is taken off."""
    while name:
        yield name
        name = name.rpartition(".")[0]


def distinct_names(extensions: Mapping[str, str], reserved: Collection[str] = ()) -> dict[str, str]:
    """A file name for each label: its safe name and its extension, marked where that could be another's."""
    uses = Counter(map(safe_name, extensions))
    plain = {label: safe_name(label).removesuffix(ending) + ending for label, ending in extensions.items()}
    claims = Counter(plain.values())

    def is_its_own(label: str) -> bool:
        name, bare = plain[label], plain[label].removesuffix(extensions[label])
        if bare != label and claims[name] > 1:  # as `s.txt` beside `s`
            return False
        stem = next(stem for stem in stems_of(name) if stem in uses)
        return stem == label or (stem == safe_name(label) and uses[stem] == 1)

    kept = {label: name for label, name in plain.items() if is_its_own(label)}
    folded = Counter(name.lower() for name in kept.values())  # some file systems do not tell `a` from `A`
    kept = {label: name for label, name in kept.items() if folded[name.lower()] == 1}
    names = {label: name for label, name in kept.items() if name.lower() not in reserved}
    taken = {*reserved, *map(str.lower, names.values())}
    for label in sorted(extensions.keys() - names.keys()):
        names[label] = free_name(safe_name(label) if label in kept else marked_name(label), extensions[label], taken)
    return names


def free_name(stem: str, extension: str, taken: set[str]) -> str:
    stem, name, number = stem.removesuffix(extension), stem.removesuffix(extension) + extension, 1
    while name.lower() in taken:
        number += 1
        name = f"{stem}-{number}{extension}"
    taken.add(name.lower())
    return name


def look_alikes(folder: Path, names: Iterable[str]) -> Iterator[tuple[Path, str]]:
    """What lies in `folder` under nearly one of `names`, such as `Task.yaml` for `task.yml`, with that name."""

    def loosely(name: str) -> str:
        plain = re.sub(r"[ _-]", "", name.lower()).removesuffix(".txt")
        return plain.replace(".yaml", ".yml").replace("catalog.", "catalogue.").replace("s.", ".").removesuffix("s")

    meant = {loosely(name): name for name in names}
    for path in sorted(folder.glob("*")):
        if (name := meant.get(loosely(path.name), path.name)) != path.name:
            yield path, name


def data_name(url: str | None, hashes: Mapping[str, str] | None = None) -> str:
    """The name of an input in the store's `data`: by its strongest checksum, or else by its address."""
    if hashes:
        algorithm = max(hashes, key=lambda name: len(hashes[name]))
        return f"{algorithm}-{hashes[algorithm]}"
    return f"url-{hash_bytes(str(url).encode())}"


def printable(name: str) -> str:
    """A file name may hold bytes that are not UTF-8, which neither JSON nor a terminal takes."""
    return os.fsencode(name).decode(errors="backslashreplace")
