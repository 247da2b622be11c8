"""Kotlin: as in Java, but a file need not bear the name of what it defines."""

import re
from collections.abc import Iterator

from git_shared.code.imports import Clause
from git_shared.code.languages.java import resolve, resolve_class
from git_shared.code.source import Source, Symbol

__all__ = ["resolve", "resolve_class"]


def import_clauses(statement: str) -> Iterator[Clause]:
    if named := re.match(r"import ([\w.]*\w)(\.\*)?(?: as (\w+))?", statement.replace("`", "")):
        name = named[1].rpartition(".")[2]
        yield Clause(named[1], [] if named[2] else [(name, named[3] or name)])


def is_found_unnamed(source: Source, symbol: Symbol) -> bool:
    return "operator " in source.bare_lines[symbol.line - 1]
