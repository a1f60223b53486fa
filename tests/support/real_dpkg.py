"""What dpkg itself makes of a lock's Debian packages, to compare a streamed image with."""

import re

from toolkit.host.net.packages import fetch_packages
from toolkit.layers.plan import write_recipe
from toolkit.maintenance.diff import compare, read_side
from toolkit.recipe import RECIPES
from toolkit.recipe.v2.left_out import FOR_A_SCREEN

# The recipe's own notes and commands, the mount point of this comparison, locks, and bytecode (by hash under dpkg).
_OURS = re.compile(
    r"/(var/lib/gtn-toolkit|usr/local/(bin|lib/in-env)|opt|run/|README|etc/profile.d/gtn|\.toolkit)|.*/__pycache__"
)
_INSTALL = f"""set -e; sed -i 's/ unknown$//' /etc/nsswitch.conf
echo ignore-depends={",".join(FOR_A_SCREEN)} >/etc/dpkg/dpkg.cfg.d/screen
for layer; do /usr/bin/python3 -BSs -m recipe "$layer"; done
rm /etc/dpkg/dpkg.cfg.d/screen; sed -i 's/^passwd:.*/& unknown/' /etc/nsswitch.conf"""


def differences_from_dpkg(engine, workspace, lock, image, base_image, folder):
    """The paths in which `image` differs from the base with the packages installed by recipe 1, which runs dpkg."""
    layers = [layer for layer in lock.layers[1:] if layer.source == "debian"]
    rounds = {
        name: [p for layer in layers if layer.is_added == (name == "added") for p in layer.packages]
        for name in ("main", "added")
    }
    fetch_packages(workspace.store, workspace.mirrors, lock.packages("debian"), lock.debian_snapshot, lock.task)
    planned = [
        {"name": name, "source": "debian", "packages": [each.planned(each.sha256) for each in packages]}
        for name, packages in rounds.items()
        if packages
    ]
    write_recipe(RECIPES[1], {"layers": planned}, folder)
    container = engine.containers.run(
        base_image,
        ["sh", "-c", _INSTALL, "sh", *(each["name"] for each in planned)],
        volumes=[f"{folder}:/.toolkit:ro", f"{workspace.store.packages}:/.toolkit/packages:ro"],
        working_dir="/.toolkit",
        network_mode="none",
        detach=True,
    )
    try:
        assert container.wait()["StatusCode"] == 0, container.logs().decode()[-3000:]
        container.commit(name := f"{lock.task}-by-dpkg".lower())
    finally:
        container.remove(force=True)
    try:
        changes = compare(read_side(workspace, name), read_side(workspace, image)).files
    finally:
        engine.images.remove(name)
    return {change["path"]: (change["a"], change["b"]) for change in changes if not _OURS.match(change["path"])}
