"""What `report` writes, read without a browser."""

import gzip
import os
import shutil

import lxml.html
import pytest
import yaml

from bench.workspace import multiply, shared_bytes
from tests.support.locks import record_layer
from tests.support.project import REPOSITORY
from tests.support.reports import (
    POLISH,
    add_verified_task,
    column,
    edit_json,
    part,
    report,
    rows,
    scored_task,
    step,
    text,
    write_run,
)
from tests.support.server import serving_folder
from toolkit.workspace import bundled

RECEIPT = f"lockfiles/{POLISH}/receipts/upstream.json"


def arrows(page, task):
    return {(int(each.get("data-from")), int(each.get("data-to"))) for each in part(page, task, "arrows")}


@pytest.mark.lengthy
def test_outside_a_workspace_it_shows_the_bundled_tasks_as_list_does(project):
    (project.root / "tasks").rmdir()
    page = report(project)
    listed = {row["id"]: row["status"] for row in project.toolkit("list", "--json").json}
    assert list(listed) == bundled().task_ids()
    assert {text(task[0][0][0]): task.get("data-status") for task in page.find_class("task")} == listed
    assert list(project.files()) == ["report.html"]


def test_a_task_has_its_graph_packages_image_cases_and_reasons(project):
    project.toolkit("init", "--task", "mapping")
    (shown,) = project.toolkit("show", "mapping", "--json").json
    page = report(project)
    assert arrows(page, "mapping") == {(1, 2), (3, 4), (4, 5), (4, 6), (6, 7), (4, 8)}
    packages = rows(part(page, "mapping", "packages"))
    assert ["multiqc", "pypi", "1.9", "1.19 differs"] in packages
    assert ["jbrowse optional", "bioconda", "1.16.11", "needs bioconda"] in packages
    assert text(page).count("whose table has the number of reads") == 1
    assert text(part(page, "mapping", "digest")) == shown["digest"]
    assert "optional browse: JBrowse 1 is only on bioconda" in text(part(page, "mapping", "asides"))
    assert [text(each) for each in part(page, "mapping", "why").iter("li")] == shown["not_verified"] != []
    checks = [each.text for table in page.find_class("assertions") for each in table.find_class("mono")]
    assert checks == [each["check"] for each in shown["assertions"]]


def test_a_debian_revision_is_not_a_missed_pin(project):
    add_verified_task(project)
    assert rows(part(report(project), POLISH, "packages")) == [
        ["minimap2", "debian", "2.31", "2.24+dfsg-3+b1 differs"],
        ["racon", "debian", "1.5.0", "1.5.0-3"],
    ]


def test_a_dependency_that_is_left_out_is_named_with_its_reason(project):
    project.task("one", ["multiqc"], spec={"packages": {"without": {"kaleido": "It is <b>large</b>."}}})
    assert text(part(report(project), "one", "note")) == "kaleido is to be left out: It is <b>large</b>."


def test_totals_count_by_status_domain_and_difficulty(project):
    add_verified_task(project)
    for name, tool, metadata in (
        ("a", "bash", {"domain": "ecology", "difficulty": "Expert"}),
        ("b", "qqqq", {"domain": "ecology", "difficulty": "easy"}),
        ("c", "bash", {"domain": ["odd"], "difficulty": None}),
    ):
        project.write(f"tasks/{name}/rubric.json", {"expected_steps": [step("s", tool=tool)], "metadata": metadata})
    page = report(project)
    counted = {
        facet: [(text(item[0]), int(item[-1].text)) for item in page.find_class(f"by-{facet}")[0].iter("li")]
        for facet in ("status", "domain", "difficulty")
    }
    assert counted == {
        "status": [("verified", 1), ("resolved", 2), ("unresolved", 1)],
        "domain": [("ecology", 2), ("genome-assembly", 1), ("unknown", 1)],
        "difficulty": [("easy", 1), ("medium", 1), ("expert", 1), ("unknown", 1)],
    }


def test_the_overview_names_every_task_until_there_are_too_many(project):
    for number in range(120):
        project.task(f"t{number}")
    (index,) = report(project).find_class("by-domain")
    assert {link.get("href") for link in index.find_class("status")} == {f"#task-t{n}" for n in range(120)}
    project.task("more")
    (counts,) = report(project).find_class("by-domain")
    assert (counts.find_class("status"), text(counts.find_class("number")[0])) == ([], "121")


def test_a_row_says_what_holds_its_task_back(project):
    def obstacles():
        return list(map(text, report(project).find_class("obstacle")))

    add_verified_task(project)
    project.task("browser", ["jbrowse"])
    assert obstacles() == ["needs bioconda"]
    edit_json(project, RECEIPT, lambda receipt: receipt.update(status="failed", failures=["it has 2 contigs"]))
    assert obstacles()[0] == "a case fails"
    (project.root / f"tasks/{POLISH}/reference.sh").unlink()
    assert obstacles() == ["needs bioconda"]  # Galaxy can run its workflow
    spec = f"tasks/{POLISH}/task.yml"
    project.write(spec, {key: value for key, value in yaml.safe_load(project.read(spec)).items() if key != "upstream"})
    assert obstacles()[0] == "no reference"
    edit_json(project, f"tasks/{POLISH}/rubric.json", lambda r: r["expected_steps"].append(step("s", tool="bwa")))
    assert obstacles() == ["needs bioconda", "stale lock"]


