"""Whether a case repeats a test of upstream's: the same inputs, and every one of its checks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from toolkit.core.files import hash_file
from toolkit.model.cases.addresses import current_address
from toolkit.model.cases.model import Case, Collection, Comparison, File, Input, OutputTest, Parameter
from toolkit.model.cases.planemo import claims_of
from toolkit.model.cases.reader import INVALID
from toolkit.model.tasks.spec import TaskSpec


@dataclass(frozen=True)
class Comparer:
    """A case may have more checks than the test that it repeats, and the inputs that task.yml declares."""

    spec: TaskSpec
    located: Mapping[File, Path] = field(default_factory=dict)  # the case's files, where their bytes are at hand

    def repeated(self, case: Case, originals: Sequence[Case]) -> tuple[int, ...]:
        """The numbers, from 1, of the tests that the case repeats."""
        return tuple(number for number, each in enumerate(originals, start=1) if not self.differences(case, each))

    def differences(self, case: Case, original: Case) -> list[str]:
        """Each is a clause about `case`."""
        if not original.job and any(finding.code == INVALID for finding in original.findings):
            return ["upstream's job cannot be read"]
        return [*self._of_job(case, original), *self._of_checks(case, original)]

    def _of_job(self, case: Case, original: Case) -> Iterator[str]:
        for label, item in original.job.items():
            if label not in case.job:
                yield f"it lacks the input `{label}`"
            elif not self._is_same_input(case.job[label], item):
                yield f"its input `{label}` differs from upstream's"
        for label in case.job:
            if label not in (*original.job, *self.spec.beyond_workflow, *self.spec.genomes.values()):
                yield f"it has the input `{label}`, which upstream's test does not give"

    def _of_checks(self, case: Case, original: Case) -> Iterator[str]:
        yield from (f"it lacks the check {claim}" for claim in sorted(claims_of(original) - claims_of(case)))
        own: dict[str, list[OutputTest]] = {}
        for name, test in _tests(case.outputs):
            own.setdefault(name, []).append(test)
        for name, test in _tests(original.outputs):
            if name not in own and not test.checks:  # such a test still needs its output to be there
                yield f"it lacks the output {name}"
            wanted, made = test.comparison, [each.comparison for each in own.get(name, ()) if each.comparison]
            if wanted and made and not any(self._is_same_comparison(each, wanted) for each in made):
                yield f"its comparison of {name} differs from upstream's, with {wanted.expected.name}"

    def _is_same_comparison(self, comparison: Comparison, original: Comparison) -> bool:
        return comparison.options == original.options and self._is_same_file(comparison.expected, original.expected)

    def _is_same_input(self, item: Input, original: Input) -> bool:
        match item, original:
            case File() as file, File() as other:
                return _upload(file) == _upload(other) and self._is_same_file(file, other)
            case Collection(elements=own), Collection(elements=others):
                return list(own) == list(others) and all(map(self._is_same_input, own.values(), others.values()))
            case Parameter(), Parameter():
                return item == original
        return False

    def _is_same_file(self, file: File, original: File) -> bool:
        """By a checksum that both give. Else by where it comes from, and by upstream's checksum of its bytes."""
        if common := file.hashes.keys() & original.hashes.keys():
            return all(file.hashes[name] == original.hashes[name] for name in common)
        if _source(file) != _source(original) or all(part is None for part in _source(file)):
            return False
        path = self.located.get(file)
        return path is None or all(hash_file(path, name) == value for name, value in original.hashes.items())


def _upload(file: File) -> tuple[bool, ...]:
    """The options that change the bytes which a tool sees."""
    return file.decompress, file.to_posix_lines, bool(file.galaxy.get("space_to_tab"))


def _source(file: File) -> tuple[object, ...]:
    return (
        file.url and unquote(current_address(file.url)),
        file.package,
        file.prepared,
        file.contents,
        file.path and file.path.resolve(),
    )


def _tests(outputs: Sequence[tuple[str, OutputTest]], prefix: str = "") -> Iterator[tuple[str, OutputTest]]:
    for name, test in outputs:
        yield prefix + name, test
        yield from _tests(test.elements or (), f"{prefix}{name}/")
