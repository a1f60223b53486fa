"""One locked file from conda, PyPI or Debian."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import StringConstraints

from toolkit.core.validation import Model, Name, Sha256
from toolkit.model.tasks.spec import Source
from toolkit.recipe.v1.plan import PlanPackage
from toolkit.recipe.v2.bytecode import series_of

_SEGMENT = r"\w[\w.+~%!=-]*"
RelativePath = Annotated[str, StringConstraints(pattern=rf"^{_SEGMENT}(/{_SEGMENT})*$")]
Version = Annotated[str, StringConstraints(pattern=r"^[\w.+~:!-]+$")]


class Package(Model):
    source: Source
    name: Name
    version: Version
    path: RelativePath  # conda: channel/subdir/file; Debian: the pool path; PyPI: the wheel's name
    sha256: Sha256
    size: int
    installed_size: int | None = None
    license: str | None = None
    depends: tuple[str, ...] = ()  # the packages of this lock that meet its dependencies
    pre_depends: tuple[str, ...] = ()
    environments: tuple[Name, ...] = ()  # those that hold it, if not only its layer's

    @property
    def channel(self) -> str | None:
        return self.path.partition("/")[0] if self.source == "conda" else None

    @property
    def build(self) -> str:
        """A conda package's build string."""
        return self.path.rpartition("-")[2].removesuffix(".conda").removesuffix(".tar.bz2")

    @property
    def unpacked_size(self) -> int:
        """conda's indexes give none. Its packages unpack to about four times their own size."""
        return self.installed_size or self.size * 4

    @property
    def is_for_python(self) -> bool:
        """Whether it may hold modules, and so has other files beside another Python."""
        if self.source == "conda":
            return "python" in self.depends or self.build.startswith("py")
        return self.source == "pypi" or "python3" in self.depends

    def planned(self, file: str) -> PlanPackage:
        return {
            "name": self.name,
            "version": self.version,
            "path": self.path,
            "sha256": self.sha256,
            "file": file,
            "depends": list(self.depends),
            "pre_depends": list(self.pre_depends),
        }


def python_of(packages: Iterable[Package]) -> str | None:
    """The series of conda's Python among them, such as 3.12."""
    versions = (each.version for each in packages if (each.source, each.name) == ("conda", "python"))
    return next(map(series_of, versions), None)


def closure(roots: Iterable[str], packages: dict[str, Package]) -> set[str]:
    """The roots that are among `packages`, and all there that they need."""
    found: set[str] = set()
    pending = list(roots)
    while pending:
        if (name := pending.pop()) in packages and name not in found:
            found.add(name)
            pending += packages[name].depends
    return found
