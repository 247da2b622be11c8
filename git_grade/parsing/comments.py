"""One review comment, less the badges, folds and field names that bots dress it in."""

import re
from typing import NamedTuple

from git_grade.findings.finding import Category
from git_grade.parsing.inline import FENCED, plain, prose
from git_grade.parsing.leads import read_lead
from git_grade.parsing.vocabulary import field_named, severity_of
from git_shared.tables import AnyCasePattern, Pattern

_LONGEST_COMMENT = 4000
# Code comes first, so that a tag inside it is no tag.
_FOLD_MARK = re.compile(
    rf"{FENCED}|`[^`\n]+`|(?P<opens><details\b[^<>]*>)|(?P<closes></details>)", re.M | re.I
)
_WRAPPER = r"(?:\*\*|\[(?=!)|</?(?:a|sub|picture|source)\b[^<>]*>|[ \t])*"
_IMAGE_BADGE = AnyCasePattern(
    rf"""(?P<before>{_WRAPPER})(?:<img\b[^<>]*?\balt=["'](?P<alt>[^"'<>]*)["'][^<>]*>"""
    r"|!\[(?P<text>[^\[\]]*)\]\([^()]*\)(?:\]\([^()]*\))?)(?:</\w+>|\s)*"
)
_LINE_OF_BADGES = Pattern(r"(_[^_]+_[ |]*)+|\*\*[^*]+\*\*( \| \*\*[^*]+\*\*)+")
_HEADING = Pattern(r"#{1,6} +(?P<marked>.{0,500}[^#\s])[#\s]*|\*\*(?P<bold>[^*]+)\*\*")
_NAME = r"(?P<name>[^\W\d][\w -]{0,24}?)(?: ?\([^()\n]{0,30}\))?"
_FIELD = Pattern(rf"(?:[^\w\s*`]+ )?\*\*(?:[^\w\s*`]+ )?{_NAME}(?P<end>:\*\*|\*\*:|\*\*(?=\n))\s*")


class Comment(NamedTuple):
    severity: Category | None
    words: str  # from its title on, without code blocks


def read_comment(body: str) -> Comment:
    severity, text = _without_image_badges(own_words(body))
    title, lines = "", text.split("\n")
    # Badges and a heading open it, in either order.
    while lines:
        line = lines[0].strip()
        is_last = not any(map(str.strip, lines[1:]))
        rated = _rating(line)
        if rated or not line or (_LINE_OF_BADGES.fullmatch(line) and not is_last):
            severity = severity or rated
        elif not title and (heading := _HEADING.fullmatch(line)):
            name = (heading["marked"] or heading["bold"]).replace("**", "")
            title = "" if field_named(plain(name)) and not is_last else f"**{name}**\n\n"
        else:
            break
        del lines[0]
    text = title + "\n".join(lines)
    first_word, _, rest = text.partition(" ")
    if first_word.lower().removesuffix(",") in ("nit", "nitpick"):
        return Comment(severity or Category.NITPICKS, rest)
    return Comment(severity or read_lead(text).severity, text)


def without_field_name(words: str) -> str:
    """`**logic:**` and `**Description**` say what follows, and are no title."""
    field = _FIELD.match(words)
    if not field or field.end() == len(words):
        return words
    is_tag = " " not in field["name"] and ":" in field["end"]
    return words[field.end() :] if is_tag or field_named(field["name"]) else words


def own_words(body: str) -> str:
    """Without folds, quotations and code blocks. Only then is it cut to length."""
    text = body
    for start, end in reversed(folds(body)):
        text = text[:start] + text[end:]
    return re.sub(r"(?m)^>.*$", "", prose(text)).strip()[:_LONGEST_COMMENT]


def without_opening_folds(body: str) -> str:
    """A fold before the finding is the bot's analysis; one after it may hold the proposed fix."""
    kept, position = "", 0
    for start, end in folds(body):
        if read_comment(kept + body[position:start] + "\n.").words.strip() != ".":
            break
        kept, position = kept + body[position:start], end
    return kept + body[position:] if own_words(body[position:]) else body


def folds(text: str) -> list[tuple[int, int]]:
    """Where each outermost `<details>` starts and ends."""
    spans, depth, start = [], 0, 0
    for mark in _FOLD_MARK.finditer(text):
        if mark["opens"]:
            depth, start = depth + 1, start if depth else mark.start()
        elif mark["closes"] and depth:
            depth -= 1
            if not depth:
                spans.append((start, mark.end()))
    return [*spans, (start, len(text))] if depth else spans


def _without_image_badges(text: str) -> tuple[Category | None, str]:
    severity = None
    while badge := _IMAGE_BADGE.match(text):
        name = (badge["alt"] or badge["text"] or "").casefold().removesuffix(" badge")
        severity = severity or severity_of(name)
        text = "**" * (badge["before"].count("**") % 2) + text[badge.end() :]
    return severity, text


def _rating(line: str) -> Category | None:
    """What a line of nothing but tags says. Of several, the later is the more exact."""
    tags = (plain(tag).lstrip("# ") for tag in line.split("|"))
    rated = [severity_of(re.sub(r"(?<=\w) \(\w+\)$", "", tag)) or severity_of(tag) for tag in tags]
    return next(filter(None, reversed(rated)), None)
