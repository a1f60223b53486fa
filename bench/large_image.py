"""The toolkit's memory while it builds a large image."""

import hashlib
import json
import random
import zipfile
from collections.abc import Iterator
from pathlib import Path

import zstandard

from bench.measure import Figure
from bench.place import Bench
from toolkit.recipe.v1.tarstream import TarEntry, TarWriter, file_entry


def memory(folder: Path) -> Iterator[Figure]:
    bench = Bench(folder)
    try:
        yield _large_image(bench)
    finally:
        bench.remove_images("bench-large")


def _large_image(bench: Bench) -> Figure:
    """One package of 5 GB: a 2 GB file with a prefix in it to replace, and 3,000 distinct files of 1 MB."""
    block, placeholder = random.Random(0).randbytes(1_000_000), "/opt/placeholder" + "_" * 200
    index = {"name": "large", "version": "1", "build": "0", "build_number": 0, "depends": [], "subdir": "noarch"}
    paths = {"paths": [{"_path": "lib/large", "prefix_placeholder": placeholder, "file_mode": "binary"}]}
    parts = {
        "info": [
            file_entry(f"info/{name}.json", json.dumps(value).encode())
            for name, value in (("index", index), ("paths", paths))
        ],
        "pkg": [
            TarEntry(
                "lib/large",
                size=2000 * len(block),
                data=[placeholder.encode().ljust(len(block), b"\0")] + [block] * 1999,
            ),
            *(TarEntry(f"share/large/{n}", size=len(block) + 4, data=[b"%04d" % n, block]) for n in range(3000)),
        ],
    }
    package = bench.folder / "mirror/conda-forge/noarch/large-1-0.conda"
    package.parent.mkdir(parents=True)
    with zipfile.ZipFile(package, "w") as archive:
        for part, entries in parts.items():
            with (
                archive.open(f"{part}-large.tar.zst", "w") as member,
                zstandard.ZstdCompressor(3).stream_writer(member) as stream,
            ):
                writer = TarWriter(stream.write)
                writer.add_all(entries)
                writer.close()
    record = index | {"sha256": hashlib.sha256(package.read_bytes()).hexdigest(), "size": package.stat().st_size}
    package.with_name("repodata.json").write_text(json.dumps({"packages.conda": {package.name: record}}))
    bench.write("bench-large", [], {"packages": {"conda": ["large"]}})
    cost = bench.toolkit("build", "bench-large", "--json", TOOLKIT_CONDA_MIRROR=str(bench.folder / "mirror"))
    size = json.loads(cost.output)[0]["size"] / 1e9
    return Figure(
        f"peak memory, building a {size:.1f} GB image", cost.peak_mb, "MB", at_most=500, detail=f"{cost.seconds:.0f} s"
    )
