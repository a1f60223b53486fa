"""The fields of an error."""

import errno
import pickle

import pytest

from toolkit.core.errors import BadInput, Place, Unavailable, explained
from toolkit.core.findings import Finding
from toolkit.model.tasks.spec import load_spec


def test_an_error_in_a_file_has_its_place_cause_and_remedy(tmp_path):
    (tmp_path / "task.yml").write_text("title: x\nresources:\n  thraeds: 2\nlicense: y\n")
    with pytest.raises(BadInput) as raised:
        load_spec(tmp_path / "task.yml")
    error = raised.value
    assert (error.place, error.cause) == (
        (tmp_path / "task.yml", 3),
        "resources.thraeds: unknown key (did you mean threads?)",
    )
    assert error.details == (f"{tmp_path}/task.yml:4: license: unknown key (did you mean licence?)",)
    assert str(error).splitlines() == [
        f"{tmp_path}/task.yml:3: {error.cause}",
        f"  {error.details[0]}",
        f"  {error.remedy}",
    ]
    finding = Finding.from_error("code", error, tmp_path / "task.yml")
    assert (finding.line, finding.message.partition("\n")[0]) == (3, error.cause)


def test_the_fields_survive_a_worker_and_a_change():
    error = Unavailable("is gone", "it was here", subject=Place("a", 2), remedy="fetch it")
    sent = pickle.loads(pickle.dumps(error.within("worker 1").advising("ask")))
    assert (type(sent), sent.place, sent.cause, sent.details, sent.remedy) == (
        Unavailable,
        ("a", 2),
        "is gone",
        ("it was here",),
        "ask",
    )
    assert (str(sent), str(error)) == (
        "worker 1: a:2 is gone\n  it was here\n  ask",
        "a:2 is gone\n  it was here\n  fetch it",
    )


def test_a_full_disk_names_its_file():
    error = explained(OSError(errno.ENOSPC, "No space left on device", "/data/file"))
    assert (error.place.file, error.headline, error.exit_code) == ("/data/file", "/data/file: the disk is full", 3)
    assert "toolkit prune" in error.remedy
