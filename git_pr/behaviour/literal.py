"""An edit told as it is written, where nothing better can be said of a definition."""

from collections.abc import Iterator

from git_pr.behaviour.chosen_calls import best_call
from git_pr.behaviour.conditions import when_around, when_of
from git_pr.behaviour.deeds import as_written
from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import LONG, MEDIUM, whole
from git_pr.behaviour.rules import rules
from git_pr.behaviour.scene import Scene, squeezed
from git_pr.behaviour.telling import is_logging
from git_shared.code.statements import Statement
from git_shared.diff.effects.effect import Change, Effect, EffectKind

_FEW = 2  # effects; among more, one as written is no account of them


def of_literal(scene: Scene) -> Iterator[Behaviour]:
    effects = [one for one in scene.effects if not _is_log(one.statement)]
    for effect in effects if scene.is_function else ():
        if effect.kind is EffectKind.CONDITIONAL:
            yield from _of_condition(scene, effect)
        elif effect.crossed and len(effects) <= _FEW:
            yield from _of_order(scene, effect)
    pairs = {(one.before, one.after) for one in effects}
    if len(pairs) == 1 and scene.is_function:
        yield from _of_statement(scene, effects[0])


def of_tests(scene: Scene) -> Iterator[Behaviour]:
    """Where code both came and went, a test may only have another form unless a name is new."""
    if len(scene.effects) > rules().most["effects"] or scene.subject.noun in ("type", "value"):
        return
    blocks = (block for one in scene.effects for block in one.left or (one.statement,))
    touched = [one.condition for one in blocks if one.condition]
    if not touched and not scene.new_conditions:  # counting the names of a whole file is slow
        return
    is_edited = any(x.before and x.before.condition and not x.entered for x in scene.effects)
    if not is_edited and all(one.new and not one.left for one in scene.effects):
        frame, conditions = "also", scene.new_conditions
        names, other = set(scene.new_terms - scene.old_terms), scene.old_code + scene.erased
    elif all(not one.new or (one.left and not one.entered) for one in scene.effects):
        frame, conditions = "stopped", touched
        names, other = set(scene.old_terms - scene.new_terms), scene.new_code + scene.written
    else:
        frame, conditions, other = "now", scene.new_conditions, scene.old_code + scene.erased
        fresh = (name for name in scene.new_terms if name not in scene.old_terms)
        names = {x for x in fresh if not scene.bindings(x, scene.effects[0].statement)}
    for tested in (
        one.node for one in conditions if names & {x.rstrip("?") for x in one.node.names}
    ):
        code = whole(tested, LONG)
        is_known = squeezed(code).lstrip("!") in other + scene.inlined * (frame != "stopped")
        if code and not (code.isidentifier() or is_known):
            yield scene.say(frame, [Deed("checks", (code,))], scene.effects[0])


def lone_statement(scene: Scene) -> Statement | None:
    """The new statement that is all of the change."""
    is_lone = len(scene.effects) == 1 and scene.is_function and came_whole(scene.effects[0])
    return scene.effects[0].after if is_lone else None


def came_whole(effect: Effect) -> bool:
    return effect.change is Change.CAME and not effect.before and not effect.elsewhere


def _is_log(statement: Statement) -> bool:
    return bool(statement.call and is_logging(statement.call))


def _of_statement(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    new = effect.after
    if new and new is lone_statement(scene):
        value = new.assignment and new.assignment[1]
        is_wiring = value and value.is_leaf and not (value.is_literal or value.text.isupper())
        if not is_wiring and (deed := as_written([new])):
            when = when_around(scene, new)
            yield scene.say("now" if when or not new.conditions else "can", [deed], new, when)


def _of_condition(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    """Old code is in a branch now, or no longer."""
    blocks = effect.entered or effect.left
    when = when_of(scene, blocks[0]) if effect.change is not Change.CHANGED else None
    if when and when.kind != "case" and len(blocks) == 1:
        statements = [effect.statement, *effect.along]
        is_once = scene.new_code.count(squeezed(effect.statement.text)) == 1
        deed = (
            as_written(statements) if is_once and scene.did_before(effect.statement.text) else None
        )
        if effect.entered and deed:
            yield scene.say("only", [deed], effect, when)
        elif not (
            blocks[0].is_guard
            or any(x.entered for x in scene.effects)
            or effect.statement.conditions
        ):
            if deed:
                yield scene.say("always", [deed], effect, when)
            else:
                yield scene.say("stopped", [Deed("checks", (when.code,))], effect)


def _of_order(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    moved, other = effect.statement, effect.crossed[0]
    first, second = (_label(scene, one) for one in sorted((moved, other), key=lambda x: x.line))
    if first and second and first != second:
        yield scene.say("now", [Deed("runs_before", (first,), second)], effect)


def _label(scene: Scene, statement: Statement) -> str:
    """By its condition, or by what it calls."""
    if statement.condition:
        return whole(statement.condition.node, MEDIUM)
    call = None if _is_log(statement) else best_call(scene, statement.node, is_needed=True)
    return call.what[0] if call else ""
