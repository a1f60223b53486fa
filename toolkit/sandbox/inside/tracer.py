"""Following every process with ptrace, and writing down what each ran, read and wrote."""

import ctypes
import json
import os
import re
import signal
import time
from contextlib import suppress
from typing import Any

from . import programs
from .files import files_below
from .flow import Actor, Flow
from .opens import CREAT, OPEN, OPENAT

_CONT, _GETREGS, _SYSCALL, _GETEVENTMSG, _SEIZE, _LISTEN = 7, 12, 24, 0x4201, 0x4206, 0x4208
_FOLLOW = 0x01 | 0x02 | 0x04 | 0x08 | 0x10 | 0x40 | 0x80  # system calls, fork, vfork, clone, exec, exit and seccomp
_EVENT_FORKS, _EVENT_EXEC, _EVENT_EXIT, _EVENT_SECCOMP, _EVENT_STOP = (1, 2, 3), 4, 6, 7, 128
_AFTER_A_CALL = signal.SIGTRAP | 0x80
_RESULT, _THIRD, _SECOND, _FIRST, _NUMBER = 10, 12, 13, 14, 15  # among the registers
_ALL_CHILDREN = 0x40000000
_STOPPING = (signal.SIGSTOP, signal.SIGTSTP, signal.SIGTTIN, signal.SIGTTOU)
_MOST_BYTES = 1 << 30
_FORMAT = 1
_FAMILY = re.compile(rb"\nState:\s*[^Z\s].*?\nTgid:\s*(\d+).*?\nPPid:\s*(\d+)", re.DOTALL)

_libc = ctypes.CDLL(None, use_errno=True)
_libc.ptrace.argtypes = [ctypes.c_long, ctypes.c_long, ctypes.c_void_p, ctypes.c_void_p]


class Program:
    """Its lines are written once its process and all its copies have ended."""

    def __init__(self, lines: list[dict[str, Any]], actor: Actor) -> None:
        self.lines, self.actor, self.awaited = lines, actor, 1
        self.copies: list[Actor] = []
        self.loaded: set[bytes] = set()


class Process:
    def __init__(self, pid: int, actor: Actor, program: Program | None) -> None:
        self.pid, self.name, self.actor = pid, f"{pid}@{time.time_ns()}", actor
        self.program = program  # the one that it runs, or is a copy of
        self.started: list[Program] = []  # a process may start several in turn
        self.memory: int | None = None
        if program:
            program.awaited += 1

    def text_at(self, address: int) -> bytes:
        if self.memory is None:
            self.memory = os.open(f"/proc/{self.pid}/mem", os.O_RDONLY)
        return os.pread(self.memory, 4096, address).partition(b"\0")[0]


