format: 1
tools:
  plotms: {conda: "conda-forge::plotms", commands: [plotms]}
  qcxms: {conda: "conda-forge::qcxms", commands: [qcxms]}
