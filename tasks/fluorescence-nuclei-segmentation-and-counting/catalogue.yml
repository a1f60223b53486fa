format: 1
tools:
  # Bio-Formats itself, with the class that bftools' `bfconvert` starts. Of its builds, only 6.7.0.post2 holds the jar.
  bioformats_jar: {conda: "conda-forge::bioformats_jar"}
  # The library without Qt.
  matplotlib: {conda: "conda-forge::matplotlib-base", pypi: matplotlib, aliases: [matplotlib-base]}
