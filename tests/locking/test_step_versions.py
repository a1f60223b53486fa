"""Each step gets the versions that it pins, and `lock` names those that it cannot give."""

import pytest

from tests.support.channel import Channel
from tests.support.project import UPSTREAM
from tests.support.wheels import Index
from toolkit.model.locks.lock import read_lock, render

pytestmark = pytest.mark.lengthy


def lock_of(project, task="one"):
    return read_lock(project.root / f"lockfiles/{task}/lock.json")


def given(project, tool, task="one"):
    """The version and the environment of each step, by its number."""
    entries = [each for each in lock_of(project, task).tools if each.name == tool]
    return {int(step[5:]): (each.version, each.environment) for each in entries for step in each.steps}


def held(project, environment="main"):
    return {each.name: each.version for each in lock_of(project).packages_in(environment)}


def add(channel, name, *versions, **options):
    for version in versions:
        channel.add(name, version, **options)


def as_programs(project, channel, *names):
    project.catalogue(channel.tools() | {name: channel.tools()[name] | {"commands": [name]} for name in names})


@pytest.fixture
def bioconda(channel):
    return Channel(channel.mirror, "bioconda")


def test_steps_get_their_pins_in_few_environments_and_a_relock_changes_only_what_it_must(project, channel):
    add(channel, "zlib", "1.2")
    add(channel, "sam", "1.9", "1.10", "1.20", "1.21", depends=["zlib"])
    add(channel, "bwa", "0.6", "0.7")
    as_programs(project, channel, "sam", "bwa")
    steps = ["sam=1.9", "sam=1.20", "bwa=0.6", "bwa=0.7", "sam", ["sam=1.9", "bwa"]]
    result = project.toolkit("lock", project.task("one", steps), "--exact", "--json").json[0]
    assert (result["pins"]["met"], result["pins"]["total"]) == (4, 4)
    old, new = ("1.9", "sam-1.9"), ("1.20", "main")
    assert given(project, "sam") == {1: old, 2: new, 5: new, 6: old}
    assert given(project, "bwa") == {3: ("0.6", "sam-1.9"), 4: ("0.7", "main"), 6: ("0.6", "sam-1.9")}
    lock = lock_of(project)
    assert (lock.tool("sam").version, lock.selector("step-6")) == ("1.20", "bwa=0.6,sam=1.9")
    assert [each.environments for each in lock.packages("conda") if each.name == "zlib"] == [("main", "sam-1.9")]

    add(channel, "zlib", "1.3")
    project.task("one", ["sam=1.10", *steps[1:]])
    assert "sam: step step-1 wants 1.10, the lock was made for 1.9" in project.toolkit("lock", "--check", expect=1).out
    project.toolkit("lock")
    assert [each.version for each in lock_of(project).packages("conda") if each.name == "zlib"] == ["1.2"]
    assert lock_of(project).environments[0] == lock.environments[0]
    assert [given(project, "sam")[step][0] for step in (1, 6)] == ["1.10", "1.9"]

    project.task("one", ["sam=1.10", *steps[1:], "sam=1.9"])  # nothing new is asked, so no index is read
    project.toolkit("lock", env={"TOOLKIT_CONDA_MIRROR": str(project.root / "nowhere")})
    assert given(project, "sam")[7] == given(project, "sam")[6]


def test_a_tool_of_the_base_is_replaced_only_for_a_pin_that_conda_forge_meets(project, channel):
    add(channel, "sed", "4.7", "5.0")
    add(channel, "grep", "9.0")
    result = project.toolkit("lock", project.task("one", ["sed=4.7", "sed=4.9", "grep=2.14", "gawk"]), "--json").json[0]
    assert [given(project, "sed")[step][0][:3] for step in (1, 2)] == ["4.7", "4.9"] and held(project) == {"sed": "4.7"}
    assert (result["pins"]["met"], [each["tool"] for each in result["pins"]["missed"]]) == (2, ["grep"])
    assert "grep 2.14 is 3.8" in project.toolkit("lock", "one", "--check", "--exact", expect=1).text

    project.toolkit("lock", project.task("old", ["sed"]))
    project.write("lockfiles/old/lock.json", render(lock_of(project, "old").model_copy(update={"recipe": 1}).sealed()))
    assert "sed: pinned 4.7, locked 4.9-" in project.toolkit("lock", project.task("old", ["sed=4.7"]), "--check").out


def test_a_tool_that_is_named_by_its_package_comes_from_that_source(project, channel):
    refused = project.toolkit("lock", project.task("one", ["bioconda::samtools"]), expect=2)
    assert "samtools (step step-1) is only on bioconda" in refused.err


