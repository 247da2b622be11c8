"""Waiting for a server once for every item of a collection."""

import re
from collections.abc import Container, Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING

from git_shared.code.source import Call, Smell, Source
from git_shared.code.syntax import Syntax, field_at, line_of, lines_of, offsets
from git_shared.code.words import terms_of
from git_shared.tables import Pattern, Rules, Table

if TYPE_CHECKING:
    from ast_grep_py import SgNode


class _Rules(Rules):
    bounded: Pattern
    pacing: Pattern
    storing: Pattern
    queries: Pattern
    not_queries: Pattern
    accessing: Pattern
    connection: Pattern
    retrying: Pattern
    item: Pattern
    rows: Pattern
    eager_loading: Pattern
    plain_attribute: Pattern


_rules = Table(__file__, _Rules)


def loop_smells(
    syntax: Syntax, source: Source, loops: Iterable["SgNode"], lines: Container[int]
) -> Iterator[Smell]:
    own = {one.name: one.lines for one in source.symbols if one.is_callable}

    @cache
    def holds_query(name: str) -> bool:
        return any(_is_query(syntax, call) for call in source.calls_on(own.get(name, ())))

    for loop, body in _unbounded(syntax, loops, lines):
        yield from _lazy_relations(syntax, source, loop, body)
        start, end = offsets(body)
        for call in source.calls_on(lines_of(body)):
            node = call.read_node()
            is_inside = start <= node.start and node.end <= end
            if not is_inside or call.is_construction or _rules().pacing.search(call.callee):
                continue
            is_own = call.receiver in ("", "self", "this") or len(call.receiver) == 1
            if node.fits(syntax.language.awaited_in_loop):
                openers = (source.bare_lines[at - 1] for at in source.outline.above(call.line))
                if not any(map(_rules().retrying.match, openers)):
                    yield Smell("await_in_loop", call.line, call.name)
            elif (
                _is_query(syntax, call)
                or _stores_the_item(syntax, loop, body, call)
                or (is_own and not call.name[0].isupper() and holds_query(call.name))
            ):
                yield Smell("query_in_loop", call.line, call.name)


def _unbounded(
    syntax: Syntax, loops: Iterable["SgNode"], lines: Container[int]
) -> Iterator[tuple["SgNode", "SgNode"]]:
    """Each with its body."""
    for loop in loops:
        body = field_at(loop, syntax.language.loop_body)
        if body and any(line in lines for line in lines_of(loop)):
            (start, end), (body_start, body_end) = offsets(loop), offsets(body)
            header = " ".join((syntax.bare[start:body_start] + syntax.bare[body_end:end]).split())
            if not _rules().bounded.search(header):
                yield loop, body


def _is_query(syntax: Syntax, call: Call) -> bool:
    rules, callee = _rules(), call.callee
    is_known = rules.queries.search(callee) or any(
        query.search(callee) for query in syntax.language.queries
    )
    if is_known:
        return not rules.not_queries.search(callee)
    given = call.arguments if rules.accessing.search(call.name) else ()
    return any(rules.connection.fullmatch(argument.text) for argument in given)


def _stores_the_item(syntax: Syntax, loop: "SgNode", body: "SgNode", call: Call) -> bool:
    """`row.save()`, where the loop's head names `row`."""
    if not _rules().storing.match(call.name) or call.arguments:
        return False
    return call.receiver.lstrip("$") in terms_of(syntax.bare[offsets(loop)[0] : offsets(body)[0]])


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
    item = rules.item.search(syntax.bare, *offsets(loop))
    if not item or not rules.rows.search(leading) or rules.eager_loading.search(leading):
        return
    for chain in re.finditer(rf"(?<![\w.]){item[1] or item[2]}\.\w+\.\w+", syntax.bare[start:end]):
        is_called = syntax.bare.startswith("(", start + chain.end())
        if not is_called and not rules.plain_attribute.search(chain[0]):
            line = line_of(body) + syntax.bare.count("\n", start, start + chain.start())
            yield Smell("lazy_relation", line, chain[0].rpartition(".")[0])
