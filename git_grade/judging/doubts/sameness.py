"""Whether a definition does just what it did, however it is spelled now.

Both sides are written out with their own variables and the new helpers put in place of their
uses, comparisons turned one way, and messages left blank.
"""

import re
from collections.abc import Iterator, Sequence

from git_grade.judging.edit import FixEdit
from git_grade.judging.syntax import (
    acted_on,
    bare,
    called,
    fields_set_by,
    is_log,
    is_message,
    is_pure,
    last_name,
    names_of,
    own,
    written_by,
)
from git_grade.judging.work import Work
from git_shared.code.conditions import MIRRORED
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement, StatementKind
from git_shared.diff.effects.side import Side

_INHERITED = ("super", "base.", "parent::")
_UPDATES = ("+=", "-=", "*=", "/=")


def is_only_respelled(work: Work) -> bool:
    """Every edit leaves its definition doing what it did, or defines what one of those uses."""
    edits = [edit for edit in work.running if edit.removed or not _is_for_use(work, edit)]
    return all(_is_same(work, edit) for edit in edits or work.running)


def is_rewrapped(statement: Statement) -> bool:
    """`a = f(a)`, which is one more call around the old value."""
    target, value = statement.assignment or (None, None)
    return bool(target and value and [one.text for one in value.arguments] == [target.text])


def _is_for_use(work: Work, edit: FixEdit) -> bool:
    return edit.holder in work.helpers or not work.constants.keys().isdisjoint(edit.after)


def _is_same(work: Work, edit: FixEdit) -> bool:
    added = edit.new.function_at(edit.added[-1]) if edit.added else None
    if added and edit.new.parsed and added.name not in edit.old.function_names:
        # An override that only calls the inherited one.
        body = Side(edit.new.parsed, added).statements
        return len(body) == 1 and (body[0].value or body[0].head).text.startswith(_INHERITED)
    scene = work.scene_of(edit)
    if scene is None:  # the model sees no effect in it, or gave up on it
        file = work.revision.file_of(edit.old)
        is_read = file and file.before and file.after and edit.new is file.new
        is_changed = (
            added and edit.removed and work.is_in_place and edit.old.function_at(edit.old_at)
        )
        return bool(file and is_read and is_changed and all(each.matching for each in file.effects))
    old, new = scene.matching.old, scene.matching.new
    was, now = _Spelling(old, new, work), _Spelling(new, old, work)
    if (one := old.symbol) and (two := new.symbol) and one.signature != two.signature:
        text = two.signature.removesuffix(two.returns).rstrip("->: ")  # less its annotations
        for each in two.parameters:
            text = text.replace(f"{each.name}: {each.type}", each.name, 1)
        is_annotated = (one.signature, one.decorators) == (text, two.decorators)
        return is_annotated and list(was.steps(old.root.body)) == list(now.steps(new.root.body))
    return list(was.steps([old.root])) == list(now.steps([new.root]))


