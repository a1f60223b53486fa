"""One Galaxy process on loopback. It ends when `stop` is called, or else when this process does."""

import atexit
import json
import os
import secrets
import signal
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import requests

from toolkit.core import progress
from toolkit.core.concurrency import BackgroundCall
from toolkit.core.errors import BadInput, MachineError
from toolkit.galaxy.install import VERSION, galaxy_package, install_galaxy
from toolkit.galaxy.settings import galaxy_settings
from toolkit.host.engine.containers import tail
from toolkit.host.net.mirrors import Mirrors
from toolkit.host.store import Store

_PATIENCE = 600  # seconds, for the start and for any one request


class Refused(BadInput):
    """Galaxy has turned a request down. The argument is its reason."""


class Galaxy:
    def __init__(self, store: Store, mirrors: Mirrors) -> None:
        prefix = install_galaxy(store, mirrors)
        self.package = galaxy_package(prefix)
        self.folder = Path(tempfile.mkdtemp(prefix="galaxy-", dir=store.session)).resolve()
        self.objects, self.log = self.folder / "objects", self.folder / "galaxy.log"
        self._key = secrets.token_hex(16)
        progress.say(f"starting Galaxy {VERSION}")
        started = time.monotonic()
        self._start(prefix)
        atexit.register(self.stop)  # before the store removes its folder
        try:
            self.request("GET", "api/histories")
        except BaseException:
            self.stop()
            raise
        progress.say(f"Galaxy is up after {time.monotonic() - started:.1f} s")

    def _start(self, prefix: Path) -> None:
        for name in ("home", "tmp", "modules"):
            (self.folder / name).mkdir()
        (self.folder / "modules/inside").symlink_to(Path(__file__).parent / "inside")
        # Nothing of the user's environment: a GALAXY_* variable, a proxy or a token would change what Galaxy does.
        variables = {
            "PATH": f"{prefix}/bin:{os.defpath}",
            "HOME": str(self.folder / "home"),
            "TMPDIR": str(self.folder / "tmp"),
            "PYTHONPATH": str(self.folder / "modules"),
            "PYTHONUTF8": "1",
            "PYTHONUNBUFFERED": "1",
            "OTEL_SDK_DISABLED": "true",
            "FASTMCP_CHECK_FOR_UPDATES": "off",
            **{name: value for name in ("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH") if (value := os.environ.get(name))},
        }
        with socket.create_server(("127.0.0.1", 0)) as listener, self.log.open("wb") as log:
            self.address = f"http://127.0.0.1:{listener.getsockname()[1]}"
            order = {"settings": galaxy_settings(self.folder), "socket": listener.fileno(), "key": self._key}
            lifeline, self._lifeline = os.pipe()
            self._process = subprocess.Popen(
                [prefix / "bin/python", "-m", "inside"],
                cwd=self.folder,
                env=variables,
                stdin=lifeline,
                stdout=log,
                stderr=subprocess.STDOUT,
                pass_fds=[listener.fileno()],
                start_new_session=True,
            )
            os.write(self._lifeline, json.dumps(order).encode() + b"\n")
            os.close(lifeline)

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def stop(self) -> None:
        """Its state is thrown away, so it need not shut down in order."""
        if self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def request(self, method: str, path: str, body: object = None, files: Mapping[str, IO[bytes]] | None = None) -> Any:
        def send() -> requests.Response:
            with requests.Session() as session:
                session.trust_env = False  # no proxy
                session.headers["x-api-key"] = self._key
                content: dict[str, Any] = {"data": body, "files": files} if files else {"json": body}
                return session.request(method, f"{self.address}/{path}", timeout=_PATIENCE, **content)

        try:
            response = BackgroundCall(send).result()
            reply = response.json() if response.status_code < 500 else None
        except requests.RequestException as error:
            what = f"gave no answer in {_PATIENCE} s" if isinstance(error, requests.Timeout) else "has stopped"
            self.stop()
            raise MachineError(
                f"Galaxy {what}; its log ends:", tail(self.log), remedy="run the command again"
            ) from None
        if response.status_code >= 500:
            raise Refused(f"an internal error; Galaxy's log ends:\n{tail(self.log, 8)}")
        if not response.ok:
            raise Refused(reply.get("err_msg", reply) if isinstance(reply, dict) else reply)
        return reply

    def ask(self, name: str, **arguments: object) -> Any:
        """One of the toolkit's own requests, in inside/requests.py."""
        return self.request("POST", f"toolkit/{name}", arguments)


class SharedGalaxy:
    """A Galaxy that starts on first use, and serves all the tasks of a command until it is closed."""

    def __init__(self, store: Store, mirrors: Mirrors) -> None:
        self._store, self._mirrors = store, mirrors
        self._galaxy: Galaxy | None = None
        self._starting = threading.Lock()

    def running(self) -> Galaxy:
        with self._starting:
            if self._galaxy is None or not self._galaxy.is_running:
                self._galaxy = Galaxy(self._store, self._mirrors)
            return self._galaxy

    def close(self) -> None:
        if self._galaxy:
            self._galaxy.stop()
