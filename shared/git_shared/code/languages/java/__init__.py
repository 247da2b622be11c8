"""Java: a class lives in the file that its package and name spell, under any source root."""

import re
from collections.abc import Iterator
from posixpath import dirname

from git_shared.code.file_tree import Tree, nearest, within
from git_shared.code.imports import Clause
from git_shared.code.source import Source, Symbol

_SUFFIXES = (".java", ".kt")  # either language imports the other


def import_clauses(statement: str) -> Iterator[Clause]:
    if named := re.match(r"import (?:static )?([\w.$]+?)(\.\*)? ?;", statement):
        name = named[1].rpartition(".")[2]
        yield Clause(named[1], [] if named[2] else [(name, name)])


def resolve(tree: Tree, path: str, module: str, name: str) -> str | None:
    parts = module.removesuffix(".*").split(".")
    if name and name != parts[-1]:
        parts.append(name)
    for size in range(len(parts), 1, -1):  # a nested class or a static member follows its class
        ending = tuple("/" + "/".join(parts[:size]) + suffix for suffix in _SUFFIXES)
        files = (file for suffix in _SUFFIXES for file in tree.named(parts[size - 1] + suffix))
        if found := nearest(path, (file for file in files if f"/{file}".endswith(ending))):
            return found
    return None


def resolve_class(tree: Tree, path: str, name: str) -> str | None:
    """The file of a class in the same package, which needs no import."""
    return tree.first(within(dirname(path), name + suffix) for suffix in _SUFFIXES)


def is_found_unnamed(source: Source, symbol: Symbol) -> bool:
    """Serialisers call accessors."""
    return bool(re.match("(?:get|set|is)[A-Z]", symbol.name))
