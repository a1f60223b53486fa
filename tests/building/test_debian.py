"""Debian's packages are streamed, and end up as dpkg would have installed them."""

import shutil

import pytest

from tests.support.placed import deb, laid_out, layer, package
from tests.support.real_dpkg import differences_from_dpkg
from toolkit.building.build import ensure_image
from toolkit.core.errors import CheckFailed
from toolkit.host.store import Store
from toolkit.model.locks.lock import Locked, load_lock, render
from toolkit.workspace import Workspace

SH = "#!/bin/sh\nset -e\n"
LOG = SH + 'echo "$DPKG_MAINTSCRIPT_PACKAGE $DPKG_MAINTSCRIPT_NAME $*" >>/var/lib/said-$DPKG_MAINTSCRIPT_PACKAGE\n'
DIVERT = SH + "dpkg-divert --package {} --add --rename --divert {path}.real {path}\n"


def output_of(engine, image, script):
    return engine.containers.run(image, ["bash", "-ec", script], network_mode="none", remove=True).decode()


@pytest.fixture
def made(builder, store, task_id, tmp_path):
    """Gives a function that makes a package, and one that builds layers of them."""
    builder.toolkit("lock", builder.task(task_id))
    workspace = Workspace(builder.root, store=Store(store))
    task = workspace.task(task_id)
    empty = load_lock(task)

    def make(name, files, depends=(), fields="", version="1", **scripts):
        file = tmp_path / f"{name}_{version}_all.deb"
        fields += f"Depends: {', '.join(depends)}\n" * bool(depends)
        file.write_bytes(deb(name, version, files, fields, **scripts))
        locked = package(file, name, version, depends=depends)
        shutil.copyfile(file, store / "packages" / locked.sha256)
        return locked

    def build(*layers):
        lock = laid_out(empty, {}, layers, [])
        (task.lock_folder / "lock.json").write_text(render(lock))
        return workspace, lock, ensure_image(workspace, Locked(task, None, lock, [])).record.reference

    return make, build


def test_what_depends_on_how_dpkg_unpacks(made, engine, base_image, tmp_path):
    make, build = made
    files = {"usr/bin/tool": "old", "usr/bin/taken": "old", "usr/share/real/x": "x", "usr/share/way": "-> real"}
    lower = [
        make("owner", files),
        make("watcher", {"usr/share/watched/own": ""}, postinst=LOG, triggers="interest-noawait /usr/share/watched\n"),
        make("plain", {"etc/plain.conf": "a=1", "bin/plain": "x"}, conffiles="/etc/plain.conf\n", preinst=LOG),
    ]
    upper = [
        make("diverter", {"usr/bin/tool": "new"}, ["owner"], preinst=DIVERT.format("diverter", path="/usr/bin/tool")),
        make("lonely", {"usr/bin/lone": "own"}, preinst=DIVERT.format("lonely", path="/usr/bin/lone")),
        make("through", {"usr/share/way/y": "y"}, ["owner"]),
        make("tidy", {"usr/share/tidy/z": "z"}, preinst=f"{SH}rm -rf /usr/share/tidy\n"),
        make("hostname", {"bin/hostname": "#!/bin/sh\necho newer\n"}, fields="Essential: yes\n", version="99"),
    ]
    added = [
        make("taker", {"usr/bin/taken": "new"}, ["owner"], "Replaces: owner\n"),
        make("watched", {"usr/share/watched/more": ""}, postinst=f"{SH}! getent passwd 999\n"),
    ]
    workspace, lock, image = build(
        layer("debian-upper", *upper), layer("debian-lower", *lower), layer("debian-added", *added)
    )
    assert differences_from_dpkg(engine, workspace, lock, image, base_image, tmp_path / "by-dpkg") == {}
    script = (
        "dpkg --audit; cd /usr; grep -h . bin/{tool,tool.real,taken} share/{real/y,tidy/z} /var/lib/said-*; hostname"
    )
    assert output_of(engine, image, script).splitlines() == [
        *("new", "old", "new", "y", "z"),
        "plain preinst install",
        "watcher postinst configure ",
        "watcher postinst triggered /usr/share/watched",
        "newer",
    ]


def test_an_added_package_with_no_script(made, engine, base_image, tmp_path):
    make, build = made
    added = make("quiet", {"etc/quiet.conf": "a=1", "usr/bin/quiet": "x"}, conffiles="/etc/quiet.conf\n")
    workspace, lock, image = build(layer("debian-added", added))
    assert differences_from_dpkg(engine, workspace, lock, image, base_image, tmp_path / "by-dpkg") == {}
    assert output_of(engine, image, "dpkg --audit; dpkg -s quiet | grep Status") == "Status: install ok installed\n"


@pytest.mark.parametrize("script", ["preinst", "postinst"])
def test_a_script_that_fails_is_named(made, script):
    make, build = made
    with pytest.raises(CheckFailed, match=r"(?s)(?=.*no luck).*unlucky"):
        build(layer("debian-tools", make("unlucky", {"usr/bin/x": ""}, **{script: f"{SH}echo no luck; false\n"})))


@pytest.mark.network
@pytest.mark.slow
def test_real_packages_and_an_added_one_that_runs_only_its_own_scripts(
    builder, engine, store, base_image, task_id, tmp_path
):
    names = ["fontconfig", "less", "python3-six"]
    builder.build(builder.task(task_id, spec={"packages": {"debian": names}}))
    builder.task(task_id, spec={"packages": {"debian": [*names, "fonts-symbola"]}})
    run = builder.toolkit("build", task_id, "--json")
    assert [line.split()[2] for line in run.err.splitlines() if ": layer " in line][-1] == "finish,"
    assert "layer scripts" not in run.err
    workspace, image = Workspace(builder.root, store=Store(store)), run.json[0]["image"]
    lock = load_lock(workspace.task(task_id))
    assert differences_from_dpkg(engine, workspace, lock, image, base_image, tmp_path / "by-dpkg") == {}
    script = """dpkg --audit; fc-list | grep -c Symbola; ls /usr/share/doc/less
        python3 -v -c 'import six' 2>&1 | grep -c 'six.cpython-311.pyc matches'"""
    assert output_of(engine, image, script).split() == ["1", "copyright", "1"]
