format: 1
tools:
  thermorawfileparser: {conda: "bioconda::thermorawfileparser", commands: [thermorawfileparser]}
