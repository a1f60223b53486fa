"""A log is whole up to its limit. Past that it keeps its end, and says how much is missing."""

import random

import pytest

from toolkit.host.engine.logs import Log

MIB = 1 << 20


@pytest.mark.parametrize("size", [0, 1000, 1001, 1000 + MIB, 1001 + MIB, 3 * MIB])
def test_a_log_loses_only_what_it_names(tmp_path, size):
    seeded, log, done = random.Random(size), Log(tmp_path / "log", 1000), 0
    data = seeded.randbytes(size)
    while done < size:
        step = seeded.choice([1, 700, 40000, 2 * MIB])
        log.write(data[done : done + step])
        done += step
    log.close()
    missing = max(0, size - 1000 - MIB)
    mark = f"\n[toolkit: the log was cut here, and {missing} bytes are left out]\n".encode()
    assert (log.cut, log.path.read_bytes()) == (missing, data[:1000] + mark + data[-MIB:] if missing else data)
