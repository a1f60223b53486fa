"""What tracing adds to an agent's time, and how long a trace takes to score."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bench.measure import TOOLKIT, Cost, Figure, measure, medians
from toolkit.model.cases.helper_files import write_reference
from toolkit.workspace import Workspace

_IMAGES = "fluorescence-nuclei-segmentation-and-counting"
_IMPORTS = "from skimage import color, exposure, filters, io, measure, morphology, segmentation"
_CALLS = 100_000


def trace(folder: Path) -> Iterator[Figure]:
    def toolkit(*arguments: object) -> Cost:
        return measure([TOOLKIT, *arguments], folder, TOOLKIT_CONTAINER_ENGINE="running")

    def added(name: str, at_most: int, *arguments: object) -> Figure:
        def seconds(option: str) -> float:
            """The agent's own time, without the toolkit's start-up, which would flatter the ratio."""
            (record,) = json.loads(toolkit("run", "--json", option, *arguments).output)
            lines = Path(record["folder"], "trace.jsonl")
            if option == "--trace" and not (record["traced"] and '"flow"' in lines.read_text()):
                raise SystemExit("this engine does not allow tracing, so its cost cannot be measured")
            return float(record["seconds"])

        seconds("--trace")  # it builds the image, and fetches the inputs
        untraced, traced = medians(5, lambda: seconds("--no-trace"), lambda: seconds("--trace"))
        detail = f"untraced {untraced:.2f} s, traced {traced:.2f} s"
        return Figure(f"added by tracing, {name}", 100 * (traced / untraced - 1), "%", at_most=at_most, detail=detail)

    toolkit("init", "--task", "mapping", "--task", _IMAGES)
    script = write_reference(Workspace(folder).task("mapping"), folder / "agent")
    command = ["--mount", script, "--", "bash", "/agent/reference.sh"]
    yield added("mapping's reference", 10, "mapping", "--case=lambda", *command)
    (folder / "tasks" / _IMAGES / "cases.yml").write_text("- {name: none, job: {}}\n")
    yield added("importing scikit-image", 30, _IMAGES, "--", "python3", "-c", _IMPORTS)

    toolkit("run", "mapping", "--case=lambda", "--out", "reference", *command)
    toolkit("score", "mapping", "reference")  # it makes the targets
    _write_long_trace(folder / "long.jsonl")
    cost = toolkit("score", "mapping", "reference/final_answer", "--trace", "long.jsonl", "--json")
    (score,) = json.loads(cost.output)
    if score["step_score"] != 1:
        raise SystemExit(f"every step of the long trace should count:\n{cost.output}")
    detail = f"{(folder / 'long.jsonl').stat().st_size / 1e6:.0f} MB"
    yield Figure(f"scoring a trace of {_CALLS:,} calls", cost.seconds, "s", at_most=10, detail=detail)


def _write_long_trace(path: Path) -> None:
    """One chain from an input to the answer, so that no part of it can be passed over. Half are the rubric's tools."""
    tools = ["fastqc in", "multiqc in", "trim_galore in", "bowtie2 -x in", "samtools stats in", "bamtools filter in"]
    streams = [["w1", "0:1", "pipe"], ["w2", "0:2", "pipe"]]

    def line(words: list[str], flow: dict[str, Any]) -> str:
        call = {"program": f"/usr/bin/{words[0]}", "argv": words, "process": str(flow["id"]), "exit_status": 0}
        return json.dumps(call | {"flow": {"format": 1} | flow}) + "\n"

    with path.open("w") as file:
        for number in range(_CALLS):
            now, source = 10 + 5 * number, f"/task/{number}" if number else "/inputs/genome.fa.gz"
            files = [[now, *stream] for stream in streams]
            files += [] if number else [[now, "r", "2:1", "/inputs/reads/lambda/forward.fq.gz"]]
            files += [[now + 1, "r", f"1:{number}", source], [now + 2, "wn", f"1:{number + 1}", f"/task/{number + 1}"]]
            words = (tools[number // 2 % len(tools)] if number % 2 else "sort in").split()
            file.write(line(words, {"id": now, "parent": 1, "from": now - 1, "to": now + 3, "files": files}))
        shell = {"id": 1, "parent": None, "from": 1, "to": 10 + 5 * _CALLS, "files": [[1, *each] for each in streams]}
        names = ("quality_report.html", "mapping_stats.txt", "bam_stats.txt", "filtered_bam_stats.txt")
        file.write(line(["bash", "solve.sh"], shell | {"shell": True, "answer": dict.fromkeys(names, f"1:{_CALLS}")}))
