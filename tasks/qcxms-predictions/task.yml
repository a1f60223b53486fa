format: 1
title: Predict electron-ionisation mass spectra by quantum chemistry
benchmark: gtn
origin: >-
  Galaxy Training Network, metabolomics/qcxms-predictions (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023);
  workflow by RECETOX SpecDat
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/8100e8291e203059cbcf2187ab056f694d9e23c1/topics/metabolomics/tutorials/qcxms-predictions/workflows/End-to-end-EI%2B-mass-spectra-prediction-workflow-using-QCxMS.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/metabolomics/tutorials/qcxms-predictions/workflows/End-to-end-EI%2B-mass-spectra-prediction-workflow-using-QCxMS-tests.yml
not_verified: >-
  Upstream's test compares the results of random simulations whole with those of one Galaxy run. The Galaxy tools for
  QCxMS name only a container, so the choice of conda-forge's QCxMS and PlotMS is model-labelled; neither has been
  installed.
resources:  # estimates
  threads: 4
  memory: 8G
  time: 12h
