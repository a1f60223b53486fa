"""Which commands of a shell script must have run, given only that the script succeeded."""

import posixpath
import re
import shlex
from collections.abc import Iterator

Command = list[str]

_GROUP = r"\((?:[^()]|\([^()]*+\))*+\)"
_TOKEN = re.compile(
    rf"""(?P<blank>[^\S\n]+|\\\n|\#[^\n]*)
    |(?P<redirect>\d*+(?:&>>?|[<>]&|<<<|<<-?|>[>|]|[<>](?!\()))
    |(?P<operator>&&|\|[|&]|[;&|()\n])
    |(?P<word>(?:[$<>]{_GROUP}|[^\s;&|()<>'"`\\]|\\.|'[^']*+'|"(?:\\.|[^"\\])*+"|`[^`]*+`)++)""",
    re.VERBOSE | re.DOTALL,
)
_CLOSERS = {"(": ")", "{": "}", "if": "fi", "for": "done", "while": "done", "until": "done", "case": "esac"}
_WRAPPERS = {"time", "env", "nohup", "exec", "nice", "timeout", "stdbuf"}
_SETTING = re.compile(r"\w+=.*|-.*|[\d.]+[smhd]?", re.DOTALL)
_OWN = re.compile(r"(?<![\w.-])(?:function\s+([\w.-]+)|alias\s+([\w.-]+)=|([\w.-]++)\s*\(\s*\))")


def commands_that_ran(script: str, *, stops_on_error: bool = False) -> list[Command]:
    """Nothing, where the script cannot be parsed. A function or an alias is not the tool of its name."""
    own = {"".join(names) for names in _OWN.findall(script)}
    try:
        return [words for words in _sequence(_tokens(script), None, stops_on_error) if words[0] not in own]
    except (ValueError, RecursionError):
        return []


def script_of(words: Command) -> tuple[str, bool] | None:
    """The script of `bash -c SCRIPT`, and whether it stops at the first error."""
    if words and posixpath.basename(words[0]) in ("sh", "bash", "dash", "zsh"):
        for position, word in enumerate(words[1:-1], start=1):
            if re.fullmatch(r"-[a-z]*c[a-z]*", word):
                return words[position + 1], _has_errexit(words[1 : position + 1], "-")
    return None


def _has_errexit(options: list[str], sign: str) -> bool:
    text = " ".join(options)
    return bool(re.search(rf"(^| )[{sign}]([a-z]*e|[a-z]*o errexit)", text))


def _tokens(script: str) -> Iterator[tuple[str, str]]:
    """Operators, and words as written. Comments, redirections and here-documents are left out."""
    position, redirect, ends = 0, "", []
    while position < len(script):
        if not (match := _TOKEN.match(script, position)):
            raise ValueError("a quote does not close")
        kind, text, position = str(match.lastgroup), match[0], match.end()
        if kind == "redirect":
            redirect = text
        elif kind == "word" and redirect:
            if redirect in ("<<", "<<-"):
                ends.append(_unquoted(text))
            redirect = ""
        elif kind != "blank":
            yield kind, text
            while text == "\n" and ends:
                end = re.compile(rf"(?m)^\t*{re.escape(ends.pop(0))}$").search(script, position)
                position = end.end() if end else len(script)


def _unquoted(word: str) -> str:
    return " ".join(shlex.split(word.replace("\\\n", "")))


def _sequence(tokens: Iterator[tuple[str, str]], closer: str | None, strict: bool) -> list[Command]:
    """A status speaks for the last pipeline and those that `&&` joins to it; under `set -e`, also for earlier ones."""
    settled: list[Command] = []
    chain: list[Command] = []
    words: Command = []
    ended = in_doubt = joined = has_left = False
    awaits_command = True

    def finish() -> None:
        nonlocal strict, has_left
        command = _unwrapped(words)
        words.clear()
        if command[:1] == ["set"]:
            strict = (strict or _has_errexit(command[1:], "-")) and not _has_errexit(command[1:], "+")
        has_left = has_left or command in (["exit"], ["exit", "0"])
        if command and not in_doubt and not has_left:
            inner = script_of(command)
            chain.extend([command, *(commands_that_ran(inner[0], stops_on_error=inner[1]) if inner else ())])

    for kind, text in tokens:
        if text == closer and (kind == "operator" or not words):
            break
        if kind == "word" or text == "(":
            if ended:
                settled += chain if strict and not joined else []
                chain.clear()
                ended = in_doubt = joined = False
            awaits_command = False
            if (text == "(" and words) or (text == "{" and words[:1] == ["function"]):  # a definition, or an array
                _sequence(tokens, _CLOSERS[text], False)
                words.clear()
                in_doubt = True
            elif text in _CLOSERS and not words:
                inside = _sequence(tokens, _CLOSERS[text], False)
                chain += inside if text in "({" and not in_doubt and not has_left else []
            elif text == "!" and not words:
                in_doubt = True
            elif words or text not in ("then", "do", "else"):
                words.append(_unquoted(text))
        elif not (text == "\n" and awaits_command):
            finish()
            awaits_command = True
            if text in ("||", "&"):
                chain.clear()
            if text in ("&&", "||"):
                in_doubt, joined = text == "||", True
            ended = ended or text in (";", "\n", "&")
    finish()
    return settled + chain


def _unwrapped(words: Command) -> Command:
    """Without variables, and without programs such as `time` that only start the next."""
    is_wrapped = False
    for position, word in enumerate(words):
        if posixpath.basename(word) in _WRAPPERS:
            is_wrapped = True
        elif not (_SETTING.fullmatch(word) if is_wrapped else re.match(r"\w+=", word)):
            return words[position:]
    return []
