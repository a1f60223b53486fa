# Generated from rubric.json and task.yml, with the locked versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: wf_005_amplicon_dada2_pe_denoising
channels:
  - conda-forge
dependencies: []
