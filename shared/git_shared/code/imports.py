"""Import statements, which differ too much between languages for a table."""

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from git_shared.code.source import Import
from git_shared.code.syntax import Syntax, lines_of

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_QUOTED = re.compile(r"""["'`]([^"'`]+)["'`]""")


class _Clause(NamedTuple):
    module: str
    bindings: list[tuple[str, str]]  # the module's name for it, and this file's
    is_reexport: bool = False


def read_imports(syntax: Syntax) -> tuple[Import, ...]:
    clauses_of = _READERS[syntax.language.name]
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


def _bindings(listed: str) -> list[tuple[str, str]]:
    """From `a, b as c` and `{ a, b: c }`."""
    items = re.findall(r"(?:type )?([\w$.*]+)(?:(?: as |: ?)([\w$]+))?", listed)
    return [(name, alias or name) for name, alias in items if (alias or name) not in ("*", "type")]


def _ecmascript(statement: str) -> Iterator[_Clause]:
    quoted = _QUOTED.search(statement)
    if quoted and "${" not in quoted[1]:
        head = statement[: quoted.start()]
        listed = re.match(r"(?:import|export)\b(.*)\bfrom ?$|(?:import )?(\{.*\}|[\w$]+).*=", head)
        bindings = _bindings(listed[1] or listed[2] or "") if listed else []
        yield _Clause(quoted[1], bindings, statement.startswith("export"))


def _python(statement: str) -> Iterator[_Clause]:
    if named := re.match(r"from ?(\S+) import\b(.*)", statement):
        yield _Clause(named[1], _bindings(named[2]))
        return
    for module, local in _bindings(statement.removeprefix("import")):
        yield _Clause(module, [(module, local.partition(".")[0])])


def _go(statement: str) -> Iterator[_Clause]:
    if quoted := _QUOTED.search(statement):
        package = re.sub(r"[/.]v\d+$", "", quoted[1]).rpartition("/")[2].removeprefix("go-")
        local = statement[: quoted.start()].strip() or package
        yield _Clause(quoted[1], [] if local in ("_", ".") else [(package, local)])


def _rust(statement: str) -> Iterator[_Clause]:
    parts = re.search(r"\b(use|mod) (.*?) ?;", statement)
    if not parts:
        return
    if parts[1] == "mod":
        yield _Clause(f"self::{parts[2]}", [])
        return
    by_module: dict[str, list[tuple[str, str]]] = {}
    for path in _use_paths(parts[2]):
        module, _, last = path.replace("::self", "").rpartition("::")
        bound = [binding for binding in _bindings(last) if binding[1] != "_"]
        by_module.setdefault(module or last.partition(" ")[0], []).extend(bound)
    for module, bindings in by_module.items():
        yield _Clause(module, bindings, statement.startswith("pub"))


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


def _java(statement: str) -> Iterator[_Clause]:
    if named := re.match(r"import (?:static )?([\w.$]+?)(\.\*)? ?;", statement):
        name = named[1].rpartition(".")[2]
        yield _Clause(named[1], [] if named[2] else [(name, name)])


def _ruby(statement: str) -> Iterator[_Clause]:
    if (quoted := _QUOTED.search(statement)) and "#{" not in quoted[1]:
        is_relative = statement.startswith("require_relative") and not quoted[1].startswith(".")
        yield _Clause(f"./{quoted[1]}" if is_relative else quoted[1], [])


_READERS: dict[str, Callable[[str], Iterator[_Clause]]] = {
    "typescript": _ecmascript,
    "javascript": _ecmascript,
    "python": _python,
    "go": _go,
    "rust": _rust,
    "java": _java,
    "ruby": _ruby,
}
