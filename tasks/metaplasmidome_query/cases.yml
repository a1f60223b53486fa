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

- name: draft-genome
  data: substitute
  doc: >-
    A real draft genome of a Shiga-toxigenic enterobacterium, in 226 contigs with their Prokka annotation, from the
    examples of Torsten Seemann's any2fasta. The contigs stand in for both the plasmids and the metagenome, so the hits
    that pass the filters are those of a contig to itself, and repeats give the ones that must not. The KO and Pfam rows
    are model-labelled from the genes' names, and have no scores.
  resources: {memory: 4G, time: 15m}
  job:
    Metaplasmidome sequences: &genome
      class: File
      location: package:any2fasta-examples/usr/share/doc/any2fasta/examples/test.gff.gz
    Raw metagenomics data: *genome
    Metaplasmidome predicted CDS: *genome
    KEGG Ortogolog:
      class: File
      contents: "*\tBAC_00893\tK02469\t-\t-\t-\tDNA gyrase subunit A\n\
        *\tBAC_02161\tK01875\t-\t-\t-\tseryl-tRNA synthetase\n\
        *\tBAC_02794\tK03553\t-\t-\t-\trecombination protein RecA\n\
        *\tBAC_04540\tK11007\t-\t-\t-\tshiga toxin subunit B\n\
        *\tBAC_04541\tK11006\t-\t-\t-\tshiga toxin subunit A\n"
    PFAM:
      class: File
      contents: "BAC_02605\t-\tSSB\tPF00436\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\tsingle-strand binding protein\n\
        BAC_02794\t-\tRecA\tPF00154\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\tRecA recombinase\n\
        BAC_04540\t-\tSLT_beta\tPF02258\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\tShiga-like toxin beta subunit\n"
  outputs:
    Metagenomes identified as plasmids:
      origin: derived from the input and minimap2's 367 hits, of which 240 pass on coverage and 191 on quality too
      asserts:
        - has_n_lines: {n: 192}
        - has_n_columns: {n: 3}
        - has_line_matching: {expression: "BAC_00208\tBAC_00208\tTTCACGCCGGGCAGTACCGTTATCGTCGAC[ACGT]{113}"}
        - not_has_text: {text: BAC_00177}  # covered, but of low mapping quality
    Metagenome sequences identified as plasmids:
      origin: derived from the input and those hits
      asserts:
        - has_line_matching: {expression: ">BAC_\\d+", n: 191}
        - has_text_matching: {expression: ">BAC_00208\nTTCACGCCGGGCAGTACCGTTATCGTCGAC[ACGT]{113}\n"}
        - not_has_text: {text: BAC_00177}
    CDS in metagenomes identified as plasmids:
      origin: derived from the annotation of those contigs
      asserts:
        - has_n_lines: {n: 4612}
        - has_n_columns: {n: 4}
        - has_line: {line: "BAC_00032\tBAC_04477\tparM_1\tPlasmid segregation protein ParM"}
        - has_line: {line: "BAC_00001\tBAC_00048\tflgK_1\tFlagellar hook-associated protein 1"}
        - has_line: {line: "BAC_00007\tBAC_02289\t\t"}
    CDS in metagenomes identified as plasmids + KO + PFAM:
      origin: derived from the annotation and the two tables
      asserts:
        - has_n_lines: {n: 4612}
        - has_n_columns: {n: 9}
        - has_text: {text: "\trecA\tProtein RecA\tK03553\trecombination protein RecA\tRecA\tPF00154\tRecA recombinase"}
        - has_text: {text: "\tK01875\tseryl-tRNA synthetase\t.\t.\t.\n"}
        - has_text: {text: "\t.\t.\tSSB\tPF00436\tsingle-strand binding protein\n"}
        - has_line: {line: "BAC_00001\tBAC_00048\tflgK_1\tFlagellar hook-associated protein 1\t.\t.\t.\t.\t."}
    CDS annotation overview per metagenomic sequences:
      origin: derived from the annotation and the two tables; 118 of the contigs have a CDS
      asserts:
        - has_n_lines: {n: 119}
        - has_n_columns: {n: 5}
        - has_line: {line: "BAC_00009\t236\t191\t2\t3"}
        - has_line: {line: "BAC_00032\t17\t12\t1\t1"}
        - has_line: {line: "BAC_00042\t4\t4\t3\t2"}
