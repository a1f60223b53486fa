"""What programs rely on: flags, exit codes, JSON fields and the Python API. A release may add to these, and no more."""

import dataclasses
import enum
import inspect
import json
import subprocess
import sys
import typing

import jsonschema
import pytest

from tests.support.agents import SOLVE, agent_task
from tests.support.galaxy import workflow_task
from tests.support.golden import golden
from tests.support.project import REPOSITORY
from tests.support.workflows import write_workflow
from toolkit import api
from toolkit.cli import command_line
from toolkit.core.errors import Exit


def commands(command, name="toolkit"):
    yield name, command
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{name} {word}")


def values_of(annotation):
    """The words of a choice, or else the name of the type."""
    if isinstance(annotation, enum.EnumType):
        return [each.value for each in annotation]
    if inner := typing.get_args(annotation):
        return [value for each in inner if each is not type(None) for value in values_of(each)]
    return [getattr(annotation, "__name__", annotation)]


def flags_of(command):
    """Arguments are known by their position."""
    annotations = typing.get_type_hints(command.callback) if command.callback else {}
    flags, position = {}, 0
    for parameter in command.params:
        default = getattr(parameter.default, "value", parameter.default)
        traits = ["|".join(values_of(annotations.get(parameter.name, bool))), f"default {default}"]
        if parameter.multiple or parameter.nargs == -1:
            traits.append("many")
        if parameter.required:
            traits.append("required")
        if parameter.param_type_name == "argument":
            position += 1
            flags[f"argument {position}"] = ", ".join(traits)
        else:
            flags |= dict.fromkeys([*parameter.opts, *parameter.secondary_opts], ", ".join(traits))
    return flags


def test_every_released_flag_is_as_it_was():
    found = {name: flags_of(command) for name, command in commands(command_line())}
    for name, released in golden("interface.json", "flags", found).items():
        for flag, traits in released.items():
            assert found[name].get(flag) in (traits, traits.removesuffix(", required")), (name, flag)
        assert not [flag for flag in found[name].keys() - released.keys() if "required" in found[name][flag]], name


def test_the_exit_codes():
    assert [(each.name, each) for each in Exit] == [
        ("OK", 0),
        ("CHECK_FAILED", 1),
        ("BAD_INPUT", 2),
        ("MACHINE", 3),
        ("INTERRUPTED", 130),
    ]


def python_api():
    """Each name with its parameters or fields, in order."""

    def parameters(function):
        listed = inspect.signature(function).parameters.values()
        return [
            str(each.replace(annotation=each.empty)) + " by name" * (each.kind == each.KEYWORD_ONLY) for each in listed
        ]

    for name in api.__all__:
        thing = getattr(api, name)
        yield name, parameters(thing) if inspect.isfunction(thing) or dataclasses.is_dataclass(thing) else []
        for member, value in vars(thing).items():
            if not member.startswith("_"):
                yield f"{name}.{member}", parameters(value) if inspect.isfunction(value) else []


def test_the_python_api_is_as_it_was():
    found = dict(python_api())
    for name, released in golden("interface.json", "api", found).items():
        assert found[name][: len(released)] == released, name
        assert all("=" in added for added in found[name][len(released) :]), name


def test_an_error_of_the_api_is_made_and_read_as_it_was():
    error = api.ToolkitError("it broke", "at https://me:secret@host.invalid", "mend it")
    assert str(error) == "it broke\n  at https://host.invalid\n  mend it"
    assert (error.args[0], error.args[-1], error.exit_code, str(api.ToolkitError())) == ("it broke", "mend it", 3, "")


def fields(value, path=""):
    """Every path of a JSON value, with its type."""
    kind = "number" if type(value) in (int, float) else type(value).__name__
    yield f"{path}: {kind}"
    if isinstance(value, dict):
        for key, child in value.items():
            yield from fields(child, f"{path}.{key}")
    elif isinstance(value, list):
        for child in value:
            yield from fields(child, f"{path}[]")


