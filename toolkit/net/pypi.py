"""The wheels that a Python package index lists for a project (PEP 503 and PEP 691)."""

import html
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urldefrag, urljoin, urlsplit
from urllib.request import url2pathname

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name

from toolkit.errors import MachineError
from toolkit.net import http

_ACCEPT = "application/vnd.pypi.simple.v1+json, text/html;q=0.1"


class Wheel(NamedTuple):
    filename: str
    url: str
    size: int | None
    requires_python: str = ""

    def fits_python(self, minor: int) -> bool:
        """Whether Python 3.`minor` can install it."""
        interpreters, abi = self.filename.split("-")[-3:-1]
        oldest = [int(tag[3:] or 0) for tag in interpreters.split(".") if re.fullmatch(r"(cp|py)3\d*", tag)]
        tagged = any(each <= minor for each in oldest) if abi in ("none", "abi3") else abi.rstrip("m") == f"cp3{minor}"
        try:
            bounds = SpecifierSet(self.requires_python)
        except InvalidSpecifier:
            return tagged
        return tagged and any(f"3.{minor}.{patch}" in bounds for patch in (0, 99))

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
            links = [(file["url"], file.get("size"), file.get("requires-python")) for file in json.loads(page)["files"]]
        except (ValueError, KeyError, TypeError):
            raise MachineError(f"{url} is not a page of a Python package index", "check TOOLKIT_PYPI_INDEX") from None
    else:
        anchors = (dict(_attributes(tag)) for tag in re.findall(r"""<a\s((?:"[^"]*"|'[^']*'|[^>"'])*)""", page, re.I))
        links = [(each["href"], None, each.get("data-requires-python")) for each in anchors if "href" in each]
    found = []
    for link, size, python in links:
        address = urldefrag(urljoin(base, link)).url
        found.append(Wheel(unquote(urlsplit(address).path.rpartition("/")[2]), address, size, python or ""))
    return [wheel for wheel in found if wheel.filename.endswith(".whl") and wheel.filename.count("-") >= 4]


def _attributes(tag: str) -> Iterator[tuple[str, str]]:
    for name, _, value in re.findall(r"""([\w-]+)\s*=\s*(["'])(.*?)\2""", tag):
        yield name.lower(), html.unescape(value)
