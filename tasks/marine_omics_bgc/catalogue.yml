format: 1
tools:
  # The Galaxy tool also runs sanntis_build_gb.
  sanntis: {conda: "bioconda::sanntis", commands: [sanntis, sanntis_build_gb]}
