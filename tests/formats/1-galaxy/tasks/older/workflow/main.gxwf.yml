class: GalaxyWorkflow
inputs: {}
outputs:
  out:
    outputSource: only/out
steps:
  only:
    tool_id: toolshed.example/repos/lab/older/older/0.9
    in: {}
    state: {}
