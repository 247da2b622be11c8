"""What the author wrote beside the code, to say what it is for."""

import re
from collections.abc import Iterable
from itertools import chain

from git_pr.behaviour.quotes import scrubbed
from git_pr.behaviour.rules import stems
from git_shared.code.source import Symbol
from git_shared.diff.model import FileDiff
from git_shared.diff.version import Version

_MOST_LINES = 40
_LEAST_WORDS = 4
_EXPLAINING = 7  # words; a shorter comment mostly labels the next line
_LEAST_NEWS = 3  # words that are not its name's
_PLAIN = 0.6  # of its words; with fewer, it is a table or a sketch
_OPENING = 30  # characters by which an old comment is known again
_MOST_COMMENTS = 4
_LONGEST = 220
_OPENERS = ("This ", "The ", "It ", "We ", "If ", "Only ", "Note", "See ", "Related")
_TAG = re.compile(r"</?summary>|^[/*!#\s]+|\*+/$")
_REFERENCE = re.compile(  # to code, as Javadoc, rustdoc and C# write it
    r'\{@(?:code|link) #?([^{}]+)\}|\[`([^`]+)`\](?!\()|<(?:see|paramref) \w+="([^"]+)" ?/>'
)
_NO_PROSE = re.compile(
    r"[@<:-]|\d[.)] |(?:TODO|FIXME|MARK|NOTE|Copyright|SPDX|eslint|nolint|noqa|type:)|.*[;{}=]$"
)
_SENTENCE = re.compile(r".+?(?:(?<!e\.g)(?<!i\.e)\.(?= |$)|。|$)")
_DESCRIBED = re.compile(r'(?i)\b(?:title|summary|description)(?: ?[=:] ?|\()"([^"]+)"')
_LEGAL = re.compile(r"(?i)licen[cs]e|copyright|©|\(c\)|part of|created by|frozen_|generated")
_QUOTES = ('"""', "'''")


def summary_of(version: Version, symbol: Symbol) -> str:
    """The first sentence of its doc comment or annotation, if that says more than its name."""
    words = _first_sentence(_above(version, symbol.lines.start) or _inside(version, symbol))
    words = words or _first_sentence(_DESCRIBED.findall(" ".join(symbol.decorators))[:1])
    news = stems(words) - stems(symbol.name)
    return words if len(news) >= _LEAST_NEWS or not words.isascii() else ""


def heading_of(version: Version) -> str:
    """The first sentence of the comment right above a file's first line of code, or its string."""
    first = next(
        (
            at
            for at in range(1, _MOST_LINES)
            if at > len(version.lines) or version.code_at(at).strip()
        ),
        1,
    )
    is_own = any(one.lines.start == first for one in version.source.symbols)
    words = _first_sentence(
        _above(version, first) or _quoted("\n".join(version.lines[first - 1 : _MOST_LINES]))
    )
    return "" if is_own or _LEGAL.search(words) else words


def new_comments(file: FileDiff, symbol: Symbol) -> list[tuple[int, str]]:
    """Those that the branch writes above it or in its body, if they are long enough to explain."""
    added = file.change.added_lines
    lines = (at for at in symbol.lines if at > symbol.line and (at in added or at - 1 in added))
    found: Iterable[tuple[int, str]] = (
        (at, comment_above(file, at) or _beside(file, at)) for at in lines
    )
    above = (symbol.line, summary_of(file.new, symbol) if symbol.lines.start - 1 in added else "")
    found = chain([above] * (above[1][:_OPENING] not in file.old.text), found)
    long = [one for one in found if len(one[1].split()) >= _EXPLAINING or not one[1].isascii()]
    return long[:_MOST_COMMENTS]


def comment_above(file: FileDiff, line: int) -> str:
    """If the branch writes it: its first paragraph, or the first sentence of a long one."""
    lines = _above(file.new, line) if file.new.code_at(line).strip() else []
    is_new = lines and line - len(lines) in file.change.added_lines
    is_new = is_new and not any(lines[0].rstrip(" */.") in one.old.text for one in file.diff.files)
    return _first_sentence(lines, room=_LONGEST) if is_new else ""


def _beside(file: FileDiff, line: int) -> str:
    comment = file.new.comment_at(line) if file.new.code_at(line).strip() else ""
    return _first_sentence([comment]) if comment and comment not in file.old.text else ""


def _first_sentence(lines: list[str], room: int = 0) -> str:
    paragraph: list[str] = []
    for line in (_TAG.sub("", one).strip() for one in lines):
        if (paragraph and (not line or line.startswith(_OPENERS))) or _NO_PROSE.match(line):
            break
        paragraph += [line] if line else []
    text = _REFERENCE.sub(r"`\1\2\3`", " ".join(paragraph).replace("``", "`"))
    found = _SENTENCE.match(text)
    sentence = text if len(text) <= room and text.endswith(".") else found[0] if found else ""
    words = sentence.split()
    plain = sum(one.rstrip(".,;:").replace("'", "").isalpha() or one[0] == "`" for one in words)
    is_prose = plain >= max(_LEAST_WORDS - 1, len(words) * _PLAIN) and len(words) >= _LEAST_WORDS
    is_prose |= not sentence.isascii()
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
    return _quoted("\n".join(lines[head + 1 :]).lstrip())


def _quoted(body: str) -> list[str]:
    return body.split(body[:3])[1].split("\n") if body.startswith(_QUOTES) else []
