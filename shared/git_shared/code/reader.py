"""Reading one source file."""

import re
from collections.abc import Sequence
from dataclasses import replace

from git_shared.code.calls import read_calls
from git_shared.code.imports import read_imports
from git_shared.code.language import language_of
from git_shared.code.routes import read_routes
from git_shared.code.smells.finder import find_smells
from git_shared.code.source import Source
from git_shared.code.symbols import read_symbols
from git_shared.code.syntax import Syntax, line_of, lines_of
from git_shared.text import split_lines

_UNPARSABLE = re.compile("[\0\ud800-\udfff]")
_MOST_CHARACTERS = 1_000_000
_MOST_SEPARATORS = 4000  # in a line; finding a node's column takes as long as its line is


def read_source(
    path: str, text: str, *, with_smells: bool = True, edits: Sequence[range] | None = None
) -> Source | None:
    """What the file says; None if its language is not read, or it is too large to parse.

    Given `edits`, the smells of functions are looked for only where those lines fall.
    """
    language = language_of(path)
    if language is None or _is_too_large(text):
        return None
    syntax = Syntax(_UNPARSABLE.sub("\ufffd", text), language)
    symbols = read_symbols(syntax)
    source = Source(
        path=path,
        language=language.name,
        code_lines=_lines(syntax.code),
        symbols=symbols,
        imports=read_imports(syntax),
        calls=read_calls(syntax),
        routes=read_routes(path, syntax, symbols),
        broken_lines=tuple(sorted({line_of(node) for node in syntax.of_kind(["ERROR"])})),
        bare_lines=_lines(syntax.bare),
        test_lines=frozenset(
            line for node in syntax.find(language.tests) for line in lines_of(node)
        ),
    )
    return replace(source, smells=find_smells(syntax, source, edits)) if with_smells else source


def _is_too_large(text: str) -> bool:
    most = _MOST_SEPARATORS
    return len(text) > _MOST_CHARACTERS or any(
        sum(map(line.count, ",;(")) > most for line in text.split("\n") if len(line) > most
    )


def _lines(text: str) -> tuple[str, ...]:
    return tuple(map(str.rstrip, split_lines(text)))
