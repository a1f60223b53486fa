"""Compiling the Python sources of packages, each with the Python that will load them. Runs in the image.

A package gets a new process, since what Python has compiled before shapes the bytes that it writes.
"""

import hashlib
import io
import json
import os
import re
import shutil
import struct
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import suppress

from ..v1 import EPOCH, RecipeError, conda
from ..v1.archives import conda_entries, deb_entries
from ..v1.plan import PlanEnvironment, PlanPackage
from ..v1.streamed import _MALFORMED
from ..v1.tarstream import FILE, SYMLINK, TarEntry, TarWriter, file_entry
from .bytecode import lacks_bytecode, series_of
from .contents import file_mark
from .debs import control_files, text_of
from .files import put, put_link
from .placing import placed_files
from .plan import NO_COMPILER, PlanBytecode

Sources = dict[str, tuple[str, bytes]]  # by its mark, the path and content of each

_PYTHONS = "/tmp/pythons"
_PREFIX = "/opt/conda"  # only for the file names in the code, which Python corrects as it imports
_LARGEST_SOURCE = 8 << 20
_MOST_PROCESSES = 8
_READY = b"ready\n"
# What a Python needs to start, and to read any source.
_TO_COMPILE = re.compile(
    r"bin/python[\d.]+$|lib/libpython[^/]*\.so[\d.]*$"
    r"|lib/python[\d.]+/(encodings/\w+\.py|(abc|codecs|io|os|_weakrefset)\.py"
    r"|lib-dynload/(unicodedata|_codecs_\w+|_multibytecodec)\.[^/]*so)$"
)
# For any Python from 2.7 on. Before 3.11, a set that holds None is written in an order that depends on its address.
_COMPILER = """
import marshal, sys
def number(value):
    return bytes(bytearray(value >> shift & 255 for shift in (0, 8, 16, 24)))
def is_stable(value, in_set=False):
    if isinstance(value, (tuple, frozenset)):
        return all(is_stable(each, in_set or isinstance(value, frozenset)) for each in value)
    if hasattr(value, "co_consts"):
        return is_stable(value.co_consts)
    return not in_set or (value is not None and value is not Ellipsis and value == value)
version = sys.version_info[:2]
if version < (3, 4):
    magic = __import__("imp").get_magic()
else:
    magic = sys.modules.get("_frozen_importlib_external", sys.modules["_frozen_importlib"]).MAGIC_NUMBER
given, out = getattr(sys.stdin, "buffer", sys.stdin), getattr(sys.stdout, "buffer", sys.stdout)
out.write(b"ready\\n")
for line in iter(given.readline, b""):
    size, name = line[:-1].split(b" ", 1)
    source = given.read(int(size))
    try:
        code = compile(source, name if version < (3,) else name.decode("utf-8", "replace"), "exec", 0, True)
        head = magic + number(0) * (version >= (3, 7)) + number(%d) + number(len(source)) * (version >= (3, 3))
        result = head + marshal.dumps(code) if version >= (3, 11) or is_stable(code) else b""
    except Exception:
        result = b""
    out.write(number(len(result)) + result)
"""


def compile_all(jobs: Mapping[str, PlanBytecode], packages: str, out: str) -> None:
    """Write each job's archive into `out`, and print its name once it is whole. The first ones start first."""
    pythons = {job["python"]["sha256"]: (job["python"], job["source"]) for job in jobs.values()}
    with ProcessPoolExecutor(min(_MOST_PROCESSES, len(os.sched_getaffinity(0)))) as pool:
        programs = {key: pool.submit(interpreter, *python, packages, _PYTHONS) for key, python in pythons.items()}
        running = {
            pool.submit(_compile, job, programs[job["python"]["sha256"]].result(), packages, f"{out}/{name}"): name
            for name, job in jobs.items()
        }
        for key in (key for key, program in programs.items() if not program.result()):
            print(NO_COMPILER + pythons[key][0]["version"], flush=True)
        for done in as_completed(running):
            done.result()
            print(running[done], flush=True)
    shutil.rmtree(_PYTHONS, ignore_errors=True)


