"""What the changed statements read, called and set, before the fix and after it."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from git_grade.findings.terms import names_in
from git_grade.judging.harms.asked import Asked
from git_grade.judging.harms.differences import differences
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    bare,
    called,
    is_log,
    is_one_of,
    last_name,
    marks_of,
    names_of,
    own,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_shared.code.bindings import bindings_of
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement, StatementKind
from git_shared.code.words import terms_of, words_of
from git_shared.diff.effects.effect import Change, Effect, EffectKind


class Role(Enum):
    READ = auto()
    CALL = auto()
    SET = auto()
    FILL = auto()  # an element of it is set


class Use(NamedTuple):
    role: Role
    name: str
    node: Node  # the call, or else the name
    statement: Statement

    @property
    def givers(self) -> Iterator[Node]:
        """The calls that it is given to, the innermost first."""
        above = (one for one in self.node.ancestors() if self.statement.head.holds(one))
        return (one for one in above if one.argument_list and one.argument_list.holds(self.node))

    @property
    def shown(self) -> str:
        node = self.node
        if self.role is Role.CALL:
            return f"{self.name}(…)" if node.callee else node.text
        return node.parent.text if node.parent and node.parent.pair else node.qualified


def uses(statements: Iterable[Statement]) -> Iterator[Use]:
    """A type is none, and neither is a local where it is brought in."""
    for statement in statements:
        nodes = own(statement)
        free = {node: bare(node.token) for node in nodes if names_of([node])}
        keys = (pair[0] for node in nodes if (pair := node.pair) and pair[0].is_leaf)
        free |= {key: bare(key.string or key.token) for key in keys}
        free |= {node: "sizeof" for node in nodes if node.is_leaf and node.token == "sizeof"}
        for binding in (each for node in nodes for each in bindings_of(node)):
            free.pop(binding.node, None)
        for call in (node for node in nodes if node.callee):
            end = call.argument_list.start if call.argument_list else call.end
            named = [one for one in free if call.start <= one.start < end]
            for node in [one for one in named if free[one] == called(call)][-1:]:
                yield Use(Role.CALL, free.pop(node), call, statement)
        filters = (node for node in nodes if node.kind == "if_clause")  # of a comprehension
        yield from (Use(Role.CALL, "filter", node, statement) for node in filters)
        if target := _target(statement):
            named = [one for one in free if target.holds(one) and free[one] == last_name(target)]
            role = Role.FILL if "[" in target.text or target.text[0] == "*" else Role.SET
            yield from (Use(role, free.pop(one), one, statement) for one in named[:1])
        for node, name in free.items():
            is_other = "type" in node.kind or "specifier" in node.kind or _is_infix(node)
            if name.isidentifier() and not is_other:
                yield Use(Role.READ, name, node, statement)


def _is_infix(name: Node) -> bool:
    return bool(name.parent and "infix" in name.parent.kind and name.parent.children[1] is name)


def _target(statement: Statement) -> Node | None:
    if statement.assignment:
        target = statement.assignment[0]
        return None if target.text.startswith(("{", "[", "(")) else target
    is_plain = statement.kind is StatementKind.PLAIN and not statement.call
    return statement.head if is_plain and {"++", "--"} & marks_of(own(statement)) else None


def is_at_fault(name: str) -> bool:
    """Whether it is well known as the cause of faults."""
    rules = calls()
    return (
        any(name.lower().replace("_", "") in alike for alike in rules.alike)
        or any(f"{name}={value}" in rules.hazardous for value in ("true", "false"))
        or any(is_one_of(family, name) for family in (rules.forces, rules.formats, rules.spells))
    )


def is_like(name: str, others: Iterable[str]) -> bool:
    """Whether it shares a word with one of them, as `remove` does with `removeIf`."""
    return not set(words_of(name)).isdisjoint(word for one in others for word in words_of(one))


def is_cut(use: Use, scene: Scene) -> bool:
    """Whether nothing came in its place."""
    cuts = (x for x in differences(scene) if x.before is use.statement and x.after and not x.new)
    return any(word.text == use.name for cut in cuts for word in cut.old)


def _is_recast(effect: Effect) -> bool:
    """Other brackets bring no new word, yet make another kind of value."""
    old, new = effect.old, effect.new
    return bool(old and new and effect.change is Change.CHANGED and old.kind != new.kind)


class Ledger:
    def __init__(self, scene: Scene, work: Work, asked: Asked) -> None:
        self.scene, self.work, self.asked = scene, work, asked
        carried = [each.statement for each in scene.effects if each.elsewhere and each.old]
        self.stale = [
            one
            for one in scene.stale
            if not is_log(one) and not any(above in carried for above in (one, *one.ancestors()))
        ]
        self.was, self.now = list(uses(self.stale)), list(uses(work.with_helpers(scene.fresh)))
        self.variables = set(map(bare, scene.matching.old.locals))
        known = {use.name for use in uses(scene.stale)}
        self.came = [use for use in self.now if use.name not in known]

    @cached_property
    def after(self) -> list[Use]:
        """In all of the definition as it is now, and in its new helpers."""
        side = self.scene.matching.new
        whole = list(side.root.walk())[1:] if side.symbol else side.statements
        return list(uses(self.work.with_helpers(whole)))

    @cached_property
    def there(self) -> set[str]:
        """The names that it still has, and those that went to other code."""
        still = self.work.terms_now(self.scene) | {use.name for use in self.after}
        return still | self.work.revision.brought

    @property
    def has_other_change(self) -> bool:
        """A removal that is all of the work is the fix itself, right or wrong."""
        scene = self.scene
        return (
            not scene.cited
            or bool(self.work.gained)
            or any(each.kind is EffectKind.MOVE or _is_recast(each) for each in scene.effects)
            or any(use.name not in self.there and self.is_fault(use) for use in self.was)
            or (scene.is_cited_changed and 0 < len(scene.fresh) < len(scene.stale))
        )

    def is_field(self, use: Use) -> bool:
        is_local = use.name in self.variables and use.node.is_variable
        return self.scene.matching.old.symbol is not None and not is_local

    def is_wanted(self, use: Use) -> bool:
        """The suggestion that the fix follows keeps it."""
        suggestion = self.work.ask.suggestion or ""
        suggested = set(terms_of(suggestion))
        gained = self.work.gained.keys()
        is_called = any(f"{term}(" in suggestion for term in suggested & gained)
        is_followed = is_called or (bool(names_in(gained)) and gained <= suggested)
        return is_followed and use.name in suggested and use.statement in self.scene.cited

    def is_fault(self, use: Use) -> bool:
        """A finding speaks of it, or it is a known fault or what one was given."""
        above = (one for one in use.node.ancestors() if use.statement.head.holds(one))
        names = [
            use.name,
            *(
                name
                for one in above
                if (pair := one.pair) and pair[0].text not in self.there
                for name in (pair[0].text, last_name(pair[1] or one))
                if name not in self.there
            ),
        ]
        given_to = (name for name in map(called, use.givers) if name not in self.there)
        is_leave = use.statement in self.scene.cited and use.name.lower().startswith("allow")
        return not self.is_wanted(use) and (
            is_leave
            or self.asked.speaks_of(names, use.node)
            or any(map(is_at_fault, (*names, *given_to)))
        )
