# Generated from rubric.json and task.yml, with the locked versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
# pepquery 2.0.2 (step prepare, search, accept) is left out: toolkit lock wf_009_clinicalmp_peptide_verification --channel bioconda
name: wf_009_clinicalmp_peptide_verification
channels:
  - conda-forge
dependencies: []
