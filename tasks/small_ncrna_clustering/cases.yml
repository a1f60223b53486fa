- name: upstream
  data: upstream
  doc: The tutorial's own test. No checksum is known for its input.
  job:
    blockclust_input:
      class: File
      location: https://zenodo.org/record/1491876/files/blockclust.bam
  outputs:
    tags_bed:
      asserts:
        - has_line: {line: "chr2\t5145610\t5145637\ttag_617|2|3\t0.666667\t+"}
    blockbuster_out:
      asserts:
        - has_line: {line: ">cluster_22\tchr2\t29136528\t29136613\t+\t73.00\t19\t3"}
    clusters_bed:
      asserts:
        - has_line: {line: "chr2\t25551512\t25551601\t7:miRNA:blockgroup_45:cluster_2\t727.00\t-"}
    model_based_pred_bed:
      asserts:
        - has_line: {line: "chr2\t38458892\t38458953\tpredicted_snoRNA_CD-box\t51.00\t+"}
