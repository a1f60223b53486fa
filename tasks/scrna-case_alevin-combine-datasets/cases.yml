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
  job:
    packed_cells:
      class: File
      location: package:scanpy/site-packages/scanpy/datasets/10x_pbmc68k_reduced.h5ad
    data_note: >-
      The counts of packed_cells are expm1(raw.X) times obs["n_counts"] over 10,000, rounded. Library N70k has the cells
      whose names end in -k, and the genes that are counted in one of them. Mitochondrial genes start with MT-.
  outputs:
    Combined Object:
      origin: derived from the input
      asserts:
        - has_h5_keys: {keys: "X,obs/batch,var/NA."}
    Sex metadata:
      origin: derived from the input, whose third channel has 100 of these 610 cells
      asserts:
        - has_n_lines: {n: 611}
        - has_text_matching: {expression: '\Asex\n(male\n){169}(female\n){100}(male\n){341}\Z'}
    Genotype metadata:
      origin: derived from the input
      asserts:
        - has_text_matching:
            expression: '\Agenotype\n(wildtype\n){95}(knockout\n){174}(wildtype\n){250}(knockout\n){91}\Z'
    Cell metadata:
      origin: derived from the input
      asserts:
        - has_line: {line: "genotype\tsex"}
        - has_line: {line: "wildtype\tmale", n: 345}
        - has_line: {line: "knockout\tmale", n: 165}
        - has_line: {line: "knockout\tfemale", n: 100}
    AnnData with Cell Metadata: &labelled
      origin: derived from the input
      asserts:
        - has_h5_keys: {keys: "X,obs/batch,obs/genotype,obs/sex"}
    Batched Object: *labelled
    Annotated AnnData:
      origin: derived from the input
      asserts:
        - has_h5_keys: {keys: "obs/genotype,obs/sex,obs/total_counts,obs/pct_counts_mito,var/mito"}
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
