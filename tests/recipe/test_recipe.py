"""The build recipe, with no engine."""

import hashlib
import io
import itertools
import json
import os
import random
import struct
import subprocess
import sys
import tarfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.archives import PREFIX, SITE, hard_link, installed, read_back, symlink, tar, tar_bz2, zipped
from toolkit.recipe.v1 import EPOCH, RecipeError, snapshot
from toolkit.recipe.v1.conda import replace_in_binary
from toolkit.recipe.v1.debian import stages
from toolkit.recipe.v1.stable import stable_keystore
from toolkit.recipe.v1.static_check import check_commands
from toolkit.recipe.v1.tarstream import SYMLINK, TarEntry, TarWriter, file_entry, header, read_tar

NAMES = st.builds(lambda text, times: text * times, st.text("ab é=\n漢", min_size=1, max_size=6), st.integers(1, 30))
PATHS = st.lists(NAMES, min_size=1, max_size=3).map(lambda parts: "/".join(parts) + ".f")
CONTENT = st.builds(lambda size: random.Random(size).randbytes(size), st.sampled_from([0, 1, 511, 512, 513, 1500]))
TREES = st.dictionaries(PATHS, CONTENT | PATHS.map(symlink), max_size=5)
OLD = b"/build/placeholder_placeholder"


@given(TREES, st.sampled_from([tarfile.GNU_FORMAT, tarfile.PAX_FORMAT]))
def test_the_reader_reads_what_tarfile_writes(files, format):
    entries = read_tar(io.BytesIO(tar(files, format=format)))
    assert {e.path: symlink(e.link) if e.kind == SYMLINK else b"".join(e.data) for e in entries} == files


def test_the_reader_joins_a_ustar_prefix_and_skips_unread_data():
    files = {f"{'d' * 120}/{'f' * 90}": b"x" * 700, "next": b""}
    assert [entry.path for entry in read_tar(io.BytesIO(tar(files, format=tarfile.USTAR_FORMAT)))] == list(files)


@given(TREES)
def test_tarfile_reads_what_the_writer_writes(files):
    output = io.BytesIO()
    writer = TarWriter(output.write)
    for path, content in files.items():
        writer.add(
            file_entry(path, content) if isinstance(content, bytes) else TarEntry(path, SYMLINK, link=content[1])
        )
    assert writer.close() == hashlib.sha256(output.getvalue()).hexdigest()
    members = read_back(output.getvalue())
    found = {path: symlink(m.linkname) if m.issym() else data for path, (m, data) in members.items() if not m.isdir()}
    assert found == files
    for number, (path, (member, _)) in enumerate(members.items()):
        assert (member.mtime, member.uid, member.gid) == (EPOCH, 0, 0)
        assert os.path.dirname(path) in ["", *list(members)[:number]]


def test_a_header_holds_a_size_over_8_gib():
    start = header(TarEntry("big", size=9 << 30))
    with tarfile.open(fileobj=io.BytesIO(start)) as archive:
        assert archive.next().size == next(read_tar(io.BytesIO(start))).size == 9 << 30


@pytest.mark.parametrize("length", [100, 600])
def test_a_truncated_archive_is_refused(length):
    with pytest.raises(RecipeError, match="ends early"):
        list(read_tar(io.BytesIO(tar({"file": b"x" * 1000})[:length])))


@given(st.lists(st.sampled_from([OLD, OLD[:9], b"\0", b"/lib:", b"\n", b"\xff"])), st.lists(st.integers(0, 200)))
def test_binary_replacement_is_the_same_over_any_chunking(parts, cuts):
    data, cuts = b"".join(parts), [0, *sorted(cuts), None]
    chunks = [data[start:end] for start, end in itertools.pairwise(cuts)]
    expected = b"\0".join(text.replace(OLD, b"/new").ljust(len(text), b"\0") for text in data.split(b"\0"))
    assert b"".join(replace_in_binary(chunks, OLD, b"/new")) == expected


EDGES = st.sets(st.tuples(st.sampled_from("abcdef"), st.sampled_from("abcdefz")), max_size=8)


def staged(depends, pre_depends):
    def of(name, edges):
        return [target for source, target in edges if source == name]

    packages = [{"name": n, "depends": of(n, depends), "pre_depends": of(n, pre_depends)} for n in "abcdef"]
    return [(package["name"], number) for number, batch in enumerate(stages(packages)) for package in batch]


