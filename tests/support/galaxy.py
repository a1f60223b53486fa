"""Small wrappers, and tasks whose workflow is one step."""

import pysam

from tests.support.project import REPOSITORY

EXAMPLE = REPOSITORY / "examples/galaxy"
SHED = "toolshed.example/repos/lab"


def wrapper(name, command, *, version="1.0", inputs="", outputs='<data name="out" format="txt"/>', more=""):
    return f"""<tool id="{name}" name="{name}" version="{version}" profile="24.2">{more}
<command><![CDATA[{command}]]></command><inputs>{inputs}</inputs><outputs>{outputs}</outputs></tool>"""


def workflow_task(project, task, tool, *, expected="", job=None, inputs=None, state=None, spec=None, tools=("bash",)):
    """Each input of the workflow feeds the tool's input of its name. The output must have the text `expected`."""
    inputs = inputs or {}
    step = {"tool_id": tool, "in": {name: name for name in inputs}, "state": state or {}}
    document = {"class": "GalaxyWorkflow", "inputs": inputs, "outputs": {"out": {"outputSource": "only/out"}}}
    project.write(f"tasks/{task}/workflow/main.gxwf.yml", document | {"steps": {"only": step}})
    case = {
        "name": "one",
        "job": job or {},
        "outputs": {"out": {"asserts": [{"has_text": {"text": expected or "\n"}}]}},
    }
    return project.task(task, tools, spec=spec, cases=[case], artifacts=[{"label": "out", "file": "out.txt"}])


def write_unsorted_bam(path):
    with pysam.AlignmentFile(path, "wb", header={"HD": {"VN": "1.6"}, "SQ": [{"SN": "a", "LN": 99}]}) as bam:
        for start in (9, 1):
            bam.write(pysam.AlignedSegment.fromstring(f"r{start}\t0\ta\t{start}\t9\t1M\t*\t0\t0\tA\tI", bam.header))


def findings(result, code):
    return [finding["message"] for finding in result["findings"] if finding["code"] == code]
