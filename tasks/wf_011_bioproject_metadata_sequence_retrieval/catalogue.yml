format: 1
tools:
  pysradb: {conda: "bioconda::pysradb", pypi: pysradb, commands: [pysradb]}
  sra-tools: {conda: "bioconda::sra-tools", debian: sra-toolkit, commands: [fasterq-dump, fastq-dump]}
