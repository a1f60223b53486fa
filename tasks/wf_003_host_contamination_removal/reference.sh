#!/bin/bash
# Host removal with the aligner that TOOLKIT_VARIANT names: bowtie2 (the workflow's, and the default), bwa or minimap2.
set -euo pipefail

. "$(dirname "$0")/job.sh"
fail() { echo "$*" >&2; exit 1; }
aligner=${TOOLKIT_VARIANT:-bowtie2}
threads=$(job threads)
sample=$(job Short-reads)
[[ $sample != *$'\n'* ]] || fail "Short-reads must hold one sample: make a case for each."
forward=$(job Short-reads "$sample" forward)
reverse=$(job Short-reads "$sample" reverse)
mkdir -p final_answer index

# The genome is one FASTA file or a collection of them, packed or not.
find /inputs -type f \( -path '/inputs/Reference_genome_file*' -o -path '/inputs/built_in_genome*' \) | sort |
    while read -r part; do zcat -f "$part" | awk 1; done >host.fa
[ -s host.fa ] || fail 'The job has no host genome: give it as "Reference genome file".'

echo "==> align"
case $aligner in
bowtie2)
    bowtie2-build --quiet --threads "$threads" host.fa index/host
    bowtie2 -p "$threads" -x index/host -1 "$forward" -2 "$reverse" -S aligned.sam 2>summary.txt ||
        fail "$(cat summary.txt)"
    cat summary.txt
    ;;
bwa)
    bwa index -p index/host host.fa
    # BWA estimates the insert size for each batch, and without -K a batch grows with the threads.
    bwa mem -t "$threads" -K 100000000 -o aligned.sam index/host "$forward" "$reverse"
    ;;
minimap2)
    minimap2 -t "$threads" -ax sr -o aligned.sam host.fa "$forward" "$reverse"
    ;;
*) fail "TOOLKIT_VARIANT is '$aligner': use bowtie2, bwa or minimap2." ;;
esac
printf '{"aligner": "%s"}\n' "$aligner" >final_answer/method.json

echo "==> remove"
samtools view -f 2 -F 0x900 aligned.sam | cut -f 1 >host_pairs.txt
# Records are copied from the input, because SAM drops the rest of a read's title line.
python3 - host_pairs.txt "$forward" "$reverse" <<'PYTHON'
import gzip, itertools, re, sys


def records(path):
    with open(path, "rb") as file:
        is_packed = file.read(2) == b"\x1f\x8b"
    with (gzip.open if is_packed else open)(path, "rb") as file:
        yield from zip(file, file, file, file)


def pair_id(name):
    return re.sub(rb"/[12]$", b"", name.split()[0])


def packed(mate):
    return gzip.GzipFile(f"final_answer/filtered_{mate}.fastqsanger.gz", "wb", compresslevel=6, mtime=0)


with open(sys.argv[1], "rb") as names:
    host = set(map(pair_id, names))
kept = removed = 0
with packed("forward") as forward, packed("reverse") as reverse:
    for first, second in itertools.zip_longest(records(sys.argv[2]), records(sys.argv[3])):
        if not first or not second or pair_id(first[0]) != pair_id(second[0]):
            sys.exit(f"The two read files are out of step at pair {kept + removed + 1}.")
        if pair_id(first[0][1:]) in host:
            removed += 1
        else:
            kept += 1
            forward.writelines(first)
            reverse.writelines(second)
if removed != len(host):
    sys.exit(f"{len(host)} ids are proper pairs, but {removed} input pairs have them: each pair needs its own id.")
print(f"{removed} pairs removed, {kept} kept")
PYTHON

echo "==> report"
if [ "$aligner" = bowtie2 ]; then
    mkdir final_answer/mapping_stats
    cp summary.txt "final_answer/mapping_stats/${sample//\//_}.txt"
    multiqc final_answer/mapping_stats --module bowtie2 --title "Host Removal" --filename report \
        --cl-config 'no_version_check: true'
    mv report.html final_answer/
else
    echo "This step is optional, and the workflow's report is of Bowtie2's statistics."
fi
