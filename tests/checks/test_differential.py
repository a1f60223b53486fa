"""The same checks through the toolkit and through galaxy-tool-util."""

import bz2
import copy
import gzip
import hashlib
import io
import json
import lzma
import subprocess
import sys
import tarfile
import zipfile

import h5py
import numpy
import pysam
import pytest
import tifffile
import yaml
from galaxy.tool_util.verify import verify_file_contents_against_dict
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tests.support.cases import read_case
from tests.support.project import REPOSITORY
from toolkit.checks import checker
from toolkit.checks.checker import Checker
from toolkit.checks.evaluate import verdict_of
from toolkit.checks.streaming import large_text
from toolkit.model.cases.assertions import SIGNATURES
from toolkit.model.cases.outputs import COMPARE_OPTIONS
from toolkit.model.tasks.rubric import Rubric


def written(write):
    write(buffer := io.BytesIO())
    return buffer.getvalue()


def as_zip(members):
    def write(buffer):
        with zipfile.ZipFile(buffer, "w") as archive:
            for name, content in members.items():
                archive.writestr(name, content)

    return written(write)


def as_tar(members, mode="w"):
    def write(buffer):
        with tarfile.open(fileobj=buffer, mode=mode) as archive:
            for name, content in members.items():
                info = tarfile.TarInfo(name)
                info.size, info.type = len(content), tarfile.DIRTYPE if name.endswith("/") else tarfile.REGTYPE
                archive.addfile(info, io.BytesIO(content))

    return written(write)


def write_hdf5(buffer):
    with h5py.File(buffer, "w") as file:
        file["group/data"], file.attrs["version"] = [1, 2], 3


def as_tiff(pixels):
    return written(lambda buffer: tifffile.imwrite(buffer, pixels))


def as_png(pixels):
    return written(lambda buffer: Image.fromarray(pixels).save(buffer, "PNG"))


TEXT = "# née\nchr1\t10\t{x}\nchr2\t20\t+\n".encode()
XML = b'<?xml version="1.0" encoding="UTF-8"?>\n<r><a id="1"> one </a><a id="2">two</a><b><c/></b></r>'
JSON = b'{"runs": [{"name": "x", "sizes": {"n": [1, 2]}}]}'
MEMBERS = {"d/": b"", "d/a.txt": TEXT, "d/b.txt": b"other\n"}
PIXELS = numpy.array([[0, 0, 1, 1], [0, 0, 1, 1], [0, 0, 2, 2]], dtype="uint8")
HDF5, PNG, TIFF = written(write_hdf5), as_png(PIXELS), as_tiff(PIXELS)
PACKERS = {"gz": gzip.compress, "bz2": bz2.compress, "xz": lzma.compress, "zip": lambda data: as_zip({"x": data})}


def has(text):
    return [{"that": "has_text", "text": text}]


