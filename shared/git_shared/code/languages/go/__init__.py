"""Go: an import path is a module's name, then a directory inside that module."""

import re
from collections.abc import Iterator

from git_shared.code.file_tree import Tree, within
from git_shared.code.imports import QUOTED, Clause
from git_shared.code.source import Source, Symbol, SymbolKind

MANIFESTS = ("go.mod",)


def import_clauses(statement: str) -> Iterator[Clause]:
    if quoted := QUOTED.search(statement):
        package = (
            re.sub(r"[/.]v\d+$", "", quoted[1])
            .rpartition("/")[2]
            .removeprefix("go-")
            .removesuffix("-go")
        )
        local = statement[: quoted.start()].strip() or package
        yield Clause(quoted[1], [] if local in ("_", ".") else [(package, local)])


def resolve(tree: Tree, path: str, module: str, name: str) -> str | None:
    for prefix, root in tree.index(_modules):
        if f"{module}/".startswith(f"{prefix}/"):
            package = within(root, "." + module.removeprefix(prefix))
            if package in tree.index(_packages):
                return f"{package}/"
    return None


def _modules(tree: Tree) -> list[tuple[str, str]]:
    """Each module's name and directory; a nested module comes before its parent."""
    modules = [
        (declared[1], directory)
        for directory, text in tree.manifests_named("go.mod")
        if (declared := re.search(r'^[ \t]*module[ \t]+"?([^\s"]+)', text, re.MULTILINE))
    ]
    return sorted(modules, reverse=True)


def _packages(tree: Tree) -> set[str]:
    return {path.rpartition("/")[0] for path in tree.paths if path.endswith(".go")}


def is_found_unnamed(source: Source, symbol: Symbol) -> bool:
    """A constant whose place numbers the others, or a method that an interface asks for."""
    if symbol.owner[:1].islower() and symbol.name[0].isupper():
        return True
    if symbol.kind is SymbolKind.CONSTANT:
        line = source.bare_lines[symbol.line - 1]
        return "=" not in line or "iota" in line
    return bool(re.search(r"\(\w+ context\.Context, \w+ \*[\w.]+Request\b", symbol.signature))