class _Spelling:
    def __init__(self, side: Side, other: Side, work: Work) -> None:
        self._side, self._work = side, work
        self._own_names = set(map(bare, side.locals - other.locals))
        self._values: dict[str, str] = {}
        self._once: dict[str, str] = {}  # a value that is worked out where it is first used
        self._entered: set[str] = set()
        cited = work.scene.cited if work.scene else []
        is_on_log = any(is_log(one) or one.kind is StatementKind.HANDLER for one in cited)
        self._logs_count = is_on_log or work.ask.is_about("errors")
        self._fixed: dict[str, str] = {}  # constants, and fields that only this side has
        for name, value in sorted(work.constants.items()):
            self._fixed[name] = self._key(value)
        for field in fields_set_by(side.statements):
            is_on_both_sides = re.search(rf"{re.escape(field.text)}\b", other.source.text)
            if not (is_on_both_sides or work.ask.shows(last_name(field))):
                self._fixed.setdefault(field.text, f"@{len(self._fixed)}")

    def steps(self, block: Sequence[Statement]) -> Iterator[str]:
        for at, statement in enumerate(block):
            target, value = statement.assignment or (None, None)
            name = last_name(target) if target else ""
            if self._side.is_settled(statement):
                yield self._side.head_key(statement)
            elif is_rewrapped(statement) or self._is_aside(statement):
                continue
            elif value and name in self._own_names - self._values.keys() and not statement.children:
                yield from self._declared(name, value, statement, block[at + 1 :])
            elif statement.call and (helper := self._enter(statement.call)):
                is_ended = helper[-1].kind is StatementKind.RETURN and not helper[-1].value
                yield from self.steps(helper[: len(helper) - is_ended])
            elif statement.call and statement.discards(statement.call) and not statement.children:
                yield from self._dropped(statement.head if not target else statement.call)
            else:
                yield self._head(statement)
                if target and value and bare(value.text) in self._own_names:
                    self._values[bare(value.text)] = self._key(target)
                yield from ("{", *self.steps(statement.children), "}") if statement.children else ()

    def _declared(
        self, name: str, value: Node, statement: Statement, rest: Sequence[Statement]
    ) -> Iterator[str]:
        if value.text.startswith("&") and value.children[-1].is_variable:  # another name for it
            self._values[name] = self._key(value.children[-1])
            return
        self._values[name] = f"#{len(self._values)}"
        rest = [one for one in rest if not self._is_aside(one)]
        later = (one for one in statement.following() if not self._is_aside(one))
        users = [one for one in later if name in names_of(own(one))]
        is_varied = any(name in written_by(one) | acted_on(one) for one in users)
        if users and value.is_literal and not is_varied:
            self._values[name] = self._key(value)
        elif not users and not any(map(self._side.is_settled, rest)):
            yield from self._dropped(value) if value.calls else ()
        elif (
            users
            and users[0] is _first_to_run(rest[0])
            and not _runs_later(name, users[0], statement)
        ):
            self._once[name] = self._key(value)
        else:
            yield f"{self._values[name]} = {self._key(value)}"

    def _is_aside(self, statement: Statement) -> bool:
        return not self._logs_count and is_log(statement)

    def _head(self, statement: Statement) -> str:
        condition = statement.condition
        if condition is None or statement.kind is not StatementKind.BRANCH:
            return self._key(statement.head)
        tests = (
            _in_one_way([self._key(subject), relation, self._key(value) if value else ""])
            for subject, relation, value in condition.tests
        )
        return f"if {[*tests]} {condition.needs_all or len(condition.tests) == 1}"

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
        if fixed := self._fixed and self._fixed.get(node.text):
            return fixed
        if node.is_leaf:
            name = bare(node.token) if node.is_variable else ""
            return self._once.pop(name, None) or self._values.get(name, node.token)
        helper = self._work.helpers.get(called(node))
        if helper and len(helper.statements) == 1 and (body := self._enter(node)):
            return self._key(body[0].value or body[0].head)
        parts = [self._key(part) for part in self._side.parts(node) if part.text != "$"]
        is_bare = len(parts) == 1 or parts[1:2] == ["*"]  # a product may be grouped in any way
        return " ".join(parts) if is_bare else f"({' '.join(_in_one_way(parts))})"


def _in_one_way(parts: list[str]) -> list[str]:
    if len(parts) != 3:
        return parts
    left, mark, right = parts
    if mark[:2] in MIRRORED and right < left:  # `===` is turned as `==` is
        return [right, MIRRORED.get(mark, mark), left]
    return [left, "=", f"({left} {mark[0]} {right})"] if mark in _UPDATES else parts


def _first_to_run(statement: Statement) -> Statement:
    is_entered = statement.kind is StatementKind.TRY and statement.body
    return _first_to_run(statement.body[0]) if is_entered else statement


def _runs_later(name: str, user: Statement, declaration: Statement) -> bool:
    """A loop may take the value often, and a closure keeps the variable of one pass."""
    closures = user.node.syntax.language.closures
    is_captured = any(one.kind in closures and name in one.names for one in own(user))
    is_per_block = not declaration.text.lstrip("$").startswith(f"{name} =")
    return user.kind is StatementKind.LOOP or (is_captured and is_per_block)
