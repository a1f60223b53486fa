format: 1
tools:
  # PyPI has QUAST only as source.
  quast: {conda: "bioconda::quast", commands: [quast.py]}
