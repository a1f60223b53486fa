- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test, on air metagenomes. Upstream repeats the key `has_text`, of which Planemo keeps the last;
    here all are checked.
  job:
    Metaplasmidome sequences:
      class: File
      location: https://zenodo.org/records/14501567/files/air_metaplasmidome.fasta.gz
      filetype: fasta.gz
    Raw metagenomics data:
      class: File
      location: https://zenodo.org/records/14501567/files/air_metagenome_assemblies.fasta.gz
      filetype: fasta.gz
    Metaplasmidome predicted CDS:
      class: File
      location: https://zenodo.org/records/14501567/files/air_metaplasmidome_annotations.gff
      filetype: gff3
    PFAM:
      class: File
      location: https://zenodo.org/records/14501567/files/KOsignificatifNR.tsv
      filetype: tabular
    KEGG Ortogolog:
      class: File
      location: https://zenodo.org/records/14501567/files/KOsignificatifNR.tsv
      filetype: tabular
  outputs:
    Metagenome sequences identified as plasmids:
      asserts:
        - has_text: {text: ">SRR17300466_100021"}
    Metagenomes identified as plasmids:
      asserts:
        - has_text: {text: "SRR17300667-707"}
        - has_text: {text: "SRR17300492_244288"}
        - has_n_lines: {n: 5250}
        - has_n_columns: {n: 3}
    CDS in metagenomes identified as plasmids:
      asserts:
        - has_text: {text: "SRR17300466_10187"}
        - has_text: {text: "BAFOEJEB_01977"}
        - has_text: {text: "serS_2"}
        - has_n_lines: {n: 26330}
        - has_n_columns: {n: 4}
    CDS in metagenomes identified as plasmids + KO + PFAM:
      asserts:
        - has_text: {text: "SRR17300466_10187"}
        - has_text: {text: "BAFOEJEB_01977"}
        - has_text: {text: "serS_2"}
        - has_text: {text: "K07393"}
        - has_text: {text: "PF00115.23"}
        - has_n_lines: {n: 26330}
        - has_n_columns: {n: 9}
    CDS annotation overview per metagenomic sequences:
      asserts:
        - has_text: {text: "SRR17300466_100021"}
        - has_n_lines: {n: 4034}
        - has_n_columns: {n: 5}

- name: pieces
  data: substitute
  doc: >-
    test-data/simulate.py cuts runs of genes from a real draft genome, in the examples of Torsten Seemann's any2fasta.
    They stand in for plasmids, with their Prokka annotation. Of 83 contigs, 20 hold nearly all of one plasmid, 36 hold
    a part, 12 hold one that the database has twice, and 15 hold none. The orthologues and families are made up.
  resources: {threads: 1, memory: 4G, time: 15m}
  prepare:
    script: test-data/simulate.py
    job:
      genome:
        class: File
        location: package:any2fasta-examples/usr/share/doc/any2fasta/examples/test.gff.gz
  job:
    Metaplasmidome sequences:
      class: File
      location: prepared:plasmids.fasta
      hashes: [{hash_function: SHA-256, hash_value: e1259a40e5b452f3f2952310df08c180f6ecd38362b2753457507db1cdee3c3f}]
    Raw metagenomics data:
      class: File
      location: prepared:contigs.fasta
      hashes: [{hash_function: SHA-256, hash_value: e9b39898cd5b7d62868afb2590e2da24721ed379e8ec0bcf4a019b59fc76a54f}]
    Metaplasmidome predicted CDS:
      class: File
      location: prepared:genes.gff3
      hashes: [{hash_function: SHA-256, hash_value: 92c15135614fbe058c9d11947de90994e9f4b766287ea87c92379dfedb365dac}]
    KEGG Ortogolog:
      class: File
      location: prepared:ko.tsv
      hashes: [{hash_function: SHA-256, hash_value: 5f7506f61ae5a5f23e1828613722795244d88f99646af3f41c675ffa9decfa9f}]
    PFAM:
      class: File
      location: prepared:pfam.tsv
      hashes: [{hash_function: SHA-256, hash_value: e71421afbf9580638f5e77f6e41d54cb731ca598f794a2ffde9899ee3b8d4073}]
  outputs:
    Metagenomes identified as plasmids:
      origin: derived from the simulation, which prints the 20 hits
      asserts:
        - has_n_lines: {n: 21}
        - has_n_columns: {n: 3}
        - has_line_matching: {expression: "plasmid_3201\tcontig_2033\tCCAGCTGCGAGCGTTGAAAA[ACGT]{16380}"}
        - has_line_matching: {expression: "plasmid_1475\tcontig_(9644|4632)\t[ACGT]+", n: 2}
    Metagenome sequences identified as plasmids:
      origin: derived from the simulation
      asserts:
        - has_line_matching: {expression: ">contig_\\d+", n: 20}
        - has_text_matching: {expression: ">contig_2033\nCCAGCTGCGAGCGTTGAAAA[ACGT]{16380}\n"}
    CDS in metagenomes identified as plasmids:
      origin: derived from the annotation, which gives those hits 171 CDS
      asserts:
        - has_n_lines: {n: 172}
        - has_n_columns: {n: 4}
        - has_line: {line: "contig_2033\tBAC_04022\txylA\tXylose isomerase"}
        - has_line: {line: "contig_2033\tBAC_04027\t\t"}
    CDS in metagenomes identified as plasmids + KO + PFAM:
      origin: derived from the annotation and the two tables
      asserts:
        - has_n_lines: {n: 172}
        - has_n_columns: {n: 9}
        - has_text: {text: "\tXylulose kinase\tK90036\tmade-up orthologue 90036\tFam90092\tPF90092.1\tmade-up family 90092"}
        - has_text: {text: "\tXylose isomerase\tK90011\tmade-up orthologue 90011\t.\t.\t.\n"}
        - has_text: {text: "\tGlycine--tRNA ligase alpha subunit\t.\t.\tFam90026\tPF90026.1\tmade-up family 90026\n"}
    CDS annotation overview per metagenomic sequences:
      origin: derived from the annotation and the two tables
      asserts:
        - has_n_lines: {n: 21}
        - has_n_columns: {n: 5}
        - has_line: {line: "contig_2033\t10\t10\t10\t6"}
    quality_plot: &histogram
      origin: derived from the workflow's 7 inches at 300 dots each
      asserts: [{has_image_width: {width: 2100}}]
    coverage_plot: *histogram
    covered_quality_plot: *histogram
    coverage_density_plot:
      origin: derived from R's default size
      asserts: [{has_image_width: {width: 480}}]
