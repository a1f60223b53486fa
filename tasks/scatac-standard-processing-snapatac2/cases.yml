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
    Simulated throughout, for want of real single-cell ATAC-seq data in a package: 110, 90 and 70 cells of three types,
    8 doublets and 22 poor cells, on a made-up chromosome with 300 genes. The workflow's thresholds are unchanged. With
    them, the doublets stay and the largest type falls into two clusters; Replace_file names the clusters of that run.
  resources: {threads: 1}
  job:
    simulator: {class: File, path: test-data/simulate.py}
    data_note: Run simulator with Python. It writes fragments.tsv, sizes.tsv, genes.gtf and reads.bam.
    Replace_file: {class: File, contents: "leiden\tcell_type\n0\tbeta\n1\tgamma\n2\talpha\n3\talpha\n"}
    Keys for annotations of obs/cells or vars/genes: leiden, ALPHA1, BETA1, GAMMA1
  outputs:
    anndata:
      origin: derived from the input
      asserts:
        - has_h5_keys: {keys: "obs/n_fragment,obsm/fragment_paired"}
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
      origin: derived from the simulation, in which 10 cells have no enrichment and 12 have few fragments
      asserts:
        - has_n_lines: {n: 301}
        - has_line_matching: {expression: '[ACG][ACGT]{15}\t[56]\d{3}\t\d{2,3}\.\d+', n: 270}
        - has_line_matching: {expression: 'T[ACGT]{15}\t[56]\d{3}\t[0-2]\.\d+', n: 10}
        - has_line_matching: {expression: 'T[ACGT]{15}\t(9\d\d|1[0-2]\d\d)\t.*', n: 12}
    leiden annotation:
      origin: derived from the simulation, in that no cluster holds two types; their numbers are recorded from a run
      asserts:
        - has_text_matching: {expression: '\Aleiden\n([23]\n){110}(0\n){90}(1\n){70}(\d\n){0,8}\Z'}
    cell type annotation:
      origin: derived from the simulation
      asserts:
        - has_text_matching: {expression: '\Acell_type\n(alpha\n){110}(beta\n){90}(gamma\n){70}(\w+\n){0,8}\Z'}
    umap_marker-genes:
      origin: recorded from a run
      asserts:
        - has_image_width: {width: 1170, delta: 60}
        - has_image_height: {height: 860, delta: 40}
    umap_cell-type:
      origin: recorded from a run
      asserts:
        - has_image_width: {width: 535, delta: 40}
        - has_image_height: {height: 430, delta: 40}
    general:
      origin: derived from the simulation; the lists of columns are those of upstream's expected file
      asserts:
        - has_text_matching: {expression: 'n_vars = 27[0-8] . 300\n'}
        - has_text: {text: "'tsse', 'doublet_probability', 'doublet_score', 'leiden', 'n_genes', 'n_counts', 'cell_type'"}
        - has_text: {text: "obsm: 'X_spectral', 'X_umap', 'fragment_paired'"}
