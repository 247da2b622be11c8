"""Statements that are new to a definition."""

from collections.abc import Iterator
from itertools import islice

from git_pr.behaviour.conditions import case_label, when_around, when_holds, when_of
from git_pr.behaviour.deeds import (
    best_call,
    catching,
    deed_of,
    deeds_of,
    only_prepares,
    response_of,
    unconditional,
)
from git_pr.behaviour.doubts import hides_error
from git_pr.behaviour.model import NOTHING, Behaviour, Deed, When
from git_pr.behaviour.quotes import LONG, callee_of, message_in, whole
from git_pr.behaviour.rules import fact, rules, stems
from git_pr.behaviour.scene import Scene, squeezed
from git_pr.behaviour.telling import is_logging
from git_pr.behaviour.variables import given, old_variable
from git_shared.code.conditions import Condition
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement, StatementKind, call_in
from git_shared.code.words import terms_of, words_of
from git_shared.diff.effects.effect import Change, Effect

Kind = StatementKind

BLOCKS = (Kind.BRANCH, Kind.OTHERWISE, Kind.CASE)

_LOOPS = ("for", "foreach", "while", "until", "loop")
_BY_NAME = ("calls", "uses", "sets", "updates")
_SLEEPS = ("sleep", "usleep", "delay", "sleep_for")
_TRACES = ("debug", "trace", "verbose", "log.d(", "log_d(")
_MOST_STATEMENTS = 300
_MOST_NESTED = 8
_BRIEF_LOG = 60  # characters of a message that is told before an early return


def of_came(scene: Scene, effect: Effect, statement: Statement) -> Iterator[Behaviour]:
    if statement.kind is Kind.CASE:
        if (label := case_label(statement)) and not scene.did_before(label):
            yield scene.say("now", [Deed("handles", (label,))], effect)
    elif statement.kind in BLOCKS:
        yield from _of_block(scene, statement)
    elif statement.kind is Kind.HANDLER:
        done = deeds_of(scene, statement.body)
        done = [Deed("logs_error") if one.kind == "logs" else one for one in done]
        deeds = [catching(statement), *(done if Deed("rethrows") in done else done[-1:])]
        times = rules().times["local"] if deeds[-1].kind.startswith(("throws", "raises")) else 1
        yield scene.say("now", deeds, effect, None, times, "swallowed" * hides_error(statement))
    elif statement.kind is Kind.ASSERTION and statement.condition:
        yield from _of_assertion(scene, statement, statement.condition)
    elif repeated := _repeated(scene, statement):
        yield scene.say("now", [repeated], effect)
    elif not scene.is_function and statement.call and not scene.is_in_function(statement):
        if shown := whole(statement.node, LONG):
            is_member = scene.subject.noun == "type" and not (statement.parent or statement).parent
            kind = "declares" if is_member else "calls"
            yield scene.say("now", [Deed(kind, (shown,))], effect)
    elif statement.kind is not Kind.RETURN and (deeds := deeds_of(scene, [statement])):
        yield from _of_plain(scene, effect, deeds)
    yield from _of_nested(scene, statement)


def _of_assertion(scene: Scene, statement: Statement, failing: Condition) -> Iterator[Behaviour]:
    message, when = message_in(statement.head), when_holds(scene, failing, statement)
    if message and when:
        yield scene.say("now", [Deed("fails_saying", words=message)], statement, when)
    elif code := whole(failing.node, LONG):
        yield scene.say("now", [Deed("asserts", (code,))], statement)


def _of_nested(scene: Scene, statement: Statement) -> Iterator[Behaviour]:
    """The branches inside new code, of which the author's words may single one out."""
    inner = (one for one in statement.walk() if one.kind is Kind.BRANCH and one is not statement)
    for block in islice(inner if not statement.assignment else (), _MOST_NESTED):
        is_next = block in unconditional(statement.body) and statement.kind not in BLOCKS
        for one in _of_block(scene, block):
            if is_next or stems(" ".join(one.code)) & scene.said:
                yield one._replace(weight=one.weight * (1 if is_next else rules().times["private"]))


