"""All of a file's smells."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from git_shared.code.smells.loops import loop_smells
from git_shared.code.smells.magic import magic_values
from git_shared.code.smells.unused import (
    commented_code,
    unused_fields,
    unused_imports,
    unused_variables,
)
from git_shared.code.source import Smell, Source
from git_shared.code.syntax import Syntax, find_in, line_of, lines_of

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_LINES_PER_SEARCH = 80  # each search compiles its rule, which costs as much as walking these


def find_smells(syntax: Syntax, source: Source, edits: Sequence[range] | None) -> tuple[Smell, ...]:
    lines = _around(source, [range(1, len(source.code_lines) + 1)] if edits is None else edits)
    parts = list(_parts_on(syntax.root, source, lines))
    parts = parts if len(parts) * _LINES_PER_SEARCH < len(source.code_lines) else [syntax.root]
    by_rule = (
        Smell(kind, line_of(("precedes" in rule and node.next()) or node), "")
        for kind, rule in syntax.language.smells.items()
        for node in find_in(parts, rule)
    )
    smells = {
        *by_rule,
        *loop_smells(syntax, source, find_in(parts, syntax.language.loops), lines),
        *magic_values(syntax, source, lines),
        *unused_imports(syntax, source),
        *unused_variables(syntax, source, lines),
        *unused_fields(syntax, source),
        *commented_code(syntax, source),
    }
    kept = (smell for smell in smells if smell.line not in source.test_lines)
    return tuple(sorted(kept, key=lambda smell: (smell.line, smell.kind, smell.subject)))


def _parts_on(node: "SgNode", source: Source, lines: set[int]) -> Iterator["SgNode"]:
    """What lies on the lines, without the rest of its class: a search walks every node."""
    for child in node.named_children():
        own = lines_of(child)
        if lines.isdisjoint(own):
            continue
        holder = source.enclosing(own.start)
        is_holder = holder and not holder.is_callable and len(source.symbols_on(own)) > 1
        yield from _parts_on(child, source, lines) if is_holder else [child]


def _around(source: Source, edits: Sequence[range]) -> set[int]:
    """The edited lines, and all of each function that holds one or has a gap inside it."""
    lines = {line for edit in edits for line in edit}
    holders = {source.enclosing(line) for line in lines}
    for gap in (edit.start for edit in edits if not edit):
        holders |= {source.enclosing(gap - 1)} & {source.enclosing(gap)}
    return lines.union(*(holder.lines for holder in holders if holder and holder.is_callable))
