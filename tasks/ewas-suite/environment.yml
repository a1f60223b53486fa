# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: ewas-suite
channels:
  - conda-forge
  - bioconda
dependencies:
  - bioconductor-chippeakanno
  - bioconductor-clusterprofiler
  - bioconductor-illuminahumanmethylation27kanno.ilmn12.hg19
  - bioconductor-illuminahumanmethylation27kmanifest
  - bioconductor-illuminahumanmethylation450kanno.ilmn12.hg19
  - bioconductor-illuminahumanmethylation450kmanifest
  - bioconductor-illuminahumanmethylationepicanno.ilm10b4.hg19
  - bioconductor-illuminahumanmethylationepicmanifest
  - bioconductor-minfi=1.32.0