class Tracer:
    def __init__(self, descriptor: int, writable: list[str], first_tick: int) -> None:
        self._descriptor, self._written = descriptor, 0
        self._flow, self._sees_files = Flow(writable, first_tick), False
        self._processes: dict[int, Process] = {}  # by each of their threads
        self._was_empty: dict[int, bool] = {}  # for the threads that are opening a file
        self._command: Process | None = None  # the latest, until it has started its program
        self._first: Program | None = None  # that program, whose lines are kept for the end
        self._registers, self._message = (ctypes.c_long * 27)(), ctypes.c_ulong()

    def seize(self, child: int) -> str | None:
        """Why the process cannot be traced, if so."""
        if _libc.ptrace(_SEIZE, child, None, _FOLLOW):
            return os.strerror(ctypes.get_errno())
        self._processes[child] = self._command = Process(child, self._flow.forked(None), None)
        return None

    def write(self, record: dict[str, Any]) -> None:
        with suppress(OSError):
            self._written += os.write(self._descriptor, json.dumps(record).encode() + b"\n")

    def follow(self, child: int) -> int:
        while (ended := self.step()) is None or ended[0] != child:
            pass
        return ended[1]

    def step(self) -> tuple[int, int] | None:
        """Wait for one event. If that is the end of a process, returns its id and its status."""
        pid, state = os.waitpid(-1, _ALL_CHILDREN)
        if not os.WIFSTOPPED(state):
            code = os.waitstatus_to_exitcode(state)
            self._ended(pid, status := 128 - code if code < 0 else code)
            return pid, status
        event, number, resume = state >> 16, os.WSTOPSIG(state), _CONT
        with suppress(OSError, ValueError, OverflowError, RecursionError):  # it can change while it is looked at
            resume = self._stopped(pid, event, number)
        if event == _EVENT_STOP and number in _STOPPING:
            resume = _LISTEN
        _libc.ptrace(resume, pid, None, 0 if event or number == _AFTER_A_CALL else number)
        return None

    def finish(self, answer: str) -> None:
        """The last line is the command's own, and says which files the answer has."""
        for pid in list(self._processes):
            self._ended(pid, None)
        if self._first:
            self._write_lines(self._first, {"answer": files_below(answer)})

    def _stopped(self, thread: int, event: int, number: int) -> int:
        """How to resume it."""
        process = self._processes.get(thread) or self._meet(thread)
        if event == _EVENT_SECCOMP:
            return _SYSCALL if self._is_opening_data(process, thread) else _CONT
        if number == _AFTER_A_CALL:
            _libc.ptrace(_GETREGS, thread, None, self._registers)
            was_empty, descriptor = self._was_empty.pop(thread, False), self._registers[_RESULT]
            if descriptor >= 0:
                self._flow.opened(process.actor, thread, descriptor, was_empty=was_empty)
        elif event in _EVENT_FORKS:
            if (new := self._other_thread(thread)) not in self._processes:
                self._meet(new)
        elif event == _EVENT_EXEC:
            if (former := self._other_thread(thread)) != thread:
                self._processes.pop(former, None)
            self._started(process)
        elif event == _EVENT_EXIT and thread == process.pid:
            self._flow.exiting(process.actor, thread)
            if process.started and "libraries" in process.started[-1].lines[-1]:
                process.started[-1].loaded.update(
                    programs.LIBRARY.findall(programs.read(f"/proc/{thread}/maps", 1 << 22))
                )
        return _CONT

    def _other_thread(self, thread: int) -> int:
        _libc.ptrace(_GETEVENTMSG, thread, None, ctypes.byref(self._message))
        return self._message.value

    def _meet(self, thread: int) -> Process:
        """Either the new thread or its maker stops first, and the other has not gone on."""
        if not (family := _FAMILY.search(programs.read(f"/proc/{thread}/status", 1024))):
            raise ProcessLookupError
        process, parent = (self._processes.get(int(each)) for each in family.groups())
        if process is None:
            actor = self._flow.forked(parent.actor if parent else None)
            process = Process(thread, actor, parent.program if parent else None)
        self._processes[thread] = process
        return process

    def _is_opening_data(self, process: Process, thread: int) -> bool:
        """Most opens are of the image's own files, and those must cost little."""
        self._sees_files, registers = True, self._registers
        _libc.ptrace(_GETREGS, thread, None, registers)
        is_plain = registers[_NUMBER] in (OPEN, CREAT)
        name = process.text_at(registers[_FIRST if is_plain else _SECOND])
        if not self._flow.may_hold_data(path := os.fsdecode(name)):
            if process.program and (library := programs.LIBRARY.search(name)):
                process.program.loaded.add(library[1])
            return False
        if registers[_NUMBER] != OPENAT or registers[_THIRD] & os.O_ACCMODE:
            folder = -1 if is_plain else ctypes.c_int(registers[_FIRST]).value
            with suppress(OSError):
                found = os.stat(os.path.join(f"/proc/{thread}", "cwd" if folder < 0 else f"fd/{folder}", path))
                self._was_empty[thread] = found.st_size == 0
        return True

    def _started(self, process: Process) -> None:
        lines = programs.describe(process.pid, process.name)
        actor, is_worth_keeping = self._flow.started(process.pid, process.actor)
        self._leave(process, is_worth_keeping)
        process.actor, process.program = actor, Program(lines, actor)
        process.started.append(process.program)
        if process is self._command:
            if self._first:
                self._release(self._first)
            self._first, self._command = process.program, None
            self._first.awaited += 1

    def _leave(self, process: Process, is_worth_keeping: bool) -> None:
        """It no longer runs what it did."""
        if process.memory is not None:
            os.close(process.memory)
            process.memory = None
        if process.actor.is_copy and process.program:
            if is_worth_keeping and self._written < _MOST_BYTES:
                process.program.copies.append(process.actor)
            self._release(process.program)

    def _ended(self, thread: int, status: int | None) -> None:
        process = self._processes.pop(thread, None)
        if process is None or process.pid != thread:
            return
        self._flow.ended(process.actor)
        self._leave(process, True)
        for program in process.started:
            for line in program.lines:
                line.update(exit_status=status, end=round(time.time(), 3))
            self._release(program)

    def _release(self, program: Program) -> None:
        program.awaited -= 1
        if not program.awaited and self._written < _MOST_BYTES:
            self._write_lines(program, {})

    def _write_lines(self, program: Program, more: dict[str, Any]) -> None:
        for line in program.lines:
            if "libraries" in line:
                line["libraries"] = sorted({*line["libraries"], *map(bytes.decode, program.loaded)})
            if self._sees_files:
                copies = {"copies": [each.as_json() for each in program.copies]} if program.copies else {}
                line["flow"] = {"format": _FORMAT} | program.actor.as_json() | copies | more
            self.write(line)
