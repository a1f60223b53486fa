"""The bytes that recipe 1 writes, with no engine. A failure here means that released digests would change."""

import hashlib
import io
import json
import os
import tarfile

import pytest
import zstandard

from tests.support.archives import hard_link, read_back, symlink, tar, tar_bz2, zipped
from tests.support.golden import golden
from tests.support.project import REPOSITORY
from toolkit.layers.plan import make_plan
from toolkit.model.locks.lock import read_lock
from toolkit.recipe.v1 import snapshot
from toolkit.recipe.v1.image import image_config, image_labels
from toolkit.recipe.v1.seed import write_seed
from toolkit.recipe.v1.streamed import write_layer

BUILT_IN = "/opt/placeholder" + "_placehold" * 5
BYTECODE = (3531).to_bytes(2, "little") + b"\r\n\0\0\0\0" + b"TIMEsize" + b"code"


def sha256(data):
    return hashlib.sha256(data).hexdigest()


def assert_as_released(name, layer, reported):
    """The files are compared first, so that a failure names them."""
    files = {
        path: f"{member.type.decode()} {member.mode:o} {member.linkname or sha256(content or b'')[:12]}"
        for path, (member, content) in read_back(layer).items()
    }
    released = golden("recipe-1.json", name, {"files": files, "sha256": sha256(layer)})
    assert files == released["files"]
    assert reported == sha256(layer) == released["sha256"]


def conda_package():
    files = {
        "bin/demo": f"#!{BUILT_IN}/bin/sh\necho demo\n",
        "bin/again": hard_link("bin/demo"),
        "lib/libdemo.so.1": b"\x7fELF\0" + BUILT_IN.encode() + b"/lib\0end",
        "lib/libdemo.so": symlink("libdemo.so.1"),
        "lib/demo.cpython-312.pyc": BYTECODE,
        f"share/{'long-' * 30}/näme": "text",
    }
    paths = [
        {"_path": "bin/demo", "prefix_placeholder": BUILT_IN, "file_mode": "text"},
        {"_path": "lib/libdemo.so.1", "prefix_placeholder": BUILT_IN, "file_mode": "binary"},
    ]
    info = {
        "info/index.json": json.dumps({"name": "demo", "version": "1", "build": "0", "depends": ["libc"]}),
        "info/paths.json": json.dumps({"paths": paths}),
    }
    parts = {"info": info, "pkg": files}
    return zipped({f"{part}-demo-1-0.tar.zst": zstandard.compress(tar(each)) for part, each in parts.items()})


def noarch_package():
    link = json.dumps({"noarch": {"entry_points": ["demo = demo.cli:app.main"]}})
    files = {"info/link.json": link, "site-packages/demo/cli.py": "app = None\n", "python-scripts/old": "#!/bin/sh\n"}
    return tar_bz2(files, noarch="python")


def wheel():
    return zipped(
        {
            "demo/__init__.py": "def main(): pass\n",
            "demo-1.data/scripts/tool": "#!python\nprint(1)\n",
            "demo-1.data/headers/demo.h": "int demo;\n",
            "demo-1.data/data/share/demo.txt": "data\n",
            "demo-1.dist-info/METADATA": "Name: demo\n",
            "demo-1.dist-info/entry_points.txt": "[console_scripts]\nDemo = demo:main [extra]\n",
        }
    )


def deb():
    files = {
        "./bin/demo": "#!/bin/sh\n",
        "./usr/bin/alias": symlink("demo"),
        "./usr/share/man/man1/demo.1": "left out",
        "./usr/share/base-passwd/passwd.master": "root:*:0:0::/root:/bin/bash\n",
    }
    members = {
        "debian-binary": b"2.0\n",
        "control.tar.gz": tar({"./control": "Package: demo\n"}, "w:gz"),
        "data.tar.xz": tar(files, "w:xz", tarfile.GNU_FORMAT),
    }
    archive = b"!<arch>\n"
    for name, data in members.items():
        archive += f"{name:16}{0:<12}{0:<6}{0:<6}{100644:<8}{len(data):<10}`\n".encode()
        archive += data + b"\n" * (len(data) % 2)
    return archive


@pytest.mark.parametrize(("source", "package"), [("conda", conda_package), ("conda", noarch_package), ("pypi", wheel)])
def test_a_streamed_layer(tmp_path, source, package):
    (tmp_path / "package").write_bytes(package())
    planned = {"name": "demo", "version": "1", "path": "channel/noarch/demo", "sha256": "0" * 64, "file": "package"}
    environment = {"prefix": "/opt/conda", "python": "3.12"}
    layer = {"name": "tools", "source": source, "environment": environment, "packages": [planned]}
    written = io.BytesIO()
    reported = write_layer(layer, tmp_path, written.write)
    assert_as_released(package.__name__, written.getvalue(), reported)


def test_the_seed_of_a_deb(tmp_path):
    (tmp_path / "demo.deb").write_bytes(deb())
    written = io.BytesIO()
    reported = write_seed([str(tmp_path / "demo.deb")], written.write)
    assert_as_released("deb", written.getvalue(), reported)


def test_the_layer_of_what_a_step_changed():
    def status(mode):
        return os.stat_result((mode, 0, 0, 1, 0, 50, 0, 0, 0, 0))

    before = {"/var": status(0o40755), "/var/gone": status(0o100644), "/var/same": status(0o40755)}
    after = {"/var": status(0o42775), "/var/new": status(0o40700), "/var/same": status(0o40755)}
    written = io.BytesIO()
    reported = snapshot.write_changes(before, after, written.write)
    assert_as_released("changes", written.getvalue(), reported)


def test_the_plan_and_the_configuration_of_a_lock():
    plan = make_plan(read_lock(REPOSITORY / "tests/golden/two-environments.lock.json"), lambda package: package.name)
    assert plan == golden("recipe-1.json", "plan", plan)
    config = image_config([f"sha256:{'0' * 64}"], plan["variables"], image_labels("demo")).decode()
    assert config == golden("recipe-1.json", "configuration", config)


def test_its_source_is_frozen():
    """Most of it runs only in a container. docs/contributing.md says what to do if a file must change after all."""
    found = {path.name: sha256(path.read_bytes()) for path in (REPOSITORY / "toolkit/recipe/v1").glob("*.py")}
    assert found == golden("recipe-1.json", "source", found)
