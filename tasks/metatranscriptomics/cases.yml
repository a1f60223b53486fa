- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test. It calls the reads T1A_forward and T1A_reverse; here they have the workflow's labels. It
    repeats a key, so Planemo runs only the last of three assertions on the combined table; here all three count. Galaxy
    takes the databases from its data tables; here they are inputs of tens of gigabytes, in the releases that HUMAnN 4
    needs. No checksum is known for any file.
  resources: {threads: 8, memory: 48G, time: 24h}
  job:
    Forward raw reads:
      class: File
      location: https://zenodo.org/record/4776250/files/T1A_forward.fastqsanger
    Reverse raw reads:
      class: File
      location: https://zenodo.org/record/4776250/files/T1A_reverse.fastqsanger
    rrna_databases:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: rfam-5s-database-id98
          location: https://raw.githubusercontent.com/biocore/sortmerna/v4.3.4/data/rRNA_databases/rfam-5s-database-id98.fasta
        - class: File
          identifier: silva-arc-23s-id98
          location: https://raw.githubusercontent.com/biocore/sortmerna/v4.3.4/data/rRNA_databases/silva-arc-23s-id98.fasta
        - class: File
          identifier: silva-euk-28s-id98
          location: https://raw.githubusercontent.com/biocore/sortmerna/v4.3.4/data/rRNA_databases/silva-euk-28s-id98.fasta
        - class: File
          identifier: silva-bac-23s-id98
          location: https://raw.githubusercontent.com/biocore/sortmerna/v4.3.4/data/rRNA_databases/silva-bac-23s-id98.fasta
        - class: File
          identifier: silva-euk-18s-id95
          location: https://raw.githubusercontent.com/biocore/sortmerna/v4.3.4/data/rRNA_databases/silva-euk-18s-id95.fasta
        - class: File
          identifier: silva-bac-16s-id90
          location: https://raw.githubusercontent.com/biocore/sortmerna/v4.3.4/data/rRNA_databases/silva-bac-16s-id90.fasta
        - class: File
          identifier: rfam-5.8s-database-id98
          location: https://raw.githubusercontent.com/biocore/sortmerna/v4.3.4/data/rRNA_databases/rfam-5.8s-database-id98.fasta
        - class: File
          identifier: silva-arc-16s-id95
          location: https://raw.githubusercontent.com/biocore/sortmerna/v4.3.4/data/rRNA_databases/silva-arc-16s-id95.fasta
    marker_database:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: markers
          location: http://cmprod1.cibio.unitn.it/biobakery4/metaphlan_databases/mpa_vOct22_CHOCOPhlAnSGB_202403.tar
        - class: File
          identifier: index
          location: http://cmprod1.cibio.unitn.it/biobakery4/metaphlan_databases/bowtie2_indexes/mpa_vOct22_CHOCOPhlAnSGB_202403_bt2.tar
    pangenomes:
      class: File
      location: http://huttenhower.sph.harvard.edu/humann_data/chocophlan/chocophlan.v4_alpha.tar.gz
    proteins:
      class: File
      location: http://huttenhower.sph.harvard.edu/humann_data/uniprot/uniref_ec_filtered/uniref90_annotated_v4_alpha_ec_filtered.tar.gz
    mappings:
      class: File
      location: http://huttenhower.sph.harvard.edu/humann_data/full_mapping_v4_alpha.tar.gz
  outputs:
    combined_metaphlan_humann:
      asserts:
        - has_text: {text: Acetivibrio_thermocellus}
        - has_text: {text: Coprothermobacter_proteolyticus}
        - has_text: {text: UniRef90_A3DCI4}
    cc_go:
      asserts:
        - has_text: {text: "GO:0000015: [CC] phosphopyruvate hydratase complex"}
    bp_go:
      asserts:
        - has_text: {text: "GO:0000027: [BP] ribosomal large subunit assembly"}
    sorted_mf_go:
      asserts:
        - has_text: {text: "GO:0000030: [MF] mannosyltransferase activity"}

