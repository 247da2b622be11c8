"""Waiting for a server once for every item of a collection."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from git_shared.code.calls import read_call
from git_shared.code.facts import Smell, Source
from git_shared.code.language import pattern
from git_shared.code.rules import Pattern, load_rules
from git_shared.code.syntax import Syntax, line_of, matches, offsets

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_BODY_FIELDS = ("body", "block", "arguments")


@dataclass(frozen=True)
class _Rules:
    bounded: Pattern
    pacing: Pattern
    queries: Pattern
    not_queries: Pattern
    item: Pattern
    rows: Pattern
    eager_loading: Pattern
    plain_attribute: Pattern


def _rules() -> _Rules:
    return load_rules("smells", "loops", _Rules)


def loop_smells(syntax: Syntax, source: Source) -> Iterator[Smell]:
    for loop in syntax.find(syntax.language.loops):
        body = next(filter(None, map(loop.field, _BODY_FIELDS)), None)
        if body is None:
            continue
        (start, end), (body_start, body_end) = offsets(loop), offsets(body)
        header = " ".join((syntax.bare[start:body_start] + syntax.bare[body_end:end]).split())
        if not _rules().bounded.search(header):
            yield from _waits(syntax, body)
            yield from _lazy_relations(syntax, source, loop, body)


def _waits(syntax: Syntax, body: "SgNode") -> Iterator[Smell]:
    rules, language = _rules(), syntax.language
    for node in body.find_all(any=[{"kind": kind} for kind in language.calls]):
        call = read_call(syntax, node)
        if call is None or call.is_construction or rules.pacing.search(call.callee):
            continue
        if matches(node, language.awaited_in_loop):
            yield Smell("await_in_loop", call.line, call.name)
        elif _is_query(call.callee, language.queries):
            yield Smell("query_in_loop", call.line, call.name)


def _is_query(callee: str, own_queries: list[str]) -> bool:
    rules = _rules()
    is_known = rules.queries.search(callee) or any(pattern(q).search(callee) for q in own_queries)
    return bool(is_known) and not rules.not_queries.search(callee)


def _lazy_relations(
    syntax: Syntax, source: Source, loop: "SgNode", body: "SgNode"
) -> Iterator[Smell]:
    """`row.owner.email`, where an ORM loads `owner` when it is first read."""
    rules = _rules()
    function = source.enclosing(line_of(loop)) if syntax.language.loads_lazily else None
    if function is None:
        return
    start, end = offsets(body)
    leading = "\n".join(source.bare_lines[function.line - 1 : line_of(body)])
    item = rules.item.search(syntax.bare, offsets(loop)[0], offsets(loop)[1])
    if not item or not rules.rows.search(leading) or rules.eager_loading.search(leading):
        return
    for chain in re.finditer(rf"(?<![\w.]){item[1] or item[2]}\.\w+\.\w+", syntax.bare[start:end]):
        is_called = syntax.bare.startswith("(", start + chain.end())
        if not is_called and not rules.plain_attribute.search(chain[0]):
            line = line_of(body) + syntax.bare.count("\n", start, start + chain.start())
            yield Smell("lazy_relation", line, chain[0].rpartition(".")[0])
