"""A current Docker with the containerd image store, beside the system's engine and unknown to it.

`python -m tests.support.second_docker PROGRAMS STATE` runs one until it is interrupted.
"""

import json
import lzma
import os
import platform
import re
import shutil
import signal
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import docker
import pytest
from debian.deb822 import Deb822

from tests.support.machine import short_folder, wait_until
from tests.support.project import REPOSITORY
from toolkit.core.files import new_folder
from toolkit.host.net.download import Remote, fetch, fetch_index
from toolkit.host.net.mirrors import Mirrors
from toolkit.host.store import Store
from toolkit.model.locks.base import base_lock
from toolkit.model.settings import load_settings

SUITE = "forky"
_PACKAGES = ("docker.io", "containerd")
# The daemon deletes the docker0 of its network namespace, and would use the containerd that it finds in /run.
_APART = ["unshare", "--net", "--mount", "--propagation", "slave"]
_PREPARE = 'mount -t tmpfs tmpfs /run && exec "$@"'
_NO_NETWORK = ["--bridge=none", "--iptables=false", "--ip6tables=false", "--ip-forward=false", "--ip-masq=false"]


def skip_unless_possible():
    if os.getuid() or (sys.platform, platform.machine()) != ("linux", "x86_64"):
        pytest.skip("it needs root on x86-64 Linux, to start a second Docker")
    if missing := [name for name in ("unshare", "dpkg-deb", "runc") if not shutil.which(name)]:
        pytest.skip(f"it needs {' and '.join(missing)}, to start a second Docker")
    if subprocess.run([*_APART, "true"], capture_output=True).returncode:
        pytest.skip("it needs to make namespaces, to start a second Docker")


def unpack_programs(store: Store, folder: Path) -> Path:
    """What Debian's suite has today is downloaded into the store, and unpacked. Nothing is installed."""
    if folder.exists():
        return folder
    mirror = Mirrors(load_settings(REPOSITORY)).debian(base_lock().debian_snapshot)
    listed = fetch_index(store, f"{mirror}/dists/{SUITE}/main/binary-amd64/Packages.xz")
    index = lzma.decompress(listed.read_bytes())
    with new_folder(folder) as unpacked:
        for name in _PACKAGES:
            stanza = Deb822(re.search(rf"(?ms)^Package: {re.escape(name)}\n.*?\n\n".encode(), index)[0])
            remote = Remote(f"{mirror}/{stanza['Filename']}", name, {"sha256": stanza["SHA256"]})
            package = fetch(store, remote, store.packages / stanza["SHA256"])
            subprocess.run(["dpkg-deb", "-x", package, unpacked], check=True)
    return folder


@contextmanager
def running_docker(programs: Path, state: Path):
    """Yields the daemon's address. `state` gets all that it writes, and needs a path short enough for sockets."""
    state.mkdir(parents=True, exist_ok=True)
    (state / "daemon.json").write_text(json.dumps({"features": {"containerd-snapshotter": True}}))
    address, log = f"unix://{state}/d.sock", state / "log"
    options = {"config-file": "daemon.json", "data-root": "data", "exec-root": "x", "pidfile": "pid"}
    daemon = ["dockerd", *(f"--{name}={state / file}" for name, file in options.items()), f"--host={address}"]
    daemon += [*_NO_NETWORK, "--userland-proxy=false", f"--cgroup-parent=/second-docker-{state.name}"]
    path = os.pathsep.join([f"{programs}/usr/sbin", f"{programs}/usr/bin", os.environ["PATH"]])
    with log.open("w") as output:
        process = subprocess.Popen(
            [*_APART, "sh", "-c", _PREPARE, "sh", *daemon],
            env={"PATH": path},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )

    def answers():
        assert process.poll() is None, log.read_text()[-3000:]
        with suppress(docker.errors.DockerException), closing(docker.APIClient(address, version="auto")) as client:
            return client.ping()

    try:
        wait_until(answers, "the second Docker", 60)
        yield address
    finally:
        process.terminate()
        process.wait(60)
        for group in Path("/sys/fs/cgroup").glob(f"**/second-docker-{state.name}"):
            with suppress(OSError):
                group.rmdir()


@pytest.fixture
def second_docker(store):
    """The daemon's address."""
    skip_unless_possible()
    with short_folder() as folder:
        programs = unpack_programs(Store(store), folder / "programs")
        with running_docker(programs, folder) as address:
            yield address


def main(programs, state):
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    unpack_programs(Store(load_settings(REPOSITORY).cache_dir), programs)
    with running_docker(programs, state) as address, suppress(KeyboardInterrupt):
        print(f"export DOCKER_HOST={address}", flush=True)
        signal.pause()


if __name__ == "__main__":
    main(*(Path(argument).absolute() for argument in sys.argv[1:]))
