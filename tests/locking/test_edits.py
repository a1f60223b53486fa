"""A file of the lock folder that was edited by hand is noticed. One that was only laid out anew is not."""

import json
import lzma
import shutil
from functools import reduce
from operator import getitem

import pytest

from tests.model.test_formats import DIGEST, TASK
from tests.support.locks import versions
from tests.support.project import REPOSITORY
from toolkit.core.errors import BadInput
from toolkit.core.validation import validate
from toolkit.model.locks.edits import lock_edit
from toolkit.model.locks.lock import Lock, read_lock
from toolkit.model.records.image import ImageRecord, read_image_record

FOLDER = f"lockfiles/{TASK}"
MAPPING = REPOSITORY / "tests/formats/1-three-sources/lockfiles/mapping"


@pytest.fixture
def unsealed(project):
    shutil.copytree(REPOSITORY / "tests/formats/1", project.root, dirs_exist_ok=True)
    return project


@pytest.fixture
def sealed(unsealed):
    shutil.copytree(REPOSITORY / "tests/formats/2-sealed", unsealed.root, dirs_exist_ok=True)
    return unsealed


def fields(value, trail=()):
    """The trail to each value, in the first and the last item of each list."""
    if isinstance(value, dict | list):
        keys = value if isinstance(value, dict) else {0, len(value) - 1} if value else ()
        for key in keys:
            yield from fields(value[key], (*trail, key))
    else:
        yield trail


def edited(text, trail, new=None):
    """By default, with a value that is near enough to be valid."""
    document = json.loads(text)
    holder = reduce(getitem, trail[:-1], document)
    old = holder[trail[-1]]
    if new is None and isinstance(old, int):
        new = old + 512
    elif new is None:
        new = old[:-2] + ("1" if old[-2:-1] == "0" else "0") + old[-1]
    holder[trail[-1]] = new
    return document


def test_every_field_of_a_sealed_lock_is_covered():
    text = read_lock(MAPPING / "lock.json").sealed().model_dump_json(exclude_defaults=True)
    assert lock_edit(MAPPING, Lock.model_validate_json(text)) is None
    noticed = set()
    for trail in fields(json.loads(text)):
        try:
            lock = validate(Lock, edited(text, trail) | {"format": 2}, MAPPING)
        except BadInput:
            continue
        assert "lock.json was edited" in lock_edit(MAPPING, lock), trail
        noticed.add(trail[-1])
    assert noticed >= {
        "version",
        "license",
        "size",
        "sha256",
        "path",
        "debian_snapshot",
        "recipe",
        "prefix",
        "checksum",
    }
    assert lock_edit(MAPPING, validate(Lock, json.loads(text) | {"format": 2, "checksum": None}, MAPPING))


def test_every_field_of_a_sealed_image_record_is_covered(sealed):
    text = sealed.read(f"{FOLDER}/image.json")
    for trail in fields(json.loads(text)):
        with pytest.raises(BadInput, match=r"image\.json"):
            read_image_record(sealed.write(f"{FOLDER}/image.json", edited(text, trail)))


def test_an_upgrade_neither_breaks_a_checksum_nor_hides_an_edit(sealed):
    class Later(ImageRecord):
        format: int = 3
        upgrades = ImageRecord.upgrades | {2: lambda data: data | {"platform": "linux/amd64"}}
        platform: str

    text = sealed.read(f"{FOLDER}/image.json")
    assert not validate(Later, json.loads(text), sealed.root).seal_is_broken
    assert validate(Later, edited(text, ("layers", 0, "size")), sealed.root).seal_is_broken


def place(source, field):
    layers = json.loads((MAPPING / "lock.json").read_text())["layers"]
    return "layers", [layer["source"] for layer in layers].index(source), "packages", 0, field


@pytest.mark.parametrize(
    ("trail", "new"),
    [
        (("tools", 0, "version"), "9.9"),
        (("tools", 6, "version"), "9.9"),
        (("tools", 0, "package"), "bwa"),
        (("environments", 0, "python"), "3.9"),
        *((place("debian", field), "other") for field in ("name", "version", "path")),
        (place("debian", "depends"), ["absent"]),
        (place("debian", "source"), "pypi"),
        *((place(source, field), None) for source in ("conda", "pypi") for field in ("name", "path", "sha256")),
        *((place(source, "version"), "99") for source in ("conda", "pypi")),
    ],
)
def test_a_lock_of_format_1_is_compared_with_itself_and_its_conda_lock(trail, new):
    text = (MAPPING / "lock.json").read_text()
    original = validate(Lock, json.loads(text) | {"format": 1, "checksum": "none"}, MAPPING)
    assert lock_edit(MAPPING, original) is None
    document = edited(text, trail, new) | {"format": 1, "checksum": "none"}
    assert "lock.json was edited" in lock_edit(MAPPING, validate(Lock, document, MAPPING))


@pytest.mark.parametrize("trail", [("digest",), ("layers", 1, "diff_id"), ("layers", 1, "name"), ("variables", "TZ")])
def test_an_image_record_of_format_1_must_give_its_digest(unsealed, trail):
    unsealed.write(f"{FOLDER}/image.json", edited(unsealed.read(f"{FOLDER}/image.json"), trail))
    error = unsealed.toolkit("lock", "--check", expect=2).err
    assert "image.json" in error and "was edited" in error and "restore it" in error


def test_an_edited_listing_is_named(sealed):
    path = sealed.root / FOLDER / "files/finish.json.xz"
    document = json.loads(lzma.decompress(path.read_bytes()))
    document["files"].popitem()
    path.write_bytes(lzma.compress(json.dumps(document).encode()))
    assert "finish.json.xz was edited" in sealed.toolkit("lock", "--check", expect=2).err


def test_files_of_format_2_open_however_they_are_laid_out(sealed):
    for name in (f"{FOLDER}/lock.json", f"{FOLDER}/image.json"):
        text = json.dumps(json.loads(sealed.read(name)), indent="\t", sort_keys=True)
        sealed.write(name, text.replace("\n", "\r\n"))
    sealed.toolkit("lock", "--check")
    assert sealed.toolkit("show", TASK, "--json").json[0]["digest"] == DIGEST


@pytest.mark.lengthy
def test_only_lock_replaces_an_edited_lock_and_it_keeps_the_versions(project, channel):
    channel.add("tool")
    project.catalogue(channel.tools())
    project.toolkit("lock", project.task("one", ["tool"]))
    written = project.files()
    channel.add("tool", "2.0")
    lock = project.lock_of("one")
    lock["tools"][0]["version"], lock["layers"][0]["packages"][0]["size"] = "9.9", 1
    project.write("lockfiles/one/lock.json", lock)
    before = project.files()

    assert "lock.json was edited" in project.toolkit("lock", "--check", expect=1).out
    error = project.toolkit("build", "one", expect=2).err
    assert "lock.json was edited" in error and "`toolkit lock one`" in error
    assert project.files() == before
    project.toolkit("lock", "one")
    assert (versions(project, "one"), project.files()) == ({"tool": "1.0"}, written)
