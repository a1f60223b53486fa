"""A small task for agents, and reading the run folders that they leave."""

import json
from contextlib import contextmanager

from tests.support.galaxy import SHED, wrapper
from tests.support.machine import wait_until

SOLVE = "sort /inputs/data.txt >final_answer/out.txt"
BIOBLEND = """
import json, os, time
from bioblend.galaxy import GalaxyInstance

galaxy = GalaxyInstance(os.environ["GALAXY_URL"], os.environ["GALAXY_API_KEY"])
history, given = os.environ["GALAXY_HISTORY_ID"], json.loads(os.environ["GALAXY_INPUTS"])
(order,) = (each["id"] for each in galaxy.tools.get_tools(name="order"))

def ended(started):
    while (job := galaxy.jobs.show_job(started["jobs"][0]["id"], True))["state"] not in ("ok", "error"):
        time.sleep(0.1)
    return job, {"src": "hda", "id": started["outputs"][0]["id"]}

def run(tool, **inputs):
    return ended(galaxy.tools.run_tool(history, tool, inputs))

def answer(dataset):
    galaxy.datasets.download_dataset(dataset["id"], "final_answer/out.txt", use_default_filename=False)
"""
SOLVE_IN_GALAXY = BIOBLEND + "answer(run(order, data=given['data'])[1])"
ARTIFACTS = [{"label": "out", "file": "out.txt", "step": "step-1"}]


def agent_task(project, task_id, **spec):
    """Its answer is its input, sorted."""
    outputs = {"out": {"asserts": [{"has_text": {"text": "a\nb\n"}}]}}
    case = {"name": "one", "job": {"data": {"class": "File", "path": "in.txt"}}, "outputs": outputs}
    project.task(task_id, reference=SOLVE + "\n", cases=[case], artifacts=ARTIFACTS, spec=spec or None)
    for name, text in {"in.txt": "b\na\n", "prompt_open.md": "Sort it.\n", "prompt_guided.md": "Use sort.\n"}.items():
        project.write(f"tasks/{task_id}/{name}", text)
    return task_id


def with_workflow(project, task_id):
    """The same task, with a workflow of one step, whose wrapper also runs any Python that it is given."""
    code = '<param name="code" type="text" value="0"><sanitizer sanitize="false"/></param>'
    inputs = f'<param name="data" type="data"/>{code}'
    command = "#silent eval(str($code))\nsort '$data' >'$out'"
    project.write("wrappers/sort/sort.xml", wrapper("order", command, inputs=inputs))
    steps = {"only": {"tool_id": f"{SHED}/order/order/1.0", "in": {"data": "data"}}}
    document = {"class": "GalaxyWorkflow", "inputs": {"data": "data"}, "outputs": {"out": {"outputSource": "only/out"}}}
    project.write(f"tasks/{task_id}/workflow/main.gxwf.yml", document | {"steps": steps})
    project.task(task_id, ["sort"], artifacts=ARTIFACTS)
    project.toolkit("wrappers", task_id, "--wrappers", "wrappers")
    return task_id


def record_of(folder):
    return json.loads((folder / "run.json").read_text())


def trace_of(folder):
    return [json.loads(line) for line in (folder / "trace.jsonl").read_text().splitlines()]


def containers_of(engine, folder):
    """Those that work in this run folder, and so are the test's own."""
    work = str(folder.resolve() / "work")
    listed = engine.api.containers(all=True)
    return [each["Id"] for each in listed if any(mount.get("Source") == work for mount in each["Mounts"])]


@contextmanager
def in_mid_run(project, task, *arguments, folders):
    """The toolkit's process, once the agent has made the file `ready` in each of the run folders."""
    process = project.start("run", task, *arguments)
    try:
        ready = [folder / "work/ready" for folder in folders]
        wait_until(lambda: all(path.exists() for path in ready) or process.poll() is not None, "the agent")
        assert process.poll() is None, process.communicate()
        yield process
    finally:
        if process.poll() is None:
            process.terminate()
            process.communicate()
