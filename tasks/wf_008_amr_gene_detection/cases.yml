- name: planted
  data: substitute
  doc: >-
    The real genome of E. coli K-12 MG1655 with 10 listed mutations put in, and two made-up plasmids with 22 genes, some
    of them changed or cut short. 5 more genes miss a limit, and 3 more codon changes are not listed.
  prepare:
    script: test-data/plant.py
    job:
      genome:
        class: File
        location: package:ragout-examples/usr/share/doc/ragout/examples/E.Coli/references/MG1655-K12.fasta.gz
  job:
    Input sequence fasta:
      class: File
      location: prepared:genome.fasta
      hashes: [{hash_function: SHA-256, hash_value: 3c09e387ddcdfbc97d0d27976c55a199fbef24a976c560b0169df9eff0e58319}]
    resistance_databases:
      class: File
      location: prepared:databases.tar.gz
      hashes: [{hash_function: SHA-256, hash_value: e08fb2088a3b2302b9d21c3128ea252e9eb1c4fa14144c658887640548596f54}]
    Species for point mutation analysis using PointFinder: escherichia_coli
    StarAMR database: staramr_downloaded_07042025_resfinder_d1e607b_pointfinder_694919f_plasmidfinder_3e77502
    Taxonomy group point mutation: Escherichia
    AMR genes detection database: amrfinderplus_V3.12_2024-05-02.2
    Virulence genes detection database: vfdb
  outputs:
    resistance_determinants:
      origin: derived from the input, as what plant.py puts in
      asserts:
        - has_n_lines: {n: 33}
        - has_line_matching: {expression: 'determinant(\t.*)?'}
        - has_line_matching: {expression: 'aac\(6''\)-Ian(\t.*)?'}
        - has_line_matching: {expression: 'aph\(3''\)-VI(\t.*)?'}
        - has_line_matching: {expression: 'blaVIM-27(\t.*)?'}
        - has_line_matching: {expression: 'blaCMY-99(\t.*)?'}
        - has_line_matching: {expression: 'mcr-3\.6(\t.*)?'}
        - has_line_matching: {expression: 'qnrA5(\t.*)?'}
        - has_line_matching: {expression: 'fosC2(\t.*)?'}
        - has_line_matching: {expression: 'mef\(B\)(\t.*)?'}
        - has_line_matching: {expression: 'dfrA24(\t.*)?'}
        - has_line_matching: {expression: 'tet\(39\)(\t.*)?'}
        - has_line_matching: {expression: 'pexA(\t.*)?'}
        - has_line_matching: {expression: 'ARR-7(\t.*)?'}
        - has_line_matching: {expression: 'gyrA \(S83W\)(\t.*)?'}
        - has_line_matching: {expression: 'gyrA \(D87H\)(\t.*)?'}
        - has_line_matching: {expression: 'parC \(E84K\)(\t.*)?'}
        - has_line_matching: {expression: 'parE \(L445H\)(\t.*)?'}
        - has_line_matching: {expression: 'folP \(P64S\)(\t.*)?'}
        - has_line_matching: {expression: 'pmrB \(V161G\)(\t.*)?'}
        - has_line_matching: {expression: 'rpoB \(H526Y\)(\t.*)?'}
        - has_line_matching: {expression: 'aph\(7''''\)-Ia(\t.*)?'}
        - has_line_matching: {expression: 'aadA7(\t.*)?'}
        - has_line_matching: {expression: 'blaOXA-374(\t.*)?'}
        - has_line_matching: {expression: 'blaACC-2(\t.*)?'}
        - has_line_matching: {expression: 'blaCTX-M-132(\t.*)?'}
        - has_line_matching: {expression: 'fosL1(\t.*)?'}
        - has_line_matching: {expression: 'erm\(42\)(\t.*)?'}
        - has_line_matching: {expression: 'floR(\t.*)?'}
        - has_line_matching: {expression: 'dfrB6(\t.*)?'}
        - has_line_matching: {expression: 'tet\(E\)(\t.*)?'}
        - has_line_matching: {expression: 'gyrB \(D426N\)(\t.*)?'}
        - has_line_matching: {expression: 'parE \(I529L\)(\t.*)?'}
        - has_line_matching: {expression: 'pmrA \(R81S\)(\t.*)?'}
