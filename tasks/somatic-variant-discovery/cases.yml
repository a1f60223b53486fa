- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test. Each output must equal a file that upstream recorded. Galaxy takes hg19 from its data
    tables; here it is an input.
  job:
    Normal_r1.fastq.gz:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/variant-analysis/tutorials/somatic-variant-discovery/workflows/test-data/Normal_r1.fastq.gz.fastqsanger.gz
      filetype: fastqsanger.gz
    Normal_r2.fastq.gz:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/variant-analysis/tutorials/somatic-variant-discovery/workflows/test-data/Normal_r2.fastq.gz.fastqsanger.gz
      filetype: fastqsanger.gz
    Tumor_r1.fastq.gz:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/variant-analysis/tutorials/somatic-variant-discovery/workflows/test-data/Tumor_r1.fastq.gz.fastqsanger.gz
      filetype: fastqsanger.gz
    Tumor_r2.fastq.gz:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/variant-analysis/tutorials/somatic-variant-discovery/workflows/test-data/Tumor_r2.fastq.gz.fastqsanger.gz
      filetype: fastqsanger.gz
    capture_targets_chr5_12_17.bed:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/variant-analysis/tutorials/somatic-variant-discovery/workflows/test-data/capture_targets_chr5_12_17.bed.bed
      filetype: bed
    genome:
      class: File
      location: https://hgdownload.soe.ucsc.edu/goldenPath/hg19/bigZips/hg19.fa.gz
  outputs:
    out_ratio_log2_circos:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/variant-analysis/tutorials/somatic-variant-discovery/workflows/test-data/out_ratio_log2_circos.tabular
    out_chr_sorted_circos:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/variant-analysis/tutorials/somatic-variant-discovery/workflows/test-data/out_chr_sorted_circos.tabular
    out_gc_profile:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/variant-analysis/tutorials/somatic-variant-discovery/workflows/test-data/out_gc_profile.tabular
    out_mg_log2_png:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/variant-analysis/tutorials/somatic-variant-discovery/workflows/test-data/out_mg_log2_png.png
    out_mg_png:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/variant-analysis/tutorials/somatic-variant-discovery/workflows/test-data/out_mg_png.png
    out_sample_subclones:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/variant-analysis/tutorials/somatic-variant-discovery/workflows/test-data/out_sample_subclones.txt
    out_sample_ratio:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/variant-analysis/tutorials/somatic-variant-discovery/workflows/test-data/out_sample_ratio.tabular
    out_sample_info:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/variant-analysis/tutorials/somatic-variant-discovery/workflows/test-data/out_sample_info.txt
    out_sample_coord:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/variant-analysis/tutorials/somatic-variant-discovery/workflows/test-data/out_sample_coord.tabular
    out_control_raw:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/variant-analysis/tutorials/somatic-variant-discovery/workflows/test-data/out_control_raw.tabular
    out_sample_raw:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/variant-analysis/tutorials/somatic-variant-discovery/workflows/test-data/out_sample_raw.tabular
    output_png:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/variant-analysis/tutorials/somatic-variant-discovery/workflows/test-data/output_png.png