- name: humann-demo
  data: substitute
  doc: >-
    1,118 reads of HUMAnN's demo (Huttenhower lab, MIT licence): its first 100, and those of 46 genes of its three
    pangenomes. They are single reads of DNA, of up to 101 bases, so each mate is made as a reverse complement. 1,500
    real pairs of 16S amplicons from DADA2's examples (Benjamin Callahan) stand for ribosomal RNA, with its 100 16S
    genes as the database. The markers are ten of the chosen genes of each species, with the lineages of the demo's
    profile, so the abundances describe this selection only. The GO terms of five families are model-labelled, from the
    KEGG orthologues that HUMAnN gives them.
  job:
    Forward raw reads:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: amplicons
          location: package:r-bioc-dada2/usr/lib/R/site-library/dada2/extdata/sam1F.fastq.gz
        - class: File
          identifier: demo
          path: test-data/forward.fastq.gz
    Reverse raw reads:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: amplicons
          location: package:r-bioc-dada2/usr/lib/R/site-library/dada2/extdata/sam1R.fastq.gz
        - class: File
          identifier: demo
          path: test-data/reverse.fastq.gz
    minimum_length: 70
    rrna_databases:
      class: File
      location: package:r-bioc-dada2/usr/lib/R/site-library/dada2/extdata/example_train_set.fa.gz
    markers:
      class: File
      path: test-data/markers.fasta.gz
    pangenomes:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: SGB1871_pangenome90
          location: package:humann/humann/data/chocophlan_DEMO/SGB1871_pangenome90.fna.gz
        - class: File
          identifier: SGB2091_pangenome90
          location: package:humann/humann/data/chocophlan_DEMO/SGB2091_pangenome90.fna.gz
        - class: File
          identifier: SGB2301_pangenome90
          location: package:humann/humann/data/chocophlan_DEMO/SGB2301_pangenome90.fna.gz
    proteins:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: demo_v2019_06
          location: package:humann/humann/data/uniref_DEMO/demo_proteins_uniref90_uniref50_like_v2019_06.dmnd
    mappings:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: map_go_uniref90
          path: test-data/go.txt
        - class: File
          identifier: map_uniref90_name
          path: test-data/names.txt
  outputs:
    cc_go:
      asserts:
        - has_text: {text: "GO:0000015: [CC] phosphopyruvate hydratase complex"}
  added_outputs:
    multiqc_html_report:
      origin: derived from the input, which has 0.002618 million reads in each direction
      asserts:
        - has_text_matching:
            expression: '<td val="0\.00261(8|7999)\d*" class="data-coloured mqc-generalstats-fastqc-total_sequences'
            n: 2
    metaphlan_predicted_taxons:
      origin: derived from the input, which has reads on each marker of three species
      asserts:
        - has_line_matching: {expression: 'k__Bacteria\t\d*\t100\.0(\t.*)?'}
        - has_text: {text: "s__Bacteroides_ovatus|t__SGB1871\t"}
        - has_text: {text: "s__Corynebacterium_SGB2091|t__SGB2091\t"}
        - has_text: {text: "s__Alistipes_finegoldii|t__SGB2301\t"}
    graphlan_output_image:
      origin: derived from the workflow's 7 inches at 72 dots each; the brightness rules out a blank picture
      asserts:
        - has_image_height: {min: 400, max: 800}
        - has_image_mean_intensity: {channel: 1, min: 200, max: 254.9}
    unpack_pathway_abundance:
      origin: the input has reads on this pathway's genes in one species; that three are listed is recorded from a run
      asserts:
        - has_line_matching: {expression: 'PWY-5941\|s__Bacteroides_ovatus.*\|UniRef90_.*\t0\.\d+', n: 3}
        - has_line_matching: {expression: 'UNMAPPED\t0\.\d+'}
    cc_go:
      origin: derived from the GO terms of the input, whose five families have reads in one species
      asserts:
        - has_line_matching: {expression: 'GO:0045261: \[CC\] .*\|s__Bacteroides_ovatus.*\t[1-9][\d.]*'}
        - not_has_text: {text: "[BP]"}
    bp_go:
      origin: derived as for cc_go
      asserts:
        - has_line_matching: {expression: 'GO:0006096: \[BP\] glycolytic process\t[1-9][\d.]*'}
        - has_line_matching: {expression: 'GO:0006412: \[BP\] translation\|s__Bacteroides_ovatus.*\t[1-9][\d.]*'}
        - not_has_text: {text: "[MF]"}
    sorted_mf_go:
      origin: derived as for cc_go. The elongation factors have 105 reads and enolase has 16, so they come first
      asserts:
        - has_text_matching: {expression: '\AGO:0003746: \[MF\] translation elongation factor activity'}
        - has_line_matching: {expression: 'GO:0004634: \[MF\] .*\|s__Bacteroides_ovatus.*\t[1-9][\d.]*'}
        - not_has_text: {text: "[CC]"}
    combined_metaphlan_humann:
      origin: derived from the input, which has reads on 46 genes of three species; the share is recorded from a run
      asserts:
        - has_n_columns: {n: 7}
        - has_n_lines: {min: 38, max: 55}
        - has_line_matching: {expression: 'Bacteroides\t[\d.]+\tBacteroides_ovatus\t38\.\d+\tUniRef90_Q8A474\t.*'}
        - has_line_matching: {expression: 'Alistipes\t[\d.]+\tAlistipes_finegoldii\t.*', min: 8}
        - has_line_matching: {expression: 'Corynebacterium\t[\d.]+\tCorynebacterium_SGB2091\t.*', min: 8}
