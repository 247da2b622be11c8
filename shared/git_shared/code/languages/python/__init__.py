"""Python: relative imports, and absolute ones from every directory that holds a top package."""

import re
import sys
from collections.abc import Iterator
from posixpath import dirname, join

from git_shared.code.file_tree import Tree, folders_above, nearest, within
from git_shared.code.imports import Clause, bindings_in


def import_clauses(statement: str) -> Iterator[Clause]:
    if named := re.match(r"from ?(\S+) import\b(.*)", statement):
        yield Clause(named[1], bindings_in(named[2]))
        return
    for module, local in bindings_in(statement.removeprefix("import")):
        yield Clause(module, [(module, local.partition(".")[0])])


def resolve(tree: Tree, path: str, module: str, name: str) -> str | None:
    dotted = module.lstrip(".")
    if levels := len(module) - len(dotted):
        roots = [within(dirname(path), "../" * (levels - 1))]
    else:
        roots = list(_roots(tree, path, dotted.partition(".")[0]))
    places = (within(root, dotted.replace(".", "/")) for root in roots)
    return tree.first(file for place in places for file in _spellings(place, name))


def _spellings(place: str, name: str) -> Iterator[str]:
    for start in (join(place, name), place) if name else (place,):  # the name may be a submodule
        yield from (f"{start}.py", join(start, "__init__.py"))


def _roots(tree: Tree, path: str, package: str) -> Iterator[str]:
    if package in sys.stdlib_module_names:
        return
    yield from (directory for directory in folders_above(path) if not _is_package(tree, directory))
    yield "src"
    if marker := nearest(path, tree.index(_top_packages).get(package, ())):
        yield dirname(dirname(marker))


def _top_packages(tree: Tree) -> dict[str, list[str]]:
    packages: dict[str, list[str]] = {}
    for marker in tree.named("__init__.py"):
        root, _, name = dirname(marker).rpartition("/")
        if not any(_is_package(tree, directory) for directory in folders_above(join(root, name))):
            packages.setdefault(name, []).append(marker)
    return packages


def _is_package(tree: Tree, directory: str) -> bool:
    return f"{directory}/__init__.py" in tree.paths


def syntax_error(text: str) -> tuple[int, bool] | None:
    """Bad indentation is the one fault that the grammar forgives and every version refuses."""
    import ast
    import warnings

    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(text)
    except IndentationError as error:
        return error.lineno or 0, True
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return 0, False
    return None
