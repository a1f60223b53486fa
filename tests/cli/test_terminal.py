"""Users' text stays text on the terminal."""

import io
import sys
import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from toolkit.batch.board import open_board
from toolkit.core import progress
from toolkit.core.terminal import guarded_output, one_line, visible

FORGED = "x\x1b[2J\x9b\u202e\nforged  verified\r"


class Terminal(io.StringIO):
    def isatty(self):
        return True


@given(st.text())
def test_no_control_character_is_left(text):
    assert {char for char in visible(text) if unicodedata.category(char) == "Cc"} <= {"\n", "\t"}
    assert len(f"<{one_line(text)}>".splitlines()) == 1
    assert visible(visible(text)) == visible(text)


def test_a_title_is_one_line_of_text(project):
    project.task("t", spec={"title": FORGED, "not_verified": FORGED})
    for command in ("list", "show"):
        shown = project.toolkit(command).out
        assert r"x\x1b[2J\x9b\u202e forged" in shown and "\nforged" not in shown
    assert project.toolkit("list", "--json").json[0]["title"].strip() == FORGED.strip()


def test_an_error_is_text(project):
    assert r"there is no task `a\x1b[2J`" in project.toolkit("show", "a\x1b[2J", expect=2).err


def test_the_bytes_of_an_agent_pass_as_they_are(capsysbinary):
    with guarded_output():
        print("\x1b[1mé", flush=True)
        sys.stdout.buffer.write(b"\x1b[1m")
    assert capsysbinary.readouterr().out == "\\x1b[1mé\n\x1b[1m".encode()


def test_progress_keeps_its_own_codes(monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    with guarded_output():
        progress.say("a\x1b[2J")
    assert terminal.getvalue() == "\r\x1b[Ka\\x1b[2J\n"


def test_the_live_table_keeps_its_own_codes(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    with guarded_output(), open_board(1, shown=True) as board:
        board.start("t", "row\x1b[2J")
        progress.warn("above\x1b[2J")
    shown = terminal.getvalue()
    assert r"row\x1b[2J" in shown and r"above\x1b[2J" in shown
    assert "\x1b[?25l" in shown and "\x1b[2J" not in shown
