"""What a task's files and receipts earn. The receipts are written here, over a real lock, so no engine is needed."""

import hashlib
import shutil

import lxml.html
import pytest
import yaml

from tests.support.reports import POLISH, add_verified_task, edit_json
from tests.support.workflows import native
from toolkit.model.records.receipt import Receipt, binding, save_receipt
from toolkit.model.records.result import Control
from toolkit.model.status.state import task_state
from toolkit.workspace import Workspace

FOLDER = f"tasks/{POLISH}"
RECEIPT = f"lockfiles/{POLISH}/receipts/upstream.json"
TEST = """\
- job:
    reads: {class: File, path: DATA/reads.txt}
    samples:
      class: Collection
      elements: [{class: File, identifier: a, contents: A}, {class: File, identifier: b, contents: B}]
    depth: 3
  outputs:
    result: {file: DATA/expected.txt, asserts: [{has_text: {text: a}}, {has_n_lines: {n: 1}}]}
    log: {}
"""
COPY = TEST.replace("DATA", "workflow/data") + "  name: one\n  data: upstream\n"
OWN = "- {name: NAME, data: author, job: {}, outputs: {result: {asserts: [{has_text: {text: a}}]}}}\n"


class Bench:
    def __init__(self, project):
        self.project = project

    def write(self, name, content):
        return self.project.write(f"{FOLDER}/{name}", content)

    @property
    def state(self):
        workspace = Workspace(self.project.root)
        return task_state(workspace.task(POLISH), workspace.catalogue)

    def ran(self, *names, status="passed", engine="script", accepted=(False,)):
        state = self.state
        for case in (case for case in state.cases if case.name in names):
            receipt = Receipt(
                task=POLISH,
                case=case.name,
                data=case.data,
                status=status,
                engine=engine,
                bound_to=binding(state.task, case, state.lock, state.image, engine),
                checks=case.checks,
                failures=() if status == "passed" else ("it is wrong",),
                inputs={},
                outputs={},
                controls=[Control(output=f"out{n}", control="empty", accepted=each) for n, each in enumerate(accepted)],
                date="2026-01-01",
                toolkit="0",
            )
            save_receipt(state.task, receipt)

    def imported(self, *names):
        files = {name: hashlib.sha256(self.project.read(f"{FOLDER}/{name}").encode()).hexdigest() for name in names}
        self.write(".imported.json", {"files": files})

    def assert_status(self, status, reason=None):
        state = self.state
        assert state.status == status
        assert reason in state.why_not_verified[0] if reason else state.why_not_verified == []
        assert state.is_verified == status.startswith("verified")


@pytest.fixture
def recorded(project):
    """A task whose upstream tests are at an address, with a real receipt that they were compared."""
    add_verified_task(project)
    return Bench(project)


@pytest.fixture
def own(recorded):
    """A task with no upstream, and the cases one and two."""
    shutil.rmtree((recorded.project.root / RECEIPT).parent)
    recorded.write("task.yml", {"title": "Mine"})
    recorded.write("cases.yml", OWN.replace("NAME", "one") + OWN.replace("NAME", "two"))
    return recorded


@pytest.fixture
def local(own):
    """A task with its workflow and that one's test, which the case repeats."""
    own.write("workflow/flow.ga", yaml.safe_dump(native()))
    own.write("workflow/flow-tests.yml", TEST.replace("DATA", "data"))
    for name in ("workflow/data/reads.txt", "workflow/data/expected.txt", "mine/reads.txt", "mine/expected.txt"):
        own.write(name, name)
    own.write("cases.yml", COPY)
    return own


def test_the_authors_status_needs_every_case_of_the_author(own):
    own.ran("one")
    own.assert_status("verified-substitute", "the case two has no current receipt")
    own.ran("two")
    own.assert_status("verified-author")
    own.project.toolkit("report", "--out", "report.html")
    page = lxml.html.fromstring(own.project.read("report.html"))
    assert [task.get("data-status") for task in page.find_class("task")] == ["verified-author"]
    assert page.findtext(".//title") == "Task status: 0 of 1 verified, 1 verified-author"
    assert "Case one (author data): passed" in own.project.toolkit("show", POLISH).out


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("task.yml", {"upstream": {"workflow": {"url": "http://127.0.0.1:1/flow.ga"}}}),
        ("task.yml", {"benchmark": "gtn"}),
        ("workflow/flow.ga", "{}"),
    ],
)
def test_a_task_with_an_upstream_cannot_take_the_authors_status(own, name, content):
    own.ran("one", "two")
    own.write(name, content)
    own.assert_status("locked", "`data: author` is only for a task with no upstream")


def test_typing_upstream_earns_nothing(own):
    own.write("cases.yml", OWN.replace("NAME", "one").replace("author", "upstream"))
    own.ran("one")
    own.assert_status("verified-substitute", "the task has no upstream test")


def test_a_case_that_repeats_the_test_is_verified_and_may_check_more(local):
    local.write("cases.yml", COPY + "  added_outputs: {log: {asserts: [{has_text: {text: done}}]}}\n")
    local.ran("one")
    local.assert_status("verified")


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("workflow/data/reads", "mine/reads", "its input `reads` differs"),
        ("reads.txt}", "reads.txt, to_posix_lines: false}", "its input `reads` differs"),
        ("contents: B", "contents: C", "its input `samples` differs"),
        (", {class: File, identifier: b, contents: B}", "", "its input `samples` differs"),
        ("depth: 3", "depth: 4", "its input `depth` differs"),
        ("    depth: 3\n", "", "it lacks the input `depth`"),
        ("depth: 3", "depth: 3\n    hint: 42", "it has the input `hint`"),
        ("{n: 1}", "{n: 1, delta: 9}", "it lacks the check result"),
        ("workflow/data/expected", "mine/expected", "its comparison of result differs"),
        ("expected.txt,", "expected.txt, lines_diff: 99,", "it lacks the check result: like"),
        ("    log: {}\n", "", "it lacks the output log"),
    ],
)
def test_any_departure_from_the_test_is_named(local, old, new, reason):
    local.write("cases.yml", COPY.replace(old, new))
    local.ran("one")
    local.assert_status("verified-substitute", reason)


