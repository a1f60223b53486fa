"""What the trace records, and the completion that real runs earn with it."""

import json

import docker
import pytest

from tests.support.agents import SOLVE, agent_task, record_of, trace_of
from tests.support.project import UPSTREAM
from toolkit.api import open_task
from toolkit.model.cases.helper_files import write_reference
from toolkit.workspace import Workspace

SCRIPT = r"""
echo b | sort -r | grep -q absent
printf '#!/bin/sh\nexec /usr/bin/env uniq "$@"\n' >shim; chmod +x shim; ./shim /inputs/data.txt
python3 -c 'import subprocess, threading; threading.Thread(target=subprocess.run, args=[["expr", "0"]]).start()'
python3 -c 'import os, threading; threading.Thread(target=os.execvp, args=["seq", ["seq", "1"]]).start()'
sleep 0.01 & wait
sh -c 'kill -STOP $$; touch resumed; exit 5' & job=$!
until grep -q '^State:.[tT]' /proc/$job/status && sleep 0.3 && grep -q '^State:.[tT]' /proc/$job/status; do :; done
test -e resumed || mkdir was-stopped
until test -e resumed; do kill -CONT $job; sleep 0.05; done; wait $job
echo 'import json, os.path' >uses.py; python3 uses.py
(exec -a bowtie2 /bin/true disguised)
ln -s /usr/bin/wc counter; ./counter -l uses.py
cp /bin/true minimap2; //task/minimap2 a; /usr/../task/minimap2 b
/bin/echo '' 'two words' $'\xff'
sleep 600 & until grep -q sleep /proc/$!/comm; do :; done; sleep 0.2
"""


def run(project, task, out, script, *options, env=None):
    project.toolkit("run", task, "--out", out, *options, "--", "bash", "-c", script, env=env)
    return trace_of(out)


def scores(project, task, out, env=None):
    (score,) = project.toolkit("score", task, out, "--json", env=env, expect=None).json
    return score["acc"], score["step_score"]


def test_every_program_is_recorded_however_it_was_started(builder, task_id, tmp_path):
    trace = run(builder, agent_task(builder, task_id), tmp_path / "run", SCRIPT)
    calls = [(call["program"], call["argv"][1:], call["exit_status"]) for call in trace]
    expected = [
        ("/usr/bin/sort", ["-r"], 0),
        ("/usr/bin/grep", ["-q", "absent"], 1),
        ("/task/shim", ["/inputs/data.txt"], 0),
        ("/usr/bin/uniq", ["/inputs/data.txt"], 0),
        ("/usr/bin/expr", ["0"], 1),
        ("/usr/bin/seq", ["1"], 0),
        ("/usr/bin/sleep", ["0.01"], 0),
        ("/usr/bin/mkdir", ["was-stopped"], 0),
        ("/usr/bin/sh", ["-c", "kill -STOP $$; touch resumed; exit 5"], 5),
        ("/usr/bin/true", ["disguised"], 0),
        ("/usr/bin/wc", ["-l", "uses.py"], 0),
        ("/task/minimap2", ["a"], 0),
        ("/task/minimap2", ["b"], 0),
        ("/usr/bin/echo", ["", "two words", "\ufffd"], 0),
        ("/usr/bin/sleep", ["600"], None),
    ]
    assert [call for call in expected if call not in calls] == []
    chain = [call for call in trace if call["argv"][-1] == "/inputs/data.txt"]
    assert (len(chain), len({call["process"] for call in chain})) == (3, 1)
    assert [call["libraries"] for call in trace if call["argv"] == ["python3", "uses.py"]] == [["json", "os"]]


