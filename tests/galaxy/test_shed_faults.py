"""A Tool Shed whose newer API fails for a tool."""

import json

import pytest

from tests.support.machine import send
from tests.support.server import serving_function
from toolkit.galaxy.wrappers.shed import Shed
from toolkit.model.settings import Settings
from toolkit.workspace import Workspace


@pytest.mark.parametrize(("status", "body"), [(500, b"{}"), (503, b""), (403, b""), (200, b"<html>"), (200, b"[]")])
def test_the_list_of_revisions_serves_after_one_try(tmp_path, status, body):
    asked = []

    def answer(request):
        asked.append(request.path.split("/")[2])
        if asked[-1] == "tools":
            return send(request, body, status)
        return send(request, json.dumps(["a" * 12, "b" * 12]).encode())

    with serving_function(answer) as address:
        workspace = Workspace(tmp_path, Settings(cache_dir=tmp_path / "store", tool_shed=address))
        assert Shed(workspace, "shed.example/repos/devteam/fastqc/fastqc/0.74").revisions() == ["b" * 12, "a" * 12]
    assert asked == ["tools", "repositories"]
