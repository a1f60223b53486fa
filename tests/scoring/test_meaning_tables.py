"""The metrics `set`, `table` and `clusters`, and the reader of delimited answers."""

import bz2
import csv
import gzip
import io
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from toolkit.core.errors import BadInput
from toolkit.model.tasks.metrics import Rule
from toolkit.scoring.meaning import clusters, table
from toolkit.scoring.meaning import set as sets
from toolkit.scoring.outputs import judge

RULE = TypeAdapter(Rule)
quick = settings(max_examples=40, derandomize=True)
GENES = "gene\tlevel\nA\t1.5\nB\t2\nC\t3000\n"

keys = st.lists(st.integers(2, 999), min_size=4, max_size=12, unique=True).map(lambda ns: [f"gene{n}" for n in ns])
packings = st.sampled_from(
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.upper().encode("utf-16"),
        lambda text: gzip.compress(text.encode()),
        lambda text: bz2.compress(f"# a comment\nOur results\n\n{text}\n\n".encode()),
    ]
)


@pytest.fixture(scope="module")
def held(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")

    def held(answer, target, **rule):
        (folder / "answer").write_bytes(answer if isinstance(answer, bytes) else answer.encode())
        (folder / "target").write_text(target)
        return judge(RULE.validate_python(rule), folder / "answer", [folder / "target"])

    return held


def written(rows, delimiter="\t", quoting=csv.QUOTE_MINIMAL):
    csv.writer(text := io.StringIO(), delimiter=delimiter, quoting=quoting, lineterminator="\n").writerows(rows)
    return text.getvalue()


@st.composite
def saved(draw, rows, header=()):
    style = draw(st.sampled_from("\t,; ")), draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
    return draw(packings)(written([*header, *draw(st.permutations(rows))], *style))


@quick
@given(keys, st.data())
def test_a_list_scores_1_however_it_is_saved_and_its_f1_when_damaged(held, items, data):
    rows, header = [[item] for item in items], data.draw(st.sampled_from([[], [["name"]], [["V1"]]]))
    assert held(data.draw(saved(rows, header)), written(rows), metric="set").score == 1
    lost, added = data.draw(st.integers(0, 3)), data.draw(st.integers(1, 50))
    result = held(written([[f"gene{1000 + n}"] for n in range(added)] + rows[lost:]), written(rows), metric="set")
    assert result.score == pytest.approx(2 * (len(rows) - lost) / (2 * len(rows) - lost + added))
    assert (result.counts["missing"], result.counts["extra"]) == (lost, added)


def test_a_list_s_options(held):
    assert held("level,Gene\n9,c\n9,b\n9,a", GENES, metric="set", column="gene").score == 1
    assert held("c\nb\na", GENES, metric="set", column="1", header=True).score == 1
    assert held("a, b, c", "a\nb\nc", metric="set").score == 1
    assert held('"x"\n"1" "a b"\n"2" "c"', "a b\nc", metric="set").score == 1
    assert held("a\nb", "A\nB", metric="set", match_case=True).score == 0
    orders = [held("\n".join(order), "a\nb\nc", metric="set", ordered=True) for order in ("abc", "bca", "cba")]
    assert [each.score for each in orders] == [1, 0.5, 0]
    assert orders[1].explanation == "out of order: 1 of 3 items"


@quick
@given(keys, st.data())
def test_a_table_scores_1_however_it_is_saved(held, items, data):
    rows = [[item, n / 8, f"group {n % 3}"] for n, item in enumerate(items)]
    target = written([["gene", "level", "group"], *rows])
    header = data.draw(st.sampled_from([[], [["Name", "Mean level", "Kind"]]]))
    assert held(data.draw(saved(rows, header)), target, metric="table").score == 1
    turned = data.draw(saved([row[::-1] for row in rows], [["Group", "Level", "Gene"]]))
    assert held(turned, target, metric="table", key="gene").score == 1
    assert held(turned, target, metric="table").score == 1


@quick
@given(keys, st.sampled_from(["value", "key", "lost", "added", "repeated"]))
def test_each_damage_to_a_table_costs_more(held, items, kind):
    rows, scores = [[item, n + 1] for n, item in enumerate(items)], []
    for count in range(len(rows) + 1):
        changed = {
            "value": [[key, -value] for key, value in rows[:count]],
            "key": [[f"{key}x", value] for key, value in rows[:count]],
            "lost": [],
            "added": rows[:count] + [[f"{key}x", value] for key, value in rows[:count]],
            "repeated": rows[:count] + [[key, 0] for key, _ in rows[:count]],
        }[kind]
        scores.append(held(written(changed + rows[count:]), written(rows), metric="table").score)
    assert scores[0] == 1 and scores == sorted(set(scores), reverse=True)
    assert scores[-1] == pytest.approx(2 / 3 if kind in ("added", "repeated") else 0)


@pytest.mark.parametrize("key", ["gene", "1"])
@pytest.mark.parametrize(
    "answer",
    [
        '"gene" "level"\n"1" "A" 1.5\n"2" "B" 2\n"3" "C" 3e3',
        '"level"\n"A" 1.5\n"B" 2\n"C" 3000',
        ",gene,level\n0,A,1.5\n1,B,2.0\n2,C,3000.0",
        ',level\nA,1.5\nB,2\nC,"3,000"',
        "Levels;\n;\ngene;level\nA;1,5\nB;2\nC;3.000\nTotal;3.003,5",
        "#gene\tlevel\nA\t1.5\nB\t2\nC\t3000",
        "gene\tlevel\n\t(mg)\nA\t1.5\nB\t2\nC\t3000",
        "| gene | level |\n|---|---:|\n| A | 1.5 |\n| B | 2 |\n| C | 3 000 |",
        "gene    level\nA         1.5\nB           2\nC        3000",
    ],
)
def test_the_tables_of_r_pandas_spreadsheets_and_people(held, answer, key):
    assert held(answer, GENES, metric="table", key=key).score == 1


def test_numbers_of_a_table_agree_within_either_tolerance(held):
    answer = "A\t1.6\nB\t2\nC\t3029"
    options = [{}, {"absolute": 0.1}, {"tolerance": 0.01}, {"absolute": 0.1, "tolerance": 0.01}]
    assert [held(answer, GENES, metric="table", **each).counts["wrong"] for each in options] == [2, 1, 1, 0]
    assert held(answer, GENES, metric="table").explanation.startswith("wrong values: 2 of 3 rows with a right key")
    assert held("a,x,\nb,x,2", "a\tx\tNA\nb\tx\t2", metric="table", key=[1, 2]).score == 1


BY_PLACE = [
    {"metric": "table", "key": [1, 2]},
    {"metric": "table", "key": ["x", "y"]},
    {"metric": "set"},
    {"metric": "set", "column": ["x", "y"]},
    {"metric": "clusters", "item": [1, 2], "cluster": 3},
]


@quick
@given(
    st.lists(st.integers(-9999, 9999), min_size=4, max_size=12, unique=True),
    st.sampled_from(["{:.4f}", "{:e}", "{:+}", "{:,}", "{:.17g}"]),
    st.sampled_from(BY_PLACE),
)
def test_keys_that_are_numbers_match_however_they_are_written(held, numbers, form, rule):
    def places(form, shift=0):
        rows = ([form.format(n / 100 + shift), form.format(n * 100), "ab"[i % 2]] for i, n in enumerate(numbers))
        return written([["x", "y", "group"], *rows])

    assert held(places(form), places("{}"), **rule).score == 1
    assert held(places(form, 0.001), places("{}"), **rule).score == 0


@pytest.mark.parametrize(
    ("answer", "target", "score"),
    [
        ("1e+05;a\n-66,125;b\n7;c\n-0.0;d", "100000\ta\n-66.125\tb\n007\tc\n0\td", 1),
        ("1.10\tb\n1.1\ta", "1.1\ta\n1.10\tb", 1),
        ("1.10\ta\n1.1\tb", "1.1\ta\n1.10\tb", 0),
        ("5\ta\n5.00\ta", "5\ta", 2 / 3),
        ("12345678901234567891\ta", "12345678901234567892\ta", 0),
    ],
)
def test_keys_that_look_like_numbers_are_not_confused(held, answer, target, score):
    assert held(answer, target, metric="table").score == pytest.approx(score)


def test_the_commonest_value_for_every_key_earns_nothing(held):
    target = written([f"g{n}", 0 if n < 90 else n] for n in range(100))
    assert held(written([f"g{n}", 0] for n in range(100)), target, metric="table").score < 0.02


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (b"", "it is empty"),
        (b"name,level\nA,1", "has no header with `gene`"),
        (b"gene,height\nA,1", "no column `level`"),
        (b"gene,level,gene\nA,1,B", "two columns `gene`"),
        (b"gene,level\nA,1\nB,2,5", "answer:3: this row has more cells"),
        (b'gene,level\nA,1\n"B,2\nC,3', "answer:3: a quote does not close"),
        (gzip.compress(GENES.encode())[:-9], "damaged archive"),
        (b"PK\x03\x04\0\0", "is not text"),
    ],
)
def test_what_cannot_be_read_scores_0_with_the_cause(held, answer, cause):
    result = held(answer, GENES, metric="table", key="gene")
    assert result.score == 0 and cause in result.explanation


