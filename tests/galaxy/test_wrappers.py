"""Finding and pinning wrappers, in folders and in a Tool Shed. No Galaxy is started."""

import json
import subprocess
import tarfile

import pytest

from tests.support.galaxy import SHED, workflow_task, wrapper
from tests.support.shed import Shed
from toolkit.core.errors import MachineError
from toolkit.galaxy.wrappers.shed import unpack_repository

NEEDS = '<requirements><requirement type="package" version="1.4">seqtk</requirement></requirements>'
TOOL = f"{SHED}/greeting/hello/1.0+galaxy0"


@pytest.fixture
def own(project, mercurial, tmp_path):
    """A workspace whose store holds Mercurial and no wrapper."""
    (tmp_path / "store").mkdir()
    (tmp_path / "store/programs").symlink_to(mercurial.parent)
    project.variables["TOOLKIT_CACHE_DIR"] = tmp_path / "store"
    return project


@pytest.fixture
def shed(mercurial, tmp_path):
    return Shed(tmp_path / "shed", mercurial)


def hello(project, version="1.0+galaxy0", word="hello", folder="wrappers"):
    project.write(f"{folder}/say.sh", f"echo {word}")
    return project.write(f"{folder}/hello.xml", wrapper("hello", "true", version=version, more=NEEDS)).parent


def pinned(project, *options, expect=0, env=None):
    run = project.toolkit("wrappers", "one", "--json", *options, expect=expect, env=env)
    return run.json[0]["wrappers"][0] if expect == 0 else run.err


def forget_wrappers(project, tmp_path, name):
    (tmp_path / "store/wrappers").rename(tmp_path / name)


def test_a_folders_wrapper_is_pinned_by_its_commit_and_contents(own, tmp_path):
    workflow_task(own, "one", TOOL)
    assert "--wrappers, or pass --online" in pinned(own, expect=3)
    folder = hello(own)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "-m", "add"], ["rev-parse", "HEAD"]):
        commit = subprocess.run([*git, *command], check=True, capture_output=True, text=True).stdout.strip()
    first = pinned(own, "--wrappers", folder)
    assert (first["source"], first["revision"], first["requirements"]) == ("folder", commit, {"seqtk": "1.4"})
    assert "toolshed.example" not in own.read("lockfiles/one/wrappers.json")

    own.write("wrappers/test-data/large.bin", "it is no part of the wrapper")
    assert pinned(own, "--wrappers", folder, "--update") == first
    hello(own, word="goodbye")
    assert pinned(own) == pinned(own, "--wrappers", folder) == first  # from the store
    forget_wrappers(own, tmp_path, "gone")
    refused = pinned(own, "--wrappers", folder, expect=2)
    assert first["sha256"] in refused and "hello.xml has " in refused and "--update" in refused
    assert pinned(own, "--wrappers", folder, "--update")["sha256"] != first["sha256"]


def test_a_damaged_copy_in_the_store_is_not_used(own, tmp_path):
    workflow_task(own, "one", TOOL)
    folder = hello(own)
    script = tmp_path / "store/wrappers" / pinned(own, "--wrappers", folder)["sha256"] / "say.sh"
    script.write_text("echo damaged")
    assert "has the wrapper of lab/greeting/hello" in pinned(own, expect=3)
    pinned(own, "--wrappers", folder)
    assert script.read_text() == "echo hello"


def test_macros_outside_the_wrappers_folder_are_pinned_with_it(own, tmp_path):
    workflow_task(own, "one", TOOL)
    own.write("suite/macros.xml", '<macros><token name="@V@">1.0+galaxy0</token></macros>')
    imports = "<macros><import>../macros.xml</import></macros>"
    own.write("suite/hello/hello.xml", wrapper("hello", "true", version="@V@", more=imports))
    copy = tmp_path / "store/wrappers" / pinned(own, "--wrappers", "suite")["sha256"]
    assert sorted(str(path.relative_to(copy)) for path in copy.rglob("*.xml")) == ["hello/hello.xml", "macros.xml"]


def test_a_requirement_that_can_be_no_package_is_named(own):
    workflow_task(own, "one", TOOL)
    own.write("wrappers/hello.xml", wrapper("hello", "true", more=NEEDS.replace("seqtk", "seq tk")))
    assert "hello.xml requires 'seq tk'" in own.toolkit("wrappers", "one", "--wrappers", "wrappers").err


def test_a_broken_wrapper_is_named_and_the_pins_stay(own):
    workflow_task(own, "one", TOOL)
    pinned(own, "--wrappers", hello(own))
    before = own.read("lockfiles/one/wrappers.json")
    own.write("wrappers/hello.xml", own.read("wrappers/hello.xml").replace("</inputs>", ""))
    assert "wrappers/hello.xml cannot be read" in pinned(own, "--wrappers", "wrappers", "--update", expect=2)
    assert own.read("lockfiles/one/wrappers.json") == before


