format: 1
tools:
  freebayes: {conda: "bioconda::freebayes", debian: freebayes, commands: [freebayes, bamleftalign]}
