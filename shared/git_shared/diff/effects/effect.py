"""One difference inside a definition, the same in every language."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from git_shared.code.nodes import Node
from git_shared.code.source import Symbol
from git_shared.code.statements import Statement
from git_shared.place import Place

if TYPE_CHECKING:
    from git_shared.diff.effects.matching import Matching


class EffectKind(StrEnum):
    # Whole statements. A guard or a branch that changed has its conditions as `old` and `new`.
    GUARD = auto()  # a branch that leaves, or an assertion
    BRANCH = auto()  # any other: also an else, a switch or a case
    CONDITIONAL = auto()  # statements that were there now depend on a condition, or no longer do
    LOOP = auto()
    HANDLER = auto()
    SCOPE = auto()  # `with`, `using`, a lock, `finally`
    RETURN = auto()
    THROW = auto()
    JUMP = auto()
    ASSIGNMENT = auto()
    STATEMENT = auto()  # any other, such as a field
    MOVE = auto()
    REWRITTEN = auto()  # too little of it could be matched to say more
    # A statement, or a part of one.
    CALL = auto()
    # Parts.
    ARGUMENT = auto()
    ENTRY = auto()  # of a list, an object or markup
    LITERAL = auto()
    OPERATOR = auto()
    VALUE = auto()  # any other expression
    # Of the definition's head.
    PARAMETER = auto()
    DEFAULT = auto()
    DECORATOR = auto()
    DECLARATION = auto()  # a modifier, a base or the type that it returns


class Change(StrEnum):
    CAME = auto()  # there is no `old`
    WENT = auto()  # there is no `new`
    CHANGED = auto()
    WRAPPED = auto()  # `new` holds `old`, as `escape(city)` holds `city`; or a block holds old code
    UNWRAPPED = auto()


class Home(NamedTuple):
    path: str
    symbol: Symbol | None  # None at the top level of a file


class Effect(Struct, frozen=True, eq=False):
    """`old` and `new` are the smallest pieces that differ; `before` and `after` hold them.

    A statement that comes or goes takes what it holds along, and that has no effect of its own.
    """

    kind: EffectKind
    change: Change
    old: Node | None
    new: Node | None
    before: Statement | None
    after: Statement | None
    home: Home  # where it is now
    old_path: str
    parts: tuple["Effect", ...] = ()  # the finer differences of a condition, a call or a rewrite
    name: str = ""  # of the parameter, for `PARAMETER` and `DEFAULT`
    # For `CONDITIONAL` and `MOVE`:
    along: tuple[Statement, ...] = ()  # the statements after `after` that share its fate
    entered: tuple[Statement, ...] = ()  # the branches or blocks that it is now in
    left: tuple[Statement, ...] = ()
    crossed: tuple[Statement, ...] = ()  # those that it has changed places with
    elsewhere: Home | None = None  # the definition that it went to (`WENT`), or came from
    matching: "Matching | None" = None  # of its definition: where each other statement is now

    def __repr__(self) -> str:
        sides = (self.text(side) for side in (self.old, self.new) if side)
        return f"{self.kind} {self.change}: {' -> '.join(sides)}"

    @property
    def node(self) -> Node:
        found = self.new or self.old
        assert found is not None
        return found

    @property
    def statement(self) -> Statement:
        """The one that holds `node`."""
        found = self.after if self.new else self.before
        assert found is not None
        return found

    @property
    def place(self) -> Place:
        """At the head; for a whole statement that went, at the base."""
        if self.new or self.after:
            return Place(self.home.path, (self.new or self.after or self.node).line)
        return Place(self.old_path, self.node.line)

    def text(self, side: Node) -> str:
        """`old` or `new` on one line; of a statement, only its head."""
        whole = (one for one in (self.before, self.after) if one and side in (one.node, one.head))
        return next((one.text for one in whole), side.text)

    @property
    def call(self) -> Node | None:
        """The innermost call that has `node` among its arguments, however deep."""
        node = self.node
        for above in self._within_statement():
            if not above.callee:
                continue
            # An element of markup has no list: its attributes are its arguments.
            lists = (above.argument_list, *(one for one in above.children if one.pair))
            if any(one and one.holds(node) for one in lists):
                return above
        return None

    @property
    def label(self) -> Node | None:
        """The key, argument name or variable that `node` is given to, with no call between."""
        node = self.node
        for above in (node, *self._within_statement()):
            halves = above.pair or above.assignment
            if halves and (above is node or not halves[0].holds(node)):
                return halves[0]
            if above is not node and above.callee and above is self.call:
                break
        return None

    def _within_statement(self) -> list[Node]:
        whole = self.statement.node
        return [above for above in self.node.ancestors() if whole.holds(above)]
