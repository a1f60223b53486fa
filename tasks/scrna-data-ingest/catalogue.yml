format: 1
tools:
  r-monocle3: {conda: "bioconda::r-monocle3", family: r}
