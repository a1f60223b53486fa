"""Serves Galaxy on the socket that it is given, until its standard input closes, as it does however the toolkit ends.

The first line of standard input is JSON: Galaxy's settings, the descriptor of the socket, and the key for requests.
"""

import gc
import importlib
import json
import os
import signal
import socket
import sys
import threading
from typing import Any, NoReturn


def _end_with_the_toolkit() -> None:
    while os.read(0, 4096):
        pass
    os.killpg(0, signal.SIGKILL)


def _refuse_look_ups() -> None:
    """The settings switch off the look-ups that are known. This stops any other, in a wrapper's template too."""

    def refuse(*arguments: Any, **options: Any) -> NoReturn:
        raise PermissionError("the toolkit's Galaxy makes no connections")

    for name in ("connect", "connect_ex", "sendto"):
        setattr(socket.socket, name, refuse)
    for name in ("getaddrinfo", "gethostbyname", "gethostbyname_ex", "gethostbyaddr"):
        setattr(socket, name, refuse)


def _include_needed_routers(app: Any, package: str) -> None:
    """Setting up the whole API takes half of Galaxy's start."""
    for name in ("dataset_collections", "histories", "tools", "workflows"):
        app.include_router(importlib.import_module(f"{package}.{name}").router)


def main() -> None:
    order = json.loads(sys.stdin.readline())
    threading.Thread(target=_end_with_the_toolkit, daemon=True).start()
    _refuse_look_ups()

    gc.disable()  # nearly all that the start makes is kept
    import uvicorn
    from galaxy.webapps.galaxy import fast_app
    from galaxy.webapps.galaxy.fast_factory import build_galaxy_web_app

    from .requests import served

    fast_app.include_all_package_routers = _include_needed_routers
    web = build_galaxy_web_app(order["settings"], register_shutdown_at_exit=False)
    gc.freeze()
    gc.enable()
    options = uvicorn.Config(served(web, order["key"]), loop="asyncio", access_log=False, timeout_keep_alive=3600)
    uvicorn.Server(options).run([socket.socket(fileno=order["socket"])])


if __name__ == "__main__":
    try:
        main()
    except BaseException:
        sys.excepthook(*sys.exc_info())
    os.killpg(0, signal.SIGKILL)  # Galaxy's threads would keep the process alive
