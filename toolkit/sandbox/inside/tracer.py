"""Following every process with ptrace, and writing down what each ran."""

import ctypes
import json
import os
import re
import signal
import struct
import time
from contextlib import suppress
from typing import Any

_CONT, _SETOPTIONS, _SEIZE, _LISTEN = 7, 0x4200, 0x4206, 0x4208
_FOLLOW = 0x02 | 0x04 | 0x08 | 0x10  # fork, vfork, clone and exec
_AT_EXIT = 0x40
_EVENT_EXEC, _EVENT_EXIT, _EVENT_STOP = 4, 6, 128
_ALL_CHILDREN = 0x40000000
_AT_EXECFN = 31
_STOPPING = (signal.SIGSTOP, signal.SIGTSTP, signal.SIGTTIN, signal.SIGTTOU)
_MOST_ARGUMENT_BYTES = 32768
_MOST_BYTES = 1 << 30
_INTERPRETER = re.compile(r"(python[\d.]*|R|Rscript|perl[\d.]*)")
_IMPORT = re.compile(rb"""(?m)(?:^|;)[ \t]*(?:import|from|use)[ \t]+([\w, ]+)|\b(?:library|require)\(["']?([\w.]+)""")
_LOADED = re.compile(rb"/(?:site-packages|dist-packages|library|site-library)/([\w.]+)/")
_EMULATORS = ("rosetta", "qemu-x86_64", "qemu-x86_64-static")

_libc = ctypes.CDLL(None, use_errno=True)
_libc.ptrace.argtypes = [ctypes.c_long, ctypes.c_long, ctypes.c_void_p, ctypes.c_void_p]


def _read(path: str, most: int, offset: int = 0) -> bytes:
    try:
        descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    except (OSError, ValueError):
        return b""
    try:
        data = b""
        while len(data) < most and (chunk := os.pread(descriptor, most - len(data), offset + len(data))):
            data += chunk
    except (OSError, OverflowError):
        pass
    finally:
        os.close(descriptor)
    return data


def _located(path: str) -> str:
    """One spelling for each file. A link in the image keeps its name, which is the tool's; any other is followed."""
    if path.startswith(("/proc/", "/dev/fd/")):  # these lead elsewhere for each process
        return path
    path = os.path.join(os.path.realpath(os.path.dirname(path)), os.path.basename(path))
    for _ in range(40):
        if path.startswith(("/usr/", "/opt/")) or not os.path.islink(path):
            break
        folder, name = os.path.split(os.path.join(os.path.dirname(path), os.readlink(path)))
        path = os.path.join(os.path.realpath(folder), name)
    return path


def arguments_of(cmdline: bytes) -> list[str]:
    """An emulator, as on Apple Silicon, puts itself and the program's path before the program's own arguments."""
    arguments = [each.decode(errors="replace") for each in cmdline.split(b"\0")]
    arguments = arguments[:-1] if arguments[-1] == "" else arguments
    return arguments[2:] if arguments[2:] and os.path.basename(arguments[0]) in _EMULATORS else arguments


