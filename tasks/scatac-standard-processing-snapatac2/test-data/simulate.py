"""Writes simulated single-cell ATAC-seq data to the current folder, the same each time.

Each of three cell types opens the promoters of 60 genes of its own, and of 120 that all share. No name or order tells
the truth, which is printed in part.
"""

import random
import struct
import zlib
from collections import Counter
from pathlib import Path

CHROMOSOME, LENGTH = "chr1", 6_100_000
STARTS = [20_000 * (gene + 1) for gene in range(300)]
draw = random.Random(1).random  # the one method whose sequence Python promises to keep
SHUFFLED = sorted(STARTS, key=lambda _: draw())
OPEN = [SHUFFLED[60 * kind : 60 * kind + 60] + SHUFFLED[180:] for kind in range(3)]
# How many cells, their open promoters, their fragments, and the share of those at promoters.
GROUPS = {
    "largest type": (72, OPEN[0], 5400, 0.6),
    "middle type": (62, OPEN[1], 5400, 0.6),
    "smallest type": (53, OPEN[2], 5400, 0.6),
    "doublets": (4, OPEN[0] + OPEN[1], 10800, 0.6),
    "few fragments": (40, OPEN[0], 1000, 0.6),
    "no enrichment": (24, STARTS, 5400, 0.0),
    "too few to list": (15, STARTS, 100, 0.1),
}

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
    """Pairs of 30-base reads, before the shift of +4 and -5 that undoes the transposase's offset.

    Every fourth fragment has a duplicate pair, and every seventh a mapping quality of 10.
    """
    text, name = f"@HD\tVN:1.6\n@SQ\tSN:{CHROMOSOME}\tLN:{LENGTH}\n".encode(), f"{CHROMOSOME}\0".encode()
    data = bytearray(b"BAM\1" + struct.pack("<i", len(text)) + text + struct.pack("<ii", 1, len(name)) + name)
    data += struct.pack("<i", LENGTH)
    for barcode, found in cells.items():
        pairs = [(*fragment, 60 if number % 7 else 10) for number, fragment in enumerate(found)]
        print("in the BAM file:", barcode, sum(quality > 30 for *_, quality in pairs))
        for number, (start, end, quality) in enumerate(pairs + pairs[::4]):
            read, left, right, span = f"{barcode}:{number}\0".encode(), start - 4, end + 5 - 30, end - start + 9
            for flag, own, mate, size in ((99, left, right, span), (147, right, left, -span)):
                record = struct.pack("<iiBBHHHiiii", 0, own, len(read), quality, 0, 1, flag, 30, 0, mate, size)
                record += read + struct.pack("<I", 30 << 4) + b"\x12" * 15 + b"\x28" * 30
                data += struct.pack("<i", len(record)) + record
    return b"".join(bgzf(bytes(data[i : i + 60_000])) for i in range(0, len(data), 60_000)) + bgzf(b"")


def new_barcode() -> str:
    return "".join("ACGT"[below(4)] for _ in range(16))


def main() -> None:
    rows = []
    for group, (count, promoters, number, share) in GROUPS.items():
        for _ in range(count):
            barcode, found = new_barcode(), fragments(promoters, number, share)
            rows += [(start, end, barcode, n) for (start, end), n in found.items()]
        print(f"{group}: {barcode} has {len(found)} fragments; genes", [start // 20_000 for start in promoters[:4]])
    with Path("fragments.tsv").open("w") as file:
        file.writelines(f"{CHROMOSOME}\t{start}\t{end}\t{barcode}\t{n}\n" for start, end, barcode, n in sorted(rows))
    with Path("genes.gtf").open("w") as file:
        for gene, start in enumerate(STARTS, 1):
            name = f"SG{gene}"
            names = f'gene_id "{name}"; transcript_id "{name}.1"; gene_name "{name}"; transcript_name "{name}.1";'
            for feature in ("gene", "transcript"):
                file.write(f"{CHROMOSOME}\tsimulated\t{feature}\t{start + 1}\t{start + 5000}\t.\t+\t.\t{names}\n")
    Path("sizes.tsv").write_text(f"{CHROMOSOME}\t{LENGTH}\n")
    few = {new_barcode(): fragments(OPEN[0], number, 0.6) for number in (100, 150, 300, 400, 500, 600, 700, 800)}
    Path("reads.bam").write_bytes(bam(few))


if __name__ == "__main__":
    main()
