#!/bin/bash
# The GTN metatranscriptomics workflow as plain commands, with the workflow's parameters, for HUMAnN 4.
set -euo pipefail
export LC_ALL=C PYTHONHASHSEED=0

job() { python3 -c 'import json, sys; job = json.load(open("/inputs/job.json")); print(eval(sys.argv[1]))' "$1"; }
# An input is one file or a collection of them.
files() { job "'\n'.join(given.values()) if isinstance(given := job['inputs']['$1'], dict) else given"; }
# Puts an input's files, or what its archives hold, in a folder of the same name.
gather() {
    mkdir "$1"
    for file in $(files "$1"); do
        if tar -tf "$file" 2>/dev/null | grep . >/dev/null; then
            tar -xf "$file" -C "$1" --transform 's,.*/,,'
        else
            ln -s "$file" "$1"
        fi
    done
}
threads=$(job 'job["threads"]')
files "Forward raw reads" | xargs zcat -f >forward.fastq
files "Reverse raw reads" | xargs zcat -f >reverse.fastq
mkdir -p final_answer fastqc databases split

echo "==> fastqc"
fastqc --outdir fastqc --threads "$threads" --quiet --extract --kmers 7 -f fastq forward.fastq reverse.fastq

echo "==> multiqc"
multiqc fastqc --filename report --cl-config 'no_version_check: true'
mv report.html final_answer/quality_report.html

echo "==> trim"
cutadapt -j "$threads" -a AGATCGGAAGAGCACACGTCTGAACTCCAGTCA -A AGATCGGAAGAGCGTCGTGTAGGGAAAGAGTGT -e 0.1 -n 1 -O 3 \
    -q 20 -m "$(job 'job["inputs"].get("minimum_length", 150)')" --pair-filter any \
    -o trimmed_1.fastq -p trimmed_2.fastq forward.fastq reverse.fastq

echo "==> remove-rrna"
references=()
for database in $(files rrna_databases); do
    unpacked=databases/$(basename "$database" .gz)
    zcat -f "$database" >"$unpacked"
    references+=(--ref "$unpacked")
done
# With --paired_out, a pair goes only if both of its reads are ribosomal.
sortmerna --workdir sortmerna --threads "$threads" "${references[@]}" --reads trimmed_1.fastq --reads trimmed_2.fastq \
    -L 18 --max_pos 10000 -e 1 --match 2 --mismatch -3 --gap_open 5 --gap_ext 2 \
    --fastx --paired_out --out2 --aligned rrna --other kept
grep -A 3 'Results:' rrna.log

echo "==> interlace"
gx-fastq-paired-end-interlacer kept_fwd.fq sanger kept_rev.fq sanger interlaced.fastq singles.fastq

echo "==> taxa"
if [ "$(job '"markers" in job["inputs"]')" = True ]; then
    # HUMAnN only takes a profile whose database names the release that its species ids come from.
    index=custom_for_vOct22_CHOCOPhlAnSGB_202403
    mkdir marker_database
    zcat -f "$(files markers)" >markers.fasta
    bowtie2-build --quiet --large-index markers.fasta "marker_database/$index"
    python3 - "marker_database/$index.pkl" <<'PYTHON'
import bz2
import pickle
import sys
from collections import Counter

from Bio import SeqIO

markers, sizes = {}, Counter()
for record in SeqIO.parse("markers.fasta", "fasta"):
    lineage = record.description.split()[1]
    markers[record.id] = {"clade": lineage.split("|")[-1], "ext": [], "len": len(record), "taxon": lineage}
    sizes[lineage] += len(record)
taxonomy = {lineage: ("|" * lineage.count("|"), size) for lineage, size in sizes.items()}  # with no taxon ids
with bz2.open(sys.argv[1], "wb") as database:
    pickle.dump({"markers": markers, "taxonomy": taxonomy, "merged_taxon": {}}, database)