def test_weak_checks_come_from_current_receipts_only(project):
    add_verified_task(project)
    page = report(project)
    assert column(page, "weak") == {POLISH: "0"}
    assert [row[3] for row in rows(part(page, POLISH, "weak"))] == ["only upstream's checks"]
    edit_json(project, RECEIPT, lambda receipt: receipt["controls"][0].update(accepted=True))
    page = report(project)
    assert column(page, "weak") == {POLISH: "1"}
    assert rows(part(page, POLISH, "weak"))[0][2:] == ["empty", "weak"]
    project.write(f"tasks/{POLISH}/reference.sh", "true\n")
    assert column(report(project), "weak") == {POLISH: ""}


def test_a_failure_and_an_omitted_step_are_explained(project):
    add_verified_task(project)
    edit_json(project, RECEIPT, lambda receipt: receipt.update(status="failed", failures=["it has 2 contigs"]))
    more = "omitted_steps: {map-4: It is slow.}\nnot_verified: The test is wrong.\n"
    project.write(f"tasks/{POLISH}/task.yml", project.read(f"tasks/{POLISH}/task.yml") + more)
    page = report(project)
    reasons = [text(each) for each in part(page, POLISH, "why").iter("li")]
    assert reasons == ["The test is wrong.", "the case upstream fails: it has 2 contigs"]
    assert "omitted map-4: It is slow." in text(part(page, POLISH, "asides"))


def test_layers_are_shared_by_digest_and_an_engine_needs_the_same_ones_below(project, tmp_path):
    add_verified_task(project)
    source = project.root.rename(tmp_path / "source")
    multiply(source, project.root, 2)
    copy = f"{POLISH}.1"
    record_layer(project, copy, 1, diff_id="sha256:" + "0" * 64)
    page = report(project)
    assert [task.get("data-status") for task in page.find_class("task")] == ["verified", "verified"]
    assert [(row[0], row[3]) for row in rows(part(page, POLISH, "image"))] == [
        ("base", copy),
        ("debian-tools", "no other task"),
        ("finish", copy),
    ]
    base, tools, finish = 115549184, 4170752, 3072
    assert shared_bytes(project.root).value == (base + 2 * tools + finish) / (2 * (base + tools + finish))
    record_layer(project, copy, 2, size=10**9, name="large")
    record_layer(project, POLISH, 2, size=10**9)
    assert "have 1.1 GB of distinct layers. An engine keeps 2.1 GB" in text(report(project).get_element_by_id("layers"))


def test_unreadable_tasks_are_on_the_page_beside_the_rest(project):
    add_verified_task(project)
    project.write("tasks/broken/rubric.json", "{")
    project.write(f"lockfiles/{project.task('deep')}/lock.json", "[" * 100_000)
    os.mkdir(os.fsencode(project.root / "tasks") + b"/caf\xe9 <b>")
    run = project.toolkit("-C", project.root, "report", "--out", project.root / "report.html", expect=2)
    assert "tasks/broken/rubric.json:1" in run.err
    page = lxml.html.fromstring(project.read("report.html"))
    assert [task.get("data-status") for task in page.find_class("task")] == ["verified", *["unreadable"] * 3]
    assert "tasks/broken/rubric.json:1: not valid JSON" in text(part(page, "broken", "why"))


@pytest.mark.lengthy
def test_the_same_files_give_the_same_page_wherever_they_are(project, tmp_path):
    project.toolkit("init", "--task", "mapping")
    project.write("tasks/broken/rubric.json", "{")
    moved = shutil.copytree(project.root, tmp_path / "elsewhere")
    project.toolkit("report", "--out", "a.html", expect=2, env={"PYTHONHASHSEED": 1})
    project.toolkit("-C", moved, "report", "--out", "new/b.html", expect=2, env={"PYTHONHASHSEED": 2})
    assert project.read("a.html") == project.read("new/b.html")


def test_an_empty_workspace_and_an_empty_or_huge_rubric_have_a_page(project):
    assert "This workspace has no tasks" in text(report(project))
    project.task("none", [])
    project.task("huge", ["bash"] * 201)
    page = report(project)
    assert "no steps" in text(part(page, "none", "workflow"))
    assert "too large to draw" in text(part(page, "huge", "workflow"))
    assert len(rows(part(page, "huge", "steps"))) == 201


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--out", "tasks"], "--out tasks is not a plain file"),
        (["absent"], "absent is not a folder"),
        (["tasks"], "there is no run.json in or below tasks"),
    ],
)
def test_bad_arguments_write_nothing(project, arguments, message):
    assert message in project.toolkit("report", *arguments, expect=2).err
    assert not project.files()


