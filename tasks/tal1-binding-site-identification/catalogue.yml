format: 1
tools:
  deeptools:
    conda: "bioconda::deeptools"
    debian: python3-deeptools
    pypi: deeptools
    commands: [bamCompare, bamCoverage, computeMatrix, multiBamSummary, plotCorrelation, plotFingerprint, plotHeatmap]
