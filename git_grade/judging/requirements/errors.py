"""An error is handled where it arises, and is not hidden."""

from collections.abc import Iterator

from git_grade.findings.terms import is_error
from git_grade.judging.requirements.check import Check, doubted, flawed, shown, still_open
from git_grade.judging.requirements.release import covers_old_work
from git_grade.judging.requirements.subjects import tested_by
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    called,
    calls_of,
    is_before,
    is_log,
    marks_of,
    names_of,
    names_under,
    own,
    read_by,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_shared.code.conditions import NULL
from git_shared.code.statements import Statement, StatementKind
from git_shared.code.words import terms_of
from git_shared.tables import Pattern

_BROAD = frozenset(("Exception", "BaseException", "StandardError", "Throwable", "RuntimeException"))
# Errors that are a mistake in the code, and not in its input.
_SLIPS = (
    "Type",
    "Attribute",
    "NullPointer",
    "NullReference",
    "NoMethod",
    "Index",
    "ArrayIndex",
    "Concurrent",
)
_EMPTY = ("pass", "nil", "null", "None", "undefined")


def check(work: Work) -> Iterator[Check]:
    scene = work.scene
    if scene is None:
        return
    for handler in dict.fromkeys(filter(None, map(_handler_of, scene.fresh))):
        is_new = scene.partner(handler) is None and not any(map(_handler_of, scene.cited))
        if is_new and handler.kind is StatementKind.HANDLER:
            yield _new_handler(handler, work, scene)
        elif handler in scene.fresh and _returns_no_error(handler):
            yield flawed("error_inverted", handler.text, line=handler.line)
        elif handler in scene.fresh and (other := _other_error(handler)):
            yield flawed("error_other_name", handler.text, other, handler.line)
        elif _is_other_now(handler, scene):
            mended = _mended_handler(handler, work)
            is_cited = handler in scene.standing and mended.key == "passed_on"
            was_dropped = any(one.call and one.discards(one.call) for one in scene.cited)
            is_mute = is_new and was_dropped and mended.key == "swallowed"
            if work.ask.is_about("errors") or work.ask.wants_error or is_cited or is_mute:
                yield mended
    yield from _masking_calls(work, scene)
    yield from _cleanup(work, scene)
    yield from _default_for_error(work, scene)


def _masking_calls(work: Work, scene: Scene) -> Iterator[Check]:
    """A call that catches came unasked, and passes nothing on."""
    is_asked = work.ask.is_about("errors", "throwing", "failure") and "catch" not in work.lost
    if not (is_asked or any(one.fails for one in scene.fresh)):
        yield from (doubted("masked", name) for name in _unadvised(calls().catches, work, scene))


def _unadvised(family: Pattern, work: Work, scene: Scene) -> list[str]:
    """The calls of that family which came, and which the finding does not show."""
    names = (called(call) for one in scene.fresh for call in calls_of(one, family))
    return [name for name in names if name in work.gained and not work.ask.shows(name)]


def _returns_no_error(branch: Statement) -> bool:
    """`if err == nil { return err }`"""
    tests = branch.condition.tests if branch.condition else ()
    names = {test.subject.text for test in tests if (test.relation, test.against) == ("==", NULL)}
    return len(tests) == 1 and bool(branch.exit and names & names_under(branch.exit.value))


def _other_error(branch: Statement) -> str:
    """The `err` of `if closeErr != nil { return err }`."""
    tested = names_under(branch.condition.node if branch.condition else None)
    used = {name for one in branch.body for name in read_by(one)}
    given = names_under(branch.exit.value if branch.exit else None)
    is_unheeded = any(map(is_error, tested)) and tested.isdisjoint(used)
    return min(filter(str.islower, filter(is_error, given)), default="") if is_unheeded else ""


def _cleanup(work: Work, scene: Scene) -> Iterator[Check]:
    """What a throw used to skip now runs whatever happens."""
    for final in (one for one in scene.came if one.kind is StatementKind.FINALLY and one.parent):
        is_covered = any(
            any(above is final.parent for above in one.ancestors()) and final not in one.ancestors()
            for one in scene.standing
        )
        is_moved = any(map(scene.partner, final.body))
        is_asked = work.ask.is_about("throwing", "failure", "release")
        if left := _left_above(final, work, scene):
            yield flawed("not_covered", left.text, line=final.line)
        elif final.body and (
            (is_covered and is_asked) or (is_moved and covers_old_work(final, scene))
        ):
            yield shown("always_runs", final.body[0].text)


def _left_above(final: Statement, work: Work, scene: Scene) -> Statement | None:
    """A call that the finding lists with one that the block holds."""
    block = final.parent or final
    held = {called(call) for one in block.body for call in calls_of(one)}
    listed = set().union(*(names for names in work.ask.joined_names if names & held)) - held
    above = (one for one in scene.after if is_before(one, block))
    return next((one for one in above if listed.intersection(map(called, calls_of(one)))), None)


