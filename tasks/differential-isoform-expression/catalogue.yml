format: 1
tools:
  rseqc:
    conda: "bioconda::rseqc"
    pypi: rseqc
    commands: [geneBody_coverage.py, infer_experiment.py, inner_distance.py, junction_annotation.py,
      junction_saturation.py, read_distribution.py]
