"""Statements that are new to a definition."""

from collections.abc import Iterator
from itertools import islice

from git_pr.behaviour.conditions import when_around, when_holds
from git_pr.behaviour.deeds import (
    as_written,
    catching,
    deed_of,
    deeds_of,
    handled_label,
    only_prepares,
    response_of,
    unconditional,
)
from git_pr.behaviour.doubts import hides_error
from git_pr.behaviour.local_names import function_around
from git_pr.behaviour.model import NOTHING, Behaviour, Deed, When
from git_pr.behaviour.new_blocks import BLOCKS, MERE_STEPS, may_be_caught, of_block
from git_pr.behaviour.outcomes import outcome_of
from git_pr.behaviour.quotes import LONG, block_head, message_in, whole
from git_pr.behaviour.rules import fact, rules, stems
from git_pr.behaviour.scene import Scene, squeezed
from git_pr.behaviour.telling import is_logging
from git_shared.code.conditions import Condition
from git_shared.code.statements import Statement, StatementKind
from git_shared.diff.effects.effect import Effect

Kind = StatementKind


_LOOPS = ("for", "foreach", "while", "until", "loop")
_SLEEPS = ("sleep", "usleep", "delay", "sleep_for")
_TRACES = ("debug", "trace", "verbose", "log.d(", "log_d(")
_MOST_STATEMENTS = 300
_MOST_NESTED = 8


def of_came(scene: Scene, effect: Effect, statement: Statement) -> Iterator[Behaviour]:
    if statement.kind is Kind.CASE:
        if label := handled_label(scene, statement):
            yield scene.say("now", [Deed("handles", (label,))], effect)
    elif statement.kind in BLOCKS:
        yield from of_block(scene, statement)
    elif statement.kind is Kind.HANDLER:
        yield from _of_handler(scene, effect, statement)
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
        if deeds[0].kind == "listens":
            return  # the guards of a new handler are no change to anything
    yield from _of_nested(scene, statement)


def _of_handler(scene: Scene, effect: Effect, handler: Statement) -> Iterator[Behaviour]:
    head = squeezed(handler.head.text).rstrip("{}:…")
    if scene.old_code.count(head) >= scene.new_code.count(head) > 0:
        return  # it only stands deeper, or elsewhere
    moved = (head, *(squeezed(one.text) for one in handler.body))
    if all(one in scene.erased for one in moved):
        return  # it came from another definition
    caught, is_filtered, _ = handler.head.text.partition(" when ")
    if is_filtered and handler.swallows and scene.did_before(caught):
        return  # it was caught before, under a filter that is now cut otherwise
    if any(deeds_of(scene, x.body) == [Deed("rethrows")] for x in handler.body if x.is_guard):
        return  # that guard says when it catches
    done = outcome_of(scene, handler)
    if done == [Deed("rethrows")] and (first := as_written(handler.body[:-1])):
        done.insert(0, first)  # tidying up is all that it is for
    done = [Deed("logs_error") if one.kind == "logs" else one for one in done]
    deeds = [catching(handler), *(done if Deed("rethrows") in done else done[-1:])]
    times = rules().times["local"] if deeds[-1].kind.startswith(("throws", "raises")) else 1
    only = " ".join(handler.head.text.partition(" when ")[2].split()).rstrip("{ ")
    when = When("holds", only[1:-1]) if only.startswith("(") and len(only) <= LONG else None
    yield scene.say(
        "can" if only and not when else "now",
        deeds,
        effect,
        when,
        times,
        "swallowed" * hides_error(handler),
    )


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
        for one in of_block(scene, block):
            yield one._replace(weight=one.weight * (1 if is_next else rules().times["private"]))


def of_outcomes(scene: Scene, statement: Statement) -> Iterator[Behaviour]:
    """The errors and log lines in new code, however deep: its users will meet them."""
    for inner, _ in zip(statement.walk(), range(_MOST_STATEMENTS), strict=False):
        is_logged = inner.call is not None and is_logging(inner.call)
        is_said = is_logged or inner.fails or (inner.call and message_in(inner.head))
        deed = deed_of(scene, inner) if is_said else response_of(inner)
        if _is_waiting(inner):
            yield scene.say("now", [Deed("waits")], inner, when_around(scene, inner))
        if may_be_caught(inner) or (deed and _is_another_methods(inner, statement)):
            continue
        if deed is None or deed.kind in MERE_STEPS or not (deed.words or deed.what):
            continue
        when = when_around(scene, inner)
        if is_logged or not (when and when.kind in ("errs", "caught", "any_error")):
            times = 1 + len(stems(deed.words) & scene.said) / 10  # the one to quote, of several
            is_trace = is_logged and any(word in inner.text[:30].lower() for word in _TRACES)
            times *= rules().times["local"] if is_trace else 1
            yield scene.say("now" if when or is_logged else "can", [deed], inner, when, times)


def _is_another_methods(inner: Statement, outer: Statement) -> bool:
    """Of a class that is written in place, and does not run where it stands."""
    function = function_around(inner.node)
    is_inside = function and function.start > outer.node.start and inner.parent is not outer
    return bool(function and is_inside and "method" in function.kind and outer.parent is None)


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
    head = block_head(loop.head)
    return Deed("repeats", (name,), head) if head else None


def _of_plain(scene: Scene, effect: Effect, deeds: list[Deed]) -> Iterator[Behaviour]:
    statement, first = effect.statement, deeds[0]
    if not scene.did_before(statement.text) and squeezed(statement.text) in scene.erased_here:
        return  # it moved here
    if first.kind == "sets_to" and not scene.symbol and not (statement.parent or statement).parent:
        is_new = squeezed(statement.text) not in scene.erased
        if is_new and first.to not in NOTHING and first.what[0].strip("$").isidentifier():
            yield fact(Deed("value_added", first.what, first.to), scene.place_of(effect))
    elif first.kind not in ("logs", "exits") and not (
        first.to in NOTHING and not scene.is_in_function(statement)
    ):
        is_wiring = first.kind.startswith("sets") and scene.subject.noun == "constructor"
        times = rules().times["local"] if is_wiring or only_prepares(scene, statement) else 1
        head = block_head(statement.head) if statement.kind is Kind.LOOP else ""
        if head and ";" not in head and [one.kind for one in deeds] == ["calls"]:
            deeds = [first._replace(kind="calls_looping", to=head)]
        yield scene.say("now", deeds, effect, when_around(scene, statement), times)
