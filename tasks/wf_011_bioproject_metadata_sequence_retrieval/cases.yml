- name: two-projects
  data: substitute
  doc: >-
    The two projects of the workflow's second test, for an agent that has the network. The checks are on the benchmark's
    answer files, and have never been run on reads from the archive.
  job:
    BioProject IDs: {class: File, name: projects.txt, contents: "PRJNA1425250\nPRJNA1417618\n"}
    Include assay type in metadata: false
    Include sample attributes in metadata: false
    Display detailed metadata table: true
    Expand sample attributes in metadata: false
  outputs:
    run_manifest:
      origin: the runs and their layouts are published, in the workflow's test
      asserts:
        - has_text: {text: "PRJNA1417618\tSRR37073390\tPAIRED\t"}
        - has_text: {text: "PRJNA1425250\tSRR37273408\tPAIRED\t"}
        - has_text: {text: "PRJNA1425250\tSRR37273407\tSINGLE\t"}
    SRA metadata table:
      origin: published, in the workflow's test
      element_tests:
        PRJNA1417618:
          asserts:
            - has_text: {text: SAMN55001290}
            - has_text: {text: "3979920000"}
        PRJNA1425250:
          asserts:
            - has_text: {text: SRR37273407}
            - has_text: {text: SRR37273408}
    reads:
      origin: derived from the published layouts, as two paired runs and a single one
      element_count: 5
