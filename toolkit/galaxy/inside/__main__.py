"""Serves Galaxy on loopback, in the background. It returns once the port is open, and requests then wait for the start.

Standard input is JSON: Galaxy's settings, the port, the toolkit's key, and whether all of the API is needed.
"""

import gc
import importlib
import json
import os
import socket
import sys
from typing import Any


def _include_needed_routers(app: Any, package: str) -> None:
    """Setting up the whole API takes half of Galaxy's start."""
    for name in ("dataset_collections", "histories", "tools", "workflows"):
        app.include_router(importlib.import_module(f"{package}.{name}").router)


def serve(order: dict[str, Any], listener: socket.socket) -> None:
    gc.disable()  # nearly all that the start makes is kept
    import uvicorn
    from galaxy.webapps.galaxy import fast_app
    from galaxy.webapps.galaxy.fast_factory import build_galaxy_web_app

    from .requests import served

    if not order["has_whole_api"]:
        fast_app.include_all_package_routers = _include_needed_routers
    web = build_galaxy_web_app(order["settings"], register_shutdown_at_exit=False)
    gc.freeze()
    gc.enable()
    options = uvicorn.Config(served(web, order["key"]), loop="asyncio", access_log=False, timeout_keep_alive=3600)
    uvicorn.Server(options).run([listener])


def main() -> None:
    order = json.load(sys.stdin)
    listener = socket.create_server(("127.0.0.1", order["port"]))
    if os.fork() == 0:
        try:
            serve(order, listener)
        except BaseException:
            sys.excepthook(*sys.exc_info())
        os._exit(1)  # Galaxy's threads would keep the process alive


if __name__ == "__main__":
    main()
