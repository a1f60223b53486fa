# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
# polypolish (step polish) is left out: toolkit lock hybrid_denovo_assembly --channel bioconda
name: hybrid_denovo_assembly
channels:
  - conda-forge
  - bioconda
dependencies:
  - quast=5.3.0
  - sepp
