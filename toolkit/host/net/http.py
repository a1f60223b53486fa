"""HTTP as every download does it: the user's proxy and CA settings, few requests to a host, patient retries."""

import os
import re
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar
from urllib.parse import urlsplit

import requests
import requests.adapters
import urllib3

from toolkit import __version__
from toolkit.core import progress
from toolkit.core.concurrency import BackgroundCall, pause
from toolkit.core.errors import MachineError

T = TypeVar("T")

PER_HOST = 4
ATTEMPTS = 5
LONGEST_WAIT = 300
TIMEOUT = (15, 60)
_CA_VARIABLES = (
    "REQUESTS_CA_BUNDLE",
    "CURL_CA_BUNDLE",
    "SSL_CERT_FILE",
    "PIP_CERT",
    "CONDA_SSL_VERIFY",
    "SSL_CERT_DIR",
)

_BAD_ADDRESS = (
    requests.exceptions.InvalidURL,
    requests.exceptions.InvalidSchema,
    urllib3.exceptions.LocationValueError,
)

_slots: dict[str, threading.Semaphore] = defaultdict(lambda: threading.Semaphore(PER_HOST))
_quiet_until: dict[str, float] = defaultdict(float)
_guard = threading.Lock()
_connections = requests.adapters.HTTPAdapter(pool_maxsize=4 * PER_HOST)


class NotFound(MachineError):
    """The server answered, and does not have the file."""


class TryAgain(Exception):
    def __init__(self, cause: str, *, after: float | None = None, progressed: bool = False) -> None:
        super().__init__(cause)
        self.after, self.progressed = after, progressed


def ca_bundle() -> str | None:
    return next((path for name in _CA_VARIABLES if os.path.exists(path := os.environ.get(name, ""))), None)


def send(
    method: str, url: str, headers: dict[str, str] | None = None, body: Any = None, *, netrc: bool = True
) -> requests.Response:
    """Start one request. The caller reads the body and closes the response."""
    progress.detail(method, url)
    session = requests.Session()  # threads may share connections, but not a session
    session.headers["User-Agent"] = f"gtn-toolkit/{__version__}"
    for scheme in ("http://", "https://"):
        session.mount(scheme, _connections)
    response: requests.Response = session.request(
        method,
        url,
        headers=headers,
        data=body,
        stream=True,
        timeout=TIMEOUT,
        verify=ca_bundle() or True,
        auth=None if netrc else lambda request: request,
    )
    return response


def raise_if_busy(response: requests.Response) -> None:
    if response.status_code in (408, 425, 429, 500, 502, 503, 504):
        raise TryAgain(f"HTTP {response.status_code} {response.reason}", after=_retry_after(response))


def raise_for_status(response: requests.Response, url: str) -> None:
    raise_if_busy(response)
    status = f"HTTP {response.status_code} {response.reason}"
    if response.status_code in (404, 410):
        raise NotFound(f"{url} is not there ({status})", remedy="check the address")
    if response.status_code == 407:
        raise MachineError(
            f"the proxy refused {url} ({status})", remedy="check the user name and password in its variable"
        )
    if response.status_code in (401, 403):
        raise MachineError(
            f"{url} was refused ({status})", remedy="check the user name and password that you set for it"
        )
    if response.status_code >= 400:
        raise MachineError(f"{url} could not be fetched ({status})", remedy="check the address, or try again later")


def _retry_after(response: requests.Response) -> float | None:
    value = response.headers.get("Retry-After", "").strip()
    try:
        return float(value) if value.isdecimal() else max(0, parsedate_to_datetime(value).timestamp() - time.time())
    except (ValueError, OverflowError):
        return None


def with_retries(url: str, attempt: Callable[[], T], *, attempts: int | None = None) -> T:
    """Call `attempt` until it succeeds. A try that moved some bytes does not count as a failure."""
    try:
        host = urlsplit(url).netloc.rpartition("@")[2]
    except ValueError as error:
        raise MachineError(f"{url} is not a usable address: {error}", remedy="correct it") from None
    with _guard:
        slot = _slots[host]
    failures = 0
    while True:
        with slot:
            while (left := _quiet_until[host] - time.monotonic()) > 0:
                pause(left)
            try:
                return BackgroundCall(attempt).result()  # a silent server must not hold up an interrupt
            except TryAgain as error:
                failure = error
            except requests.exceptions.SSLError as error:
                _refuse_certificate(host, error)
                failure = TryAgain(root_cause(error))
            except requests.exceptions.ProxyError as error:
                failure = TryAgain(f"the proxy {_proxy(url)}: {root_cause(error)}")
            except (ValueError, requests.TooManyRedirects) as error:
                raise _unusable(url, error) from None
            except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
                failure = TryAgain(root_cause(error))
            failures = 0 if failure.progressed else failures + 1
            if failures >= (attempts or ATTEMPTS) or (failure.after or 0) > LONGEST_WAIT:
                wait = f"; the server asks for a wait of {failure.after:.0f} s" if failure.after else ""
                raise MachineError(
                    f"{url} failed: {failure}{wait}",
                    remedy="check the address, the network and the proxy variables, "
                    "then run the command again; it carries on",
                )
            if failure.after is not None:
                progress.say(f"{host} asks for a wait of {failure.after:.0f} s")
                _quiet_until[host] = max(_quiet_until[host], time.monotonic() + failure.after)
        if failure.after is None:
            pause(0.1 * 3**failures / 2)


def _refuse_certificate(host: str, error: Exception) -> None:
    bundle = ca_bundle()
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        absent = [
            name for name in _CA_VARIABLES if "/" in (path := os.environ.get(name, "")) and not os.path.exists(path)
        ]
        raise MachineError(
            f"the certificate of {host} is not trusted: {root_cause(error)}",
            f"the CA bundle in use is {bundle or 'the default one'}",
            *(f"{name} names {os.environ[name]}, which does not exist" for name in absent),
            remedy="set REQUESTS_CA_BUNDLE or SSL_CERT_FILE to the CA bundle that signed it",
        ) from None
    if bundle and "[X509" in str(error):
        raise MachineError(
            f"{bundle} is not a CA bundle: {root_cause(error)}",
            remedy="set REQUESTS_CA_BUNDLE to a file of PEM certificates",
        ) from None


def _proxy(url: str) -> str | None:
    """The proxy that the variables give for `url`, without its password."""
    proxy = requests.utils.select_proxy(url, requests.utils.get_environ_proxies(url))
    return re.sub(r"^(\w+://)?.*@", r"\1", proxy) if proxy else None


def _unusable(url: str, error: Exception) -> MachineError:
    with suppress(ValueError):
        requests.Request("GET", url).prepare()
        if url.startswith("http") and isinstance(error, _BAD_ADDRESS) and (proxy := _proxy(url)):
            return MachineError(f"the proxy {proxy} cannot be used", remedy="write its variable as http://HOST:PORT")
    return MachineError(f"{url} is not a usable address: {error}", remedy="correct it")


def root_cause(error: BaseException) -> str:
    while (inner := error.__cause__ or error.__context__) is not None:
        error = inner
    return getattr(error, "strerror", None) or str(error) or type(error).__name__
