"""`show`, `list` and the report say how many pins a lock meets, and name the others."""

import pytest

from tests.support.reports import POLISH, add_verified_task, column, part, report, rows, text


def test_a_verified_task_of_recipe_1_shows_the_pin_that_it_misses(project):
    add_verified_task(project)
    listed = project.toolkit("list").out.splitlines()
    assert listed[1].split()[2:4] == ["verified", "1/2"] and listed[-1].split() == [POLISH, "minimap2", "2.31"]
    missed = "minimap2: pinned 2.31, locked 2.24+dfsg-3+b1 (step map-1, map-2"
    shown = project.toolkit("show", POLISH).out
    assert "  status  verified\n  pins    1 of 2 pins met, 1 missed\n" in shown and missed in shown
    assert "in-env" not in shown
    page = report(project)
    assert missed in text(part(page, POLISH, "unmet")) and column(page, "pins") == {POLISH: "0.5"}


@pytest.mark.lengthy
def test_each_step_has_its_versions_and_no_guess_counts_as_met(project, channel):
    for name, version in (("sam", "1.9"), ("sam", "1.20"), ("gmx", "2019.1"), ("odd", "3"), ("big", "1")):
        channel.add(name, version)
    channel.add("new", "2", depends=["big"])
    project.catalogue(channel.tools())
    tools = [
        "sam=1.9",
        "sam=1.20",
        "new=1",
        {"name": "gmx", "version": "2019.1", "guessed": True},
        {"name": "odd", "version_unknown": True},
        "gawk=4.2.0",
    ]
    task = project.task("t", tools, spec={"packages": {"without": {"big": "It is large.", "sed": "No."}}})
    assert project.toolkit("list", "--json").json[0]["pins"] is None
    project.toolkit("lock", task)

    (shown,) = project.toolkit("show", task, "--json").json
    pins = shown["pins"]
    assert (pins["total"], pins["met"]) == (6, 2)
    assert [[each["tool"] for each in pins[kind]] for kind in ("missed", "guessed", "unknown")] == [
        ["new", "gawk"],
        ["gmx"],
        ["odd"],
    ]
    assert [[each["pin"] for each in step["versions"]] for step in shown["steps"]] == [
        ["met"], ["met"], ["missed"], ["guessed"], ["unknown"], ["missed"]
    ]  # fmt: skip
    assert [step["in_env"] for step in shown["steps"][:2]] == ["in-env sam=1.9", "in-env sam=1.20"]
    sams = {each["wanted"]: each for each in shown["packages"] if each["name"] == "sam"}
    assert [(each["locked"], each["steps"]) for each in sams.values()] == [("1.9", ["step-1"]), ("1.20", ["step-2"])]
    (apart,) = (each for each in sams.values() if each["environment"] != "main")
    notes = shown["notes"]
    assert notes[0] == f"In an environment apart, /opt/envs/{apart['environment']}: sam {apart['locked']}"
    assert "big is not in the image: It is large." in notes and "big" not in project.packages_of(task)
    assert "new 1 is not met: no enabled source has it, or it cannot be installed" in notes
    assert notes[-1].startswith("sed is in the image in spite of")

    page = report(project)
    assert text(part(page, task, "unmet")).startswith("2 of 6 pins met, 2 missed, 1 guessed, 1 unknown")
    assert [row[3] for row in rows(part(page, task, "fold"))][:5] == [
        "sam 1.9 in-env sam=1.9",
        "sam 1.20 in-env sam=1.20",
        "new 2 pinned 1 in-env new=2",
        "gmx 2019.1 guessed 2019.1 in-env gmx=2019.1",
        "odd 3 pin unknown in-env odd=3",
    ]


def test_a_pin_on_a_tool_of_the_container_is_named_as_not_counted(project):
    container = {"image": f"127.0.0.1/lab/flip@sha256:{'0' * 64}", "tools": {"flip": ["flip"]}, "reason": "No package."}
    shown = project.toolkit("show", project.task("t", ["flip=2.0"], spec={"container": container})).out
    assert "Not counted, since the container's own versions are used: flip 2.0" in shown
