format: 1
tools:
  # Debian's Prokka has no index of its databases, and lacks the Swiss-Prot that it insists on. The shim indexes its
  # proteins of Escherichia in both places, so a gene that they do not name stays a hypothetical protein.
  prokka:
    conda: "bioconda::prokka"
    debian: prokka
    commands: [prokka]
    debian_shims:
      prokka: >-
        /bin/bash -c 'export PROKKA_DBDIR=${PROKKA_DBDIR:-$HOME/.cache/prokka};
        for db in "$PROKKA_DBDIR"/{genus/Escherichia,kingdom/Bacteria/sprot}; do [ -e "$db.pin" ] ||
        { install -D /usr/share/prokka/db/genus/Escherichia "$db" &&
        makeblastdb -hash_index -dbtype prot -in "$db" -logfile /dev/null; }; done; exec /usr/bin/prokka "$@"' prokka
  quast: {conda: "bioconda::quast", commands: [quast.py]}  # not PyPI: see task.yml
