"""`import` and `export gtn-bench`."""

import json
import re

import pytest
import yaml

from tests.support.project import Project
from tests.support.workflows import BOWTIE2, READS, SHED, TESTS, level1, native, tool_step, write_workflow
from toolkit.core.errors import BadInput
from toolkit.model.workflows.read import read_workflow
from toolkit.workspace import Workspace, bundled

FORMAT_2 = """\
class: GalaxyWorkflow
label: Nested
inputs: {raw reads: data}
outputs: {result: {outputSource: inner/sorted}}
steps:
  1.10: {tool_id: BOWTIE2, in: {input: raw reads}}
  inner:
    run: {"@import": part.gxwf.yml}
    in: {table: 1.10/output}
""".replace("BOWTIE2", BOWTIE2)
PART = """\
class: GalaxyWorkflow
inputs: {table: data}
outputs: {sorted: {outputSource: sort/out_file1}}
steps:
  sort: {tool_id: sort1, tool_version: 1.10, in: {input: table}}
"""


def rubric(project, task="demo"):
    return json.loads(project.read(f"tasks/{task}/rubric.json"))


def test_a_workflow_becomes_a_whole_task(project):
    project.toolkit("import", write_workflow(project, workflow=native(BOWTIE2, "sort1", "__FLATTEN__")))
    made = rubric(project)
    assert [(step["id"], step["kind"], step["depends_on"]) for step in made["expected_steps"]] == [
        ("1", "program", []),
        ("2", "text", ["1"]),
        ("3", "collection", ["2"]),
    ]
    assert made["expected_steps"][0]["primary_tools"] == [{"name": "bowtie2", "version": "2.5.3"}]
    assert made["expected_steps"][0]["alternatives"] == ["bwa", "minimap2"]
    assert len(made["expected_artifacts"][0]["assertions"][0]["asserts"]) == 3
    assert made["metadata"]["dag_metrics"] == {"steps": 3, "edges": 2, "depth": 3, "width": 1}
    assert "bowtie2" in project.read("tasks/demo/apt.txt")
    assert project.read("tasks/demo/workflow/test-data/my reads.fastq") == READS
    assert level1(project, "--strict", expect=0) == []


def test_format_2_brings_its_imports(project):
    project.write("source/demo/main.gxwf.yml", FORMAT_2)
    project.write("source/demo/part.gxwf.yml", PART)
    project.write("source/demo/main-tests.yml", TESTS)
    project.write("source/demo/test-data/my reads.fastq", READS)
    assert [each["id"] for each in project.toolkit("import", "source", "--json").json] == ["demo"]
    first, second = rubric(project)["expected_steps"]
    assert (first["name"], second["galaxy_tool"], second["depends_on"]) == ("1.10", "sort1", [first["id"]])
    assert level1(project, expect=0) == []


def test_format_2_may_be_json_on_one_line(project):
    project.write("source/demo/main.json", json.dumps(yaml.safe_load(FORMAT_2.replace("1.10", "map"))))
    project.write("source/demo/part.gxwf.yml", PART)
    project.toolkit("import", "source")
    assert len(rubric(project)["expected_steps"]) == 2


def test_format_2_ids_stay_text_and_a_cycle_has_its_line(project):
    steps = "".join(f"- id: {a}\n  tool_id: cat1\n  in: {{i: {b}/o}}\n" for a, b in (("1.10", "a"), ("a", "1.10")))
    workflow = read_workflow(project.write("a.yml", f"class: GalaxyWorkflow\nsteps:\n{steps}"))
    assert [step.name for step in workflow.steps] == ["1.10", "a"]
    assert [(each.code, each.line) for each in workflow.findings] == [("workflow-cycle", 3)]


def test_subworkflows_are_flattened(project):
    outer = native("sort1", "x")
    outer["steps"]["2"] = tool_step(2, "x", 1, "result") | {
        "type": "subworkflow",
        "tool_id": None,
        "subworkflow": native(BOWTIE2, input="input", output="output"),
    }
    workflow = read_workflow(write_workflow(project, workflow=outer) / "flow.ga")
    assert [(step.id, step.after) for step in workflow.steps] == [("1", ()), ("2.1", ("1",))]
    assert [(output.label, output.step) for output in workflow.outputs] == [("result", "2.1")]


def test_an_old_export_is_read(project):
    steps = [
        {"type": None, "tool_state": json.dumps({"name": '"raw reads"'})},
        {"tool_id": "sort1", "input_connections": {"input": {"id": 0, "output_name": "output"}}},
    ]
    workflow = read_workflow(project.write("old.ga", json.dumps({"name": "Old", "steps": steps})))
    assert ([each.label for each in workflow.inputs], workflow.steps[0].tool_id) == (["raw reads"], "sort1")


