"""Reading and changing files of the image. Runs in the image.

Identical files are hard links. Whether a write to one shows in the others depends on the engine's storage driver: it
does under fuse-overlayfs and vfs, and not under overlay2. So nothing is written in place.
"""

import hashlib
import os
import shutil
import stat
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from ..v1 import RecipeError
from ..v1.plan import PlanPackage

_NEW = ".toolkit-new"


class PackageAbsent(RecipeError):
    """A build from stored layers fetches no package until it learns that it needs one."""


def hash_file(path: str) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def package_file(package: PlanPackage, packages: str) -> str:
    path = f"{packages}/{package['file']}"
    if not os.path.exists(path) or hash_file(path) != package["sha256"]:
        raise PackageAbsent(f"the file of {package['name']} {package['version']} is missing or damaged")
    return path


def put(path: str, content: str | Iterable[bytes], mode: int = 0o644) -> None:
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path + _NEW, "wb") as file:
        file.writelines([os.fsencode(content)] if isinstance(content, str) else content)
    os.chmod(path + _NEW, mode)
    os.replace(path + _NEW, path)


def put_link(path: str, target: str) -> None:
    os.symlink(target, path + _NEW)
    os.replace(path + _NEW, path)


def unshare(paths: Iterable[str]) -> None:
    """Give each file its own content, for scripts that write in place. It keeps its time, so no layer gets it again."""
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(_copy_over, paths))


def _copy_over(path: str) -> None:
    status = os.lstat(path)
    if not (stat.S_ISREG(status.st_mode) and status.st_size):
        return
    shutil.copyfile(path, path + _NEW)
    os.chmod(path + _NEW, stat.S_IMODE(status.st_mode))
    os.utime(path + _NEW, ns=(status.st_atime_ns, status.st_mtime_ns))
    os.replace(path + _NEW, path)