@pytest.mark.lengthy
def test_agents_means_count_each_task_once(project):
    first, second = scored_task(project, "first"), scored_task(project, "second")
    for name, task, answer, changes in (
        ("1", first, "ab", {}),
        ("2", first, "a", {"replicate": 2}),
        ("3", first, "ab", {"prompt": "guided"}),
        ("4", second, "", {}),
        ("5", second, "", {"status": "sandbox-failure", "replicate": 2}),
        ("6", second, "ab", {"agent": "bob"}),
    ):
        write_run(project, name, task, answer, **changes)
    page = report(project, "runs", project.root / "runs/1", env={"TOOLKIT_JUDGE": "touch asked"})
    agents = page.get_element_by_id("agents")
    assert [list(filter(None, row)) for row in rows(agents)] == [
        ["ada", "2", "4", "0.375", "1.000", "+0.250"],
        ["bob", "1", "1", "1.000", "\N{EN DASH}", "\N{EN DASH}"],
    ]
    assert "do not all compare" in text(agents)
    totals = [
        f"{each['total']:.3f}" for each in project.toolkit("score", first, *(f"runs/{n}" for n in "123"), "--json").json
    ]
    assert [row[-1] for row in rows(part(page, first, "runs")) if row[1:]] == totals
    assert "the sandbox failed in 1 of the runs" in text(part(page, second, "runs")).lower()
    assert not (project.root / "asked").exists()


@pytest.mark.lengthy
def test_a_run_that_cannot_be_scored_is_listed_and_the_rest_are_scored(project):
    write_run(project, "good", scored_task(project, "one"), "ab")
    write_run(project, "stranger", "gone", "ab")
    project.write("runs/damaged/run.json", "{")
    project.write("runs/bare/final_answer/out.txt", "ab")
    page = report(project, "runs", expect=2)
    assert column(page, "score") == {"one": "1.0"}
    bare, damaged, stranger = map(text, page.get_element_by_id("agents").iter("li"))
    assert bare.startswith("runs/bare: it has no run.json")
    assert damaged.startswith("runs/damaged: runs/damaged/run.json:1 is damaged")
    assert stranger.startswith("runs/stranger: there is no task gone in the workspace")


def test_scoring_fetches_no_package_and_makes_no_target(project, tmp_path):
    project.toolkit("init", "--task", "mapping")
    spec = project.read("tasks/mapping/task.yml").partition("\nscoring:")[0]
    project.write("tasks/mapping/task.yml", f"{spec}\nscoring: {{metric: paired_fastq_f1}}\n")
    write_run(project, "a", "mapping", '{"aligner": "bowtie2"}', "method.json", case="lambda")
    for mate in ("forward", "reverse"):
        project.write(f"runs/a/final_answer/filtered_{mate}.fastqsanger.gz", gzip.compress(b""))
    scored_task(project, "two", spec={"scoring": {"metric": "peptide_protein_pair_f1"}}, reference="true\n")
    write_run(project, "b", "two", "peptide\tprotein_id\nAAK\tP12345\n", "verified_peptides.tsv")
    before, requests = project.files(), []
    with serving_folder(tmp_path / "nothing", requests=requests) as mirror:
        variables = {"TOOLKIT_CACHE_DIR": tmp_path / "empty", "TOOLKIT_DEBIAN_MIRROR": mirror}
        page = report(project, "runs", expect=3, env=variables)
    first, second = map(text, page.get_element_by_id("agents").iter("li"))
    assert "is in the package bowtie2-examples, which is not on this machine" in first
    assert "the target of the case one has not been made on this machine" in second
    assert "toolkit score two runs/b" in second
    assert not requests
    assert project.files().keys() - before.keys() == {"report.html"}


def test_a_target_that_score_has_made_is_used(builder, task_id):
    table = "peptide\tprotein_id\nAAK\tP12345\n"
    reference = f"mkdir -p final_answer; printf '{table}CCK\tP12345\n' >final_answer/verified_peptides.tsv\n"
    scored_task(builder, task_id, spec={"scoring": {"metric": "peptide_protein_pair_f1"}}, reference=reference)
    builder.build(task_id)
    write_run(builder, "a", task_id, table, "verified_peptides.tsv")
    (score,) = builder.toolkit("score", task_id, "runs", "--json").json
    assert float(column(report(builder, "runs"), "score")[task_id]) == score["total"] == pytest.approx(2 / 3)


def test_a_cycle_is_cut_and_named_under_the_graph(project):
    steps = [step("trim", "stats"), step("map", "trim"), step("stats", "map", "trimm")]
    project.write("tasks/one/rubric.json", {"expected_steps": steps})
    page = report(project)
    assert arrows(page, "one") == {(1, 2), (2, 3)}
    assert "trim -> map -> stats -> trim" in text(part(page, "one", "workflow"))


def test_the_picture_is_small():
    assert (REPOSITORY / "docs/report.png").stat().st_size < 200_000
