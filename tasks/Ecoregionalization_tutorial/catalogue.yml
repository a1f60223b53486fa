format: 1
tools:
  nbconvert: {conda: "conda-forge::nbconvert-core", pypi: nbconvert, commands: [jupyter-nbconvert]}
  r-irkernel: {conda: "conda-forge::r-irkernel", debian: r-cran-irkernel, family: r, aliases: [IRkernel]}
