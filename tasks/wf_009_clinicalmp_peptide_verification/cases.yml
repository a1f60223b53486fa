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

- name: ecoli-in-albumin
  data: substitute
  doc: >-
    Comet in place of PepQuery, on real spectra of E. coli and of bovine albumin from OpenMS's examples, with cRAP as the
    host. The candidates are those that a search of the whole proteome finds clearly, ten times as many that fit only a
    precursor's mass, and some of the host's. The reports and their accessions are made up. There is no label.
  prepare:
    script: test-data/candidates.py
    job:
      microbe: {class: File, location: "package:openms-doc/usr/share/doc/openms/examples/ID/Ecoli_MS2_small.mzML"}
      albumin: {class: File, location: "package:openms-doc/usr/share/doc/openms/examples/BSA/BSA1.mzML"}
      proteome:
        class: File
        location: package:openms-doc/usr/share/doc/openms/examples/TOPPAS/data/Identification/target_decoy_Ecoli_K12_TaxID_83333.proteomes.fasta
      host:
        class: File
        location: &host package:openms-doc/usr/share/doc/openms/examples/TOPPAS/data/Identification/crap.fasta
  job:
    Tandem Mass Spectrometry (MS/MS) datasets:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: fraction_1
          location: prepared:fraction_1.mgf
          hashes: [{hash_function: SHA-256, hash_value: 4b11152cf2e59c72565d31362b33bbec844e629a72274d9fe17b3450cd122a7c}]
        - class: File
          identifier: fraction_2
          location: prepared:fraction_2.mgf
          hashes: [{hash_function: SHA-256, hash_value: 2d3d6336739b2b811518b0ecc65818371f904ebadc61c4820fdd8a84197dcc65}]
    Distinct Peptides for PepQuery:
      class: File
      filetype: tabular
      location: prepared:candidates.tabular
      hashes: [{hash_function: SHA-256, hash_value: 8ffa86e7dc7419e5b112b5a7aaeda44d2d74c0820e0908b3146f02db5f31a6da}]
    SGPS peptide report:
      class: File
      location: prepared:sgps.tabular
      hashes: [{hash_function: SHA-256, hash_value: 8fcc7e4e211a8b645ef632b714be8f2a59f80ee208a352b299f3c8ad495f6f59}]
    MaxQuant peptide report:
      class: File
      location: prepared:maxquant.tabular
      hashes: [{hash_function: SHA-256, hash_value: 9d882a6e20e7d4aa1f9c6acd4c774cb537253fcfbc545f2980ca676f4d1f6a46}]
    host_proteins: {class: File, location: *host}
    search_engine: comet
    label: none
    label_mass: 0
    precursor_ppm: 10
    fragment_bin_da: 1.0005
    fragment_bin_offset: 0.4
    missed_cleavages: 2
    min_charge: 2
    max_charge: 6
    max_evalue: 0.01
  outputs:
    verified_peptides:
      origin: recorded from a run; the 23 peptides are those that the search of the whole proteome finds clearly
      asserts:
        - has_line: {line: "peptide\tprotein_id"}
        - has_n_lines: {n: 37}
        - has_line_matching:
            n: 36
            expression: "(AAPATPAAPAQPGLLSR|AREALGLPHSDVFR|CTQELLFGK|DGYADGWAQAGTAR|EAPLAIELDHDK|GAVPGATGSDLIVKPAVK|\
              GYDHAFLLQAK|HLVHEVTSPQAFDGLR|HVDSLITIPNDK|IIVDTYGGMAR|LAVFAVR|LGADGNALFR|\
              LYTSLGDAAVGR|NALTTLPMGGGK|NNGIDPQVMVER|RFYDAVSTFK|RGFAVTPPELTK|RIEALAEDFSDK|\
              SGITFSQELK|SPGVFFDSDK|TGSDEPLALVK|VATEFSETAPATLK|VATIQTLGGSGALK)\tM[0-9]{5}"
        - has_line: {line: "AAPATPAAPAQPGLLSR\tM12820"}
        - has_line: {line: "AAPATPAAPAQPGLLSR\tM48201"}
        - has_line: {line: "AAPATPAAPAQPGLLSR\tM74360"}
        - has_line: {line: "VATIQTLGGSGALK\tM02790"}
