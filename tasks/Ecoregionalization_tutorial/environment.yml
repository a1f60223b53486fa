# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
name: Ecoregionalization_tutorial
channels:
  - conda-forge
dependencies:
  - nbconvert-core
  - r-base
  - r-cluster=2.1.4
  - r-dismo=1.3_14
  - r-dplyr
  - r-gbm
  - r-ggplot2
  - r-irkernel
  - r-sf=1.0_15
  - r-taxonomycleanr=1.6.2
  - r-tidyr
  - r-tmap=3.3
