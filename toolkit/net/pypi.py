"""The wheels that a Python package index lists for a project (PEP 503 and PEP 691)."""

import html
import json
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urldefrag, urljoin, urlsplit
from urllib.request import url2pathname

from packaging.utils import canonicalize_name

from toolkit.errors import MachineError
from toolkit.net import http

_ACCEPT = "application/vnd.pypi.simple.v1+json, text/html;q=0.1"


class Wheel(NamedTuple):
    filename: str
    url: str
    size: int | None

    @property
    def version(self) -> str:
        return self.filename.split("-")[1]

    @property
    def fits_platform(self) -> bool:
        tags = self.filename.removesuffix(".whl").rpartition("-")[2].split(".")
        return any(re.fullmatch(r"any|manylinux\w+_x86_64", tag) for tag in tags)


def list_wheels(index: str, project: str) -> list[Wheel]:
    url = f"{index}/{canonicalize_name(project)}/"

    def read() -> tuple[str, str]:
        with http.send("GET", url, {"Accept": _ACCEPT}) as response:
            http.raise_for_status(response, url)
            return response.url, response.content.decode(errors="replace")

    try:
        if url.startswith("file:"):
            base, page = url, Path(url2pathname(urlsplit(url).path), "index.html").read_text()
        else:
            base, page = http.with_retries(url, read)
    except (http.NotFound, FileNotFoundError):
        return []
    if page.lstrip().startswith("{"):
        try:
            links = [(file["url"], file.get("size")) for file in json.loads(page)["files"]]
        except (ValueError, KeyError, TypeError):
            raise MachineError(f"{url} is not a page of a Python package index", "check TOOLKIT_PYPI_INDEX") from None
    else:
        links = [(html.unescape(link), None) for link in re.findall(r"""href=["']([^"']+)""", page)]
    addresses = ((urldefrag(urljoin(base, link)).url, size) for link, size in links)
    found = (Wheel(unquote(urlsplit(address).path.rpartition("/")[2]), address, size) for address, size in addresses)
    return [wheel for wheel in found if wheel.filename.endswith(".whl") and wheel.filename.count("-") >= 4]
