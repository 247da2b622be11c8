"""Whether a definition does just what it did, however it is spelled now.

Both sides are written out with their own variables and the new helpers put in place of their
uses, comparisons turned one way, and messages left blank.
"""

from collections.abc import Iterator, Sequence

from git_grade.judging.scene import Scene
from git_grade.judging.syntax import bare, called, is_message, is_pure, last_name, names_of, own
from git_grade.judging.work import Work
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement, StatementKind
from git_shared.diff.effects.side import Side

_MIRRORED = {">": "<", ">=": "<="}
_EITHER_WAY = ("==", "!=", "===", "!==")
_UPDATES = ("+=", "-=", "*=", "/=")


def is_only_respelled(work: Work, scene: Scene) -> bool:
    old, new = scene.matching.old, scene.matching.new
    if not (old.symbol and new.symbol) or old.symbol.signature != new.symbol.signature:
        return False
    was, now = _Spelling(old, new, work), _Spelling(new, old, work)
    return list(was.steps([old.root])) == list(now.steps([new.root]))


class _Spelling:
    def __init__(self, side: Side, other: Side, work: Work) -> None:
        self._side, self._work = side, work
        self._own_names = set(map(bare, side.locals - other.locals))
        self._values: dict[str, str] = {}
        self._once: dict[str, str] = {}  # a value that is worked out where it is first used
        self._entered: set[str] = set()

    def steps(self, block: Sequence[Statement]) -> Iterator[str]:
        for at, statement in enumerate(block):
            target, value = statement.assignment or (None, None)
            name = last_name(target) if target else ""
            if self._side.is_settled(statement):
                yield self._side.head_key(statement)
            elif value and name in self._own_names - self._values.keys() and not statement.children:
                yield from self._declared(name, value, statement, block[at + 1 :])
            elif statement.call and (helper := self._enter(statement.call)):
                is_ended = helper[-1].kind is StatementKind.RETURN and not helper[-1].value
                yield from self.steps(helper[: len(helper) - is_ended])
            elif statement.call and statement.discards(statement.call) and not statement.children:
                yield from self._dropped(statement.head if not target else statement.call)
            else:
                yield self._key(statement.head)
                if target and value and bare(value.text) in self._own_names:
                    self._values[bare(value.text)] = self._key(target)
                yield from ("{", *self.steps(statement.children), "}") if statement.children else ()

    def _declared(
        self, name: str, value: Node, statement: Statement, rest: Sequence[Statement]
    ) -> Iterator[str]:
        self._values[name] = f"#{len(self._values)}"
        users = [one for one in statement.following() if name in names_of(own(one))]
        if not users and not any(map(self._side.is_settled, rest)):
            yield from self._dropped(value) if value.calls else ()
        elif users and users[0] is rest[0] and not _runs_later(name, users[0], statement):
            self._once[name] = self._key(value)
        else:
            yield f"{self._values[name]} = {self._key(value)}"

    def _dropped(self, value: Node) -> list[str]:
        return [] if is_pure(value) else [self._key(value)]

    def _enter(self, call: Node) -> list[Statement]:
        """The body of the new function that it calls, with the arguments bound."""
        name = called(call)
        helper = self._work.helpers.get(name)
        if helper is None or helper.symbol is None or name in self._entered:
            return []
        self._entered.add(name)
        given = zip(reversed(helper.symbol.parameters), reversed(call.arguments), strict=False)
        self._values |= {bare(parameter.name): self._key(value) for parameter, value in given}
        return helper.root.body

    def _key(self, node: Node) -> str:
        if node.is_leaf and is_message(node):
            return "…"
        if node.is_leaf:
            name = bare(node.token) if node.is_variable else ""
            return self._once.pop(name, None) or self._values.get(name, node.token)
        helper = self._work.helpers.get(called(node))
        if helper and len(helper.statements) == 1 and (body := self._enter(node)):
            return self._key(body[0].value or body[0].head)
        parts = [self._key(part) for part in self._side.parts(node) if part.text != "$"]
        return parts[0] if len(parts) == 1 else f"({' '.join(_in_one_way(parts))})"


def _in_one_way(parts: list[str]) -> list[str]:
    if len(parts) != 3:
        return parts
    left, mark, right = parts
    if mark in _MIRRORED or (mark in _EITHER_WAY and right < left):
        return [right, _MIRRORED.get(mark, mark), left]
    return [left, "=", f"({left} {mark[0]} {right})"] if mark in _UPDATES else parts


def _runs_later(name: str, user: Statement, declaration: Statement) -> bool:
    """A loop may take the value often, and a closure keeps the variable of one pass."""
    closures = user.node.syntax.language.closures
    is_captured = any(one.kind in closures and name in one.names for one in own(user))
    is_per_block = not declaration.text.lstrip("$").startswith(f"{name} =")
    return user.kind is StatementKind.LOOP or (is_captured and is_per_block)