@given(EDGES, EDGES)
def test_dpkg_stages_hold_each_package_once_even_with_cycles(depends, pre_depends):
    assert sorted(name for name, _ in staged(depends, pre_depends)) == list("abcdef")


@given(EDGES, EDGES)
def test_dpkg_stages_put_pre_dependencies_first(depends, pre_depends):
    depends, pre_depends = ({(a, b) for a, b in edges if a < b} for edges in (depends, pre_depends))
    stage = dict(staged(depends, pre_depends)) | {"z": -1}
    assert all(stage[needed] < stage[name] for name, needed in pre_depends)
    assert all(stage[needed] <= stage[name] for name, needed in depends)


def test_a_tar_bz2_package_is_relocated_by_has_prefix(tmp_path):
    files = {
        "info/has_prefix": f"{OLD.decode()} binary lib/x.so\n{OLD.decode()} text 'etc/a b'\nbin/old\n",
        "lib/x.so": b"\0" + OLD + b"/lib\0end",
        "lib/y.so": hard_link("lib/x.so"),
        "lib/z.so": symlink("x.so"),
        "etc/a b": OLD + b"/etc",
        "etc/unlisted": OLD,
        "bin/old": "#!/opt/anaconda1anaconda2anaconda3/bin/sh",
    }
    layer = installed(tmp_path, "conda", tar_bz2(files))
    assert layer["opt/env/lib/x.so"][1] == b"\0" + b"/opt/env/lib".ljust(len(OLD) + 4, b"\0") + b"\0end"
    assert (layer["opt/env/etc/a b"][1], layer["opt/env/etc/unlisted"][1]) == (b"/opt/env/etc", OLD)
    assert layer["opt/env/bin/old"][1] == b"#!/opt/env/bin/sh"
    assert (layer["opt/env/bin/old"][0].mode, layer["opt/env/etc/a b"][0].mode) == (0o755, 0o644)
    assert [layer[f"opt/env/lib/{name}.so"][0].linkname for name in "yz"] == ["opt/env/lib/x.so", "x.so"]
    assert "opt/env/info" not in layer
    assert len(json.loads(layer["opt/env/conda-meta/demo-1-0.json"][1])["files"]) == 6


MODULE = "class App:\n    def main():\n        return 7\n"


def status_of_script(layer, command, folder):
    (folder / "demo.py").write_bytes(layer[f"{SITE}/demo.py"][1])
    member, script = layer[f"opt/env/bin/{command}"]
    assert member.mode == 0o755 and script.startswith(f"#!{PREFIX}/bin/python3.12\n".encode())
    return subprocess.run([sys.executable, "-"], input=script, cwd=folder).returncode


def test_a_noarch_python_package_goes_to_site_packages(tmp_path):
    link = json.dumps({"noarch": {"type": "python", "entry_points": ["demo = demo:App.main"]}})
    files = {"site-packages/demo.py": MODULE, "python-scripts/helper": "#!/bin/sh\n", "info/link.json": link}
    layer = installed(tmp_path, "conda", tar_bz2(files, noarch="python"))
    assert status_of_script(layer, "demo", tmp_path) == 7
    assert layer["opt/env/bin/helper"][0].mode == 0o755
    with pytest.raises(RecipeError, match=r"demo 1 .*needs Python"):
        installed(tmp_path, "conda", tar_bz2(files, noarch="python"), python=None)


def test_a_wheel_gives_its_entry_points_and_data(tmp_path):
    files = {
        "demo.py": MODULE,
        "demo-1.dist-info/METADATA": "Name: demo\n",
        "demo-1.dist-info/entry_points.txt": "[console_scripts]\n  Demo-Tool = demo:App.main [extra]\n[x]\nno = a:b",
        "demo-1.data/scripts/plain": "#!python\nraise SystemExit(3)\n",
        "demo-1.data/data/share/table": "t",
        "demo-1.data/platlib/fast.so": "f",
        "demo-1.data/headers/demo.h": "h",
    }
    layer = installed(tmp_path, "pypi", zipped(files))
    assert (status_of_script(layer, "Demo-Tool", tmp_path), status_of_script(layer, "plain", tmp_path)) == (7, 3)
    assert layer.keys() >= {"opt/env/share/table", f"{SITE}/fast.so", "opt/env/include/python3.12/demo/demo.h"}
    assert f"{SITE}/demo-1.dist-info/INSTALLER" in layer and "opt/env/bin/no" not in layer


def entry_points(text):
    return zipped({"demo-1.dist-info/entry_points.txt": text})


