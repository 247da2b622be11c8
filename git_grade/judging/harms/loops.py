"""What changed its meaning as it moved between a loop and a call."""

from collections.abc import Iterator

from git_grade.judging.harms.harm import Harm, Seen
from git_grade.judging.harms.ledger import is_like
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import called, calls_of
from git_shared.code.conditions import Test, read_condition
from git_shared.code.nodes import Node
from git_shared.code.statements import StatementKind


def turned(scene: Scene) -> Iterator[Seen]:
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
            was = old.condition.tests[0]
            # The outermost one has any negation around it worked in.
            new = next((test for test in tests if _is_same_subject(was, test)), None)
            if any(_is_other_question(was.subject, node) for node in call.walk()):
                yield Seen(Harm.CONDITION_DROPPED, old.head, old.condition.node.text)
            elif new and (
                new.relation == was.opposite.relation
                or {new.relation[0], was.relation[0]} == {"<", ">"}
            ):
                yield Seen(Harm.CONDITION_INVERTED, old.head, old.condition.node.text)


def ended_early(scene: Scene) -> Iterator[Seen]:
    """A callback became a loop, which ends where it went on to the next item."""
    loops = [one for one in scene.came if one.kind is StatementKind.LOOP]
    holders = (called(one.call).lower() for one in scene.went if one.call and one.children)
    was_callback = any("each" in name or "map" in name for name in holders)
    for way_out in (one for loop in loops if was_callback for one in loop.walk()):
        if way_out.kind.is_exit and way_out.text.rstrip(";") in ("return", "break"):
            yield Seen(Harm.LOOP_ENDED, way_out.head, way_out.text)


def _is_other_question(old: Node, new: Node) -> bool:
    """`a.isAfter(b)` for `a.isBefore(b)`."""
    is_renamed = called(old) and called(new) not in ("", called(old))
    return bool(is_renamed) and old.text.replace(called(old), called(new)) == new.text


def _is_same_subject(old: Test, new: Test) -> bool:
    return old.against == new.against and (bool(old.value) or old.subject.text == new.subject.text)