def test_galaxys_own_tools_resolve(own):
    own.task("one", ["pick_value", "comp1", "mergeCols1", "tabular_to_csv"])
    assert own.toolkit("show", "one", "--json").json[0]["unresolved"] == []


def test_a_built_in_tool_is_galaxys_own_and_needs_no_pin(own):
    workflow_task(own, "one", "Cut1")
    own.write("wrappers/cut.xml", wrapper("Cut1", "false", version="99"))
    found = pinned(own, "--wrappers", "wrappers")
    assert (found["source"], found["version"]) == ("built-in", "1.0.2")
    assert not (own.root / "lockfiles/one/wrappers.json").exists()


@pytest.mark.parametrize("archives", [True, False], ids=["archive", "clone"])
def test_the_tool_shed_gives_the_revision_of_the_named_version(own, shed, tmp_path, archives):
    workflow_task(own, "one", TOOL)
    wanted = shed.upload("lab/greeting", hello(own))
    shed.upload("lab/greeting", hello(own, "2.0", "goodbye"))
    with shed.serving(archives=archives) as address:
        own.variables["TOOLKIT_TOOL_SHED"] = address
        pinned(own, expect=3)
        assert shed.requests == []
        first = pinned(own, "--online")
        assert (first["source"], first["revision"], first["version"]) == ("tool-shed", wanted, "1.0+galaxy0")
        # Another machine asks for the pinned revision and nothing else. A folder with the same files serves too.
        forget_wrappers(own, tmp_path, "gone")
        shed.requests.clear()
        assert pinned(own, "--online") == first
        assert shed.requests and not [path for path in shed.requests if "/api/" in path]
    forget_wrappers(own, tmp_path, "gone again")
    assert pinned(own, "--wrappers", hello(own)) == first


def test_a_version_that_the_tool_shed_lacks_falls_back_on_its_newest(own, shed):
    workflow_task(own, "one", TOOL)
    workflow_task(own, "other", f"{SHED}/unknown/hello/1.0")
    shed.upload("lab/greeting", hello(own, "0.8"))
    newest = shed.upload("lab/greeting", hello(own, "0.9"))
    with shed.serving() as address:
        own.variables["TOOLKIT_TOOL_SHED"] = address
        found = pinned(own, "--online")
        assert "lab/unknown/hello/1.0" in own.toolkit("wrappers", "other", "--online", expect=3).err
    assert (found["wanted"], found["version"], found["revision"]) == ("1.0+galaxy0", "0.9", newest)


def test_requirements_resolve_a_tool_at_import_and_once_it_is_pinned(own, shed):
    def packages(task):
        (shown,) = own.toolkit("show", task, "--json").json
        return shown["unresolved"] or [(each["name"], each["wanted"]) for each in shown["packages"]]

    workflow_task(own, "one", TOOL, tools=["lab/greeting/hello/1.0+galaxy0"])
    assert packages("one") == ["lab/greeting/hello/1.0+galaxy0"]
    shed.upload("lab/greeting", hello(own))
    with shed.serving() as address:
        own.variables["TOOLKIT_TOOL_SHED"] = address
        pinned(own, "--online")
        source = own.write("source/main.gxwf.yml", own.read("tasks/one/workflow/main.gxwf.yml"))
        own.toolkit("import", source, "--id", "two", "--online")
    assert packages("one") == packages("two") == [("seqtk", "1.4")]
    assert json.loads(own.read("tasks/two/rubric.json"))["expected_steps"][0]["resolved_by"] == "wrapper"


def test_an_archive_writes_nothing_outside_its_folder(tmp_path):
    def archive(*members):
        with tarfile.open(tmp_path / "archive.tar.gz", "w:gz") as tar:
            for name, link in members:
                member = tarfile.TarInfo(name)
                member.type, member.linkname = (tarfile.SYMTYPE, link) if link else (tarfile.REGTYPE, "")
                tar.addfile(member)
        return tmp_path / "archive.tar.gz"

    (tmp_path / "secret").write_text("secret")
    unpack_repository(
        archive(("top/a", ""), ("top/b", "a"), ("top/c", "../../secret")), tmp_path / "out", "the address"
    )
    assert {path.name: path.is_symlink() for path in (tmp_path / "out").iterdir()} == {"a": False, "b": False}
    with pytest.raises(MachineError, match="leads outside"):
        unpack_repository(archive(("top/../../escaped", "")), tmp_path / "out", "the address")
