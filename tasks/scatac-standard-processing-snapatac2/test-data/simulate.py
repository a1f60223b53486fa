"""Writes simulated single-cell ATAC-seq data to the current folder, the same each time.

Each of three cell types opens the promoters of 60 genes of its own, and of 120 that all share. A barcode's first letter
tells the truth: A, C and G are the types, and T is a doublet or a poor cell.
"""

import random
import struct
import zlib
from collections import Counter
from pathlib import Path

CHROMOSOME, LENGTH = "chr1", 6_100_000
STARTS = [20_000 * (gene + 1) for gene in range(300)]
OPEN = {kind: STARTS[i::5] + STARTS[3::5] + STARTS[4::5] for i, kind in enumerate("ACG")}
# How many cells, their letter, their open promoters, their fragments, and the share of those at promoters.
GROUPS = [
    (110, "A", OPEN["A"], 5400, 0.6),
    (90, "C", OPEN["C"], 5400, 0.6),
    (70, "G", OPEN["G"], 5400, 0.6),
    (8, "T", OPEN["A"] + OPEN["C"], 10800, 0.6),
    (12, "T", OPEN["A"], 1000, 0.6),
    (10, "T", STARTS, 5400, 0.0),
]
draw = random.Random(1).random  # the one method whose sequence Python promises to keep

Fragments = Counter[tuple[int, int]]


def below(limit: int) -> int:
    return int(draw() * limit)


def fragments(promoters: list[int], number: int, share: float) -> Fragments:
    found: Fragments = Counter()
    for _ in range(number + below(number // 4)):
        at_promoter = draw() < share
        middle = promoters[below(len(promoters))] + below(200) - 100 if at_promoter else 1000 + below(LENGTH - 2000)
        size = 50 + below(40) + below(40) + 180 * (draw() < 0.3)  # some span a nucleosome
        found[middle - size // 2, middle - size // 2 + size] += 1
    return found


def bgzf(data: bytes) -> bytes:
    packed = zlib.compress(data, wbits=-15)
    header = struct.pack("<4BI2BH2BHH", 31, 139, 8, 4, 0, 0, 255, 6, 66, 67, 2, len(packed) + 25)
    return header + packed + struct.pack("<II", zlib.crc32(data), len(data))


def bam(cells: dict[str, Fragments]) -> bytes:
    """A pair of 30-base reads for each fragment, before the shift of +4 and -5 that undoes the transposase's offset."""
    text, name = f"@HD\tVN:1.6\n@SQ\tSN:{CHROMOSOME}\tLN:{LENGTH}\n".encode(), f"{CHROMOSOME}\0".encode()
    data = bytearray(b"BAM\1" + struct.pack("<i", len(text)) + text + struct.pack("<ii", 1, len(name)) + name)
    data += struct.pack("<i", LENGTH)
    for barcode, found in cells.items():
        for number, (start, end) in enumerate(found):
            read, left, right, span = f"{barcode}:{number}\0".encode(), start - 4, end + 5 - 30, end - start + 9
            for flag, own, mate, size in ((99, left, right, span), (147, right, left, -span)):
                record = struct.pack("<iiBBHHHiiii", 0, own, len(read), 60, 0, 1, flag, 30, 0, mate, size)
                record += read + struct.pack("<I", 30 << 4) + b"\x12" * 15 + b"\x28" * 30
                data += struct.pack("<i", len(record)) + record
    return b"".join(bgzf(bytes(data[i : i + 60_000])) for i in range(0, len(data), 60_000)) + bgzf(b"")


def main() -> None:
    cells = {
        letter + "".join("ACGT"[below(4)] for _ in range(15)): fragments(promoters, number, share)
        for count, letter, promoters, number, share in GROUPS
        for _ in range(count)
    }
    with Path("fragments.tsv").open("w") as file:
        for barcode, found in cells.items():
            file.writelines(f"{CHROMOSOME}\t{start}\t{end}\t{barcode}\t{n}\n" for (start, end), n in found.items())
    with Path("genes.gtf").open("w") as file:
        for gene, start in enumerate(STARTS):
            name = f"{('ALPHA', 'BETA', 'GAMMA', 'SHARED', 'COMMON')[gene % 5]}{gene // 5 + 1}"
            names = f'gene_id "{name}"; transcript_id "{name}.1"; gene_name "{name}"; transcript_name "{name}.1";'
            file.write(f"{CHROMOSOME}\tsimulated\ttranscript\t{start + 1}\t{start + 5000}\t.\t+\t.\t{names}\n")
    Path("sizes.tsv").write_text(f"{CHROMOSOME}\t{LENGTH}\n")
    Path("reads.bam").write_bytes(bam(dict(list(cells.items())[:3])))


if __name__ == "__main__":
    main()
