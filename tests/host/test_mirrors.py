"""Settings, and where mirrors are found. No address here is contacted."""

import os

import pytest

from toolkit.core.errors import BadInput
from toolkit.host.net.mirrors import Mirrors, apt_mirror
from toolkit.model.settings import Settings, load_settings

A, B = "http://127.0.0.1/a", "http://127.0.0.1/b"


@pytest.fixture(autouse=True)
def write(tmp_path, monkeypatch):
    """Writes into a home folder of the test's own."""
    for name in list(os.environ):
        if name.startswith(("TOOLKIT_", "CONDA", "MAMBA", "PIP_", "UV_", "XDG_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))

    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return write


def test_variables_win_over_the_file(write, tmp_path, monkeypatch):
    write("toolkit.toml", f'conda_mirror = "{A}"\npypi_index = "{A}"\n[channel_urls]\none = "{A}"\ntwo = "{A}"\n')
    monkeypatch.setenv("TOOLKIT_CONDA_MIRROR", B)
    monkeypatch.setenv("TOOLKIT_CHANNEL_URLS", f"two={B}")
    found = Mirrors(load_settings(tmp_path))
    assert [found.pypi, *map(found.conda, ("one", "two", "three"))] == [A, A, B, f"{B}/three"]


def test_paths_in_the_file_start_at_the_workspace(write, tmp_path):
    write("w/toolkit.toml", 'data_dir = "data"\nconda_mirror = "m"\ncache_dir = ""\n[channel_urls]\none = "~/c"\n')
    settings = load_settings(tmp_path / "w")
    assert (settings.data_dir, settings.cache_dir) == (tmp_path / "w/data", Settings().cache_dir)
    assert Mirrors(settings).conda("two") == (tmp_path / "w/m/two").as_uri()
    assert Mirrors(settings).conda("one") == (tmp_path / "c").as_uri()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('conda_miror = "x"', "did you mean conda_mirror"),
        ("conda_mirror = x", "not valid TOML"),
        ("format = 2", "upgrade gtn-toolkit"),
        ('[channel_urls]\none = ""', "channel_urls.one"),
    ],
)
def test_bad_settings_are_refused(write, tmp_path, text, message):
    write("toolkit.toml", text)
    with pytest.raises(BadInput, match=f"(?s)toolkit.toml.*{message}"):
        load_settings(tmp_path)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (".condarc", f"channels: [defaults, {A}/mine/]"),
        (".condarc", f"custom_channels: {{mine: {A}}}\nchannel_alias: {B}"),
        (".mambarc", f"mirrored_channels: {{mine: [{A}/mine, {B}/mine]}}"),
        (".config/conda/condarc", f"channel_alias: {A}"),
        (".conda/condarc.d/site.yml", f"channel_alias: {A}"),
        ("env/.condarc", f"channel_alias: {A}"),
    ],
)
def test_condas_configuration_is_found(write, tmp_path, monkeypatch, name, text):
    monkeypatch.setenv("CONDA_PREFIX", str(tmp_path / "env"))
    write(name, text)
    assert Mirrors(Settings()).conda("mine") == f"{A}/mine"
    assert Mirrors(Settings(conda_mirror=B)).conda("mine") == f"{B}/mine"


@pytest.mark.parametrize("login", ["ada:made/up-secret", "ada:made#up-secret", "ada:made up-secret", "ada:[up-secret"])
def test_an_address_that_a_password_breaks_is_refused_and_not_quoted(login):
    with pytest.raises(BadInput, match="%2F") as error:
        Mirrors(Settings(conda_mirror=f"http://{login}@127.0.0.1")).conda("mine")
    assert "secret" not in str(error.value)


def test_pips_configuration_is_found(write, monkeypatch):
    write(".config/pip/pip.conf", f"[global]\nindex-url = {A}/%41/\n")
    assert Mirrors(Settings()).pypi == f"{A}/%41"
    monkeypatch.setenv("PIP_INDEX_URL", B)
    assert Mirrors(Settings()).pypi == B


def test_a_broken_pip_configuration_is_named_and_not_quoted(write):
    write(".config/pip/pip.conf", "index-url = made-up-secret\n")
    with pytest.raises(BadInput, match=r"pip\.conf is not a valid") as error:
        assert Mirrors(Settings()).pypi
    assert "made-up-secret" not in str(error.value)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("sources.list", f"# deb {B}/debian sid main\ndeb [arch=amd64] {A}/debian trixie main\n", f"{A}/debian"),
        ("sources.list", f"deb {A}/ubuntu noble main\n", None),
        ("sources.list", f"deb {A}/debian-security bookworm-security main\n", None),
        ("sources.list.d/vendor.list", f"deb {A}/linux/debian bookworm stable\n", None),
        (
            "sources.list.d/debian.sources",
            f"Types: deb\nURIs: {B}/debian\nSuites: sid\nComponents: main\nEnabled: no\n\n"
            f"Types: deb\n# note\nURIs: {A}/debian\nSuites: bookworm\nComponents: main\n",
            f"{A}/debian",
        ),
    ],
)
def test_only_a_mirror_of_debian_is_taken_from_apt(write, tmp_path, name, text, expected):
    write(f"apt/{name}", text)
    assert apt_mirror(tmp_path / "apt") == expected
