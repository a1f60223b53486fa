"""What a real run of Level 2 earns."""

import hashlib
import json
import shutil

import pytest

from tests.support.server import serving_folder
from toolkit.host.store import Store

ARTIFACTS = [{"label": "out", "file": "out.txt"}]
COPY = "cat /inputs/data* >final_answer/out.txt\n"
OUTPUTS = {"out": {"asserts": [{"has_text": {"text": "42"}}]}}


@pytest.fixture(autouse=True)
def outputs_removed(store, task_id):
    yield
    shutil.rmtree(Store(store).outputs / task_id, ignore_errors=True)


def hashes(algorithm, text):
    return [{"hash_function": algorithm, "hash_value": hashlib.new(algorithm, text.encode()).hexdigest()}]


def case(name, data, outputs=OUTPUTS, **file):
    return {"name": name, "data": data, "job": {"data": {"class": "File", **file}}, "outputs": outputs}


def closing_lines(project, task, *options, **more):
    return project.toolkit("verify", task, *options, **more).out.partition("cases: ")[2].splitlines()[1:]


def shown(project, task):
    (details,) = project.toolkit("show", task, "--json").json
    return details["status"], details["not_verified"]


def test_tests_at_an_address_are_compared_down_to_the_bytes_and_the_receipt_keeps_that(builder, task_id, tmp_path):
    real, forged = f"42 {task_id}", f"42 forged {task_id}"
    original = {
        "job": {"data": {"class": "File", "path": "in.txt", "hashes": hashes("sha1", real)}},
        "outputs": OUTPUTS,
    }
    tests = builder.write(tmp_path / "tests/flow-tests.yml", [original])
    named = {"url": "http://127.0.0.1:1/flow-tests.yml", "sha256": hashlib.sha256(tests.read_bytes()).hexdigest()}
    for folder, name, text in (("tests", "real", real), ("tests", "forged", forged), ("inputs", "real", real)):
        builder.write(tmp_path / folder / name, text)

    def verify(text, folder):
        cases = [case("one", "upstream", location="http://127.0.0.1:1/in.txt", hashes=hashes("sha256", text))]
        builder.task(task_id, spec={"upstream": {"tests": named}}, reference=COPY, cases=cases, artifacts=ARTIFACTS)
        return builder.toolkit("verify", task_id, env={"TOOLKIT_DATA_DIR": tmp_path / folder}).out

    printed = verify(forged, "tests")
    assert "(substitute data)" in printed and "its input `data` differs from upstream's" in printed
    assert "status: verified-substitute, because the case one was found not to be upstream's" in printed
    assert "status: verified-substitute, because the case one has not been compared" in verify(real, "inputs")
    assert "on upstream's data\nstatus: verified\n" in verify(real, "tests")
    before = builder.files()
    assert "status: verified\n" in verify(real, "inputs") and builder.files() == before


def test_an_error_of_the_task_takes_its_status_and_one_of_the_machine_does_not(builder, task_id):
    cases = [case("one", "author", contents="42"), case("two", "author", path="in.txt", hashes=hashes("md5", "42"))]
    builder.task(task_id, reference=COPY, cases=cases, artifacts=ARTIFACTS)
    builder.write(f"tasks/{task_id}/in.txt", "42")
    assert closing_lines(builder, task_id)[:2] == [
        f"proved: {task_id} can be solved in its image, on its author's data",
        "status: verified-author",
    ]
    with serving_folder(builder.root / "tasks") as address:
        builder.write(f"tasks/{task_id}/cases.yml", [*cases, case("far", "substitute", location=f"{address}/absent")])
        before = builder.files()
        assert builder.verify(task_id, "--case=far", "--online", expect=3)[0]["status"] == "error"
    assert builder.files() == before

    builder.write(f"tasks/{task_id}/in.txt", "43")
    builder.toolkit("-C", builder.root, "verify", task_id, "--case=two", expect=2)
    cause = f"tasks/{task_id}/in.txt does not have the checksum that the case gives"
    assert shown(builder, task_id) == ("locked", [f"the case two was in error when it last ran: {cause}"])
    assert "is not published" in builder.toolkit("publish", task_id, "--registry", "127.0.0.1:1", expect=1).err
    builder.write(f"tasks/{task_id}/in.txt", "42")
    assert closing_lines(builder, task_id, "--case=two")[1] == "status: verified-author"


def test_checks_that_pass_an_empty_answer_prove_nothing_and_a_receipt_of_format_1_is_left_alone(builder, task_id):
    lenient = {"out": {"asserts": [{"not_has_text": {"text": "error"}}]}}
    builder.task(
        task_id, reference=COPY, cases=[case("one", "substitute", lenient, contents="42")], artifacts=ARTIFACTS
    )
    assert "passes-empty" in [each["code"] for each in builder.verify(task_id)[0]["findings"]]
    name = f"lockfiles/{task_id}/receipts/one.json"
    builder.write(
        name, {key: value for key, value in json.loads(builder.read(name)).items() if key != "upstream"} | {"format": 1}
    )
    before = builder.files()
    (line,) = closing_lines(builder, task_id)
    assert line.startswith("status: locked, because the checks of the case one pass an empty answer")
    assert builder.files() == before
