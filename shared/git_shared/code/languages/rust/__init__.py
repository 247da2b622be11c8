"""Rust: a path walks the module files from the crate's root, this module or another crate."""

import re
from collections.abc import Iterator
from posixpath import dirname, join, split

from git_shared.code.file_tree import Tree, folders_above
from git_shared.code.imports import Clause, bindings_in

MANIFESTS = ("Cargo.toml",)

_CRATE_ROOTS = ("lib.rs", "main.rs")
_PACKAGE_NAME = re.compile(
    r"""^\[package\][^\n]*\n(?:(?!\[)[^\n]*\n)*?[ \t]*name[ \t]*=[ \t]*["']([\w-]+)""", re.MULTILINE
)


def import_clauses(statement: str) -> Iterator[Clause]:
    parts = re.search(r"\b(use|mod) (.*?) ?;", statement)
    if not parts:
        return
    if parts[1] == "mod":
        yield Clause(f"self::{parts[2]}", [])
        return
    by_module: dict[str, list[tuple[str, str]]] = {}
    for path in _use_paths(parts[2]):
        module, _, last = path.replace("::self", "").rpartition("::")
        bound = [binding for binding in bindings_in(last) if binding[1] != "_"]
        by_module.setdefault(module or last.partition(" ")[0], []).extend(bound)
    for module, bindings in by_module.items():
        yield Clause(module, bindings, statement.startswith("pub"))


def _use_paths(tree: str) -> Iterator[str]:
    """`a::b` and `a::c::d` from `a::{b, c::{d}}`."""
    prefixes = [""]
    for item, mark in re.findall(r" ?([^{},]*?) ?([{},]|$)", tree):
        if mark == "{":
            prefixes.append(prefixes[-1] + item)
        elif item:
            yield prefixes[-1] + item
        if mark == "}" and len(prefixes) > 1:
            prefixes.pop()


def resolve(tree: Tree, path: str, module: str, name: str) -> str | None:
    first, *rest = [part for part in (*module.split("::"), name) if part] or ["self"]
    file = _start(tree, path, first)
    for part in rest:
        inner = file and _step(tree, file, part)
        if not inner:
            break  # the rest names an item
        file = inner
    return file


def hides_module(root: str, text: str, path: str) -> bool:
    """Whether the crate's root keeps the file's module to itself, and passes on none of it."""
    module = path.removeprefix(join(dirname(root), "")).partition("/")[0].removesuffix(".rs")
    lines = [line.replace("crate::", "").replace("self::", "") for line in text.split("\n")]
    is_passed_on = any(line.startswith(("pub use {", f"pub use {module}::")) for line in lines)
    return path != root and f"pub mod {module}" not in text and not is_passed_on


def _start(tree: Tree, path: str, first: str) -> str | None:
    if first == "self":
        return path
    if first == "crate":
        return tree.first(
            join(above, root) for above in folders_above(path) for root in _CRATE_ROOTS
        )
    return _step(tree, path, first) or tree.index(_crates).get(first)


def _step(tree: Tree, file: str, part: str) -> str | None:
    """The file of the submodule, or with `super` of the parent."""
    directory, name = split(file)
    own = directory if name in ("mod.rs", *_CRATE_ROOTS) else file.removesuffix(".rs")
    if part == "super":
        return _module_file(tree, dirname(own), "mod.rs", *_CRATE_ROOTS)
    return _module_file(tree, join(own, part), "mod.rs")


def _module_file(tree: Tree, directory: str, *inside: str) -> str | None:
    return tree.first([f"{directory}.rs", *(join(directory, name) for name in inside)])


def _crates(tree: Tree) -> dict[str, str]:
    return {
        declared[1].replace("-", "_"): root
        for directory, text in tree.manifests_named("Cargo.toml")
        if (declared := _PACKAGE_NAME.search(text))
        and (root := tree.first([join(directory, "src/lib.rs")]))
    }
