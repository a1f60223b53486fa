format: 1
tools:
  # Debian's Flye 2.9.1 cannot run as it is packaged. It gives minimap2 the option --secondary-seq of its makers' own
  # copy, and it calls `flye-samtools`, which the package lacks. minimap2's -Y also writes the bases of secondary
  # alignments, with soft clips in place of hard ones.
  flye:
    conda: "bioconda::flye"
    debian: flye
    commands: [flye]
    debian_shims:
      flye: >-
        /usr/bin/python3 -I -c 'import sys, flye.main, flye.polishing.alignment as a, flye.utils.sam_parser as s;
        a.MINIMAP_BIN = "flye-minimap2"; s.SAMTOOLS_BIN = a.SAMTOOLS_BIN; del sys.argv[0]; sys.exit(flye.main.main())' flye
      flye-minimap2: /bin/bash -c 'exec /usr/bin/minimap2 "${@/#--secondary-seq/-Y}"' flye
