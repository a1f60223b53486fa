"""The sandbox `gtn-toolkit` in Inspect AI."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.conftest import remove_images
from tests.support.agents import agent_task
from tests.support.machine import SYSTEM_PYTHON, new_user, public_python
from tests.support.models import model, scripted_models
from tests.support.project import REPOSITORY
from toolkit.host.engine.discovery import find_running
from toolkit.host.store import Store

OTHER_USERS = {
    "test_read_file_as_user",
    "test_write_file_as_user",
    "test_exec_as_user",
    "test_exec_as_nonexistent_user",
}


CHECK_ALL = """
import anyio, json, sys
from inspect_ai.util._sandbox import self_check
from toolkit.inspect_sandbox import ToolkitSandbox

async def check_all():
    environments, ends = await ToolkitSandbox.sample_init("checks", sys.argv[1], {}), {}
    for name, check in vars(self_check).items():
        try:
            if name.startswith("test_"):
                ends[name] = await check(environments["default"])
        except Exception as error:
            ends[name] = repr(error)
    await ToolkitSandbox.sample_cleanup("checks", None, environments, False)
    print(json.dumps(ends))

anyio.run(check_all)
"""


@pytest.mark.slow
def test_it_passes_inspects_checks(store, engine, base_image, task_id):
    """As a user, since three of them need a file that may not be read or written."""
    address = find_running(Store(store))[0].address
    if not address.startswith("unix://") or not (group := os.stat(address.removeprefix("unix://")).st_gid):
        pytest.skip("it needs a Docker socket with a group of its own")
    with public_python() as python, new_user(store, python) as user:
        user.groups, user.variables["DOCKER_HOST"] = [group], address
        out, err = user.spawn([SYSTEM_PYTHON, "-c", CHECK_ALL, agent_task(user, task_id)]).communicate()
        remove_images(engine, user.root)
    assert out, err
    failed = {name: cause for name, cause in json.loads(out).items() if cause}
    assert len(json.loads(out)) > 45 and {name: failed[name] for name in failed.keys() - OTHER_USERS} == {}
    assert all("SandboxUserUnsupportedError" in cause for cause in failed.values())
    assert all(f"`{name}`" in (REPOSITORY / "docs/eval.md").read_text() for name in failed)


def test_the_task_of_the_page_runs(builder, task_id):
    example = re.findall(r"```python\n(.*?)```", (REPOSITORY / "docs/eval.md").read_text(), re.DOTALL)[-1]
    builder.write("own.py", example.replace('"mapping"', repr(agent_task(builder, task_id))))
    call = f"inspect_ai.eval('own.py', {model('basher')!r}, display='none', ctl_server=False)"
    script = f"import inspect_ai; print({call}[0].samples[0].scores)"
    with scripted_models() as models:
        variables = builder.environment(**models.variables)
        done = subprocess.run(
            [sys.executable, "-c", script], cwd=builder.root, env=variables, capture_output=True, text=True
        )
    assert "value=1.0" in done.stdout, done.stdout + done.stderr
