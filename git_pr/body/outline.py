"""The shape of a body: our blocks, and the sections that people wrote around them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from git_pr.body.headings import topic_of
from git_pr.body.markers import Marked, find_marked, lines_of, mentions_marker

if TYPE_CHECKING:
    from markdown_it.token import Token

_BOLD_LEVEL = 7  # a line in bold serves as a heading below all real ones
_BOLD_LINE = re.compile(r"(\*\*|__)((?:(?!\1).)+)\1[:：?]?")
_MASK = "<!-- -->\n"


@dataclass(frozen=True)
class Section:
    title: str
    topic: str | None
    level: int
    start: int  # the heading's line
    end: int  # the line of the next heading or rule, or the end of the body


@dataclass(frozen=True)
class Outline:
    lines: tuple[str, ...]
    blocks: tuple[Marked, ...]
    sections: tuple[Section, ...]
    end: int  # where text can be appended: before a fence that nobody closed
    has_stray_markers: bool


def outline_of(body: str) -> Outline:
    lines = lines_of(body)
    blocks = list(find_marked(lines))
    # With our own text masked, what we write can never change how the rest is read.
    masked = {number for block in blocks for number in block.lines}
    theirs = [_MASK if number in masked else line for number, line in enumerate(lines)]
    is_all_ours = all(line == _MASK or line.isspace() for line in theirs)
    tokens = [] if is_all_ours else _parse("".join(theirs))
    end = _appendable_end(tokens, len(lines))
    quoted = {
        number
        for token in tokens
        if token.type == "fence" and token.map and token.map[0] < end
        for number in range(*token.map)
    }
    return Outline(
        lines=tuple(lines),
        blocks=tuple(block for block in blocks if block.lines.start not in quoted),
        sections=tuple(_sections(tokens, end)),
        end=end,
        has_stray_markers=any(
            mentions_marker(line) for number, line in enumerate(theirs) if number not in quoted
        ),
    )


def _parse(text: str) -> "list[Token]":
    from markdown_it import MarkdownIt

    # The last line shows whether the text leaves a fence, a comment or raw HTML open.
    return MarkdownIt("commonmark").disable("inline").parse(f"{text}\n\n.\n")


def _appendable_end(tokens: "Sequence[Token]", line_count: int) -> int:
    last = tokens[-1] if tokens else None
    if last and last.map and last.type in ("fence", "html_block"):
        return last.map[0]
    return line_count


def _sections(tokens: "Sequence[Token]", end: int) -> Iterator[Section]:
    breaks = list(_breaks(tokens))
    ends = [*(line for line, _, _ in breaks[1:]), end]
    for (start, level, title), stop in zip(breaks, ends, strict=False):
        if level:
            yield Section(title, topic_of(title), level, start, stop)


def _breaks(tokens: "Sequence[Token]") -> Iterator[tuple[int, int, str]]:
    """The line, level and text of each heading. A rule has level 0."""
    for index, token in enumerate(tokens):
        if token.level or not token.map:
            continue
        if token.type == "hr":
            yield token.map[0], 0, ""
        elif token.type == "heading_open":
            yield token.map[0], int(token.tag[1]), tokens[index + 1].content
        elif token.type == "paragraph_open":
            first_line = tokens[index + 1].content.partition("\n")[0].strip()
            if bold := _BOLD_LINE.fullmatch(first_line):
                yield token.map[0], _BOLD_LEVEL, bold[2]