def test_a_test_of_upstreams_cannot_be_left_out(local):
    local.write("workflow/flow-tests.yml", (TEST + TEST.replace("depth: 3", "depth: 9")).replace("DATA", "data"))
    local.ran("one")
    local.assert_status("verified-substitute", "no case repeats test 2 of upstream's 2")


def test_checks_that_galaxy_was_told_to_pass_over_have_not_been_made(local):
    local.write("task.yml", {"beyond_workflow": ["log"]})
    local.ran("one", engine="galaxy")
    local.assert_status("verified-substitute", "it lacks the output log")


@pytest.mark.parametrize("name", ["workflow/flow-tests.yml", "workflow/data/expected.txt"])
def test_imported_tests_that_were_edited_are_not_upstreams(local, name):
    before = local.project.read(f"{FOLDER}/{name}")
    local.imported("workflow/flow-tests.yml", "workflow/data/expected.txt")
    local.ran("one")
    local.assert_status("verified")
    local.write(name, before + "# edited\n")
    local.ran("one")
    local.assert_status("verified-substitute", f"{name} has changed since it was imported")


def test_tests_that_were_put_beside_an_imported_workflow_are_not_upstreams(local):
    local.imported("workflow/flow.ga")
    local.ran("one")
    local.assert_status("verified-substitute", "flow-tests.yml is not among the files that were imported")


def test_a_case_of_which_galaxy_would_check_nothing_is_in_error(local):
    (local.project.root / FOLDER / "reference.sh").unlink()
    local.write("task.yml", {"beyond_workflow": ["extra"]})
    local.write("cases.yml", COPY + "- {name: two, job: {}, outputs: {extra: 1}}\n")
    local.ran("one", engine="galaxy")
    local.assert_status("locked", "the case two is in error: it checks nothing")


def test_tests_in_the_folder_do_not_stand_in_for_those_that_the_task_names(local):
    named = {"url": "http://127.0.0.1:1/flow-tests.yml"}
    local.write("task.yml", {"upstream": {"tests": named}})
    local.ran("one")
    local.assert_status("verified-substitute", "does not have the `sha256` of the tests that task.yml names")
    checksum = hashlib.sha256(TEST.replace("DATA", "data").encode()).hexdigest()
    local.write("task.yml", {"upstream": {"tests": named | {"sha256": checksum}}})
    local.assert_status("verified")


@pytest.mark.parametrize(("old", "new"), [("reads-tests.yml", "other-tests.yml"), ("684d59ca", "00000000")])
def test_a_comparison_holds_only_for_the_tests_that_it_was_made_with(recorded, old, new):
    recorded.assert_status("verified")
    recorded.write("task.yml", recorded.project.read(f"{FOLDER}/task.yml").replace(old, new))
    recorded.assert_status("verified-substitute", "has not been compared with upstream's tests")


def test_a_comparison_that_covers_one_test_of_two_is_not_enough(recorded):
    edit_json(recorded.project, RECEIPT, lambda receipt: receipt["upstream"].update(tests=2))
    recorded.assert_status("verified-substitute", "no case repeats test 2")


def test_a_failure_is_not_cleared_by_an_edit_and_a_pass_of_another_case(own):
    own.ran("two", status="failed")
    own.write("reference.sh", "# another comment\n")
    own.ran("one")
    own.assert_status("locked", "the case two failed when it last ran: it is wrong")
    own.ran("two")
    own.assert_status("verified-author")


def test_an_upstream_case_that_failed_elsewhere_counts_where_its_tests_are_not_downloaded(recorded):
    edit_json(recorded.project, RECEIPT, lambda receipt: receipt.update(status="failed"))
    recorded.write("cases.yml", OWN.replace("NAME", "one").replace("author", "substitute"))
    recorded.write("task.yml", {"upstream": {"tests": {"url": "http://127.0.0.1:1/flow-tests.yml"}}})
    recorded.ran("one")
    recorded.assert_status("locked", "the case upstream failed when it last ran")


@pytest.mark.parametrize(
    ("faulty", "reason"),
    [
        ("job: {}, outputs: {result: {checksum: x}}", "write a checksum as"),
        ("job: {}, outputs: {}", "it checks nothing"),
        ("job: {a: {class: File, path: gone.txt}}, outputs: {result: 1}", "gone.txt does not exist"),
    ],
)
def test_a_case_that_is_in_error_on_paper_needs_no_run_to_count(own, faulty, reason):
    own.ran("one", "two")
    own.write("cases.yml", own.project.read(f"{FOLDER}/cases.yml") + f"- {{name: three, {faulty}}}\n")
    own.assert_status("locked", f"the case three is in error: {reason}")


@pytest.mark.parametrize(("accepted", "is_earned"), [((), False), ((True, True), False), ((True, False), True)])
def test_checks_that_pass_an_empty_answer_earn_nothing(own, accepted, is_earned):
    own.ran("one")
    own.ran("two", accepted=accepted)
    own.assert_status(*["verified-author"] if is_earned else ["locked", "the case two pass an empty answer"])
