"""A statement that stays, and reads otherwise in one of its parts."""

from collections.abc import Iterator

from git_pr.behaviour.calls import of_call, of_chain
from git_pr.behaviour.items import of_item
from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import SHORT, is_element, is_secret, message_in, whole
from git_pr.behaviour.replacements import of_operand, of_replaced
from git_pr.behaviour.rules import fact
from git_pr.behaviour.scene import Scene
from git_pr.behaviour.telling import is_logging
from git_shared.code.nodes import Node
from git_shared.diff.effects.effect import Effect, EffectKind

_OF_ERRORS = ("err", "msg", "exception")


def of_part(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    old, new, before, after = effect.old, effect.new, effect.before, effect.after
    if effect.call and is_logging(effect.call):
        return
    if _is_among_like_links(effect):
        return
    if any(map(_has_markup, filter(None, (old, new)))):
        from git_pr.behaviour.markup import of_markup

        yield from of_markup(scene, effect)
    elif old and new and old.string is not None and new.string is not None:
        yield from _of_strings(scene, effect, old, new)
    elif old and new:
        told = of_operand(scene, effect, old, new) or of_chain(scene, effect, old, new)
        if told:
            yield told
        elif effect.kind is EffectKind.CALL:
            yield from of_call(scene, effect, old, new)
        else:
            yield from of_replaced(scene, effect, old, new)
    elif effect.kind in (EffectKind.ARGUMENT, EffectKind.ENTRY):
        yield from of_item(scene, effect)
    elif before and after and before.value and after.value and not after.children:
        yield from of_replaced(scene, effect, before.value, after.value)
    elif before and after and scene.subject.noun == "type" and not (before.value or after.children):
        was, now = whole(before.head), whole(after.head)  # a field, or its annotation
        if was and now and was != now:
            yield scene.say("now", [Deed("uses_instead", (now,), was=was)], effect)


def _is_among_like_links(effect: Effect) -> bool:
    """In a chain that gained or lost one of several like calls, which is which cannot be told."""
    call = effect.old if effect.kind is EffectKind.CALL else effect.call
    if not (call and call.callee and effect.before and effect.after and effect.old):
        return False
    was, now = (one.text.count(f".{call.callee.name}(") for one in (effect.before, effect.after))
    return was > 1 and was != now


def _has_markup(node: Node) -> bool:
    return "<" in node.text and any(is_element(one) for one in node.calls)


def _of_strings(scene: Scene, effect: Effect, old: Node, new: Node) -> Iterator[Behaviour]:
    was, now, place = old.string or "", new.string or "", scene.place_of(effect)
    if " " in was and was.split() == now.split():
        return
    is_message = " " in was and " " in now and _is_message(effect)
    if is_message and message_in(new) not in ("", message_in(old)):
        yield fact(Deed("reworded", words=message_in(new)), place, scene.subject)
    elif max(len(old.text), len(new.text)) <= SHORT:
        yield from of_replaced(scene, effect, old, new)
    elif not (is_secret(old) or is_secret(new)):
        from git_pr.behaviour.texts import of_string

        yield from of_string(was, now, place, scene.subject)


def _is_message(effect: Effect) -> bool:
    names = f"{effect.label.text if effect.label else ''} {effect.call and effect.call.callee}"
    return effect.statement.fails or any(word in names.lower() for word in _OF_ERRORS)
