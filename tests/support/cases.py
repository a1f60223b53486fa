"""One case, read from YAML text."""

from toolkit.model.cases.load import read_cases
from toolkit.model.tasks.spec import Resources


def read_case(folder, *, job="{}", outputs="{}"):
    path = folder / "cases.yml"
    path.write_text(f"- job: {job}\n  outputs: {outputs}\n", encoding="utf-8")
    return read_cases(path, Resources())[0]
