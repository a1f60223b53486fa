format: 1
tools:
  dropletutils-scripts:
    conda: "bioconda::dropletutils-scripts"
    commands: [dropletutils-read-10x-counts.R, dropletutils-empty-drops.R]
