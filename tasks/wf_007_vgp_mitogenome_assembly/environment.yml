# Generated from rubric.json and task.yml, with the locked versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
# hifiasm (step assemble) is left out: toolkit lock wf_007_vgp_mitogenome_assembly --channel bioconda
name: wf_007_vgp_mitogenome_assembly
channels:
  - conda-forge
dependencies: []
