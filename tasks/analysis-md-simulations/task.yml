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
# The workflow fixes these for its own molecule.
beyond_workflow: [atom pair, rdf limit, dihedral atoms, phi atoms, psi atoms]
packages:
  # The single-cell tasks have these versions, and so share their layers.
  conda:
    - python=3.11
    - numpy==1.26.4
    - scipy==1.13.1
    - pandas<2.1
    - matplotlib-base==3.9.4
    - libopenblas==0.3.34
    - pillow==12.3.0
data_packages: [python-mdtraj-doc, r-cran-bio3d]
resources:
  threads: 1
  memory: 4G
  time: 10m
