- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test. It calls the reads T1A_forward and T1A_reverse; here they have the workflow's labels. It
    repeats a key, so Planemo runs only the last of three assertions on the combined table; here all three count. Galaxy
    takes the databases from its data tables; here they are inputs of tens of gigabytes.
    No checksum is known for any file.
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
          location: http://cmprod1.cibio.unitn.it/biobakery4/metaphlan_databases/mpa_vJun23_CHOCOPhlAnSGB_202403.tar
        - class: File
          identifier: index
          location: http://cmprod1.cibio.unitn.it/biobakery4/metaphlan_databases/bowtie2_indexes/mpa_vJun23_CHOCOPhlAnSGB_202403_bt2.tar
    pangenomes:
      class: File
      location: http://huttenhower.sph.harvard.edu/humann_data/chocophlan/full_chocophlan.v201901_v31.tar.gz
    proteins:
      class: File
      location: http://huttenhower.sph.harvard.edu/humann_data/uniprot/uniref_annotated/uniref90_annotated_v201901b_full.tar.gz
    mappings:
      class: File
      location: http://huttenhower.sph.harvard.edu/humann_data/full_mapping_v201901b.tar.gz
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

- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py, with its databases: four of twelve invented species express two pathways each,
    beside ribosomal RNA and pairs that are mostly adapter. The families' GO terms are drawn at random.
  resources: {threads: 1}
  prepare: {script: test-data/simulate.py}
  job:
    Forward raw reads:
      class: File
      location: prepared:forward.fastq
      hashes: [{hash_function: SHA-256, hash_value: 82432bdad1236bfe2edaab5fb6e8fa024592f7b99a50142034a9b25ec84ab1a3}]
    Reverse raw reads:
      class: File
      location: prepared:reverse.fastq
      hashes: [{hash_function: SHA-256, hash_value: a22eb606851ae4424852f6fb188f48e8bc3f0e14511857ece9972f846b390f83}]
    rrna_databases:
      class: File
      location: prepared:rrna.fasta
      hashes: [{hash_function: SHA-256, hash_value: fbe82ec2fc33095a1c70a511f4c929838e176571b97ae5d83a3a1d185e3c9409}]
    marker_database:
      class: File
      location: prepared:markers.tar
      hashes: [{hash_function: SHA-256, hash_value: 84631eedcb2a652ad77195da10420e2e8a5f1b1fd66f277750bc2df8b895eee9}]
    pangenomes:
      class: File
      location: prepared:pangenomes.tar
      hashes: [{hash_function: SHA-256, hash_value: 57aceb32f5a85afa5a7aeb838f9c9538a32e00aeec795ab51cf57bab67323e64}]
    proteins:
      class: File
      location: prepared:proteins.tar
      hashes: [{hash_function: SHA-256, hash_value: 96331a9657d7d9bf2ef49d49bba45559585cc4d0bd3d5f637d98ca841a8c4f78}]
    mappings:
      class: File
      location: prepared:mappings.tar
      hashes: [{hash_function: SHA-256, hash_value: 494e4d6ca411cbc4bce8a0fd1f05cfb334ded81e9241fa00639c37cfae3fc822}]
  outputs:
    multiqc_html_report:
      origin: derived from the input, which has 0.005534 million reads in each direction
      asserts:
        - has_text_matching: {expression: 'val="0\.00(5534|5533999)\d*" class="[^"]*total_sequences', min: 2}
    metaphlan_predicted_taxons:
      origin: derived from the simulation, whose four species have 14, 60, 24 and 38 pairs on each marker
      asserts:
        - has_text: {text: "|t__", n: 4}
        - has_line_matching: {expression: '.*\|s__GenusA_sp1\t\S*\t(9|10)\.\d+.*'}
        - has_line_matching: {expression: '.*\|s__GenusC_sp4\t\S*\t4[2-5]\.\d+.*'}
        - has_line_matching: {expression: '.*\|s__GenusD_sp6\t\S*\t1[6-8]\.\d+.*'}
        - has_line_matching: {expression: '.*\|s__GenusF_sp11\t\S*\t2[6-9]\.\d+.*'}
    graphlan_output_image:
      origin: derived from the prompts; the brightness rules out a blank picture
      asserts:
        - has_image_height: {min: 400}
        - has_image_mean_intensity: {channel: 1, min: 100, max: 254.9}
    unpack_pathway_abundance:
      origin: derived from the simulation, in which four species express two pathways of four genes. Three genes of
        P41-PWY also make PWY-5100
      asserts:
        - has_line_matching: {expression: '[^U].*\|g__Genus\w\.s__\w+\|UniRef90_S\d+\t0\.\d+', n: 35}
    cc_go:
      origin: derived from the simulation, in which two expressed families are in no pangenome
      asserts:
        - has_line_matching: {expression: 'GO:\d+: \[CC\] .*\|unclassified\t[1-9][\d.]*', min: 1, max: 2}
        - not_has_text: {text: "[BP]"}
    bp_go:
      origin: derived as for cc_go
      asserts:
        - has_line_matching: {expression: 'GO:\d+: \[BP\] .*\|unclassified\t[1-9][\d.]*', min: 1, max: 2}
        - not_has_text: {text: "[MF]"}
    sorted_mf_go:
      origin: derived as for cc_go; a total comes before its parts
      asserts:
        - has_text_matching: {expression: '\AGO:\d+: \[MF\] [^|\t]+\t[1-9]'}
        - not_has_text: {text: "[CC]"}
    combined_metaphlan_humann:
      origin: derived from the simulation, in which four species express eight genes each
      asserts:
        - has_n_columns: {n: 7}
        - has_n_lines: {n: 33}
        - has_line_matching: {expression: 'GenusC\t4[2-5]\.\d+\tGenusC_sp4\t4[2-5]\.\d+\tUniRef90_S\d+\t.*', n: 8}
