"""`verify --junit`."""

from xml.etree import ElementTree

from toolkit.core.findings import Finding
from toolkit.model.records.result import Result
from toolkit.reporting.junit import junit_xml

WEAK = Finding("weak-check", "weak", severity="warning")


def test_each_status_has_its_element_and_is_counted():
    failure = Finding("assertion-failed", "expected <é> & \0\x1b\udcff\nfound none")
    root = ElementTree.fromstring(
        junit_xml(
            [
                Result("a", 2, "one", None, "passed", (WEAK,), seconds=1.5),
                Result("a", 2, "two", None, "failed", (WEAK, failure)),
                Result("b", 2, None, None, "error", (Finding("error", "broken"),)),
                Result("b", 2, "far", None, "not-run"),
            ]
        )
    )
    counts = [[int(each.get(name)) for name in ("tests", "failures", "errors", "skipped")] for each in (root, *root)]
    assert counts == [[4, 1, 1, 1], [2, 1, 0, 0], [2, 0, 1, 1]]
    assert [case[0].tag for case in root.iter("testcase")] == ["system-out", "failure", "error", "skipped"]
    element = root.find(".//failure")
    assert element.attrib == {"type": "assertion-failed", "message": "expected <é> & \ufffd\ufffd\ufffd"}
    assert "found none" in element.text and root.find(".//testcase").get("time") == "1.50"


def test_the_file_is_written_when_verifying_fails_and_a_broken_task_is_in_it(project):
    project.task("faulty", cases="- job: {}\n  outputs: {out: {assert: []}}\n")
    project.write("tasks/broken/rubric.json", "{")
    project.toolkit("verify", "--level", "1", "--junit", "reports/level 1.xml", expect=2)
    root = ElementTree.parse(project.root / "reports/level 1.xml")
    assert "cases.yml:2" in root.find("testsuite[@name='faulty']//failure").text
    assert "rubric.json" in root.find("testsuite[@name='broken']//error").text
