"""Galaxy's folder leads nowhere else, whatever lies in it."""

import os

import pytest

from toolkit.galaxy.folder import GalaxyFolder, Refused


@pytest.fixture
def folder(tmp_path):
    for name, text in (("own/inner/file", "Galaxy's"), ("host/file", "private")):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    (tmp_path / "own/link").symlink_to(tmp_path / "host/file")
    (tmp_path / "own/door").symlink_to(tmp_path / "host")
    (tmp_path / "own/large").write_bytes(bytes(101))
    os.mkfifo(tmp_path / "own/pipe")
    return GalaxyFolder(tmp_path / "own", "/task", tmp_path / "taken", 100)


def test_regular_files_are_read_and_listed(folder):
    assert folder.read("/task/inner/file") == b"Galaxy's"
    assert (folder.files_below("/task"), folder.files_below("/task/door")) == (["inner/file", "large"], [])


@pytest.mark.parametrize("name", ["link", "door/file", "../host/file", "pipe", "large", "inner", "none"])
def test_nothing_else_is_taken(folder, name):
    with pytest.raises(Refused):
        folder.take(f"/task/{name}")
    assert folder.read(f"/task/{name}") is None


def test_nothing_is_written_through_a_link(folder, tmp_path):
    folder.write(b"new", "/task/link")
    for act in (lambda: folder.write(b"new", "/task/door/file"), lambda: folder.make_folder("/task/door/new")):
        with pytest.raises(Refused):
            act()
    assert {path.name: path.read_text() for path in (tmp_path / "host").iterdir()} == {"file": "private"}
    assert folder.read("/task/link") == b"new"
