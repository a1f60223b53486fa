"""Bytecode: valid on a read-only image, the same on every build, and made once."""

import pytest

from tests.support.channel import PLACEHOLDER
from toolkit.recipe.v2.bytecode import bytecode_path, lacks_bytecode

SITE = "lib/python3.11/site-packages"
# Debian's Python under conda's name, since a real one takes long to lock and to load.
PYTHON = {
    "bin/python3.11": f'#!/bin/sh\nunset PYTHONHOME\nPYTHONPATH={PLACEHOLDER}/{SITE} exec /usr/bin/python3 "$@"\n',
}
LOADED = """import importlib, sys
for name in sys.argv[1:]:
    print(importlib.import_module(name).SAYS)"""


def imported(engine, image, python, *modules):
    """What the modules say, and those of them whose bytecode was used."""
    command = [python, "-v", "-c", LOADED, *modules]
    said = engine.containers.run(image, command, read_only=True, network_mode="none", remove=True, stderr=True).decode()
    words = [line for line in said.splitlines() if line.startswith("says ")]
    return words, [
        name for name in modules if any("pyc matches" in line and f"/{name}." in line for line in said.splitlines())
    ]


def test_it_is_made_once_and_never_stands_for_another_source(builder, channel, engine, task_id):
    def module(name, says):
        return {f"{SITE}/{name}.py": f"SAYS = 'says {says}'  # {task_id}\n"}

    patch = f'sed -i s/old/new/ "$PREFIX/{SITE}/patched.py"'
    channel.add("python", "3.11.0", files=PYTHON)
    files = module("plain", "so") | module("patched", "old") | module("both", "aaa") | {f"{SITE}/wrong.py": "print 1"}
    channel.add("alpha", depends=["python"], files=files | {"bin/.alpha-post-link.sh": patch})
    channel.add("beta", depends=["python", "alpha"], files=module("both", "bbb"))
    run = builder.toolkit("build", builder.task(task_id, spec={"packages": {"conda": ["beta"]}}), "--json")
    assert "bytecode of 2 packages" in run.err
    found = imported(engine, run.json[0]["image"], "python3.11", "plain", "patched", "both")
    assert found == (["says so", "says new", "says bbb"], ["plain"])

    other = builder.task(f"{task_id}-b", spec={"packages": {"conda": ["alpha"]}})
    said = builder.toolkit("build", other).err
    assert "layer conda-tools" in said and "bytecode" not in said


@pytest.mark.network
@pytest.mark.slow
@pytest.mark.parametrize("version", ["2.7", "3.6", "3.9", "3.14"])
def test_each_python_loads_its_own_and_two_builds_agree(builder, engine, task_id, version):
    spec = {"packages": {"conda": [f"python={version}", "six", "pyparsing", "docutils"]}}
    image = builder.build(builder.task(task_id, spec=spec))
    again = builder.toolkit("build", task_id, "--no-cache", "--json")
    assert "bytecode of" in again.err and again.json[0]["digest"] == image["digest"]
    command = ["python", "-v", "-c", "import six, docutils"]
    said = engine.containers.run(image["image"], command, read_only=True, remove=True, stderr=True).decode()
    for name in ("/encodings/", "/six.", "/docutils/"):
        assert any(name in line and "pyc matches" in line for line in said.splitlines()), name


@pytest.mark.parametrize(
    ("path", "lacks"),
    [("a/b.py", True), ("a/c.py", False), ("bin/b.py", False), ("a/tests/x/b.py", False), ("a/testing/b.py", True)],
)
def test_which_sources_are_compiled(path, lacks):
    assert lacks_bytecode(path, "3.12", {"a/__pycache__/c.cpython-312.pyc", "a/__pycache__/b.cpython-39.pyc"}) == lacks
    assert bytecode_path(path, "2.7") == f"{path}c"
