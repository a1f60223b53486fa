"""What a case's job becomes in /inputs."""

import bz2
import gzip
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.cases import read_case
from toolkit.core.errors import BadInput
from toolkit.core.files import CHUNK
from toolkit.core.names import safe_name
from toolkit.inputs.staging import stage


def staged(folder, job):
    case = read_case(folder, job=job)
    assert not case.findings
    stage(case, lambda file: file.path, folder / "inputs")
    return json.loads((folder / "inputs/job.json").read_text(), parse_constant=pytest.fail)["inputs"]


@given(st.text())
def test_a_safe_name_needs_no_quoting(label):
    assert re.fullmatch(r"[A-Za-z0-9+][A-Za-z0-9._+-]{0,99}", safe_name(label))


def test_labels_that_collide_get_names_of_their_own(tmp_path):
    (tmp_path / "x.json").write_text("1")
    labels = ["a b", "A/b", "job", "結果", "数据", "../up"]
    inputs = staged(tmp_path, json.dumps({label: {"class": "File", "path": "x.json"} for label in labels}))
    names = ["a_b-c8687a08", "A_b-3646f792", "job-2", "item-e3bf3a62", "item-5440f742", "up"]
    assert inputs == {label: f"/inputs/{name}.json" for label, name in zip(labels, names, strict=True)}


def test_parameters_keep_their_types(tmp_path):
    inputs = staged(tmp_path, "{n: 3, rate: 0.5, on: true, text: '3', none: null, many: [1, a], far: [.inf]}")
    assert inputs == {"n": 3, "rate": 0.5, "on": True, "text": "3", "none": None, "many": [1, "a"], "far": [".inf"]}


def test_nested_collections_become_folders(tmp_path):
    (tmp_path / "r.fq.gz").write_bytes(packed := gzip.compress(b"@r\r\n"))
    pair = "{identifier: s 1, elements: [{class: File, identifier: forward, path: r.fq.gz}]}"
    inputs = staged(tmp_path, f"{{reads: {{class: Collection, collection_type: 'list:paired', elements: [{pair}]}}}}")
    assert inputs == {"reads": {"s 1": {"forward": "/inputs/reads/s_1/forward.fq.gz"}}}
    assert (tmp_path / "inputs/reads/s_1/forward.fq.gz").read_bytes() == packed


@pytest.mark.parametrize(("suffix", "module"), [("gz", gzip), ("bz2", bz2)])
@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
def test_decompress_unpacks_and_drops_the_suffix(tmp_path, suffix, module, ending):
    (tmp_path / f"x.fa.{suffix}").write_bytes(module.compress(b">x" + ending))
    assert staged(tmp_path, f"{{g: {{class: File, path: x.fa.{suffix}, decompress: true}}}}") == {"g": "/inputs/g.fa"}
    assert (tmp_path / "inputs/g.fa").read_bytes() == b">x\n"


@pytest.mark.parametrize("content", [b"BZh9" + bytes(40), gzip.compress(b"x" * 99)[:-9], b"\x1f\x8b\x08" + b"\7" * 40])
def test_a_damaged_archive_is_bad_input(tmp_path, content):
    (tmp_path / "x.gz").write_bytes(content)
    with pytest.raises(BadInput, match=r"x\.gz cannot be decompressed"):
        staged(tmp_path, "{g: {class: File, path: x.gz, decompress: true}}")


def test_text_loses_crlf_unless_told_otherwise_and_binary_never_does(tmp_path):
    text = b"a\r\n" + b"b" * (CHUNK - 4) + b"\r\nc"
    (tmp_path / "t").write_bytes(text)
    (tmp_path / "b").write_bytes(b"\0\r\n")
    job = "{t: {class: File, path: t}, b: {class: File, path: b}, kept: {class: File, path: t, to_posix_lines: false}}"
    staged(tmp_path, job)
    found = [(tmp_path / name).read_bytes() for name in ("inputs/t", "inputs/b", "inputs/kept", "t")]
    assert found == [text.replace(b"\r", b"") + b"\n", b"\0\r\n", text, text]


def test_decompress_leaves_a_bam_file_whole(tmp_path):
    (tmp_path / "x.bam").write_bytes(packed := gzip.compress(b"BAM\1\0\0\0\0"))
    staged(tmp_path, "{x: {class: File, path: x.bam, decompress: true}}")
    assert (tmp_path / "inputs/x.bam").read_bytes() == packed
