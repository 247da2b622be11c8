"""New statements that seem to stand in the wrong place, or to throw a result away."""

from collections.abc import Iterator

from git_grade.judging.requirements.check import Check, doubted
from git_grade.judging.requirements.release import held_by, is_release
from git_grade.judging.requirements.subjects import is_about_absence, is_unsafe
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    acted_on,
    bare,
    called,
    calls_of,
    is_before,
    last_name,
    read_by,
    written_by,
)
from git_shared.code.statements import Statement, StatementKind


def of_statements(scene: Scene) -> Iterator[Check]:
    yield from _discarding(scene)
    yield from _on_what_is_absent(scene)
    yield from _copies(scene)
    yield from _set_too_late(scene)


def afterthoughts(scene: Scene) -> Iterator[Check]:
    """The cited statement runs as it did, and only then is its value worked on."""
    touched = set().union(*(acted_on(x) | written_by(x) | read_by(x) for x in scene.cited))
    is_late = all(is_before(cited, new) for cited in scene.standing for new in scene.came)
    if is_late and not scene.stale and all(x.kind is StatementKind.PLAIN for x in scene.came):
        for new in (one for one in scene.came if not is_release(one)):
            if touched & (acted_on(new) | written_by(new)):
                yield doubted("afterwards", new.text)


def _set_too_late(scene: Scene) -> Iterator[Check]:
    """A local object is given a setting after the last thing was made of it."""
    own = set(map(bare, scene.matching.new.locals))
    settings = (x for x in scene.came if x.assignment or (x.call and called(x.call)[:3] == "set"))
    for new, name in ((one, name) for one in settings for name in sorted(acted_on(one) & own)):
        users = [one for one in scene.after if name in read_by(one) and one not in scene.came]
        is_made = any(name in written_by(one) for one in scene.after)
        is_late = users and users[-1].assignment and is_before(users[-1], new)
        if is_made and is_late and not new.is_in_loop:
            yield doubted("guard", new.text)


def _on_what_is_absent(scene: Scene) -> Iterator[Check]:
    """`if (!timer) cancel(timer)`"""
    for new in (one for one in scene.came if one.condition and not one.is_guard):
        tests = new.condition.tests if new.condition else ()
        if len(tests) == 1 and is_about_absence(tests[0]) and is_unsafe(tests[0]):
            name = last_name(tests[0].subject)
            if any(is_release(one) and name in held_by(one) for one in new.body):
                yield doubted("guard", new.text)


def _copies(scene: Scene) -> Iterator[Check]:
    """A call was copied to where it belongs, and not moved there."""
    for new in (one for one in scene.fresh if one.call and one.parent):
        if any(one is not new and one.text == new.text for one in scene.standing):
            yield doubted("twice", new.text)


def _discarding(scene: Scene) -> Iterator[Check]:
    """As `_ = flush()` does, which tells the compiler not to warn."""
    for new in (one for one in scene.fresh if _is_thrown_away(one)):
        if not any(map(_is_thrown_away, scene.stale)):
            yield doubted("discarded", new.text)


def _is_thrown_away(statement: Statement) -> bool:
    return bool(statement.assignment) and any(map(statement.discards, calls_of(statement)))
