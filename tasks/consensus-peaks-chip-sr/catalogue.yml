format: 1
tools:
  deeptools:
    conda: "bioconda::deeptools"
    pypi: deeptools
    commands: [bigwigAverage]
