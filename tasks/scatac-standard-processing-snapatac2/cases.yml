- name: upstream
  data: upstream
  doc: The tutorial's own test, on 5,000 blood cells from 10x Genomics.
  resources: {memory: 32G, time: 4h}
  job:
    Fragment_file:
      class: File
      location: https://zenodo.org/records/12707159/files/atac_pbmc_5k_nextgem_fragments.tsv.gz
      filetype: bed
    chromosome_sizes.tabular:
      class: File
      location: https://zenodo.org/records/12707159/files/chrom_sizes.txt
      filetype: tabular
    gene_annotation:
      class: File
      location: https://zenodo.org/records/12707159/files/gencode.v46.annotation.gtf.gz
      filetype: gtf
    Bam-file:
      class: File
      location: https://zenodo.org/records/12707159/files/BAM_500-PBMC.bam
      filetype: bam
    Replace_file:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/training-material/68328e394cfeed9396efb5948fcb81c1e47a6807/topics/single-cell/tutorials/scatac-standard-processing-snapatac2/workflows/test-data/Replace_file.tabular
      filetype: tabular
    Keys for annotations of obs/cells or vars/genes: leiden, CD3D, CD8A, CD4, MS4A1, NKG7, CD14, FCER1A
  outputs:
    plot log frag_size:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/68328e394cfeed9396efb5948fcb81c1e47a6807/topics/single-cell/tutorials/scatac-standard-processing-snapatac2/workflows/test-data/plot_log_frag_size.png
    umap_marker-genes:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/68328e394cfeed9396efb5948fcb81c1e47a6807/topics/single-cell/tutorials/scatac-standard-processing-snapatac2/workflows/test-data/umap_marker-genes.png
    leiden annotation:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/68328e394cfeed9396efb5948fcb81c1e47a6807/topics/single-cell/tutorials/scatac-standard-processing-snapatac2/workflows/test-data/leiden_annotation.tabular
    general:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/68328e394cfeed9396efb5948fcb81c1e47a6807/topics/single-cell/tutorials/scatac-standard-processing-snapatac2/workflows/test-data/final_inspect_anndata.txt
    plot frag_size:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/68328e394cfeed9396efb5948fcb81c1e47a6807/topics/single-cell/tutorials/scatac-standard-processing-snapatac2/workflows/test-data/plot_frag_size.png
    plot tsse:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/68328e394cfeed9396efb5948fcb81c1e47a6807/topics/single-cell/tutorials/scatac-standard-processing-snapatac2/workflows/test-data/plot_tsse.png
    umap_leiden-clusters:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/68328e394cfeed9396efb5948fcb81c1e47a6807/topics/single-cell/tutorials/scatac-standard-processing-snapatac2/workflows/test-data/umap_leiden-clusters.png
    cell type annotation:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/68328e394cfeed9396efb5948fcb81c1e47a6807/topics/single-cell/tutorials/scatac-standard-processing-snapatac2/workflows/test-data/cell_type_annotation.tabular
    umap_cell-type:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/68328e394cfeed9396efb5948fcb81c1e47a6807/topics/single-cell/tutorials/scatac-standard-processing-snapatac2/workflows/test-data/umap_cell-type.png

- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py, for want of real single-cell ATAC-seq data in a package: 72, 62 and 53 cells of
    three types, 4 doublets and 79 poor cells, on a made-up chromosome with 300 genes. The workflow's thresholds are unchanged.
  resources: {threads: 1}
  prepare: {script: test-data/simulate.py}
  job:
    Fragment_file:
      class: File
      location: prepared:fragments.tsv
      hashes: [{hash_function: SHA-256, hash_value: be9b040d7826fe92374284708aa546bbdfb05de11643c67e7ccfcc72678973f6}]
    chromosome_sizes.tabular:
      class: File
      location: prepared:sizes.tsv
      hashes: [{hash_function: SHA-256, hash_value: b05f142c9d360aee08505816b25acb29f20f1b6e36d943a8ad2022fed235d448}]
    gene_annotation:
      class: File
      location: prepared:genes.gtf
      hashes: [{hash_function: SHA-256, hash_value: 63d7bf4b2c5eba8f44f9ecae6d763ce0dca302494155b37487a0c97bd26bed96}]
    Bam-file:
      class: File
      location: prepared:reads.bam
      hashes: [{hash_function: SHA-256, hash_value: 3e378dad6f2667ca8f07d9f5667af292a9cc9d2fb902ad696a61605d4dc2216d}]
    Replace_file: {class: File, contents: "leiden\tcell_type\n0\tbeta\n1\tgamma\n2\talpha\n"}
    Keys for annotations of obs/cells or vars/genes: leiden, SG14, SG70, SG77, SG92, SG142, SG148, SG180, SG193, SG205
  outputs:
    anndata:
      origin: derived from the input
      asserts:
        - has_h5_keys: {keys: "obs/n_fragment,obsm/fragment_paired"}
    bam_cells:
      origin: derived from the simulation
      asserts:
        - has_n_lines: {n: 7}
        - has_line: {line: "AGGACTAGATTATAAC\t687"}
    plot frag_size: &plot
      origin: the workflow's size
      asserts:
        - has_image_width: {width: 600}
        - has_image_height: {height: 400}
    plot log frag_size: *plot
    plot tsse: *plot
    umap_leiden-clusters:
      origin: the workflow's size
      asserts:
        - has_image_width: {width: 600}
        - has_image_height: {height: 500}
    cell_quality:
      origin: derived from the simulation, in which 24 cells have no enrichment, 40 have few fragments and 15 too few to list
      asserts:
        - has_n_lines: {n: 256}
        - has_line_matching: {expression: '[ACGT]{16}\t[56]\d{3}\t\d{2,3}\.\d+', n: 187}
        - has_line_matching: {expression: '[ACGT]{16}\t[56]\d{3}\t[0-2]\.\d+', n: 24}
        - has_line_matching: {expression: '[ACGT]{16}\t(9\d\d|1[0-2]\d\d)\t.*', n: 40}
    leiden annotation:
      origin: derived from the simulation; the doublets may stay
      asserts:
        - has_line: {line: "0", min: 72, max: 76}
        - has_line: {line: "1", min: 62, max: 66}
        - has_line: {line: "2", min: 53, max: 57}
    cell type annotation:
      origin: derived from the simulation
      asserts:
        - has_line: {line: beta, min: 72, max: 76}
        - has_line: {line: gamma, min: 62, max: 66}
        - has_line: {line: alpha, min: 53, max: 57}
    cells:
      origin: derived from the simulation; one cell of each type
      asserts:
        - has_n_lines: {min: 188, max: 192}
        - has_line: {line: "CATCACAACGATCGGC\tbeta"}
        - has_line: {line: "GTGTAACCATACAATA\tgamma"}
        - has_line: {line: "GTATAGAAACCCCACC\talpha"}
    marker_clusters:
      origin: derived from the simulation
      asserts:
        - has_line_matching: {expression: 'SG(14|92|180)\tbeta', n: 3}
        - has_line_matching: {expression: 'SG(148|193|205)\tgamma', n: 3}
        - has_line_matching: {expression: 'SG(70|77|142)\talpha', n: 3}
    umap_marker-genes:
      origin: derived from the job; ten panels of about 580 by 420 pixels, two to a row
      asserts:
        - has_image_width: {width: 1160, delta: 80}
        - has_image_height: {height: 2150, delta: 150}
    umap_cell-type:
      origin: recorded from a run
      asserts:
        - has_image_width: {width: 535, delta: 40}
        - has_image_height: {height: 430, delta: 40}
    general:
      origin: derived from the simulation; the lists of columns are those of upstream's expected file
      asserts:
        - has_text_matching: {expression: 'n_vars = (18[7-9]|19[01]) . 300\n'}
        - has_text: {text: "'tsse', 'doublet_probability', 'doublet_score', 'leiden', 'n_genes', 'n_counts', 'cell_type'"}
        - has_text: {text: "obsm: 'X_spectral', 'X_umap', 'fragment_paired'"}
