"""Debian's docker-registry in a container on loopback, and a wire to it that can be made to fail."""

import base64
import json
import socket
import socketserver
import threading
import time
from contextlib import contextmanager, suppress

import requests
from testcontainers.core.config import testcontainers_config
from testcontainers.core.container import DockerContainer

USER, PASSWORD = "author", "made-up-secret"
HTPASSWD = "author:$2b$04$QL0FXDE1YXe4yEyNyz7EOu6XOXkrRK0mVaq2Rx9iZIk9Jizy/GLI2"
ACCEPT = {"Accept": "application/vnd.oci.image.manifest.v1+json, application/vnd.oci.image.index.v1+json"}

testcontainers_config.ryuk_disabled = True


class LocalRegistry:
    def __init__(self, container, port):
        self.container, self.port, self.host = container, port, f"127.0.0.1:{port}"

    def get(self, path):
        return requests.get(f"http://{self.host}/v2/{path}", headers=ACCEPT, auth=(USER, PASSWORD), timeout=30)

    def manifest_digest(self, repository, tag):
        return self.get(f"{repository}/manifests/{tag}").headers.get("Docker-Content-Digest")

    def retag(self, repository, source, tag):
        manifest = self.get(f"{repository}/manifests/{source}")
        headers = {"Content-Type": manifest.headers["Content-Type"]}
        url = f"http://{self.host}/v2/{repository}/manifests/{tag}"
        requests.put(url, manifest.content, headers=headers, timeout=30).raise_for_status()

    def attachments(self, repository, manifest):
        """Each attached document by its name."""
        found = {}
        for entry in self.get(f"{repository}/manifests/{manifest.replace(':', '-')}").json()["manifests"]:
            artifact = self.get(f"{repository}/manifests/{entry['digest']}").json()
            assert artifact["subject"]["digest"] == manifest
            for layer in artifact["layers"]:
                name = layer["annotations"]["org.opencontainers.image.title"]
                blob = self.get(f"{repository}/blobs/{layer['digest']}")
                found[name] = blob.content if name.endswith(".zip") else blob.json()
        return found


@contextmanager
def running_registry(image, folder, auth=None):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "htpasswd").write_text(HTPASSWD + "\n")
    config = {"version": 0.1, "log": {"level": "error"}, "http": {"addr": ":5000"}}
    config |= {"storage": {"filesystem": {"rootdirectory": "/storage"}}} | ({"auth": auth} if auth else {})
    (folder / "config.yml").write_text(json.dumps(config))
    container = DockerContainer(image).with_command("docker-registry serve /config/config.yml")
    container.with_volume_mapping(str(folder), "/config", "ro").with_tmpfs_mount("/storage")
    container.ports["5000/tcp"] = ("127.0.0.1", 0)
    with container:
        wrapped = container.get_wrapped_container()
        wrapped.reload()
        (binding,) = wrapped.ports["5000/tcp"]
        assert binding["HostIp"] == "127.0.0.1"
        registry = LocalRegistry(wrapped, int(binding["HostPort"]))
        for _ in range(300):
            with suppress(requests.ConnectionError):
                registry.get("")
                break
            time.sleep(0.1)
        yield registry


def docker_config(folder, host, password=PASSWORD):
    folder.mkdir(parents=True, exist_ok=True)
    login = base64.b64encode(f"{USER}:{password}".encode()).decode()
    (folder / "config.json").write_text(json.dumps({"auths": {host: {"auth": login}}}))
    return {"DOCKER_CONFIG": str(folder)}


@contextmanager
def wire(port, on_request=lambda data: None, on_response=lambda data: data):
    """Forward to `port`. Where `on_request` returns bytes, the client gets those and the connection is cut."""

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as upstream:
                threading.Thread(target=self.back, args=(upstream,), daemon=True).start()
                while data := self.request.recv(65536):
                    if (reply := on_request(data)) is not None:
                        self.request.sendall(reply)
                        time.sleep(0.2 if reply else 0)
                        break
                    upstream.sendall(data)
                upstream.shutdown(socket.SHUT_RDWR)

        def back(self, upstream):
            with suppress(OSError):
                while data := upstream.recv(65536):
                    self.request.sendall(on_response(data))
            with suppress(OSError):
                self.request.shutdown(socket.SHUT_RDWR)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.daemon_threads, server.block_on_close = True, False
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()
