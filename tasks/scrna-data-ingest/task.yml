format: 1
title: Convert single-cell data from AnnData to a Cell Data Set
benchmark: gtn
origin: >-
  Galaxy Training Network, single-cell/scrna-data-ingest (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023);
  workflow by Julia Jakiela
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/66471cd05b1643ef553f3228fd20e24423dbb914/topics/single-cell/tutorials/scrna-data-ingest/workflows/AnnData-to-Cell-Data-Set-%28CDS%29-conversion.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/single-cell/tutorials/scrna-data-ingest/workflows/AnnData-to-Cell-Data-Set-%28CDS%29-conversion-test.yml
not_verified: >-
  Upstream's test names expected files such as `Inspect AnnData: var.tabular`, and its repository has that one as
  `Inspect AnnData_ var.tabular`. It also compares the saved R object whole with that of one Galaxy run.
resources:  # estimates
  threads: 2
  memory: 8G
  time: 30m
