- name: upstream
  data: upstream
  doc: The tutorial's own test, on a library of Staphylococcus aureus. No checksum is published for its files.
  resources: {threads: 8, memory: 8G, time: 4h}
  job:
    Tnseq-Tutorial-reads.fastqsanger.gz:
      class: File
      location: https://zenodo.org/record/2579335/files/Tnseq-Tutorial-reads.fastqsanger.gz
    condition_barcodes.fasta:
      class: File
      location: https://zenodo.org/record/2579335/files/condition_barcodes.fasta
    construct_barcodes.fasta:
      class: File
      location: https://zenodo.org/record/2579335/files/construct_barcodes.fasta
    staph_aur.fasta:
      class: File
      location: https://zenodo.org/record/2579335/files/staph_aur.fasta
    staph_aur.gff3:
      class: File
      location: https://zenodo.org/record/2579335/files/staph_aur.gff3
  outputs:
    essential_both:
      asserts:
        - has_text: {text: dnaA}
    essential_control:
      asserts:
        - has_text: {text: recF}
    essential_condition:
      asserts:
        - has_text: {text: argJ}

- name: tuberculosis
  data: substitute
  doc: >-
    Real insertion counts of Mycobacterium tuberculosis H37Rv, grown on glycerol (the control) and on cholesterol, from
    Griffin et al., PLoS Pathog 7(9), e1002251, 2011, as TRANSIT ships them. The annotation is 243 genes of TRANSIT's
    table, Rv0001 to Rv0020 and Rv3480 to Rv3700, written as GFF3. The package has no raw reads, so the steps before the
    counts run on 34 simulated ones, with barcodes of their own. 30 are named for their condition and TA site, and lie
    on both strands; 4 have a wrong length.
  job:
    Tnseq-Tutorial-reads.fastqsanger.gz: {class: File, path: test-data/reads.fastq}
    condition_barcodes.fasta:
      class: File
      name: conditions.fasta
      contents: ">control\nCTCAGAAG\n>condition\nGACGTCAT\n"
    construct_barcodes.fasta:
      class: File
      name: constructs.fasta
      contents: ">first\nGCTAG\n>second\nCAGTC\n"
    staph_aur.fasta:
      class: File
      location: package:tnseq-transit/usr/lib/python3/dist-packages/pytransit/genomes/H37Rv.fna
    staph_aur.gff3: {class: File, path: test-data/H37Rv-part.gff3}
    counted_replicates:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: control-1
          location: package:tnseq-transit/usr/lib/python3/dist-packages/pytransit/data/glycerol_H37Rv_rep1.wig
        - class: File
          identifier: control-2
          location: package:tnseq-transit/usr/lib/python3/dist-packages/pytransit/data/glycerol_H37Rv_rep2.wig
        - class: File
          identifier: condition-1
          location: package:tnseq-transit/usr/lib/python3/dist-packages/pytransit/data/cholesterol_H37Rv_rep1.wig
        - class: File
          identifier: condition-2
          location: package:tnseq-transit/usr/lib/python3/dist-packages/pytransit/data/cholesterol_H37Rv_rep2.wig
        - class: File
          identifier: condition-3
          location: package:tnseq-transit/usr/lib/python3/dist-packages/pytransit/data/cholesterol_H37Rv_rep3.wig
  outputs:
    essential_both:
      asserts:
        - has_text: {text: dnaA}
  added_outputs:
    site_counts:
      origin: derived from the names of the reads
      asserts:
        - has_n_lines: {n: 10}
        - has_line: {line: "control\t3708\t1"}
        - has_line: {line: "control\t5066\t2"}
        - has_line: {line: "control\t13168\t3"}
        - has_line: {line: "control\t14749\t4"}
        - has_line: {line: "control\t14821\t5"}
        - has_line: {line: "condition\t5120\t1"}
        - has_line: {line: "condition\t10769\t2"}
        - has_line: {line: "condition\t12250\t3"}
        - has_line: {line: "condition\t12491\t4"}
        - has_line: {line: "condition\t12621\t5"}
    essential_both:
      origin: >-
        derived from the input. Under both conditions, these genes have a run of at least 28 empty sites, and 32 genes
        have one of 10 or more
      asserts:
        - has_line: {line: "Rv0001\tdnaA"}
        - has_line: {line: "Rv0006\tgyrA"}
        - has_line: {line: "Rv3580c\tcysS"}
        - has_line: {line: "Rv3646c\ttopA"}
        - not_has_text: {text: glpK}
        - has_n_lines: {min: 20, max: 40}
    essential_control:
      origin: >-
        derived from the input. Glycerol kinase has a run of 15 empty sites on glycerol, and of 2 on cholesterol. The
        number of genes is recorded from a run, with room for the sampler's chance
      asserts:
        - has_line: {line: "Rv3696c\tglpK"}
        - has_n_lines: {n: 6, delta: 2}
    essential_condition:
      origin: >-
        derived from the input. These genes of cholesterol's breakdown have a run of 13 to 19 empty sites on
        cholesterol, and of at most 3 on glycerol
      asserts:
        - has_line: {line: "Rv3540c\tltp2"}
        - has_line: {line: "Rv3543c\tfadE29"}
        - has_line: {line: "Rv3568c\tbphC"}
        - has_line: {line: "Rv3569c\tbphD"}
        - has_n_lines: {max: 25}
