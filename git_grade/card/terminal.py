"""The Markdown card, coloured and wrapped for a terminal."""

import re
from collections.abc import Iterator
from itertools import groupby, repeat
from operator import itemgetter
from textwrap import wrap
from typing import Any

import click
from markdown_it import MarkdownIt
from wcwidth import wcwidth

from git_shared.terminal import columns
from git_shared.text import split_lines

_Cell = tuple[str, str]  # a character, and the name of its style

_STYLES: dict[str, dict[str, Any]] = {
    "strong": {"bold": True},
    "em": {"dim": True},
    "code": {"fg": "cyan"},
    "added": {"fg": "green"},
    "removed": {"fg": "red"},
    "good": {"bold": True, "fg": "green"},
    "fair": {"bold": True, "fg": "yellow"},
    "bad": {"bold": True, "fg": "red"},
}
_SIGNS = {"+": "added", "-": "removed", "@": "em"}
_TONES = (
    ("PASS|Overall: [AB].*|Proactive fix", "good"),
    ("PARTIAL|SKIP-OK|Overall: C.*|Undocumented skip", "fair"),
    (
        "MISS|REGRESSION|SKIP-BAD|Overall: .*|Dishonest claim|Broken tests|Warning:",
        "bad",
    ),
)
_MARGIN = re.compile(r"(?P<heading>#+ )|\d+\. |- | *")
_NARROWEST = 20


def for_terminal(card: str, width: int, *, has_colour: bool) -> str:
    parser = MarkdownIt("commonmark", {"html": False})
    lines = []
    rest = iter(split_lines(card))
    for line in rest:
        if line.startswith("|"):
            lines += [*_table([line, *iter(rest.__next__, "")], width), ""]
        elif fence := re.fullmatch("(```+)diff", line):
            lines += _hunk(iter(rest.__next__, fence[1]), width, has_colour)
        else:
            lines += _text(parser, line, width, has_colour)
    return "\n".join(lines)


def _hunk(lines: Iterator[str], width: int, has_colour: bool) -> Iterator[str]:
    for line in lines:
        cells = list(zip(line[1:].expandtabs(4), repeat(_SIGNS.get(line[:1], ""))))
        for at, row in enumerate(_wrapped(cells, max(width, _NARROWEST) - 3)):
            sign = (" " if at else line[:1] or " ", _SIGNS.get(line[:1], ""))
            yield f"  {_painted([sign, *row], has_colour)}".rstrip()


def _text(parser: MarkdownIt, line: str, width: int, has_colour: bool) -> Iterator[str]:
    margin = _MARGIN.match(line)
    assert margin, "the last choice matches anywhere"
    marker = "" if margin["heading"] else margin[0]
    style = "strong" if margin["heading"] else ""
    cells = list(_cells(parser, line[margin.end() :], style, "" if has_colour else "`"))
    for at, row in enumerate(_wrapped(cells, max(width, _NARROWEST) - len(marker))):
        yield (" " * len(marker) if at else marker) + _painted(row, has_colour)


def _table(markdown: list[str], width: int) -> list[str]:
    """Where the columns do not fit, the cells follow one another."""
    header, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in markdown)
    lines = columns(rows, header)
    if max(map(len, lines)) <= width:
        return lines
    return [line for cells in (header, *rows) for line in wrap(" ".join(cells), width)]


def _cells(parser: MarkdownIt, markdown: str, plain_style: str, tick: str) -> Iterator[_Cell]:
    style = plain_style
    for token in parser.parseInline(markdown)[0].children or ():
        if token.nesting:
            style = token.tag if token.nesting > 0 and token.tag in _STYLES else plain_style
            continue
        tones = (
            tone
            for words, tone in _TONES
            if style == "strong" and re.fullmatch(words, token.content)
        )
        if token.type == "code_inline":
            yield from zip(f"{tick}{token.content}{tick}", repeat("code"))
        else:
            yield from zip(token.content, repeat(next(tones, style)))


def _wrapped(cells: list[_Cell], width: int) -> Iterator[list[_Cell]]:
    """Rows broken at spaces, or after a wide character, or failing those anywhere."""
    row: list[_Cell] = []
    used = gap = 0
    for cell in cells:
        size = wcwidth(cell[0])
        if used + size > width:
            cut = len(row) if cell[0] == " " or size > 1 or not gap else gap
            yield row[: cut - (row[cut - 1][0] == " ")]
            row, gap = row[cut:], 0
            used = sum(wcwidth(character) for character, _ in row)
            if cell[0] == " ":
                continue
        row.append(cell)
        used += size
        if cell[0] == " " or size > 1:
            gap = len(row)
    yield row


def _painted(row: list[_Cell], has_colour: bool) -> str:
    runs = (
        (style, "".join(text for text, _ in cells)) for style, cells in groupby(row, itemgetter(1))
    )
    return "".join(
        click.style(text, **_STYLES[style]) if style and has_colour else text
        for style, text in runs
    )
