format: 1
tools:
  staramr: {conda: "bioconda::staramr", pypi: staramr, commands: [staramr]}
  resfinder: {pypi: resfinder}  # It runs as `python -m resfinder`. Debian's would bring a database of 2022.
  # StarAMR stops if there is no `mlst`, which only bioconda has. With Debian's BLAST comes a command of that name that
  # types nothing, and says so: StarAMR's reports then give the scheme as `mlst-not-installed`.
  blast:
    conda: "bioconda::blast"
    debian: ncbi-blast+
    commands: [blastn, tblastn, blastx]
    debian_shims:
      mlst: >-
        /bin/sh -c 'for last; do :; done; if [ -f "$last" ]; then printf "%s\tmlst-not-installed\t-\n" "$last";
        else echo mlst not installed; fi' mlst
