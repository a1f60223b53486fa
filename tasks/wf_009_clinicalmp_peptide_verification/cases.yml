- name: upstream
  data: upstream
  doc: >-
    The workflow's own test, with the benchmark's settings. It needs PepQuery, from bioconda. What the workflow
    downloads as it runs is an input here: UniProt's human proteins, which change with each release and so have no
    checksum, and cRAP, which is the test's own expected file, so that its check shows nothing. The last output needs the
    verified proteins from UniProt: the reference fails there, with the answer written, until they are added as
    `microbial_proteins`.
  resources: {threads: 8, memory: 16G, time: 6h}
  job:
    SGPS peptide report:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/proteomics/clinicalmp/clinicalmp-verification/test-data/SGPS_peptide-report.tabular
      filetype: tabular
      hashes:
      - hash_function: SHA-256
        hash_value: fe85bfda5f17092217b193abdd2496da5d5db3e2d94a5c5876dac8c4c9ce8286
      - hash_function: SHA-1
        hash_value: aa0ca3a35a0e82fb4c235fd13fea948691e9c889
    Distinct Peptides for PepQuery:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/proteomics/clinicalmp/clinicalmp-verification/test-data/Distinct_Peptides_for_PepQuery.tabular
      filetype: tabular
      hashes:
      - hash_function: SHA-256
        hash_value: 077d110d833a62b811474f82da420c8fda0bbbbaa6c84cc0a5920928ebace910
      - hash_function: SHA-1
        hash_value: 09e302f52683504e29616fbc1425dff7b65223c0
    MaxQuant peptide report:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/proteomics/clinicalmp/clinicalmp-verification/test-data/MaxQuant-peptide-report.tabular
      filetype: tabular
      hashes:
      - hash_function: SHA-256
        hash_value: 25590373e199873432e0c4db281a9470931cc4f52c4ffeeb01ff73b933fbc048
      - hash_function: SHA-1
        hash_value: 889cfa767fc9dba084b1bb17b325562d55895ae9
    Tandem Mass Spectrometry (MS/MS) datasets:
      class: Collection
      collection_type: list
      elements:
      - class: File
        identifier: PTRC_Skubitz_Plex2_F15_9Aug19_Rage_Rep-19-06-08.mgf
        location: https://zenodo.org/records/14181725/files/PTRC_Skubitz_Plex2_F15_9Aug19_Rage_Rep-19-06-08.mgf
        hashes:
        - hash_function: SHA-1
          hash_value: 74b0db7ef696b05fa115190ffd0c854b8c420aca
      - class: File
        identifier: PTRC_Skubitz_Plex2_F13_9Aug19_Rage_Rep-19-06-08.mgf
        location: https://zenodo.org/records/14181725/files/PTRC_Skubitz_Plex2_F13_9Aug19_Rage_Rep-19-06-08.mgf
        hashes:
        - hash_function: SHA-1
          hash_value: 6320f5feb043422ddff8285f0496e4d9a016287c
      - class: File
        identifier: PTRC_Skubitz_Plex2_F11_9Aug19_Rage_Rep-19-06-08.mgf
        location: https://zenodo.org/records/14181725/files/PTRC_Skubitz_Plex2_F11_9Aug19_Rage_Rep-19-06-08.mgf
        hashes:
        - hash_function: SHA-1
          hash_value: 63d72e72e02c7c10fbb3248bfeed1d77c2ffc897
      - class: File
        identifier: PTRC_Skubitz_Plex2_F10_9Aug19_Rage_Rep-19-06-08.mgf
        location: https://zenodo.org/records/14181725/files/PTRC_Skubitz_Plex2_F10_9Aug19_Rage_Rep-19-06-08.mgf
        hashes:
        - hash_function: SHA-1
          hash_value: 7d8d9cfaf29b048929ff2f1f14b0ea474cae02c0
    host_proteins:
      class: File
      name: human.fasta
      location: https://rest.uniprot.org/uniprotkb/stream?format=fasta&includeIsoform=true&query=taxonomy_id:9606+AND+keyword:KW-1185
    contaminant_proteins:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/proteomics/clinicalmp/clinicalmp-verification/test-data/cRAP.fasta
      hashes:
        - {hash_function: SHA-256, hash_value: dd587f34205aeefa6e7da8463cf2eb70dd7c1f2b584e9fb3d853a1e4b64e00ef}
    search_engine: pepquery
    label: TMT 11-plex
    label_mass: 229.162932
    precursor_ppm: 10
    fragment_da: 0.6
    missed_cleavages: 2
    min_charge: 2
    max_charge: 6
    workflow_outputs: true
  outputs:
    Human UniProt+Isoforms FASTA:
      asserts:
        has_text:
          text: ">sp"
    cRAP:
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/proteomics/clinicalmp/clinicalmp-verification/test-data/cRAP.fasta
      hashes:
        - {hash_function: SHA-256, hash_value: dd587f34205aeefa6e7da8463cf2eb70dd7c1f2b584e9fb3d853a1e4b64e00ef}
    Human UniProt+Isoforms+cRAP FASTA:
      asserts:
        has_text:
          text: ">sp"
    Peptide and Protein from Peptide Reports:
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/proteomics/clinicalmp/clinicalmp-verification/test-data/Peptide_and_Protein_from_Peptide_Reports.tabular
      hashes:
        - {hash_function: SHA-256, hash_value: be33c23de0655a97e6a4b3ae5109b1181f2a5a159c4fe4f779b76b1090259df4}
    Uniprot ID from verified Peptides:
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/proteomics/clinicalmp/clinicalmp-verification/test-data/Uniprot-ID_from_verified_Peptides.tabular
      hashes:
        - {hash_function: SHA-256, hash_value: a7050f4e4053f310263ef09d2c1d0a32d75923e6ea66422f17059024e96ad990}
    Quantitation Database for MaxQuant:
      asserts:
        has_text:
          text: ">tr"

