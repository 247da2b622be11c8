"""A branch or a guard that is new to a definition."""

from collections.abc import Iterator

from git_pr.behaviour.chosen_calls import best_call
from git_pr.behaviour.conditions import when_of, when_tested
from git_pr.behaviour.deeds import catching, deeds_of
from git_pr.behaviour.model import NOTHING, Behaviour, Deed, When
from git_pr.behaviour.outcomes import outcome_of
from git_pr.behaviour.quotes import MEDIUM, callee_of, is_plain, last_name, whole, without_self
from git_pr.behaviour.rules import rules, stems
from git_pr.behaviour.scene import Scene, squeezed
from git_pr.behaviour.telling import is_logging
from git_shared.code.statements import Statement, StatementKind, call_in
from git_shared.code.words import terms_of, words_of
from git_shared.diff.effects.effect import Change

Kind = StatementKind
MERE_STEPS = ("calls", "uses", "sets", "updates")
_FEW = 3  # statements of a mere guard
_LONG_BODY = 6  # lines
_BRIEF_LOG = 60  # characters of a message that is told before an early return


BLOCKS = (Kind.BRANCH, Kind.OTHERWISE, Kind.CASE)


def may_be_caught(statement: Statement) -> bool:
    is_tried = any(one.kind is Kind.TRY and one.clauses for one in statement.enclosers)
    return statement.kind is Kind.THROW and is_tried


def of_block(scene: Scene, block: Statement) -> Iterator[Behaviour]:
    when, deeds = when_of(scene, block), outcome_of(scene, block)
    if deeds == [Deed("rethrows")] and (caught := _of_new_handler(scene, block)):
        yield caught
        return
    if deeds and any(outcome_of(scene, one) == deeds for one in block.clauses):
        return  # it does so either way
    if _unfolds_a_return(scene, block):
        return
    if when and (again := _of_old_value(scene, block, when)):
        yield again
        return
    deeds = _gist(scene, block, when, deeds) if when and when.kind != "errs" else deeds
    if when and block.kind is Kind.BRANCH and (quiet := _of_quiet(scene, block, when, deeds)):
        yield from [quiet] * (_is_telling(scene, block, when) and not block.text.startswith("#"))
        return
    if block.exit and may_be_caught(block.exit) and deeds and deeds[-1].words:
        deeds = [Deed("fails_saying", words=deeds[-1].words)]
    if not when and deeds and block.condition and not block.is_guard:
        yield scene.say("can", deeds, block)
    if not when or not deeds or (when.kind == "errs" and _is_routine(scene, when)):
        return
    is_bare = [one.kind for one in deeds] == ["returns_early"] and "." not in when.code
    if is_bare and "(" not in when.code and _is_strange(scene, block, when):
        return  # it may only give an old test a name
    yield from _of_outcome(scene, block, when, deeds)


def _of_outcome(
    scene: Scene, block: Statement, when: When, deeds: list[Deed]
) -> Iterator[Behaviour]:
    if deeds[-1].kind in ("skips", "breaks") and _is_in_new_loop(scene, block):
        return  # how that steers itself is no news
    if deeds == [Deed("handles", (when.code,))]:
        yield scene.say("can" if any(x.entry for x in block.enclosers) else "now", deeds, block)
        return
    deeds = [one for one in deeds if one.kind.startswith(("responds", "reports"))] or deeds
    if len(block.body) > _FEW and deeds[-1] in (Deed("returns", (x,)) for x in NOTHING):
        return  # the news is the work that it has done by then
    is_worded = deeds[-1].kind != "returns_early" or len(deeds[0].words) > _BRIEF_LOG
    last = deeds[-1:] if block.is_guard and is_worded else deeds
    frame = "can" if last[-1].kind == "returns" and _follows_answers(block) else "now"
    yield scene.say(frame, last, block, when, rules().times["conditional"])


def _gist(scene: Scene, block: Statement, when: When, deeds: list[Deed]) -> list[Deed]:
    """For steps that are beside the point: the call that the author speaks of, or the case."""
    names = [name for one in deeds for name in one.what]
    is_defined = any(last_name(one) in scene.file.diff.symbols_by_name for one in names)
    is_new = block.kind is Kind.BRANCH and not any(block in one.entered for one in scene.effects)
    is_new &= scene.is_function
    is_told = is_defined or stems(" ".join(names)) & scene.said
    if is_told or not is_new or any(one.kind not in MERE_STEPS for one in deeds):
        return deeds
    calls = (whole(x.call, MEDIUM) for x in block.body if x.call and not is_logging(x.call))
    spoken = [one for one in calls if is_plain(one) and stems(one) & scene.said]
    if spoken := [one for one in spoken if not scene.did_before(one) or len(block.body) == 1]:
        return [
            Deed("calls", (without_self(max(spoken, key=lambda x: len(stems(x) & scene.said))),))
        ]
    is_straight = block.body and not any(one.is_guard for one in block.body)
    is_long = is_straight and block.body[-1].node.end_line - block.line > _LONG_BODY
    is_case = is_long and when.kind == "holds" and _is_telling(scene, block, when)
    return [Deed("handles", (when.code,))] if is_case else deeds


