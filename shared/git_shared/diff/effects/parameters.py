"""The effects on a function's parameters, which are compared by name."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from git_shared.code.nodes import Node, Span
from git_shared.code.source import Parameter
from git_shared.code.tokens import spelling
from git_shared.diff.effects.effect import Change, Effect, EffectKind
from git_shared.diff.effects.parts import Make
from git_shared.diff.effects.side import Side


class _Slot(NamedTuple):
    node: Node
    default: Node | None
    traits: tuple[object, ...] = ()
    is_positional: bool = True


def parameter_effects(
    old: Side, new: Side, renames: Mapping[str, str], make: Make
) -> Iterator[Effect]:
    before = {renames.get(name, name): slot for name, slot in _slots(old)}
    after = dict(_slots(new))
    for name in {**before, **after}:
        was, now = before.get(name), after.get(name)
        if was and now and _spelled(was.default) != _spelled(now.default):
            yield replace(_between(EffectKind.DEFAULT, was.default, now.default, make), name=name)
        elif not (was and now) or was.traits != now.traits:
            nodes = was.node if was else None, now.node if now else None
            yield replace(_between(EffectKind.PARAMETER, *nodes, make), name=name)
    kept = [
        [name for name, slot in slots.items() if slot.is_positional and name in others]
        for slots, others in ((before, after), (after, before))
    ]
    if kept[0] != kept[1] and set(kept[0]) == set(kept[1]):
        lists = (Node.group([slot.node for slot in one.values()]) for one in (before, after))
        yield make(EffectKind.PARAMETER, Change.CHANGED, *lists)


def _between(kind: EffectKind, old: Node | None, new: Node | None, make: Make) -> Effect:
    return make(
        kind, Change.CHANGED if old and new else Change.CAME if new else Change.WENT, old, new
    )


def _slots(side: Side) -> Iterator[tuple[str, _Slot]]:
    """A parameter that is taken apart, as `{ id, size = 2 }` is, counts as its parts."""
    shapes = side.source.rules.shapes
    for parameter in side.symbol.parameters if side.symbol else ():
        node = _node(side, parameter.span)
        patterns = (
            (one for one in (node, *node.children[:1]) if one.kind in shapes.collections)
            if node
            else ()
        )
        if pattern := next(iter(patterns), None):
            for part in (one for one in pattern.children if one.kind):
                is_defaulted = any(child.text == "=" for child in part.children)
                default = part.children[-1] if is_defaulted else None
                name = next((one for one in part.children if one.kind), part).text
                yield name, _Slot(part, default, is_positional=False)
        elif node:
            default = _node(side, parameter.default_span)
            yield parameter.name, _Slot(node, default, _traits(parameter), not parameter.is_keyword)


def _node(side: Side, span: Span) -> Node | None:
    found = side.source.root.within(span)
    return Node.group(found) if len(found) > 1 else next(iter(found), None)


def _spelled(node: Node | None) -> list[str]:
    return [one.token for one in node.walk() if one.is_leaf] if node else []


def _traits(parameter: Parameter) -> tuple[object, ...]:
    written = spelling(parameter.type), spelling(parameter.marks)
    return *written, parameter.is_optional, parameter.is_variadic
