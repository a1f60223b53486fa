"""Tools that cannot share one conda environment, and the start of every tool at the end of a build."""

import pytest

from tests.support.locks import output_of
from tests.support.server import serving_folder
from tests.support.wheels import Index

pytestmark = pytest.mark.lengthy

LINUX = "manylinux_2_17_x86_64"


@pytest.fixture
def rivals(project, channel):
    """alpha and beta need different versions of lib, which sets a variable when its environment is activated."""
    for version in ("1.0", "2.0"):
        files = {
            "bin/lib": f"#!/bin/sh\necho lib {version}\n",
            "etc/conda/activate.d/lib.sh": f"export LIB={version} ONLY_{version[0]}=yes\n",
        }
        channel.add("lib", version, files=files)
    for name, needs in (("alpha", "lib <2"), ("beta", "lib >=2")):
        channel.add(name, depends=[needs], files={f"bin/{name}": '#!/bin/sh\necho "$(lib) $LIB $ONLY_1 $ONLY_2 $*"\n'})
    channel.add("gamma")
    project.catalogue({name: entry | {"commands": [name]} for name, entry in channel.tools().items()})
    return channel


def places(project, task_id):
    return {
        each["name"]: each["environment"] for each in project.toolkit("show", task_id, "--json").json[0]["packages"]
    }


def test_each_rival_runs_by_name_in_its_own_environment(builder, rivals, engine, task_id):
    image = builder.build(builder.task(task_id, ["alpha", "beta", "gamma"]))["image"]
    assert places(builder, task_id) == {"alpha": "main", "beta": "beta", "gamma": "main"}
    assert output_of(engine, image, "alpha", "a") == "lib 1.0 1.0 yes  a"
    assert output_of(engine, image, "bash", "-lc", "beta 'b *'") == "lib 2.0 2.0  yes b *"
    assert output_of(engine, image, "lib") == "lib 1.0"
    assert "lib=2.0=0" in builder.read(f"tasks/{task_id}/environment.beta.yml")
    assert "lib=1.0=0" in builder.read(f"tasks/{task_id}/environment.yml")
    builder.toolkit("diff", task_id, image)


def test_locking_again_changes_nothing_and_an_environment_that_goes_takes_its_files(project, rivals):
    project.toolkit("lock", project.task("one", ["alpha", "beta"]))
    before = project.files()
    project.toolkit("lock", "--update")
    project.toolkit("lock", "--check")
    assert project.files() == before
    assert "lockfiles/one/conda-lock.beta.yml" in before
    project.toolkit("lock", project.task("one", ["alpha"]))
    assert not [name for name in project.files() if "beta" in name]


def test_programs_of_one_step_are_parted_and_a_library_stays_on_the_path(project, rivals):
    project.toolkit("lock", project.task("one", [["alpha", "beta"]]))
    assert places(project, "one") == {"alpha": "main", "beta": "beta"}
    project.catalogue(rivals.tools() | {"alpha": {"conda": "conda-forge::alpha", "commands": ["alpha"]}})
    project.toolkit("lock", project.task("two", ["alpha", "beta"]))
    assert places(project, "two") == {"alpha": "alpha", "beta": "main"}


def test_no_tool_moves_away_from_a_pin(project, rivals):
    project.task("one", ["beta", "gamma"], spec={"packages": {"conda": ["lib<2"]}})
    assert "beta (step step-1) and conda:lib <2 (task.yml) cannot be" in project.toolkit("lock", expect=1).err


@pytest.mark.slow
def test_two_tools_that_need_different_pythons_pass_level_2(builder, task_id, tmp_path):
    index, says = Index(tmp_path / "simple"), "import sys; print(*sys.version_info[:2], sep='.')"
    index.add("older", tag=f"cp310-cp310-{LINUX}", body=says)
    index.add("newer", tag=f"cp312-cp312-{LINUX}", body=says)
    builder.catalogue({name: {"pypi": name, "commands": [name]} for name in ("older", "newer")})
    test = {"origin": "derived from the input", "asserts": {"has_line": {"line": "3.10 3.12"}}}
    builder.task(
        task_id,
        ["older", "newer"],
        reference='echo "$(older) $(newer)" >final_answer/out.txt',
        cases=[{"name": "only", "data": "substitute", "job": {}, "outputs": {"out": test}}],
        artifacts=[{"label": "out", "file": "out.txt"}],
    )
    with serving_folder(index.root) as address:
        (result,) = builder.verify(task_id, env={"TOOLKIT_PYPI_INDEX": address})
    assert result["status"] == "passed"
    assert [each["python"] for each in builder.lock_of(task_id)["environments"]] == ["3.10", "3.12"]


def test_a_tool_that_cannot_start_fails_the_build_and_one_without_a_version_option_does_not(builder, channel, task_id):
    channel.add("broken", files={"bin/broken": "#!/usr/bin/python3\nimport not_packaged\n"})
    channel.add("terse", files={"bin/terse": "#!/bin/sh\necho unknown option; exit 2\n"})
    builder.catalogue({name: entry | {"commands": [name]} for name, entry in channel.tools().items()})
    run = builder.toolkit("build", builder.task(task_id, ["broken", "terse"]), expect=1)
    assert "`broken` of broken:" in run.err
    assert "No module named 'not_packaged'" in run.err
    assert "terse" not in run.err.partition("error:")[2]
    assert not (builder.root / f"lockfiles/{task_id}/image.json").exists()


def test_a_library_that_cannot_be_imported_fails_the_build(builder, channel, task_id):
    files = {
        "bin/python3": '#!/bin/sh\nPYTHONPATH=/opt/conda/lib/site-packages exec /usr/bin/python3 "$@"\n',
        "lib/site-packages/shaky/__init__.py": "from os import gone_in_this_version\n",
    }
    channel.add("shaky", files=files)
    builder.catalogue(channel.tools())
    run = builder.toolkit("build", builder.task(task_id, ["shaky"]), expect=1)
    assert "the module shaky of shaky:" in run.err
    assert "gone_in_this_version" in run.err


def test_a_step_that_the_reference_skips_is_reported_unless_the_task_says_why(builder, task_id):
    test = {"origin": "derived from the input", "asserts": {"has_line": {"line": "done"}}}
    options = {
        "reference": 'echo "==> step-1"; echo done >final_answer/out.txt',
        "cases": [{"name": "only", "data": "substitute", "job": {}, "outputs": {"out": test}}],
        "artifacts": [{"label": "out", "file": "out.txt"}],
    }

    def skipped(**spec):
        (result,) = builder.verify(builder.task(task_id, ["bash", "sed"], spec=spec, **options))
        return [each["message"] for each in result["findings"] if each["code"] == "step-not-run"]

    assert skipped() == ["the reference did not announce the step step-2: run it, or list it in `omitted_steps`"]
    assert skipped(omitted_steps={"step-2": "It needs a database."}, not_verified="No data.") == []
    shown = builder.toolkit("show", task_id).out
    assert "not in the reference: It needs a database." in shown
    assert "why     No data.\n  why     it has no upstream, and no case is marked `data: author`" in shown

    options["reference"] += '; printf "a line with no end" >&2; echo "==> step-2"'
    assert skipped() == []