def _follows_answers(block: Statement) -> bool:
    """Whether an earlier guard, on something else, returns another result."""
    tested = block.condition.node.names if block.condition else frozenset()
    guards = (one for one in block.parent.body if one.line < block.line) if block.parent else ()
    exits = (x.exit for x in guards if x.condition and x.condition.node.names != tested)
    results = {one.value.text for one in exits if one and one.value and not one.fails}
    own = block.exit.value if block.exit and not block.exit.fails else None
    return bool(own and results - {own.text})


def _unfolds_a_return(scene: Scene, guard: Statement) -> bool:
    """`return a() ?? b()`, or `return a && b()`, became a guard on `a` that returns a part."""
    value = guard.exit.value if guard.exit and not guard.exit.fails else None
    if not (value and guard.condition):
        return False
    tested = guard.condition.node
    was = (one.before for one in scene.effects if one.before and one.before.kind is Kind.RETURN)
    returned = "".join(squeezed(one.text) for one in was)
    if not value.is_leaf:
        names = {*tested.names, *(one.callee.name for one in value.calls if one.callee)}
        return bool(value.calls) and all(name in returned for name in names)
    is_answer = value.text.lower() == "true" or value.text in tested.names
    return bool(is_answer and tested.calls) and all(
        squeezed(x.text) in returned for x in tested.calls
    )


def _of_new_handler(scene: Scene, guard: Statement) -> Behaviour | None:
    """What it passes on was always passed on; the news is what it keeps."""
    handler, tests = guard.parent, guard.condition.tests if guard.condition else ()
    if not handler or handler.kind is not Kind.HANDLER or scene.did_before(handler.head.text):
        return None
    if handler.exit and handler.exit.fails:  # it keeps none, and wraps the rest
        return scene.say("now", [catching(handler), *deeds_of(scene, [handler.exit])], handler)
    when = when_tested(scene, tests[0].opposite, guard) if len(tests) == 1 else None
    return scene.say("now", [catching(handler)], handler, when)


def _is_routine(scene: Scene, when: When) -> bool:
    """Passing an error on is, unless the call is a check or its error used to be dropped."""
    kept = (one for one in scene.effects if one.before and one.after and one.after.value)
    was_dropped = any(
        one.before and one.before.call and callee_of(one.before.call) == when.code for one in kept
    )
    return not (was_dropped or rules().checking.search(when.code))


def _of_quiet(scene: Scene, block: Statement, when: When, deeds: list[Deed]) -> Behaviour | None:
    """For a branch whose own steps say little: what those deeper in it do, or else its test."""
    inner = [one for each in block.body for one in each.walk() if one.parent is not block]
    is_mere_exit = inner and [one.kind for one in deeds] == ["returns_early"]
    if not (is_mere_exit or all(_is_vague(scene, one) for one in deeds)):
        return None
    matching = scene.effects[0].matching if scene.effects else None
    is_new = matching and matching.partners.keys().isdisjoint((*block.body, *inner))
    deep = deeds_of(scene, (one for one in inner if not one.children)) if is_new else []
    if told := [one for one in deep if not (_is_vague(scene, one) or one.words)]:
        return scene.say("can", told[-1:], block, when)
    if is_mere_exit:
        return None
    return scene.say("also", [Deed("checks", (when.code,))], block, None, rules().times["private"])


def _is_vague(scene: Scene, deed: Deed) -> bool:
    """A name of one word, which the branch does not define."""
    name = deed.what[0] if deed.kind in MERE_STEPS else ""
    return (
        name.isalpha() and len(words_of(name)) < 2 and name not in scene.file.diff.symbols_by_name
    )


def _is_telling(scene: Scene, block: Statement, when: When) -> bool:
    """Whether the condition means something to one who has not seen the new code."""
    is_code = when.kind in ("holds", "negated", "fails") and not scene.did_before(when.code)
    return (
        is_code
        and not _is_strange(scene, block, when)
        and not _is_in_new_loop(scene, block)
        and not when.code.isidentifier()
    )


def _is_strange(scene: Scene, block: Statement, when: When) -> bool:
    """Whether it names a local variable that the old code did not have."""
    names = (one for one in terms_of(when.code) if one not in scene.old_terms)
    return any(scene.bindings(name, block) for name in names)


def _of_old_value(scene: Scene, block: Statement, when: When) -> Behaviour | None:
    """A branch that only fills a variable as the definition did: in its place, or once more."""
    target, value = (len(block.body) == 1 and block.body[0].assignment) or (None, None)
    is_old = target and value and scene.did_before(value.text) and scene.is_local(target, block)
    call = call_in(value) if value and is_old else None
    deed = best_call(scene, call, is_needed=True) if call else None
    if not (value and deed and deed.kind == "calls"):
        return None
    if scene.new_code.count(squeezed(value.text)) == 1:
        is_as_before = block.condition and scene.did_before(block.condition.node.text)
        is_sole = scene.new_terms[last_name(deed.what[0])] == 1
        return scene.say("only", [deed], block, when) if is_sole and not is_as_before else None
    return scene.say("now", [deed._replace(kind="calls_again")], block, when)


def _is_in_new_loop(scene: Scene, block: Statement) -> bool:
    loop = next((one for one in block.ancestors() if one.kind is Kind.LOOP), None)
    new = [one for one in scene.effects if one.after and not one.before]
    whole_ones = (one.node for one in new if one.change is Change.CAME)
    return loop is not None and (
        any(one.after is loop for one in new) or any(one.holds(loop.node) for one in whole_ones)
    )
