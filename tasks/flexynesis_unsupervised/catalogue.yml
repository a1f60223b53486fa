format: 1
tools:
  # No `commands`, so that both the command and the library show a step: the plots and clusterings have no command.
  flexynesis: {conda: "bioconda::flexynesis", pypi: flexynesis}