BAD_PACKAGES = {
    "conda path": ("conda", tar_bz2({"lib/../../x": ""}), "leads outside"),
    "hard link out": ("conda", tar_bz2({"x": hard_link("../../etc/passwd")}), "leads outside"),
    "through a link": ("conda", tar_bz2({"up": symlink("../../../.."), "up/x": ""}), "leads outside"),
    "wheel path": ("pypi", zipped({"../x.py": ""}), "leads outside"),
    "command path": ("pypi", entry_points("[console_scripts]\n../../x = a:b"), "leads outside"),
    "link loop": ("conda", tar_bz2({"a": symlink("b"), "b": symlink("a"), "a/x": ""}), "loop"),
    "dangling hard link": ("conda", tar_bz2({"x": hard_link("absent")}), "hard link"),
    "file as folder": ("conda", tar_bz2({"a": "", "a/b": ""}), "both a file and"),
    "short placeholder": ("conda", tar_bz2({"info/has_prefix": "/p binary x", "x": b"/p\0"}), "no room"),
    "no index": ("conda", tar({"x": ""}, "w:bz2"), "not a conda package"),
    "damaged bz2": ("conda", b"BZh9" + bytes(100), "damaged"),
    "damaged zstd": ("conda", zipped({"info-x.tar.zst": "nonsense" * 9}), "damaged"),
    "not a zip": ("pypi", b"<html>", "not a zip"),
    "no section": ("pypi", entry_points("a = b:c"), "section"),
    "no function": ("pypi", entry_points("[console_scripts]\na = b"), "names no function"),
}


@pytest.mark.parametrize("fault", BAD_PACKAGES)
def test_a_bad_package_is_refused_by_name(tmp_path, fault):
    source, package, cause = BAD_PACKAGES[fault]
    with pytest.raises(RecipeError, match=f"demo 1 cannot be installed: .*{cause}"):
        installed(tmp_path, source, package)


def keystore(entries):
    body = b"\xfe\xed\xfe\xed" + struct.pack(">II", 2, len(entries))
    for alias, date in entries:
        body += struct.pack(">IH", 2, len(alias)) + alias + struct.pack(">qH5sI3s", date, 5, b"X.509", 3, b"der")
    return body + hashlib.sha1("changeit".encode("utf-16-be") + b"Mighty Aphrodite" + body).digest()


@given(st.permutations([b"a", b"b", b"c"]), st.integers(0, 1 << 50))
def test_the_java_keystore_loses_its_order_and_dates(aliases, date):
    expected = keystore([(alias, EPOCH * 1000) for alias in sorted(aliases)])
    assert stable_keystore(keystore([(alias, date) for alias in aliases])) == expected


@pytest.mark.parametrize("other", [b"", b"\x30\x82 PKCS12", b"\xfe\xed\xfe\xed" + struct.pack(">III", 2, 1, 1)])
def test_any_other_keystore_is_left_alone(other):
    assert stable_keystore(other) == other


def test_a_snapshot_records_changes_and_removals_only(tmp_path):
    for name in ("same", "changed", "removed"):
        (tmp_path / name).write_text("old")
    before = snapshot.take([str(tmp_path)])
    (tmp_path / "changed").write_text("longer")
    (tmp_path / "removed").unlink()
    output = io.BytesIO()
    snapshot.write_changes(before, snapshot.take([str(tmp_path)]), output.write)
    files = {os.path.basename(path): data for path, (m, data) in read_back(output.getvalue()).items() if m.isreg()}
    assert files == {"changed": b"longer", ".wh.removed": b""}


@pytest.mark.parametrize(
    ("script", "shim", "cause"),
    [
        (None, None, "has no command `tool`"),
        ("#!/absent/perl -w", None, "the interpreter /absent/perl"),
        ("#!/usr/bin/env absent-perl", None, "the interpreter absent-perl"),
        ("#!/bin/sh", "/absent/tool --flag", "shim for /absent/tool, which is not in the image"),
        ("#!/bin/sh", "tool --flag", "the shim itself"),
    ],
)
def test_a_command_that_cannot_start_is_named(tmp_path, script, shim, cause):
    if script:
        (tmp_path / "tool").write_text(f"{script}\n")
        (tmp_path / "tool").chmod(0o755)
    with pytest.raises(RecipeError, match=cause):
        check_commands({"tool": "kit"}, {"tool": shim} if shim else {}, {"PATH": str(tmp_path)})
