"""Joining the user's terminal to a container's."""

import os
import select
import shutil
import sys
import termios
import time
import tty
from collections.abc import Callable
from contextlib import suppress

import docker.errors

from toolkit.core.concurrency import pause
from toolkit.host.engine.client import Engine


def attend(engine: Engine, container: str, keep: Callable[[bytes], None], deadline: float) -> bool:
    """Start the container and relay until it ends. False if the deadline came first."""
    stream = engine.api.attach_socket(container, params={"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1})
    connection = getattr(stream, "_sock", stream)
    engine.api.start(container)
    keyboard, size = sys.stdin.fileno(), None
    before = termios.tcgetattr(keyboard)
    try:
        tty.setraw(keyboard, termios.TCSANOW)
        while time.monotonic() < deadline:
            pause()
            if size != (now := shutil.get_terminal_size()):
                size = now
                with suppress(docker.errors.APIError):
                    engine.api.resize(container, height=now.lines, width=now.columns)
            ready = select.select([keyboard, connection], [], [], 0.1)[0]
            if keyboard in ready:
                connection.sendall(os.read(keyboard, 65536) or b"\x04")
            if connection in ready:
                if not (output := connection.recv(65536)):
                    return True
                keep(output)
                sys.stdout.buffer.write(output)
                sys.stdout.buffer.flush()
        return False
    finally:
        termios.tcsetattr(keyboard, termios.TCSADRAIN, before)
        stream.close()
