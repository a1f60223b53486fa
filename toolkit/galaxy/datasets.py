"""Galaxy's datasets as files in the container. Each is traced to the input or the job's file that it came from."""

import filecmp
import os
import shlex
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from toolkit.core.files import hash_file
from toolkit.core.names import free_name, safe_name
from toolkit.galaxy.server import Galaxy
from toolkit.galaxy.transcript import ROOT, Transcript
from toolkit.galaxy.workdir import Workdir

# Shows a trace that its output comes from the files that it names. It is a copy, so that it is no step's tool.
OPENER, COPY_OPENER = "bin/head -vc0", "cp --remove-destination /usr/bin/head bin/"
# By Galaxy's name for the kind of index.
_INDEXERS = {
    "bam_index": "samtools index -b {file} {index}",
    "bam_csi_index": "samtools index -c {file} {index}",
    "cram_index": "samtools index {file} {index}",
    "bcf_index": "bcftools index -o {index} {file}",
    "tabix_index": "bcftools index -t -o {index} {file}",
}


class Datasets:
    def __init__(self, galaxy: Galaxy, workdir: Workdir, transcript: Transcript) -> None:
        self.galaxy, self.workdir, self.transcript = galaxy, workdir, transcript
        self.jobs: dict[int, str] = {}  # the folder of each job that has run
        self.untraced: list[str] = []  # jobs of which Galaxy has an output that is none of their files
        self.saved: set[str] = set()  # files that the recording holds, and does not make
        self.uploads: set[str] = set()  # of the case's inputs, where a trace is kept
        self._declared: dict[str, str] = {}
        self._placed: dict[str, str] = {}
        self._listed: dict[str, list[tuple[str, Path]]] = {}
        self._left: dict[str, tuple[int, int]] = {}
        self._names: set[str] = set()

    def declare(self, kept: str, inside: str) -> None:
        self._declared[kept] = inside

    def note_end(self, job: int, folder: str) -> None:
        """Galaxy gets the job's files by hard link, and may write into them, so their state is noted first."""
        self.jobs[job] = folder
        self._listed[folder] = [*self.workdir.walk(f"{folder}/working"), *self.workdir.walk(f"{folder}/outputs")]
        self._left |= {inside: _stamp(host) for inside, host in self._listed[folder]}

    def made_like(self, file: Path) -> Path | None:
        """The last file that a job left with the same bytes. Of empty files, only its outputs count."""
        size, declared = file.stat().st_size, set(self._declared.values())
        listed = (each for files in reversed(self._listed.values()) for each in reversed(files))
        alike = (
            (inside, host) for inside, host in listed if self._left[inside][0] == size and (size or inside in declared)
        )
        return next((host for inside, host in alike if self._is_as_left(inside, host, file)), None)

    def _is_as_left(self, inside: str, host: Path, file: Path) -> bool:
        """A later job may have put a link on the way to it."""
        is_same = self.workdir.on_host(inside) == host and _is_same(host, file)
        return is_same and self._left.get(inside, _stamp(host)) == _stamp(host)

    def place(self, path: str) -> str:
        """Where the container finds a file of Galaxy's. What it takes to put it there is added to the transcript."""
        if path.endswith("_files"):
            return self.place(f"{path.removesuffix('_files')}.dat").removesuffix(".dat") + "_files"
        if path not in self._placed:
            origin = self.galaxy.ask("origin", path=path)
            if "indexes" in origin:
                self._placed[path] = self._index(self.galaxy.files.take(path), origin["name"], origin["indexes"])
            else:
                job = next(filter(None, map(self.jobs.get, origin["jobs"])), None)
                self._placed[path] = self._dataset(path, job, origin["name"])
        return self._placed[path]

    def _dataset(self, path: str, job: str | None, name: str | None) -> str:
        declared, file = self._declared.get(path), self.galaxy.files.take(path)
        if declared and (written := self.workdir.on_host(declared)) and self._is_as_left(declared, written, file):
            inside = declared
        else:
            source = self._source(file, job, name)
            stem = safe_name(PurePosixPath(source or name or "value").name.partition(".")[0])
            inside = f"{ROOT}/data/{free_name(stem, '.dat', self._names)}"
            self._put(file, source, inside)
            if not source and path in self.uploads:
                self.transcript.note("for the trace: the upload changed an input")
                self.transcript.add(COPY_OPENER, f"{OPENER} {shlex.join(self.workdir.inputs)} >>{inside}")
                self.transcript.call("truncate", "-s", str(file.stat().st_size), inside)
        extra, folder = (f"{each.removesuffix('.dat')}_files" for each in (path, inside))
        there = dict(self.workdir.walk(folder))
        for part in self.galaxy.files.files_below(extra):
            if (target := f"{folder}/{part}") not in there:
                file = self.galaxy.files.take(f"{extra}/{part}")
                self._put(file, self._source(file, job, PurePosixPath(part).name), target)
        return inside

    def _source(self, file: Path, job: str | None, name: str | None) -> str | None:
        """A dataset that no tool made is an upload, or Galaxy's own work."""
        candidates: Iterable[tuple[str, Path]] = self._listed[job] if job else self.workdir.inputs.items()
        likely_first = sorted(candidates, key=lambda each: name not in (each[0].rpartition("/")[2], each[1].name))
        found = next((inside for inside, host in likely_first if self._is_as_left(inside, host, file)), None)
        if job and not found:
            self.untraced.append(job.removeprefix(f"{ROOT}/"))
        return found

    def _put(self, file: Path, source: str | None, inside: str) -> None:
        name = inside.removeprefix(f"{ROOT}/")
        if source:
            self.transcript.call("link", source, name)
        else:
            self.saved.add(inside)
            self._keep(file, name)
            self.transcript.add(f"bring {shlex.quote(name)}  # as Galaxy itself made it")

    def _keep(self, file: Path, name: str) -> None:
        """Only the container copies it, within its limit of disk."""
        file.chmod(0o644)
        os.link(file, self.transcript.helper(name))

    def _index(self, file: Path, kind: str, dataset: str) -> str:
        """Galaxy's index fits only the recorded bytes. A replay that gives others makes its own."""
        indexed = self.place(dataset)
        name = f"data/{free_name(f'{PurePosixPath(indexed).stem}-{safe_name(kind)}', '.dat', self._names)}"
        self._keep(file, name)
        if indexer := _INDEXERS.get(kind):
            again = f"mkdir -p data; {indexer.format(file=indexed, index=name)}"
            self.transcript.add(
                f"if has {indexed} {hash_file(self.galaxy.files.take(dataset))}",
                f"then bring {name}",
                f"else {again}; fi",
            )
        else:
            self.transcript.call("bring", name)
        return f"{ROOT}/{name}"


def _stamp(path: Path) -> tuple[int, int]:
    return path.stat().st_size, path.stat().st_mtime_ns


def _is_same(one: Path, other: Path) -> bool:
    return one.is_file() and (one.samefile(other) or filecmp.cmp(one, other, shallow=False))
