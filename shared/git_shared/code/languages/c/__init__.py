"""C and C++: a header lies beside the file that includes it, or under some include folder."""

import re
from collections.abc import Iterator

from git_shared.code.file_tree import Tree, folders_above, nearest, within
from git_shared.code.imports import Clause
from git_shared.code.source import Source, Symbol

_SOURCES = (".c", ".cc", ".cpp", ".cxx")


def import_clauses(statement: str) -> Iterator[Clause]:
    named = re.match(r'# ?include ?["<]([^">]+)', statement)
    yield Clause(named[1] if named else "", [])


def resolve(tree: Tree, path: str, module: str, name: str) -> str | None:
    beside = (
        within(folder, inner + module)
        for folder in folders_above(path)
        for inner in ("", "include/", "src/")
    )
    # A bare name elsewhere in the tree may only be a namesake of the system's header.
    files = tree.named(module.rpartition("/")[2]) if "/" in module else ()
    return tree.first(beside) or nearest(path, (one for one in files if one.endswith(f"/{module}")))


def is_confined(source: Source, symbol: Symbol) -> bool:
    """What is static in a header is for all who include it."""
    return source.path.endswith(_SOURCES) and not (symbol.owner or is_found_unnamed(source, symbol))


def is_found_unnamed(source: Source, symbol: Symbol) -> bool:
    """An enum serves by its members, and a class's static value is declared elsewhere."""
    line = source.bare_lines[symbol.line - 1]
    return not symbol.is_callable and ("enum " in line or f"::{symbol.name}" in line)
