"""A statement and what it holds, in the same shape for every language."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum, auto
from functools import cached_property
from itertools import pairwise

from msgspec import Struct

from git_shared.code.conditions import Condition
from git_shared.code.nodes import Node


class StatementKind(StrEnum):
    PLAIN = auto()  # a call, an assignment, a declaration; closures in it are its children
    RETURN = auto()
    THROW = auto()  # also a call that never returns
    JUMP = auto()
    ASSERTION = auto()
    BRANCH = auto()
    OTHERWISE = auto()
    SWITCH = auto()
    CASE = auto()
    LOOP = auto()
    TRY = auto()
    HANDLER = auto()
    FINALLY = auto()
    SCOPE = auto()

    @property
    def is_exit(self) -> bool:
        return self in (StatementKind.RETURN, StatementKind.THROW, StatementKind.JUMP)


class Statement(Struct, eq=False, dict=True):
    kind: StatementKind
    node: Node  # all of it
    head: Node  # a simple statement itself; of another, what stands before its body
    condition: Condition | None = None  # under which a branch runs, or an assertion fails
    is_clause: bool = False  # an else, an else-if, a case or a handler of its parent
    parent: "Statement | None" = None
    read_inner: Callable[[], list["Statement"]] = list
    own_clauses: Sequence["Statement"] = ()

    def __repr__(self) -> str:
        return f"<{self.kind} {self.text[:60]!r}>"

    @cached_property
    def children(self) -> list["Statement"]:
        """Its body, then its clauses."""
        children = [*self.read_inner(), *self.own_clauses]
        for child in children:
            child.parent = self
        return children

    @property
    def line(self) -> int:
        return self.node.line

    @cached_property
    def text(self) -> str:
        """Its head on one line, with `…` for the statements in a closure."""
        head, code = self.head, self.head.syntax.code
        inner = [child.node for child in self.children if head.holds(child.node)]
        if not inner:
            return head.text
        start, end = min(node.start for node in inner), max(node.end for node in inner)
        return " ".join(f"{code[head.start : start]} … {code[end : head.end]}".split())

    @property
    def body(self) -> list["Statement"]:
        return [child for child in self.children if not child.is_clause]

    @property
    def clauses(self) -> list["Statement"]:
        return [child for child in self.children if child.is_clause]

    @property
    def exit(self) -> "Statement | None":
        """The return, throw or jump with which its body ends."""
        return next((last for last in self.body[-1:] if last.kind.is_exit), None)

    @property
    def is_guard(self) -> bool:
        """Whether it keeps what follows from running when its condition holds."""
        is_leaving = self.kind is StatementKind.BRANCH and self.exit is not None
        return is_leaving or self.kind is StatementKind.ASSERTION

    @cached_property
    def assignment(self) -> tuple[Node, Node | None] | None:
        """The target and the value, if that is all that it is."""
        if self.kind is not StatementKind.PLAIN:
            return None
        nodes = [self.head]
        for _ in range(3):  # a declaration holds its declarators
            if found := next(filter(None, (node.assignment for node in nodes)), None):
                return found
            inner = (child for node in nodes if not node.callee for child in node.children)
            nodes = [child for child in inner if not child.is_block]
        return None

    @cached_property
    def value(self) -> Node | None:
        """What it returns, throws or assigns."""
        if self.assignment:
            return self.assignment[1]
        if not self.kind.is_exit:
            return None
        parts = self.head.arguments if self.head.callee else self.head.children[1:]
        if len(parts) == 1 and parts[0].kind in self.head.syntax.language.shapes.optional_brackets:
            parts = parts[0].children
        return Node.group(parts) if len(parts) > 1 else next(iter(parts), None)

    @property
    def call(self) -> Node | None:
        """The call that it is, with or without `await`, `try` or `defer`."""
        return call_in(self.head) if self.kind is StatementKind.PLAIN else None

    @property
    def fails(self) -> bool:
        """Whether it throws, or returns an error."""
        failure = self.head.syntax.language.flow.failure
        if self.kind is StatementKind.THROW:
            return True
        is_returned = self.kind is StatementKind.RETURN or self.is_last_value
        return bool(is_returned and failure and failure.search((self.value or self.head).text))

    @property
    def swallows(self) -> bool:
        """For a handler or a guard: whether nothing in it passes an error on."""
        return not any(inner.fails for inner in self.walk())

    @property
    def is_last_value(self) -> bool:
        """Whether it may be returned without `return`, as in Ruby and Rust."""
        node, parent = self.node, self.parent
        if parent is None or not node.syntax.language.flow.returns_last_value:
            return False
        is_last = self.is_clause or parent.body[-1] is self
        is_ended = node.syntax.code.startswith(";", node.end)
        is_passed_up = parent.kind is StatementKind.PLAIN or parent.is_last_value
        return is_last and not is_ended and is_passed_up and self.kind is not StatementKind.LOOP

    def discards(self, call: Node) -> bool:
        """Whether nothing takes the result of that call in it."""
        if self.assignment:
            target, value = self.assignment
            return target.names <= {"_"} and value is not None and call_in(value) is call
        parent = self.parent
        # The last of a closure may be its result.
        is_last = parent and parent.parent and parent.value and parent.body[-1:] == [self]
        return self.call is call and not (self.is_last_value or is_last)

    def walk(self) -> Iterator["Statement"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def ancestors(self) -> Iterator["Statement"]:
        """The innermost first; the last is the definition."""
        above = self.parent
        while above:
            yield above
            above = above.parent

    @cached_property
    def is_in_loop(self) -> bool:
        return any(above.kind is StatementKind.LOOP for above in self.ancestors())

    def following(self) -> Iterator["Statement"]:
        """Those after it in its block and all that they hold: what a guard protects."""
        first = self.parent if self.is_clause and self.parent else self
        siblings = first.parent.body if first.parent and not first.is_clause else [first]
        for later in siblings[siblings.index(first) + 1 :]:
            yield from later.walk()

    @property
    def entry(self) -> list[Condition]:
        """What must hold for its body to run, if it is a branch or an else."""
        earlier = []
        if self.is_clause and self.parent and self.parent.kind is StatementKind.BRANCH:
            clauses = self.parent.clauses
            earlier = [self.parent, *clauses[: clauses.index(self)]]
        passed = [one.condition.opposite for one in earlier if one.condition]
        return [*passed, self.condition] if self.condition else passed

    @property
    def enclosers(self) -> list["Statement"]:
        """The ancestors whose body holds it. An else is not inside its `if`."""
        path = [self, *self.ancestors()]
        return [
            above
            for inner, above in pairwise(path)
            if not inner.is_clause or above.kind is StatementKind.SWITCH
        ]

    @property
    def conditions(self) -> list[Condition]:
        """All that must hold for it to run: the branches around it, and the guards before it."""
        found = [condition for above in self.enclosers for condition in above.entry]
        for step in (self, *self.ancestors()):
            siblings = step.parent.body if step.parent and not step.is_clause else [step]
            guards = (one for one in siblings[: siblings.index(step)] if one.is_guard)
            found += [guard.condition.opposite for guard in guards if guard.condition]
        return found


def call_in(node: Node) -> Node | None:
    """The node as a call, looking through a keyword or a mark on either side of it."""
    while not node.callee:
        named = [child for child in node.children if child.children]
        if len(named) != 1 or sum(bool(child.kind) for child in node.children) > 1:
            return None
        node = named[0]
    return node
