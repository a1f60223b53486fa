"""An answer may pass an input on by a link."""

import errno
import os

import pytest

from tests.support.cases import read_case
from toolkit.inputs.staging import stage
from toolkit.sandbox.linked_inputs import copy_linked_inputs
from toolkit.sandbox.take_answer import take_answer
from toolkit.scoring.answers import inspect_answer

JOB = "{r: {class: File, path: r.txt}, c: {class: Collection, elements: [{class: File, identifier: s, path: s.txt}]}}"


def on_another_disk(*_):
    raise OSError(errno.EXDEV, "another disk")


@pytest.fixture(params=["linked", "mounted"])
def staged(request, tmp_path, monkeypatch):
    (tmp_path / "r.txt").write_bytes(b"reads\n")
    (tmp_path / "s.txt").write_bytes(b"sample\r\n")
    with monkeypatch.context() as patch:
        if request.param == "mounted":
            patch.setattr(os, "link", on_another_disk)
        return stage(read_case(tmp_path, job=JOB), lambda file: file.path, tmp_path / "inputs")


def linked(tmp_path, links):
    for name, target in links.items():
        (tmp_path / "work" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "work" / name).symlink_to(target)
    return tmp_path / "work"


def test_a_link_to_an_input_becomes_what_the_container_saw(tmp_path, staged):
    links = {"final_answer/a": "/inputs/r.txt", "final_answer/b": "../../inputs/r.txt", "final_answer/c": "/inputs/c"}
    work = linked(tmp_path, links | {"final_answer/d": "/task/made", "made/e": "/inputs/c/s.txt"})
    copy_linked_inputs(work, staged)
    take_answer(work, answer := tmp_path / "final_answer")
    inspect_answer(answer)
    found = {str(path.relative_to(answer)): path.read_text() for path in answer.rglob("*") if path.is_file()}
    assert found == {"a": "reads\n", "b": "reads\n", "c/s.txt": "sample\n", "d/e": "sample\n"}
    assert (answer / "a").samefile(answer / "b") and not (answer / "a").samefile(tmp_path / "r.txt")


def test_the_answer_may_itself_be_a_link_to_inputs(tmp_path, staged):
    copy_linked_inputs(work := linked(tmp_path, {"final_answer": "/inputs/c"}), staged)
    assert (work / "final_answer/s.txt").read_text() == "sample\n"


def test_no_other_link_is_followed(tmp_path, staged):
    targets = ["/inputs/none", "/inputs/../cases.yml", "../../cases.yml", str(tmp_path / "r.txt"), "4", "/task"]
    links = {f"final_answer/{number}": target for number, target in enumerate(targets)} | {"unused": "/inputs/r.txt"}
    copy_linked_inputs(work := linked(tmp_path, links), staged)
    assert {name: os.readlink(work / name) for name in links} == links
