format: 1
tools:
  baredsc: {conda: "bioconda::baredsc", pypi: baredsc, commands: [baredSC_1d, combineMultipleModels_1d]}
