"""Statements that came, went, or now run under other conditions."""

import re
from collections.abc import Iterator, Sequence

from git_pr.behaviour.conditions import (
    caught_by,
    failed_call,
    turned,
    when_around,
    when_holds,
    when_of,
    when_tested,
)
from git_pr.behaviour.deeds import (
    best_call,
    deed_of,
    deeds_of,
    is_logging,
    is_telling,
    unconditional,
)
from git_pr.behaviour.doubts import doubt_of_loss, hides_error, is_refusal
from git_pr.behaviour.model import CALLBACK, Behaviour, Deed, When
from git_pr.behaviour.quotes import LONG, callee_of, quote, whole
from git_pr.behaviour.rules import rules
from git_pr.behaviour.scene import Scene, declared_name
from git_shared.code.statements import Statement, StatementKind
from git_shared.code.words import terms_of
from git_shared.diff.effects.effect import Change, Effect

Kind = StatementKind

_MARK = re.compile(r"\((?![\"'])|,")  # where a call's name, or its first string, ends
_ROOM_FOR_STATEMENT = 80
_CONSTANTS = ("true", "false", "null", "nil", "undefined")
_BLOCKS = (Kind.BRANCH, Kind.OTHERWISE, Kind.CASE)
_BY_NAME = ("calls", "creates", "renders", "sets", "sets_to")


def of_came(scene: Scene, effect: Effect, statement: Statement) -> Iterator[Behaviour]:
    if statement.kind in _BLOCKS:
        for block in (statement, *statement.clauses[:1]):
            yield from _of_new_block(scene, effect, block, None)
    elif statement.kind is Kind.HANDLER:
        done = deeds_of(scene, statement.body)
        done = [Deed("logs_error") if one.kind == "logs" else one for one in done]
        deeds = [_catching(statement), *(done if Deed("rethrows") in done else done[-1:])]
        yield scene.say("now", deeds, effect, doubt="swallowed" * hides_error(statement))
    else:
        found = deeds_of(scene, [statement])
        if name := declared_name(statement):
            found = [Deed("defines", (name,))]
        elif not found and scene.is_function:
            found = deeds_of(scene, (one for one in statement.body if not one.kind.is_exit))
        if deeds := [deed for deed in (_if_new(scene, one) for one in found) if deed.kind]:
            target = statement.assignment and statement.assignment[0]
            is_aid = target and scene.is_local(target, statement) and deeds[0].kind != "calls"
            times = rules().times["local"] if is_aid else 1
            when = when_around(scene, statement)
            times /= rules().times["conditional"] if when else 1  # the condition is not new
            told = scene.say("now", deeds, effect, when, times)
            is_own = scene.is_function and told.subjects[0].inner != CALLBACK
            if statement.kind is not Kind.RETURN or (is_own and (when or statement.head.calls)):
                yield told
        elif statement.call and (runs := _quoted(scene, statement)):
            yield scene.say("now", runs, effect)
        elif statement.kind is Kind.LOOP:
            for inner in (one for one in statement.body if one.kind is Kind.BRANCH):
                yield from _of_new_block(scene, effect, inner, None)


def _quoted(scene: Scene, statement: Statement) -> list[Deed]:
    """The statement itself, where there is little else to tell."""
    shown = (
        whole(statement.node, _ROOM_FOR_STATEMENT)
        if scene.is_small and statement.head.calls
        else ""
    )
    is_new = (
        shown and not scene.did_before(shown) and not any(map(is_logging, statement.head.calls))
    )
    return [Deed("runs", (shown,))] if is_new else []


def _of_new_block(
    scene: Scene, effect: Effect, block: Statement, outer: When | None
) -> Iterator[Behaviour]:
    when, deeds = when_of(scene, block), deeds_of(scene, block.body)
    call = block.condition and failed_call(block.condition.tests[0], block)
    if call and not rules().checking.search(callee_of(call)):
        return  # passing an error on is routine
    if when and outer:
        when = outer._replace(also=when)
    if not deeds and len(block.body) == 1 and block.body[0].kind is Kind.PLAIN:
        deeds = _quoted(scene, block.body[0])
    if when and deeds:
        is_second = block.kind is Kind.OTHERWISE
        yield scene.say("now", deeds, effect, when, rules().times["local"] if is_second else 1)
    elif when and not outer:
        inner = (one for one in unconditional(block.body) if one.kind is Kind.BRANCH)
        told = [found for one in inner for found in _of_new_block(scene, effect, one, when)]
        if told:
            yield told[0]
        elif block.condition and when.kind in ("holds", "fails"):
            yield scene.say("now", [Deed("checks", (when.code,))], effect)


