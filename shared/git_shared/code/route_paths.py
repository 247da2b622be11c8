"""The path that a route's arguments spell, as far as its own file can tell."""

import re
from collections.abc import Iterator

from git_shared.code.nodes import Node
from git_shared.code.syntax import Syntax
from git_shared.code.tokens import content_of

UNKNOWN = "\0"  # in a path, for a piece that the file does not give

_PIECE = re.compile(r""""[^"]*"|'[^']*'|`[^`]*`|[\w$\\]+(?:(?:\.|::)\w+)*|\S""")
_HOLE = re.compile(r"[$#]\{([^{}]*)\}|\$([A-Za-z_]\w*)|\\\(([\w.]+)\)")
_CONTINUED = re.compile(r"""["'`] *(?:[+%]|\.(?: |\$|format\b))""")
_LABELS = ("value", "path", "prefix")
_SELF = ("", "self", "Self", "static", "this")
_DEEPEST = 4  # constants that are built from others
_LONGEST_ARGUMENTS = 1000


def path_in(syntax: Syntax, match: re.Match[str]) -> str:
    """From the group `path`, a string's content, or from `given`, where arguments begin."""
    parts = match.groupdict()
    if parts.get("given") is not None:
        start = match.start("given")
        return _given(syntax, match.string[start : start + _LONGEST_ARGUMENTS])
    if parts.get("path") is None:
        return ""
    is_cut = _CONTINUED.match(match.string, match.end("path"))
    return UNKNOWN if is_cut else filled(syntax, parts["path"])


def filled(syntax: Syntax, content: str, depth: int = 0) -> str:
    """A string's content with the values of what it interpolates."""
    return _HOLE.sub(lambda hole: _constant(syntax, hole[hole.lastindex or 0], depth), content)


def _given(syntax: Syntax, text: str) -> str:
    """The first argument without a label, or the one that is labelled as the path."""
    for index, pieces in enumerate(_arguments(text)):
        if pieces[:1] == ["{"] and pieces[2:3] == [":"]:  # an object of options
            return _given(syntax, " ".join(pieces[1:]))
        if pieces[1:2] in (["="], [":"]):
            if pieces[0] in _LABELS:
                return _sum(syntax, pieces[2:])
        elif not index:
            return _sum(syntax, pieces)
    return ""


def _arguments(text: str) -> Iterator[list[str]]:
    pieces: list[str] = []
    depth = 0
    for piece in _PIECE.findall(text):
        depth += (piece in ("(", "[", "{")) - (piece in (")", "]", "}"))
        if depth < 0 or (not depth and piece == "do"):
            break
        if piece == "," and not depth:
            yield pieces
            pieces = []
        else:
            pieces.append(piece)
    yield pieces


def _sum(syntax: Syntax, pieces: list[str], depth: int = 0) -> str:
    """Of strings and constants. Of a list of paths, the first is taken."""
    if pieces[:1] in (["["], ["{"]):
        pieces = next(_arguments(" ".join(pieces[1:])))
    if any(mark not in ("+", ".") for mark in pieces[1::2]):
        return UNKNOWN
    return "".join(
        filled(syntax, content_of(one), depth)
        if one[0] in "\"'`"
        else _constant(syntax, one, depth)
        for one in pieces[::2]
    )


def _constant(syntax: Syntax, written: str, depth: int) -> str:
    """The value of a name that the file assigns once."""
    holder, _, name = written.replace("::", ".").rpartition(".")
    is_own = holder in _SELF or re.search(rf"\b(?:class|object) {re.escape(holder)}\b", syntax.bare)
    values = list(_assigned(syntax, name)) if is_own and name and depth < _DEEPEST else []
    if len(values) != 1:
        return UNKNOWN
    return _sum(syntax, _PIECE.findall(values[0].text), depth + 1)


def _assigned(syntax: Syntax, name: str) -> Iterator[Node]:
    root = Node.top_of(syntax)
    for found in re.finditer(rf"(?<![\w.]){re.escape(name)}\b[^=\n(),]*=(?![=>])", syntax.bare):
        span = found.start(), found.start() + len(name)
        for above in (above for leaf in root.within(span)[:1] for above in leaf.ancestors()):
            target, value = above.assignment or (None, None)
            if target and value and target.end == span[1]:
                yield value
                break
