format: 1
tools:
  bioconductor-scuttle: {conda: "bioconda::bioconductor-scuttle", debian: r-bioc-scuttle, family: r, aliases: [scuttle]}
