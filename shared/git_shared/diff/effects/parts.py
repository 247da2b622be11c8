"""The effects of a statement that is still there, but reads otherwise."""

from collections.abc import Callable

from msgspec.structs import replace

from git_shared.code.nodes import Node
from git_shared.code.statements import Statement, StatementKind, call_in
from git_shared.diff.effects.effect import Change, Effect, EffectKind
from git_shared.diff.effects.expressions import Difference, is_argument
from git_shared.diff.effects.matching import Matching

Make = Callable[[EffectKind, Change, Node | None, Node | None], Effect]

_OF_STATEMENTS = {
    StatementKind.RETURN: EffectKind.RETURN,
    StatementKind.THROW: EffectKind.THROW,
    StatementKind.JUMP: EffectKind.JUMP,
    StatementKind.LOOP: EffectKind.LOOP,
    StatementKind.HANDLER: EffectKind.HANDLER,
    **dict.fromkeys(
        (StatementKind.TRY, StatementKind.FINALLY, StatementKind.SCOPE), EffectKind.SCOPE
    ),
}


def kind_of(statement: Statement) -> EffectKind:
    if statement.is_guard:
        return EffectKind.GUARD
    if statement.kind is not StatementKind.PLAIN:
        return _OF_STATEMENTS.get(statement.kind, EffectKind.BRANCH)
    if statement.assignment:
        return EffectKind.ASSIGNMENT
    return EffectKind.CALL if statement.call else EffectKind.STATEMENT


def head_effects(matching: Matching, old: Statement, new: Statement, make: Make) -> list[Effect]:
    if matching.old.head_key(old) == matching.new.head_key(new):
        return []
    compare = matching.comparer.differences
    if old.kind is not new.kind:
        is_lost = old.kind.is_exit and not new.kind.is_exit
        change = Change.CHANGED if old.kind.is_exit == new.kind.is_exit else Change.WRAPPED
        kind = kind_of(old if is_lost else new)
        whole = make(kind, Change.UNWRAPPED if is_lost else change, old.head, new.head)
        calls = [call for one in (old, new) if (call := call_in(one.value or one.head))]
        is_kept = change is Change.WRAPPED and len(calls) == 2
        return [whole, *_classified(compare(*calls) if is_kept else [], old, new, make)]
    if old.kind is StatementKind.BRANCH and old.condition and new.condition:
        if old.condition.facts == new.condition.facts:
            return []
        was, now = old.condition.node, new.condition.node
        parts = tuple(_classified(compare(was, now), old, new, make))
        return [replace(make(kind_of(new), Change.CHANGED, was, now), parts=parts)]
    effects = _classified(compare(old.head, new.head), old, new, make)
    if new.kind in (StatementKind.PLAIN, StatementKind.RETURN, StatementKind.THROW):
        return effects
    return [replace(make(kind_of(new), Change.CHANGED, old.head, new.head), parts=tuple(effects))]


def _classified(
    found: list[Difference], old: Statement, new: Statement, make: Make
) -> list[Effect]:
    """What differs in a call that calls something else now is a part of that."""
    effects = [_effect(difference, old, new, make) for difference in found]
    for call in [one for one in effects if one.kind is EffectKind.CALL]:
        if call in effects and call.change is Change.CHANGED and call.old and call.new:
            inside = [one for one in effects if one is not call and _is_inside(one, call)]
            effects[effects.index(call)] = replace(call, parts=tuple(inside))
            effects = [one for one in effects if one not in inside]
    return effects


def _is_inside(effect: Effect, call: Effect) -> bool:
    outer = call.new if effect.new else call.old
    return bool(outer and outer.holds(effect.node))


def _effect(difference: Difference, before: Statement, after: Statement, make: Make) -> Effect:
    change, old, new = difference
    node, statement = (old, before) if new is None or change is Change.UNWRAPPED else (new, after)
    assert node is not None
    if change is Change.CHANGED and old and new:
        calls = _call_named_by(old), _call_named_by(new)
        if calls[0] and calls[1]:
            return make(EffectKind.CALL, change, *calls)
    return make(_kind(node, statement, difference), change, old, new)


def _kind(node: Node, statement: Statement, difference: Difference) -> EffectKind:
    change, old, new = difference
    language = node.syntax.language
    is_whole = node is statement.head or node is statement.value
    if statement.parent is None and (kind := _of_definition(node, statement, change)):
        return kind
    if old and new and change is Change.CHANGED:
        if old.is_literal and new.is_literal:
            return EffectKind.LITERAL
        if _is_operator(old) and _is_operator(new):
            return EffectKind.OPERATOR
    if old and new and node.callee and change is not Change.CHANGED:
        return EffectKind.CALL
    if is_whole and (statement.kind.is_exit or node is statement.head or not (old and new)):
        return kind_of(statement)
    if old and new and old.callee and new.callee:
        return EffectKind.CALL
    holder = node.parent if node.parent and node.parent.pair else node
    if is_argument(holder) or (holder.pair and holder.parent and holder.parent.callee):
        return EffectKind.ARGUMENT
    is_entry = holder.parent and holder.parent.kind in language.shapes.collections
    return EffectKind.ENTRY if is_entry else EffectKind.VALUE


def _of_definition(node: Node, definition: Statement, change: Change) -> EffectKind | None:
    decorators = node.syntax.language.decorators
    if any(one.kind in decorators for one in (node, *node.children[:1])):
        return EffectKind.DECORATOR
    is_in_decorator = any(above.kind in decorators for above in node.ancestors())
    has_body = bool(definition.children) and not definition.assignment
    return EffectKind.DECLARATION if has_body and not is_in_decorator else None


def _is_operator(node: Node) -> bool:
    is_between = node.is_leaf and node.parent is not None and len(node.parent.children) > 1
    return is_between and (not node.kind or not any(map(str.isalnum, node.token)))


def _call_named_by(node: Node) -> Node | None:
    """The call whose callee's name or plain receiver the node is, or lies in."""
    if node.callee or not node.kind:
        return None
    for above in node.ancestors():
        if above.callee:
            rule = above.syntax.language.calls[above.kind]
            named = (above.select(rule.callee), above.select(rule.receiver))
            is_named = any(part and (part.holds(node) or node.holds(part)) for part in named)
            return above if is_named and not node.is_literal else None
        if above.is_block or above.arguments:
            break
    return None
