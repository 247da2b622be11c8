"""Statements that went."""

import re
from collections.abc import Iterator

from git_pr.behaviour.conditions import caught_by, when_around, when_of
from git_pr.behaviour.deeds import catching, deed_of, unconditional
from git_pr.behaviour.doubts import doubt_of_loss, is_refusal
from git_pr.behaviour.model import Behaviour, Deed, When
from git_pr.behaviour.new_blocks import BLOCKS
from git_pr.behaviour.proof import CATCHING
from git_pr.behaviour.quotes import callee_of, last_name, message_in
from git_pr.behaviour.rules import rules
from git_pr.behaviour.scene import Scene, squeezed
from git_pr.behaviour.telling import is_telling
from git_shared.code.conditions import Condition
from git_shared.code.statements import Statement, StatementKind
from git_shared.code.words import terms_of
from git_shared.diff.effects.effect import Effect

_MISSED = ("calls", "listens", "uses", "renders", "sets", "sets_to")  # kinds whose loss is told


def of_went(scene: Scene, effect: Effect, statement: Statement) -> Iterator[Behaviour]:
    if statement.kind is StatementKind.HANDLER:
        still_catches = not caught_by(statement) and any(scene.new_terms[x] for x in CATCHING)
        tried = [
            x for one in (statement.parent.body if statement.parent else ()) for x in one.node.calls
        ]
        is_moot = tried and not any(squeezed(callee_of(one)) in scene.new_code for one in tried)
        if not (still_catches or is_moot or scene.is_written(statement.head)):
            yield scene.say("stopped", [catching(statement)], effect)
    elif statement.is_guard and statement.condition and statement.exit:
        yield from _of_guard(scene, effect, statement, statement.condition, statement.exit)
    elif statement.kind is not StatementKind.RETURN:
        when = when_of(scene, statement) if statement.kind in BLOCKS else None
        if when and statement.condition and not scene.still_tests(statement.condition):
            is_code = when.kind in ("holds", "negated") and not when.code.isidentifier()
            if is_code and not statement.clauses and not _is_orphan(scene, statement):
                yield scene.say("stopped", [Deed("checks", (when.code,))], effect)
        if statement.kind is StatementKind.THROW:
            when = when_around(scene, statement)
        for inner in unconditional(statement.body if statement.kind in BLOCKS else [statement]):
            yield from _of_step(scene, effect, inner, when)


def _of_guard(
    scene: Scene, effect: Effect, guard: Statement, condition: Condition, leaving: Statement
) -> Iterator[Behaviour]:
    when, deed = when_of(scene, guard), deed_of(scene, leaving)
    message = squeezed(message_in(leaving.head).partition("…")[0])
    is_silenced = leaving.fails and message and message not in scene.written
    is_gone = not scene.still_tests(condition) or (
        is_silenced and not scene.is_written(condition.node)
    )
    is_bare = deed and deed.kind == "returns_early" and not scene.new_terms["return"]
    if not when and deed and (is_bare or (is_silenced and deed.words)):
        yield scene.say("stopped", [deed], effect)
    elif when and when.kind != "errs" and is_gone and not _is_rebuilt(scene, guard):
        doubt = "guard_removed" * is_refusal(guard)
        is_kept = deed and deed.what and not deed.words and squeezed(deed.what[0]) in scene.new_code
        is_open = (guard.swallows or _is_orphan(scene, guard)) and any(x.new for x in scene.effects)
        if is_open and not doubt:
            return
        if not deed or is_kept or is_open:
            yield scene.say(
                "stopped",
                [Deed("checks", (when.code,))],
                effect,
                None,
                rules().times["conditional"],
                doubt,
            )
        else:  # nothing else in it can do the same
            yield scene.say("stopped", [deed], effect, when, doubt=doubt)


def _of_step(
    scene: Scene, effect: Effect, step: Statement, when: When | None
) -> Iterator[Behaviour]:
    deed, doubt = deed_of(scene, step), doubt_of_loss(step)
    is_local = step.call and scene.bindings(callee_of(step.call), step)
    is_incidental = step.call and not doubt and (is_local or not is_telling(step.call))
    is_named = deed and (deed.kind in _MISSED or step.kind is StatementKind.THROW)
    kept = (squeezed(step.head.text), squeezed(message_in(step.head)))
    if deed and is_named and not is_incidental and not any(x and x in scene.written for x in kept):
        shown = deed if doubt else _by_name_alone(scene, deed, step)
        yield scene.say("stopped", [shown], effect, when, doubt=doubt)


def _is_rebuilt(scene: Scene, guard: Statement) -> bool:
    """Whether other code came that may do its job."""
    leaving = guard.exit.text if guard.exit else ""
    came = (one.after.exit for one in scene.effects if one.after and one.after.is_guard)
    is_replaced = any(one and one.text == leaving for one in came)
    is_orphan = _is_orphan(scene, guard) and any(one.new for one in scene.effects)
    constants = (name for name in terms_of(leaving) if name.isupper())
    is_still_raised = any(scene.file.new.counts[name] > 1 for name in constants)
    return (guard.swallows and is_replaced) or (is_orphan and (guard.swallows or is_still_raised))


def _is_orphan(scene: Scene, branch: Statement) -> bool:
    """Whether a variable that it tested went too."""
    names = branch.condition.node.names if branch.condition else ()
    bound = (
        x for name in names if name not in scene.new_terms for x in scene.bindings(name, branch)
    )
    return any(not branch.node.holds(one.node) for one in bound)


def _by_name_alone(scene: Scene, deed: Deed, statement: Statement) -> Deed:
    """Where no call of that name is left, its arguments do not matter."""
    holder = deed.what[0].partition(".")[0] if deed.kind.startswith("sets") else ""
    if holder and scene.is_parameter(holder) and scene.new_terms[last_name(deed.what[0])]:
        is_still_set = re.search(rf"\b{re.escape(holder)}\.[\w.]+=(?!=)", scene.new_code)
        return deed if is_still_set else Deed("modifies", (holder,))  # it makes a copy now
    if deed.kind == "sets_to":
        return Deed("sets", deed.what)
    name = callee_of(statement.call) if statement.call and deed.kind == "calls" else ""
    is_plain = name and deed.what[0].startswith(f"{name}(") and scene.is_function
    return Deed("calls", (name,)) if is_plain and f"{name}(" not in scene.new_code else deed
