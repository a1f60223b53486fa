"""Other machines than this one: separate stores, users who are not root, small disks and other sockets."""

import hashlib
import os
import pwd
import secrets
import shutil
import socket
import socketserver
import subprocess
import sys
import sysconfig
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import pytest

from tests.support.project import REPOSITORY, Project
from toolkit.core.files import remove_tree
from toolkit.host.engine.client import SESSION_LABEL

SYSTEM_PYTHON = "/usr/bin/python3"


def wait_until(condition, what, seconds=300):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"still waiting for {what}"
        time.sleep(0.02)


def _link_or_copy(source, target):
    with suppress(FileNotFoundError):  # another test may be writing to a shared store
        try:
            os.link(source, target)
        except OSError:
            shutil.copy2(source, target)


def link_tree(source, target):
    shutil.copytree(source, target, copy_function=_link_or_copy, dirs_exist_ok=True)


def separate_store(shared: Path, target: Path) -> Path:
    """A store that starts with the downloads and layers of `shared`. Its files must not be changed in place."""
    for part in ("packages", "layers", "indexes"):
        if (shared / part).is_dir():
            link_tree(shared / part, target / part)
    return target


@contextmanager
def short_folder():
    """A folder that every user can enter, with a path short enough for sockets and conda prefixes."""
    folder = Path(tempfile.mkdtemp(prefix="tk", dir="/tmp"))
    folder.chmod(0o755)
    try:
        yield folder
    finally:
        remove_tree(folder)


def leftovers(engine, store):
    """The containers and stage images that runs with this store have left in the engine."""
    held = [
        *engine.api.containers(all=True, filters={"label": SESSION_LABEL}),
        *engine.api.images(all=True, filters={"label": SESSION_LABEL}),
    ]
    return [item for item in held if Path(item["Labels"][SESSION_LABEL]).is_relative_to(store)]


def processes_of(folder):
    """The command lines of processes that were started with `folder` in their command or their environment."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            command = (process / "cmdline").read_bytes()
            if command and bytes(folder) in command + (process / "environ").read_bytes():
                found.append(f"{process.name} {command.replace(bytes(1), b' ').decode()[:200]}")
    return found


def mounts_in(folder):
    return [line for line in Path("/proc/self/mounts").read_text().splitlines() if str(folder) in line]


@contextmanager
def mounted(folder: Path, kind, options):
    folder.mkdir(parents=True, exist_ok=True)
    mount = subprocess.run(["mount", "-t", kind, "-o", options, kind, folder], capture_output=True, text=True)
    if mount.returncode:
        pytest.skip(f"it needs to mount a {kind}: {mount.stderr.strip()}")
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


def small_disk(folder, size):
    return mounted(folder, "tmpfs", f"size={size}")


def resize(folder, size):
    subprocess.run(["mount", "-o", f"remount,size={size}", folder], check=True)


@contextmanager
def forwarding(path: Path, daemon: str, replace=(b"", b"")):
    """A socket at `path` that leads to the daemon. Yields the list of what was sent through it.

    `replace` rewrites the answers; its two values must have one length.
    """
    if not daemon.startswith("unix://"):
        pytest.skip("it needs an engine on a local socket")
    sent = []

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.socket(socket.AF_UNIX) as upstream:
                upstream.connect(daemon.removeprefix("unix://"))
                answers = threading.Thread(target=self.answer, args=[upstream], daemon=True)
                answers.start()
                with suppress(OSError):
                    while data := self.request.recv(1 << 20):
                        sent.append(data[:100])
                        upstream.sendall(data)
                with suppress(OSError):
                    upstream.shutdown(socket.SHUT_RDWR)
                answers.join()

        def answer(self, upstream):
            with suppress(OSError):
                while data := upstream.recv(1 << 20):
                    self.request.sendall(data.replace(*replace))
                self.request.shutdown(socket.SHUT_WR)

    path.parent.mkdir(parents=True, exist_ok=True)
    with socketserver.ThreadingUnixStreamServer(str(path), Handler) as server:
        server.daemon_threads = True
        threading.Thread(target=partial(server.serve_forever, 0.02), daemon=True).start()
        try:
            yield sent
        finally:
            server.shutdown()


@contextmanager
def public_python():
    """The variables that let any user run the toolkit with the system's Python."""
    if os.getuid() or not shutil.which("useradd"):
        pytest.skip("it needs root and useradd, to make a user")
    version = f"python{sys.version_info.major}.{sys.version_info.minor}"
    if Path(SYSTEM_PYTHON).resolve().name != version:
        pytest.skip(f"it needs a {version} at {SYSTEM_PYTHON}, which other users can run")
    with short_folder() as folder:
        link_tree(sysconfig.get_path("purelib"), folder / "libraries")
        shutil.copytree(REPOSITORY / "toolkit", folder / "source/toolkit")
        yield {"PYTHONPATH": f"{folder}/source:{folder}/libraries"}


