format: 1
tools:
  # The Galaxy tool runs est_abundance.py.
  bracken: {conda: "bioconda::bracken", commands: [bracken, est_abundance.py]}
