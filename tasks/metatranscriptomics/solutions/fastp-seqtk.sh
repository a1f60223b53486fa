# fastp trims, seqtk interlaces, every tool runs with its defaults, and Python joins the tables.
set -euo pipefail
reads=(/inputs/Forward_raw_reads.* /inputs/Reverse_raw_reads.*)
for name in marker_database pangenomes proteins mappings; do mkdir $name && tar -xf /inputs/$name.tar -C $name; done
data=$(python3 -c 'import humann; print(humann.__path__[0])')/data
reactions=$(echo mappings/metacyc_reactions*)
pathways=$data/pathways/metacyc_pathways_structured_filtered_v24_subreactions

fastqc -q -o . "${reads[@]}"
multiqc -q --no-version-check -n final_answer/quality_report.html .
fastp -w 1 -i "${reads[0]}" -I "${reads[1]}" -o 1.fq -O 2.fq --cut_tail --cut_tail_mean_quality 20 -l 150 -Q \
    -a AGATCGGAAGAGCACACGTCTGAACTCCAGTCA --adapter_sequence_r2 AGATCGGAAGAGCGTCGTGTAGGGAAAGAGTGT
sortmerna --workdir work --threads 1 --ref /inputs/rrna_databases.* --reads 1.fq --reads 2.fq --fastx --paired_out \
    --out2 --other kept
seqtk mergepe kept_fwd.fq kept_rev.fq >reads.fastq
metaphlan reads.fastq --input_type fastq --offline --bowtie2db marker_database \
    --index "$(basename marker_database/*.pkl .pkl)" --nproc 1 -o final_answer/taxa.tsv
grep -v '^#' final_answer/taxa.tsv | cut -f 1 | tr '|' . >tree.txt
printf 'clade_marker_size\t60\n' >styles.txt
graphlan_annotate.py --annot styles.txt tree.txt tree.xml
graphlan.py tree.xml final_answer/cladogram.png

humann -i reads.fastq -o . --taxonomic-profile final_answer/taxa.tsv --nucleotide-database pangenomes \
    --protein-database proteins --pathways-database "$reactions,$pathways"
humann_renorm_table -i reads_genefamilies.tsv -u relab -o genes.tsv
humann_renorm_table -i reads_pathabundance.tsv -u relab -o pathways.tsv
humann_unpack_pathways --input-genes genes.tsv --input-pathways pathways.tsv --gene-mapping "$reactions" \
    --pathway-mapping "$pathways" --output final_answer/pathway_genes.tsv
humann_regroup_table -i reads_genefamilies.tsv -c mappings/map_go_uniref90* -o terms.tsv
humann_rename_table -i terms.tsv -n go -o named.tsv
grep -F '[CC]' named.tsv >final_answer/go_components.tsv
grep -F '[BP]' named.tsv >final_answer/go_processes.tsv
grep -F '[MF]' named.tsv | sort -t $'\t' -k2,2gr >final_answer/go_functions.tsv

python3 - >final_answer/species_genes.tsv <<'PYTHON'
def rows(path):
    return [line.rstrip("\n").split("\t") for line in open(path) if not line.startswith("#")]


share = {row[0].split("|")[-1][3:]: row[2] for row in rows("final_answer/taxa.tsv")}
print("genus", "genus %", "species", "species %", "family", "name", "expression %", sep="\t")
for name, value in rows("genes.tsv"):
    if "|g__" in name:
        family, clade = name.split("|g__")
        genus, species = clade.split(".s__")
        print(genus, share[genus], species, share[species], family, "", 100 * float(value), sep="\t")
PYTHON