def of_outcomes(scene: Scene, statement: Statement, frame: str = "now") -> Iterator[Behaviour]:
    """The errors and log lines in new code, however deep: its users will meet them."""
    for inner, _ in zip(statement.walk(), range(_MOST_STATEMENTS), strict=False):
        is_logged = inner.call is not None and is_logging(inner.call)
        is_said = is_logged or inner.fails or (inner.call and message_in(inner.head))
        deed = deed_of(scene, inner) if is_said else response_of(inner)
        if _is_waiting(inner):
            yield scene.say("now", [Deed("waits")], inner, when_around(scene, inner))
        if _may_be_caught(inner):
            continue
        if (
            deed is None
            or deed.kind in _BY_NAME
            or not (deed.words or deed.what)
            or (is_logged and frame != "now")
        ):
            continue
        when = when_around(scene, inner)
        if is_logged or not (when and when.kind in ("errs", "caught", "any_error")):
            times = 1 + len(stems(deed.words) & scene.said) / 10  # the one to quote, of several
            is_trace = is_logged and any(word in inner.text[:30].lower() for word in _TRACES)
            times *= rules().times["local"] if is_trace else 1
            yield scene.say(frame if when or is_logged else "can", [deed], inner, when, times)


def _may_be_caught(statement: Statement) -> bool:
    is_tried = any(one.kind is Kind.TRY and one.clauses for one in statement.enclosers)
    return statement.kind is Kind.THROW and is_tried


def _is_waiting(statement: Statement) -> bool:
    name = statement.call.callee.name if statement.call and statement.call.callee else ""
    return name.lower() in _SLEEPS and statement.is_in_loop


def _repeated(scene: Scene, loop: Statement) -> Deed | None:
    """A call that the definition made once, and that is now all that a new loop calls."""
    is_first = loop.kind is Kind.LOOP and not any(scene.old_terms[word] for word in _LOOPS)
    calls = [call for one in loop.body for call in one.node.calls] if is_first else []
    name = calls[0].callee.name if len(calls) == 1 and calls[0].callee else ""
    if not 0 < scene.old_terms[name] == scene.new_terms[name]:
        return None
    head = whole(loop.head, LONG).rstrip(":{ ")
    return Deed("repeats", (name,), head) if head else None


def _of_plain(scene: Scene, effect: Effect, deeds: list[Deed]) -> Iterator[Behaviour]:
    statement, first = effect.statement, deeds[0]
    if first.kind == "sets_to" and not scene.symbol and not (statement.parent or statement).parent:
        is_new = squeezed(statement.text) not in scene.erased
        if is_new and first.to not in NOTHING and first.what[0].strip("$").isidentifier():
            yield fact(Deed("value_added", first.what, first.to), scene.place_of(effect))
    elif first.kind not in ("logs", "exits") and not (
        first.to in NOTHING and not scene.is_in_function(statement)
    ):
        is_wiring = first.kind.startswith("sets") and scene.subject.noun == "constructor"
        times = rules().times["local"] if is_wiring or only_prepares(scene, statement) else 1
        yield scene.say("now", deeds, effect, when_around(scene, statement), times)


