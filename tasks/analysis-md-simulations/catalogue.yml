format: 1
tools:
  # The library without Qt.
  matplotlib: {conda: "conda-forge::matplotlib-base", pypi: matplotlib, aliases: [matplotlib-base]}
