"""Reading statements out of the syntax tree, by a language's `flow` rules."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

from git_shared.code.conditions import read_condition
from git_shared.code.implied import negated, null_test, returned
from git_shared.code.language import Flow
from git_shared.code.nodes import FALLBACK, Node, Span
from git_shared.code.statements import Statement, StatementKind, call_in

Kind = StatementKind

_CLAUSES = (Kind.OTHERWISE, Kind.CASE, Kind.HANDLER, Kind.FINALLY)
_ALL_BODY = (Kind.OTHERWISE, Kind.FINALLY, Kind.TRY)
_CASE_MARKS = (":", "=>", "->")
_CALLEE = re.compile(r"(?:([\w.:$\\]+)(?:\.|::))?(\w+!?)")  # at the start of a statement
_EXITS = {"return": Kind.RETURN, "throw": Kind.THROW, "raise": Kind.THROW}


class StatementReader:
    """The `hidden` spans, in order, are left out: a class's members, say."""

    def __init__(self, flow: Flow, hidden: Sequence[Span], is_far: Callable[[Node], bool]) -> None:
        self._flow, self._kinds, self._is_far = flow, _compound_kinds(flow), is_far
        self._starts, self._ends = ([span[at] for span in hidden] for at in (0, 1))

    def is_hidden(self, node: Node) -> bool:
        at = bisect_right(self._starts, node.start)
        return at > 0 and node.end <= self._ends[at - 1]

    def is_nested(self, node: Node) -> bool:
        """Whether it is read as statements of its own, and not as a part of the one around it."""
        return node.is_block or node.kind in self._kinds or node.kind == FALLBACK

    def simple(self, node: Node) -> Statement:
        statement = Statement(self._simple_kind(node), node, node)
        if statement.kind is Kind.ASSERTION:
            tested = node.arguments or [child for child in node.children if child.kind]
            statement.condition = read_condition(tested[0]).opposite if tested else None
        statement.read_inner = lambda: self.statements(self._nested_in(node))
        return statement

    def statements(self, nodes: Iterable[Node]) -> list[Statement]:
        found = []
        for node in nodes:
            if node.is_block:
                found += self._block(node)
            elif node.kind == FALLBACK:
                found.append(self._fallback(node))
            elif node.kind in self._kinds and not self.is_hidden(node):
                found += self._compound(node)
            elif node.kind and not self._is_envelope(node):
                found += self._beside_guards(self.simple(node))
        return found

    def _block(self, block: Node) -> list[Statement]:
        when = self._flow.expression_bodies.get(block.kind)
        named = [] if when is None else [child for child in block.children if child.kind]
        if when is None or len(named) != 1 or named[0].kind in self._flow.exits:
            return self.statements(block.children)
        if when and not block.fits(when):
            return self.statements(named)
        whole = returned(named[0])
        statement = Statement(Kind.RETURN, whole, whole)
        statement.read_inner = lambda: self.statements(self._nested_in(whole))
        return [statement]

    def _fallback(self, node: Node) -> Statement:
        """`user = find() ?: return` is the assignment, and then `if (user == null) return`."""
        holder = node.parent or node
        subject = holder.children[holder.children.index(node) - 1]
        if (halves := holder.assignment) and halves[1] is subject:
            subject = halves[0]
        test = null_test(subject, node.children[0])
        guard = Statement(Kind.BRANCH, node, test, read_condition(test))
        guard.read_inner = lambda: self.statements(node.children)
        return guard

    def _beside_guards(self, statement: Statement) -> list[Statement]:
        if not self._flow.fallbacks or not any(
            mark in statement.node.text for mark in ("??", "?:")
        ):
            return [statement]
        guards = [child for child in statement.children if child.node.kind == FALLBACK]
        statement.children = [child for child in statement.children if child not in guards]
        return [statement, *guards] if statement.assignment else [*guards, statement]

    def _is_envelope(self, node: Node) -> bool:
        """Hidden, or only keywords around what is, as `export` is."""
        if self.is_hidden(node):
            return True
        if bisect_left(self._starts, node.start) == bisect_left(self._starts, node.end):
            return False
        named = [child for child in node.children if child.kind]
        return bool(named) and all(map(self._is_envelope, named))

    def _nested_in(self, node: Node) -> Iterator[Node]:
        waiting, is_near = node.children[::-1], not self._is_far(node)
        while waiting:
            child = waiting.pop()
            if self.is_nested(child):
                yield child
            elif is_near and child.line == child.end_line and self._is_far(child):
                continue
            elif child.children and not self.is_hidden(child):
                waiting += reversed(child.children)

    def _simple_kind(self, node: Node) -> StatementKind:
        flow = self._flow
        if node.kind in flow.exits:
            return _EXITS.get(node.text.partition(" ")[0].rstrip(";(").partition("(")[0], Kind.JUMP)
        if node.kind in node.syntax.language.shapes.labels:  # `err:` is no call of `err`
            return Kind.PLAIN
        if node.kind in flow.assertions:
            return Kind.ASSERTION
        opening = _CALLEE.match(node.syntax.code, node.start, node.end)
        called = ".".join(filter(None, opening.groups())) if opening else ""
        for kind, callees in ((Kind.ASSERTION, flow.asserting), (Kind.THROW, flow.throwing)):
            is_named = callees and (callees.search(called) or callees.search(called.rstrip("!")))
            if is_named and (node.is_leaf or call_in(node)):
                return kind
        return Kind.PLAIN

    def _compound(self, node: Node) -> list[Statement]:
        """The statement, after the one in its head if it has such."""
        kind, flow = self._kinds[node.kind], self._flow
        preamble = node.select(flow.preamble) if kind in (Kind.BRANCH, Kind.SWITCH) else None
        head, body, clauses = self._parts(node, kind, preamble)
        statement = Statement(kind, node, Node.group(head or [node]), is_clause=kind in _CLAUSES)
        if kind is Kind.BRANCH:
            named = [part for part in head[1:] if part.text not in (":", "else")] or [node]
            tested = node.select(flow.condition) or (Node.group(named) if named[1:] else named[0])
            is_prefixed = node.kind in flow.open_branches and head[0].token in flow.negated_branches
            condition = read_condition(negated(tested) if is_prefixed else tested)
            is_negated = node.kind in flow.negated_branches
            statement.condition = condition.opposite if is_negated else condition
        closures = self._nested_in(statement.head) if head else ()
        statement.read_inner = lambda: self.statements([*closures, *body])
        statement.own_clauses = clauses
        return [*self.statements([preamble] if preamble else []), statement]

    def _parts(
        self, node: Node, kind: StatementKind, preamble: Node | None
    ) -> tuple[list[Node], list[Node], list[Statement]]:
        """Its head, its body and its clauses."""
        children = [child for child in node.children if child is not preamble]
        lone = (
            node.select(self._flow.body) if kind in (Kind.BRANCH, Kind.LOOP, Kind.SCOPE) else None
        )
        rest: list[Node] = []
        if kind is Kind.BRANCH and (at := self._else_at(node, children)):
            children, rest = children[:at], children[at:]
        is_all_body = kind in _ALL_BODY and not any(child.is_block for child in children)
        is_open = node.kind in self._flow.open_branches
        alternative = node.select("alternative") if is_open else None
        head: list[Node] = []
        body: list[Node] = []
        clauses: list[Statement] = []
        for child in children:
            inner = self._kinds.get(child.kind)
            is_else_if = kind is inner is Kind.BRANCH and child is not lone and len(head) > 1
            if child is alternative if is_open else inner in _CLAUSES or is_else_if:
                clauses += self._clauses(child)
            elif child is lone or child.is_block or (is_all_body and head):
                body.append(child)
            else:
                head.append(child)
                is_all_body |= kind is Kind.CASE and child.text in _CASE_MARKS
                is_all_body |= is_open and len(head) > 1
        return head, body, clauses + self._bare_else(rest)

    def _else_at(self, node: Node, children: list[Node]) -> int:
        """Where an `else` token stands. One that comes before any body opens a guard's own."""
        if node.kind in self._flow.negated_branches | self._flow.open_branches:
            return 0
        found = (at for at, child in enumerate(children) if _is_else(child))
        return next(found, 0)

    def _bare_else(self, nodes: list[Node]) -> list[Statement]:
        if len(nodes) == 2 and self._kinds.get(nodes[1].kind) is Kind.BRANCH:
            return self._clauses(nodes[1])
        if not nodes:
            return []
        otherwise = Statement(Kind.OTHERWISE, Node.group(nodes), nodes[0], is_clause=True)
        otherwise.read_inner = lambda: self.statements(nodes[1:])
        return [otherwise]

    def _clauses(self, node: Node) -> list[Statement]:
        """A chain of else-ifs is one list, however the grammar nests it."""
        if self._kinds[node.kind] is Kind.OTHERWISE:
            return self._bare_else([child for child in node.children if child.text != ":"])
        *preamble, clause = self._compound(node)
        clause.is_clause = True
        if clause.kind is not Kind.BRANCH:
            return [clause]
        later, read_body = clause.own_clauses, clause.read_inner
        clause.own_clauses, clause.read_inner = (), lambda: preamble + read_body()
        return [clause, *later]


def _is_else(node: Node) -> bool:
    return node.end - node.start == len("else") and node.token == "else"


@cache
def _compound_kinds(flow: Flow) -> dict[str, StatementKind]:
    listed = {
        Kind.BRANCH: flow.branches | flow.negated_branches | flow.open_branches,
        Kind.OTHERWISE: flow.otherwise,
        Kind.LOOP: flow.loops,
        Kind.SWITCH: flow.switches,
        Kind.CASE: flow.cases,
        Kind.TRY: flow.tries,
        Kind.HANDLER: flow.handlers,
        Kind.FINALLY: flow.finalizers,
        Kind.SCOPE: flow.scopes,
    }
    return {name: kind for kind, names in listed.items() for name in names}
