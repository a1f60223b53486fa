"""Validation of versioned files against their models, with errors that name file, line and fix."""

import json
import re
import typing
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError, model_validator

from toolkit.documents import MAX_DEPTH, Mapping, at, read_text
from toolkit.errors import BadInput, did_you_mean

M = TypeVar("M", bound=BaseModel)

Sha256 = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]
Digest = Annotated[str, StringConstraints(pattern=r"^sha256:[0-9a-f]{64}$")]
Name = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[A-Za-z0-9_][A-Za-z0-9_.+-]*$")]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Model(BaseModel):
    """A value in one of the toolkit's own files, where an unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _empty_means_default(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in data.items() if value is not None or key not in cls.model_fields}


def validate(model: type[M], data: Any, path: Path, *, newest: int = 1) -> M:
    """Check `data`, which was read from `path`."""
    version = data.get("format") if isinstance(data, dict) else None
    if version is not None and "format" in model.model_fields:
        number = re.fullmatch(r"([1-9]\d{0,8})(\.0+)?", str(version).strip())
        if number is None:
            raise BadInput(f"{at(path, None)}: {_brief(version)} is not a format version", f"set `format` to {newest}")
        if int(number[1]) > newest:
            raise BadInput(
                f"{at(path, None)} has format {version}, and this toolkit reads up to format {newest}",
                "upgrade gtn-toolkit",
            )
    if isinstance(data, Mapping):
        refuse_duplicates(data, path)
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = [_explain(model, data, problem, path) for problem in error.errors()[:10]]
        raise BadInput(*problems, "correct the file; docs/ describes each format") from None


def load_record(model: type[M], path: Path, remedy: str) -> M | None:
    """A JSON file that the toolkit wrote, or None where there is none."""
    if not path.exists():
        return None
    try:
        data = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise BadInput(f"{at(path, error.lineno)} is damaged: {error.msg}", remedy) from None
    try:
        return validate(model, data, path)
    except BadInput as error:
        if error.args[-1].startswith("upgrade"):
            raise
        raise BadInput(*error.args[:-1], remedy) from None


def dump_record(record: BaseModel) -> str:
    return json.dumps(record.model_dump(mode="json"), indent=2, ensure_ascii=False) + "\n"


def refuse_duplicates(data: Any, path: Path, depth: int = 0) -> None:
    if depth > MAX_DEPTH:
        raise BadInput(f"{at(path, None)}: it is nested more than {MAX_DEPTH} deep", "check that it is the right file")
    if isinstance(data, Mapping):
        refuse_repeated_keys(data, path)
    for child in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        refuse_duplicates(child, path, depth + 1)


def refuse_repeated_keys(mapping: Mapping, path: Path) -> None:
    seen: dict[str, int | None] = {}
    for key, _, line in mapping.pairs:
        if key in seen:
            first = f" (first on line {seen[key]})" if seen[key] else ""
            raise BadInput(f"{at(path, line)}: the key `{key}` is given twice{first}", "keep one, or join them")
        seen[key] = line


def _explain(model: type[BaseModel], data: Any, problem: Any, path: Path) -> str:
    line, trail = None, ""
    for part in problem["loc"]:
        if isinstance(data, dict) and part in data:
            line = data.line_of(part) if isinstance(data, Mapping) else line
            data, trail = data[part], f"{trail}.{part}"
        elif isinstance(data, list) and isinstance(part, int) and part < len(data):
            data, trail = data[part], f"{trail}[{part}]"
            line = getattr(data, "line", None) or line
    place = at(path, line) + (f": {trail.lstrip('.')}" if trail else "")
    key = str(problem["loc"][-1]) if problem["loc"] else ""
    match problem["type"]:
        case "extra_forbidden":
            return f"{place}: unknown key{did_you_mean(key, _keys(model))}"
        case "missing":
            return f"{place}: `{key}` is missing"
        case "model_type" | "dict_type":
            return f"{place}: expected a mapping of keys to values, found {_brief(problem['input'])}"
        case "tuple_type" | "list_type":
            return f"{place}: expected a list, found {_brief(problem['input'])}"
        case "value_error":
            return f"{place}: {problem['ctx']['error']}"
    return f"{place}: {problem['msg'][0].lower()}{problem['msg'][1:]}, found {_brief(problem['input'])}"


def _brief(value: Any) -> str:
    return "nothing" if value is None else json.dumps(value, default=str, ensure_ascii=False)[:60]


def _keys(annotation: Any) -> set[str]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = annotation.model_fields
        return set(fields).union(*(_keys(field.annotation) for field in fields.values()))
    return set().union(*map(_keys, typing.get_args(annotation)))
