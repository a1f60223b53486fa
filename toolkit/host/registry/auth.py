"""Logging in to a registry with the user's Docker or Podman credentials."""

import base64
import os
import re
import threading
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

import docker.auth
import docker.errors

from toolkit.core.errors import MachineError
from toolkit.host.net import http


class Denied(MachineError):
    """The registry answered, and does not allow this."""


class Credentials(NamedTuple):
    user: str
    secret: str
    is_token: bool = False  # an identity token, which is exchanged by OAuth 2

    @property
    def basic(self) -> str:
        return f"Basic {base64.b64encode(f'{self.user}:{self.secret}'.encode()).decode()}"


def find_credentials(host: str) -> Credentials | None:
    """Docker Hub's login is kept under its short name, by whichever name the registry is reached."""
    hub = docker.auth.INDEX_NAME
    return _configured(host) or (_configured(hub) if host in (f"registry-1.{hub}", f"index.{hub}") else None)


def _configured(host: str) -> Credentials | None:
    """From Docker's configuration, through its credential helpers where it names one; else from Podman's."""
    podman = [os.environ.get("REGISTRY_AUTH_FILE", ""), f"{os.environ.get('XDG_RUNTIME_DIR')}/containers/auth.json"]
    for path in (None, *filter(os.path.isfile, [*podman, str(Path.home() / ".config/containers/auth.json")])):
        try:
            entry = docker.auth.load_config(path).resolve_authconfig(host)
        except (docker.errors.DockerException, OSError, ValueError, AttributeError, TypeError) as error:
            raise MachineError(
                f"your credentials for {host} cannot be read: {error}",
                remedy=f"log in again with `docker login {host}`",
            ) from None
        fields = {key.lower(): value for key, value in (entry or {}).items()}
        if fields.get("identitytoken"):
            return Credentials("", fields["identitytoken"], is_token=True)
        if fields.get("username"):
            return Credentials(fields["username"], fields.get("password") or "")
    return None


class Login:
    """Answers a registry's challenges, and remembers each answer by what it grants."""

    def __init__(self, host: str, *, secure: bool) -> None:
        self.host, self.secure = host, secure
        self._credentials: Credentials | None = None
        self._headers: dict[tuple[str, ...], str] = {}
        self._guard = threading.Lock()

    def headers(self, scopes: tuple[str, ...]) -> dict[str, str]:
        return {"Authorization": self._headers[scopes]} if scopes in self._headers else {}

    def answer(self, challenge: str, scopes: tuple[str, ...]) -> None:
        scheme, _, rest = challenge.partition(" ")
        parameters = {key.lower(): value for key, value in re.findall(r'(\w+)="([^"]*)"', rest)}
        with self._guard:
            self._credentials = self._credentials or find_credentials(self.host)
        if scheme.lower() == "bearer" and "realm" in parameters:
            self._headers[scopes] = f"Bearer {self._token(parameters['realm'], parameters.get('service', ''), scopes)}"
        elif self._credentials:
            self._headers[scopes] = self._credentials.basic
        else:
            raise self.refusal("it asks for a login", scopes)

    def refusal(self, said: str, scopes: tuple[str, ...]) -> Denied:
        credentials, repositories = self._credentials, " and ".join(scope.split(":")[1] for scope in scopes)
        who = f"the password or the rights of {credentials.user or 'your token'}" if credentials else None
        return Denied(
            f"the registry {self.host} refused access to {repositories}: {said}",
            f"check {who}" if who else "no credentials for it were found in your Docker or Podman configuration",
            remedy=f"log in with `docker login {self.host}`",
        )

    def _token(self, realm: str, service: str, scopes: tuple[str, ...]) -> str:
        credentials = self._credentials
        if self.secure and not realm.startswith("https://"):
            raise MachineError(
                f"the registry {self.host} asks for a login over plain HTTP, at {realm}", remedy="it was not sent"
            )
        if credentials and credentials.is_token:
            form = {"grant_type": "refresh_token", "refresh_token": credentials.secret, "client_id": "gtn-toolkit"}
            response = http.send(
                "POST", realm, body=form | {"service": service, "scope": " ".join(scopes)}, netrc=False
            )
        else:
            query = urlencode([("service", service), *(("scope", scope) for scope in scopes)])
            headers = {"Authorization": credentials.basic} if credentials else {}
            response = http.send("GET", f"{realm}{'&' if '?' in realm else '?'}{query}", headers, netrc=False)
        with response:
            http.raise_if_busy(response)
            try:
                answer = response.json() if response.ok else {}
                return str(answer.get("token") or answer["access_token"])
            except (ValueError, KeyError, AttributeError):
                raise self.refusal(f"its login service gave no token (HTTP {response.status_code})", scopes) from None