- name: comet-itraq
  data: substitute
  doc: >-
    Comet in place of PepQuery, on the data of PepQuery's Galaxy tool test: 4 real spectra, 6 candidates, and 10 mouse
    proteins as competitors, found by checksum in TOOLKIT_DATA_DIR. The settings are not the benchmark's: the label is
    iTRAQ, and the e-value limit is far looser than a study would use, because the usual 0.01 accepts nothing here. The
    data has no peptide reports, so the two below are made up, protein ids included.
  job:
    Tandem Mass Spectrometry (MS/MS) datasets:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: iTRAQ_f4
          name: iTRAQ_f4.mgf
          hashes:
            - {hash_function: SHA-256, hash_value: 11449edfafd55d6ec9744354879357cb0d3ba56d95f0a6746c4daddb0c1423ba}
    Distinct Peptides for PepQuery:
      class: File
      filetype: tabular
      name: novel_peptides
      hashes:
        - {hash_function: SHA-256, hash_value: 4b297e36540a1ea26099ad370dfaf68b69e64bcbe5fca8ccb8bbd54ac213be31}
    host_proteins:
      class: File
      name: Uniprot.fasta
      hashes:
        - {hash_function: SHA-256, hash_value: 64be2e13ae1bf96347a317618749ea560a55ddc788826a848e5a9dcb70f9004b}
    SGPS peptide report:
      class: File
      name: sgps.tabular
      contents: "\
        \tProtein(s)\tSequence\n\
        1\tMADEUP1\tDSGASGSILEASAAR\n\
        2\tMADEUP2, MADEUP3\tELGSSDLTAR\n\
        3\tMADEUP5, MADEUP6\tRQVPEHLGP\n\
        4\tMADEUP7\tMTDRHAGTY\n"
    MaxQuant peptide report:
      class: File
      name: maxquant.tabular
      contents: "\
        Sequence\tProteins\n\
        DSGASGSILEASAAR\ttr|MADEUP1|MADEUP1_NONE\n\
        ELGSSDLTAR\ttr|MADEUP2|MADEUP2_NONE;tr|MADEUP4|MADEUP4_NONE\n\
        RPGPGTRKSL\ttr|MADEUP8|MADEUP8_NONE\n\
        SPYREFTDHLVK\ttr|MADEUP8|MADEUP8_NONE;tr|MADEUP9|MADEUP9_NONE\n"
    search_engine: comet
    label: iTRAQ 4-plex
    label_mass: 144.102063
    precursor_ppm: 10
    fragment_bin_da: 1.0005
    fragment_bin_offset: 0.4
    missed_cleavages: 2
    min_charge: 2
    max_charge: 6
    max_evalue: 1
  outputs:
    verified_peptides:
      origin: the peptide is published, in PepQuery's Galaxy tool test; its proteins are derived from the input
      asserts:
        - has_line: {line: "peptide\tprotein_id"}
        - has_line: {line: "ELGSSDLTAR\tMADEUP2"}
        - has_line: {line: "ELGSSDLTAR\tMADEUP3"}
        - has_line: {line: "ELGSSDLTAR\tMADEUP4"}
        - has_n_lines: {n: 4}
