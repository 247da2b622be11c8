"""Ruby: required files, and constants that are loaded from the file that their name spells."""

import re
from collections.abc import Iterator, Sequence
from posixpath import dirname

from git_shared.code.file_tree import Tree, nearest, within
from git_shared.code.imports import QUOTED, Clause
from git_shared.code.source import Source, Symbol, SymbolKind

# Rails' and a gem's own directories, and a project's flat extra ones.
_LOAD_PATH = re.compile(
    r"(?:^|/)(?:lib|app/[^/]+(?:/concerns)?)/|^(?!(?:spec|test|config|db|bin|scripts?)/)\w+/(?=\w+\.rb)"
)


def import_clauses(statement: str) -> Iterator[Clause]:
    if (quoted := QUOTED.search(statement)) and "#{" not in quoted[1]:
        is_relative = statement.startswith("require_relative") and not quoted[1].startswith(".")
        yield Clause(f"./{quoted[1]}" if is_relative else quoted[1], [])


def resolve(tree: Tree, path: str, module: str, name: str) -> str | None:
    feature = module.removesuffix(".rb")
    if feature.startswith("."):
        return tree.first([within(dirname(path), f"{feature}.rb")])
    files = tree.index(_loadable).get(_spelling(feature), ())
    return nearest(path, (file for file in files if file.endswith(f"/{feature}.rb")))


def resolve_constant(
    tree: Tree, path: str, nesting: Sequence[str], constant: Sequence[str]
) -> str | None:
    """The file of `A::B`, as written inside the classes and modules of `nesting`."""
    loadable = tree.index(_loadable)
    names = list(constant)
    if len(names) > 1 and names[-1].isupper():  # a value, kept in its class's file
        names.pop()
    for depth in range(len(nesting), -1, -1):
        if files := loadable.get(_spelling("/".join([*nesting[:depth], *names]))):
            return nearest(path, files)
    return None


def _loadable(tree: Tree) -> dict[str, list[str]]:
    files: dict[str, list[str]] = {}
    for path in tree.paths:
        if path.endswith(".rb") and (root := _LOAD_PATH.search(path)):
            files.setdefault(_spelling(path[root.end() : -3]), []).append(path)
    return files


def _spelling(name: str) -> str:
    """The same for `OAuth::HTTPClient` and `oauth/http_client`, whatever the inflections."""
    return name.replace("::", "/").replace("_", "").lower()


def is_found_unnamed(source: Source, symbol: Symbol) -> bool:
    """A class is looked up by a name that is made from a symbol."""
    return symbol.kind is SymbolKind.CLASS
