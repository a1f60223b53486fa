"""A real Dask scheduler and its workers, on loopback. Each worker has a store and a private Podman of its own."""

import json
import subprocess
import sys
from contextlib import contextmanager

from tests.support.machine import separate_store, wait_until
from tests.support.project import Project

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class DaskCluster:
    def __init__(self, folder, shared_store):
        self.folder, self.shared_store, self.processes, self.machines = folder, shared_store, {}, {}
        described = folder / "scheduler.json"
        self._start("scheduler", Project(folder, shared_store), "scheduler", "--port=0", "--scheduler-file", described)
        wait_until(lambda: described.exists() and described.read_text().endswith("}"), "the scheduler")
        self.address = json.loads(described.read_text())["address"]

    def _start(self, name, machine, *arguments):
        with (self.folder / f"{name}.log").open("w") as log:
            command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
            self.processes[name] = subprocess.Popen(
                command, cwd=self.folder, env=machine.environment(), stdout=log, stderr=log, stdin=subprocess.DEVNULL
            )

    def store(self, name):
        return self.folder / name / "store"

    def add_worker(self, name):
        if name not in self.machines:
            self.machines[name] = Project(self.folder / name, separate_store(self.shared_store, self.store(name)))
            self.machines[name].variables["TOOLKIT_CONTAINER_ENGINE"] = "private"
        options = ["--name", name, "--nthreads=1", "--no-nanny", "--local-directory", self.folder / name]
        self._start(name, self.machines[name], "worker", self.address, *options)
        wait_until(lambda: "Registered to" in (self.folder / f"{name}.log").read_text(), f"the worker {name}")

    def kill(self, name):
        process = self.processes.pop(name)
        process.kill()
        process.wait()


@contextmanager
def dask_cluster(folder, shared_store):
    cluster = DaskCluster(folder, shared_store)
    try:
        yield cluster
    finally:
        for name in reversed(list(cluster.processes)):
            cluster.kill(name)
        for machine in cluster.machines.values():
            machine.toolkit("prune", "--all", "--yes")