def _program(pid: int) -> tuple[str, list[str]]:
    """The file that was started, which for a script is not its interpreter, and its arguments."""
    arguments = arguments_of(_read(f"/proc/{pid}/cmdline", _MOST_ARGUMENT_BYTES))
    vector = _read(f"/proc/{pid}/auxv", 4096)
    address = dict(struct.iter_unpack("QQ", vector[: len(vector) // 16 * 16])).get(_AT_EXECFN, 0)
    name = _read(f"/proc/{pid}/mem", 4096, address).partition(b"\0")[0].decode(errors="replace")
    try:
        is_script = (
            name in arguments[1:3]
            and _read(f"/proc/{pid}/root/{name}" if name[0] == "/" else f"/proc/{pid}/cwd/{name}", 2) == b"#!"
        )
        path = os.path.join(os.readlink(f"/proc/{pid}/cwd"), name) if name else os.readlink(f"/proc/{pid}/exe")
    except (OSError, IndexError):
        return name, arguments
    return _located(path), arguments[arguments.index(name, 1) :] if is_script else arguments


def libraries_named(script: bytes) -> set[str]:
    names = (b"".join(match) for match in _IMPORT.findall(script))
    return {word[0].decode() for name in names for part in name.split(b",") if (word := part.split())}


def _imported(pid: int, arguments: list[str]) -> set[str]:
    """The libraries that an interpreter's script, or its text on the command line, names."""
    texts = [argument.encode() for argument in arguments[1:5]]
    for argument in arguments[1:5]:
        path = argument.removeprefix("--file=")
        path = f"/proc/{pid}/root{path}" if path.startswith("/") else f"/proc/{pid}/cwd/{path}"
        if path.lower().endswith((".py", ".r", ".pl")) and os.path.isfile(path):
            texts.append(_read(path, 1 << 18))
    found = {name for text in texts for name in libraries_named(text)}
    return found | ({arguments[2].partition(".")[0]} if arguments[1:2] == ["-m"] and arguments[2:] else set())


class Tracer:
    def __init__(self, descriptor: int) -> None:
        self.descriptor, self.written = descriptor, 0
        self.running: dict[int, list[dict[str, Any]]] = {}  # a process may start several programs in turn

    def seize(self, child: int) -> str | None:
        """Why the process cannot be traced, if so."""
        return os.strerror(ctypes.get_errno()) if _libc.ptrace(_SEIZE, child, None, _FOLLOW) else None

    def write(self, record: dict[str, Any]) -> None:
        if self.written < _MOST_BYTES or "event" in record:
            with suppress(OSError):
                self.written += os.write(self.descriptor, json.dumps(record).encode() + b"\n")

    def started(self, pid: int) -> None:
        program, arguments = _program(pid)
        record: dict[str, Any] = {"program": program, "argv": arguments, "start": round(time.time(), 3)}
        if _read(f"/proc/{pid}/cmdline", 1, _MOST_ARGUMENT_BYTES):
            record["cut"] = True
        earlier = self.running.get(pid)
        record["process"] = earlier[0]["process"] if earlier else f"{pid}@{time.time_ns()}"
        self.running.setdefault(pid, []).append(record)
        interpreter = "".join(arguments_of(_read(f"/proc/{pid}/cmdline", 4096))[:1])
        if not _INTERPRETER.fullmatch(os.path.basename(program)):
            # A script that names its interpreter itself. An installed tool's own imports are not the agent's.
            is_script = arguments[:1] != [interpreter] and not program.startswith(("/usr/", "/opt/", "/bin/"))
            if not (is_script and _INTERPRETER.fullmatch(os.path.basename(interpreter))):
                return
            record = record | {"program": os.path.normpath(interpreter), "argv": [interpreter, *arguments]}
            self.running[pid].append(record)
        record["libraries"] = sorted(_imported(pid, record["argv"]))
        _libc.ptrace(_SETOPTIONS, pid, None, _FOLLOW | _AT_EXIT)

    def exiting(self, pid: int) -> None:
        record = self.running.get(pid, [{}])[-1]
        if "libraries" in record:
            loaded = {name.decode() for name in _LOADED.findall(_read(f"/proc/{pid}/maps", 1 << 22))}
            record["libraries"] = sorted(loaded.union(record["libraries"]))

    def ended(self, pid: int, status: int | None) -> None:
        for record in self.running.pop(pid, ()):
            self.write(record | {"exit_status": status, "end": round(time.time(), 3)})

    def follow(self, child: int) -> int:
        while True:
            pid, state = os.waitpid(-1, _ALL_CHILDREN)
            if not os.WIFSTOPPED(state):
                code = os.waitstatus_to_exitcode(state)
                self.ended(pid, status := 128 - code if code < 0 else code)
                if pid == child:
                    return status
                continue
            event, number = state >> 16, os.WSTOPSIG(state)
            with suppress(OSError, ValueError, RecursionError):  # its files can change while they are looked at
                if event == _EVENT_EXEC:
                    self.started(pid)
                elif event == _EVENT_EXIT:
                    self.exiting(pid)
            if event == _EVENT_STOP and number in _STOPPING:
                _libc.ptrace(_LISTEN, pid, None, None)
            else:
                _libc.ptrace(_CONT, pid, None, 0 if event else number)
