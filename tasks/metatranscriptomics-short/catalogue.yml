format: 1
tools:
  galaxy_sequence_utils:
    conda: "bioconda::galaxy_sequence_utils"
    pypi: galaxy-sequence-utils
    commands: [gx-fastq-paired-end-interlacer]
