"""A small task for agents, and reading the run folders that they leave."""

import json
from contextlib import contextmanager

from tests.support.machine import wait_until

SOLVE = "sort /inputs/data.txt >final_answer/out.txt"
ARTIFACTS = [{"label": "out", "file": "out.txt", "step": "step-1"}]


def agent_task(project, task_id, **spec):
    """Its answer is its input, sorted."""
    outputs = {"out": {"asserts": [{"has_text": {"text": "a\nb\n"}}]}}
    case = {"name": "one", "job": {"data": {"class": "File", "path": "in.txt"}}, "outputs": outputs}
    project.task(task_id, reference=SOLVE + "\n", cases=[case], artifacts=ARTIFACTS, spec=spec or None)
    for name, text in {"in.txt": "b\na\n", "prompt_open.md": "Sort it.\n", "prompt_guided.md": "Use sort.\n"}.items():
        project.write(f"tasks/{task_id}/{name}", text)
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
