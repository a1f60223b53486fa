"""Layers by what tasks have in common, and the Debian packages that need a screen."""

from hypothesis import given
from hypothesis import strategies as st

from bench.layers import laid_out_anew
from tests.support.placed import laid_out
from toolkit.core.files import hash_json
from toolkit.locking.shared_layers import MOST_SHARED, assign_shared
from toolkit.locking.without import without_a_screen
from toolkit.model.locks.lock import Layer, Lock
from toolkit.model.locks.package import Package

BASE = Layer(name="base", source="debian", packages=())
EMPTY = Lock(task="t", recipe=2, platform="linux-64", channels=(), debian_snapshot="20260101T000000Z", layers=(BASE,))


def package(name, megabytes=50, source="conda", version="1", depends=()):
    fields = {"path": f"c/{name}-{version}-0.conda", "sha256": hash_json([source, name, version]), "size": 1}
    return Package(
        source=source, name=name, version=version, installed_size=megabytes * 10**6, depends=depends, **fields
    )


def locked(packages, *others, previous=None):
    from_debian = [each for each in packages if each.source == "debian"]
    rest = [each for each in packages if each.source != "debian"]
    layers = assign_shared(BASE, from_debian, {"main": rest}, previous, lambda: others)
    return laid_out(EMPTY, {"main": None}, layers[1:], [])


def names(lock):
    return {layer.name: [each.name for each in layer.packages] for layer in lock.layers[1:]}


def test_what_the_same_tasks_hold_lies_together_if_that_saves_enough():
    big, small, pair, tiny = package("big"), package("small", 5), package("pair"), package("tiny", 2)
    others = locked([big, small, pair]), locked([big, small, tiny]), locked([big, small])
    assert names(locked([big, small, pair, tiny, package("own")], *others)) == {
        "conda-big": ["big", "small"],
        "conda-tools": ["own", "tiny"],
        "conda-pair": ["pair"],
    }


def test_a_layer_that_another_task_has_is_taken_whole():
    first = locked([package("a", 30), package("b", 30)])
    second = locked([package("a", 30), package("b", 30), package("c")], first, locked([package("a", 30), package("d")]))
    assert names(second) == {"conda-b": ["a", "b"], "conda-tools": ["c"]}


def test_a_version_that_no_task_has_yet_spoils_no_shared_layer():
    other = locked([package("a"), package("b"), package("z")])
    assert names(locked([package("a"), package("b", version="2")], other)) == {"conda-a": ["a"], "conda-b": ["b"]}


def test_an_added_tool_goes_on_top_unless_it_is_large_or_needed_below():
    alpha = package("alpha", source="debian", depends=("lib",))
    first = locked([alpha, package("beta")])
    grown = locked([alpha, package("beta"), package("jq", source="debian"), package("gamma")], previous=first)
    assert names(grown) == names(first) | {"debian-added": ["jq"], "conda-added": ["gamma"]}
    assert locked([alpha, package("beta")], previous=grown) == first
    for new in (package("r", 300), package("lib", source="debian")):
        assert not any(layer.is_added for layer in locked([alpha, package("beta"), new], previous=first).layers)


POOL = [package(f"p{n}", 1 + n * 7 % 90, ("debian", "conda", "pypi")[n % 3]) for n in range(120)]


@given(st.lists(st.integers(1, 2**120 - 1), min_size=1, max_size=8))
def test_layers_are_within_the_limit_and_hold_every_package_once(masks):
    sets = [[each for n, each in enumerate(POOL) if mask >> n & 1] for mask in masks]
    for wanted, lock in zip(sets, laid_out_anew({n: locked(each) for n, each in enumerate(sets)}), strict=True):
        assert sorted(each.sha256 for each in lock.packages()) == sorted(each.sha256 for each in wanted)
        assert len({layer.name for layer in lock.layers}) == len(lock.layers) <= MOST_SHARED + 4


def test_what_needs_a_screen_is_left_out_unless_the_task_asks_for_it_or_has_one():
    depends = {
        "fastqc": ("openjdk-17-jre", "libpng"),
        "openjdk-17-jre": ("openjdk-17-jre-headless", "libgtk", "libpng"),
        **dict.fromkeys(("openjdk-17-jre-headless", "libgtk", "libpng"), ()),
    }
    packages = [package(name, source="debian", depends=each) for name, each in depends.items()]
    assert {each.name: each.depends for each in without_a_screen(packages, ["fastqc"])[0]} == {
        "fastqc": ("libpng", "openjdk-17-jre-headless"),
        "openjdk-17-jre-headless": (),
        "libpng": (),
    }
    assert without_a_screen(packages, ["fastqc", "openjdk-17-jre"]) == (packages, "")
    with_screen = [*packages, package("xserver-common", source="debian")]
    assert without_a_screen(with_screen, ["fastqc"]) == (with_screen, "")
