"""Installing Debian packages with dpkg. Runs in the image."""

import os
import subprocess
from collections.abc import Iterator

from . import EPOCH, SYSTEM_PATH, RecipeError
from .plan import PlanLayer, PlanPackage
from .stable import stabilise

LEFT_OUT = ("usr/share/info/", "usr/share/locale/", "usr/share/man/")
# update-alternatives fails where the folder of a manual page is missing.
_MANUAL_FOLDERS = [f"/usr/share/man/man{section}" for section in range(1, 9)]
# Java's desktop runtime brings thousands of icons, which take a tenth of such a build.
_EXCLUDED = (*(f"{folder}*" for folder in LEFT_OUT), "usr/share/icons/Adwaita/*.png", "usr/share/icons/Adwaita/*.svg")
DPKG_CONFIG = "force-unsafe-io\nlog=/dev/null\n" + "".join(f"path-exclude=/{pattern}\n" for pattern in _EXCLUDED)

SCRIPT_VARIABLES = {
    "PATH": SYSTEM_PATH,
    "HOME": "/tmp",
    "LC_ALL": "C.UTF-8",
    "TZ": "UTC",
    "SOURCE_DATE_EPOCH": str(EPOCH),
    "PYTHONHASHSEED": "0",
    "PYTHONDONTWRITEBYTECODE": "1",
    "PERL_HASH_SEED": "0",
    "DEBIAN_FRONTEND": "noninteractive",
}
_NO_SERVICES = "/usr/sbin/policy-rc.d"


def install(layer: PlanLayer, packages: str) -> None:
    for folder in _MANUAL_FOLDERS:
        os.makedirs(folder, exist_ok=True)
    with open(_NO_SERVICES, "w") as file:
        file.write("#!/bin/sh\nexit 101\n")
    os.chmod(_NO_SERVICES, 0o755)
    if os.path.getsize("/var/lib/dpkg/status") == 0:
        _bootstrap(layer["packages"], packages)
    else:
        for stage in stages(layer["packages"]):
            _dpkg("--install", stage, packages)
    os.unlink(_NO_SERVICES)
    stabilise(SCRIPT_VARIABLES)


def _bootstrap(base: list[PlanPackage], packages: str) -> None:
    """Every file is in place already, so the order in which dpkg learns of them hardly matters."""
    first = [package for name in ("base-passwd", "base-files") for package in base if package["name"] == name]
    _dpkg("--install", first, packages, "--force-depends")
    in_place = [f"--path-exclude=/{folder}/*" for folder in ("usr", "bin", "sbin", "lib", "lib64")]
    _dpkg("--unpack", [package for package in base if package not in first], packages, "--force-depends", *in_place)
    _dpkg("--configure", [], packages, "--pending")
    for folder in ("/task", "/home/user"):  # any uid can work and has a home
        os.makedirs(folder)
        os.chmod(folder, 0o1777)
    os.mkdir("/inputs")


def stages(packages: list[PlanPackage]) -> Iterator[list[PlanPackage]]:
    """Batches for dpkg, such that what a package pre-depends on is configured before it is unpacked."""
    left = {package["name"]: package for package in packages}
    while left:
        waiting = {name for name, package in left.items() if left.keys() & package["pre_depends"]}
        while more := {name for name, package in left.items() if waiting.intersection(package["depends"])} - waiting:
            waiting |= more
        yield [left.pop(name) for name in sorted(left.keys() - waiting or left)]


def _dpkg(action: str, batch: list[PlanPackage], packages: str, *options: str) -> None:
    files = [f"{packages}/{package['file']}" for package in batch]
    command = ["dpkg", "--force-confold", "--force-confdef", "--auto-deconfigure", *options, action, *files]
    if subprocess.run(command, env=SCRIPT_VARIABLES, stdin=subprocess.DEVNULL).returncode:
        raise RecipeError("dpkg could not install the Debian packages")
