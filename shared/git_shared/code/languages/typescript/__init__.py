"""TypeScript and JavaScript."""

import re
from collections.abc import Iterator

from git_shared.code.imports import QUOTED, Clause, bindings_in
from git_shared.code.languages.typescript.modules import MANIFESTS, resolve
from git_shared.code.source import Source, Symbol

__all__ = ["MANIFESTS", "import_clauses", "resolve"]


def import_clauses(statement: str) -> Iterator[Clause]:
    quoted = QUOTED.search(statement)
    if quoted and "${" not in quoted[1]:
        head = statement[: quoted.start()]
        listed = re.match(r"(?:import|export)\b(.*)\bfrom ?$|(?:import )?(\{.*\}|[\w$]+).*=", head)
        bindings = bindings_in(listed[1] or listed[2] or "") if listed else []
        yield Clause(quoted[1], bindings, statement.startswith("export"))


def is_confined(source: Source, symbol: Symbol) -> bool:
    line = source.bare_lines[symbol.line - 1]
    if symbol.owner:
        return "private " in line or symbol.name.startswith("#")
    # A script that is no module shares its names with the page.
    is_module = source.imports or any(one.is_public for one in source.symbols)
    return bool(is_module) and not re.match(r"\s|export\b|declare\b", line)


def is_found_unnamed(source: Source, symbol: Symbol) -> bool:
    """What is indented and in no class is an object's hook, or adds to another's types."""
    line = source.bare_lines[symbol.line - 1]
    return "export default" in line or (not symbol.owner and line[0].isspace())
