"""Reading the files that people write."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from toolkit.core.documents import parse_yaml, read_json, read_yaml, typed
from toolkit.core.errors import BadInput

PATH = Path("file.yml")
TEXT = st.text(max_size=12) | st.sampled_from(["no", "1.10", "null", "~", "<<", "2024-01-01", "0x10", "a: b", "#"])
SCALARS = st.none() | st.booleans() | st.integers(-(10**30), 10**30) | st.floats(allow_nan=False) | TEXT
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner), max_leaves=12)


@given(VALUES, st.sampled_from([True, False, None]))
def test_yaml_reads_as_it_does_in_pyyaml(value, flow):
    text = yaml.safe_dump(value, default_flow_style=flow)
    assert typed(parse_yaml(text, PATH)) == yaml.safe_load(text)


@given(st.text("ab1 :-[]{},&*!<?|>#'\"\n\t", max_size=20))
def test_any_text_is_read_or_refused_by_name(text):
    try:
        value = typed(parse_yaml(text, PATH))
    except BadInput as error:
        assert str(error).startswith("file.yml")
    else:
        assert isinstance(value, dict | list | str | int | float | None)


def test_merges_follow_pyyaml_and_a_quoted_merge_key_is_text():
    text = "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], x: 3}\nd: {'<<': 4}\n"
    assert typed(parse_yaml(text, PATH)) == yaml.safe_load(text)


def test_versions_and_words_stay_as_written():
    assert parse_yaml("version: 1.10\nno: on\n", PATH) == {"version": "1.10", "no": "on"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_files_from_windows_are_read(tmp_path, encoding):
    (tmp_path / "file").write_bytes('{"a":\r\n "Zoë"}\r\n'.encode(encoding))
    assert read_yaml(tmp_path / "file") == read_json(tmp_path / "file") == {"a": "Zoë"}


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"a: 1\nb: Zo\xeb\n", "file:2: this is not UTF-8"),
        (b"a:\n\tb: 1\n", "file:2: not valid YAML"),
        (b"a: 1\n---\nb: 1\n", "several YAML documents"),
        (b"a: &a [*a]\n", "has no anchor before it"),
        (b"[" * 200 + b"]" * 200, "nested more than"),
        (BOMB.encode(), "expands to more than"),
        (b"a: &a " + b"x" * 100_000 + b"\nb: [" + b"*a, " * 1000 + b"]", "expands to more than"),
        (b"a0: &a0 []\n" + b"".join(b"a%d: &a%d [*a%d]\n" % (n + 1, n + 1, n) for n in range(900)), "nested more than"),
    ],
    ids=["latin-1", "tab", "documents", "cycle", "deep", "aliases", "long aliases", "deep aliases"],
)
def test_bad_yaml_is_refused_with_its_cause(tmp_path, data, message):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(BadInput, match=message):
        read_yaml(tmp_path / "file")


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "file").open("wb") as file:
        file.truncate(1 << 30)
    with pytest.raises(BadInput, match="larger than 32 MiB"):
        read_yaml(tmp_path / "file")


def test_json_takes_whole_escaped_characters(tmp_path):
    (tmp_path / "file").write_text(r'["\ud83e\uddec", "\\ud800"]')
    assert read_json(tmp_path / "file") == ["🧬", r"\ud800"]
