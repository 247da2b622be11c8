"""C#: `using` opens a namespace, and by custom a type lies in the file of its name."""

import re
from collections.abc import Iterator

from git_shared.code.file_tree import Tree
from git_shared.code.imports import Clause
from git_shared.code.route_paths import UNKNOWN
from git_shared.code.source import Source, Symbol


def import_clauses(statement: str) -> Iterator[Clause]:
    if used := re.search(r"using (?:static )?(?:(\w+) ?= ?)?(?:global::)?([\w.]+)", statement):
        yield Clause(used[2], [(used[2].rpartition(".")[2], used[1])] if used[1] else [])


def resolve(tree: Tree, path: str, module: str, name: str) -> str | None:
    """A namespace is no file; an alias or a `using static` names a type that is."""
    ending = "/" + "/".join(module.split(".")[-2:]) + ".cs"
    files = tree.named(ending.rpartition("/")[2]) if "." in module else ()
    return next((file for file in files if f"/{file}".endswith(ending)), None)


def resolve_class(tree: Tree, path: str, name: str) -> str | None:
    return tree.only_named(path, f"{name}.cs")


def is_confined(source: Source, symbol: Symbol) -> bool:
    """The other parts of a partial class see what is private."""
    owner = source.owner_of(symbol)
    is_whole = owner is not None and "partial " not in source.bare_lines[owner.line - 1]
    line = source.bare_lines[symbol.line - 1]
    return is_whole and "private " in line and "protected " not in line


def is_found_unnamed(source: Source, symbol: Symbol) -> bool:
    """A class of extension methods is never named, and a serialiser reads properties."""
    return "static class" in source.bare_lines[symbol.line - 1] or (
        symbol.is_callable and not symbol.parameter_span[1]
    )


def route_address(path: str, handler: Symbol | None, owner: Symbol | None) -> str | None:
    """An action's template follows its controller's, unless it starts at the root."""
    if handler is None or owner is None:
        return path
    path = path or _template(handler)
    if not path.startswith(("/", "~/")):
        if not _template(owner):  # it may come from a base class, or an attribute of the project's
            return None
        path = f"{_template(owner)}/{path}"
    path = path.lstrip("~").replace("[controller]", owner.name.removesuffix("Controller"))
    return path.replace("[action]", handler.name.removesuffix("Async"))


def _template(symbol: Symbol) -> str:
    found = re.search(r'\bRoute\(\s*(?:"([^"]*)"\s*[,)])?', " ".join(symbol.decorators))
    if found is None:
        return ""
    return UNKNOWN if found[1] is None else found[1]
