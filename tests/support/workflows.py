"""Small Galaxy workflows and their tests."""

import hashlib
import json

SHED = "toolshed.example.org/repos"
BOWTIE2 = f"{SHED}/devteam/bowtie2/bowtie2/2.5.3+galaxy1"
READS = "@r\nACGT\n+\nIIII\n"
TESTS = f"""\
- doc: Zoë's test
  job:
    raw reads:
      class: File
      path: test-data/my reads.fastq
      hashes: [{{hash_function: MD5, hash_value: {hashlib.md5(READS.encode()).hexdigest()}}}]
  outputs:
    result:
      asserts:
      - has_text: {{text: a}}
      - has_n_lines: {{n: 4}}
      - has_size: {{min: 1}}
"""


def tool_step(number, tool_id, source, output=None, **more):
    return {
        "id": number,
        "type": "tool",
        "tool_id": tool_id,
        "name": tool_id.split("/")[-2] if "/" in tool_id else tool_id,
        "tool_state": "{}",
        "input_connections": {"input": {"id": source, "output_name": "output"}},
        "workflow_outputs": [{"label": output, "output_name": "output"}] if output else [],
    } | more


def native(*tool_ids, name="Map reads", doc="Map reads to a genome.", input="raw reads", output="result"):
    """The tools in a chain."""
    tool_ids = tool_ids or (BOWTIE2,)
    steps = [{"id": 0, "type": "data_input", "label": input, "tool_state": "{}"}]
    steps += [
        tool_step(number, tool_id, number - 1, output if number == len(tool_ids) else None)
        for number, tool_id in enumerate(tool_ids, start=1)
    ]
    return {
        "a_galaxy_workflow": "true",
        "format-version": "0.1",
        "name": name,
        "annotation": doc,
        "steps": {str(step["id"]): step for step in steps},
    }


def write_workflow(project, folder="source/demo", workflow=None, tests=TESTS, name="flow"):
    """Return the folder."""
    path = project.write(f"{folder}/{name}.ga", json.dumps(workflow or native(), indent=2))
    project.write(f"{folder}/test-data/my reads.fastq", READS)
    if tests is not None:
        project.write(f"{folder}/{name}-tests.yml", tests)
    return path.parent


def level1(project, *arguments, expect=None):
    """The findings of the first case."""
    return project.toolkit("verify", "--level", "1", "--json", *arguments, expect=expect).json[0]["findings"]
