- name: tutorial
  data: substitute
  doc: >-
    Upstream's input, blood cells in COVID-19 and in health, with its assertions on the counts and the number of genes
    moved to where they are read. Those on the sizes of plots and on the statistics of edgeR 3.36 are left out.
  job:
    Source AnnData file:
      class: File
      location: https://zenodo.org/records/13929549/files/Source%20AnnData%20file.h5ad
      filetype: h5ad
    "Pseudo-bulk: Fields to merge": null
    Group by column: cell_type
    Sample key column: individual
    Name Your Raw Counts Layer: counts
    Factor fields: disease
    Gene symbol column: gene_symbol
    Formula: ~ 0 + disease
  outputs:
    Pseudobulk count matrix:
      origin: published
      asserts:
        - has_text_matching:
            expression: "ACAP2\t9.0\t18.0\t20.0\t68.0\t106.0\t122.0\t14.0\t259.0\t279.0\t184.0\t612.0\t293.0\t297.0\
              \t46.0\t1.0\t0.0\t1.0\t12.0\t229.0\t151.0\t141.0\t309.0\t299.0\t181.0\t2.0\t2.0\t28.0\t15.0\t54.0\t210.0\
              \t1.0\t1.0\t1.0\t11.0"
        - has_text_matching:
            expression: "ACER3\t4.0\t25.0\t21.0\t110.0\t82.0\t91.0\t22.0\t326.0\t297.0\t211.0\t1004.0\t574.0\t370.0\
              \t108.0\t0.0\t0.0\t2.0\t2.0\t188.0\t113.0\t135.0\t322.0\t324.0\t159.0\t7.0\t7.0\t32.0\t5.0\t33.0\t89.0\
              \t2.0\t2.0\t8.0\t48.0"
    "Tables: DEG":
      element_tests:
        normal-COVID_19:
          origin: published
          asserts:
            - has_n_lines: {n: 1430, delta: 1}
    Pseudobulk Plot: &picture
      origin: the least size that the prompts ask for
      asserts:
        - has_image_width: {min: 300}
        - has_image_height: {min: 300}
    Filtered by expression: *picture
    "Volcano Plot on input dataset(s): PDF":
      element_tests:
        normal-COVID_19: &pdf
          origin: the first and last marks of a PDF file
          asserts:
            - has_text: {text: "%PDF-"}
            - has_text: {text: "%%EOF"}

- name: pbmc
  data: substitute
  doc: >-
    700 of the 68,000 blood cells of Zheng et al. (Nat Commun 8, 14049, 2017; 10x Genomics), with 765 genes, as Scanpy
    ships them. The file has normalised values, from which the counts are recovered. The experiment's eight channels
    stand for the samples, so they are technical replicates. The factor is the lineage of the authors' cell labels.
  resources: {threads: 1}
  prepare:
    script: test-data/recover_counts.py
    job:
      cells:
        class: File
        location: package:scanpy/site-packages/scanpy/datasets/10x_pbmc68k_reduced.h5ad
  job:
    Source AnnData file:
      class: File
      location: prepared:cells.h5ad
      hashes:
        - {hash_function: SHA-256, hash_value: dd7d1c8481ce7f4700604aa47f6b8c87d58c700aaad21cd24a9e7265ca5fbb0f}
    "Pseudo-bulk: Fields to merge": null
    Group by column: cell_type
    Sample key column: channel
    Name Your Raw Counts Layer: counts
    Factor fields: lineage
    Gene symbol column: gene_symbol
    Formula: ~ 0 + lineage
  outputs:
    Pseudobulk count matrix:
      origin: derived from the input with pandas alone, which leaves 47 genes and 26 sums
      asserts:
        - has_n_lines: {n: 48}
        - has_n_columns: {n: 27}
        - has_line:
            line: "CD74\t329.0\t297.0\t321.0\t305.0\t277.0\t401.0\t344.0\t173.0\t450.0\t449.0\t338.0\t450.0\t479.0\
              \t591.0\t30.0\t28.0\t76.0\t44.0\t1743.0\t1294.0\t2211.0\t1524.0\t2365.0\t1648.0\t1331.0\t1795.0"
    fold_changes:
      origin: recorded from a run
      asserts:
        - has_n_lines: {n: 48}
        - has_line_matching: {expression: 'myeloid-other\tLTB\t-3\.0\d+'}
    significant_genes:
      origin: recorded from a run; LTB marks lymphocytes, and CTSS myeloid cells
      asserts:
        - has_line: {line: "myeloid-other\tLTB\tdown"}
        - has_line: {line: "myeloid-other\tCTSS\tup"}
    "Tables: DEG":
      element_count: 1
      element_tests:
        myeloid-other:
          origin: recorded from a run
          asserts:
            - has_n_lines: {n: 48}
            - has_line_matching: {expression: 'LTB\tLTB\t-3\.0\d+\t.*'}
    Tables for volcano plot:
      element_tests:
        myeloid-other:
          origin: recorded from a run
          asserts:
            - has_n_lines: {n: 48}
            - has_line_matching: {expression: 'LTB\t-3\.0\d+\t.*'}
            - has_line: {line: "gene_symbol\tlogFC\tPValue\tFDR"}
    Pseudobulk Plot: *picture
    Filtered by expression: *picture
    "Volcano Plot on input dataset(s): PDF":
      element_tests:
        myeloid-other: *pdf
