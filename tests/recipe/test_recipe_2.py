"""The layers of recipe 2, with no engine."""

import io
import random
import subprocess
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.recipe.test_recipe_golden import conda_package, noarch_package, sha256, wheel
from tests.support.archives import read_back, tar_bz2
from tests.support.channel import PLACEHOLDER, Channel
from tests.support.golden import golden
from tests.support.placed import deb, laid_out, layer, package, tool
from tests.support.project import REPOSITORY
from toolkit.layers.plan import make_plan
from toolkit.model.locks.downloads import LockedDownload
from toolkit.model.locks.lock import read_lock
from toolkit.model.records.image import ImageRecord
from toolkit.publishing.attestations import sbom
from toolkit.recipe.v1 import streamed as v1
from toolkit.recipe.v1.tarstream import FOLDER, TarEntry, file_entry, read_tar
from toolkit.recipe.v2 import host, linking
from toolkit.recipe.v2.linking import LinkingWriter

MAIN = {"prefix": "/opt/conda", "python": "3.12"}
OTHERS = [{"prefix": "/opt/envs/same", "python": "3.12"}, {"prefix": "/opt/envs/older", "python": "3.9"}]
KINDS = [("conda", conda_package), ("conda", noarch_package), ("pypi", wheel)]


def planned(folder, source, *packages):
    """Each package is its bytes and its environments."""
    listed = []
    for number, (data, _) in enumerate(packages):
        (folder / f"{number}").write_bytes(data)
        listed.append(
            {
                "name": f"demo{number}",
                "version": "1",
                "path": f"channel/noarch/{number}",
                "sha256": "0" * 64,
                "file": f"{number}",
            }
        )
    placed = {each["path"]: environments for each, (_, environments) in zip(listed, packages, strict=True)}
    plan = {"name": "x", "source": source, "environment": MAIN, "packages": listed, "placed": placed}
    return plan | {"round": 1, "upgrades": [], "wheels": {}, "compiled": {}}


def written(folder, plan, write_layer=host.write_layer):
    layer = io.BytesIO()
    assert write_layer(plan, folder, layer.write) == sha256(layer.getvalue())
    return layer.getvalue()


def files_of(layer):
    """By path, what a file system would show."""
    files = {}
    for path, (member, content) in read_back(layer).items():
        files[path] = (
            files[member.linkname] if member.islnk() else (member.type, member.mode, member.linkname or content)
        )
    return files


@pytest.mark.parametrize(("source", "make"), KINDS)
def test_each_environment_gets_the_files_that_recipe_1_would_give_it(tmp_path, source, make):
    plan = planned(tmp_path, source, (make(), [MAIN, *OTHERS]))
    expected = {}
    for environment in (MAIN, *OTHERS):
        expected |= files_of(written(tmp_path, plan | {"environment": environment}, v1.write_layer))
    found = files_of(written(tmp_path, plan))
    notes = {path for path in found if "conda-meta/contents" in path or (source == "pypi" and "conda-meta" in path)}
    assert {path: state for path, state in found.items() if path not in notes} == expected


@pytest.mark.parametrize(("source", "make"), KINDS)
def test_the_bytes_of_a_layer(tmp_path, source, make):
    layer = written(tmp_path, planned(tmp_path, source, (make(), [MAIN, *OTHERS])))
    files = {
        path: f"{member.type.decode()} {member.mode:o} {member.linkname or sha256(content or b'')[:12]}"
        for path, (member, content) in read_back(layer).items()
    }
    recorded = golden("recipe-2.json", make.__name__, {"files": files, "sha256": sha256(layer)})
    assert files == recorded["files"]
    assert sha256(layer) == recorded["sha256"]


def test_the_bytes_of_a_debian_layer(tmp_path):
    files = {"bin/x": "x", "etc/x.conf": "1", "usr/share/doc/x/README": "-", "usr/share/doc/x/copyright": "free"}
    package = deb("demo0", "1", files, "Multi-Arch: same\n", conffiles="/etc/x.conf\n", postinst="#!/bin/sh\n")
    layer = written(tmp_path, planned(tmp_path, "debian", (package, [])))
    assert [path for path, (member, _) in read_back(layer).items() if not member.isdir()] == [
        *("usr/bin/x", "etc/x.conf", "usr/share/doc/x/copyright"),
        *(f"var/lib/dpkg/info/demo0:all.{kind}" for kind in ("conffiles", "list", "md5sums", "postinst")),
        "var/lib/gtn-toolkit/demo0.json",
    ]
    assert sha256(layer) == golden("recipe-2.json", "deb", sha256(layer))


def test_what_no_tool_loads_is_left_out_and_what_a_compiler_needs_stays(tmp_path):
    sysroot, gcc, site = "x86_64-conda-linux-gnu/sysroot/usr", "libexec/gcc/x/16", "lib/python3.12/site-packages"
    kept = [f"{sysroot}/lib64/libc.a", f"{sysroot}/include/locale.h", f"{gcc}/cc1plus", f"{site}/a/tests/b.py"]
    kept += ["lib/R/library/a/man/figures/b.png", "share/doc/a/data.txt", f"{site}/a/testing/__pycache__/b.pyc"]
    gone = [f"{sysroot}/lib64/locale/locale-archive", f"{gcc}/cc1obj", f"{site}/a/tests/__pycache__/b.pyc"]
    gone += ["share/man/man1/a.1", "lib/jvm/lib/src.zip"]
    members = read_back(
        written(tmp_path, planned(tmp_path, "conda", (tar_bz2(dict.fromkeys(kept + gone, "x")), [MAIN])))
    )
    assert [path for path in kept + gone if f"opt/conda/{path}" in members] == kept


