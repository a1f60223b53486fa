# SPAdes assembles, SeqKit judges the result, Prodigal finds the genes and BLAST names them.
set -euo pipefail
reads=(/inputs/Forward_reads.* /inputs/Reverse_Reads.*)
fastqc -q -o . "${reads[@]}"
multiqc -q -n report --cl-config 'no_version_check: true' .
mv report.html final_answer/quality_report.html
spades.py --only-assembler -t 1 -k 53,77 -1 "${reads[0]}" -2 "${reads[1]}" --nanopore /inputs/Long_Reads.* -o spades
sed -E 's/^>NODE_([0-9]+)_length_([0-9]+).*/>\1 length=\2/' spades/contigs.fasta >final_answer/assembly.fasta
seqkit stats final_answer/assembly.fasta
prodigal -q -c -i final_answer/assembly.fasta -a proteins.faa -d genes.fna -o /dev/null
makeblastdb -dbtype prot -in /usr/share/prokka/db/genus/Escherichia -out known
blastp -query proteins.faa -db known -evalue 1e-6 -max_target_seqs 1 -outfmt '6 qseqid stitle' >hits.tsv

python3 - <<'PYTHON'
def records(path):
    for record in open(path).read().split(">")[1:]:
        title, letters = record.split("\n", 1)
        yield title, letters.replace("\n", "")


products = {line.split("\t")[0]: line.strip().split("~~~")[-1] for line in open("hits.tsv")}
genes = list(enumerate(zip(records("genes.fna"), records("proteins.faa")), 1))
ffn, gbk, tbl = (open(f"final_answer/{name}", "w") for name in ("genes.ffn", "annotation.gbk", "annotation.tbl"))
for header, contig in records("final_answer/assembly.fasta"):
    contig_name = header.split()[0]
    print(f"LOCUS       {contig_name} {len(contig)} bp DNA\nFEATURES             Location/Qualifiers", file=gbk)
    print(f">Feature {contig_name}", file=tbl)
    for number, ((title, bases), (_, protein)) in genes:
        name, start, end, strand = title.split(" # ")[:4]
        if name.rpartition("_")[0] == contig_name:
            tag, product = f"GENE_{10 * number:05}", products.get(name, "hypothetical protein")
            print(f">{tag} {product}\n{bases}", file=ffn)
            print(*(start, end)[:: int(strand)], f"CDS\n\t\t\tlocus_tag\t{tag}\n\t\t\tproduct\t{product}", sep="\t", file=tbl)
            print("     CDS" + " " * 13 + ("{}..{}" if strand == "1" else "complement({}..{})").format(start, end), file=gbk)
            for key, value in {"locus_tag": tag, "product": product, "translation": protein.rstrip("*")}.items():
                print(" " * 21 + f'/{key}="{value}"', file=gbk)
    print("//", file=gbk)
PYTHON
