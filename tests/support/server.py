"""HTTP servers on loopback."""

import base64
import threading
from contextlib import contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def serving(handler, tls=None):
    """Yield the address of a server with this handler class."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    server.handle_error = lambda *_: None
    if tls:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
    thread = threading.Thread(target=partial(server.serve_forever, 0.02))
    thread.start()
    try:
        yield f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
    finally:
        server.shutdown()
        server.server_close()
        thread.join()


def serving_function(answer, tls=None):
    """`answer(request)` writes the response to each GET and HEAD."""

    class Handler(BaseHTTPRequestHandler):
        do_GET = do_HEAD = answer

        def log_message(self, *_):
            pass

    return serving(Handler, tls)


def serving_folder(folder, *, login=None, requests=None, tls=None):
    """Serve files. `login` is `user:password`; each path asked for is appended to `requests`."""

    class Handler(SimpleHTTPRequestHandler):
        def send_head(self):
            if requests is not None:
                requests.append(self.path)
            if login and self.headers["Authorization"] != f"Basic {base64.b64encode(login.encode()).decode()}":
                return self.send_error(401)
            return super().send_head()

        def log_message(self, *_):
            pass

    return serving(partial(Handler, directory=str(folder)), tls)
