"""What the author wrote beside the code, to say what it is for."""

import re

from git_pr.behaviour.quotes import scrubbed
from git_shared.code.source import Symbol
from git_shared.diff.model import FileDiff
from git_shared.diff.version import Version

_MOST_LINES = 40
_LEAST_WORDS = 4
_LONGEST = 160
_TAG = re.compile(r"</?summary>|^[/*!#\s]+|\*+/$")
_NO_PROSE = re.compile(
    r"[@<:-]|\d[.)] |(?:TODO|FIXME|MARK|NOTE|Copyright|SPDX|eslint|nolint|noqa|type:)|.*[;{}=]$"
)
_SENTENCE = re.compile(r".+?(?:(?<!e\.g)(?<!i\.e)\.(?= |$)|。|$)")
_QUOTES = ('"""', "'''")


def summary_of(version: Version, symbol: Symbol) -> str:
    """The first sentence of its doc comment, if that is prose and says more than its name."""
    return _first_sentence(_above(version, symbol.lines.start) or _inside(version, symbol))


def new_comment(file: FileDiff, symbol: Symbol) -> str:
    """The first sentence of the first comment that the branch writes in it."""
    added, version = file.change.added_lines, file.new
    for at in sorted(added.intersection(symbol.lines)):
        lines = _above(version, at) if version.code_at(at).strip() else []
        if lines and at - len(lines) in added and lines[0] not in file.old.text:
            return _first_sentence(lines)
    return ""


def _first_sentence(lines: list[str]) -> str:
    paragraph: list[str] = []
    for line in (_TAG.sub("", one).strip() for one in lines):
        if (paragraph and not line) or _NO_PROSE.match(line):
            break
        paragraph += [line] if line else []
    found = _SENTENCE.match(" ".join(paragraph))
    sentence = found[0] if found else ""
    is_prose = len(sentence.split()) >= _LEAST_WORDS or not sentence.isascii()
    return (
        scrubbed(sentence)
        if is_prose and len(sentence) <= _LONGEST and not sentence.endswith(":")
        else ""
    )


def _above(version: Version, first: int) -> list[str]:
    lines = []
    for at in range(first - 1, max(0, first - _MOST_LINES), -1):
        if version.code_at(at).strip() or not version.lines[at - 1].strip():
            break
        lines.append(version.lines[at - 1].strip())
    return lines[::-1]


def _inside(version: Version, symbol: Symbol) -> list[str]:
    """A string that opens its body, where a colon ends its head."""
    lines = version.lines[symbol.line - 1 : symbol.end_line][:_MOST_LINES]
    head = next((at for at, line in enumerate(lines) if line.rstrip().endswith(":")), len(lines))
    body = "\n".join(lines[head + 1 :]).lstrip()
    return body.split(body[:3])[1].split("\n") if body.startswith(_QUOTES) else []
