"""Old statements that changed places, or are now inside a loop or a scope."""

from collections.abc import Iterator

from git_pr.behaviour.deeds import best_call, deeds_of
from git_pr.behaviour.model import Behaviour, Deed, When
from git_pr.behaviour.quotes import LONG, callee_of, quote, whole
from git_pr.behaviour.rules import rules
from git_pr.behaviour.scene import Scene
from git_pr.behaviour.telling import is_telling
from git_shared.code.statements import Statement, StatementKind
from git_shared.diff.effects.effect import Change, Effect


def of_wrapping(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    """A loop or a scope that came around old code, or left it."""
    block, is_new = effect.statement, effect.change is Change.WRAPPED
    if not (head := _head(block)):
        return
    if block.kind is StatementKind.LOOP and is_new and ";" not in head:
        call = best_call(scene, block.body[-1].node) if block.body else None
        if deeds := [call] if call else deeds_of(scene, block.body)[-1:]:
            yield scene.say("now", deeds, effect, When("each", head))
    elif _is_scope(block) and (is_new or not scene.is_written(block.head)):
        yield scene.say("now" if is_new else "stopped", [Deed("runs_inside", (head,))], effect)


def of_reordering(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    statement, other = effect.statement, effect.crossed[0]
    if statement.condition and other.condition:
        tests = [quote(one.node, LONG) for one in (statement.condition, other.condition)]
        first, second = tests if statement.line < other.line else tests[::-1]
        if first and second:
            yield scene.say("now", [Deed("checks_first", (first,), second)], effect)
    calls = [one.call for one in effect.crossed if one.call and is_telling(one.call)]
    if statement.call and calls and is_telling(statement.call):
        kind = "calls_before" if statement.line < calls[0].line else "calls_after"
        names = callee_of(statement.call), callee_of(calls[0])
        if names[0] != names[1]:
            yield scene.say("now", [Deed(kind, names[:1], names[1])], effect)


def of_entering(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    """Into a loop or a scope that was there."""
    block = effect.entered[0]
    inner, outer = _head(effect.statement), _head(block)
    if inner and outer and (block.kind is StatementKind.LOOP or _is_scope(block)):
        yield scene.say("now", [Deed("moves_inside", (inner,), outer)], effect)


def _is_scope(block: Statement) -> bool:
    is_called = block.call and rules().enclosing.search(callee_of(block.call))
    return block.kind is StatementKind.SCOPE or bool(is_called)


def _head(block: Statement) -> str:
    return callee_of(block.call) if block.call else whole(block.head, LONG).rstrip(":{ ")