def test_a_key_that_the_target_repeats_is_the_task_s_fault(held):
    with pytest.raises(BadInput, match="share a key"):
        held("a\t1", "a\t1\na\t2", metric="table")


@quick
@given(st.text('ab1,;\t|"# \n.-', max_size=40), st.sampled_from(["set", "table", "clusters", "numbers"]))
def test_no_text_crashes_a_metric(held, answer, metric):
    assert 0 <= held(answer, "7" if metric == "numbers" else "a\t1\nb\t1", metric=metric).score <= 1


@quick
@given(keys, st.data())
def test_clusters_score_1_under_any_names_and_less_with_items_missing(held, items, data):
    target = written([item, n % 2] for n, item in enumerate(items))
    rows = [[item, "xy"[n % 2]] for n, item in enumerate(items)]
    header = data.draw(st.sampled_from([[], [["cell", "group"]]]))
    assert held(data.draw(saved(rows, header)), target, metric="clusters").score == 1
    assert held(written(rows[1:]), target, metric="clusters").score == pytest.approx(1 - 1 / (2 * len(rows) - 1))
    assert held(written([item, 1] for item in items), target, metric="clusters").score == 0
    assert held(written([item, item] for item in items), target, metric="clusters").score == 0


@quick
@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("xyz")), min_size=2, max_size=15))
def test_the_index_is_that_of_counting_every_pair(pairs):
    kinds = [(one[0] == other[0], one[1] == other[1]) for one, other in combinations(pairs, 2)]
    a, b, c, d = (kinds.count(kind) for kind in ((True, True), (True, False), (False, True), (False, False)))
    expected = 2 * (a * d - b * c) / ((a + b) * (b + d) + (a + c) * (c + d)) if b or c else 1
    assert clusters.adjusted_rand(pairs) == pytest.approx(expected)


