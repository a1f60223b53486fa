"""Runs a Podman command until its own standard input closes, as it does however the toolkit ends. Then it cleans up.

It is a program of its own, and uses the standard library only. Arguments: the descriptor of a shared lock that all
users of this Podman hold, the label of the session, the runtime folder, and the command.
"""

import fcntl
import os
import select
import shutil
import subprocess
import sys
from contextlib import suppress


def main(users: int, label: str, runtime: str, command: list[str]) -> int:
    def podman(*arguments: str) -> None:
        with suppress(OSError, subprocess.TimeoutExpired):
            subprocess.run([command[0], *arguments], stdin=subprocess.DEVNULL, capture_output=True, timeout=120)

    process = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    while process.poll() is None and not select.select([sys.stdin], [], [], 0.05)[0]:
        pass
    status = process.poll() or 0
    process.terminate()
    # Before the wait: the service stays for as long as a request follows a container's log.
    podman("rm", "--force", "--time=0", f"--filter=label={label}")
    try:
        process.wait(30)
    except subprocess.TimeoutExpired:
        process.kill()
    with suppress(BlockingIOError):
        fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
        podman("rm", "--force", "--time=0", "--all")
        if os.getuid():
            podman("system", "migrate")  # ends the process that holds the user namespace
        _remove(runtime)
    return status


def _remove(root: str) -> None:
    """Podman makes some folders that their owner cannot enter."""
    for folder, subfolders, _ in os.walk(root):
        for path in (os.path.join(folder, name) for name in subfolders):
            with suppress(OSError):
                if not os.path.islink(path):
                    os.chmod(path, 0o700)
    shutil.rmtree(root, ignore_errors=True)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), sys.argv[2], sys.argv[3], sys.argv[4:]))
