"""Biological validity, from a command that the user supplies. The toolkit never judges it itself."""

import json
import shlex
import subprocess
from pathlib import Path

from toolkit.core.errors import BadInput, MachineError

TIME_LIMIT = 900
_FORM = 'it must print a number from 0 to 1, or {"score": 0.8, "reason": "..."}, as its last line'


def ask_judge(command: str, task_id: str, prompt: str, answer: Path) -> tuple[float, str]:
    request = json.dumps({"format": 1, "task": task_id, "prompt": prompt, "answer": str(answer.resolve())})
    try:
        result = subprocess.run(
            shlex.split(command) or [""],
            input=request,
            stdout=subprocess.PIPE,
            text=True,
            errors="replace",
            timeout=TIME_LIMIT,
        )
    except subprocess.TimeoutExpired:
        raise MachineError(f"the judge gave no verdict in {TIME_LIMIT} s", remedy="check it, and score again") from None
    except (OSError, ValueError) as error:
        raise BadInput(f"the judge `{command}` cannot be started: {error}", remedy="correct --judge") from None
    if result.returncode:
        raise MachineError(f"the judge ended with status {result.returncode}", remedy="check it, and score again")
    for text in (result.stdout, result.stdout.strip().rpartition("\n")[2]):
        try:
            verdict = json.loads(text)
        except (ValueError, RecursionError):
            continue
        value, reason = (
            (verdict.get("score"), verdict.get("reason", "")) if isinstance(verdict, dict) else (verdict, "")
        )
        if isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= 1:
            return float(value), str(reason or ("the judge gave no reason" if value < 1 else ""))
    raise MachineError(f"the judge printed {result.stdout.strip()[-200:]!r}", remedy=_FORM)
