"""The private Podman: installed into the store, and served on a socket for as long as this process lives."""

import atexit
import fcntl
import json
import os
import pwd
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import tomlkit

from toolkit.core import progress
from toolkit.core.concurrency import pause
from toolkit.core.errors import MachineError
from toolkit.core.files import hash_bytes, remove_tree, try_lock, write_files
from toolkit.host.engine.client import SESSION_LABEL
from toolkit.host.engine.containers import tail
from toolkit.host.programs import install_program, is_installed, program_prefix
from toolkit.host.store import Store
from toolkit.model.settings import Settings

_KEEPER = Path(__file__).with_name("podman_keeper.py")
# overlay does not work on NFS, on Lustre, on itself, or rootless on old kernels. vfs copies each layer whole.
_STORAGE = {"overlay": "storage", "vfs": "storage-vfs"}
_services: list[tuple[Path, subprocess.Popen[bytes]]] = []


def _search_path() -> str:
    return ":".join(filter(None, [os.environ.get("PATH"), "/usr/sbin:/usr/bin:/sbin:/bin"]))


def missing_for_rootless() -> str | None:
    """What keeps a user who is not root from having the many uids that images hold."""
    if os.getuid() == 0:
        return None
    for helper in ("newuidmap", "newgidmap"):
        if not shutil.which(helper, path=_search_path()):
            return f"{helper} is not installed (the package is uidmap or shadow-utils)"
    for table in ("/etc/subuid", "/etc/subgid"):
        try:
            names = {str(os.getuid()), pwd.getpwuid(os.getuid()).pw_name}
            listed = any(line.partition(":")[0] in names for line in Path(table).read_text().splitlines())
        except (KeyError, OSError):
            listed = False
        if not listed:
            return f"you have no range in {table}"
    return None


def start_private_podman(settings: Settings, store: Store) -> str:
    """Start the service and return its address."""
    if lacking := missing_for_rootless():
        raise MachineError(
            f"the private Podman cannot run: {lacking}", remedy="ask the machine's administrator for that"
        )
    install_program(settings, store, "podman")
    socket, note = _runtime_folder(store) / f"{store.session.name}.sock", store.root / "podman/driver"
    with store.lock("podman start"):
        known = note.read_text() if note.exists() else None
        for driver in [known] if known in _STORAGE else _STORAGE:
            if _serve(store, driver, socket):
                if write_files({note: driver}) and driver == "vfs":
                    progress.warn(
                        f"overlay does not work in {store.root}, so the private Podman copies every layer. "
                        "To save time and disk, set TOOLKIT_CACHE_DIR to a folder on a local disk"
                    )
                return f"unix://{socket}"
    raise MachineError(
        "the private Podman did not start", tail(_log(store)), remedy="`toolkit doctor` checks what it needs"
    )


def remove_private_podman(store: Store) -> None:
    """Remove its images and settings. A user who is not root cannot do that with `rm`: other uids own the files."""
    home = store.root / "podman"
    if not home.exists():
        return
    _stop_services(store.root)
    with store.lock("podman start"):
        with _users_file(store).open("a") as users:
            if not try_lock(users.fileno()):
                raise MachineError(
                    "another toolkit process uses the private Podman", remedy="run this again when it has ended"
                )
        for driver, folder in _STORAGE.items():
            if os.getuid() and (home / folder).exists() and is_installed(store, "podman"):
                with _keep(store, driver, "unshare", "rm", "-rf", str(home / folder)) as keeper:
                    keeper.wait()
        remove_tree(home)


def _serve(store: Store, driver: str, socket: Path) -> bool:
    socket.unlink(missing_ok=True)
    service = _keep(store, driver, "system", "service", "--time=0", f"unix://{socket}")
    _services.append((store.root, service))
    atexit.unregister(_stop_services)
    atexit.register(_stop_services)  # last, so that it runs before the session's folder is removed
    deadline = time.monotonic() + 120
    while not socket.exists():
        if service.poll() is not None or time.monotonic() > deadline:
            _stop_services(store.root)
            return False
        pause(0.02)
    if _lacks_fuse(store.root / "podman" / _STORAGE[driver]):
        _stop_services(store.root)
        _log(store).write_text("its storage needs /dev/fuse, which you may not open\n")
        return False
    return True


def _lacks_fuse(storage: Path) -> bool:
    """Where the kernel's overlay fails, Podman takes fuse-overlayfs if that is installed, whether or not it can run."""
    try:
        uses_fuse = (storage / "overlay/.has-mount-program").read_text().strip() == "true"
    except OSError:
        return False
    return uses_fuse and not os.access("/dev/fuse", os.R_OK | os.W_OK)


