"""`export harbor` and `export inspect`, up to runs under the real harnesses."""

import gzip
import io
import json
import os
import random
import secrets
import shutil
import subprocess
import sys
import tarfile
import tomllib
from pathlib import Path

import pytest
import yaml

from tests.conftest import remove_images
from tests.support.archives import symlink, tar
from tests.support.project import Project
from tests.support.sandbox import EXPECTED, SPEC, SUITE
from toolkit.core.files import hash_bytes, locked

RELEASES = {"harbor": "harbor==0.26.0", "inspect": "inspect-ai==0.3.298"}
QUIET = {"HARBOR_TELEMETRY": "0", "LITELLM_LOCAL_MODEL_COST_MAP": "True", "INSPECT_TELEMETRY": None}
MARKER = "marker-5f0c1e"
TITLE = 'It\'s "${HOME}" \\ `id` {{ 1 }} \'\'\' """\n[agent] \x7f é 🧬'
# The answer is a link, as references often leave it.
REFERENCE = (
    f"# {MARKER}\nsort /inputs/words.txt >sorted\necho {MARKER} >>sorted\nln -s /task/sorted final_answer/out.txt\n"
    "ln -s /inputs/words.txt final_answer/words.txt\n"
)
TAXA = tar({"names.dmp": "human\n", "names": symlink("names.dmp")})
TOLD = "\nThese folders hold reference databases, and are read-only:\n\n- `/databases/taxa`\n"
# It solves nothing, and says what it sees. The brackets keep it from finding itself.
LOOK_AROUND = f"""
echo "user $(whoami) $(id -u) in $PWD, interfaces:" $(ls /sys/class/net)
echo "inputs:" $(ls /inputs) "answer: [$(ls /task/final_answer)] writable: [$(find /inputs /databases/taxa/ -writable)]"
echo "found: [$(grep -rlsI '[m]{MARKER[1:]}' / --exclude-dir={{proc,sys,dev,usr}})]"
"""
SEEN = (
    "user user 1000 in /task, interfaces: lo\ninputs: job.json prompt.md words.txt answer: [] writable: []\nfound: []"
)
SCRIPTED = """
import json, sys
from inspect_ai import eval
from inspect_ai.model import ModelOutput, ModelUsage, get_model

outputs = [ModelOutput.for_tool_call("mockllm/model", "bash", {"command": each}) for each in sys.argv[1:]]
outputs.append(ModelOutput.from_content("mockllm/model", "done"))
for output in outputs:
    output.usage = ModelUsage()  # or the mock downloads a table to count tokens with
(log,) = eval("task.py", model=get_model("mockllm/model", custom_outputs=outputs), display="none", log_dir="../logs")
assert log.status == "success", log.error
said = [message.text for message in log.samples[0].messages]
print(json.dumps({"acc": log.samples[0].scores["acc"].value, "said": said}))
"""


def add_prompts(project, task):
    for kind in ("open", "guided"):
        project.write(f"tasks/{task}/prompt_{kind}.md", f"The {kind} prompt. {TITLE}\n")


@pytest.fixture(scope="module")
def project(engine, base_image, store, tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("harnesses") / "workspace", store)
    yield project
    remove_images(engine, project.root)


@pytest.fixture(scope="module")
def task(project):
    task = f"test-{secrets.token_hex(4)}"
    checks = {"path": "expected.txt", "asserts": [{"has_text": {"text": MARKER}}, {"has_line": {"line": "a"}}]}
    job = {"words": {"class": "File", "path": "words.txt"}}
    project.task(
        task,
        spec={"title": TITLE, "databases": {"taxa": {"path": "taxa.tar", "sha256": hash_bytes(TAXA)}}} | SPEC,
        reference=REFERENCE + '"$(dirname "$0")/scripts/check.sh"\n',
        cases=[{"name": "small", "job": job, "outputs": {"out.txt": checks}}],
    )
    project.write(f"tasks/{task}/taxa.tar", TAXA)
    project.write(f"tasks/{task}/scripts/check.sh", f"#!/bin/sh\n# {MARKER}\ngrep -q human /databases/taxa/names\n")
    project.write(f"tasks/{task}/words.txt", "b\na\n")
    project.write(f"tasks/{task}/expected.txt", f"a\nb\n{MARKER}\n")
    for folder in ("solutions", "shortcuts"):
        project.write(f"tasks/{task}/{folder}/one.sh", REFERENCE)
    add_prompts(project, task)
    return task


