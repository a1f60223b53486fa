"""Links, archives, compression and text, each of which has one implementation."""

import bz2
import errno
import gzip
import lzma
import os
import stat
from pathlib import PurePosixPath

import pytest
import zstandard
from hypothesis import given
from hypothesis import strategies as st

from toolkit.checks.checker import confined
from toolkit.core.compression import compression_of, open_packed
from toolkit.core.documents import read_text
from toolkit.core.errors import BadInput
from toolkit.core.links import MountedFolder
from toolkit.core.unpacking import Member, Refusal, unpack
from toolkit.scoring.answers import read_answer_text
from toolkit.scoring.steps.trace import read_trace

PARTS = st.lists(st.sampled_from(["a", "b", "link", "other", "..", "."]), min_size=1, max_size=4).map("/".join)


@given(PARTS, PARTS, PARTS, st.booleans())
def test_links_are_followed_as_the_kernel_follows_them(tmp_path_factory, path, first, second, is_absolute):
    """Mounted at its own path, the folder looks the same from inside and outside."""
    root = tmp_path_factory.mktemp("links") / "work"
    (root / "a/b").mkdir(parents=True)
    (root / "link").symlink_to(f"{root}/{first}" if is_absolute else first)
    (root / "a/other").symlink_to(second)
    followed = MountedFolder(root, str(root)).follow(PurePosixPath(root, path))
    try:
        os.stat(f"{root}/{path}")
    except OSError as error:
        assert followed is None or error.errno != errno.ELOOP
    else:
        assert str(followed) == os.path.realpath(root / path)


def test_a_link_means_what_it_meant_in_the_container(tmp_path):
    (tmp_path / "secret").touch()
    (work := tmp_path / "work").mkdir()
    links = {
        "absolute": "/task/data",
        "around": "../task/data",
        "doubled": "//task/data",
        "out": "../secret",
        "host": work / "data",
    }
    for name, target in links.items():
        (work / name).symlink_to(target)
    assert [confined(work / name, work) for name in links] == [work / "data"] * 3 + [None, None]


FILE, LINK = stat.S_IFREG | 0o644, stat.S_IFLNK


@pytest.mark.parametrize(
    ("members", "reason"),
    [
        ([Member("../out", FILE)], "leads outside"),
        ([Member("/out", FILE)], "leads outside"),
        ([Member("a", FILE), Member("./a", FILE)], "there already"),
        ([Member("a", LINK, link=".."), Member("a/out", LINK, link="x")], "behind a link"),
        ([Member("a", LINK, link=".."), Member("a/out", FILE)], "there already"),
        ([Member("pipe", stat.S_IFIFO)], "pipe is a pipe"),
        ([Member("a/" * 201, stat.S_IFDIR)], "nested too deeply"),
        ([Member("a", FILE, 1 << 30), Member("b", FILE, 1)], "over 1 GiB"),
        ([Member(str(number), FILE) for number in range(5)], "over 3 files"),
    ],
)
def test_an_unsafe_archive_is_refused(tmp_path, members, reason):
    with pytest.raises(Refusal, match=reason):
        unpack(members, tmp_path / "root", most_bytes=1 << 30, most_files=3)
    assert not os.path.lexists(tmp_path / "out")


PACKERS = {"gzip": gzip.compress, "bzip2": bz2.compress, "xz": lzma.compress, "zstd": zstandard.compress}


@pytest.mark.parametrize("name", PACKERS)
def test_compression_is_told_by_content_and_read_across_its_parts(tmp_path, name):
    (file := tmp_path / "named.txt").write_bytes(PACKERS[name](b"one ") + PACKERS[name](b"two"))
    with open_packed(file) as content:
        assert (compression_of(file), content.read(100)) == (name, b"one two")
    file.write_bytes(b"BZ is plain")
    assert compression_of(file) is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_documents_answers_and_traces_are_the_same_text(tmp_path, encoding, ending):
    line = '{"argv": ["é"], "exit_status": 0}'
    (file := tmp_path / "file").write_bytes(f"{line}{ending}".encode(encoding))
    assert read_text(file) == read_answer_text(file) == f"{line}\n"
    assert [call.program for call in read_trace(file)] == ["é"]


def test_only_an_answer_may_be_in_windows_1252(tmp_path):
    (file := tmp_path / "file").write_bytes("first\né".encode("cp1252"))
    assert read_answer_text(file) == "first\né"
    with pytest.raises(BadInput, match="file:2: this is not UTF-8"):
        read_text(file)
