"""Staging against Galaxy's upload."""

import bz2
import gzip
import io
import json
import lzma
import os
import random
import zipfile

import pytest

from tests.support.cases import read_case
from toolkit.core import progress
from toolkit.core.errors import BadInput
from toolkit.inputs.staging import stage

# Runs on Galaxy's Python. It uploads each file, and lists the datatypes that stay packed.
UPLOAD = """
import json, pathlib, shutil, sys
import galaxy.datatypes.registry as module
from galaxy.datatypes.upload_util import handle_upload
conf = pathlib.Path(module.__file__).parents[1] / "config/sample/datatypes_conf.xml.sample"
registry = module.Registry()
registry.load_datatypes(str(conf.parent), str(conf), use_converters=False, use_display_applications=False)
for name, job in json.load(sys.stdin).items():
    made = handle_upload(
        registry, job["path"], job["filetype"], name, "upload", ".", False, False, False,
        job["decompress"], job["to_posix_lines"], job["space_to_tab"],
    )
    shutil.copyfile(made.converted_path or job["path"], name + ".galaxy")
kinds = registry.datatypes_by_extension
print(json.dumps({name: bool(getattr(kind, "compressed", False)) for name, kind in kinds.items()}))
"""


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def staged_files(folder, job, name="inputs"):
    """By label, the name and the bytes in /inputs; and the warnings."""
    events = []
    with progress.listening(events.append):
        staged = stage(read_case(folder, job=json.dumps(job)), lambda file: file.path, folder / name)
    found = {label: (path[8:], staged.contents[path].read_bytes()) for label, path in staged.described.items()}
    return found, [event.text for event in events]


def one(folder, name, content, **options):
    (folder / name).write_bytes(content)
    found, warnings = staged_files(folder, {"x": {"class": "File", "path": name} | options})
    assert (folder / name).read_bytes() == content
    return *found["x"], *warnings


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"a\rb\r", b"a\nb\n"),
        (b"a", b"a\n"),
        (b"", b""),
        (b"a\n" * 600_000 + b"\r\n", b"a\n" * 600_000 + b"\n"),
        (b">a\x01b\r\n", b">a\x01b\n"),
        (b"caf\xe9\r\n", b"caf\xe9\n"),
        (b"\xff\x01\r\n", b"\xff\x01\r\n"),
        (b"%PDF-1.4\r", b"%PDF-1.4\r"),
    ],
    ids=range(8),
)
def test_text_gets_posix_lines(tmp_path, content, expected):
    assert one(tmp_path, "f", content) == ("x", expected)


def test_spaces_become_tabs_on_request(tmp_path):
    assert one(tmp_path, "f", b"a  b\t c\r\n", space_to_tab=True) == ("x", b"a\tb\tc\n")


@pytest.mark.parametrize(("name", "staged"), [("genes.txt.zip", "x.txt"), ("genes.zip", "x.tsv")])
def test_a_zip_of_one_file_is_unpacked(tmp_path, name, staged):
    packed = zipped({"d/": "", "d/genes.tsv": "a\r\n", "__MACOSX/d/._genes.tsv": "x"})
    assert one(tmp_path, name, packed, decompress=True) == (staged, b"a\n")


@pytest.mark.parametrize(
    ("content", "cause"), [(zipped({"a": "1", "b": "2"}), "holds 2 files"), (zipped({"a": "1"})[:40], "cannot be")]
)
def test_a_zip_that_cannot_arrive_whole_is_refused(tmp_path, content, cause):
    with pytest.raises(BadInput, match=f"f.zip {cause}"):
        one(tmp_path, "f.zip", content, decompress=True, filetype="txt")


@pytest.mark.parametrize(
    ("name", "content", "options"),
    [
        ("x.fq.gz", gzip.compress(b"@r"), {"filetype": "fastqsanger.gz"}),
        ("x.zip", zipped({"a": "1", "b": "2"}), {}),
        ("x.npz", zipped({"a.npy": "1"}), {}),
        ("x.fa.xz", lzma.compress(b">a"), {}),
    ],
    ids=range(4),
)
def test_what_stays_packed_keeps_its_suffix_and_is_named(tmp_path, name, content, options):
    staged, found, warning = one(tmp_path, name, content, decompress=True, **options)
    assert (staged, found) == (name, content) and f"`decompress` is ignored for {name}" in warning


@pytest.mark.network
@pytest.mark.lengthy
def test_galaxys_upload_gives_the_same_bytes(tmp_path, galaxy, engine, base_image):
    choose, job = random.Random(1), {}
    pieces = [b"a", b"b ", b"  ", b"\t", b"\r", b"\n", b"\r\n"]
    odd = [b"", b"", b"\0", b"\xe9", b"\xc3\xa9", *(b"\xe9" + bytes([code]) for code in (*range(1, 32), 127))]
    packers = [bytes, bytes, bytes, gzip.compress, bz2.compress, lambda content: zipped({"m": content})]
    for number in range(250):
        start = b"id\n" + b"a" * choose.choice([0, 0, 0, (128 << 10) - 5])
        content = start + b"".join(choose.choices(pieces, k=choose.randrange(8))) + choose.choice(odd)
        (tmp_path / f"f{number}").write_bytes(choose.choice(packers)(content + choose.choice(pieces)))
        flags = {key: choose.random() < 0.6 for key in ("decompress", "to_posix_lines", "space_to_tab")}
        job[f"f{number}"] = {"class": "File", "path": f"f{number}", "filetype": "txt"} | flags
    (tmp_path / "job.json").write_text(json.dumps(job))
    said = engine.containers.run(
        base_image,
        ["bash", "-c", 'cd /task && python3 -c "$0" <job.json', UPLOAD],
        environment={"PYTHONPATH": "/galaxy", "TMPDIR": "/task"},
        volumes=[f"{galaxy}:/galaxy:ro", f"{tmp_path}:/task"],
        user=os.getuid(),
        network_mode="none",
        remove=True,
    )
    found, _ = staged_files(tmp_path, job)
    assert [name for name in job if found[name][1] != (tmp_path / f"{name}.galaxy").read_bytes()] == []

    stays_packed = json.loads(said)
    (tmp_path / "packed").write_bytes(packed := gzip.compress(b"a\n"))
    job = {kind: {"class": "File", "path": "packed", "filetype": kind, "decompress": True} for kind in stays_packed}
    found, _ = staged_files(tmp_path, job, "typed")
    # Their names say that these are packed, but Galaxy's table does not.
    assert {kind for kind in job if (found[kind][1] == packed) != stays_packed[kind]} == {
        "gmaj.zip",
        "neostore.zip",
        "rdata.se",
        "toolshed.gz",
    }