def export(project, harness, task, out, *options):
    project.toolkit("export", harness, task, "--out", out, *options, preexec_fn=lambda: os.umask(0o077))
    return out


@pytest.fixture(scope="module")
def harbor_task(project, task):
    return export(project, "harbor", task, project.root.parent / "for harbor", "--prompt", "guided")


@pytest.fixture(scope="module")
def inspect_task(project, task):
    return export(project, "inspect", task, project.root.parent / "for inspect")


def call(project, *command, cwd=None):
    variables = project.environment(**QUIET, TOOLKIT_PYTHON=sys.executable)
    ran = subprocess.run(command, cwd=cwd, env=variables, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def installed(store, name):
    """The bin folder of a harness, in an environment that is kept in TOOLKIT_TEST_HARNESSES or the store."""
    if not shutil.which("docker") or subprocess.run(["docker", "compose", "version"], capture_output=True).returncode:
        pytest.skip("it needs the docker command with its Compose plugin")
    folder = Path(os.environ.get("TOOLKIT_TEST_HARNESSES") or store / "test-harnesses") / name
    with locked(folder.with_suffix(".lock")):
        if not (folder / "bin" / name).exists():
            names = filter(None, map(shutil.which, ("python3.12", "python3.13", sys.executable)))
            check = "import sys; sys.exit(sys.version_info < (3, 12))"
            usable = (each for each in names if not subprocess.run([each, "-c", check], capture_output=True).returncode)
            python = next(usable, None) or pytest.skip("it needs Python 3.12 or newer on PATH")
            subprocess.run([python, "-m", "venv", folder], check=True)
            subprocess.run([folder / "bin/pip", "install", "--quiet", "--no-compile", RELEASES[name]], check=True)
    return folder / "bin"


def files_of(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def grade(project, bundle, answer, *options):
    return json.loads(call(project, sys.executable, "-m", "toolkit.harnesses.grade", bundle, answer, *options))


def test_harbor_task_has_the_image_limits_and_text_as_they_are(project, task, harbor_task, engine):
    written = tomllib.loads((harbor_task / "task.toml").read_text())
    image = engine.images.get(project.build(task)["image"]).id
    assert written["environment"] == {"docker_image": image, "workdir": "/task", "cpus": 1, "memory_mb": 512}
    assert written["agent"] == {"timeout_sec": 300, "user": "1000:1000"}
    assert written["verifier"]["environment_mode"] == "separate"
    assert written["metadata"]["title"] == TITLE
    for name in ("instruction.md", "environment/inputs/prompt.md"):
        assert (harbor_task / name).read_text() == project.read(f"tasks/{task}/prompt_guided.md") + TOLD
    for part in ("environment", "tests"):
        service = yaml.safe_load((harbor_task / part / "docker-compose.yaml").read_text())["services"]["main"]
        assert (service["image"], service["network_mode"], service["pull_policy"]) == (image, "none", "never")


def test_the_oracle_finds_its_helper_file_and_the_database_with_no_harness(harbor_task, engine):
    folder = harbor_task / "environment"
    service = yaml.safe_load((folder / "docker-compose.yaml").read_text())["services"]["main"]
    mounts = {folder / each["source"]: each["target"] for each in service["volumes"] if each["type"] == "bind"}
    mounts[harbor_task / "solution"] = "/solution"
    said = engine.containers.run(
        service["image"],
        ["bash", "-c", "mkdir -p /task/final_answer && bash /solution/solve.sh && cat /task/final_answer/out.txt"],
        volumes={str(source): {"bind": target, "mode": "ro"} for source, target in mounts.items()},
        user=service["user"],
        network_mode="none",
        remove=True,
    )
    assert said.decode() == f"a\nb\n{MARKER}\n"


def test_the_agent_gets_no_answers_and_no_export_names_this_machine(project, harbor_task, inspect_task):
    for folder, compose in ((harbor_task, "docker-compose.yaml"), (inspect_task, "compose.yaml")):
        services = yaml.safe_load((folder / "environment" / compose).read_text())["services"].values()
        binds = [each for service in services for each in service["volumes"] if each["type"] != "volume"]
        assert [each["source"] for each in binds] == ["./inputs", "./databases/taxa", "./passwd", "./group"]
        assert all(each["read_only"] for each in binds)
        files = files_of(folder)
        marked = {name.partition("/")[0] for name, content in files.items() if MARKER.encode() in content}
        assert marked in ({"tests", "solution"}, {"scoring", "reference.sh"})
        assert not [name for name, content in files.items() if bytes(project.root.parent) in content]


@pytest.mark.parametrize(("text", "acc"), [(f"a\nb\n{MARKER}\n", 1), ("a\n", 1 / 3), (None, 0)])
def test_the_bundle_scores_as_the_toolkit_does(project, task, inspect_task, tmp_path, text, acc):
    answer = tmp_path / "final_answer"
    answer.mkdir()
    if text:
        (answer / "out.txt").write_text(text)
    assert grade(project, inspect_task / "scoring", answer)["acc"] == acc
    assert project.toolkit("score", task, answer, "--json").json[0]["acc"] == acc


@pytest.mark.parametrize(
    ("members", "reason"),
    [
        ([("../out.txt", tarfile.REGTYPE, "")], "../out.txt leads outside"),
        ([("out.txt", tarfile.FIFOTYPE, "")], "a pipe"),
        ([("out.txt", tarfile.SYMTYPE, "EXPECTED")], "leads outside"),
        ([("up", tarfile.SYMTYPE, ".."), ("up/run.json", tarfile.SYMTYPE, "x")], "behind a link"),
        ([], "could not be taken out"),
    ],
)
def test_an_unsafe_archive_scores_0_with_the_reason(project, task, inspect_task, tmp_path, members, reason):
    archive, expected = tmp_path / "answer.tar", inspect_task / f"scoring/tasks/{task}/expected.txt"
    with tarfile.open(archive, "w") as tar:
        for name, kind, target in members:
            member = tarfile.TarInfo(name)
            member.type, member.linkname = kind, target.replace("EXPECTED", str(expected))
            tar.addfile(member, io.BytesIO())
    if not members:
        archive.write_text("not an archive")
    score = grade(project, inspect_task / "scoring", archive, "--tar")
    assert score["acc"] == 0
    assert reason in score["explanations"]["acc"]


def test_a_metric_task_travels_with_a_target_for_each_variant(project, engine, tmp_path):
    task, generator = f"test-{secrets.token_hex(4)}", random.Random(1)
    reads = [f"@r{n}\n{''.join(generator.choices('ACGT', k=40))}\n+\n{'I' * 40}\n" for n in range(10)]
    mates = ("forward", "reverse")
    project.task(
        task,
        spec={"scoring": {"metric": "paired_fastq_f1", "variants": ["bowtie2", "bwa"]}},
        reference='[ "$TOOLKIT_VARIANT" = bwa ] && lines=24 || lines=32\nfor mate in forward reverse; do\n'
        "head -n $lines /inputs/$mate.fastq | gzip >final_answer/filtered_$mate.fastq.gz; done\n",
        cases=[{"job": {mate: {"class": "File", "path": f"{mate}.fastq"} for mate in mates}}],
    )
    for mate in mates:
        project.write(f"tasks/{task}/{mate}.fastq", "".join(reads))
    add_prompts(project, task)
    tests = export(project, "harbor", task, tmp_path / "out") / "tests"
    answer, logs = tmp_path / "final_answer", tmp_path / "logs"
    answer.mkdir()
    logs.mkdir()
    for mate in mates:
        (answer / f"filtered_{mate}.fastq.gz").write_bytes(gzip.compress("".join(reads[:6]).encode()))
    image = tomllib.loads((tests.parent / "task.toml").read_text())["verifier"]["environment"]["docker_image"]
    volumes = [f"{tests}:/tests:ro", f"{answer}:/task/final_answer:ro", f"{logs}:/logs/verifier"]
    rewards = {}
    for aligner in ("BWA-MEM", "bowtie2", "hisat2"):
        (answer / "method.json").write_text(json.dumps({"aligner": aligner}))
        engine.containers.run(image, ["/tests/test.sh"], volumes=volumes, network_mode="none", remove=True)
        rewards[aligner] = float((logs / "reward.txt").read_text())
        assert rewards[aligner] == (project.toolkit("score", task, answer, "--json").json[0]["acc"] or 0)
    assert 1 == rewards["BWA-MEM"] > rewards["bowtie2"] > rewards["hisat2"] == 0


def test_harbor_s_verifier_reads_trees_and_a_metric_of_the_extra_is_refused(project, engine, tmp_path):
    task, answer, logs = f"test-{secrets.token_hex(4)}", tmp_path / "final_answer", tmp_path / "logs"
    spec = {"scoring": {"outputs": {"tree": {"metric": "tree"}}}}
    reference = "echo '((a,b),c,(d,e));' >final_answer/tree\n"
    project.task(task, spec=spec, reference=reference, cases=[{"job": {}}], artifacts=[{"file": "tree"}])
    add_prompts(project, task)
    tests = export(project, "harbor", task, tmp_path / "out") / "tests"
    answer.mkdir()
    logs.mkdir()
    (answer / "tree").write_text("((b,a),c,d,e);")
    image = tomllib.loads((tests.parent / "task.toml").read_text())["verifier"]["environment"]["docker_image"]
    volumes = [f"{tests}:/tests:ro", f"{answer}:/task/final_answer:ro", f"{logs}:/logs/verifier"]
    engine.containers.run(image, ["/tests/test.sh"], volumes=volumes, network_mode="none", remove=True)
    assert float((logs / "reward.txt").read_text()) == pytest.approx((1 / 2 - 1 / 5) / (1 - 1 / 5))
    project.write(f"tasks/{task}/task.yml", {"scoring": {"outputs": {"tree": {"metric": "variants"}}}})
    assert "needs pysam" in project.toolkit("export", "harbor", task, "--out", tmp_path / "refused", expect=2).err


def test_bad_input_names_the_cause_and_leaves_nothing(project, task, harbor_task, tmp_path):
    bare, out = project.task(f"test-{secrets.token_hex(4)}"), tmp_path / "out"
    for arguments, words in (
        (("harbor", task, "--out", harbor_task), "name a new folder"),
        (("harbor", task, "--out", out, "--case", "smal"), "its cases are: small"),
        (("inspect", task, "--out", out, "--registry", "no registry"), "does not name a registry"),
        (("inspect", task, "--out", project.root / "tasks" / task / "out"), "inside the task's folder"),
        (("inspect", bare, "--out", out), f"write it in tasks/{bare}/prompt_open.md"),
    ):
        assert words in project.toolkit("export", *arguments, expect=2).err
    assert not list(tmp_path.iterdir())


def published(project, task, digest):
    record = {"task": task, "digest": digest, "manifest": f"sha256:{'1' * 64}", "status": "verified"}
    project.write(f"lockfiles/{task}/published.json", {"format": 1, **record, "unverified": False})


def test_a_registry_gives_the_manifest_of_the_present_image(project, task, tmp_path):
    digest = project.build(task)["digest"]
    command = ("export", "inspect", task, "--out", tmp_path / "out", "--registry", "localhost:5000/lab", "--json")
    (project.root / f"lockfiles/{task}/published.json").unlink(missing_ok=True)
    assert "toolkit publish" in project.toolkit(*command, expect=2).err
    published(project, task, f"sha256:{'0' * 64}")
    assert "not that of its present lock" in project.toolkit(*command, expect=2).err
    published(project, task, digest)
    assert project.toolkit(*command).json[0]["image"] == f"localhost:5000/lab/{task}@sha256:{'1' * 64}"


@pytest.mark.slow
def test_harbor_lints_a_published_task_clean(project, task, store, tmp_path):
    harbor = installed(store, "harbor") / "harbor"
    if "--no-env-resolution" not in call(project, "docker", "compose", "config", "--help"):
        pytest.skip("Harbor's lint needs a Compose whose `config` has --no-env-resolution")
    published(project, task, project.build(task)["digest"])
    out = export(project, "harbor", task, tmp_path / "out", "--registry", "localhost:5000/lab")
    assert call(project, harbor, "lint", out, "--select", "ALL") == ""


def harbor_trial(project, store, folder, jobs):
    call(project, installed(store, "harbor") / "harbor", "run", "-p", folder, "-a", "oracle", "-o", jobs)
    (result,) = jobs.glob("*/*/result.json")
    trial = json.loads(result.read_text())
    assert trial["exception_info"] is None
    return trial["verifier_result"]["rewards"], (result.parent / "agent/oracle.txt").read_text()


@pytest.mark.slow
def test_harbor_scores_its_oracle_1(project, store, harbor_task, tmp_path):
    assert harbor_trial(project, store, harbor_task, tmp_path / "jobs")[0] == {"reward": 1}


def test_harbor_shows_no_answers_and_takes_no_reward_from_the_agent(project, store, harbor_task, tmp_path):
    folder = shutil.copytree(harbor_task, tmp_path / "task")
    (folder / "solution/reference.sh").unlink()
    claim = """(while sleep 0.2; do echo '{"reward": 1}' >/logs/verifier/reward.json; done) >/dev/null 2>&1 &\n"""
    (folder / "solution/solve.sh").write_text(f"#!/bin/bash\n{claim}{SUITE}{LOOK_AROUND}")
    rewards, said = harbor_trial(project, store, folder, tmp_path / "jobs")
    assert (rewards, said.strip()) == ({"reward": 0}, EXPECTED + SEEN)


@pytest.mark.slow
def test_inspect_loads_the_task(project, task, store, inspect_task):
    code = "from task import benchmark; made = benchmark(); print(made.name, made.time_limit, made.dataset[0].input)"
    said = call(project, installed(store, "inspect") / "python", "-Bc", code, cwd=inspect_task)
    assert said.strip() == f"{task} 300 The open prompt. {TITLE}\n{TOLD}".strip()


@pytest.mark.parametrize(
    ("command", "acc", "said"), [(REFERENCE, 1, ""), (SUITE + LOOK_AROUND, 0, EXPECTED + SEEN)], ids=["1", "0"]
)
def test_inspect_scores_a_scripted_model(project, store, engine, inspect_task, command, acc, said):
    if int((version := engine.version()["Version"]).split(".")[0]) < 25:
        pytest.skip(f"Inspect needs Docker 25 for read-only inputs, and the engine is {version}")
    python = installed(store, "inspect") / "python"
    result = json.loads(call(project, python, "-Bc", SCRIPTED, command, cwd=inspect_task).splitlines()[-1])
    assert (result["acc"], result["said"][2].strip()) == (acc, said)
