format: 1
tools:
  # No `commands`, so that both the command and the library show a step: the plots and clusterings have no command.
  flexynesis: {conda: "bioconda::flexynesis", pypi: flexynesis}
  # The library without Qt.
  matplotlib: {conda: "conda-forge::matplotlib-base", pypi: matplotlib, aliases: [matplotlib-base]}
