"""The shapes that other people's rubrics give their sections, brought to lists of entries that have names."""

import difflib
import re
import unicodedata
from typing import Any

STEP_KEYS = {
    **dict.fromkeys(("step", "step_id", "step_number", "step_index"), "id"),
    **dict.fromkeys(("step_name", "label"), "name"),
    **dict.fromkeys(("tools", "tool", "primary_tool", "expected_tools"), "primary_tools"),
    **dict.fromkeys(("valid_alternatives", "alternative_tools"), "alternatives"),
}
ARTIFACT_KEYS = {
    **dict.fromkeys(("output_label", "output_name", "name", "output"), "label"),
    **dict.fromkeys(("filename", "file_name"), "file"),
    **dict.fromkeys(("step_id", "produced_by"), "step"),
}


def _get(entry: dict[str, Any], key: str, synonyms: dict[str, str]) -> Any:
    written = (key, *(other for other, usual in synonyms.items() if usual == key))
    return next((entry[each] for each in written if entry.get(each) is not None), None)


def _entries(section: Any, name: str, bare: str) -> Any:
    """A mapping's key is its entry's `name`, and an entry that is no mapping is the value of `bare`."""
    if isinstance(section, dict):
        return [{name: key} | (value if isinstance(value, dict) else {bare: value}) for key, value in section.items()]
    if isinstance(section, list):
        return [dict(each) if isinstance(each, dict) else each for each in section]
    return section


def steps(section: Any) -> Any:
    """A step with no id gets its place in the list."""
    listed = _entries(section, "id", "primary_tools")
    if not isinstance(listed, list):
        return listed
    for number, step in enumerate(listed):
        if isinstance(step, str):
            listed[number] = step = {"primary_tools": step}
        if isinstance(step, dict):
            if _get(step, "id", STEP_KEYS) is None:
                step["id"] = str(number + 1)
            if isinstance(tools := step.get("tools"), dict) and "primary" in tools:
                step |= {key: value for key, value in tools.items() if key != "primary"} | {"tools": tools["primary"]}
            if "tool_id" in step and _get(step, "primary_tools", STEP_KEYS) is None:
                step["primary_tools"] = step["tool_id"]
    return listed


def artifacts(section: Any, steps: Any) -> Any:
    """An artifact with no file name gets one from its label, and may know its step by name."""
    listed = _entries(section, "label", "file")
    if not isinstance(listed, list):
        return listed
    listed = [{"label": each} if isinstance(each, str) else each for each in listed]
    entries = [each for each in listed if isinstance(each, dict)]
    taken = {str(_get(each, "file", ARTIFACT_KEYS)).lower() for each in entries}
    ids = _step_ids(steps)
    for entry in entries:
        if isinstance(entry.get("file"), list) and "assertions" not in entry:
            entry["assertions"] = entry.pop("file")
        label, file, step = (_get(entry, key, ARTIFACT_KEYS) for key in ("label", "file", "step"))
        if label is None:
            entry["label"] = file
        elif file is None and not any(_may_mean_file(key) for key in entry):
            entry["file"] = _file_name(str(label), taken)
        if isinstance(step, str) and ids.get(step, step) != step:
            entry["step"] = ids[step]
    return listed


def _step_ids(steps: Any) -> dict[str, Any]:
    """By each step's name, and by its id."""
    if not isinstance(steps, list):
        return {}
    known = [each for each in steps if isinstance(each, dict)]
    return {str(_get(each, key, STEP_KEYS)): _get(each, "id", STEP_KEYS) for key in ("name", "id") for each in known}


def _may_mean_file(key: str) -> bool:
    written = key.lower().strip()
    return key != "file" and len(written) < 6 and bool(difflib.get_close_matches(written, ["file"], cutoff=0.75))


def _file_name(label: str, taken: set[str]) -> str:
    plain = unicodedata.normalize("NFKD", label).encode("ascii", "ignore").decode()
    name = stem = re.sub(r"[^A-Za-z0-9._+-]+", "_", plain).strip("._-")[:100] or "output"
    while name.lower() in taken:
        name = f"{len(taken)}_{stem}" if name == stem else f"0{name}"
    taken.add(name.lower())
    return name


def weight(value: Any) -> Any:
    """Also `40%`, and a mapping that has a `weight`."""
    value = value.get("weight", value) if isinstance(value, dict) else value
    percent = re.fullmatch(r"\s*(\d+(?:\.\d+)?)\s*%\s*", value) if isinstance(value, str) else None
    return float(percent[1]) / 100 if percent else value