def test_the_agent_cannot_write_to_the_trace(builder, task_id, tmp_path):
    line = json.dumps({"program": "/usr/bin/forged", "argv": ["forged"], "exit_status": 0})
    script = f"""for place in /.toolkit/handover/events /proc/1/fd/{{3..9}} /proc/self/fd/{{3..9}} trace.jsonl; do
        echo '{line}' >>$place; done; /bin/true after"""
    trace = run(builder, agent_task(builder, task_id), tmp_path / "run", script)
    assert sorted(call["program"] for call in trace) == ["/usr/bin/bash", "/usr/bin/true"]


def test_where_ptrace_is_denied_the_run_goes_on(builder, task_id, tmp_path, monkeypatch, capfd):
    profile = {"defaultAction": "SCMP_ACT_ALLOW", "syscalls": [{"names": ["ptrace"], "action": "SCMP_ACT_ERRNO"}]}
    create = docker.APIClient.create_host_config

    def stricter(self, *, security_opt, **options):
        """The real engine enforces the profile, as it would one that its administrator had set."""
        return create(self, security_opt=[*security_opt, f"seccomp={json.dumps(profile)}"], **options)

    monkeypatch.setattr(docker.APIClient, "create_host_config", stricter)
    for name, value in builder.variables.items():
        monkeypatch.setenv(name, value)
    with open_task(agent_task(builder, task_id), builder.root).sandbox(tmp_path / "run") as sandbox:
        assert sandbox.exec(SOLVE).status == "completed"
    assert "does not allow tracing" in capfd.readouterr().err
    assert not record_of(tmp_path / "run")["traced"]
    assert not (tmp_path / "run/trace.jsonl").exists()
    assert scores(builder, task_id, tmp_path / "run") == (1, None)


def reference_scores(project, task, folder, env=None):
    project.toolkit("init", "--task", task)
    agent = write_reference(Workspace(project.root).task(task), folder / "agent")
    run(project, task, folder / "run", "bash /agent/reference.sh", "--mount", agent, env=env)
    return scores(project, task, folder / "run", env)


@pytest.mark.xdist_group("mapping")
def test_mapping_s_reference_scores_1(builder, tmp_path):
    assert reference_scores(builder, "mapping", tmp_path) == (1, 1)


@pytest.mark.shared
@pytest.mark.slow
def test_polishing_s_reference_scores_1(builder, tmp_path):
    assert reference_scores(builder, "polish-with-long-reads", tmp_path, {"TOOLKIT_DATA_DIR": UPSTREAM}) == (1, 1)


PRETEND = """
for tool in fastqc trim_galore bowtie2 samtools bamtools; do
    /bin/echo $tool /inputs/genome.fa.gz; $tool --version; (exec -a $tool /bin/true input)
    cp /bin/true /usr/local/bin/$tool && /usr/local/bin/$tool stats filter input
    cp /bin/true $tool; //task/$tool stats filter input
done
bowtie2 -x absent -U absent; samtools stats absent; bamtools filter -in absent; trim_galore absent; true
"""


@pytest.mark.xdist_group("mapping")
@pytest.mark.parametrize("script", ["true", PRETEND], ids=["nothing", "pretence"])
def test_an_agent_that_does_no_work_scores_0(builder, tmp_path, script):
    builder.toolkit("init", "--task", "mapping")
    run(builder, "mapping", tmp_path / "run", script)
    assert scores(builder, "mapping", tmp_path / "run") == (0, 0)


def test_a_script_that_names_its_interpreter_shows_its_libraries(builder, task_id, tmp_path):
    builder.task(task_id, cases=[{"job": {}}])
    builder.write(f"tasks/{task_id}/prompt_open.md", "Go.")
    script = "printf '#!/usr/bin/python3\\nimport wave\\n' >own.py; chmod +x own.py; ./own.py"
    builder.toolkit("run", task_id, "--out", tmp_path / "run", "--", "bash", "-c", script)
    calls = [json.loads(line) for line in (tmp_path / "run/trace.jsonl").read_text().splitlines()]
    assert [(call["program"], call["libraries"]) for call in calls if "libraries" in call] == [
        ("/usr/bin/python3", ["wave"])
    ]
