"""The pages themselves. Each one's policy allows its own style and script, by their hashes, and nothing else."""

import base64
import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

import jinja2
from markupsafe import Markup

from toolkit import __version__
from toolkit.core.wording import counted, sized
from toolkit.model.records.audit import needed
from toolkit.reporting.entries import TaskEntry
from toolkit.reporting.scores import Scores
from toolkit.reporting.sharing import sharing
from toolkit.reporting.totals import STATUSES, facets
from toolkit.scoring.steps.score import CALLS

_ASSETS = Path(__file__).with_name("assets")
_MOST_INDEXED = 120  # with more tasks, the overview counts each domain and names none
# Control characters, those that turn the text around them backwards, and the bytes of a name that is not UTF-8.
_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def render(entries: Sequence[TaskEntry], scores: Scores, root: Path) -> str:
    receipts = [row.receipt for entry in entries for row in entry.cases if row.receipt]
    return filled(
        "page.html.j2",
        ("page.css",),
        "page.js",
        root,
        entries=sorted(entries, key=lambda entry: (list(STATUSES).index(entry.status), entry.id.lower())),
        most_indexed=_MOST_INDEXED,
        scores=scores,
        facets=facets(entries),
        tally=Counter(entry.status for entry in entries),
        meanings=STATUSES,
        sharing=sharing({entry.id: entry.state.image for entry in entries if entry.state and entry.state.image}),
        latest=max((receipt.date for receipt in receipts), default=None),
    )


def filled(template: str, styles: Sequence[str], program: str | None, root: Path, **values: object) -> str:
    """The same files give the same bytes. `root` is taken off the paths in messages, since the page is passed on."""
    inside = re.compile(rf"(?<![\w/.-]){re.escape(str(root))}(/|(?![\w.-]))")
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals["calls_only"] = CALLS
    environment.filters |= {
        "size": sized,
        "counted": counted,
        "needed": needed,
        "anchor": lambda task_id: "task-" + quote(task_id, safe="", errors="backslashreplace"),
        "message": lambda error: inside.sub(lambda path: "" if path[1] else "the workspace", str(error)),
    }
    style = "".join((_ASSETS / name).read_text(encoding="utf-8") for name in styles)
    script = (_ASSETS / program).read_text(encoding="utf-8") if program else ""
    page = environment.get_template(template).render(
        **values,
        version=__version__,
        style=Markup(style),
        script=Markup(script),
        policy=Markup(
            f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; img-src data:; "
            "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
        ),
    )
    return _UNSEEN.sub(lambda character: ascii(character[0])[1:-1], page)


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