def test_layers_stay_few_and_hold_all_versions_of_a_name_together(project, channel):
    add(channel, "python", "3.9.1", "3.12.1")
    for number in range(12):
        channel.add("tool", f"1.{number}", depends=["python 3.9.*" if number % 2 else "python 3.12.*"])
    project.catalogue(channel.tools())
    project.toolkit("lock", project.task("one", [f"tool=1.{number}" for number in range(12)]), "--exact")
    lock = lock_of(project)
    assert len(lock.environments) == 12
    assert [[each.name for each in layer.packages] for layer in lock.layers[1:]] == [["python"] * 2 + ["tool"] * 12]
    assert held(project, "tool-1.3") == {"python": "3.9.1", "tool": "1.3"}


def test_as_few_pins_as_can_be_are_given_up_and_exact_refuses_that(project, channel):
    add(channel, "base", "1", "2")
    for name in ("left", "right"):
        channel.add(name, "1", depends=["base 2"])
        channel.add(name, "2")
    channel.add("broken", "1", depends=["missing"])
    channel.add("broken", "2")
    project.catalogue(channel.tools())
    project.task("one", [["base=1", "left=1", "right=1"], "broken=1", "left=7"])
    assert "left 7 is" in project.toolkit("lock", "--exact", expect=1).err
    assert not (project.root / "lockfiles/one/lock.json").exists()

    run = project.toolkit("lock")
    assert held(project) == {"base": "2", "left": "1", "right": "1", "broken": "2"}
    assert "the pin base 1 (step step-1) is given up, because it cannot be installed beside" in run.err
    assert "the pin broken 1 (step step-2) is given up" in run.err
    assert "2 of 5 pins met" in run.out
    assert "broken: pinned 1, locked 2" in project.toolkit("lock", "--check").out
    assert "base 1 is 2 (step step-1)" in project.toolkit("lock", "--check", "--exact", expect=1).err

    project.toolkit("lock", project.task("one", ["base=1"]), "--exact")
    assert held(project) == {"base": "1"}


def test_a_pinned_source_archive_that_fails_is_given_up_after_one_try(project, channel, bioconda, tmp_path):
    channel.add("python", "3.12.1")
    channel.add("pip", depends=["python"])
    index = Index(tmp_path / "simple")
    index.add_source("old", "1.0", {"README": "There is no project here."})
    index.add("old", "2.0")
    project.variables["TOOLKIT_PYPI_INDEX"] = str(index.root)
    project.catalogue(channel.tools() | {"old": {"pypi": "old"}})
    run = project.toolkit("lock", project.task("one", ["old=1.0", ["old=1.0", "pip"]], spec={"channels": ["bioconda"]}))
    assert "old: pinned 1.0, locked 2.0" in run.out
    assert run.err.count("the source of old 1.0") == 1
    project.task("one", ["old=1.0"], spec={"tools": {"old": {"version": "1.0"}}})
    assert "the source of old 1.0" in project.toolkit("lock", expect=1).err.partition("error:")[2]


def test_an_alternative_has_its_pin_and_is_no_part_of_its_steps_selector(project, channel):
    add(channel, "own", "1", "2")
    add(channel, "other", "1", "2")
    project.catalogue(channel.tools())
    first = {"id": "step-1", "primary_tools": ["own=1"], "alternatives": ["other=1", "own=2"]}
    project.write("tasks/one/rubric.json", {"expected_steps": [first, {"id": "step-2", "primary_tools": ["other=2"]}]})
    project.toolkit("lock", "--exact")
    assert given(project, "other") == {1: ("1", "other-1"), 2: ("2", "main")}
    assert lock_of(project).selector("step-1") == "own=1"


def test_a_lock_of_recipe_1_keeps_one_version_until_it_is_updated(project, channel):
    add(channel, "sam", "1.9", "1.20")
    project.catalogue(channel.tools())
    project.toolkit("lock", project.task("one", ["sam=1.20"]))
    project.write("lockfiles/one/lock.json", render(lock_of(project).model_copy(update={"recipe": 1}).sealed()))
    run = project.toolkit("lock", project.task("one", ["sam=1.20", "sam=1.9"]))
    assert "`toolkit lock one --update` gives each step its own" in run.out
    assert (lock_of(project).recipe, len(lock_of(project).environments)) == (1, 1)
    project.toolkit("lock", "--update", "--exact")
    assert given(project, "sam")[2] == ("1.9", "sam-1.9")