def assert_as_released(name, code, printed):
    found = {"exit": code, "fields": sorted(set(fields(printed)))}
    released = golden("interface.json", f"json of {name}", found)
    assert code == released["exit"], name
    assert set(released["fields"]) - set(found["fields"]) == set(), name


@pytest.fixture
def check(project):
    def check(name, *arguments):
        run = project.toolkit(*arguments, expect=None)
        assert_as_released(name, run.code, run.json)
        command = "-".join(arguments[:2]) if arguments[0] == "export" else arguments[0]
        jsonschema.validate(
            run.json, json.loads((REPOSITORY / f"docs/schemas/commands/{command}.schema.json").read_text())
        )

    return check


def test_the_json_of_commands_that_read_files(project, check):
    project.toolkit("init", "--task=mapping", "--task=polish-with-long-reads")
    project.write("tasks/broken/rubric.json", "{")
    check("list", "list", "--json")
    check("show", "show", "--all", "--json")
    check("lock --check", "lock", "mapping", "--check", "--json")
    check("diff", "diff", "mapping", "polish-with-long-reads", "--json")
    check("verify --level 1", "verify", "--level=1", "--json")
    check("export gtn-bench", "export", "gtn-bench", "mapping", "--out=out", "--json")


def test_the_json_of_commands_that_make_tasks(project, check):
    check("import", "import", write_workflow(project), "--json")
    check("lock --check, stale", "lock", "demo", "--check", "--json")
    check("download", "download", "demo", "--json")
    check("wrappers", "wrappers", workflow_task(project, "one", "cat1"), "--json")
    check("generate", "generate", "one", "--json")


def test_the_json_of_commands_that_need_an_engine(builder, task_id, registry, check, tmp_path):
    task = agent_task(builder, task_id)
    check("doctor", "doctor", "--offline", "--json")
    check("lock", "lock", task, "--json")
    check("build", "build", task, "--json")
    check("verify --level 2", "verify", task, "--json")
    check("run", "run", task, "--out=good", "--json", "--", "bash", "-c", SOLVE)
    check("run, failed", "run", task, "--out=bad", "--json", "--", "false")
    check("score", "score", task, "good", "bad", "--json")
    check("publish", "publish", task, "--registry", registry.host, "--json")
    check("pull", "pull", task, "--registry", registry.host, "--json")
    check("export context", "export", "context", task, "--out=context", "--json")
    check("export inspect", "export", "inspect", task, "--out=inspect", "--json")
    builder.variables["TOOLKIT_CACHE_DIR"] = tmp_path / "store"
    (tmp_path / "store/packages").mkdir(parents=True)
    (tmp_path / "store/packages" / ("0" * 64)).touch()
    check("prune", "prune", "--dry-run", "--json")


@pytest.mark.lengthy
def test_the_grader_that_exports_call(project):
    """The bundle is laid out as `export` of the first release wrote it."""
    agent_task(project, "one")
    project.write("bundle.json", {"format": 1, "task": "one", "case": "one"})
    project.write("final_answer/out.txt", "a\nb\n")
    subprocess.run(["tar", "-cf", "../answer.tar", "."], cwd=project.root / "final_answer", check=True)

    def grade(*arguments):
        command = [sys.executable, "-P", "-m", "toolkit.harnesses.grade", *arguments]
        return subprocess.run(command, cwd=project.root, env=project.environment(), capture_output=True, text=True)

    for answer in (["final_answer"], ["answer.tar", "--tar"]):
        graded = grade(project.root, *answer, "--reward", "reward.txt")
        assert_as_released("grade", graded.returncode, json.loads(graded.stdout))
        assert (json.loads(graded.stdout)["acc"], project.read("reward.txt")) == (1, "1.0\n")
        (project.root / "reward.txt").unlink()
    assert (grade("--help").returncode, grade("nothing", "final_answer").returncode) == (0, 2)
