"""PHP: Composer's PSR-4 table says in which folder a namespace lies."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from posixpath import dirname

from git_shared.code.file_tree import Tree, nearest, within
from git_shared.code.imports import QUOTED, Clause
from git_shared.code.source import Source, Symbol

MANIFESTS = ("composer.json",)


def import_clauses(statement: str) -> Iterator[Clause]:
    if not statement.lower().startswith("use "):
        yield from (Clause(file, []) for file in QUOTED.findall(statement)[-1:])
        return
    prefix, _, listed = re.sub(r"\b(?:function|const) ", "", statement[4:]).rpartition("{")
    for written, alias in re.findall(r"([\w\\]+)(?: as (\w+))?", listed):
        name = written.rpartition("\\")[2]
        yield Clause((prefix.strip() + written).lstrip("\\"), [(name, alias or name)])


def resolve(tree: Tree, path: str, module: str, name: str) -> str | None:
    if "." in module:  # a required file
        return tree.first(within(start, module.lstrip("/")) for start in (dirname(path), ""))
    mapped = (
        within(folder, module.removeprefix(prefix).replace("\\", "/") + ".php")
        for prefix, folder in tree.index(_namespaces)
        if module.startswith(prefix)
    )
    ending = f"/{module}.php".replace("\\", "/").lower()
    files = tree.named(module.rpartition("\\")[2] + ".php") if "\\" in module else ()
    spelled = (file for file in files if f"/{file}".lower().endswith(ending))
    return tree.first(mapped) or nearest(path, spelled)


def _namespaces(tree: Tree) -> list[tuple[str, str]]:
    """Each prefix and its folder, the longer first."""
    found = []
    for directory, text in tree.manifests_named("composer.json"):
        with suppress(ValueError, AttributeError, TypeError):
            table = json.loads(text)
            for key in ("autoload", "autoload-dev"):
                for prefix, folders in table.get(key, {}).get("psr-4", {}).items():
                    listed = [folders] if isinstance(folders, str) else folders
                    found += [(prefix, within(directory, folder)) for folder in listed]
    return sorted(found, reverse=True)


def resolve_class(tree: Tree, path: str, name: str) -> str | None:
    """The file of a class in the same namespace, which needs no import."""
    return tree.first([within(dirname(path), f"{name}.php")])


def is_confined(source: Source, symbol: Symbol) -> bool:
    """A trait's private methods are for the classes that use it."""
    owner = source.owner_of(symbol)
    return owner is not None and "trait " not in source.bare_lines[owner.line - 1]
