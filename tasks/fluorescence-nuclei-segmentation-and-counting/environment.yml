# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# bftools (step convert) is left out: toolkit lock fluorescence-nuclei-segmentation-and-counting --channel bioconda
name: fluorescence-nuclei-segmentation-and-counting
channels:
  - conda-forge
dependencies:
  - bioformats_jar=6.7.0.post2
  - matplotlib-base=3.3.4
  - numpy
  - openjdk
  - pillow
  - scikit-image=0.18.1
  - scipy=1.12.0
  - tifffile
  - numpy<1.24
