"""Java: a class lives in the file that its package and name spell, under any source root."""

import re
from collections.abc import Iterator
from posixpath import dirname

from git_shared.code.file_tree import Tree, nearest
from git_shared.code.imports import Clause
from git_shared.code.source import Source, Symbol


def import_clauses(statement: str) -> Iterator[Clause]:
    if named := re.match(r"import (?:static )?([\w.$]+?)(\.\*)? ?;", statement):
        name = named[1].rpartition(".")[2]
        yield Clause(named[1], [] if named[2] else [(name, name)])


def resolve(tree: Tree, path: str, module: str, name: str) -> str | None:
    parts = module.removesuffix(".*").split(".")
    if name and name != parts[-1]:
        parts.append(name)
    for size in range(len(parts), 1, -1):  # a nested class or a static member follows its class
        ending = "/" + "/".join(parts[:size]) + ".java"
        files = tree.named(f"{parts[size - 1]}.java")
        if found := nearest(path, (file for file in files if f"/{file}".endswith(ending))):
            return found
    return None


def resolve_class(tree: Tree, path: str, name: str) -> str | None:
    """The file of a class in the same package, which needs no import."""
    return tree.first([f"{dirname(path)}/{name}.java".removeprefix("/")])


def is_confined(source: Source, symbol: Symbol) -> bool:
    return bool(symbol.owner) and "private " in source.bare_lines[symbol.line - 1]


def is_found_unnamed(source: Source, symbol: Symbol) -> bool:
    """Serialisers call accessors."""
    return bool(re.match("(?:get|set|is)[A-Z]", symbol.name))
