"""Which step of the rubric a workflow's step takes its versions from."""

import pytest

from toolkit.galaxy.environments import rubric_step
from toolkit.model.catalogue.galaxy_tools import ToolId
from toolkit.model.locks.lock import Lock, LockedTool
from toolkit.model.tasks.rubric import Step

VERSIONS = {"1": "1.9", "2": "1.20"}
TOOLS = tuple(
    LockedTool(
        name="SAMtools", package="samtools", source="conda", wanted=version, version=f"{version}.1", steps=(step,)
    )
    for step, version in VERSIONS.items()
)


@pytest.mark.parametrize(
    ("step", "requirements", "galaxy_tools", "expected"),
    [
        ("1", {"samtools": "1.20"}, {"1": "iuc/view/view/2", "2": "iuc/view/view/2"}, "1"),  # the author's edit
        ("1", {"samtools": "1.20"}, {"1": "iuc/sort/sort/1", "2": "iuc/view/view/2"}, "2"),  # numbered anew
        ("1", {"samtools": "1.20"}, {}, "2"),
        ("7.1", {"samtools": "1.9.1", "other": "1"}, {}, "1"),
        ("2", {"samtools": None}, {}, "2"),
        ("2", {}, {}, "2"),
        ("2", {"bwa": "0.7"}, {}, None),
        ("2", {}, {"2": "iuc/sort/sort/1"}, None),
    ],
)
def test_an_id_counts_only_where_nothing_speaks_against_it(step, requirements, galaxy_tools, expected):
    steps = tuple(Step(id=each, primary_tools=["samtools"], galaxy_tool=galaxy_tools.get(each)) for each in VERSIONS)
    found = rubric_step(
        [ToolId.parse("iuc/view/view/2")], [step], requirements, steps, Lock.model_construct(tools=TOOLS)
    )
    assert (found and found.id) == expected
