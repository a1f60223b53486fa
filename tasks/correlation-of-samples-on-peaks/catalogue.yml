format: 1
tools:
  deeptools:
    conda: "bioconda::deeptools"
    debian: python3-deeptools
    pypi: deeptools
    commands: [multiBamSummary, plotCorrelation]
  # For this task alone: the shims let the commands of PyPI's deepTools find this library in Debian's folder.
  deeptoolsintervals:
    debian: python3-deeptoolsintervals
    debian_shims:
      multiBamSummary: env PYTHONPATH=/usr/lib/python3/dist-packages /opt/conda/bin/multiBamSummary
      plotCorrelation: env PYTHONPATH=/usr/lib/python3/dist-packages /opt/conda/bin/plotCorrelation
