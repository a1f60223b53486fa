"""The private Podman: installed into the store, and served on a socket for as long as this process lives."""

import atexit
import json
import os
import pwd
import resource
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

from toolkit.concurrency import pause
from toolkit.engine.containers import tail
from toolkit.errors import MachineError
from toolkit.files import hash_bytes, write_files
from toolkit.programs import install_program
from toolkit.settings import Settings
from toolkit.store import Store

# The shell ends the service when its standard input closes, as it does however this process ends.
_WATCHDOG = 'exec 3<&0; "$@" </dev/null & service=$!; (read _ <&3; kill $service) & wait $service'


def missing_for_rootless() -> str | None:
    """What keeps a user who is not root from having the many uids that images hold."""
    if os.getuid() == 0:
        return None
    if not shutil.which("newuidmap"):
        return "newuidmap is not installed (the package is uidmap or shadow-utils)"
    try:
        names = {str(os.getuid()), pwd.getpwuid(os.getuid()).pw_name}
        listed = any(line.partition(":")[0] in names for line in Path("/etc/subuid").read_text().splitlines())
    except (KeyError, OSError):
        listed = False
    return None if listed else "you have no range in /etc/subuid and /etc/subgid"


def start_private_podman(settings: Settings, store: Store) -> str:
    """Start the service and return its address."""
    if lacking := missing_for_rootless():
        raise MachineError(f"the private Podman cannot run: {lacking}", "ask the machine's administrator for that")
    prefix = install_program(settings, store, "podman")
    runtime = _runtime_folder(store)
    socket, log = runtime / f"{store.session.name}.sock", store.session / "podman.log"
    variables = os.environ | _configure(prefix, store.root / "podman", runtime)
    command = [str(prefix / "bin/podman"), "system", "service", "--time=0", f"unix://{socket}"]
    with log.open("wb") as output:
        service = subprocess.Popen(
            ["/bin/sh", "-c", _WATCHDOG, "sh", *command],
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            env=variables,
            start_new_session=True,
        )
    atexit.register(_stop, service, socket)
    deadline = time.monotonic() + 60
    while not socket.exists():
        if service.poll() is not None or time.monotonic() > deadline:
            raise MachineError("the private Podman did not start", tail(log))
        pause(0.02)
    return f"unix://{socket}"


def _stop(service: subprocess.Popen[bytes], socket: Path) -> None:
    service.communicate()
    socket.unlink(missing_ok=True)


def _runtime_folder(store: Store) -> Path:
    """A short path, because that of a socket is limited to about a hundred bytes. Podman remembers it."""
    folder = Path("/tmp" if os.access("/tmp", os.W_OK) else tempfile.gettempdir())
    folder /= f"gtn-toolkit-{os.getuid()}-{hash_bytes(str(store.root).encode())[:8]}"
    folder.mkdir(mode=0o700, exist_ok=True)
    if folder.is_symlink() or folder.stat().st_uid != os.getuid():
        raise MachineError(f"{folder} belongs to another user", "have it removed")
    return folder


def _configure(prefix: Path, home: Path, runtime: Path) -> dict[str, str]:
    def ceiling(name: str, limit: int) -> str:
        hard = resource.getrlimit(limit)[1]
        return f"{name}={hard}:{hard}"

    ulimits = [ceiling("nofile", resource.RLIMIT_NOFILE), ceiling("nproc", resource.RLIMIT_NPROC)]
    containers = {
        "containers": {"netns": "none", "log_driver": "k8s-file", "default_ulimits": ulimits, "default_sysctls": []},
        "engine": {
            "cgroup_manager": "cgroupfs",
            "events_logger": "file",
            "lock_type": "file",
            "runtime": "runc",
            "conmon_path": [str(prefix / "bin/conmon")],
            "helper_binaries_dir": [str(prefix / folder) for folder in ("bin", "libexec/podman", "lib/podman")],
            "tmp_dir": str(runtime / "libpod"),
            "image_copy_tmp_dir": str(home / "tmp"),
        },
        "engine.runtimes": {"runc": [str(prefix / "bin/runc")]},
        "network": {"network_config_dir": str(home / "networks")},
    }
    storage = {"storage": {"driver": "overlay", "graphroot": str(home / "storage"), "runroot": str(runtime / "run")}}
    (home / "tmp").mkdir(parents=True, exist_ok=True)
    write_files(
        {
            home / "containers.conf": _toml(containers),
            home / "storage.conf": _toml(storage),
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
        "PATH": f"{prefix}/bin:{os.environ.get('PATH', '')}:/usr/sbin:/usr/bin:/sbin:/bin",
        "CONTAINERS_CONF": str(home / "containers.conf"),
        "CONTAINERS_STORAGE_CONF": str(home / "storage.conf"),
        "CONTAINERS_REGISTRIES_CONF": str(home / "registries.conf"),
    }


def _toml(tables: dict[str, Any]) -> str:
    return "".join(
        f"[{name}]\n" + "".join(f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in table.items())
        for name, table in tables.items()
    )
