#!/bin/bash
# The GTN metatranscriptomics workflow as plain commands, with the workflow's parameters.
set -euo pipefail
export LC_ALL=C PYTHONHASHSEED=0

. "$(dirname "$0")/job.sh"
# Puts an input's files, or what its archives hold, in a folder of the same name.
gather() {
    mkdir "$1"
    for file in $(job --files "$1"); do
        if tar -tf "$file" 2>/dev/null | grep . >/dev/null; then
            tar -xf "$file" -C "$1" --transform 's,.*/,,'
        else
            ln -s "$file" "$1"
        fi
    done
}
threads=$(job threads)
zcat -f "$(job "Forward raw reads")" >forward.fastq
zcat -f "$(job "Reverse raw reads")" >reverse.fastq
mkdir -p final_answer fastqc databases split

echo "==> fastqc"
fastqc --outdir fastqc --threads "$threads" --quiet --extract --kmers 7 -f fastq forward.fastq reverse.fastq

echo "==> multiqc"
multiqc fastqc --filename report --cl-config 'no_version_check: true'
mv report.html final_answer/quality_report.html

echo "==> trim"
cutadapt -j "$threads" -a AGATCGGAAGAGCACACGTCTGAACTCCAGTCA -A AGATCGGAAGAGCGTCGTGTAGGGAAAGAGTGT -e 0.1 -n 1 -O 3 \
    -q 20 -m 150 --pair-filter any -o trimmed_1.fastq -p trimmed_2.fastq forward.fastq reverse.fastq

echo "==> remove-rrna"
references=()
for database in $(job --files rrna_databases); do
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
gather marker_database
index=$(basename marker_database/*.pkl .pkl)
metaphlan kept_fwd.fq,kept_rev.fq --input_type fastq --offline --bowtie2db marker_database --index "$index" \
    --nproc "$threads" --bowtie2out markers.hits --read_min_len 70 --bt2_ps very-sensitive --min_mapq_val 5 \
    -t rel_ab --tax_lev a --min_cu_len 2000 --stat tavg_g --stat_q 0.2 --perc_nonzero 0.33 --avoid_disqm \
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
bundled=$(python3 -c 'import humann; print(humann.__path__[0])')/data
mapping() { find -L mappings "$bundled" -name "$1*" -print -quit; }
reactions=$(mapping metacyc_reactions_level4ec_only)
pathways=$bundled/pathways/metacyc_pathways_structured_filtered_v24_subreactions
humann --input interlaced.fastq --output humann --output-basename humann --threads "$threads" \
    --taxonomic-profile final_answer/taxa.tsv --nucleotide-database pangenomes --protein-database proteins \
    --pathways-database "$reactions,$pathways" \
    --nucleotide-identity-threshold 0 --nucleotide-subject-coverage-threshold 50 \
    --nucleotide-query-coverage-threshold 90 --evalue 1 --translated-subject-coverage-threshold 50 \
    --translated-query-coverage-threshold 90 --gap-fill on --minpath on --xipe off --annotation-gene-index 3
cp humann/humann_genefamilies.tsv genes.tsv
cp humann/humann_pathabundance.tsv pathways.tsv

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
# Galaxy's tool is a script inside its wrapper, which no package holds. This gives its columns.
awk -F '\t' -v OFS='\t' '
    BEGIN { print "genus", "genus_abundance", "species", "species_abundance", "gene_families_id", "gene_families_name",
        "gene_families_abundance" }
    /^#/ { next }
    ARGIND == 1 { n = split($1, ranks, "|"); share[ranks[n]] = $2 }
    ARGIND == 2 && $1 !~ /\|/ { total += $2 }
    ARGIND == 3 && match($1, /^([^|]+)\|g__(.*)\.s__(.*)/, part) && ("s__" part[3]) in share {
        print part[2], share["g__" part[2]], part[3], share["s__" part[3]], part[1], "", 100 * $2 / total
    }' abundances.tsv current_genes.tsv current_genes.tsv >final_answer/species_genes.tsv

echo "==> count-families"
for column in 1 3; do tail -n +2 final_answer/species_genes.tsv | cut -f "$column" | sort | uniq -c; done
