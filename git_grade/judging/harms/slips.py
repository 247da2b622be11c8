"""New faults of logic that the shape of the changed code is enough to show."""

from collections.abc import Iterator

from git_grade.judging.harms.harm import Harm, Seen
from git_grade.judging.harms.ledger import Role, is_like, uses
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    called,
    calls_of,
    marks_of,
    own,
)
from git_grade.judging.work import Work
from git_shared.code.conditions import Test, read_condition
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement


def made(scene: Scene, work: Work) -> Iterator[Seen]:
    yield from () if work.ask.is_about_direction else _turned(scene)
    yield from _wiped(scene)
    yield from _twinned(scene)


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
