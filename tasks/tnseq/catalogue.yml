format: 1
tools:
  # PyPI has the releases up to 3.3.10 under this older name.
  transit: {conda: "bioconda::transit", debian: tnseq-transit, pypi: tnseq-transit, commands: [transit]}
