format: 1
title: Analyse a molecular dynamics trajectory
benchmark: gtn
origin: >-
  Galaxy Training Network, computational-chemistry/analysis-md-simulations, workflow by Chris Barnett
  (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023)
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/computational-chemistry/tutorials/analysis-md-simulations/workflows/advanced_workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/c57072f7648d62bfdb9013437ddf1312e00fb7d0/topics/computational-chemistry/tutorials/analysis-md-simulations/workflows/advanced_workflow-test.yml
not_verified: >-
  Upstream's test cannot be evaluated as it is written, so there is no upstream case. It gives its assertions bare
  values (`has_n_lines: 15`) and uses `has_n_cols`, which is not an assertion. It also expects the cosine content under
  the label that the workflow gives to the table of principal components. The case cellulase has its inputs, with the
  assertions put right, and has not been run.
# One wrapper also requires nbdime, which no step uses.
# The workflow fixes these for its own molecule.
beyond_workflow: [atom pair, rdf limit, dihedral atoms, phi atoms, psi atoms]
tools:
  mdanalysis:
    source: conda
    version: ">=2"
    reason: >-
      Of 0.19.2 only a source archive was found. It does not link, because Python 3.7 gives the linker `--sysroot=/`,
      where conda-forge's compiler finds no C library.
data_packages: [python-mdtraj-doc, r-cran-bio3d]
scoring:
  outputs:
    # Sound routes differ by the rounding of single precision.
    distance.tsv: {metric: table, absolute: 0.002, weight: 10}
    dihedral.tsv: &angles {metric: table, absolute: 0.02, weight: 10}
    ramachandran.tsv: *angles
    rdf.tsv: {metric: table, columns: [3], tolerance: 0.01, weight: 10}
    components.tsv: {metric: table, absolute: 0.01, weight: 10}
    # The rule of integration is free.
    cosine_content.txt: {metric: numbers, tolerance: 0.1, weight: 4}
    # A curve cannot be read from its picture, so these only need to be pictures, and weigh little.
    rdf.png: &plot {metric: assertions, derives_from: inputs}
    ramachandran.png: *plot
    distance.png: *plot
    dihedral.png: *plot
resources:
  threads: 1
  memory: 4G
  time: 10m
