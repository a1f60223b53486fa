- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test. InterProScan's data, which Galaxy supplies, is an input here. No checksum is known for any
    file.
  job:
    Fasta nucelotide file:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0f45daa937db706eb4d4fa9d14da2fddcbe8b891/topics/ecology/tutorials/marine_omics_bgc/workflows/test-data/Fasta_nucelotide_file.fasta
      filetype: fasta
    domain_database:
      class: File
      location: https://ftp.ebi.ac.uk/pub/software/unix/iprscan/5/5.59-91.0/interproscan-5.59-91.0-64-bit.tar.gz
  outputs:
    Protein fasta file:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0f45daa937db706eb4d4fa9d14da2fddcbe8b891/topics/ecology/tutorials/marine_omics_bgc/workflows/test-data/Protein_fasta_file.fasta
    Clean protein fasta file:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0f45daa937db706eb4d4fa9d14da2fddcbe8b891/topics/ecology/tutorials/marine_omics_bgc/workflows/test-data/Clean_protein_fasta_file.fasta
    SMBGC Annotation:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0f45daa937db706eb4d4fa9d14da2fddcbe8b891/topics/ecology/tutorials/marine_omics_bgc/workflows/test-data/SMBGC_Annotation.gff3
    Genbank file:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0f45daa937db706eb4d4fa9d14da2fddcbe8b891/topics/ecology/tutorials/marine_omics_bgc/workflows/test-data/Genbank_file.genbank
    Tabular file (.tsv):
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0f45daa937db706eb4d4fa9d14da2fddcbe8b891/topics/ecology/tutorials/marine_omics_bgc/workflows/test-data/Tabular_file.tabular