def test_files_that_two_packages_share_are_stored_once(tmp_path):
    files = {"share/a": "the same", "share/b": "the same", "bin/c": "#!the same", "share/empty": "", "share/void": ""}
    packages = (tar_bz2(files), [MAIN]), (tar_bz2(files | {"share/b": "the sane"}, version="2"), OTHERS)
    members = read_back(written(tmp_path, planned(tmp_path, "conda", *packages)))
    stored = sorted(
        content for path, (_, content) in members.items() if content is not None and "conda-meta" not in path
    )
    assert stored == [*[b""] * 6, b"#!the same", b"the same", b"the sane"]


def test_a_large_file_is_not_held_in_memory(tmp_path):
    data = random.Random(1).randbytes(1 << 16) * 512
    files = {"a": data, "b": data, "c": data + PLACEHOLDER.encode() + b"\0"}
    plan = planned(
        tmp_path, "conda", (Channel(tmp_path / "mirror").add("big", files=files).read_bytes(), [MAIN, *OTHERS])
    )
    sizes = []
    tracemalloc.start()
    host.write_layer(plan, tmp_path, lambda chunk: sizes.append(len(chunk)))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert round(sum(sizes) / len(data), 2) == 4 and peak < len(data) / 2


def test_a_file_gets_no_more_names_than_a_file_system_allows(monkeypatch):
    monkeypatch.setattr(linking, "_MOST_LINKS", 3)
    layer = io.BytesIO()
    archive = LinkingWriter(layer.write)
    archive.add_all(file_entry(f"{number}", b"x") for number in range(7))
    archive.close()
    assert [member.linkname for member, _ in read_back(layer.getvalue()).values()] == ["", "0", "0", "", "3", "3", ""]


@given(st.lists(st.text("aä-", min_size=1, max_size=70), min_size=1, max_size=6))
def test_a_path_of_any_length_is_read_back(names):
    path, layer = "/".join(names), io.BytesIO()
    archive = LinkingWriter(layer.write)
    archive.add_all(
        [file_entry(f"{path}/first", b"x"), file_entry(f"{path}/second", b"x"), TarEntry(f"{path}/z", FOLDER)]
    )
    archive.close()
    expected = [*("/".join(names[: n + 1]) for n in range(len(names))), f"{path}/first", f"{path}/second", f"{path}/z"]
    assert (
        list(read_back(layer.getvalue())) == [each.path for each in read_tar(io.BytesIO(layer.getvalue()))] == expected
    )
    assert read_back(layer.getvalue())[f"{path}/second"][0].linkname == f"{path}/first"
    listed = subprocess.run(
        ["tar", "-t", "--quoting-style=literal"], input=layer.getvalue(), capture_output=True, check=True
    )
    assert [line.rstrip("/") for line in listed.stdout.decode().splitlines()] == expected


@pytest.fixture
def lock_with(tmp_path):
    """Two versions of a tool, and their library in the environments given."""
    channel = Channel(tmp_path / "mirror")
    base = read_lock(REPOSITORY / "tests/golden/two-environments.lock.json")
    base = base.model_copy(update={"layers": base.layers[:1], "tools": ()})

    def made(name, version, *environments, **options):
        return package(channel.add(name, version), name, version, *environments, **options).model_copy(
            update={"sha256": sha256(f"{name}{version}".encode())}
        )

    def lock(*environments):
        new, old = made("sam", "2", depends=["lib"]), made("sam", "1", "old", depends=["lib"])
        layers = [layer("conda-tools", made("lib", "1", *environments), new, old)]
        return laid_out(base, {"main": "3.12", "old": None}, layers, [tool(new, "sam"), tool(old, "sam")])

    return lock


def test_the_plan_of_a_lock(lock_with):
    plan = make_plan(lock_with("main", "old"), lambda each: each.name)
    shaping = {key: plan[key] for key in ("prefixes", "variables", "environments", "tools")}
    shaping["placed"] = plan["layers"][1]["placed"]
    assert shaping == golden("recipe-2.json", "plan", shaping)


def test_a_layer_s_key_covers_where_its_packages_go(lock_with):
    plans = (make_plan(lock_with(*places), lambda each: each.sha256) for places in (["main"], ["old"], ["main", "old"]))
    assert len({repr(host.layer_inputs(plan)[1]) for plan in plans}) == 3


def test_the_sbom_names_a_download_once(lock_with):
    files = [LockedDownload(package="sam", version=each, name="data.tar.gz", sha256="1" * 64, size=1) for each in "12"]
    lock = lock_with().model_copy(update={"downloads": files})
    components = sbom(lock, ImageRecord.model_construct(digest="image"))["components"]
    assert [(each["name"], each["bom-ref"]) for each in components if each["type"] == "data"] == [
        ("data.tar.gz", "1" * 64)
    ]


def test_the_sbom_has_each_version_with_its_dependencies(lock_with):
    record = ImageRecord.model_construct(digest="image")
    needs = {
        each["ref"].partition("?")[0]: [ref.partition("?")[0] for ref in each["dependsOn"]]
        for each in sbom(lock_with("main", "old"), record)["dependencies"]
    }
    assert needs["image"] == ["pkg:conda/sam@1", "pkg:conda/sam@2"]
    assert needs["pkg:conda/sam@1"] == needs["pkg:conda/sam@2"] == ["pkg:conda/lib@1"]


def test_its_source_is_frozen():
    """As that of recipe 1."""
    files = [path for path in (REPOSITORY / "toolkit/recipe/v2").iterdir() if path.is_file()]
    found = {path.name: sha256(path.read_bytes()) for path in sorted(files)}
    assert found == golden("recipe-2.json", "source", found)