PYTHON
else
    gather marker_database
    index=$(basename marker_database/*.pkl .pkl)
fi
# The workflow asks for rel_ab. HUMAnN 4 needs the two columns that rel_ab_w_read_stats adds.
metaphlan kept_fwd.fq,kept_rev.fq --input_type fastq --offline --bowtie2db marker_database --index "$index" \
    --nproc "$threads" --bowtie2out markers.hits --read_min_len 70 --bt2_ps very-sensitive --min_mapq_val 5 \
    -t rel_ab_w_read_stats --tax_lev a --min_cu_len 2000 --stat tavg_g --stat_q 0.2 --perc_nonzero 0.33 --avoid_disqm \
    -o final_answer/taxa.tsv

echo "==> abundances"
grep -v '^#' final_answer/taxa.tsv | cut -f 1,3 | tee abundances.tsv

echo "==> krona"
awk -F '\t' '$1 ~ /\|s__[^|]*$/ { gsub(/(^|\|)[a-z]__/, "\t", $1); print $2 $1 }' abundances.tsv >krona.tsv
ktImportText -n Root -o krona.html krona.tsv

echo "==> export-tree"
if command -v export2graphlan.py >/dev/null; then
    export2graphlan.py -i abundances.tsv -t tree.txt -a styles.txt --annotations 1,2 --external_annotations 3,4,5 \
        --background_levels 1
else
    echo "This step is optional, and export2graphlan is not in the image. The tree gets plain styles."
    cut -f 1 abundances.tsv | tr '|' . >tree.txt
    awk -F '\t' '{ clade = $1; sub(/.*\|/, "", clade); print clade "\tclade_marker_size\t" 20 + 2 * $2 }
        clade ~ /^g__/ { print clade "\tannotation\t" substr(clade, 4) }' abundances.tsv >styles.txt
fi

echo "==> annotate-tree"
graphlan_annotate.py --annot styles.txt tree.txt tree.xml

echo "==> draw-tree"
graphlan.py --format png --size 7 tree.xml final_answer/cladogram.png

echo "==> functions"
for each in pangenomes proteins mappings; do gather "$each"; done
# HUMAnN's own small tables serve where the job has none.
bundled=$(python3 -c 'from humann import config; print(config.utility_mapping_database)')
mapping() { find -L mappings "$bundled" -name "$1*" -print -quit; }
reactions=$(mapping metacyc_reactions_level4ec_only)
pathways=$(mapping metacyc_pathways_structured_filtered)
# The UniRef90 family is field 2 of a gene's name in the databases of HUMAnN 4, and field 3 in those of the workflow.
humann --input interlaced.fastq --output humann --output-basename humann --threads "$threads" \
    --taxonomic-profile final_answer/taxa.tsv --nucleotide-database pangenomes --protein-database proteins \
    --utility-database mappings --pathways-database "$reactions,$pathways" --count-normalization RPKs \
    --nucleotide-identity-threshold 0 --nucleotide-subject-coverage-threshold 50 \
    --nucleotide-query-coverage-threshold 90 --evalue 1 --translated-subject-coverage-threshold 50 \
    --translated-query-coverage-threshold 90 --gap-fill on --minpath on --xipe off --annotation-gene-index 2
cp humann/humann_*genefamilies.tsv genes.tsv
cp humann/humann_*pathabundance.tsv pathways.tsv

echo "==> split-tables"
for table in genes.tsv pathways.tsv; do humann_split_stratified_table --input "$table" --output split; done

echo "==> name-genes"
humann_rename_table --input genes.tsv --custom "$(mapping map_uniref90_name)" --output named_genes.tsv

echo "==> normalise-genes"
humann_renorm_table --input genes.tsv --units relab --mode community --special y --update-snames \
    --output relative_genes.tsv

echo "==> normalise-pathways"
humann_renorm_table --input pathways.tsv --units relab --mode community --special y --update-snames \
    --output relative_pathways.tsv

echo "==> unpack-pathways"
humann_unpack_pathways --input-genes relative_genes.tsv --input-pathways relative_pathways.tsv \
    --gene-mapping "$reactions" --pathway-mapping "$pathways" --output final_answer/pathway_genes.tsv

echo "==> regroup"
humann_regroup_table --input genes.tsv --custom "$(mapping map_go_uniref90)" --function sum --precision 3 \
    --ungrouped Y --protected Y --output terms.tsv

echo "==> name-terms"
humann_rename_table --input terms.tsv --custom "$(mapping map_go_name)" --output named_terms.tsv

echo "==> select-terms"
grep -F '[CC]' named_terms.tsv >final_answer/go_components.tsv
grep -F '[BP]' named_terms.tsv >final_answer/go_processes.tsv
grep -F '[MF]' named_terms.tsv >go_functions.tsv

echo "==> sort-functions"
sort -s -t $'\t' -k2,2nr go_functions.tsv >final_answer/go_functions.tsv

echo "==> split-terms"
for table in terms.tsv final_answer/go_components.tsv final_answer/go_processes.tsv go_functions.tsv; do
    humann_split_stratified_table --input "$table" --output split
done

echo "==> rename-species"
sed 's/s__Hungateiclostridium_thermocellum/s__Acetivibrio_thermocellus/' relative_genes.tsv >current_genes.tsv

echo "==> combine"
# Galaxy's tool is a script inside its wrapper, which no package holds. This gives its columns. HUMAnN 4 writes a
# species as s__NAME.t__ID, so the genus comes from the profile.
awk -F '\t' -v OFS='\t' '
    BEGIN { print "genus", "genus_abundance", "species", "species_abundance", "gene_families_id", "gene_families_name",
        "gene_families_abundance" }
    /^#/ { next }
    ARGIND == 1 { n = split($1, ranks, "|"); share[ranks[n]] = $2; parent[ranks[n]] = ranks[n - 1] }
    ARGIND == 2 && $1 !~ /\|/ { total += $2 }
    ARGIND == 3 && match($1, /^([^:|]+)(: )?(.*)\|(s__.*)\.t__/, part) && part[4] in share {
        genus = parent[part[4]]
        print substr(genus, 4), share[genus], substr(part[4], 4), share[part[4]], part[1], part[3], 100 * $2 / total
    }' abundances.tsv current_genes.tsv current_genes.tsv >final_answer/species_genes.tsv

echo "==> count-families"
for column in 1 3; do tail -n +2 final_answer/species_genes.tsv | cut -f "$column" | sort | uniq -c; done
