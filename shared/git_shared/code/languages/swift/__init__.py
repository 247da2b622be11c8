"""Swift: a module's files share their names, and by custom a type lies in the file of its name."""

import re
from collections.abc import Iterator

from git_shared.code.file_tree import Tree
from git_shared.code.imports import Clause
from git_shared.code.source import Source, Symbol


def import_clauses(statement: str) -> Iterator[Clause]:
    if named := re.search(r"\bimport (?:[a-z]+ )?(\w+)", statement):
        yield Clause(named[1], [])


def resolve_class(tree: Tree, path: str, name: str) -> str | None:
    return tree.only_named(path, f"{name}.swift")


def is_found_unnamed(source: Source, symbol: Symbol) -> bool:
    """An extension may adopt a protocol whose methods the system calls."""
    openers = (source.bare_lines[line - 1] for line in source.outline.above(symbol.line))
    return any(re.search(r"\bextension [\w.]+ ?:", opener) for opener in openers)