def test_a_loss_of_clusters_is_explained(held):
    target = "a\t0\nb\t0\nc\t1\nd\t1"
    result = held("a,0\nb,0\nc,1\nd,2", target, metric="clusters")
    assert result.score == pytest.approx(4 / 7) and result.explanation.startswith("split: 3 clusters")
    assert "is in another cluster on line 2" in held("a,0\nb,0\nb,1", target, metric="clusters").explanation


def test_several_columns_can_name_an_item_of_a_cluster(held):
    target, rule = "lat\tlong\tgroup\n1\t11\t0\n11\t1\t1\n1\t2\t0\n2\t2\t1", {"item": [1, 2], "cluster": 3}
    assert held("2,2,b\n1,2,a\n11,1,b\n1,11,a", target, metric="clusters", **rule).score == 1
    assert held("2,2,b\n1,2,a\n11,1,c\n1,11,a", target, metric="clusters", **rule).score == pytest.approx(4 / 7)


def test_rules_are_proposed_for_their_own_kind(tmp_path):
    texts = {sets: "TP53\nEGFR\n", table: GENES, clusters: "cell,leiden\na,1\nb,1\n"}
    for module, text in texts.items():
        (path := tmp_path / "file").write_text(text)
        assert judge(RULE.validate_python(module.propose(path)), path, [path]).score == 1
        path.write_text(">read one\nACGT\n")
        assert module.propose(path) is None


def test_a_rule_says_what_the_prompt_does_not():
    rule = RULE.validate_python({"metric": "set", "column": "gene_id", "ordered": True})
    assert len(rule.unstated("List the genes.")) == 2
    assert not rule.unstated("Sort them, under the header `gene_id`.")
