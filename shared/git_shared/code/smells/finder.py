"""All of a file's smells."""

from collections.abc import Sequence

from git_shared.code.smells.loops import loop_smells
from git_shared.code.smells.magic import magic_values
from git_shared.code.smells.unused import (
    commented_code,
    unused_fields,
    unused_imports,
    unused_variables,
)
from git_shared.code.source import Smell, Source
from git_shared.code.syntax import Syntax, line_of


def find_smells(syntax: Syntax, source: Source, edits: Sequence[range] | None) -> tuple[Smell, ...]:
    lines = range(1, len(source.code_lines) + 1) if edits is None else _around(source, edits)
    by_rule = (
        Smell(kind, line_of(("precedes" in rule and node.next()) or node), "")
        for kind, rule in syntax.language.smells.items()
        for node in syntax.find(rule)
    )
    smells = {
        *by_rule,
        *loop_smells(syntax, source, lines),
        *magic_values(syntax, source, lines),
        *unused_imports(syntax, source),
        *unused_variables(syntax, source, lines),
        *unused_fields(syntax, source),
        *commented_code(syntax, source),
    }
    kept = (smell for smell in smells if smell.line not in source.test_lines)
    return tuple(sorted(kept, key=lambda smell: (smell.line, smell.kind, smell.subject)))


def _around(source: Source, edits: Sequence[range]) -> set[int]:
    """The edited lines, and all of each function that holds one or has a gap inside it."""
    lines = {line for edit in edits for line in edit}
    holders = {source.enclosing(line) for line in lines}
    for gap in (edit.start for edit in edits if not edit):
        holders |= {source.enclosing(gap - 1)} & {source.enclosing(gap)}
    return lines.union(*(holder.lines for holder in holders if holder and holder.is_callable))
