"""Results as JUnit XML, which CI systems show."""

import itertools
import re
from collections.abc import Sequence
from xml.etree import ElementTree

from toolkit.core.findings import Finding
from toolkit.model.records.result import Result

_ELEMENTS = {"failed": "failure", "error": "error", "not-run": "skipped"}
_NOT_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def junit_xml(results: Sequence[Result]) -> bytes:
    root = ElementTree.Element("testsuites", {"name": "gtn-toolkit", **_counts(results)})
    for task, group in itertools.groupby(results, lambda result: result.task):
        own = list(group)
        suite = ElementTree.SubElement(root, "testsuite", {"name": _text(task), **_counts(own)})
        for result in own:
            name = f"level {result.level}: {result.case or 'task'}"
            case = ElementTree.SubElement(
                suite, "testcase", classname=_text(task), name=_text(name), time=f"{result.seconds or 0:.2f}"
            )
            detail = _text("\n".join(map(str, result.findings)))
            if result.status in _ELEMENTS:
                gravest = min(result.findings, key=_gravity, default=Finding(result.status, result.status))
                message = _text(gravest.message.partition("\n")[0])
                ElementTree.SubElement(case, _ELEMENTS[result.status], message=message, type=gravest.code).text = detail
            elif detail:
                ElementTree.SubElement(case, "system-out").text = detail
    ElementTree.indent(root)
    xml: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return xml + b"\n"


def _gravity(finding: Finding) -> int:
    return ("error", "warning", "note").index(finding.severity)


def _counts(results: Sequence[Result]) -> dict[str, str]:
    names = {"failed": "failures", "error": "errors", "not-run": "skipped"}
    counts = {name: sum(result.status == status for result in results) for status, name in names.items()}
    return {name: str(count) for name, count in {"tests": len(results), **counts}.items()}


def _text(text: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", text)