class UserProject(Project):
    """A workspace and a store in the home of a user, who runs every command."""

    def __init__(self, account, shared_store, python):
        self.account, self.home, self.groups = account, Path(account.pw_dir), []
        self.store = separate_store(shared_store, self.home / "store")
        super().__init__(self.home / "workspace", self.store)
        self.variables |= python | {"HOME": self.home, "USER": account.pw_name, "LOGNAME": account.pw_name}
        self.variables |= {"PATH": self.home / "bin", "XDG_RUNTIME_DIR": None, "TMPDIR": None}
        (self.home / "bin").mkdir()
        self._hand_over()

    def _hand_over(self):
        """Folders only: the store's files are hard links into the shared one."""
        for folder, _, _ in os.walk(self.home):
            os.chown(folder, self.account.pw_uid, self.account.pw_gid)

    def write(self, name, content):
        path = super().write(name, content)
        for each in (path, *(parent for parent in path.parents if parent.is_relative_to(self.root))):
            os.chown(each, self.account.pw_uid, self.account.pw_gid)
        return path

    def offer(self, *commands):
        """Put these on the user's PATH, which starts empty."""
        for command in commands:
            (self.home / "bin" / command).symlink_to(shutil.which(command))

    def spawn(self, command, env=None, **options):
        return subprocess.Popen(
            list(map(str, command)),
            cwd=self.root,
            env=self.environment(**env or {}),
            user=self.account.pw_uid,
            group=self.account.pw_gid,
            extra_groups=self.groups,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            **options,
        )

    def start(self, *arguments, env=None, **options):
        return self.spawn([SYSTEM_PYTHON, "-m", "toolkit", *arguments], env, **options)


@contextmanager
def new_user(shared_store, python):
    name = f"tk{secrets.token_hex(4)}"
    with short_folder() as home:
        subprocess.run(["useradd", "--no-create-home", "--home-dir", home, name], check=True)
        try:
            yield UserProject(pwd.getpwnam(name), shared_store, python)
        finally:
            subprocess.run(["userdel", "--force", name], check=True)


def checked_task(project, task_id, reference, tools=("bash",), text="done", **options):
    """A task whose one case passes if `reference` writes `text` to final_answer/out.txt."""
    case = {"name": "only", "data": "substitute", "job": {}}
    case["outputs"] = {"out": {"origin": "derived from the input", "asserts": {"has_text": {"text": text}}}}
    artifacts = [{"label": "out", "file": "out.txt"}]
    return project.task(task_id, tools, reference=reference, cases=[case], artifacts=artifacts, **options)


def task_with_input(project, task_id, url, content):
    checksum = {"hash_function": "SHA-256", "hash_value": hashlib.sha256(content).hexdigest()}
    case = {
        "name": "only",
        "data": "upstream",
        "job": {"reads": {"class": "File", "location": url, "hashes": [checksum]}},
    }
    case["outputs"] = {"out": {"asserts": {"has_text": {"text": "done"}}}}
    return project.task(task_id, cases=[case], artifacts=[{"label": "out", "file": "out.txt"}])


def send(request, body, status=200, headers=None):
    request.send_response(status)
    for name, value in ({"Content-Length": len(body)} | (headers or {})).items():
        request.send_header(name, str(value))
    request.end_headers()
    request.wfile.write(body)
