"""The one sandbox of references, Galaxy's jobs, agents and exports. `container` and `compose` each lay it out."""

from dataclasses import dataclass

from toolkit.host.mounts import Mount
from toolkit.inputs.databases import database_mounts
from toolkit.inputs.locate import Locator
from toolkit.model.cases.model import Case
from toolkit.model.tasks.spec import Resources
from toolkit.model.tasks.task import Task
from toolkit.workspace import Workspace

# Low enough for any engine to grant. Engines' own defaults run from 1,024 to a million.
OPEN_FILES = 16384
COPIES = "/.toolkit/writable"
USER = "user"
SCRATCH = ("/tmp", "/var/tmp", "/home/user")  # writable, and empty at first
_THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "GALAXY_SLOTS")
_COPY_OUT = f"""set -e; owner=$0; number=0
for place; do
    copy={COPIES}/$number; number=$((number + 1))
    if [ -d "$place" ]; then cp -RP --preserve=mode,timestamps "$place/." "$copy"
    elif [ -e "$place" ]; then echo "$place is a file, not a folder" >&2; exit 64; fi
    chmod -R u+rwX "$copy"; chown -hR "$owner" "$copy"
done"""
NOT_A_FOLDER = 64


@dataclass(frozen=True)
class Description:
    """The image, /inputs and the databases are read-only. There is no network, and no way to gain privileges."""

    image: str
    limits: Resources
    writable: tuple[str, ...]  # folders of the image, of which the sandbox gets copies
    databases: tuple[Mount, ...] = ()
    network_of: str | None = None  # a container, whose loopback it shares

    @property
    def variables(self) -> dict[str, str]:
        return dict.fromkeys(_THREAD_VARIABLES, str(self.limits.threads)) | {"USER": USER, "LOGNAME": USER}

    def copy_command(self, uid: int, gid: int) -> list[str]:
        """Fills COPIES/0 and so on with the writable folders, in a container where nothing hides them."""
        return ["/bin/sh", "-c", _COPY_OUT, f"{uid}:{gid}", *self.writable]


def describe(task: Task, case: Case, image: str, workspace: Workspace) -> Description:
    """The task's databases must be at hand: none is downloaded for this."""
    databases = database_mounts(Locator(workspace, online=False), task)
    return Description(image, case.resources, task.spec.writable, databases)


def accounts(uid: int, gid: int) -> dict[str, str]:
    """The files of /etc that give the user one name and one home, even where the engine makes it uid 0."""
    return {
        "passwd": f"{USER}:x:{uid}:{gid}::/home/user:/bin/bash\nroot:x:0:0::/home/user:/bin/bash\n",
        "group": f"{USER}:x:{gid}:\nroot:x:0:\n",
    }