HEAD = "class: GalaxyWorkflow\nsteps: {}\n"
WIDE = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(15))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.ga", "<html>", "this is a web page"),
        ("a.ga", "", "the file is empty"),
        ("a.ga", "[]", "no `steps`"),
        ("a.ga", '{"steps": {"0": {"subworkflow": {"steps": "x"}}}}', "not a valid Galaxy workflow"),
        ("a.ga", '{"steps": {"0": {}, "0": {}}}', "given twice"),
        ("a.ga", '{"steps": {"0": {"id": 1}, "1": {}}}', "the same `id`"),
        ("a.ga", '{"steps": {}, "name": "\\ud800"}', "half of a character"),
        ("a.ga", '{"steps": {}, "a": ' + "[" * 300 + "]" * 300 + "}", "nested more than"),
        ("a.yml", HEAD.replace("{}", "{a: {tool_id: cat1, in: {i: nope/x}}}"), "no step or input 'nope'"),
        ("a.yml", HEAD + "steps: {}", "given twice"),
        ("a.yml", HEAD + "x: {'@import': a.yml}", "has no end"),
        ("a.yml", HEAD + "x: {'@import': ../wide.yml}", "not a file in the workflow's folder"),
        ("a.yml", HEAD + "x: [" + "{'@import': wide.yml}, " * 20 + "]", "expands to more than"),
    ],
    ids=range(13),
)
def test_a_bad_workflow_is_refused_with_its_cause(project, name, text, message):
    project.write("wide.yml", WIDE)
    project.write("source/wide.yml", WIDE)
    with pytest.raises(BadInput, match=f"(?s){name}.*{message}"):
        read_workflow(project.write(f"source/{name}", text))


def test_one_bad_item_does_not_stop_a_tree(project):
    project.write("source/bad/flow.ga", "{")
    project.write("source/broken/rubric.json", {"expected_steps": 3})
    project.write("source/broken/task.yml", "format: 1")
    write_workflow(project, "source/untested", tests=None)
    run = project.toolkit("import", "source", expect=2)
    assert "bad/flow.ga:1" in run.err
    assert "broken/rubric.json" in run.err
    assert Workspace(project.root).task_ids() == ["untested"]
    assert "too-few-assertions" in [finding["code"] for finding in level1(project, expect=1)]


def test_ids_that_clash_in_a_tree_are_told_apart(project):
    for folder, name in (("a/Same", "x"), ("b/same", "x"), ("two", "x"), ("two", "y"), ("Études 1", "x")):
        write_workflow(project, f"source/{folder}", name=name)
    ids = {each["id"] for each in project.toolkit("import", "source", "--json").json}
    assert ids == {"a-Same", "b-same", "two-x", "two-y", "Etudes-1"}


def test_another_workflow_never_takes_the_place_of_a_task_unasked(project):
    project.toolkit("import", write_workflow(project))
    other = write_workflow(project, "elsewhere/demo", native("sort1", name="Sort"), name="sort")
    project.task("mine")
    before = project.files()
    assert "was imported from the workflow `Map reads`" in project.toolkit("import", other, expect=2).err
    assert "only in case" in project.toolkit("import", other, "--id", "Demo", expect=2).err
    assert "was not imported" in project.toolkit("import", other, "--id", "mine", expect=2).err
    assert "cannot be a task id" in project.toolkit("import", other, "--id", "../x", expect=2).err
    assert project.files() == before
    project.toolkit("import", other, "--id", "demo")
    assert [path.name for path in project.root.glob("tasks/demo/workflow/*.ga")] == ["sort.ga"]


def test_edits_survive_a_second_import(project):
    source = write_workflow(project)
    project.toolkit("import", source)
    project.write("tasks/demo/prompt_open.md", "mine")
    (project.root / "tasks/demo/prompt_guided.md").unlink()
    assert "nothing new" in project.toolkit("import", source).out
    write_workflow(project, workflow=native(BOWTIE2, "sort1", doc="New words."))
    for _ in range(2):
        assert project.toolkit("import", source, "--json").json[0]["kept"] == ["prompt_guided.md", "prompt_open.md"]
    assert project.read("tasks/demo/prompt_open.md") == "mine"
    assert not (project.root / "tasks/demo/prompt_guided.md").exists()
    assert len(rubric(project)["expected_steps"]) == 2


