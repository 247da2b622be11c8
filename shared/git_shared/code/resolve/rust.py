"""Rust: a path walks the module files from the crate's root, this module or another crate."""

import re
from posixpath import dirname, join, split

from git_shared.code.resolve.tree import Tree, folders_above

MANIFESTS = ("Cargo.toml",)

_CRATE_ROOTS = ("lib.rs", "main.rs")
_PACKAGE_NAME = re.compile(
    r"""^\[package\][^\n]*\n(?:(?!\[)[^\n]*\n)*?[ \t]*name[ \t]*=[ \t]*["']([\w-]+)""", re.MULTILINE
)


def resolve(tree: Tree, path: str, module: str, name: str) -> str | None:
    first, *rest = [part for part in (*module.split("::"), name) if part] or ["self"]
    file = _start(tree, path, first)
    for part in rest:
        inner = file and _step(tree, file, part)
        if not inner:
            break  # the rest names an item
        file = inner
    return file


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
