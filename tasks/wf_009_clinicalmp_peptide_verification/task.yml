format: 1
title: Verify candidate microbial peptides against tandem mass spectra
benchmark: iwc
origin: IWC workflow proteomics/clinicalmp/clinicalmp-verification 0.2, by Pratik Jagtap
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/proteomics/clinicalmp/clinicalmp-verification/clinicalmp-verification.ga
    sha256: 1f9665737c96cb8ea96780a0c7d250634b5f6331ea362e82a3572d100addc8af
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/proteomics/clinicalmp/clinicalmp-verification/clinicalmp-verification-tests.yml
    sha256: 9829c49d5a1d04b6ec13164a1a2776fbfbeee2b035f70506ff3fdbd5e7be4bb6
tools:
  comet-ms:
    source: debian
    reason: The reference writes the parameter file of this release, also once bioconda is enabled for PepQuery.
data_packages: [openms-doc]
# The workflow downloads its proteins and fixes its settings. Here they are inputs.
beyond_workflow:
  - host_proteins
  - contaminant_proteins
  - microbial_proteins
  - workflow_outputs
  - search_engine
  - label
  - label_mass
  - precursor_ppm
  - fragment_da
  - fragment_bin_da
  - fragment_bin_offset
  - missed_cleavages
  - min_charge
  - max_charge
  - max_evalue
  - verified_peptides
scoring:
  metric: peptide_protein_pair_f1
  targets:
    upstream:
      verified_peptides.tsv:
        url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/proteomics/clinicalmp/clinicalmp-verification/test-data/Peptide_and_Protein_from_Peptide_Reports.tabular
        sha256: be33c23de0655a97e6a4b3ae5109b1181f2a5a159c4fe4f779b76b1090259df4
resources:
  threads: 1
  memory: 2G
  time: 10m
