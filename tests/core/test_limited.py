"""Calls in a worker process."""

import os
import re
import signal
import tempfile
import time
from pathlib import Path

import pytest

from toolkit.core import limited
from toolkit.core.errors import BadInput, MachineError


def test_a_call_returns_or_raises_and_its_worker_is_used_again(tmp_path, monkeypatch):
    first = limited.call(os.getpid, seconds=5)
    with pytest.raises(ValueError, match="invalid literal"):
        limited.call(int, "x", seconds=5)
    monkeypatch.chdir(tmp_path)
    assert limited.call(os.getcwd, seconds=5) == str(tmp_path)
    assert limited.call(os.getpid, seconds=5) == first != os.getpid()
    assert not Path(limited.call(tempfile.mkdtemp, seconds=5)).exists()


@pytest.mark.parametrize("stall", [(re.match, "(a+)+b", "a" * 100), (time.sleep, 600)], ids=["in C", "asleep"])
def test_a_stalled_call_ends_with_its_process(stall):
    worker = limited.call(os.getpid, seconds=5)
    with pytest.raises(limited.OutOfTime):
        limited.call(*stall, seconds=0.05)
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


def test_a_crash_is_not_a_time_out():
    with pytest.raises(limited.Crashed, match="Killed"):
        limited.call(signal.raise_signal, signal.SIGKILL, seconds=5)


def test_a_worker_that_cannot_import_is_a_fault_of_the_machine():
    with pytest.raises(MachineError, match="could not start"):
        limited.call(os.getpid, seconds=5, imports=["no_such_module"])


def test_the_callers_help_takes_none_of_the_time_and_may_fail():
    def helper(word):
        if word == "wrong":
            raise BadInput("no target", remedy="make one")
        time.sleep(1.2)
        return word.upper(), 0

    assert limited.call(limited.ask, "slow", seconds=0.1, helper=helper) == "SLOW"
    with pytest.raises(BadInput, match="no target") as caught:
        limited.call(limited.ask, "wrong", seconds=5, helper=helper)
    assert (str(caught.value), caught.value.remedy) == ("no target\n  make one", "make one")
