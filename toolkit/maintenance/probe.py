"""Whether a container can start and write to a mount. It needs no download, so it works on a new machine."""

import errno
import io
import json
import os
import secrets
import struct
import tarfile
from contextlib import suppress

import docker.errors

from toolkit.core.errors import MachineError
from toolkit.host.engine import containers
from toolkit.host.engine.client import Engine
from toolkit.host.engine.containers import ContainerSpec
from toolkit.host.mounts import Mount

# For linux/amd64, as the images are: exit(-mkdir(the path that follows, 0755)).
_CODE = (
    bytes.fromhex(
        "488d3d17000000"  # lea rdi, [rip + 23]
        "beed010000"  # mov esi, 0755
        "b8530000000f05"  # mkdir
        "f7d889c7"  # neg eax; mov edi, eax
        "b83c0000000f05"  # exit
    )
    + b"/mount/given/written\0"
)


def _program() -> bytes:
    """The code as an ELF file: its header, and one segment."""
    address, start = 0x400000, 64 + 56
    size = start + len(_CODE)
    header = struct.pack("<16sHHIQQQIHHHHHH", b"\x7fELF\2\1\1", 2, 62, 1, address + start, 64, 0, 0, 64, 56, 1, 0, 0, 0)
    return header + struct.pack("<IIQQQQQQ", 1, 5, 0, address, address, size, size, 4096) + _CODE


def _image() -> bytes:
    archive, member, program = io.BytesIO(), tarfile.TarInfo("probe"), _program()
    member.size, member.mode = len(program), 0o755
    with tarfile.open(fileobj=archive, mode="w") as tar:
        tar.addfile(member, io.BytesIO(program))
    return archive.getvalue()


def probe_mount(engine: Engine) -> None:
    name = f"localhost/gtn-toolkit-probe-{secrets.token_hex(4)}"
    labels = [
        f"LABEL {key}={json.dumps(value, ensure_ascii=False)}" for key, value in engine.temporary_labels().items()
    ]
    with engine.store.scratch() as scratch:
        (scratch / "mount/given").mkdir(parents=True)
        mounts = [Mount(scratch / "mount", "/mount", writable=True)]
        try:
            with engine.doing("make an image"):
                engine.api.import_image_from_data(_image(), name, "latest", changes=labels)
            spec = ContainerSpec(name, ["/probe"], scratch / "log", mounts, as_caller=True, read_only=True)
            status = containers.run(engine, spec).status
        finally:
            with suppress(docker.errors.DockerException, OSError):
                engine.api.remove_image(name, force=True)
        if (scratch / "mount/given/written").exists():
            return
    remedy = (
        "use an engine that keeps the owners of mounted files, with no `userns-remap`"
        if status == errno.EACCES
        else "share that folder with the engine, or set TOOLKIT_CACHE_DIR to one that it sees"
    )
    cause = os.strerror(status) if status else "what it wrote did not arrive"
    raise MachineError(f"a container cannot write to a folder in {engine.store.root}: {cause}", remedy=remedy)
