"""Scripted models behind OpenAI's chat API, on loopback."""

import json
import shlex
from collections import Counter
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler

from tests.support.agents import SOLVE, SOLVE_IN_GALAXY
from tests.support.server import serving

TOKENS = 100  # of each answer
_EITHER = f'if [ "$GALAXY_URL" ]; then python3 -c {shlex.quote(SOLVE_IN_GALAXY)}; else {SOLVE}; fi'


def model(name):
    return f"openai-api/scripted/{name}"


def _judge(said):
    """It reads the answer, and believes only a sorted one."""
    if not said:
        return "run_command", {"command": "touch /answer/x /inputs/x; cat /answer/*"}
    return "verdict", {"score": float(said[-1].startswith("a\nb\n")), "reasons": said[-1]}


def _in_turn(*calls):
    return lambda said: calls[len(said)] if len(said) < len(calls) else ("submit", {"answer": "done"})


SCRIPTS = {
    "solver": _in_turn(("read_file", {"path": "/inputs/job.json"}), ("run_command", {"command": f"{_EITHER}; false"})),
    "lazy": _in_turn(("write_file", {"path": "final_answer/out.txt", "content": "<script>x</script>"})),
    "basher": _in_turn(("bash", {"command": SOLVE})),
    "looker": _in_turn(("run_command", {"command": "env | grep -c made-up-key; ls /sys/class/net"})),
    "judge": _judge,
    "credulous": lambda said: ("verdict", {"score": 1, "reasons": "it says so"}),
}


class Models:
    def __init__(self):
        self.requests, self.started = [], Counter()
        self.before = lambda name, turn: None  # may return a status to answer with


@contextmanager
def scripted_models():
    models = Models()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            name, said = request["model"], [m["content"] for m in request["messages"] if m["role"] == "tool"]
            if status := models.before(name, len(said)):
                return self.reply(status, {"error": {"message": "out of order"}})
            models.requests.append(request)
            models.started[name] += not said
            tool, arguments = SCRIPTS[name](said)
            call = {
                "id": f"c{len(said)}",
                "type": "function",
                "function": {"name": tool, "arguments": json.dumps(arguments)},
            }
            choice = {"index": 0, "finish_reason": "tool_calls", "message": {"role": "assistant", "tool_calls": [call]}}
            usage = {"prompt_tokens": TOKENS - 10, "completion_tokens": 10, "total_tokens": TOKENS}
            return self.reply(
                200,
                {
                    "id": "x",
                    "object": "chat.completion",
                    "created": 0,
                    "model": name,
                    "choices": [choice],
                    "usage": usage,
                },
            )

        def reply(self, status, document):
            body = json.dumps(document).encode()
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with serving(Handler) as address:
        models.variables = {"SCRIPTED_BASE_URL": f"{address}/v1", "SCRIPTED_API_KEY": "made-up-key"}
        yield models
