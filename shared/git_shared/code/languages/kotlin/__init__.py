"""Kotlin: as in Java, but a file need not bear the name of what it defines."""

import re
from collections.abc import Iterator
from posixpath import dirname

from git_shared.code.file_tree import Tree, nearest, within
from git_shared.code.imports import Clause
from git_shared.code.source import Source, Symbol

_SUFFIXES = (".kt", ".java")


def import_clauses(statement: str) -> Iterator[Clause]:
    if named := re.match(r"import ([\w.]*\w)(\.\*)?(?: as (\w+))?", statement.replace("`", "")):
        name = named[1].rpartition(".")[2]
        yield Clause(named[1], [] if named[2] else [(name, named[3] or name)])


def resolve(tree: Tree, path: str, module: str, name: str) -> str | None:
    parts = module.split(".")
    for size in range(len(parts), 1, -1):  # a nested class or a member follows its class
        endings = tuple("/" + "/".join(parts[:size]) + suffix for suffix in _SUFFIXES)
        files = (file for suffix in _SUFFIXES for file in tree.named(parts[size - 1] + suffix))
        if found := nearest(path, (file for file in files if f"/{file}".endswith(endings))):
            return found
    return None


def resolve_class(tree: Tree, path: str, name: str) -> str | None:
    """The file of a class in the same package, which needs no import."""
    return tree.first(within(dirname(path), name + suffix) for suffix in _SUFFIXES)


def is_found_unnamed(source: Source, symbol: Symbol) -> bool:
    return "operator " in source.bare_lines[symbol.line - 1]
