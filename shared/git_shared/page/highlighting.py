"""Code in colours, line by line."""

from collections.abc import Sequence
from functools import cache
from html import escape
from typing import Any

from markupsafe import Markup
from pygments.lexer import Lexer
from pygments.lexers import find_lexer_class_by_name, find_lexer_class_for_filename
from pygments.token import Token
from pygments.util import ClassNotFound

Line = list[tuple[str, str]]  # runs of text, each after its class in the stylesheet

_LONGEST_LINE = 1000  # some lexers take minutes over a minified one
# The first that holds a token's kind gives its class.
_CLASSES = (
    (Token.Comment.Preproc, "k"),
    (Token.Comment, "c"),
    (Token.Keyword.Constant, "n"),
    (Token.Keyword.Type, "n"),
    (Token.Keyword, "k"),
    (Token.Operator.Word, "k"),
    (Token.String, "s"),
    (Token.Number, "n"),
    (Token.Name.Builtin, "n"),
    (Token.Name.Constant, "n"),
    (Token.Name.Function, "f"),
    (Token.Name.Class, "f"),
    (Token.Name.Decorator, "f"),
    (Token.Name.Tag, "t"),
    (Token.Generic.Heading, "n"),
    (Token.Generic.Subheading, "n"),
    (Token.Generic.Inserted, "gi"),
    (Token.Generic.Deleted, "gd"),
)


@cache
def lexer_named(language: str) -> Lexer | None:
    try:
        return _started(find_lexer_class_by_name(language)) if language else None
    except ClassNotFound:
        return None


def lexer_for(path: str) -> Lexer | None:
    """Looking one up is slow, so it is done once for each suffix."""
    name = path.rpartition("/")[2]
    _, dot, suffix = name.rpartition(".")
    return _lexer_for(f"file.{suffix.lower()}" if dot else name)


@cache
def _lexer_for(name: str) -> Lexer | None:
    return _started(find_lexer_class_for_filename(name))


def _started(kind: type[Lexer] | None) -> Lexer | None:
    return kind(startinline=True) if kind else None  # a hunk seldom begins at the file's top


def coloured(lines: Sequence[str], lexer: Lexer | None) -> list[Line]:
    """Always the very text that was given: a line that the lexer alters stays plain."""
    found: list[Line] = [[]]
    text = "".join(f"{line}\n" if len(line) <= _LONGEST_LINE else "\n" for line in lines)
    for _, kind, value in lexer.get_tokens_unprocessed(text) if lexer else ():
        name = _class_of(kind)
        for at, part in enumerate(value.split("\n")):
            if at:
                found.append([])
            if found[-1] and found[-1][-1][0] == name:
                found[-1][-1] = (name, found[-1][-1][1] + part)
            elif part:
                found[-1].append((name, part))
    found += [[]] * (len(lines) - len(found))
    return [
        runs if "".join(part for _, part in runs) == line else [("", line)]
        for line, runs in zip(lines, found, strict=False)
    ]


def to_html(line: Line, marked: range = range(0)) -> Markup:
    """With the characters at `marked` standing out."""
    if not marked:
        return Markup(_spans(line))
    before, inside, after = (
        _spans(_between(line, start, stop))
        for start, stop in ((0, marked.start), (marked.start, marked.stop), (marked.stop, None))
    )
    return Markup(f"{before}<mark>{inside}</mark>{after}")


def _between(line: Line, start: int, stop: int | None) -> Line:
    runs, at = [], 0
    for name, text in line:
        runs.append((name, text[max(0, start - at) : None if stop is None else max(0, stop - at)]))
        at += len(text)
    return runs


def _spans(line: Line) -> str:
    return "".join(
        f'<span class="{name}">{escape(text)}</span>' if name and text else escape(text)
        for name, text in line
    )


@cache
def _class_of(kind: Any) -> str:
    return next((name for family, name in _CLASSES if kind in family), "")
