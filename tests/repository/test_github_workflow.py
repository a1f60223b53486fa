import asyncio
import json
import subprocess
import sys

import pytest
import rattler

from tests.support.project import REPOSITORY
from toolkit.host.net.mirrors import Mirrors
from toolkit.model.settings import load_settings


@pytest.mark.network
def test_the_workflow_passes_actionlint(tmp_path):
    async def install():
        channel = Mirrors(load_settings(REPOSITORY)).conda("conda-forge")
        gateway, virtual = rattler.Gateway(cache_dir=tmp_path / "index"), rattler.VirtualPackage.detect()
        records = await rattler.solve([channel], ["actionlint"], gateway, virtual_packages=virtual)
        await rattler.install(records, tmp_path / "env", cache_dir=tmp_path / "packages", show_progress=False)

    asyncio.run(install())
    workflows = list((REPOSITORY / ".github/workflows").glob("*.yml"))
    command = [tmp_path / "env/bin/actionlint", "-shellcheck", tmp_path / "env/bin/shellcheck", *workflows]
    result = subprocess.run(command, capture_output=True, text=True)
    assert workflows
    assert (result.returncode, result.stdout) == (0, "")


@pytest.mark.lengthy
def test_changed_tasks(project):
    def commit():
        for command in (["add", "."], ["-c", "user.name=t", "-c", "user.email=t@example.org", "commit", "-m", "x"]):
            subprocess.run(["git", *command], cwd=project.root, check=True, capture_output=True)

    def changed(base):
        script = REPOSITORY / "scripts/changed_tasks.py"
        return json.loads(
            subprocess.check_output([sys.executable, script, base], cwd=project.root, env=project.environment())
        )

    subprocess.run(["git", "init", "-q"], cwd=project.root, check=True)
    lock = (REPOSITORY / "tests/golden/two-environments.lock.json").read_text()
    for task in ("a", "ab", "c"):
        project.write(f"lockfiles/{project.task(task)}/lock.json", lock)
    commit()
    project.write("tasks/ab/reference.sh", "true")
    project.write("tasks/unlocked/rubric.json", "{}")
    commit()
    assert (changed("HEAD~1"), changed("HEAD")) == (["ab"], [])
    assert changed("0" * 40) == changed("") == ["a", "ab", "c"]
    project.write("toolkit/recipe/v2/finish.py", "")
    commit()
    assert changed("HEAD~1") == []
    project.write("toolkit/recipe/v1/image.py", "")
    commit()
    assert changed("HEAD~1") == ["a", "ab", "c"]
