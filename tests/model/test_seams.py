"""A later release, made by adding a recipe and a format to a copy of the package. What users stored still works."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import ClassVar

import pytest

from tests.model.test_formats import DIGEST, TASK
from tests.support.locks import output_of
from tests.support.project import REPOSITORY
from toolkit.core.validation import Stored, validate
from toolkit.model.locks.base import BaseLock
from toolkit.model.locks.seal import Sealed

SECOND_FORMAT = """\
class ImageRecord(Sealed):
    format: int = 3
    upgrades = Sealed.upgrades | {2: lambda data: data | {"platform": "linux/amd64 (format 1 had no other)"}}
    platform: str = "linux/amd64"
"""


def edit(path, old, new):
    assert old in path.read_text(), f"{path.name} no longer has {old!r}"
    path.write_text(path.read_text().replace(old, new))


@pytest.fixture
def later(project, tmp_path):
    """The variables under which the project runs that release. Its workspace has the files of the first."""
    package = tmp_path / "later/toolkit"
    shutil.copytree(REPOSITORY / "toolkit", package)
    shutil.copytree(package / "recipe/v1", package / "recipe/v2")
    (package / "recipe/v2/more").mkdir()
    (package / "recipe/v2/more/__init__.py").write_text("GREETING = 'recipe 2'\n")
    edit(package / "recipe/v2/finish.py", "from .plan", "from .more import GREETING\nfrom .plan")
    edit(
        package / "recipe/v2/finish.py",
        "    if scripts:",
        '    _write("/usr/local/bin/made-by", GREETING, 0o644)\n    if scripts:',
    )
    edit(package / "recipe/v2/image.py", '"TZ": "UTC"', '"TZ": "Etc/UTC"')
    edit(package / "recipe/v2/image.py", '"WorkingDir": "/task"', '"WorkingDir": "/tmp"')
    edit(package / "recipe/__init__.py", "RECIPES: ", "from toolkit.recipe.v2 import host as v2\nRECIPES: ")
    edit(package / "recipe/__init__.py", "{1: v1}\nNEWEST = 1", "{1: v1, 2: v2}\nNEWEST = 2")
    edit(package / "model/records/image.py", "class ImageRecord(Sealed):\n", SECOND_FORMAT)
    shutil.copytree(REPOSITORY / "tests/formats/1", project.root, dirs_exist_ok=True)
    return {"PYTHONPATH": package.parent}


def test_files_of_version_1_open_in_a_later_release_and_stay_as_they_are(project, later):
    before = project.files()
    (shown,) = project.toolkit("show", TASK, "--json", env=later).json
    assert (shown["status"], shown["digest"]) == ("verified-substitute", DIGEST)
    project.toolkit("lock", TASK, "--check", env=later)
    code = (
        "from toolkit.model.records.image import *; r = read_image_record(Path(input())); print(r.format, r.platform)"
    )
    path, variables = f"lockfiles/{TASK}/image.json", project.environment(**later)
    read = subprocess.check_output([sys.executable, "-c", code], input=path, text=True, cwd=project.root, env=variables)
    assert read == "3 linux/amd64 (format 1 had no other)\n"
    assert project.files() == before


def test_each_lock_is_built_by_its_own_recipe(builder, later, task_id, engine, registry):
    assert builder.build(TASK, "--no-cache", env=later)["digest"] == DIGEST
    assert builder.lock_of(TASK)["recipe"] == 1

    first = builder.build(builder.task(task_id))
    assert builder.build(task_id, env=later)["digest"] == first["digest"]
    builder.toolkit("lock", task_id, "--update", env=later)
    second = builder.build(task_id, env=later)
    assert (
        builder.lock_of(task_id)["recipe"],
        json.loads(builder.read(f"lockfiles/{task_id}/image.json"))["format"],
    ) == (2, 3)
    said = output_of(engine, second["image"], "sh", "-c", "echo $(cat /usr/local/bin/made-by) $TZ $PWD")
    assert said == "recipe 2 Etc/UTC /tmp"
    published = builder.toolkit(
        "publish", task_id, "--registry", registry.host, "--allow-unverified", "--json", env=later
    )
    assert published.json[0]["digest"] == second["digest"] != first["digest"]

    assert (
        "has format 3, and this toolkit reads up to format 2\n  upgrade"
        in builder.toolkit("show", task_id, expect=2).err
    )
    assert "needs build recipe 2, and this toolkit has 1\n  upgrade" in builder.toolkit("build", task_id, expect=2).err


class Third(Stored):
    format: int = 3
    upgrades: ClassVar = {
        1: lambda data: {"names": [data["name"]]},
        2: lambda data: {"people": [{"name": name} for name in data["names"]]},
    }
    people: list[dict[str, str]]


@pytest.mark.parametrize(
    "written",
    [
        {"name": "a"},
        {"format": 1, "name": "a"},
        {"format": "2", "names": ["a"]},
        {"format": 3, "people": [{"name": "a"}]},
    ],
)
def test_upgrades_run_in_turn_from_the_version_that_is_written(written):
    assert validate(Third, written, Path("file")).model_dump() == {"format": 3, "people": [{"name": "a"}]}


def test_every_stored_format_has_an_upgrade_from_each_earlier_version():
    from scripts.write_reference import FILES

    formats = {*Stored.__subclasses__(), *Sealed.__subclasses__()} - {Sealed}
    formats = {each for each in formats if each.__module__.startswith("toolkit.")}
    assert formats - {BaseLock} == set(FILES.values())  # that one ships with the toolkit
    for model in formats:
        assert sorted(model.upgrades) == list(range(1, model.model_fields["format"].default)), model
