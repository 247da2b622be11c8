"""TypeScript and JavaScript."""

import re
from collections.abc import Iterator

from git_shared.code.imports import QUOTED, Clause, bindings_in
from git_shared.code.languages.typescript.modules import MANIFESTS, resolve

__all__ = ["MANIFESTS", "import_clauses", "resolve"]


def import_clauses(statement: str) -> Iterator[Clause]:
    quoted = QUOTED.search(statement)
    if quoted and "${" not in quoted[1]:
        head = statement[: quoted.start()]
        listed = re.match(r"(?:import|export)\b(.*)\bfrom ?$|(?:import )?(\{.*\}|[\w$]+).*=", head)
        bindings = bindings_in(listed[1] or listed[2] or "") if listed else []
        yield Clause(quoted[1], bindings, statement.startswith("export"))
