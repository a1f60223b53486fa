format: 1
tools:
  # The Galaxy tools also run megahit_toolkit, metaquast.py and metaspades.py. PyPI has QUAST only as source.
  megahit: {conda: "bioconda::megahit", debian: megahit, commands: [megahit, megahit_toolkit]}
  quast: {conda: "bioconda::quast", commands: [quast.py, metaquast.py]}
  spades: {conda: "bioconda::spades", debian: spades, commands: [spades.py, metaspades.py]}
