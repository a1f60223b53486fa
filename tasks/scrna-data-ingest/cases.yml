- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test of this conversion, one of three that it has; the choice is model-labelled. No checksum is
    known for any file.
  job:
    AnnData:
      class: File
      location: https://zenodo.org/record/10391629/files/Downsampled_annotated_AnnData.h5ad
      filetype: h5ad
  outputs:
    "Inspect AnnData: var":
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/single-cell/tutorials/scrna-data-ingest/workflows/test-data/Inspect%20AnnData%3A%20var.tabular
    CDS Monocle file:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/single-cell/tutorials/scrna-data-ingest/workflows/test-data/CDS%20Monocle%20file.rdata
    "Inspect AnnData: obs":
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/single-cell/tutorials/scrna-data-ingest/workflows/test-data/Inspect%20AnnData%3A%20obs.tabular
    "Inspect AnnData: X":
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/single-cell/tutorials/scrna-data-ingest/workflows/test-data/Inspect%20AnnData%3A%20X.tabular
