format: 1
tools:
  hicexplorer:
    conda: "bioconda::hicexplorer"
    commands: [hicBuildMatrix, hicCorrectMatrix, hicDetectLoops, hicFindRestSite, hicFindTADs, hicInfo,
      hicMergeMatrixBins, hicPCA, hicPlotMatrix]
