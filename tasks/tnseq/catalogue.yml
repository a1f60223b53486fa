format: 1
tools:
  # This image has only Debian's Python, which sees Debian's library.
  biopython: {conda: "conda-forge::biopython", debian: python3-biopython, pypi: biopython}
