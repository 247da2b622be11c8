"""The shape of a body: our blocks, and the sections that people wrote around them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from git_pr.body.headings import CHECKLIST, topic_of
from git_pr.body.markers import Marked, find_marked, lines_of, mentions_marker

if TYPE_CHECKING:
    from markdown_it.token import Token

_INFORMAL_LEVEL = 7  # what only serves as a heading ranks below all real ones
_BOLD_LINE = re.compile(r"(\*\*|__)((?:(?!\1).)+)\1[ *_]*(?:\(.*\)[*_]*)?[:：?]?")
_FOLD = re.compile(r"<details\b[^>]*>\s*<summary\b[^>]*>(.*?)</summary>", re.I | re.DOTALL)
_TASK = re.compile(r"\[[ xX]\]\s")
_ONLY_COMMENTS = re.compile(r"(?>(?:<!(?=--)(?>.*?-->)(?![^\r\n])|[\r\n])*)", re.DOTALL)
_ABOVE = re.compile(
    r"\b(?:put|write|add|enter|describe|explain)\b.*\b(?:description|summary|changes?|pr|request)"
    r" above(?: this \w+)?\W*$",
    re.IGNORECASE,
)
_LONGEST_LABEL = 60
_MASK = "<!-- -->\n"


class Section(Struct, frozen=True):
    title: str
    topic: str | None
    level: int
    start: int  # the heading's line
    end: int  # the line of the next heading or rule, or the end of the body


class Outline(Struct, frozen=True):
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
    tokens = _parse("".join(theirs))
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


@lru_cache(maxsize=4)  # a template is read anew after each step of filling it in
def _parse(text: str) -> "list[Token]":
    if _ONLY_COMMENTS.fullmatch(text) and "above" not in text:  # most bodies: spare the import
        return []
    from markdown_it import MarkdownIt

    # The last line shows whether the text leaves a fence, a comment or raw HTML open.
    return MarkdownIt("commonmark").disable("inline").parse(f"{text}\n\n.\n")


def _appendable_end(tokens: "Sequence[Token]", line_count: int) -> int:
    last = tokens[-1] if tokens else None
    if last and last.map and last.type in ("fence", "html_block"):
        return last.map[0]
    return line_count


def _sections(tokens: "Sequence[Token]", end: int) -> list[Section]:
    openings: list[Section] = []
    titles = [tokens[at + 1].content for at, one in enumerate(tokens) if one.type == "heading_open"]
    has_headings = len(titles) > 1 or any(map(topic_of, titles))  # and not just a title
    for index, token in enumerate(tokens):
        if token.type == "hr" and token.map and openings and openings[-1].start + 1 == token.map[0]:
            continue  # it only underlines the heading
        if token.type == "list_item_open" and token.level == 1 and token.map and not has_headings:
            item = _opening(tokens[index + 1 : index + 3], token.map[0])
            openings += [item] if item and item.title else []
        elif token.level == 0 and token.map:
            opening = _opening(tokens[index : index + 2], token.map[0])
            if opening is None and not any(earlier.level for earlier in openings):
                opening = _bare_checklist(tokens, index)
            if opening is None and not has_headings:
                opening = _label(tokens, index, is_first=not any(x.title for x in openings))
            if opening and opening.title and not opening.topic and _lists_tasks(tokens, index + 3):
                opening = replace(opening, topic=CHECKLIST)
            if opening:
                openings.append(opening)
    ends = [*(opening.start for opening in openings[1:]), end]
    sections = (replace(opening, end=stop) for opening, stop in zip(openings, ends, strict=False))
    return [section for section in sections if section.level]


def _opening(tokens: "Sequence[Token]", line: int) -> Section | None:
    """The section that the first token opens, with no end yet. A rule opens one of level 0."""
    token = tokens[0]
    title = ""
    written = tokens[1].content if token.type == "paragraph_open" else token.content
    if token.type in ("paragraph_open", "html_block") and _asks_for_text_above(written):
        return Section("", CHECKLIST, _INFORMAL_LEVEL, line, line)  # what follows is the author's
    if token.type == "hr":
        return Section("", None, 0, line, line)
    if token.type == "heading_open":
        return Section(
            tokens[1].content, topic_of(tokens[1].content), int(token.tag[1]), line, line
        )
    if token.type == "paragraph_open":
        bold = _BOLD_LINE.fullmatch(tokens[1].content.partition("\n")[0].strip())
        title = bold[2] if bold and not bold[2].lower().startswith("replace ") else ""
    elif token.type == "html_block" and (fold := _FOLD.match(token.content)):
        title = fold[1] if topic_of(fold[1]) == CHECKLIST else ""
    return Section(title, topic_of(title), _INFORMAL_LEVEL, line, line) if title else None


def _asks_for_text_above(text: str) -> bool:
    return (
        len(text) <= 2 * _LONGEST_LABEL
        and bool(_ABOVE.search(text))
        and "title" not in text.lower()
    )


def _label(tokens: "Sequence[Token]", index: int, *, is_first: bool) -> Section | None:
    """A short line that ends in a colon. The first must be on a topic that we know."""
    token = tokens[index]
    if token.type != "paragraph_open" or not token.map:
        return None
    title = tokens[index + 1].content.partition("\n")[0].strip()
    if len(title) > _LONGEST_LABEL or not title.endswith((":", "：")):
        return None
    topic = topic_of(title)
    opening = Section(title, topic, _INFORMAL_LEVEL, token.map[0], token.map[0])
    return opening if topic or not is_first else None


def _lists_tasks(tokens: "Sequence[Token]", index: int) -> bool:
    is_list = index + 3 < len(tokens) and tokens[index].type == "bullet_list_open"
    return is_list and bool(_TASK.match(tokens[index + 3].content))


def _bare_checklist(tokens: "Sequence[Token]", index: int) -> Section | None:
    """Checkboxes under no heading at all, with the sentence that leads into them."""
    if not _lists_tasks(tokens, index):
        return None
    is_introduced = index > 2 and tokens[index - 2].content.endswith((":", "?", "：", "？"))
    first = tokens[index - 2] if is_introduced and tokens[index - 2].level == 1 else tokens[index]
    assert first.map
    return Section("", CHECKLIST, _INFORMAL_LEVEL, first.map[0], first.map[0])
