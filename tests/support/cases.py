"""One case, read from YAML text."""

from toolkit.cases.load import read_cases
from toolkit.tasks.spec import Resources


def read_case(folder, *, job="{}", outputs="{}"):
    path = folder / "cases.yml"
    path.write_text(f"- job: {job}\n  outputs: {outputs}\n", encoding="utf-8")
    return read_cases(path, Resources())[0]
