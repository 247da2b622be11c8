"""New faults of logic that the shape of the changed code is enough to show."""

from collections.abc import Iterator
from functools import cache

from git_grade.judging.harms.harm import Harm, Seen
from git_grade.judging.harms.ledger import Role, is_like, uses
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    bare,
    called,
    calls_of,
    marks_of,
    own,
)
from git_grade.judging.work import Work
from git_shared.code.bindings import bindings_of
from git_shared.code.conditions import Test, read_condition
from git_shared.code.conventions import conventions_of
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement, StatementKind
from git_shared.code.words import terms_of
from git_shared.diff.effects.side import Side


def made(scene: Scene, work: Work) -> Iterator[Seen]:
    yield from () if work.ask.is_about_direction else _turned(scene)
    yield from _wiped(scene)
    yield from _twinned(scene)
    yield from _out_of_scope(scene)


def _turned(scene: Scene) -> Iterator[Seen]:
    """`if (a) remove(x)` became `removeIf(!a)`."""
    for old in scene.went:
        if old.condition is None or old.is_guard or len(old.condition.tests) > 1:
            continue
        done = [called(call) for one in old.body for call in calls_of(one)]
        takers = (
            call for one in scene.came for call in calls_of(one) if is_like(called(call), done)
        )
        for call in takers:
            tests = (test for node in call.walk() for test in read_condition(node).tests)
            # The outermost one has any negation around it worked in.
            new = next(
                (test for test in tests if _is_same_subject(old.condition.tests[0], test)), None
            )
            was = old.condition.tests[0]
            if new and (
                new.relation == was.opposite.relation
                or {new.relation[0], was.relation[0]} == {"<", ">"}
            ):
                yield Seen(Harm.CONDITION_INVERTED, old.head, old.condition.node.text)


def _is_same_subject(old: Test, new: Test) -> bool:
    return old.against == new.against and (bool(old.value) or old.subject.text == new.subject.text)


def _wiped(scene: Scene) -> Iterator[Seen]:
    """A function that adds one entry to a field now empties it first, on every call."""
    side = scene.matching.new
    if side.symbol is None or side.symbol.is_constructor:
        return
    for new in (one for one in scene.came if one.assignment and one.parent is side.root):
        field = next((one.name for one in uses([new]) if one.role is Role.SET), "")
        made_of = new.value.walk() if new.value else ()
        is_empty = not any(one.is_literal or one.token in (field, *side.locals) for one in made_of)
        if field in side.locals or not is_empty or "=" not in marks_of(own(new)):
            continue
        later = uses(new.following())
        fills = [one.statement for one in later if (one.name, one.role) == (field, Role.FILL)]
        if len(fills) == 1 and fills[0].parent is side.root and scene.partner(fills[0]):
            yield Seen(Harm.WIPED, new.head, new.text, field)


def _twinned(scene: Scene) -> Iterator[Seen]:
    """Two variables that took different values now take the same one, as after a hasty copy."""
    seen: dict[tuple[Statement | None, str], tuple[Node, str]] = {}
    for new in scene.fresh:
        old = scene.partner(new)
        if new.assignment and new.value and new.value.calls and old and old.value:
            twin, was = seen.setdefault(
                (new.parent, new.value.text), (new.assignment[0], old.value.text)
            )
            is_mended = len(list(new.value.walk())) > len(list(old.value.walk()))
            is_numbered = any(one.is_literal for one in new.value.walk())
            if (
                is_numbered
                and is_mended
                and was != old.value.text
                and twin.text != new.assignment[0].text
            ):
                yield Seen(Harm.TWINNED, new.head, new.text, twin.text)


def _out_of_scope(scene: Scene) -> Iterator[Seen]:
    """A variable is now used outside the only block that has it, or before it is bound."""
    side = scene.matching.new
    if strays := _strays(side):
        for name in sorted(strays.keys() - _strays(scene.matching.old).keys()):
            yield Seen(Harm.OUT_OF_SCOPE, strays[name], "", name)


@cache
def _strays(side: Side) -> dict[str, Node]:
    if side.symbol is None or not side.locals:
        return {}
    conventions, statements = conventions_of(side.source.path), list(side.root.walk())
    scopes = {one.name: [range(side.root.node.end)] for one in side.symbol.parameters}
    # A later round of a loop, or a closure, may see a name that is bound further down.
    repeats = (StatementKind.LOOP, StatementKind.PLAIN)
    is_straight = not any(one.kind in repeats and one.children for one in statements[1:])
    for statement in statements:
        nodes = own(statement)
        is_hoisted = "var" in marks_of(nodes) and not conventions.checks_types
        is_shared = is_hoisted or conventions.blocks_share_locals
        first = statement.parent if statement.is_clause and statement.parent else statement
        blocks = (one for one in first.ancestors() if not one.text.startswith("#"))
        holders = (one for one in blocks if not is_shared or one.kind is StatementKind.PLAIN)
        holder = next(holders, side.root)
        start = statement.node.start if is_straight and not is_hoisted else holder.node.start
        for binding in (each for node in nodes for each in bindings_of(node)):
            scopes.setdefault(binding.name, []).append(range(start, holder.node.end))
    found = {
        use.node.token: use.node
        for use in uses(statements[1:])
        if use.role is Role.READ and use.node.token in scopes and use.node.is_variable
        if not any(use.node.start in scope for scope in scopes[use.node.token])
    }
    # A field, a function or an import of the same name may be meant.
    lines = enumerate(side.source.bare_lines if found else (), 1)
    outside = terms_of(" ".join(text for at, text in lines if at not in side.symbol.lines))
    return {name: node for name, node in found.items() if bare(name) not in outside}