# The type, an output, attributes that hold of it, and a change that makes them false.
ASSERTIONS = [
    ("has_text", TEXT, {"text": "{x}"}, {"text": "{y}"}),
    ("has_text", TEXT, {"text": "chr", "n": 3, "delta": 1}, {"delta": 0}),
    ("has_text", TEXT, {"text": "chr", "min": 3, "negate": True}, {"min": 2}),
    ("not_has_text", TEXT, {"text": "chr3"}, {"text": "née"}),
    ("has_line", TEXT, {"line": "chr2\t20\t+"}, {"line": "chr2"}),
    ("has_text_matching", TEXT, {"expression": "^# n.e"}, {"expression": "^chr1"}),
    ("has_line_matching", TEXT, {"expression": r"chr\d.*", "n": 2}, {"n": 1}),
    ("has_n_lines", TEXT, {"n": 3}, {"negate": True}),
    ("has_n_columns", TEXT, {"n": 3, "comment": "#"}, {"comment": "%"}),
    ("has_n_columns", b"\n\n\na,b\n", {"n": 2, "sep": ","}, {"sep": ";"}),
    ("has_size", TEXT, {"value": len(TEXT)}, {"value": 1}),
    ("has_size", TEXT, {"max": "1k"}, {"min": "0.5k"}),
    ("has_json_property_with_text", JSON, {"property": "name", "text": "x"}, {"text": "y"}),
    ("has_json_property_with_value", JSON, {"property": "sizes", "value": '{"n": [1, 2]}'}, {"value": "2"}),
    ("has_h5_keys", HDF5, {"keys": "group, group/data"}, {"keys": "data"}),
    ("has_h5_attribute", HDF5, {"key": "version", "value": "3"}, {"value": "4"}),
    ("has_archive_member", as_zip(MEMBERS), {"path": r".*\.txt", "n": 2}, {"n": 3}),
    ("has_archive_member", as_zip(MEMBERS), {"path": "d/a", "children": has("chr")}, {"children": has("z")}),
    ("has_archive_member", as_tar(MEMBERS), {"path": "z", "negate": True}, {"path": "d"}),
    ("has_archive_member", as_tar(MEMBERS, "w:gz"), {"path": r".*\.txt", "asserts": has("chr")}, {"all": True}),
    ("is_valid_xml", XML, {}, XML[:-2]),
    ("has_element_with_path", XML, {"path": "b/c"}, {"path": "c"}),
    ("has_element_with_path", XML, {"path": "a[2]"}, {"path": "a[3]"}),
    ("has_n_elements_with_path", XML, {"path": ".//a", "n": 2}, {"n": 1}),
    ("element_text", XML, {"path": "a", "asserts": has("one")}, {"asserts": has("two")}),
    ("element_text_is", XML, {"path": "a[@id='2']", "text": "two"}, {"text": "one"}),
    ("element_text_matches", XML, {"path": "a", "expression": "^o.e$"}, {"negate": True}),
    ("attribute_is", XML, {"path": "a", "attribute": "id", "text": "1"}, {"text": "2"}),
    ("attribute_matches", XML, {"path": "a", "attribute": "id", "expression": r"\d"}, {"expression": "x"}),
    ("xml_element", XML, {"path": "a", "attribute": "id", "asserts": has("1")}, {"all": True}),
    ("has_image_width", PNG, {"width": 4}, {"width": 3}),
    ("has_image_height", TIFF, {"height": 3}, {"height": 4}),
    ("has_image_depth", TIFF, {"depth": 1}, {"depth": 2}),
    ("has_image_frames", TIFF, {"max": 1}, {"negate": True}),
    ("has_image_channels", as_png(numpy.dstack([PIXELS] * 3)), {"channels": 3}, {"channels": 1}),
    ("has_image_n_labels", PNG, {"n": 2, "exclude_labels": [0]}, {"exclude_labels": "0,1"}),
    ("has_image_mean_intensity", TIFF, {"mean_intensity": 0.7, "eps": 0.05, "channel": 0}, {"eps": 0.01}),
    ("has_image_mean_object_size", PNG, {"mean_object_size": 3, "labels": [1, 2]}, {"labels": [1]}),
    ("has_image_center_of_mass", PNG, {"center_of_mass": "2.5, 1.25"}, {"center_of_mass": "1, 1"}),
]
SPELLINGS = {
    "mapping": lambda kind, attributes: {kind: attributes},
    "list": lambda kind, attributes: [{kind: attributes}],
    "that": lambda kind, attributes: [{"that": kind, **attributes}],
}
# The options, the expected file, an output that matches it, and one that does not.
COMPARISONS = [
    ({}, b"a\nb\n", b"a\r\nb\r\n", b"b\na\n"),
    ({"compare": "diff"}, b"\xff\0", b"\xff\0", b"\xff\1"),
    ({"lines_diff": 2}, b"a\nb\n", b"a\nc\n", b"c\nd\n"),
    ({"sort": True}, b"a\nb\n", b"b\na\n", b"b\na\na\n"),
    ({"compare": "contains"}, b"hr1\n20\n", TEXT, b"chr1\n"),
    ({"compare": "contains", "lines_diff": 1}, b"a\nb\n", b"\xffa", b"c"),
    ({"compare": "re_match"}, b"a+\n\\d\n", b"aa\n1x\n", b"aa\n1\n\n"),
    ({"compare": "re_match", "sort": True, "lines_diff": 1}, b"a\nb\n", b"c\na\n", b"c\nd\n"),
    ({"compare": "re_match_multiline"}, b"a$\n.b", b"a\nxb\n", b"\na\nxb\n"),
    ({"compare": "re_match_multiline", "sort": True}, b"a\nb", b"b\na\n", b"c\na\n"),
    ({"compare": "sim_size"}, b"a", b"b" * 10_001, b"b" * 10_002),
    ({"compare": "sim_size", "delta": 9, "delta_frac": 0.2}, b"a" * 10, b"b" * 12, b"b" * 13),
    ({"compare": "image_diff"}, PNG, TIFF, as_png(PIXELS.T)),
    *(
        ({"compare": "image_diff", "metric": metric, "eps": 0.4}, TIFF, PNG, as_png(PIXELS * 0))
        for metric in ("mae", "mse", "rms", "fro", "iou")
    ),
    ({"compare": "image_diff", "metric": "iou", "pin_labels": "1"}, PNG, PNG, as_png(numpy.roll(PIXELS, 1))),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    (path := tmp_path_factory.mktemp("differential")).joinpath("final_answer").mkdir()
    return path


def by_toolkit(folder, content, test, large=large_text.LARGE):
    (folder / "final_answer/out").write_bytes(content)
    case = read_case(folder, outputs=yaml.safe_dump({"out": test}, default_flow_style=True, width=1 << 20))
    assert not case.findings
    with pytest.MonkeyPatch.context() as patch:
        if large != large_text.LARGE:  # a worker process would not see the change
            patch.setattr(large_text, "LARGE", large)
            patch.setattr(checker, "evaluate", lambda *arguments, is_hurried: verdict_of(*arguments))
        checks = Checker(case, Rubric(expected_steps=()), lambda file: file.path).check(folder)
    assert len(checks) == case.checks > 0
    return [check.failure for check in checks if check.failure]


def by_galaxy(folder, content, test):
    try:
        verify_file_contents_against_dict(lambda name: str(folder / name), None, "out", content, copy.deepcopy(test))
    except (AssertionError, SyntaxError, KeyError):  # the last two: the output is not XML, or lacks an attribute
        return False
    return True


def agreed(folder, content, test):
    """Galaxy's verdict, which the toolkit must give both as for a small output and as for a large one."""
    passes = by_galaxy(folder, content, test)
    for large in (large_text.LARGE, 0):
        failures = by_toolkit(folder, content, test, large)
        assert [failure.code for failure in failures] == ([] if passes else ["assertion-failed"]), (large, failures)
    return passes


def test_the_tables_leave_nothing_out():
    assert {row[0] for row in ASSERTIONS} == SIGNATURES.keys() and len(SIGNATURES) == 31
    assert {row[0].get("compare", "diff") for row in COMPARISONS} == COMPARE_OPTIONS.keys()


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize(("kind", "content", "true", "change"), ASSERTIONS, ids=[row[0] for row in ASSERTIONS])
def test_each_assertion_agrees(folder, spelling, kind, content, true, change):
    other, false = (change, true) if isinstance(change, bytes) else (content, true | change)
    assert agreed(folder, content, {"asserts": SPELLINGS[spelling](kind, true)})
    assert not agreed(folder, other, {"asserts": SPELLINGS[spelling](kind, false)})


@pytest.mark.parametrize("packer", PACKERS)
def test_each_assertion_agrees_on_a_compressed_output(folder, packer):
    for kind, content, true, change in ASSERTIONS:
        other, false = (change, true) if isinstance(change, bytes) else (content, true | change)
        assert agreed(folder, PACKERS[packer](content), {"asserts": {kind: true}, "decompress": True}), kind
        assert not agreed(folder, PACKERS[packer](other), {"asserts": {kind: false}, "decompress": True}), kind


@pytest.mark.parametrize("key", ["file", "path", "location"])
@pytest.mark.parametrize("row", COMPARISONS, ids=[str(row[0]) for row in COMPARISONS])
def test_each_comparison_agrees(folder, key, row):
    options, expected, right, wrong = row
    (folder / "expected").write_bytes(expected)
    assert agreed(folder, right, {key: "expected", **options})
    assert not agreed(folder, wrong, {key: "expected", **options})


@pytest.mark.parametrize("packer", PACKERS)
@pytest.mark.parametrize("mode", ["diff", "contains", "re_match", "re_match_multiline"])
def test_text_comparisons_agree_on_a_compressed_output(folder, packer, mode):
    (folder / "expected").write_bytes(gzip.compress(b"alpha\n"))
    test = {"file": "expected", "compare": mode, "decompress": True}
    assert agreed(folder, PACKERS[packer](b"alpha\n"), test)
    assert not agreed(folder, PACKERS[packer](b"beta\n"), test)


@pytest.mark.parametrize("form", ["md5:", "md5", "sha1", "sha256", "sha512"])
@pytest.mark.parametrize("decompress", [False, True])
def test_checksums_agree_and_are_of_the_raw_bytes(folder, form, decompress):
    packed = gzip.compress(TEXT)
    for content, holds in ((packed, True), (TEXT, False)):
        digits = hashlib.new(form.strip(":"), content).hexdigest()
        test = {"md5": digits} if form == "md5:" else {"checksum": f"{form}${digits}"}
        assert agreed(folder, packed, test | {"decompress": decompress}) == holds


@pytest.mark.parametrize(("value", "other"), [(3, 4), (0, 1), (0.5, 0.6), (False, True), ("a", "b"), ([1], [2])])
def test_plain_values_agree(folder, value, other):
    assert agreed(folder, json.dumps(value).encode(), value)
    assert not agreed(folder, json.dumps(other).encode(), value)


def test_bam_files_agree(folder):
    def bam(position, mode="wb"):
        header = pysam.AlignmentHeader.from_dict({"SQ": [{"SN": "chr1", "LN": 99}]})
        with pysam.AlignmentFile(folder / "made.bam", mode, header=header) as file:
            file.write(pysam.AlignedSegment.fromstring(f"r\t0\tchr1\t{position}\t60\t2M\t*\t0\t0\tAC\tII", header))
        return (folder / "made.bam").read_bytes()

    (folder / "expected.bam").write_bytes(expected := bam(1))
    test = {"file": "expected.bam", "ftype": "bam"}
    assert agreed(folder, bam(1, "wb0"), test)
    assert not agreed(folder, bam(1, "wb0"), {"file": "expected.bam"})
    assert not agreed(folder, bam(2), test)
    assert agreed(folder, bam(2), test | {"lines_diff": 2})
    assert not agreed(folder, expected[:40], test)
    assert agreed(folder, b"\xff" * len(expected), test | {"compare": "sim_size", "delta": 0})


def test_a_pdf_may_differ_in_its_dates(folder):
    (folder / "expected.pdf").write_bytes(b"%PDF\xff\n/CreationDate 1\nbody\n")
    assert agreed(folder, b"%PDF\xff\n/CreationDate 2\nbody\n", {"file": "expected.pdf"})
    assert not agreed(folder, b"%PDF\xff\n/CreationDate 1\nother\n", {"file": "expected.pdf"})


def test_images_with_no_distance_are_an_error_where_galaxy_passes_them(folder):
    one, other = (as_tiff(numpy.array([[numpy.nan, value]])) for value in (1, 99))
    (folder / "expected").write_bytes(one)
    test = {"file": "expected", "compare": "image_diff"}
    assert agreed(folder, one, test) and by_galaxy(folder, other, test)
    assert [failure.code for failure in by_toolkit(folder, other, test)] == ["cannot-evaluate"]


@pytest.mark.parametrize("flags", [[], ["-O"]], ids=["python", "python -O"])
@pytest.mark.lengthy
def test_a_false_or_unusable_check_never_passes(folder, flags):
    (folder / "final_answer/out").write_bytes(PNG)
    asserts = "has_text: {text: PNG}, has_size: {size: 1}, has_image_mean_intensity: {min: 0, channel: 5}"
    read_case(folder, outputs=f"{{out: {{asserts: {{{asserts}}}}}}}")
    code = """if True:
        import pathlib, sys
        from toolkit.model.cases.load import Resources, read_cases
        from toolkit.checks.checker import Checker, Rubric
        [case] = read_cases(pathlib.Path(sys.argv[1], "cases.yml"), Resources())
        for check in Checker(case, Rubric(expected_steps=()), None).check(pathlib.Path(sys.argv[1])):
            print(check.failure and check.failure.code)"""
    printed = subprocess.check_output([sys.executable, *flags, "-c", code, folder], cwd=REPOSITORY, text=True)
    assert printed.split() == ["None", "assertion-failed", "cannot-evaluate"]


def made_of(*pieces, most=12):
    return st.lists(st.sampled_from(pieces), max_size=most).map(pieces[0][:0].join)


BYTES = made_of(
    b"a", b"b", b"\n", b"\n", b"\r", b"\t", b"#", b"\x0c", b"\xff", b"\xc3", "é".encode(), "\u2028".encode()
)
LITERALS = made_of("a", "b", "\n", "\t", "é", "\ufffd", most=2)
NUMBERS = st.integers(0, 3)
MORE = {"delta": NUMBERS, "max": NUMBERS, "negate": st.booleans()}
BOUNDS = st.fixed_dictionaries({}, optional={"n": NUMBERS, "min": NUMBERS, **MORE})
COUNTS = st.fixed_dictionaries({"n": NUMBERS}, optional=MORE)
EXPRESSIONS = st.sampled_from(["a*", "^a", "b$", ".", r"\w+", "a|b", r"\s", "(a)(b)?", "a\nb", "[^a]"])


def assertion(kind, bounds=None, **attributes):
    parts = st.tuples(st.fixed_dictionaries(attributes), st.just({}) if bounds is None else bounds)
    return parts.map(lambda both: {"asserts": [{"that": kind, **both[0], **both[1]}]})


@settings(max_examples=600)
@given(
    BYTES,
    st.one_of(
        assertion("has_text", BOUNDS, text=LITERALS),
        assertion("not_has_text", text=LITERALS),
        assertion("has_line", BOUNDS, line=LITERALS),
        assertion("has_text_matching", BOUNDS, expression=EXPRESSIONS),
        assertion("has_line_matching", BOUNDS, expression=EXPRESSIONS),
        assertion("has_n_lines", COUNTS),
        assertion("has_n_columns", COUNTS, sep=LITERALS.filter(bool), comment=st.sampled_from(["", "#", "#é"])),
    ),
)
@pytest.mark.lengthy
def test_large_text_agrees(folder, content, test):
    assert (not by_toolkit(folder, content, test, large=0)) == by_galaxy(folder, content, test)


LINES = made_of(b"a\n", b"b\n", b"a\r\n", b"--\n", b"\n", b"a", b".\n", b"\xff\n", most=4)


@settings(max_examples=400)
@given(LINES, LINES, st.sampled_from(["diff", "contains", "re_match", "re_match_multiline"]), NUMBERS, st.booleans())
@pytest.mark.lengthy
def test_large_comparisons_agree(folder, expected, content, mode, lines_diff, sort):
    (folder / "expected").write_bytes(expected)
    test = {"file": "expected", "compare": mode, "lines_diff": lines_diff, "sort": sort}
    assert (not by_toolkit(folder, content, test, large=0)) == by_galaxy(folder, content, test)


ELEMENTS = st.recursive(
    st.sampled_from(["x", " y ", "<!-- c -->", "<a/>", "<b k='x'>x</b>"]),
    lambda inner: st.builds(
        lambda tag, attribute, children: f"<{tag}{attribute}>{''.join(children)}</{tag}>",
        st.sampled_from("ab"),
        st.sampled_from(["", " k='x'", " k='y'", " xmlns='n'"]),
        st.lists(inner, max_size=3),
    ),
    max_leaves=6,
)
PATHS = st.sampled_from(["a", "./b", "*", "a/b", "*/a", ".//a", ".//*", ".//b[@k]", "*[@k='x']", "{n}a", ".//a/b"])


@settings(max_examples=400)
@given(
    st.lists(ELEMENTS, max_size=3),
    st.one_of(
        assertion("has_n_elements_with_path", BOUNDS, path=PATHS),
        assertion("xml_element", BOUNDS, path=PATHS, all=st.booleans(), asserts=st.just(has("x"))),
        assertion("element_text", path=PATHS, negate=st.booleans(), asserts=st.just(has("x"))),
        assertion("element_text_is", path=PATHS, negate=st.booleans(), text=st.sampled_from("xy")),
        assertion("attribute_is", path=PATHS, negate=st.booleans(), attribute=st.just("k"), text=st.just("x")),
    ),
)
@pytest.mark.lengthy
def test_large_xml_agrees(folder, elements, test):
    content = f"<a>{''.join(elements)}</a>".encode()
    assert (not by_toolkit(folder, content, test, large=0)) == by_galaxy(folder, content, test)


VALUES = st.recursive(
    st.sampled_from([1, True, None, "x"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=4,
)


@given(VALUES, VALUES, st.sampled_from("ab"))
def test_large_json_agrees(folder, value, other, name):
    content = json.dumps([other, {"b": [{"a": value}]}]).encode()
    test = {"asserts": {"has_json_property_with_value": {"property": name, "value": json.dumps(value)}}}
    assert (not by_toolkit(folder, content, test, large=0)) == by_galaxy(folder, content, test)
