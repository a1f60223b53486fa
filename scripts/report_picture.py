"""Remake docs/report.png from this repository's tasks, or from the workspace named. It needs Chromium."""

import io
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from scripts.browser import Tab, chromium, find_chromium

REPOSITORY = Path(__file__).parent.parent
PICTURE = REPOSITORY / "docs/report.png"
MOST_BYTES = 200_000
OPENED = "mapping"
VIEW = f"?q={OPENED}+bamtools"


def main(workspace: Path) -> None:
    program = find_chromium() or sys.exit(
        "Chromium is not installed: on Debian, `apt-get install chromium fonts-inter`"
    )
    with tempfile.TemporaryDirectory() as folder, chromium(program) as browser:
        page = Path(folder, "report.html")
        command = [sys.executable, "-m", "toolkit", "-C", str(workspace.resolve()), "report", "--out", str(page)]
        if code := subprocess.run(command, cwd=REPOSITORY).returncode:
            sys.exit(code)
        tab = Tab(browser, height=4000)
        tab.go(page.as_uri() + VIEW)
        tab.each(f".task:has(#task-{OPENED})", "e.open = true")
        (end,) = tab.each(f"#task-{OPENED} .beside", "e.getBoundingClientRect().bottom")
        whole = Image.open(io.BytesIO(tab.picture())).convert("RGB")
    picture = whole.crop((0, 0, whole.width, round(end) + 12))
    packed = io.BytesIO()
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(packed, "PNG", optimize=True)
    if packed.tell() >= MOST_BYTES:
        sys.exit(f"the picture would have {packed.tell():,} bytes, and may have {MOST_BYTES:,}: show less")
    PICTURE.write_bytes(packed.getvalue())
    print(f"{PICTURE}: {packed.tell():,} bytes")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else REPOSITORY)