def _stop_services(root: Path | None = None) -> None:
    for entry in [entry for entry in _services if root in (None, entry[0])]:
        _services.remove(entry)
        entry[1].communicate()


def _log(store: Store) -> Path:
    return store.session / "podman.log"


def _users_file(store: Store) -> Path:
    return store.root / "locks/podman"


def _keep(store: Store, driver: str, *arguments: str) -> subprocess.Popen[bytes]:
    """Start a Podman command under the keeper."""
    prefix, label = program_prefix(store, "podman"), f"{SESSION_LABEL}={store.session}"
    with _users_file(store).open("a+") as users, _log(store).open("ab") as output:
        while not try_lock(users.fileno(), fcntl.LOCK_SH):
            pause(0.05)
        runtime = _runtime_folder(store)  # under the lock, because the last user to leave removes it
        keeper = [sys.executable, "-IS", str(_KEEPER), str(users.fileno()), label, str(runtime)]
        return subprocess.Popen(
            [*keeper, str(prefix / "bin/podman"), *arguments],
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            cwd="/",
            env=_inherited() | _configure(prefix, store.root / "podman", runtime, driver),
            pass_fds=[users.fileno()],
            start_new_session=True,
        )


def _inherited() -> dict[str, str]:
    """The user's variables, less those that would lead this Podman to the service or the storage of their own."""
    theirs = ("CONTAINER_", "CONTAINERS_", "STORAGE_", "PODMAN_", "DBUS_SESSION_", "LISTEN_", "NOTIFY_SOCKET")
    return {name: value for name, value in os.environ.items() if not name.startswith(theirs)}


def _runtime_folder(store: Store) -> Path:
    """A short path, because that of a socket is limited to about a hundred bytes. Podman remembers it."""
    folder = Path("/tmp" if os.access("/tmp", os.W_OK) else tempfile.gettempdir())
    folder /= f"gtn-toolkit-{os.getuid()}-{hash_bytes(str(store.root).encode())[:8]}"
    folder.mkdir(mode=0o700, exist_ok=True)
    if folder.is_symlink() or folder.stat().st_uid != os.getuid():
        raise MachineError(f"{folder} belongs to another user", remedy="have it removed")
    return folder


def _configure(prefix: Path, home: Path, runtime: Path, driver: str) -> dict[str, str]:
    def ceiling(name: str, limit: int) -> str:
        hard = resource.getrlimit(limit)[1]
        return f"{name}={hard}:{hard}"

    ulimits = [ceiling("nofile", resource.RLIMIT_NOFILE), ceiling("nproc", resource.RLIMIT_NPROC)]
    containers = {
        "containers": {
            "netns": "none",
            "log_driver": "k8s-file",
            "default_ulimits": ulimits,
            "default_sysctls": [],
            "http_proxy": False,
        },
        "engine": {
            "cgroup_manager": "cgroupfs",
            "events_logger": "file",
            "lock_type": "file",
            "runtime": "runc",
            "conmon_path": [str(prefix / "bin/conmon")],
            "helper_binaries_dir": [str(prefix / folder) for folder in ("bin", "libexec/podman", "lib/podman")],
            "tmp_dir": str(runtime / "libpod"),
            "image_copy_tmp_dir": str(home / "tmp"),
            "runtimes": {"runc": [str(prefix / "bin/runc")]},
        },
        "network": {"network_config_dir": str(home / "networks")},
    }
    storage = {
        "driver": driver,
        "graphroot": str(home / _STORAGE[driver]),
        "runroot": str(runtime / "run"),
        # Otherwise the storage folder stays mounted on itself, and cannot be removed.
        "options": {"overlay": {"skip_mount_home": "true"}},
    }
    (home / "tmp").mkdir(parents=True, exist_ok=True)
    write_files(
        {
            home / "containers.conf": tomlkit.dumps(containers),
            home / "storage.conf": tomlkit.dumps({"storage": storage}),
            home / "registries.conf": "unqualified-search-registries = []\n",
            home / ".config/containers/policy.json": json.dumps({"default": [{"type": "insecureAcceptAnything"}]}),
        }
    )
    return {
        "HOME": str(home),
        "XDG_CONFIG_HOME": str(home / ".config"),
        "XDG_DATA_HOME": str(home / ".local/share"),
        "XDG_RUNTIME_DIR": str(runtime),
        "TMPDIR": str(home / "tmp"),
        "PATH": f"{prefix}/bin:{_search_path()}",
        "CONTAINERS_CONF": str(home / "containers.conf"),
        "CONTAINERS_STORAGE_CONF": str(home / "storage.conf"),
        "CONTAINERS_REGISTRIES_CONF": str(home / "registries.conf"),
    }
