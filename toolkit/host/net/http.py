"""HTTP as every download does it: the user's proxy and CA settings, few requests to a host, patient retries."""

import os
import re
import time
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
from toolkit.host.net.pacing import PER_HOST, pace_of

T = TypeVar("T")

ATTEMPTS = 5
LONGEST_WAIT = 300
PATIENCE = 300  # with a host that throttles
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

_connections = requests.adapters.HTTPAdapter(pool_maxsize=4 * PER_HOST)


class NotFound(MachineError):
    """The server answered, and does not have the file."""


class TryAgain(Exception):
    def __init__(self, cause: str, *, progressed: bool = False) -> None:
        super().__init__(cause)
        self.progressed = progressed


class Throttled(TryAgain):
    """The host wants fewer requests, and may have said `after` how many seconds."""

    def __init__(self, cause: str, after: float | None) -> None:
        super().__init__(cause)
        self.after = after


def ca_bundle() -> str | None:
    return next((path for name in _CA_VARIABLES if os.path.exists(path := os.environ.get(name, ""))), None)


def send(
    method: str,
    url: str,
    headers: dict[str, str] | None = None,
    body: Any = None,
    *,
    netrc: bool = True,
    answer_within: float | None = None,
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
        timeout=(TIMEOUT[0], answer_within or TIMEOUT[1]),
        verify=ca_bundle() or True,
        auth=None if netrc else lambda request: request,
    )
    return response


def raise_if_busy(response: requests.Response) -> None:
    if response.status_code in (408, 425, 429, 500, 502, 503, 504):
        status, after = f"HTTP {response.status_code} {response.reason}", _retry_after(response)
        raise Throttled(status, after) if response.status_code in (429, 503) or after else TryAgain(status)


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
    """Call `attempt` until it succeeds. A try that moved some bytes does not count as a failure.

    A host that throttles is given minutes, unless the caller limits the `attempts`.
    """
    try:
        pace = pace_of(urlsplit(url).netloc.rpartition("@")[2])
    except ValueError as error:
        raise MachineError(f"{url} is not a usable address: {error}", remedy="correct it") from None
    failures = refusals = 0
    while True:
        with pace.turn():
            try:
                result = _tried(url, pace.host, attempt)
            except TryAgain as error:
                failure = error
            else:
                pace.served()
                return result
            if isinstance(failure, Throttled) and attempts is None:
                refusals += 1
                lasted, asked = pace.throttled(), failure.after
                if asked and asked > LONGEST_WAIT:
                    raise _still_busy(url, f"{failure}; the server asks for a wait of {asked:.0f} s")
                # A host that names a time is believed a few times, however long that takes.
                if lasted >= PATIENCE and (not asked or refusals >= ATTEMPTS):
                    raise _still_busy(url, f"{failure}; the server has been busy for {lasted:.0f} s")
                pace.hold(lasted, asked)
                continue
        if failure.progressed:
            pace.served()
        failures = 0 if failure.progressed else failures + 1
        if failures >= (attempts or ATTEMPTS):
            raise MachineError(
                f"{url} failed: {failure}",
                remedy="check the address, the network and the proxy variables, "
                "then run the command again; it carries on",
            )
        pause(0.1 * 3**failures / 2)


def _tried(url: str, host: str, attempt: Callable[[], T]) -> T:
    """One try. A failure that may pass becomes `TryAgain`."""
    try:
        return BackgroundCall(attempt).result()  # a silent server must not hold up an interrupt
    except requests.exceptions.SSLError as error:
        _refuse_certificate(host, error)
        raise TryAgain(root_cause(error)) from None
    except requests.exceptions.ProxyError as error:
        raise TryAgain(f"the proxy {_proxy(url)}: {root_cause(error)}") from None
    except (ValueError, requests.TooManyRedirects) as error:
        raise _unusable(url, error) from None
    except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
        raise TryAgain(root_cause(error)) from None


def _still_busy(url: str, said: str) -> MachineError:
    return MachineError(f"{url} failed: {said}", remedy="run the command again later; it carries on")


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
