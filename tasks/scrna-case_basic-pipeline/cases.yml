- name: tutorial
  data: substitute
  doc: >-
    Upstream's input, mouse thymus, with its assertions moved to where they are read. Two are left out: a size of 2.441
    bytes, and a line for Igf2 whose adjusted p-value may have only one digit in its exponent.
  resources: {memory: 16G, time: 2h}
  job:
    Batched_AnnData:
      class: File
      location: https://zenodo.org/records/15092468/files/Batched_Object.h5ad
      filetype: h5ad
  outputs:
    obs:
      origin: published
      asserts:
        - has_n_lines: {n: 31671}
    var:
      origin: published
      asserts:
        - has_n_lines: {n: 35735}
    Ranked_Genes-Cluster:
      origin: published
      asserts:
        - &header {has_text_matching: {expression: "group\tnames\tscores\tlogfoldchanges\tpvals\tpvals_adj\tSymbol"}}
        - has_text_matching:
            expression: "0\tENSMUSG00000020914\t47.984283\t3.070437\t0.0\t0.0\tTop2a"
        - has_text_matching:
            expression: "0\tENSMUSG00000054717\t41.39745\t2.245514\t5.17[0-9]*e-[0-9]*\t1.37[0-9]*e-[0-9]*\tHmgb2"
        - has_text_matching:
            expression: "1\tENSMUSG00000057113\t18.841383\t1.3139672\t2.46[0-9]*e-[0-9]*\t7.87[0-9]*e-[0-9]*\tNpm1"
        - has_text_matching:
            expression: "3\tENSMUSG00000057113\t9.590677\t0.8623196\t2.05[0-9]*e-[0-9]*\t2.66[0-9]*e-[0-9]*\tNpm1"
        - has_text_matching:
            expression: "5\tENSMUSG00000042207\t6.358911\t1.7461212\t3.16[0-9]*e-[0-9]*\t1.01[0-9]*e-[0-9]*\tKdm5b"
        - has_text_matching:
            expression: "6\tENSMUSG00000013974\t2.6486444\t10.623755\t0.0125[0-9]*\t0.9777[0-9]*\tMcemp1"
    Ranked_Genes-by_Genotype:
      origin: published
      asserts:
        - *header
        - has_text_matching:
            expression: "knockout\tENSMUSG00000004455\t5.615425\t0.5243466\t2.06[0-9]*e-[0-9]*\t7.55[0-9]*e-[0-9]*\tPpp1cc"
        - has_text_matching:
            expression: "wildtype\tENSMUSG00000090733\t54.93965\t2.348668\t0.0\t0.0\tRps27"
        - has_text_matching:
            expression: "wildtype\tENSMUSG00000041841\t38.618492\t1.7755865\t1.00[0-9]*e-[0-9]*\t1.46[0-9]*e-[0-9]*\tRpl37"
        - has_text_matching:
            expression: "wildtype\tENSMUSG00000022890\t21.12543\t1.0238636\t2.55[0-9]*e-[0-9]*\t3.95[0-9]*e-[0-9]*\tAtp5j"
    Annotated_Object: &object
      origin: published
      asserts:
        - has_h5_keys: {keys: "obs/louvain,obs/cell_type,var/highly_variable,var/dispersions_norm"}
        - has_h5_keys: {keys: "uns/umap,uns/tsne,uns/rank_genes_groups,obsm/X_pca,obsm/X_tsne,obsm/X_umap"}
    Annotated_Plots:
      origin: published
      asserts:
        - has_image_width: {width: 2388, delta: 25}
        - has_image_height: {height: 1264, delta: 25}

- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py: 437 cells of seven types, 90 with few counts and 80 with many mitochondrial ones.
    The genotypes differ in their shares of the two largest types. Agents get this case, because Scanpy's own copy of the
    blood cells has their clusters.
  resources: {threads: 1}
  prepare: {script: test-data/simulate.py}
  job:
    Batched_AnnData:
      class: File
      location: prepared:simulated.h5ad
      hashes: [{hash_function: SHA-256, hash_value: 7fb48fe4f4c908af43446d7509b7c74ba7d30917347f97e81c1bb7c06c277f37}]
    # Only the two smallest types have a marker here. With one for each, the highest would give the clusters away.
    marker_genes: Sg2,Sg7,Sg8,Sg9,Sg12,Sg14,Sg25
  outputs:
    obs:
      origin: derived from the input with NumPy alone; a cell's genes and its counts
      asserts:
        - has_n_lines: {n: 608}
        - has_line_matching: {expression: 'TATCTTGTATAGAG\t.*\t954\t\S+\t2285\.0\t.*'}
    var:
      origin: derived from the input with NumPy alone; a gene's cells and its counts
      asserts:
        - has_n_lines: {n: 1501}
        - has_line_matching: {expression: 'SIMG00001\tSg1\tFalse\t316\t.*\t651\.0\t.*'}
        - has_line_matching: {expression: 'SIMG\d+\tSg\d+\tTrue\t.*', n: 13}
    clusters:
      origin: derived from the simulation; the sizes of the types
      asserts:
        - has_n_lines: {n: 438}
        - has_line_matching: {expression: '[ACGT]+\t0', n: 120}
        - has_line_matching: {expression: '[ACGT]+\t1', n: 95}
        - has_line_matching: {expression: '[ACGT]+\t2', n: 72}
        - has_line_matching: {expression: '[ACGT]+\t3', n: 55}
        - has_line_matching: {expression: '[ACGT]+\t4', n: 42}
        - has_line_matching: {expression: '[ACGT]+\t5', n: 31}
        - has_line_matching: {expression: '[ACGT]+\t6', n: 22}
    Ranked_Genes-by_Genotype:
      origin: the most expressed markers of the two largest simulated types; the fold change is recorded from a run
      asserts:
        - *header
        - has_n_lines: {n: 201}
        - has_line_matching: {expression: 'wildtype\tSIMG00036\t\S+\t1\.(19|20)\d*\t.*'}
        - has_text: {text: "knockout\tSIMG00355\t"}
    Ranked_Genes-Cluster:
      origin: derived from the simulation; the most expressed markers of the largest and the smallest type
      asserts:
        - *header
        - has_n_lines: {n: 701}
        - has_text: {text: "0\tSIMG00036\t"}
        - has_text: {text: "6\tSIMG00408\t"}
    Annotated_Object:
      origin: derived from the prompt
      asserts:
        - has_h5_keys: {keys: "obs/cluster,obs/cell_type,var/highly_variable"}
        - has_h5_keys: {keys: "obsm/X_pca,obsm/X_tsne,obsm/X_umap"}
    Annotated_Plots:
      origin: the height is published; the width depends on the legends
      asserts:
        - has_image_width: {width: 2388, delta: 100}
        - has_image_height: {height: 1264, delta: 25}

- name: pbmc
  data: substitute
  doc: >-
    700 of the 68,000 blood cells of Zheng et al. (Nat Commun 8, 14049, 2017; 10x Genomics), with 765 genes, as Scanpy
    ships them. The file has normalised values, from which the counts are recovered. The thresholds suit so few genes.
    The authors' cell labels, grouped into two lineages, stand for the genotype, and the cell cycle phase for the sex.
  resources: {threads: 1}
  prepare:
    script: test-data/blood.py
    job:
      cells: {class: File, location: "package:scanpy/site-packages/scanpy/datasets/10x_pbmc68k_reduced.h5ad"}
  job:
    Batched_AnnData:
      class: File
      location: prepared:blood.h5ad
      hashes: [{hash_function: SHA-256, hash_value: 2fc50ebb122617bf9e00dc2a75948095a477ab8fea7af5fa4493b4635e53ead4}]
    condition: lineage
    covariate: phase
    min_log_genes: 5.35
    min_log_counts: 6.1
    max_mito_percent: 0.6
    marker_genes: CD3D,CD8A,CD79A,NKG7,LYZ,FCER1A,FCGR3A
  outputs:
    obs:
      origin: derived from the input with NumPy alone; a cell's genes, their logarithm, and its counts
      asserts:
        - has_n_lines: {n: 701}
        - has_line_matching: {expression: 'AAAGCCTGGCTAAC-1\t.*\t217\t5\.384\d*\t628\.0\t.*'}
        - has_line_matching: {expression: 'TTGAGGTGGAGAGC-8\t.*\t298\t5\.700\d*\t1169\.0\t.*'}
    var:
      origin: derived from the input with NumPy alone; a gene's cells and its counts
      asserts:
        - has_n_lines: {n: 766}
        - has_line_matching: {expression: 'HES4\tHES4\tFalse\t102\t.*\t171\.0\t.*'}
        - has_line_matching: {expression: 'MT-ND3\tMT-ND3\tTrue\t169\t.*\t216\.0\t.*'}
    Ranked_Genes-by_Genotype:
      origin: known markers of myeloid cells and of lymphocytes; the fold change is recorded from a run
      asserts:
        - *header
        - has_n_lines: {n: 201}
        - has_line_matching: {expression: 'myeloid\tCST3\t\S+\t9\.4\d*\t.*'}
    Ranked_Genes-Cluster:
      origin: known markers of T cells and of B cells; their fold changes and the count are recorded from a run
      asserts:
        - *header
        - has_n_lines: {n: 501, delta: 100}
        - has_line_matching: {expression: '\d\tCD3D\t\S+\t[56]\.\d+\t.*'}
        - has_line_matching: {expression: '\d\tCD79A\t\S+\t[78]\.\d+\t.*'}
    Annotated_Object: *object
    Annotated_Plots:
      origin: the height is published; the width depends on the legends
      asserts:
        - has_image_width: {width: 2388, delta: 100}
        - has_image_height: {height: 1264, delta: 25}
