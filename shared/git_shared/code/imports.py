"""Import statements. They differ too much for a table, so each language has `import_clauses`."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from git_shared.code.source import Import
from git_shared.code.syntax import Syntax, lines_of

if TYPE_CHECKING:
    from ast_grep_py import SgNode

QUOTED = re.compile(r"""["'`]([^"'`]+)["'`]""")


class Clause(NamedTuple):
    module: str
    bindings: list[tuple[str, str]]  # the module's name for it, and this file's
    is_reexport: bool = False


def read_imports(syntax: Syntax) -> tuple[Import, ...]:
    clauses_of = getattr(syntax.language.module, "import_clauses", _quoted_module)
    return tuple(
        Import(
            module=clause.module,
            names=tuple(local for _, local in clause.bindings),
            line=lines_of(node)[0],
            end_line=lines_of(node)[-1],
            originals=tuple(original for original, _ in clause.bindings),
            is_reexport=clause.is_reexport,
        )
        for node in map(_statement, syntax.find(syntax.language.imports))
        for clause in clauses_of(syntax.written(node))
    )


def _statement(node: "SgNode") -> "SgNode":
    """A `require` call together with the names that it is assigned to."""
    parent = node.parent()
    return parent if parent and parent.kind() == "variable_declarator" else node


def bindings_in(listed: str) -> list[tuple[str, str]]:
    """From `a, b as c` and `{ a, b: c }`."""
    items = re.findall(r"(?:type )?([\w$.*]+)(?:(?: as |: ?)([\w$]+))?", listed)
    return [(name, alias or name) for name, alias in items if (alias or name) not in ("*", "type")]


def _quoted_module(statement: str) -> Iterator[Clause]:
    yield from (Clause(module, []) for module in QUOTED.findall(statement)[:1])
