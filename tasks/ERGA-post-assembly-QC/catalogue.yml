format: 1
tools:
  # PyPI's releases have another command line than the 0.2.5 that the workflow pins.
  smudgeplot: {conda: "bioconda::smudgeplot", commands: [smudgeplot.py]}