def test_only_the_paths_of_files_change_in_the_cases(project):
    tests = """\
- doc: Zoë 🧬
  job:
    raw reads: {class: File, name: &name test-data/my reads.fastq, path: *name}
    file: test-data
    second: {class: File,\tpath: &p   test-data/my reads.fastq}
  outputs:
    result:
      file: *p
      asserts:
      - has_archive_member: {path: test-data}
      - has_element_with_path: {path: ..}
"""
    project.toolkit("import", write_workflow(project, tests=tests))
    text = project.read("tasks/demo/cases.yml")
    case, moved = yaml.load(text, yaml.CSafeLoader)[0], "workflow/test-data/my reads.fastq"
    assert text.count("\n") == tests.count("\n")
    assert case["job"]["raw reads"]["path"] == case["job"]["second"]["path"] == moved
    assert case["job"]["file"] == "test-data"
    assert case["outputs"]["result"] == yaml.load(tests, yaml.CSafeLoader)[0]["outputs"]["result"] | {"file": moved}


def test_tests_past_a_limit_still_make_a_task_that_level_1_faults(project):
    bomb = "- a0: &a0 [x, x]\n" + "".join(f"  a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
    assert "expands to more than" in project.toolkit("import", write_workflow(project, tests=bomb)).out
    assert "invalid-test" in [finding["code"] for finding in level1(project, expect=1)]


def test_nothing_from_outside_the_imported_tree_is_copied(project):
    secret = project.write("secret.txt", "MARKER")
    paths = ("../../secret.txt", str(secret), "link", "x" * 300)
    job = {f"in{number}": {"class": "File", "path": path} for number, path in enumerate(paths)}
    source = write_workflow(project, tests=[{"job": job, "outputs": {}}, {"job": "a\0b"}])
    (source / "link").symlink_to(secret)
    assert "was not copied" in project.toolkit("import", source).out
    assert [name for name, data in project.files().items() if b"MARKER" in data and name.startswith("tasks")] == []
    assert "missing-file" in [finding["code"] for finding in level1(project, expect=1)]


def test_labels_and_ids_stay_text(project):
    label = "../../$(touch x) `y`;\nRUN z\0 é"
    tests = [{"job": {}, "outputs": {label: {"asserts": {"has_text": {"text": "a"}}}}}]
    workflow = native("odd\nRUN touch\x1b x", name=label, output=label)
    project.toolkit("import", write_workflow(project, "source/-$(a) b", workflow, tests))
    assert re.fullmatch(r"\w[\w.]*", rubric(project, "a-b")["expected_artifacts"][0]["file"], re.ASCII)
    assert "touch" not in project.read("containers/a-b/Dockerfile")
    assert list(yaml.safe_load(project.read("tasks/a-b/environment.yml"))) == ["name", "channels", "dependencies"]
    assert "\0" not in project.read("tasks/a-b/prompt_guided.md")


def test_the_open_prompt_keeps_the_goal_and_loses_the_tools(project):
    doc = "Trim &amp; map reads (with Bowtie2), then count them using Bowtie. Helixer finds genes. Keep the rest."
    workflow = native(BOWTIE2, f"{SHED}/x/helixer/helixer/1", "sort1", name="Mapping with Bowtie2")
    project.toolkit("import", write_workflow(project, workflow=workflow | {"annotation": doc}))
    opening = "# Mapping\n\nTrim & map reads, then count them. Keep the rest.\n"
    assert project.read("tasks/demo/prompt_open.md").startswith(opening)
    assert "1. bowtie2\n2. helixer\n3. sort1\n" in project.read("tasks/demo/prompt_guided.md")


SHAPES = [
    (
        [{"name": "Map", "tools": ["bowtie2"], "valid_alternatives": ["bwa"], "why": "kept"}],
        [{"name": "result", "step": "Map", "assertions": [{"has_text": {"text": "a"}}]}],
    ),
    (
        [{"step_number": 1, "primary_tool": {"tool_id": "bowtie2"}, "alternative_tools": "bwa", "why": "kept"}],
        [{"output_label": "result", "produced_by": 1, "assertions": [{"type": "has_text", "text": "a"}]}],
    ),
    (
        {"1": {"tools": {"primary": ["bowtie2"], "alternatives": ["bwa"]}, "why": "kept"}},
        {"result": {"step_id": 1, "assertions": {"has_n_lines": {"n": 4}}}},
    ),
]


@pytest.mark.parametrize(("steps", "artifacts"), SHAPES)
def test_a_gtn_bench_rubric_is_read_in_several_shapes(project, steps, artifacts):
    write_workflow(project, "source/demo/workflow")
    weights = {"pipeline_completion": "40%", "result_correctness": {"weight": 0.6}}
    written = {"task": 7, "expected_steps": steps, "expected_artifacts": artifacts, "scoring_weights": weights}
    project.write("source/demo/rubric.json", written)
    project.write("source/demo/prompt_open.md", "Write result.")
    project.write("source/demo/environment.yml", "dependencies: [bowtie2=2.5, samtools=1.10]")
    project.toolkit("import", "source")
    task = Workspace(project.root).task("demo")
    (step,), (artifact,) = task.rubric.expected_steps, task.rubric.expected_artifacts
    assert (step.id, [tool.name for tool in step.tools], step.why) == ("1", ["bowtie2", "bwa"], "kept")
    assert (artifact.label, artifact.file, artifact.step) == ("result", "result", "1")
    assert list(task.rubric.scoring_weights.values()) == [0.4, 0.6]
    assert (task.spec.benchmark, task.spec.packages.conda) == ("gtn", ("bioconda::samtools=1.10",))
    assert (rubric(project), project.read("tasks/demo/prompt_open.md")) == (written, "Write result.")
    assert level1(project, expect=0) == []


def test_a_rubric_of_an_unknown_shape_is_kept_and_made_anew(project):
    write_workflow(project, "source/demo/workflow")
    project.write("source/demo/rubric.json", {"expected_steps": [{"what": "map"}]})
    project.write("source/demo/environment.yml", "dependencies: [pip: [-e .]]")
    out = project.toolkit("import", "source").out
    assert "made anew" in out
    assert "cannot be locked" in out
    assert '"what"' in project.read("tasks/demo/original/rubric.json")


def test_an_environment_with_its_script(project):
    text = "name: Zoë\r\ndependencies:\r\n- samtools=1.10\r\n- jellyfish\r\n- other::bwa\r\n- pip: [a==1.10]\r\n"
    project.write("source/demo/environment.yml", f"{text}channels: [conda-forge, mine]".encode("utf-16"))
    project.write("source/demo/run.py", b"print('$HOME')\r\n")
    assert "lock with --channel mine" in project.toolkit("import", "source/demo/environment.yml").out
    task = Workspace(project.root).task("demo")
    assert [(tool.name, tool.version) for step in task.rubric.expected_steps for tool in step.tools] == [
        ("samtools", "1.10")
    ]
    assert (task.spec.packages.conda, task.spec.packages.pypi) == (("jellyfish", "other::bwa"), ("a==1.10",))
    assert project.read("tasks/demo/reference.sh").endswith("\npython3 ./run.py\n")


def round_trip(project, tmp_path, task):
    project.toolkit("export", "gtn-bench", task, "--out", tmp_path / "out")
    other = Project(tmp_path / "other", project.variables["TOOLKIT_CACHE_DIR"])
    other.toolkit("import", tmp_path / "out")
    assert other.toolkit("show", task, "--json").json == project.toolkit("show", task, "--json").json
    return other


def task_files(project):
    parts = ("tasks/", "lockfiles/", "containers/")
    return {name: data for name, data in project.files().items() if name.startswith(parts) and "/." not in name}


def test_an_imported_task_survives_export_and_import(project, tmp_path):
    project.toolkit("import", write_workflow(project))
    project.write("tasks/demo/catalogue.yml", "# mine\ntools: {bwa: {debian: bwa}, unused: {debian: x}}\n")
    project.toolkit("generate")
    assert task_files(round_trip(project, tmp_path, "demo")) == task_files(project)


def test_an_export_takes_along_what_it_needs_of_the_workspace_catalogue(project, tmp_path):
    project.catalogue({"mine": {"debian": "mine"}})
    project.write(f"tasks/{project.task('demo', ['mine'])}/catalogue.yml", {"tools": {"spare": {"debian": "x"}}})
    other = round_trip(project, tmp_path, "demo")
    assert set(yaml.safe_load(other.read("tasks/demo/catalogue.yml"))["tools"]) == {"mine", "spare"}


@pytest.mark.parametrize(
    "task",
    [
        task
        if task in ("mapping", "braker3", "mitochondrion-assembly") or task.startswith(("polish", "wf_001", "wf_003"))
        else pytest.param(task, marks=pytest.mark.slow)
        for task in bundled().task_ids()
    ],
)
def test_a_bundled_task_survives_with_its_status(project, tmp_path, task):
    project.variables["TOOLKIT_CACHE_DIR"] = str(tmp_path / "empty-store")
    project.toolkit("init", "--task", task)
    assert task_files(round_trip(project, tmp_path, task)) == task_files(project)