def _of_block(scene: Scene, block: Statement) -> Iterator[Behaviour]:
    body = (one for one in block.body if not _prepares(one, block))
    when, deeds = when_of(scene, block), deeds_of(scene, body)
    deeds = deeds or _again(scene, block)
    value = block.body[0].value if len(block.body) == 1 and block.body[0].assignment else None
    if (
        when
        and deeds
        and deeds[0].kind.startswith("calls")
        and value
        and value.calls
        and _is_done_as_often(scene, value)
    ):
        yield scene.say("only", [deeds[0]._replace(kind="calls")], block, when)
        return
    if when and block.kind is Kind.BRANCH and all(_is_vague(scene, one) for one in deeds):
        if _is_telling(scene, block, when) and not block.text.startswith("#"):
            yield _of_quiet(scene, block, when)
        return
    if block.exit and _may_be_caught(block.exit) and deeds and deeds[-1].words:
        deeds = [Deed("fails_saying", words=deeds[-1].words)]
    if not when and deeds and block.condition and not block.is_guard:
        yield scene.say("can", deeds, block)
    if not when or not deeds or (when.kind == "errs" and _is_routine(scene, when)):
        return
    is_bare = [one.kind for one in deeds] == ["returns_early"] and "." not in when.code
    if is_bare and "(" not in when.code and _is_strange(scene, block, when):
        return  # it may only give an old test a name
    if deeds[-1].kind == "skips" and any(
        not (x.call and is_logging(x.call)) for x in block.body[:-1]
    ):
        deeds = deeds[:-1]  # it deals with the item first
        yield from [scene.say("now", deeds, block, when)] if deeds else []
        return
    if not (
        deeds[-1].kind == "skips" and _is_in_new_loop(scene, block)
    ):  # how that steers itself is no news
        deeds = [one for one in deeds if one.kind.startswith(("responds", "reports"))] or deeds
        is_worded = deeds[-1].kind != "returns_early" or len(deeds[0].words) > _BRIEF_LOG
        last = deeds[-1:] if block.is_guard and is_worded else deeds
        yield scene.say("now", last, block, when, rules().times["conditional"])


def _is_routine(scene: Scene, when: When) -> bool:
    """Passing an error on is, unless the call is a check or its error used to be dropped."""
    kept = (one for one in scene.effects if one.before and one.after and one.after.value)
    was_dropped = any(
        one.before and one.before.call and callee_of(one.before.call) == when.code for one in kept
    )
    return not (was_dropped or rules().checking.search(when.code))


def _of_quiet(scene: Scene, block: Statement, when: When) -> Behaviour:
    """A branch that calls nothing worth naming. It may give an old variable another value."""
    name = old_variable(scene, block.body[-1]) if block.body and not block.clauses else ""
    times = rules().times["private"]
    if not name:
        return scene.say("also", [Deed("checks", (when.code,))], block, None, times)
    deed = given(block.body[-1], name)
    return scene.say("now", [deed], block, when, times if deed.to.isdigit() else 1)


def _is_vague(scene: Scene, deed: Deed) -> bool:
    """A name of one word, which the branch does not define."""
    name = deed.what[0] if deed.kind in _BY_NAME else ""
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


def _is_done_as_often(scene: Scene, value: Node) -> bool:
    code = squeezed(value.text)
    return scene.old_code.count(code) == scene.new_code.count(code) == 1


def _again(scene: Scene, block: Statement) -> list[Deed]:
    """A branch that only fills a variable once more, as a retry does."""
    value = block.body[0].value if len(block.body) == 1 and block.body[0].assignment else None
    call = call_in(value) if value else None
    deed = best_call(scene, call, is_needed=True) if call else None
    if deed and value and scene.did_before(value.text):
        return [deed._replace(kind="calls_again")]
    return [deed] if deed else []


def _prepares(statement: Statement, block: Statement) -> bool:
    """As in `if found := look(); found`, where it runs before the test."""
    tested = block.condition.node if block.condition else None
    return bool(tested and block.node.start < statement.node.start < tested.start)


def _is_in_new_loop(scene: Scene, block: Statement) -> bool:
    loop = next((one for one in block.ancestors() if one.kind is Kind.LOOP), None)
    new = [one for one in scene.effects if one.after and not one.before]
    whole_ones = (one.node for one in new if one.change is Change.CAME)
    return loop is not None and (
        any(one.after is loop for one in new) or any(one.holds(loop.node) for one in whole_ones)
    )
