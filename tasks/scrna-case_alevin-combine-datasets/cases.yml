- name: upstream
  data: upstream
  doc: The tutorial's own test, on 400,000 reads of each of seven libraries of mouse thymus.
  job:
    N701: {class: File, filetype: h5ad, location: "https://zenodo.org/records/10852529/files/N701-400k-AnnData.h5ad"}
    N702: {class: File, filetype: h5ad, location: "https://zenodo.org/records/10852529/files/N702-400k-AnnData.h5ad"}
    N703: {class: File, filetype: h5ad, location: "https://zenodo.org/records/10852529/files/N703-400k-AnnData.h5ad"}
    N704: {class: File, filetype: h5ad, location: "https://zenodo.org/records/10852529/files/N704-400k-AnnData.h5ad"}
    N705: {class: File, filetype: h5ad, location: "https://zenodo.org/records/10852529/files/N705-400k-AnnData.h5ad"}
    N706: {class: File, filetype: h5ad, location: "https://zenodo.org/records/10852529/files/N706-400k-AnnData.h5ad"}
    N707: {class: File, filetype: h5ad, location: "https://zenodo.org/records/10852529/files/N707-400k-AnnData.h5ad"}
  outputs:
    Genotype metadata:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/459f2d8ee1501cd5e302fbce46617fc63b28af33/topics/single-cell/tutorials/scrna-case_alevin-combine-datasets/workflows/test-data/Genotype%20metadata.tabular
    AnnData with Cell Metadata:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/459f2d8ee1501cd5e302fbce46617fc63b28af33/topics/single-cell/tutorials/scrna-case_alevin-combine-datasets/workflows/test-data/AnnData%20with%20Cell%20Metadata.h5ad
    Annotated AnnData:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/459f2d8ee1501cd5e302fbce46617fc63b28af33/topics/single-cell/tutorials/scrna-case_alevin-combine-datasets/workflows/test-data/Annotated%20AnnData.h5ad
    Combined Object:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/459f2d8ee1501cd5e302fbce46617fc63b28af33/topics/single-cell/tutorials/scrna-case_alevin-combine-datasets/workflows/test-data/Combined%20Object.h5ad
    Sex metadata:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/459f2d8ee1501cd5e302fbce46617fc63b28af33/topics/single-cell/tutorials/scrna-case_alevin-combine-datasets/workflows/test-data/Sex%20metadata.tabular
    Cell metadata:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/459f2d8ee1501cd5e302fbce46617fc63b28af33/topics/single-cell/tutorials/scrna-case_alevin-combine-datasets/workflows/test-data/Cell%20metadata.tabular
    Batched Object:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/459f2d8ee1501cd5e302fbce46617fc63b28af33/topics/single-cell/tutorials/scrna-case_alevin-combine-datasets/workflows/test-data/Batched%20Object.h5ad

- name: pbmc
  data: substitute
  doc: >-
    700 of the 68,000 blood cells of Zheng et al. (Nat Commun 8, 14049, 2017; 10x Genomics), with 765 genes, as Scanpy
    ships them. The file has normalised values, from which the counts are recovered. Seven of the experiment's eight
    channels stand for the libraries. They have one donor: the sexes and genotypes are only the workflow's labels.
  resources: {threads: 1}
  prepare:
    script: test-data/libraries.py
    job:
      cells: {class: File, location: "package:scanpy/site-packages/scanpy/datasets/10x_pbmc68k_reduced.h5ad"}
  job:
    N701:
      class: File
      location: prepared:N701.h5ad
      hashes: [{hash_function: SHA-256, hash_value: 384915f1282861fa60ea6a862029cbb59918571bb80dcf15c54096348e462959}]
    N702:
      class: File
      location: prepared:N702.h5ad
      hashes: [{hash_function: SHA-256, hash_value: 1f13e8b2fa360fd99bea03b548484d2637d634a531768d4a71a862ef83596479}]
    N703:
      class: File
      location: prepared:N703.h5ad
      hashes: [{hash_function: SHA-256, hash_value: 7871aba52c53a937400970feba4d3ddd049e4644abadd4d0fb5442c309c27c24}]
    N704:
      class: File
      location: prepared:N704.h5ad
      hashes: [{hash_function: SHA-256, hash_value: 754fe2d8255f554dd2d9bfe931c5eb9add9197457fc7e6376b295133470111e1}]
    N705:
      class: File
      location: prepared:N705.h5ad
      hashes: [{hash_function: SHA-256, hash_value: c96cd88e08e491c1cd2d7830403bb0f967f50f0f6fb792a9dc3c33ff701405e8}]
    N706:
      class: File
      location: prepared:N706.h5ad
      hashes: [{hash_function: SHA-256, hash_value: c6130a75ddca1c7e7a75c2f733b5e8807a0d6a18f2e476d0093de71462991153}]
    N707:
      class: File
      location: prepared:N707.h5ad
      hashes: [{hash_function: SHA-256, hash_value: f78d113105f2a64b0dc787db63a5b7663e5258c24fbdd2ac88853c711856a141}]
  outputs:
    Combined Object:
      origin: derived from the input
      asserts:
        - has_h5_keys: {keys: "X,obs/batch,var/NA."}
    Sex metadata:
      origin: derived from the input, whose third channel has 100 of these 610 cells
      asserts:
        - has_text_matching: {expression: '\Asex\n(male\n){169}(female\n){100}(male\n){341}\Z'}
    Genotype metadata:
      origin: derived from the input
      asserts:
        - has_text_matching:
            expression: '\Agenotype\n(wildtype\n){95}(knockout\n){174}(wildtype\n){250}(knockout\n){91}\Z'
    Cell metadata:
      origin: derived from the input
      asserts:
        - has_text_matching:
            expression: '\Agenotype\tsex\n(wildtype\tmale\n){95}(knockout\tmale\n){74}(knockout\tfemale\n){100}(wildtype\tmale\n){250}(knockout\tmale\n){91}\Z'
    AnnData with Cell Metadata: &labelled
      origin: derived from the input
      asserts:
        - has_h5_keys: {keys: "X,obs/batch,obs/genotype,obs/sex"}
    Batched Object: *labelled
    Annotated AnnData:
      origin: derived from the input
      asserts:
        - has_h5_keys: {keys: "obs/genotype,obs/sex,obs/total_counts,obs/pct_counts_mito,var/mito"}
    cell_quality:
      origin: derived from the input
      asserts:
        - has_n_lines: {n: 611}
        - has_line_matching: {expression: '[ACGT]{14}-2\tN703\t\d+\.0\t\d\.\d+', n: 100}
    library_totals:
      origin: derived from the input with NumPy alone, over the 730 genes that all seven libraries have
      asserts:
        - has_n_lines: {n: 8}
        - has_line: {line: "N701\twildtype\tmale\t95\t66790\t25"}
        - has_line: {line: "N702\tknockout\tmale\t74\t49580\t24"}
        - has_line: {line: "N703\tknockout\tfemale\t100\t73310\t39"}
        - has_line: {line: "N704\twildtype\tmale\t81\t54988\t20"}
        - has_line: {line: "N705\twildtype\tmale\t86\t63601\t20"}
        - has_line: {line: "N706\twildtype\tmale\t83\t57013\t33"}
        - has_line: {line: "N707\tknockout\tmale\t91\t60398\t30"}
