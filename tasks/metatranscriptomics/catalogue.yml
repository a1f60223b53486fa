format: 1
tools:
  # PyPI has export2graphlan only as source for Python 2.
  export2graphlan: {conda: "bioconda::export2graphlan", commands: [export2graphlan.py]}
  galaxy_sequence_utils:
    conda: "bioconda::galaxy_sequence_utils"
    pypi: galaxy-sequence-utils
    commands: [gx-fastq-paired-end-interlacer]
  glpk: {conda: "conda-forge::glpk", debian: glpk-utils, commands: [glpsol]}
  graphlan:
    conda: "bioconda::graphlan"
    debian: graphlan
    commands: [graphlan.py, graphlan_annotate.py]
    debian_shims: {graphlan.py: /usr/bin/graphlan, graphlan_annotate.py: /usr/bin/graphlan_annotate}
  humann:
    conda: "bioconda::humann"
    pypi: humann
    commands:
      - humann
      - humann_regroup_table
      - humann_rename_table
      - humann_renorm_table
      - humann_split_stratified_table
      - humann_unpack_pathways
