- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test, unchanged. Its assertion on the alignment cannot hold: task.yml says why. No checksum is
    known for its input.
  job:
    Input FASTA Sequence File:
      class: File
      location: https://zenodo.org/records/10415242/files/anolis-raw.fst
      filetype: fasta
  outputs:
    outputAlignment: {asserts: [{has_text: {text: "(("}}]}
    output: {asserts: [{has_text: {text: "(("}}]}
    treefile: {asserts: [{has_text: {text: "(("}}]}

- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py: one locus of 16 made-up species, with insertions, deletions and unequal rates.
    No model can know its tree, whereas the cacti are in Biopython's tutorial. It runs anywhere.
  job:
    Input FASTA Sequence File: {class: File, path: test-data/species.fasta}
  outputs:
    outputAlignment:
      origin: derived from the input, whose longest sequence has 945 bases
      asserts:
        - has_text: {text: ">", n: 16}
        - has_text_matching: {expression: '(?i)>[a-z]+_[a-z]+\n([acgt-]\n?){945,1400}(?=>|\Z)', n: 16}
    output:
      origin: derived from the simulation, in which these are sisters, and Radira_bivuvo has a branch of 0.197
      asserts:
        - has_text_matching: {expression: '[A-Z][a-z]+_[a-z]+:', n: 16}
        - has_text_matching: {expression: 'Radira_bivuvo:0\.(1[4-9]|2[0-2])'}
        - has_text_matching: {expression: '\(((Radira_bivuvo|Movibo_netara):[\d.]+,?){2}\)'}
        - has_text_matching: {expression: '\(((Mepumo_nolede|Kevebo_temibe):[\d.]+,?){2}\)'}
        - has_text_matching: {expression: '\(((Ririta_dupene|Robasu_ninuru):[\d.]+,?){2}\)'}
        - has_text_matching: {expression: '\);\s*\Z'}
    treefile:
      origin: the same pairs, each with a support of 90 or more
      asserts:
        - has_text_matching: {expression: '[A-Z][a-z]+_[a-z]+:', n: 16}
        - has_text_matching: {expression: '\(((Radira_bivuvo|Movibo_netara):[\d.]+,?){2}\)(9\d|100):'}
        - has_text_matching: {expression: '\(((Mepumo_nolede|Kevebo_temibe):[\d.]+,?){2}\)(9\d|100):'}
        - has_text_matching: {expression: '\(((Ririta_dupene|Robasu_ninuru):[\d.]+,?){2}\)(9\d|100):'}
        - has_text_matching: {expression: '\);\s*\Z'}

- name: cacti
  data: substitute
  doc: >-
    The rpl16 intron of seven Opuntia cacti, from GenBank (AF191658 to AF191661 and AF191663 to AF191665), as in
    Biopython's examples. It runs anywhere. Upstream's `((` does not apply: both programs write so small a tree with a
    leaf after each opening bracket.
  job:
    Input FASTA Sequence File:
      class: File
      location: package:python-biopython-doc/usr/share/doc/python-biopython-doc/Doc/examples/opuntia.fasta.gz
      decompress: true
  outputs:
    outputAlignment:
      origin: derived from the input, whose longest sequence has 902 bases
      asserts:
        - has_text: {text: ">", n: 7}
        - not_has_text: {text: "(("}
        - has_text_matching: {expression: '(?i)>\S+AF1916\d\d.*\n([acgtn-]\n?){902,915}(?=>|\Z)', n: 7}
        - has_text: {text: "gi|6273284|"}
    output:
      origin: published, as the pair AF191658 and AF191659 is in the Clustal guide tree beside the input
      asserts:
        - has_text_matching: {expression: 'gi.62732\d\d.gb.', n: 7}
        - has_text_matching: {expression: '[(,]([^(),]+AF19165[89]:[\d.e-]+[,)]){2}'}
        - has_text_matching: {expression: 'AF191659:0\.00[01]'}  # about one change in 900 bases
        - has_text_matching: {expression: '\);\s*\Z'}
    treefile:
      origin: the same pair, with a label for its support
      asserts:
        - has_text_matching: {expression: 'gi.62732\d\d.gb.', n: 7}
        - has_text_matching: {expression: '\(([^(),]+AF19165[89]:[\d.e-]+,?){2}\)([5-9]\d|100):'}
        - has_text_matching: {expression: '\);\s*\Z'}