def interpreter(python: PlanPackage, source: str, packages: str, folder: str) -> str | None:
    """conda's is unpacked into `folder`. None if the package holds no Python that starts on its own, as with PyPy."""
    root = "/usr" if source == "debian" else f"{folder}/{python['sha256']}"
    with suppress(*_MALFORMED):  # its layer says what is wrong with it
        for entry in () if source == "debian" else conda_entries(f"{packages}/{python['file']}", "pkg"):
            if entry.kind == FILE and _TO_COMPILE.match(entry.path):
                put(f"{root}/{entry.path}", entry.data, 0o755)
            elif entry.kind == SYMLINK and _TO_COMPILE.match(entry.path):
                os.makedirs(os.path.dirname(f"{root}/{entry.path}"), exist_ok=True)
                put_link(f"{root}/{entry.path}", entry.link)
    program = f"{root}/bin/python{series_of(python['version'])}"
    with suppress(OSError):
        return program if run_compiler(program, b"").stdout == _READY else None
    return None


def run_compiler(program: str, sources: bytes) -> subprocess.CompletedProcess[bytes]:
    variables = {"PYTHONHOME": program.rpartition("/bin/")[0], "PYTHONHASHSEED": "0", "LC_ALL": "C.UTF-8"}
    with tempfile.TemporaryDirectory() as folder:  # from 3.13 on, `-c` needs more of the standard library
        put(script := f"{folder}/compiler", _COMPILER % EPOCH)
        return subprocess.run([program, "-BSs", script], input=sources, env=variables, cwd="/", capture_output=True)


def as_input(sources: Sources) -> bytes:
    return b"".join(b"%d /%s\n%s" % (len(content), os.fsencode(path), content) for path, content in sources.values())


def _compile(job: PlanBytecode, program: str | None, packages: str, target: str) -> None:
    with open(target, "wb") as file:
        archive = TarWriter(file.write)
        if program and (sources := sources_of(job, packages)):
            if (result := run_compiler(program, as_input(sources))).returncode:
                package, said = job["package"], result.stderr.decode(errors="replace")[-1000:]
                raise RecipeError(f"Python ended with {result.returncode} as it compiled {package['name']}\n{said}")
            output = io.BytesIO(result.stdout.removeprefix(_READY))
            for mark in sources:
                if compiled := output.read(struct.unpack("<I", output.read(4))[0]):
                    archive.add(file_entry(mark, compiled))
        archive.close()


def sources_of(job: PlanBytecode, packages: str) -> Sources:
    sources: Sources = {}
    with suppress(*_MALFORMED):  # its layer says what is wrong with it
        for path, content in _uncompiled(job, f"{packages}/{job['file']}"):
            sources.setdefault(file_mark(hashlib.sha256(content).hexdigest()), (path, content))
    return sources


def _uncompiled(job: PlanBytecode, file: str) -> list[tuple[str, bytes]]:
    series = series_of(job["python"]["version"])
    if job["source"] == "conda" and "info/paths.json" in (info := conda._metadata(file)):
        listed = {each["_path"] for each in json.loads(info["info/paths.json"])["paths"]}
        if not any(lacks_bytecode(path, series, listed) for path in listed):
            return []
    paths: set[str] = set()
    found = []
    for entry in _entries(job, file, PlanEnvironment(prefix=_PREFIX, python=series)):
        paths.add(entry.path)
        is_readable = entry.kind == FILE and entry.size <= _LARGEST_SOURCE and "\n" not in entry.path
        if is_readable and lacks_bytecode(entry.path, series, ()):
            found.append((entry.path, b"".join(entry.data)))
    return [(path, content) for path, content in found if lacks_bytecode(path, series, paths)]


def _entries(job: PlanBytecode, file: str, environment: PlanEnvironment) -> Iterator[TarEntry]:
    if job["source"] != "debian":
        for entry, paths in placed_files(job["source"], file, job["package"], [environment]):
            yield entry._replace(path=paths[_PREFIX])
    elif calls := re.findall(r"(?m)^\s*py3compile .*", text_of(control_files(file), "postinst")):
        private = (f"{folder[1:].rstrip('/')}/" for call in calls for folder in call.split() if folder.startswith("/"))
        folders = ("usr/lib/python3", *private)
        yield from (entry for entry in deb_entries(file) if entry.path.startswith(folders))
