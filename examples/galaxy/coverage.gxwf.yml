class: GalaxyWorkflow
label: Reads by sequence
doc: Count how many of each sample's reads lie on each sequence of a genome.
license: MIT
inputs:
  reads: {type: collection, collection_type: list}
  shortest: {type: data}
  reverse: {type: boolean}
outputs:
  counts: {outputSource: split/sequences}
  reversed: {outputSource: turn/kept}
steps:
  length:
    tool_id: param_value_from_file
    in: {input1: shortest}
    state: {param_type: integer, remove_newlines: true}
  filter:
    tool_id: toolshed.example/repos/lab/seqtk/seqtk_seq/1.0
    in: {reads: reads, shortest: length/integer_param}
    state: {reverse: false}
  turn:
    tool_id: toolshed.example/repos/lab/seqtk/seqtk_seq/1.0
    when: $(inputs.when)
    in: {reads: filter/kept, when: reverse}
    state: {shortest: 0, reverse: true}
  count:
    in: {sample: filter/kept}
    run:
      class: GalaxyWorkflow
      inputs:
        sample: {type: data}
      outputs:
        table: {outputSource: columns/out_file1}
      steps:
        map:
          tool_id: toolshed.example/repos/lab/bwa/bwa_mem/1.0
          in: {reads: sample}
          state: {genome: toy1}
        tally:
          tool_id: toolshed.example/repos/lab/samtools/idxstats/1.0
          in: {alignments: map/alignments}
        columns:
          tool_id: Cut1
          in: {input: tally/counts}
          state: {columnList: "c1,c3", delimiter: T}
  split:
    tool_id: toolshed.example/repos/lab/split/by_sequence/1.0
    in: {tables: count/table}
    state: {header: sample and reads}