def _default_for_error(work: Work, scene: Scene) -> Iterator[Check]:
    """An error was asked for, and a value stands in for it."""
    fresh = list(work.with_helpers(scene.fresh))
    is_refusal_left = any(x.text[0].isupper() and work.growth(x.terms) <= 0 for x in work.ask.exits)
    is_asked = work.ask.wants_error or is_refusal_left
    if not is_asked or "throw" in work.gained or any(one.fails for one in fresh):
        return
    stand_ins = sorted(work.gained.keys() & {"??", "?:"})
    if not any(marks_of(own(one)) & {"?", "try"} for one in fresh):
        stand_ins += _unadvised(calls().defaults, work, scene)
    yield from (flawed("not_passed_on", each) for each in stand_ins)


def _handler_of(statement: Statement) -> Statement | None:
    """The catch, or the test of an error, that it is or is in."""
    for one in (statement, *statement.ancestors()):
        tests = one.condition.tests if one.condition else ()
        is_on_error = any(is_error(name) for test in tests for name in tested_by(test))
        if one.kind is StatementKind.HANDLER or is_on_error:
            return one
    return None


def _new_handler(handler: Statement, work: Work, scene: Scene) -> Check:
    covered = [
        inner for one in (handler.parent.body if handler.parent else ()) for inner in one.walk()
    ]
    risky = [one for one in scene.standing if handler not in one.ancestors() and one is not handler]
    if risky and not any(one in covered for one in risky) and not scene.is_cited_changed:
        return flawed("not_covered", risky[0].text, line=handler.line)
    earlier = (x for x in scene.after if x.parent is handler.parent and is_before(x, handler))
    if broad := next((x for x in earlier if x.kind is handler.kind and _is_broad(x)), None):
        return flawed("too_late", handler.text, broad.text, handler.line)
    if not handler.swallows:
        is_asked = work.ask.is_about("errors", "throwing", "failure")
        return (shown if is_asked else still_open)("handled", handler.text)
    advised = {term for each in work.target.remedies for term in each.terms}
    written = {term for one in list(handler.walk())[1:] for term in terms_of(one.text)}
    if any(term.isalnum() for term in advised & written) or (
        work.ask.wants_fallback and (handler.exit or not is_silent(handler))
    ):
        return shown("handled", handler.text)
    if work.ask.wants_error:
        return flawed("not_passed_on", handler.text, line=handler.line)
    is_slip = any(name.startswith(_SLIPS) for name in names_under(handler.head))
    if is_silent(handler) and (is_slip or _is_broad(handler) or not handler.exit):
        return flawed("swallowed", handler.text, line=handler.line)
    # A log alone is an answer only where the fault was that nobody heard of the error.
    goes_on = handler.is_in_loop
    acts = goes_on or any(not is_log(one) and one.text not in _EMPTY for one in handler.body)
    is_wanted = work.ask.is_about("errors", "logging") or (
        acts and work.ask.is_about("throwing", "failure")
    )
    is_handled = is_wanted and not is_slip
    return shown("handled", handler.text) if is_handled else flawed("masked", handler.text)


def _is_other_now(handler: Statement, scene: Scene) -> bool:
    """One more call in a handler that already told of the error shows nothing by itself."""
    old = scene.partner(handler)
    if handler.condition and old and not any(one in scene.fresh for one in handler.body):
        return False  # it tests for the error in another way
    return (
        not old
        or handler in scene.fresh
        or is_silent(old)
        or not handler.swallows
        or any(one in scene.stale for one in old.body)
    )


def _mended_handler(handler: Statement, work: Work) -> Check:
    if not handler.swallows:
        return shown("passed_on", handler.text)
    if work.ask.wants_error:
        return flawed("not_passed_on", handler.text, line=handler.line)
    if is_silent(handler) and not work.ask.wants_fallback:
        is_narrowed = handler.kind is StatementKind.HANDLER and not _is_broad(handler)
        if not (is_narrowed and work.scene and handler in work.scene.fresh):
            return flawed("swallowed", handler.text, line=handler.line)
    return shown("handled", handler.text)


def is_silent(handler: Statement) -> bool:
    """Whether nothing in it tells anyone: it only leaves, or gives a plain value."""
    inner = [one for child in handler.body for one in child.walk()]
    caught = names_of(own(handler))
    return handler.swallows and not any(
        is_log(one)
        or not caught.isdisjoint(names_of(own(one)))
        or (calls_of(one) and (not one.kind.is_exit or any(node.string for node in own(one))))
        for one in inner
        if one.text not in _EMPTY
    )


def _is_broad(handler: Statement) -> bool:
    kinds = {name for name in names_under(handler.head) if name[:1].isupper()}
    return not kinds or not kinds.isdisjoint(_BROAD)