def test_ranges_builds_and_releases(project, channel):
    add(channel, "lib", "1.1.1w", "3.0rc1")
    add(channel, "early", "1.0", "2.0b1", depends=["lib"])
    add(channel, "asked", "1.0", "2.0rc1")
    add(channel, "ranged", "0.6", "0.7", "1.5", "2.0", build="mpi_0")
    add(channel, "ranged", "0.7", "1.5", "1.9", build="plain_1", build_number=1)
    add(channel, "loose", "1.2", "1.2.5", "1.3")
    project.catalogue(channel.tools())
    tools = {"ranged": {"version": ">= 0.7, <2", "build": "mpi*"}, "loose": {"version": "=1.2"}}
    steps = ["early", "asked=2.0rc1", "ranged", "loose"]
    project.toolkit("lock", project.task("one", steps, spec={"tools": tools}))
    assert held(project) == {"lib": "1.1.1w", "early": "1.0", "asked": "2.0rc1", "ranged": "1.5", "loose": "1.2.5"}

    run = project.toolkit("lock", project.task("one", ["ranged=0.7", "ranged=2.0"], spec={"tools": tools}))
    assert [(each.version, each.build) for each in lock_of(project).packages("conda")] == [("0.7", "mpi_0")]
    assert "ranged: pinned 2.0, locked 0.7" in run.out
    project.task("one", ["ranged"], spec={"tools": {"ranged": {"version": ">>1"}}})
    assert "is no version or range" in project.toolkit("lock", expect=2).err


def test_old_pins_are_found_past_channel_priority_and_a_disabled_channel_is_named(project, channel, bioconda):
    add(channel, "moved", "2")
    add(channel, "lib", "2")
    add(bioconda, "moved", "1")
    add(bioconda, "lib", "1")
    bioconda.add("old", "1", depends=["lib 1"])
    project.catalogue(bioconda.tools() | channel.tools())
    first = {"id": "step-1", "primary_tools": ["moved=1"], "alternatives": ["old=1"]}
    project.write("tasks/one/rubric.json", {"expected_steps": [first]})
    assert "bioconda may have old 1: run `toolkit lock one --channel bioconda`" in project.toolkit("lock").out
    run = project.toolkit("lock", "one", "--channel", "bioconda", "--exact")
    assert held(project) == {"moved": "1", "old": "1", "lib": "1"}
    assert "without strict channel priority: lib 1 from bioconda" in run.err
    assert "moved 1 comes from bioconda" in project.toolkit("lock", "--check").out


def test_without_leaves_out_a_dependency_and_what_only_it_needed(project, channel):
    add(channel, "shared", "1")
    add(channel, "helper", "1")
    channel.add("org.data", depends=["helper", "shared"])
    channel.add("tool", depends=["org.data", "shared"])
    project.catalogue(channel.tools())
    project.toolkit("lock", project.task("one", ["tool"], spec={"packages": {"without": {"org.data": "It is large."}}}))
    assert held(project).keys() == {"tool", "shared"}
    assert "org.data" not in project.read("lockfiles/one/conda-lock.yml")
    project.task("one", ["tool"], spec={"packages": {"without": {"tool": "Why not."}}})
    assert "cannot do without it" in project.toolkit("lock", expect=2).err


def test_python_2_stays_off_the_path_and_a_library_there_is_named(project, channel):
    add(channel, "python", "2.7.18", "3.12.1")
    channel.add("ancient", depends=["python <3"])
    project.catalogue(channel.tools() | {"python": {"conda": "conda-forge::python", "commands": ["python"]}})
    run = project.toolkit("lock", project.task("one", ["ancient", "python"]))
    assert held(project) == {"python": "3.12.1"}
    assert "the `python` on PATH cannot load ancient 1.0; /opt/envs/ancient/bin/python can" in run.out


def test_debian_serves_one_steps_pin_beside_condas_version(builder, channel):
    add(channel, "jq", "1.7")
    builder.catalogue({"jq": {"conda": "conda-forge::jq", "debian": "jq", "commands": ["jq"]}})
    builder.toolkit("lock", builder.task("one", ["jq=1.6", "jq=1.7", "jq"]), "--exact")
    lock = lock_of(builder)
    assert [lock.tool("jq", step).source for step in (None, "step-1", "step-3")] == ["conda", "debian", "conda"]
    assert len(lock.environments) == 1


@pytest.mark.shared
@pytest.mark.slow
@pytest.mark.network
def test_busco_coverm_and_quast_lock_together_from_biocondas_real_records(project):
    project.variables["TOOLKIT_CHANNEL_URLS"] = f"bioconda={UPSTREAM / 'bioconda/channel'}"
    project.task("one", ["busco=6.1.0", "coverm=0.7.0", "quast=5.0.2"], spec={"channels": ["bioconda"]})
    assert "3 of 3 pins met" in project.toolkit("lock", "--exact").out
    assert {tool.source for tool in lock_of(project).tools} == {"conda"}
