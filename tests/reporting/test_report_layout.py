"""The layout of a workflow's graph."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from toolkit.reporting.layout import HEIGHT, MOST_IN_A_ROW, WIDTH, lay_out


@st.composite
def workflows(draw):
    """Up to 60 steps with no cycle, in any order."""
    size = draw(st.integers(1, 60))
    steps = {str(n): draw(st.lists(st.integers(0, n - 1).map(str), max_size=3)) if n else [] for n in range(size)}
    return {name: steps[name] for name in draw(st.permutations(list(steps)))}


def crossings(layout):
    stretches = {pair for points in layout.edges.values() for pair in zip(points[::2], points[1::2], strict=True)}
    return sum(a.y == c.y and (a.x - c.x) * (b.x - d.x) < 0 for (a, b), (c, d) in combinations(stretches, 2))


@given(workflows())
@pytest.mark.lengthy
def test_every_edge_runs_down_from_box_to_box_and_nothing_overlaps(steps):
    layout = lay_out(steps)
    boxes = layout.boxes
    assert boxes.keys() == steps.keys()
    assert layout.edges.keys() == {(source, name) for name in steps for source in steps[name]}
    assert all(0 <= x <= layout.width - WIDTH and 0 <= y <= layout.height - HEIGHT for x, y in boxes.values())
    assert all(abs(a.x - b.x) > WIDTH or abs(a.y - b.y) > HEIGHT for a, b in combinations(boxes.values(), 2))
    assert max(Counter(y for _, y in boxes.values()).values()) <= MOST_IN_A_ROW
    for (source, target), points in layout.edges.items():
        assert points[0] == (boxes[source].x + WIDTH // 2, boxes[source].y + HEIGHT)
        assert points[-1] == (boxes[target].x + WIDTH // 2, boxes[target].y)
        assert [y for _, y in points] == sorted({y for _, y in points})
        for x, y in points[1:-1:2]:  # where it enters a row that it passes
            assert 0 < x < layout.width
            assert not any(box.y == y and box.x <= x <= box.x + WIDTH for box in boxes.values())


def test_a_chain_is_straight():
    layout = lay_out({str(n): [str(n - 1)] * bool(n) for n in range(8)})
    assert len({x for x, _ in layout.boxes.values()}) == 1


def test_rows_are_reordered_so_that_edges_do_not_cross():
    layout = lay_out({"a": [], "b": [], "c": [], "x": ["a", "c"], "y": ["a"], "z": ["b", "c"], "w": ["b"]})
    assert crossings(layout) == 0


def test_a_first_step_sits_just_above_its_reader():
    boxes = lay_out({"index": [], "a": [], "b": ["a"], "c": ["b"], "map": ["c", "index"]}).boxes
    assert boxes["index"].y == boxes["c"].y


def test_a_step_that_feeds_59_others_stays_as_wide_as_a_page():
    assert lay_out({"0": []} | {str(n): ["0"] for n in range(1, 60)}).width < 1250


def test_only_the_edge_that_closes_a_cycle_or_comes_from_nowhere_is_left_out():
    layout = lay_out({"end": ["c"], "a": ["c", "gone"], "b": ["a", "b"], "c": ["b"]})
    assert layout.edges.keys() == {("a", "b"), ("b", "c"), ("c", "end")}
