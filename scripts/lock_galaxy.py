"""Pin the Galaxy that toolkit/galaxy/install.py names, and list the tools that ship with it. Needs `uv` on PATH."""

import subprocess
from pathlib import Path

from toolkit.galaxy.install import REQUIREMENTS, VERSION, install_galaxy
from toolkit.galaxy.wrappers.folders import Wrappers
from toolkit.model.catalogue.built_in import TABLE
from toolkit.workspace import Workspace

# These fetch or send data, or wait for a person.
NOT_FOR_WORKFLOWS = {"data_source", "data_export", "interactive", "imp_exp"}


def main() -> None:
    options = ["--universal", "--python-version=3.11", "--generate-hashes", "--no-header", "--no-annotate"]
    pins = subprocess.run(
        ["uv", "pip", "compile", "-", *options],
        # fissix stands in for lib2to3, which Debian's Python leaves out.
        input=f"galaxy-app=={VERSION}\ngalaxy-web-apps=={VERSION}\nbioblend\nfissix\n",
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout
    REQUIREMENTS.write_text("# Written by scripts/lock_galaxy.py.\n" + pins.replace(" \\\n    ", " "))
    package = install_galaxy(Workspace(Path.cwd())) / "galaxy"
    rows = sorted(
        f"{wrapper.id}\t{wrapper.version}\t{path}\t{' '.join(each.name for each in wrapper.requirements)}\n"
        for wrapper in Wrappers([package / "tools", package / "datatypes/converters"]).all()
        if NOT_FOR_WORKFLOWS.isdisjoint((path := wrapper.path.relative_to(package)).parts)
    )
    TABLE.write_text("id\tversion\tpath\tpackages\n" + "".join(rows))


if __name__ == "__main__":
    main()