def of_went(scene: Scene, effect: Effect, statement: Statement) -> Iterator[Behaviour]:
    """Said only of what is neither left in the definition nor written anywhere else."""
    if statement.kind is Kind.HANDLER:
        caught = caught_by(statement)
        if not scene.is_written(statement.head) and (caught or not _still_catches(scene)):
            yield scene.say("stopped", [_catching(statement)], effect)
        return
    condition = statement.condition
    if statement.is_guard and condition and statement.exit:
        is_kept = all(scene.is_written(test.subject) for test in condition.tests)
        when, deed = when_of(scene, statement), deed_of(scene, statement.exit)
        if when and deed and not is_kept and when.kind != "errs":
            doubt = "guard_removed" * is_refusal(statement)
            yield scene.say("stopped", [deed], effect, when, doubt=doubt)
        return
    if statement.kind is Kind.RETURN:
        return
    when = when_of(scene, statement) if statement.kind in _BLOCKS else None
    for inner in unconditional(statement.body if statement.kind in _BLOCKS else [statement]):
        deed = deed_of(scene, inner)
        if deed and _is_gone(scene, deed, inner):
            yield scene.say("stopped", [deed], effect, when, doubt=doubt_of_loss(inner))


def of_condition(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    """A branch whose condition reads otherwise."""
    before, after = effect.before, effect.after
    if not (before and after and before.condition and after.condition):
        return
    old, new = before.condition, after.condition
    came = [test for test in new.tests if str(test) not in set(map(str, old.tests))]
    went = [test for test in old.tests if str(test) not in set(map(str, new.tests))]
    kept = (one for one in after.body if scene.did_before(one.text.partition("…")[0]))
    deeds = (deeds_of(scene, kept) or deeds_of(scene, after.body))[-1:]
    is_refusing = is_refusal(after)
    is_joined_alike = old.needs_all == new.needs_all or 1 in (len(old.tests), len(new.tests))
    if len(came) + len(went) == 1 and is_joined_alike:
        when = when_tested(scene, (came or went)[0], after if came else before)
        needs_all = (new if came else old).needs_all
        is_narrowed = needs_all == bool(came)
        doubt = "guard_loosened" * (is_refusing and is_narrowed)
        frame = ("only" if needs_all else "also") if came else "even" if needs_all else "stopped"
        if frame == "only" and after.is_guard and turned(when):
            frame, when = "stopped", turned(when)
        if deeds and (told := turned(when) if frame == "even" else when):
            yield scene.say(frame, deeds, effect, told, doubt=doubt)
        elif when:
            checks = [Deed("checks", (when.code,))]
            yield scene.say("now" if came else "stopped", checks, effect, doubt=doubt)
        return
    if came and not went and is_joined_alike and deeds and (when := when_holds(scene, new, after)):
        doubt = "guard_loosened" * (is_refusing and new.needs_all)
        yield scene.say("only" if new.needs_all else "now", deeds, effect, when, doubt=doubt)
        return
    if len(came) == len(went) == 1 and is_joined_alike:
        now, was = when_tested(scene, came[0], after), when_tested(scene, went[0], before)
    else:
        now, was = when_holds(scene, new, after), when_holds(scene, old, before)
    if now and was and now.kind == was.kind and now.code != was.code:
        if scene.is_respelled(was.code, now.code, after):
            return
        if set(terms_of(now.code)) < set(terms_of(was.code)) and "::" in was.code:
            return  # only a shorter path to the same name
        yield scene.say("now", [Deed("checks_instead", (now.code,), was=was.code)], effect)
    elif now and deeds and len(came) == len(new.tests) and now != was:
        yield scene.say("now", deeds, effect, now)


def of_conditional(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    """Statements that were there, and now depend on a condition or no longer do."""
    statements = [effect.statement, *effect.along]
    deeds = deeds_of(scene, statements)[-1:]
    blocks = effect.entered if effect.change is Change.CAME else effect.left
    when = when_of(scene, blocks[0]) if blocks else None
    if not deeds or not when or effect.change is Change.CHANGED:
        return
    if effect.change is Change.CAME:
        frame = "only" if _is_done_once(scene, deeds[0], statements) else "one_only"
        yield scene.say(frame, deeds, effect, when)
    elif not any(scene.is_written(t.subject) for one in blocks[0].entry for t in one.tests):
        is_always = not effect.statement.conditions and len(blocks) == 1
        is_checked = rules().checking.search(when.code) and blocks[0].kind is Kind.BRANCH
        frame, doubt = "always" if is_always else "regardless", "guard_removed" * bool(is_checked)
        if (
            _is_done_once(scene, deeds[0], statements)
            and not blocks[0].is_clause
            and not blocks[0].clauses
        ):
            yield scene.say(frame, deeds, effect, when, doubt=doubt)


def of_wrapping(scene: Scene, effect: Effect, block: Statement) -> Iterator[Behaviour]:
    """A loop or a scope that came around old code, or left it."""
    head = callee_of(block.call) if block.call else _head(block)
    if not head:
        return
    deeds = deeds_of(scene, block.body)[-1:]
    if block.kind is Kind.LOOP and effect.change is Change.WRAPPED and deeds:
        deeds = [best_call(scene, block.node) or deeds[0]] if deeds[0].kind == "sets" else deeds
        yield scene.say("now", deeds, effect, When("each", head))
    elif block.kind is Kind.SCOPE or (
        block.call and rules().enclosing.search(callee_of(block.call))
    ):
        frame = "now" if effect.change is Change.WRAPPED else "stopped"
        if frame == "now" or not scene.is_written(block.head):
            yield scene.say(frame, [Deed("runs_inside", (head,))], effect)


def of_reordering(
    scene: Scene, effect: Effect, crossed: Sequence[Statement]
) -> Iterator[Behaviour]:
    statement = effect.statement
    if statement.condition and crossed[0].condition:
        tests = [
            quote(one.condition.node, LONG) for one in (statement, crossed[0]) if one.condition
        ]
        first, second = tests if statement.line < crossed[0].line else tests[::-1]
        if first and second:
            yield scene.say("now", [Deed("checks_first", (first,), second)], effect)
    others = [one.call for one in crossed if one.call and is_telling(one.call)]
    if statement.call and others and is_telling(statement.call):
        kind = "calls_before" if statement.line < others[0].line else "calls_after"
        names = callee_of(statement.call), callee_of(others[0])
        if names[0] != names[1]:
            yield scene.say("now", [Deed(kind, names[:1], names[1])], effect)


def of_entering(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    """Statements that are now inside a loop or a scope that was there."""
    statement, block = effect.statement, effect.entered[0]
    names = [callee_of(one.call) if one.call else _head(one) for one in (statement, block)]
    if all(names) and block.kind is not Kind.TRY:
        yield scene.say("now", [Deed("moves_inside", (names[0],), names[1])], effect)


def _head(block: Statement) -> str:
    return whole(block.head, LONG).rstrip(":{ ")


def _catching(handler: Statement) -> Deed:
    caught = caught_by(handler)
    return Deed("catches", caught) if caught else Deed("catches_all")


def _still_catches(scene: Scene) -> bool:
    return any(scene.new_terms[word] for word in ("catch", "except", "rescue"))


def _name_in(what: str) -> str:
    names = [term for term in terms_of(what.partition("(")[0]) if term.isidentifier()]
    return names[-1] if names else ""


def _if_new(scene: Scene, deed: Deed) -> Deed:
    """Without the calls that the definition made before; of no kind if none is left."""
    if deed.kind == "sets_to" and deed.to.isidentifier() and deed.to not in scene.old_terms:
        is_named = (
            scene.did_before(f"{deed.what[0]}=")
            and deed.to[0].islower()
            and deed.to not in _CONSTANTS
        )
        return Deed("") if is_named else deed
    if deed.kind not in ("calls", "creates", "renders", "sets"):
        return deed
    new = tuple(
        one
        for one in deed.what
        if not (scene.did_before(one) if "(" in one else _name_in(one) in scene.old_terms)
    )
    return deed._replace(what=new) if new else Deed("")


def _is_done_once(scene: Scene, deed: Deed, statements: Sequence[Statement]) -> bool:
    """Whether the definition does it nowhere but in those statements."""
    root = [statements[0], *statements[0].ancestors()][-1]
    inside = " ".join(one.node.text for one in statements)
    marks = (_MARK.split(one.removesuffix("…"), maxsplit=1)[0] for one in deed.what)
    return all(root.node.text.count(mark) <= inside.count(mark) for mark in marks)


def _is_gone(scene: Scene, deed: Deed, statement: Statement) -> bool:
    if deed.kind not in (*_BY_NAME, "logs") and statement.kind is not Kind.THROW:
        return False
    if scene.is_written(statement.call or statement.head):
        return False
    if not deed.what or deed.kind == "logs":
        return not any("".join(one.split()) in scene.written for one in deed.what)
    name = _name_in(deed.what[0])
    if "(" in deed.what[0] and statement.call:  # told with its arguments
        given = (one for one in statement.call.arguments if one.is_literal)
        return not any(map(scene.is_written, given)) and name not in scene.written
    return name not in scene.new_terms and name not in scene.written
