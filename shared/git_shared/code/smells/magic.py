"""Numbers in logic that have no name."""

import re
from collections.abc import Container, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from git_shared.code.source import Smell, Source, SymbolKind
from git_shared.code.syntax import Syntax, line_of, lines_of, offsets
from git_shared.code.words import words_of
from git_shared.tables import Pattern, Rules, Table, Words

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_DECIMAL = re.compile(r"(?:[1-9][\d_]*|0)(?:\.\d+)?(?:e\d+)?(?![\dxob_])")
_MOST_NUMBERS = 500  # in a file; finding a node's parent takes as long as the tree is deep
_REACH = 200  # characters before a number in which its callee or key is looked for
_NEAR = 20  # characters on each side that tell a quantity from a conversion
_CALLEE = re.compile(r"([\w$.:!]+)(?:\((?:[^()]|\([^()]*\))*| [^()\n]*)$")
_KEY = re.compile(r"([\w-]+)[\"'\]]?\s*(?::|=>?)[^:=]*$")


class _Rules(Rules):
    plain: Words
    units: Words
    quantity: Pattern
    wrappers: Words
    statuses: Words
    about_status: Pattern
    layout_words: Words
    tuning_words: Words
    telling_callees: Pattern
    looking_up: Pattern
    naming: Pattern
    address: Pattern
    default: Pattern
    layout_files: Pattern


_rules = Table(__file__, _Rules)


def magic_values(syntax: Syntax, source: Source, lines: Container[int]) -> Iterator[Smell]:
    rules = _rules()
    if rules.layout_files.search(source.path):
        return
    yield from _addresses(syntax, source)
    markup = {line for node in syntax.of_kind(syntax.language.markup) for line in lines_of(node)}
    suspects = (
        (node, line, value)
        for node in syntax.of_kind(syntax.language.numbers)
        if (line := line_of(node)) in lines and line not in markup
        if (value := _value_of(node)) not in rules.plain and _is_in_logic(source, line)
    )
    for node, line, value in islice(suspects, _MOST_NUMBERS):
        if _is_unexplained(syntax, node, value):
            yield Smell("magic_number", line, value)


def _value_of(node: "SgNode") -> str:
    """Masks and modes, which are written in other bases, count as zero."""
    number = _DECIMAL.match(node.text())
    return number[0].replace("_", "").removesuffix(".0") if number else "0"


def _addresses(syntax: Syntax, source: Source) -> Iterator[Smell]:
    for found in _rules().address.finditer(syntax.code):
        line = syntax.code.count("\n", 0, found.start()) + 1
        if _is_in_logic(source, line) and not _rules().default.search(source.code_lines[line - 1]):
            yield Smell("hardcoded_address", line, found[1] or found[2])


def _is_in_logic(source: Source, line: int) -> bool:
    """Not in a constant, a field, a decorator or a line that only gives the number a name."""
    holder = source.enclosing(line)
    if holder is None:
        is_inside = source.bare_lines[line - 1].startswith((" ", "\t"))
    elif holder.is_callable:
        is_inside = line >= holder.line
    else:
        body = "".join(source.bare_lines[holder.line - 1 : line])
        is_inside = holder.kind is SymbolKind.VARIABLE and "=>" in body
    return is_inside and not _rules().naming.match(source.bare_lines[line - 1])


def _is_unexplained(syntax: Syntax, node: "SgNode", value: str) -> bool:
    rules = _rules()
    start, end = offsets(node)
    before = syntax.code[max(start - _REACH, 0) : start]
    line = before.rpartition("\n")[2] + syntax.code[start : end + _REACH].partition("\n")[0]
    words = set(words_of(line))
    callee = _CALLEE.search(syntax.bare, max(start - _REACH, 0), start)
    if (
        (value in rules.statuses and rules.about_status.search(before[-80:] + line))
        or not words.isdisjoint(rules.layout_words)
        or (callee and rules.telling_callees.search(callee[1]))
    ):
        return False
    use = _use_of(syntax, node)
    if use == "keyed":
        key = _KEY.search(before)
        return key is not None and not rules.tuning_words.isdisjoint(words_of(key[1]))
    if callee and rules.looking_up.search(callee[1]):
        return False
    if use == "operand" and value in rules.units:
        around = f"{syntax.bare[max(start - _NEAR, 0) : start]}#{syntax.bare[end : end + _NEAR]}"
        return bool(rules.quantity.search(around))
    return use in ("argument", "operand")


def _use_of(syntax: Syntax, node: "SgNode") -> str | None:
    parent = node.parent() or node
    while parent.kind() in _rules().wrappers:
        parent = parent.parent() or node
    if parent.kind() in syntax.language.shapes.pairs and len(parent.named_children()) > 1:
        return "keyed"
    uses = syntax.language.number_uses
    return next((use for use, kinds in uses.items() if parent.kind() in kinds), None)
