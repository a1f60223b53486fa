format: 1
title: Find the resistance genes and mutations of a bacterial genome
benchmark: iwc
origin: IWC workflow bacterial_genomics/amr_gene_detection 1.1.8, by ABRomics, Pierre Marin, Clea Siguret and Hugo Lefeuvre
licence: GPL-3.0-or-later
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/bacterial_genomics/amr_gene_detection/amr_gene_detection.ga
    sha256: e6ca7866fc173c4217bfeee2cfe8bc58461ceb5a32d3f8d532efb93da1ff4234
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/bacterial_genomics/amr_gene_detection/amr_gene_detection-tests.yml
    sha256: 6c5df4a4393b564964d3b49522f00aaaa097bbbcb6603f9752dceb5e5173443b
packages:
  # StarAMR 0.11.0 imports Bio.Blast.Applications, and gives XlsxWriter no width for the columns of an empty table.
  pypi: ["biopython<1.86", "pandas<3", "xlsxwriter<3.2.1"]
  debian: [git]  # StarAMR and ResFinder import GitPython, which needs it
data_packages: [ragout-examples]
optional_steps:
  typing: The benchmark leaves out sequence types. mlst is only on bioconda.
  second-opinion: The benchmark scores only the names of CGE's databases. AMRFinderPlus is only on bioconda.
  virulence: The benchmark does not score virulence genes. ABRicate is only on bioconda.
not_verified: >-
  The workflow's test also checks the reports of AMRFinderPlus, ABRicate, ToolDistillator and MultiQC. The benchmark
  asks for none of them, and the reference writes none.
# Galaxy supplies the databases, and the benchmark's answer is not among the workflow's outputs.
beyond_workflow: [resistance_databases, resistance_determinants]
scoring:
  metric: resistance_determinant_f1
resources:
  threads: 1
  memory: 2G
  time: 15m
