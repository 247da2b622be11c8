"""Imports and variables that nothing reads, and code left in comments."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from git_shared.code.source import Import, Smell, Source
from git_shared.code.syntax import Syntax, field_at, line_of
from git_shared.tables import Pattern, Rules, Table

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_LONGEST_LINE = 200
_BINDINGS = (
    "identifier",
    "simple_identifier",
    "variable_name",
    "shorthand_property_identifier_pattern",
)
_NAME = re.compile(r"[\w$]+")


class _Rules(Rules):
    reexporting_files: Pattern
    implicit_imports: Pattern
    waiver: Pattern
    typed_comment: Pattern
    reflection: Pattern
    held: Pattern
    generated_accessors: Pattern
    code_in_comment: Pattern
    definition_in_comment: Pattern
    least_commented_lines: int


_rules = Table(__file__, _Rules)


def unused_imports(syntax: Syntax, source: Source) -> Iterator[Smell]:
    checked = syntax.language.checked_imports
    rules = _rules()
    if not checked or not source.imports or rules.reexporting_files.search(source.path):
        return
    lines = syntax.text.split("\n")
    stated = {n for one in source.imports for n in range(one.line, one.end_line + 1)}
    # Strings count, for quoted annotations and `__all__`; so do types named in comments.
    uses = _names(text for n, text in enumerate(source.code_lines, 1) if n not in stated)
    uses += _names(rules.typed_comment.findall(syntax.text))
    for statement in source.imports:
        written = "\n".join(lines[statement.line - 1 : statement.end_line])
        for name in statement.names:
            is_suspect = not uses[name] and checked.match(name)
            if is_suspect and not _is_meant(statement, name, written):
                rows = enumerate(written.split("\n"), statement.line)
                line = next((at for at, row in rows if name in _NAME.findall(row)), statement.line)
                yield Smell("unused_import", line, name)


def _is_meant(statement: Import, name: str, written: str) -> bool:
    """Whether the name is imported for its effect or for others, or shares a line with its use."""
    rules = _rules()
    is_submodule = statement.module.startswith(f"{name}.")
    return bool(
        statement.is_reexport
        or is_submodule
        or rules.implicit_imports.search(f"{statement.module} {name}")
        or rules.waiver.search(written)
        or f"{name} as {name}" in written
        or re.search(r";\s*(?!//|/\*)\S", written)
    )


def unused_variables(syntax: Syntax, source: Source, lines: Container[int]) -> Iterator[Smell]:
    @cache
    def names_in(extent: range) -> Counter[str] | None:
        body = "\n".join(source.code_lines[extent.start - 1 : extent.stop - 1])
        return None if _rules().reflection.search(body) else _names([body])

    for node in syntax.of_kind(syntax.language.locals):
        line = line_of(node)
        function = source.enclosing(line) if line in lines else None
        if not (function and function.is_callable) or _rules().held.search(
            source.bare_lines[line - 1]
        ):
            continue
        for target in _bound_names(field_at(node, syntax.language.locals[node.kind()])):
            name, names = target.text(), names_in(function.lines)
            if names and names[name] == 1 and name != function.name and not _is_kept(node, name):
                yield Smell("unused_variable", line_of(target), name)


def _bound_names(target: "SgNode | None") -> list["SgNode"]:
    """A name, or those in `{ a, b }`. Beside a `...rest` they serve to leave fields out."""
    if target is None or "..." in target.text():
        return []
    parts = target.children() if target.kind() == "object_pattern" else [target]
    return [part for part in parts if part.kind() in _BINDINGS]


def unused_fields(syntax: Syntax, source: Source) -> Iterator[Smell]:
    """Collaborators that a class holds and never turns to."""
    declared = syntax.language.collaborator_field
    fields = list(declared.finditer(syntax.bare)) if declared else []
    if fields and not _rules().generated_accessors.search(syntax.bare):
        names = _names(source.code_lines)
        for field in (one for one in fields if names[one["name"]] == 1):
            line = syntax.bare.count("\n", 0, field.end()) + 1
            yield Smell("unused_variable", line, field["name"])


def _is_kept(node: "SgNode", name: str) -> bool:
    """Marked as unused on purpose, or a field of a class that is defined in the function."""
    kinds = (above.kind() for above in node.ancestors())
    holder = next((kind for kind in kinds if re.search("class|function|method", kind)), "")
    return name.lstrip("$").startswith("_") or "class" in holder


def commented_code(syntax: Syntax, source: Source) -> Iterator[Smell]:
    """Outside a function it takes a whole definition: other comments there are examples of use."""
    rules = _rules()
    alone = [node for node in syntax.comments if not source.code_lines[line_of(node) - 1]]
    for _, run in groupby(enumerate(alone), key=lambda pair: line_of(pair[1]) - pair[0]):
        block = [node for _, node in run]
        line = line_of(block[0])
        function = source.enclosing(line)
        name = function.name if function and function.is_callable else ""
        if not name and not rules.definition_in_comment.match(block[0].text()):
            continue
        code = sum(bool(rules.code_in_comment.match(node.text()[:_LONGEST_LINE])) for node in block)
        if code >= max(rules.least_commented_lines, len(block) / 2):
            yield Smell("commented_code", line, name)


def _names(lines: Iterable[str]) -> Counter[str]:
    """In a string or a template, `$total` reads `total`."""
    names = _NAME.findall("\n".join(lines))
    parts = ((name, part) for name in names if "$" in name for part in name.split("$"))
    inner = [one for name, part in parts for one in (part, f"${part}") if one != name]
    return Counter(names + inner)
