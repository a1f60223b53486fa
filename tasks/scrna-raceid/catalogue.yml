format: 1
tools:
  r-fateid: {conda: "conda-forge::r-fateid", family: r, aliases: [FateID]}
